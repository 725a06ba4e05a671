"""How a glyph is built, apart from its size and place."""

import torch
from torch import Tensor
from torch.nn import functional as F

from .shards import SIDE, PackedFace, inflate, undo_differences

SAMPLES = 24


def sample_figures(face: PackedFace, characters: str) -> Tensor:
    """Each character's field within the box of its ink, with zero mean and unit length."""

    def places(inked: Tensor) -> Tensor:
        first, end = inked.byte().argmax(1), SIDE - inked.flip(1).byte().argmax(1)
        pixels = first[:, None] + (end - first)[:, None] * torch.linspace(0, 1, SAMPLES)
        return 2 * pixels / SIDE - 1

    fields = undo_differences(inflate(face, map(face["characters"].index, characters))).float()
    x, y = places((fields > 0).any(1))[:, None], places((fields > 0).any(2))[:, :, None]
    grid = torch.stack(torch.broadcast_tensors(x, y), 3)
    samples = F.grid_sample(fields[:, None], grid, padding_mode="border", align_corners=False)
    return F.normalize((samples - samples.mean((2, 3), keepdim=True)).flatten(1))
