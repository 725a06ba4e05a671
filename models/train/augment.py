"""Changes to distance fields [n, 128, 128] that widen the range of styles and of inputs."""

import random

import torch
from torch import Tensor
from torch.nn import functional as F

from .shards import REACH, SIDE

BASELINE = 1 - 2 * 36 / SIDE  # in the -1..1 coordinates of `affine_grid`


def _transform(fields: Tensor, matrices: Tensor) -> Tensor:
    """One matrix serves all fields, or each has its own."""
    stacked = fields.view(len(matrices), -1, SIDE, SIDE)
    grid = F.affine_grid(matrices, list(stacked.shape), align_corners=False)
    return F.grid_sample(stacked + 1, grid, align_corners=False).view(fields.shape) - 1


def restyle(rng: random.Random, fields: Tensor) -> Tensor:
    """Another member of the same family: one change of size, width, slant and weight for all."""
    zoom = rng.uniform(0.75, 1.05) if rng.random() < 0.35 else 1
    width = zoom * (rng.uniform(0.78, 1.12) if rng.random() < 0.6 else 1)
    slant = rng.uniform(-0.05, 0.25) if rng.random() < 0.2 else 0
    matrix = [[1 / width, slant / width, 0], [0, 1 / zoom, BASELINE * (1 - 1 / zoom)]]
    fields = _transform(fields, torch.tensor([matrix]))

    half_stroke = float(fields.amax((1, 2)).median())
    thickening = rng.uniform(-0.25 * half_stroke, 1 / REACH) if rng.random() < 0.6 else 0
    # Clipped values stay clipped, and distances regain the unit slope that scaling altered.
    slope = (zoom * width) ** 0.5
    return fields + (thickening + (slope - 1) * fields) * (1 - fields**4)


def unsteady(rng: random.Random, fields: Tensor) -> Tensor:
    """Letters cropped apart: each has a slightly misjudged size and baseline."""
    zooms = [rng.gauss(1, 0.02) for _ in fields]
    matrices = [[[zoom, 0, 0], [0, zoom, rng.gauss(0, 2 / SIDE)]] for zoom in zooms]
    return _transform(fields, torch.tensor(matrices))
