"""Reads off a face's fields what tags seldom say: weight, width, slant and proportions."""

from typing import NamedTuple

import torch
from torch import Tensor

from .augment import Restyling
from .shards import SIDE, to_ink

MEASURED_LETTERS = "HOEnoelIxzhpdq"
CAP_HEIGHT, BASELINE_ROW = 64, SIDE - 36


class Measures(NamedTuple):
    stroke: float  # in pixels
    width: float  # in pixels
    slant: float  # across for each pixel up
    contrast: float  # the sides of O against its top and bottom
    x_height: float  # as a share of the capitals
    extenders: float  # how far h, d, p and q pass the x-height and baseline, in pixels

    def restyled(self, change: Restyling) -> "Measures":
        stroke = self.stroke * change.width**0.7 * (1 - change.thinning) + 2 * change.thickening
        return self._replace(
            stroke=stroke,
            width=self.width * change.width + stroke - self.stroke,
            slant=self.slant * change.width + change.slant,
        )


def _ends(present: Tensor) -> tuple[Tensor, Tensor]:
    """The first place along the last axis that is true, and the place after the last."""
    return present.byte().argmax(-1), SIDE - present.flip(-1).byte().argmax(-1)


def overlap(first: Tensor, second: Tensor) -> Tensor:
    a, b = first > 0, second > 0
    return (a & b).sum((-2, -1)) / (a | b).sum((-2, -1)).clamp(min=1)


def edge_length(ink: Tensor) -> Tensor:
    """[..., 128, 128] to [...], in pixels."""
    return ink.diff(dim=-2)[..., 1:].hypot(ink.diff(dim=-1)[..., 1:, :]).sum((-2, -1))


def stroke_width(fields: Tensor) -> Tensor:
    ink = to_ink(fields)
    return 2 * ink.sum((-2, -1)).clamp(min=1) / edge_length(ink).clamp(min=1)


def measure(fields: Tensor) -> list[Measures]:
    """Takes [faces, MEASURED_LETTERS, 128, 128]."""

    def of(values: Tensor, letters: str) -> Tensor:
        return values[:, [MEASURED_LETTERS.index(letter) for letter in letters]].float().mean(1)

    ink = to_ink(fields)
    area = ink.sum((2, 3)).clamp(min=1)
    stroke = stroke_width(fields).median(1).values

    # Row by row, so that slant adds nothing to width.
    inked_rows = (fields > 0).any(3)
    left, right = _ends(fields > 0)
    width = ((right - left) * inked_rows).amax(2)
    top, bottom = _ends(inked_rows)

    places = torch.arange(SIDE, device=fields.device)
    by_row, by_column = ink.sum(3), ink.sum(2)
    y = places - (by_row * places).sum(2, keepdim=True) / area[..., None]
    slant = -((ink * places).sum(3) * y).sum(2) / (by_row * y * y).sum(2).clamp(min=1)

    middle = BASELINE_ROW - CAP_HEIGHT // 2
    contrast = by_row[:, :, middle] / by_column[:, :, SIDE // 2].clamp(min=1)
    x_top = of(top, "xz")
    columns = [
        stroke,
        of(width, "HOEnoe"),
        of(slant, "lIH"),
        of(contrast, "O"),
        (BASELINE_ROW - x_top) / CAP_HEIGHT,
        (x_top - of(top, "hd") + of(bottom, "pp") - BASELINE_ROW) / 2,
    ]
    return [Measures(*row) for row in torch.stack(columns, 1).tolist()]


def fits_frame(fields: Tensor) -> Tensor:
    """Whether each field [..., 128, 128] is free of ink along its border."""
    sides = fields[..., 0, :], fields[..., -1, :], fields[..., 0], fields[..., -1]
    return torch.cat(sides, -1).amax(-1) < 0
