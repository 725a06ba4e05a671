"""Stores what PyTorch makes of the shipped BERT and GRIF-DM, for tests/models to compare with."""

from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor

from .diffusion import add_noise, sample, sampling_times
from .grifdm import GrifDm
from .text import TextEncoder
from .weights import BERT_NAME, GRIFDM_NAME, SHIPPED, load_weights

DATA = Path(__file__).parents[2] / "tests/data"
TEXTS = [
    "warm, rounded, 1970s",
    "",
    "A cumbersome slab for a Café's façade, 粗体 and unapologetically LOUD; " * 3,
    "thin",
]

# tests/models/test-grifdm.c repeats these.
LETTERS = 8
HELD = [1, 6]
TIMES = [1000, 0, 850, 700, 512, 333, 0, 1]
SEED, STEPS, GUIDANCE, START = 7, 4, 2.5, 620
KEPT_EVERY = 13  # a prime, so that every place in a folded block is among those kept


def digest(weights: Path) -> dict[str, str]:
    with safe_open(weights, "pt") as stored:
        return {"weights": stored.metadata()["sha256"]}


def normal_noise(seed: int, shape: torch.Size) -> Tensor:
    """The twin of models/noise.c."""
    bits = seed + np.arange(1, shape.numel() + 1, dtype=np.uint64) * 0x9E3779B97F4A7C15
    for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1):
        bits ^= bits >> shift
        bits *= factor
    radii = np.sqrt(-2 * np.log(((bits >> 32) + 0.5) / 2**32))
    return torch.tensor(radii * np.cos(2 * np.pi * (bits & 0xFFFFFFFF) / 2**32)).float().view(shape)


def store_bert(encoder: TextEncoder) -> None:
    tensors, metadata = {}, digest(SHIPPED / BERT_NAME / "model.safetensors")
    for index, text in enumerate(TEXTS):
        states, mask = encoder.read([text], 128)
        tensors[f"states.{index}"] = states[mask]
        metadata[f"text.{index}"] = text
    save_file(tensors, DATA / "bert-expected.safetensors", metadata)


def store_grifdm(encoder: TextEncoder) -> None:
    model = GrifDm().eval()
    load_weights(model, SHIPPED / GRIFDM_NAME)
    glyphs = load_file(DATA / "dafont-expected.safetensors")
    stored = {"skeletons": glyphs["reference_skeletons"], "given": glyphs["references"]}
    skeletons, given = (
        fields[torch.arange(LETTERS) % len(fields)].transpose(0, 1).float() + 1
        for fields in stored.values()
    )
    wanted, avoided = encoder.read([TEXTS[0]]), encoder.read([TEXTS[-1]])
    stored |= {"wanted": wanted[0][wanted[1]], "avoided": avoided[0][avoided[1]]}

    noise = normal_noise(SEED, given.shape)
    held = torch.tensor([[letter in HELD for letter in range(LETTERS)]])
    schedule = sampling_times(STEPS)
    rest = [START, *(time for time in schedule if time < START)]

    def draw(noisy: Tensor, held: Tensor, times: list[int]) -> Tensor:
        noisy = torch.where(held[..., None, None], given, noisy)
        return sample(model, noisy, held, skeletons, wanted, avoided, times, GUIDANCE) - 1

    results = {
        "estimate": model(given + noise, torch.tensor([TIMES]), skeletons, *wanted),
        "drawn": draw(noise, held, schedule),
        "varied": draw(add_noise(given, noise, torch.tensor(START)), torch.zeros_like(held), rest),
    }
    stored |= {name: fields.flatten()[::KEPT_EVERY].clone() for name, fields in results.items()}
    lengths = {f"{name}.tokens": str(len(stored[name])) for name in ("wanted", "avoided")}
    save_file(stored, DATA / "grifdm-expected.safetensors", digest(SHIPPED / GRIFDM_NAME) | lengths)


@torch.no_grad()
def main() -> None:
    encoder = TextEncoder(SHIPPED / BERT_NAME, torch.device("cpu"))
    store_bert(encoder)
    store_grifdm(encoder)


if __name__ == "__main__":
    main()
