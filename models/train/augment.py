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
    # A second copy lies this many pixels away: it stresses solid letters, and shades hollow ones.
    copy_across: float = 0
    copy_down: float = 0
    pivot: float = BASELINE  # the height that zooming leaves in place
    rise: float = 0  # of level strokes, for each pixel across
    swell: float = 0  # how much more room the middle of the frame gets


def pick_restyling(rng: random.Random, zoom_odds: float, slant_odds: float) -> Restyling:
    zoom = rng.uniform(0.75, 1.05) if rng.random() < zoom_odds else 1
    width = rng.uniform(0.8, 1.15) if rng.random() < 0.6 else 1
    slant = rng.uniform(-0.05, 0.25) if rng.random() < slant_odds else 0
    if rng.random() < 0.4:
        return Restyling(zoom, width, slant)
    boldness = rng.random()
    return Restyling(zoom, width, slant, 0.25 * (1 - boldness), boldness)


def pick_full_width_restyling(rng: random.Random) -> Restyling:
    """There are few such designs, so they vary in more ways."""
    changed = pick_restyling(rng, 0.5, 0.1)
    return changed._replace(
        zoom=changed.zoom**0.6,
        pivot=0,
        rise=rng.uniform(-0.04, 0.1) * (rng.random() < 0.25),
        swell=rng.uniform(-0.16, 0.16) * (rng.random() < 0.6),
        copy_across=rng.uniform(0, 2) * (rng.random() < 0.3),
    )


def pick_outline(rng: random.Random, solid: Restyling, shaded: bool) -> Restyling:
    """Thickened, so that most strokes have room for a hollow."""
    pen = rng.uniform(1.5, 2.4 if shaded else 3.2)
    depth = rng.uniform(2.5, 4.5) * shaded
    return solid._replace(
        thinning=0,
        thickening=pen * rng.uniform(0.5, 1),
        outline=pen,
        copy_across=depth,
        copy_down=depth * rng.uniform(0.5, 1),
    )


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
    """Each font has its own Restyling, as a row of `restylings`."""
    zoom, width, slant, thinning, thickening, outline, across, down, pivot, rise, swell = (
        restylings.T[..., None, None]
    )
    x, y = _centres(fields)
    x, y = (x + slant * y) / (zoom * width), (y + rise * x - pivot) / zoom + pivot
    x, y = (axis * (1 - swell * (1 - axis.square()).relu()) for axis in (x, y))
    front = _read_at(fields, x + across / SIDE, y)
    behind = _read_at(fields, x - across / SIDE, y - 2 * down / SIDE)

    half_stroke = front.amax((2, 3), keepdim=True).sort(1).values[:, (fields.shape[1] - 1) // 2]
    growth = thickening / REACH - thinning * half_stroke
    # Clipped values stay clipped, and distances regain the unit slope that scaling altered.
    slope = zoom * width.sqrt()
    front, both = (
        each + (growth[:, None] + (slope[:, None] - 1) * each) * (1 - each**4)
        for each in (front, front.maximum(behind))
    )
    return both.minimum(torch.where(outline > 0, outline / REACH, 2)[:, None] - front)


def unsteady(fields: Tensor, unsteadiness: Tensor) -> Tensor:
    """Each glyph has its own size and shift, in [f, n, 2]."""
    zoom, shift = unsteadiness.flatten(0, 1).T[..., None, None]
    x, y = _centres(fields)
    return _read_at(fields.flatten(0, 1)[:, None], x * zoom, y * zoom + shift).view(fields.shape)
