"""The generator's losses. Fields are [n, 1, 128, 128], positive on ink."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .layers import conv, fold
from .measure import edge_length
from .shards import REACH

TYPICAL_SPREAD = 14  # of a letter's ink about its middle, in pixels


def soft_ink(field: Tensor) -> Tensor:
    return (12 * field).sigmoid()


def dice_loss(ink: Tensor, true_ink: Tensor, weights: Tensor | float = 1) -> Tensor:
    shared = (ink * true_ink).sum((1, 2, 3))
    overlap = 2 * shared / (ink.sum((1, 2, 3)) + true_ink.sum((1, 2, 3)) + 1)
    return (weights * (1 - overlap)).mean()


def weight_loss(ink: Tensor, true_ink: Tensor) -> Tensor:
    """Overlap alone favours strokes that are too heavy, as those hedge against position.

    The ink that is due follows the length of the edges, or a letter that lacks a swash would make
    up for it in weight. Texture has far more edge than strokes, hence the limits.
    """
    length = ((edge_length(ink.detach()) + 20) / (edge_length(true_ink) + 20)).clamp(0.7, 1.2)
    return ((ink.sum((2, 3)) + 20) / (length * true_ink.sum((2, 3)) + 20)).log().abs().mean()


def width_loss(ink: Tensor, true_ink: Tensor) -> Tensor:
    """Overlap cannot feel a stem that is far off, and the aligner forgives a narrow letter."""

    def spread(image: Tensor) -> Tensor:
        columns = image.sum((1, 2)) + 1e-3
        shares = columns / columns.sum(1, keepdim=True)
        x = torch.arange(image.shape[3], device=image.device)
        x = x - (shares * x).sum(1, keepdim=True)
        return ((shares * x * x).sum(1) + 1).sqrt()

    return (spread(ink) - spread(true_ink)).abs().mean() / TYPICAL_SPREAD


def ridge_loss(ink: Tensor, target: Tensor) -> Tensor:
    """Judges the middle lines of strokes and gaps, so a hairline counts as much as a stem."""
    inner = target[..., 1:-1, 1:-1]
    curvature = target[..., 1:-1].diff(2, dim=2) + target[:, :, 1:-1].diff(2, dim=3)
    ridges = (-REACH * curvature * inner.sign() - 0.5).clamp(0, 1) * (1 - 1.5 * inner.abs()).relu()
    errors = (ink - soft_ink(target))[..., 1:-1, 1:-1].abs()
    return ((ridges * errors).sum((1, 2, 3)) / (ridges.sum((1, 2, 3)) + 20)).mean()


def slope_loss(field: Tensor, target: Tensor) -> Tensor:
    """Compares the direction of the edges, which wobbles and blunt corners get wrong."""
    near_edge = (1 - 3 * target[:, :, 1:, 1:].abs()).relu()
    error = field - target
    slopes = error[..., 1:].diff(dim=2).abs() + error[:, :, 1:].diff(dim=3).abs()
    return REACH * ((slopes * near_edge).sum((1, 2, 3)) / (near_edge.sum((1, 2, 3)) + 1)).mean()


class Aligner(nn.Module):
    """Finds the smooth displacement that lays a prediction over its target.

    A few references cannot tell where exactly a stroke lies, so a plain pixel loss rewards
    smearing it. Taking the loss after this displacement forgives position instead.
    """

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            conv(32, 48, gain=1.4), nn.SiLU(),
            conv(48, 48, gain=1.4), nn.SiLU(),
            conv(48, 48, gain=1.4), nn.SiLU(),
            conv(48, 2, gain=0),
        )  # fmt: skip

    def forward(self, prediction: Tensor, target: Tensor) -> Tensor:
        pair = [fold(2 * F.avg_pool2d(field.detach(), 2) + 1, 4) for field in (prediction, target)]
        return self.layers(torch.cat(pair, 1)).float()


def roughness_loss(displacement: Tensor) -> Tensor:
    """Stretching is cheap; bending a straight stroke is not, or stems would waver unpunished."""
    stretch = displacement.diff(dim=2).square().mean() + displacement.diff(dim=3).square().mean()
    bend = displacement[:, 0].diff(2, dim=1).abs().mean()
    bend = bend + displacement[:, 1].diff(2, dim=2).abs().mean()
    return stretch + bend / 3


def corner_response(ink: Tensor) -> Tensor:
    """Shi and Tomasi's measure, the smaller eigenvalue of the structure tensor, in each cell."""
    across, down = ink.diff(dim=3), ink.diff(dim=2)
    dx, dy = across[:, :, 1:] + across[:, :, :-1], down[..., 1:] + down[..., :-1]
    xx, xy, yy = F.avg_pool2d(torch.cat([dx * dx, dx * dy, dy * dy], 1), 3, 2).unbind(1)
    return ((xx + yy) / 2 - (((xx - yy) / 2).square() + xy.square() + 1e-6).sqrt())[:, None]


def corner_loss(ink: Tensor, true_ink: Tensor) -> Tensor:
    """Each corner should have its like nearby in the other glyph, both ways round.

    The paper's detected points have no gradient, so the response maps stand in for them.
    """
    ours, theirs = corner_response(ink).relu(), corner_response(true_ink).relu()
    missing = (theirs - F.max_pool2d(ours, 3, 1, 1)).relu()
    spurious = (ours - F.max_pool2d(theirs, 3, 1, 1)).relu()
    total = (ours.detach() + theirs).sum((1, 2, 3)) + 0.5
    return ((missing + spurious).sum((1, 2, 3)) / total).mean()


def mesh_loss(ink: Tensor, true_ink: Tensor, cells: int = 8) -> Tensor:
    """Compares the ink in each cell of a mesh whose bands share the target's ink equally."""

    def bands(profile: Tensor) -> Tensor:
        profile = profile + 0.02 * profile.mean(1, keepdim=True) + 1e-6
        quantile = (profile.cumsum(1) - profile / 2) / profile.sum(1, keepdim=True)
        member = (quantile * cells).floor()[..., None] == torch.arange(cells, device=ink.device)
        return member / member.sum(1, keepdim=True).clamp(min=1)

    rows, columns = bands(true_ink.sum((1, 3))), bands(true_ink.sum((1, 2)))
    return (rows.mT @ (ink - true_ink)[:, 0] @ columns).square().mean()


class StyleContrast(nn.Module):
    """Codebooks styled by different letters of one font should agree, code by code."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.head = nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, width))

    def forward(self, first: Tensor, second: Tensor, designs: Tensor) -> Tensor:
        """Two [f, d, c] and the fonts' designs [f]; relatives are not pushed apart."""
        a, b = (F.normalize(self.head(codes).float(), dim=2) for codes in (first, second))
        scores = (a.flatten(1) @ b.flatten(1).T).float() / (0.2 * first.shape[1])
        own = torch.arange(len(designs), device=designs.device)
        scores = scores.masked_fill((designs[:, None] == designs) & (own[:, None] != own), -1e4)
        return (F.cross_entropy(scores, own) + F.cross_entropy(scores.T, own)) / 2
