"""The safetensors files that the application loads."""

import hashlib
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import save
from torch import Tensor, nn

SHIPPED = Path(__file__).parents[1] / "weights"
WEIGHTS_NAME = "dafont.safetensors"
GRIFDM_NAME = "grifdm.safetensors"
IMPRESSIONS_NAME = "impressions.safetensors"
BERT_NAME = "bert"


def replace_file(path: Path, contents: bytes) -> None:
    partial = path.with_name(path.name + ".partial")
    partial.write_bytes(contents)
    partial.replace(path)


def save_tensors(tensors: dict[str, Tensor], path: Path, metadata: dict[str, str]) -> None:
    """fp16, with a digest of the tensor data by which the application notices damage."""
    halves = {name: t.to("cpu", torch.half).contiguous() for name, t in tensors.items()}
    plain = save(halves)
    digest = hashlib.sha256(plain[8 + int.from_bytes(plain[:8], "little") :]).hexdigest()
    replace_file(path, save(halves, metadata | {"sha256": digest}))


def save_weights(model: nn.Module, path: Path, glyphs_seen: int) -> None:
    save_tensors(model.state_dict(), path, {"glyphs_seen": str(glyphs_seen)})


def load_weights(model: nn.Module, path: Path) -> int:
    """Returns how many glyphs the weights were trained on."""
    with safe_open(path, "pt") as stored:
        names = stored.keys()
        model.load_state_dict({name: stored.get_tensor(name) for name in names})
        return int(stored.metadata()["glyphs_seen"])
