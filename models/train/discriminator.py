"""The multi-task discriminator: is this real ink, of this design, and of this character?"""

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.utils.parametrizations import spectral_norm

from .layers import conv, fold

WIDTH = 128
# Spectral norm shrinks the signal at each level, until the scores cannot reach the hinge.
GAIN = 1.6


class Discriminator(nn.Module):
    def __init__(self, designs: int, characters: int) -> None:
        super().__init__()
        shapes = [(16, 32, 1), (32, 64, 2), (64, 96, 2), (96, WIDTH, 2)]
        self.levels = nn.ModuleList(spectral_norm(conv(i, o, stride=s)) for i, o, s in shapes)
        self.patch = spectral_norm(conv(96, 1, 1))
        self.design = nn.Parameter(0.02 * torch.randn(designs, WIDTH))
        self.character = nn.Parameter(0.02 * torch.randn(characters, WIDTH))

    def forward(
        self, field: Tensor, designs: Tensor, characters: Tensor
    ) -> tuple[list[Tensor], list[Tensor]]:
        """The three scores, and the features of each level."""
        # Only the outline reaches the font, so the field far from it is flattened.
        hidden = fold(2 * (4 * field).tanh() + 2, 4)
        features = []
        for level in self.levels:
            hidden = GAIN * F.leaky_relu(level(hidden), 0.2)
            features.append(hidden)
        pooled = hidden.float().sum((2, 3)) / 4
        scores = [
            4 * self.patch(features[2]).float(),
            (pooled * F.embedding(designs, self.design)).sum(1),
            (pooled * F.embedding(characters, self.character)).sum(1),
        ]
        return scores, features


def hinge_loss(real: list[Tensor], fake: list[Tensor]) -> Tensor:
    terms = [(1 - r).relu().mean() + (1 + f).relu().mean() for r, f in zip(real, fake, strict=True)]
    return torch.stack(terms).mean()


def adversarial_loss(fake: list[Tensor]) -> Tensor:
    return -torch.stack([score.mean() for score in fake]).mean()


def feature_loss(real: list[Tensor], fake: list[Tensor]) -> Tensor:
    terms = [F.l1_loss(f, r.detach()) for r, f in zip(real, fake, strict=True)]
    return torch.stack(terms).mean()
