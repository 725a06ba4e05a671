"""The safetensors files that the application loads."""

import hashlib
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import save
from torch import nn

SHIPPED = Path(__file__).parents[1] / "weights"
WEIGHTS_NAME = "dafont.safetensors"


def replace_file(path: Path, contents: bytes) -> None:
    partial = path.with_name(path.name + ".partial")
    partial.write_bytes(contents)
    partial.replace(path)


def save_weights(model: nn.Module, path: Path, glyphs_seen: int) -> None:
    """fp16, with a digest of the tensor data by which the application notices damage."""
    tensors = {name: t.to("cpu", torch.half).contiguous() for name, t in model.state_dict().items()}
    plain = save(tensors)
    digest = hashlib.sha256(plain[8 + int.from_bytes(plain[:8], "little") :]).hexdigest()
    replace_file(path, save(tensors, {"sha256": digest, "glyphs_seen": str(glyphs_seen)}))


def load_weights(model: nn.Module, path: Path) -> int:
    """Returns how many glyphs the weights were trained on."""
    with safe_open(path, "pt") as stored:
        names = stored.keys()
        model.load_state_dict({name: stored.get_tensor(name) for name in names})
        return int(stored.metadata()["glyphs_seen"])
