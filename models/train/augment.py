"""Changes to distance fields [f, n, 128, 128] that widen the range of styles and of inputs."""

import random
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F

from .shards import REACH, SIDE

BASELINE = 1 - 2 * 36 / SIDE  # in the -1..1 coordinates of `grid_sample`


class Restyling(NamedTuple):
    """Makes another member of the same family."""

    zoom: float = 1
    width: float = 1
    slant: float = 0
    thinning: float = 0  # as a share of the stroke
    thickening: float = 0  # in pixels on each side
    outline: float = 0  # its pen in pixels, or zero for solid letters


def pick_restyling(rng: random.Random, zoom_odds: float, slant_odds: float) -> Restyling:
    zoom = rng.uniform(0.75, 1.05) if rng.random() < zoom_odds else 1
    width = rng.uniform(0.8, 1.15) if rng.random() < 0.6 else 1
    slant = rng.uniform(-0.05, 0.25) if rng.random() < slant_odds else 0
    if rng.random() < 0.4:
        return Restyling(zoom, width, slant)
    boldness = rng.random()
    return Restyling(zoom, width, slant, 0.25 * (1 - boldness), boldness)


def pick_outline(rng: random.Random, solid: Restyling) -> Restyling:
    """Thickened, so that most strokes have room for a hollow."""
    pen = rng.uniform(1.5, 3.2)
    return solid._replace(thinning=0, thickening=pen * rng.uniform(0.5, 1), outline=pen)


def pick_unsteadiness(rng: random.Random, count: int, odds: float) -> list[tuple[float, float]]:
    """Letters cropped apart: each has a slightly misjudged size and baseline."""
    spread = rng.random() < odds
    return [(rng.gauss(1, 0.02 * spread), rng.gauss(0, 2 / SIDE * spread)) for _ in range(count)]


def _centres(like: Tensor) -> tuple[Tensor, Tensor]:
    centres = (torch.arange(SIDE, device=like.device) * 2 + 1) / SIDE - 1
    return centres[None, None], centres[None, :, None]


def _read_at(fields: Tensor, x: Tensor, y: Tensor) -> Tensor:
    grid = torch.stack(torch.broadcast_tensors(x, y), 3)
    return F.grid_sample(fields + 1, grid, align_corners=False) - 1


def restyle(fields: Tensor, restylings: Tensor) -> Tensor:
    """Each font has its own Restyling, as a row of [f, 6]."""
    zoom, width, slant, thinning, thickening, outline = restylings.T[..., None, None]
    x, y = _centres(fields)
    fields = _read_at(fields, (x + slant * y) / (zoom * width), (y - BASELINE) / zoom + BASELINE)

    half_stroke = fields.amax((2, 3), keepdim=True).sort(1).values[:, (fields.shape[1] - 1) // 2]
    growth = thickening / REACH - thinning * half_stroke
    # Clipped values stay clipped, and distances regain the unit slope that scaling altered.
    slope = zoom * width.sqrt()
    fields = fields + (growth[:, None] + (slope[:, None] - 1) * fields) * (1 - fields**4)
    return fields.minimum(torch.where(outline > 0, outline / REACH, 2)[:, None] - fields)


def unsteady(fields: Tensor, unsteadiness: Tensor) -> Tensor:
    """Each glyph has its own size and shift, in [f, n, 2]."""
    zoom, shift = unsteadiness.flatten(0, 1).T[..., None, None]
    x, y = _centres(fields)
    return _read_at(fields.flatten(0, 1)[:, None], x * zoom, y * zoom + shift).view(fields.shape)
