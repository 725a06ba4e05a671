"""Finds the faces whose small letters are capitals in form."""

import torch
from torch import Tensor
from torch.nn import functional as F

from .shards import SIDE, PackedFace, inflate, undo_differences

TELLING_LETTERS = "abdeghnqrt"
SAMPLES = 24
MIN_LIKENESS = 0.78


def _sample_ink(fields: Tensor) -> Tensor:
    """Each field of [n, 128, 128] within the box of its ink, with zero mean and unit length."""

    def places(inked: Tensor) -> Tensor:
        first, end = inked.byte().argmax(1), SIDE - inked.flip(1).byte().argmax(1)
        pixels = first[:, None] + (end - first)[:, None] * torch.linspace(0, 1, SAMPLES)
        return 2 * pixels / SIDE - 1

    x, y = places((fields > 0).any(1))[:, None], places((fields > 0).any(2))[:, :, None]
    grid = torch.stack(torch.broadcast_tensors(x, y), 3)
    samples = F.grid_sample(fields[:, None], grid, padding_mode="border", align_corners=False)
    return F.normalize((samples - samples.mean((2, 3), keepdim=True)).flatten(1))


def has_small_capitals(face: PackedFace) -> bool:
    own = face["characters"]
    letters = "".join(c for c in TELLING_LETTERS if c in own and c.upper() in own)
    if not letters:
        return False
    fields = undo_differences(inflate(face, map(own.index, letters + letters.upper())))
    small, capitals = _sample_ink(fields.float()).chunk(2)
    return bool((small * capitals).sum(1).median() > MIN_LIKENESS)
