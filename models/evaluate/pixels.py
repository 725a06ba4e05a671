"""Measures on fields [..., 128, 128], drawn as ink from 0 to 1. Each gives a value a glyph."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional as F

from ..train.measure import stroke_width
from ..train.shards import SIDE, to_ink

SSIM_WINDOW = 7


def weight_error(made: Tensor, real: Tensor) -> Tensor:
    """By what share strokes are too heavy or too light, on a log scale."""
    return (stroke_width(made) / stroke_width(real)).log().abs()


def to_bits(fields: Tensor) -> NDArray[np.uint64]:
    """The ink of each field as a row of bits, so that thousands of fonts are quickly searched."""
    return np.packbits((fields > 0).flatten(-2).numpy(), -1).view(np.uint64)


def overlaps(fields: Tensor, library: NDArray[np.uint64]) -> Tensor:
    """The mean overlap of k letters with those of each font in `library` [fonts, k, words]."""
    bits = to_bits(fields)
    both, either = (np.bitwise_count(each).sum(2) for each in (bits & library, bits | library))
    return torch.tensor((both / either.clip(min=1)).mean(1))


def ssim(first: Tensor, second: Tensor) -> Tensor:
    a, b = (to_ink(fields).reshape(-1, 1, SIDE, SIDE) for fields in (first, second))
    moments = F.avg_pool2d(torch.cat([a, b, a * a, b * b, a * b], 1), SSIM_WINDOW, 1)
    mean_a, mean_b, aa, bb, ab = moments.unbind(1)
    squares, product = mean_a**2 + mean_b**2, mean_a * mean_b
    brightness = (2 * product + 0.01**2) / (squares + 0.01**2)
    structure = (2 * (ab - product) + 0.03**2) / (aa + bb - squares + 0.03**2)
    return (brightness * structure).mean((1, 2)).view(first.shape[:-2])


def rmse(first: Tensor, second: Tensor) -> Tensor:
    return (to_ink(first) - to_ink(second)).square().mean((-2, -1)).sqrt()


def l1(first: Tensor, second: Tensor) -> Tensor:
    return (to_ink(first) - to_ink(second)).abs().mean((-2, -1))
