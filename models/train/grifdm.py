"""GRIF-DM's U-Net, which finds the clean letters in noisy ones; models/grifdm.c is its twin.

Shapes use f for fonts and k for the letters of a font, which are denoised together. Fields go in
and come out raised by one, so that paper is zero like the padding of the convolutions.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .layers import Attention, Block, conv, fold, to_map, to_tokens, unfold

FINE, UPPER, LOWER, BOTTOM = 48, 128, 160, 256  # channels at 32, 16, 8 and 4 pixels
CONTEXT = 128  # channels of BERT's states, and of all else that conditions the U-Net
LOOKUP, LOOKUP_HEADS = 64, 4
LETTER_HEADS = 4
TIME_FREQUENCIES = 16


class ImpressionEncoder(nn.Module):
    """Adapts BERT's states, and sums them up in one vector."""

    def __init__(self) -> None:
        super().__init__()
        self.expand = nn.Linear(CONTEXT, 2 * CONTEXT)
        self.contract = nn.Linear(2 * CONTEXT, CONTEXT)
        self.norm = nn.LayerNorm(CONTEXT)
        self.question = nn.Parameter(0.1 * torch.randn(1, CONTEXT))
        self.summary = Attention(CONTEXT, CONTEXT, CONTEXT, 8)

    def forward(self, states: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        tokens = self.norm(states + self.contract(F.silu(self.expand(states))))
        return tokens, self.summary(self.question.expand(len(states), 1, -1), tokens, mask)


class LetterEncoder(nn.Module):
    """Says which letter is meant by its skeleton, so that any character can take part."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = conv(64, 64, gain=1.4)
        self.to_upper = conv(64, UPPER, 1)
        self.to_lower = conv(64, 64, stride=2, gain=1.4)
        self.to_bottom = conv(64, CONTEXT, stride=2)
        self.position = nn.Parameter(0.1 * torch.randn(1, CONTEXT, 4, 4))
        self.norm = nn.LayerNorm(CONTEXT)

    def forward(self, skeletons: Tensor) -> tuple[Tensor, Tensor]:
        """[n, 1, 128, 128] to a map for the first level, and 16 tokens."""
        stem = F.silu(self.stem(fold(skeletons, 8)))
        bottom = self.to_bottom(F.silu(self.to_lower(stem)))
        return self.to_upper(stem), self.norm(to_tokens(bottom + self.position.to(bottom.dtype)))


class Conditions(NamedTuple):
    vector: Tensor  # [f * k, CONTEXT]
    impression: Tensor  # [f, tokens, CONTEXT]
    mask: Tensor  # [f, tokens]
    letter: Tensor  # [f * k, 16, CONTEXT]


class Stage(nn.Module):
    """Two blocks around the dual cross-attention, with attention across the font's letters."""

    def __init__(self, width: int, across_letters: int) -> None:
        super().__init__()
        self.first = Block(width, CONTEXT)
        self.impression = Attention(width, CONTEXT, LOOKUP, LOOKUP_HEADS)
        self.letter = Attention(width, CONTEXT, LOOKUP, LOOKUP_HEADS)
        self.second = Block(width, CONTEXT)
        self.across = nn.ModuleList(
            Attention(width, width, CONTEXT, LETTER_HEADS) for _ in range(across_letters)
        )

    def forward(self, features: Tensor, given: Conditions) -> Tensor:
        glyphs, width, side, _ = features.shape
        by_font, by_glyph = (len(given.impression), -1, width), (glyphs, -1, width)
        tokens = to_tokens(self.first(features, given.vector)).reshape(by_font)
        tokens = self.impression(tokens, given.impression, given.mask)
        if len(self.across) > 0:
            tokens = self.across[0](tokens)
        tokens = self.letter(tokens.view(by_glyph), given.letter)
        tokens = to_tokens(self.second(to_map(tokens, side), given.vector))
        if len(self.across) > 1:
            tokens = self.across[1](tokens.reshape(by_font))
        return to_map(tokens.reshape(by_glyph), side)


def time_code(times: Tensor) -> Tensor:
    """Diffusion steps [n] to sines, then cosines, with periods from 4,000 steps down to 22."""
    octaves = torch.arange(TIME_FREQUENCIES, device=times.device) / 2
    angles = times[:, None] * (torch.pi / 2000) * 2**octaves
    return torch.cat([angles.sin(), angles.cos()], 1)


class GrifDm(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.impression = ImpressionEncoder()
        self.letter = LetterEncoder()
        self.time = nn.Linear(2 * TIME_FREQUENCIES, CONTEXT)
        self.condition = nn.Linear(CONTEXT, CONTEXT)

        self.stem = conv(64, UPPER)
        self.position = nn.Parameter(0.1 * torch.randn(1, UPPER, 16, 16))
        self.entry = Block(UPPER, CONTEXT)
        self.to_lower = conv(UPPER, LOWER, stride=2)
        self.encoder = Stage(LOWER, 1)
        self.to_bottom = conv(LOWER, BOTTOM, stride=2)
        self.bottleneck = Stage(BOTTOM, 2)
        self.from_bottom = conv(BOTTOM, 4 * LOWER, 1, gain=0.5)
        self.lower_decoder = Stage(LOWER, 2)
        self.from_lower = conv(LOWER, 4 * UPPER, 1, gain=0.5)
        self.upper_decoder = Stage(UPPER, 0)
        self.from_upper = conv(UPPER, 4 * FINE, 1, gain=0.5)
        self.fine = Block(FINE, CONTEXT)
        self.head = conv(FINE, 16, gain=0)

    def forward(
        self, noisy: Tensor, times: Tensor, skeletons: Tensor, states: Tensor, mask: Tensor
    ) -> Tensor:
        """Fields [f, k, 128, 128], each at its own step [f, k]; BERT's states [f, tokens, c]."""
        impression, summary = self.impression(states, mask)
        shapes, letter = self.letter(skeletons.flatten(0, 1)[:, None])
        time = self.time(time_code(times.flatten())).unflatten(0, times.shape)
        vector = F.silu(self.condition(F.silu(time + summary))).flatten(0, 1)
        given = Conditions(vector, impression, mask, letter)

        stem = self.stem(fold(noisy.flatten(0, 1)[:, None], 8))
        upper = self.entry(stem + (shapes + self.position.to(shapes.dtype)), vector)
        lower = self.encoder(self.to_lower(upper), given)
        bottom = self.bottleneck(self.to_bottom(lower), given)
        lower = self.lower_decoder(lower + unfold(self.from_bottom(bottom), 2), given)
        upper = self.upper_decoder(upper + unfold(self.from_lower(lower), 2), given)
        fine = self.fine(unfold(self.from_upper(upper), 2), vector)
        return 0.25 * unfold(self.head(F.silu(fine)), 4).float().view(noisy.shape)
