"""DA-Font's generator; models/dafont.c is its twin.

Shapes use f for fonts, k for the references of a font and t for its targets.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .dafont_attention import CODEBOOK_SIDE, ComponentAttention, ContentAlignment, RelationAttention
from .layers import Attention, Block, conv, fold, resize, to_map, to_tokens, unfold, warp

FINE, MIDDLE, COARSE = 64, 128, 192  # channels at 32, 16 and 8 pixels
STYLE = 256
COARSE_HEADS = 6
FLOW_PIXELS = 6


class Style(NamedTuple):
    content: Tensor  # [f, k, 256, MIDDLE]
    maps: Tensor  # [f, k, 256, MIDDLE]
    codes: Tensor  # [f, 100, MIDDLE]
    tokens: Tensor  # [f, k * 64, COARSE]
    vector: Tensor  # [f, STYLE]


class Drawing(NamedTuple):
    field: Tensor  # [f * t, 1, 128, 128]
    warped_skeleton: Tensor


class ContentEncoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = conv(64, 64, gain=1.4)
        self.mix = conv(64, MIDDLE)
        self.norm = nn.LayerNorm(MIDDLE)

    def forward(self, fields: Tensor) -> Tensor:
        features = self.mix(F.silu(self.stem(fold(fields + 1, 8))))
        return to_map(self.norm(to_tokens(features)), 16)


class ReferenceEncoder(nn.Module):
    """Sees each reference beside the skeleton's drawing of the same character."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = conv(32, 48, gain=1.4)
        self.to_middle = conv(48, MIDDLE, stride=2, gain=1.4)
        self.middle = Block(MIDDLE)
        self.middle_norm = nn.LayerNorm(MIDDLE)
        self.to_coarse = conv(MIDDLE, COARSE, stride=2)
        self.position = nn.Parameter(0.1 * torch.randn(1, COARSE, 8, 8))
        self.coarse = Block(COARSE)
        self.coarse_norm = nn.LayerNorm(COARSE)
        self.to_style = nn.Linear(COARSE, STYLE)
        self.style_norm = nn.LayerNorm(STYLE)
        self.style = nn.Linear(STYLE, STYLE)

    def forward(self, references: Tensor, skeletons: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        fonts, count = references.shape[:2]
        pairs = [fold(fields.flatten(0, 1)[:, None] + 1, 4) for fields in (references, skeletons)]
        middle = self.middle(self.to_middle(F.silu(self.stem(torch.cat(pairs, 1)))))
        coarse = to_map(F.layer_norm(to_tokens(self.to_coarse(middle)), [COARSE]), 8)
        coarse = self.coarse(coarse + self.position.to(coarse.dtype))
        maps = self.middle_norm(to_tokens(middle)).unflatten(0, (fonts, count))
        tokens = self.coarse_norm(to_tokens(coarse)).reshape(fonts, -1, COARSE)
        pooled = self.style_norm(F.silu(self.to_style(tokens)).mean(1))
        return maps, tokens, F.silu(self.style(pooled))


class Decoder(nn.Module):
    """Warps the skeleton into the style, then corrects the warped field."""

    def __init__(self) -> None:
        super().__init__()
        self.fuse = conv(3 * MIDDLE + 64, MIDDLE, 1)
        self.position = nn.Parameter(0.1 * torch.randn(1, MIDDLE, 16, 16))
        self.entry = Block(MIDDLE, STYLE)
        self.to_coarse = conv(MIDDLE, COARSE, stride=2)
        self.coarse = nn.ModuleList(Block(COARSE, STYLE) for _ in range(3))
        self.lookups = nn.ModuleList(
            Attention(COARSE, COARSE, COARSE, COARSE_HEADS) for _ in range(2)
        )
        self.to_middle = conv(COARSE, 4 * MIDDLE, 1, gain=0.5)
        self.middle = Block(MIDDLE, STYLE)
        self.flow = conv(MIDDLE, 3, gain=0)
        self.warped_middle = conv(64, MIDDLE, 1)
        self.refine = Block(MIDDLE, STYLE)
        self.to_fine = conv(MIDDLE, 4 * FINE, 1, gain=0.5)
        self.warped_fine = conv(16, FINE, 1)
        self.fine = Block(FINE, STYLE)
        self.head = conv(FINE, 16, gain=0)

    def forward(self, features: list[Tensor], skeletons: Tensor, style: Style) -> Drawing:
        dtype = features[0].dtype
        fused = self.fuse(torch.cat([*features, fold(skeletons + 1, 8).to(dtype)], 1))
        entry = self.entry(fused + self.position.to(fused.dtype), style.vector)

        coarse = self.coarse[0](self.to_coarse(entry), style.vector)
        for lookup, block in zip(self.lookups, list(self.coarse)[1:], strict=True):
            tokens = lookup(to_tokens(coarse).reshape(len(style.tokens), -1, COARSE), style.tokens)
            coarse = block(to_map(tokens.view(len(coarse), -1, COARSE), 8), style.vector)
        middle = self.middle(entry + unfold(self.to_middle(coarse), 2), style.vector)

        # Channels: displacement across and down, then an offset that thickens or thins.
        flow = 0.25 * self.flow(middle).float()
        warped = warp(skeletons, flow[:, :2] * FLOW_PIXELS) + resize(flow[:, 2:], 128)

        middle = self.refine(middle + self.warped_middle(fold(warped, 8)), style.vector)
        fine = unfold(self.to_fine(middle), 2) + self.warped_fine(fold(warped, 4))
        correction = unfold(self.head(F.silu(self.fine(fine, style.vector))), 4)
        return Drawing(warped + 0.25 * correction.float(), warped)


def _vary_length(*tensors: Tensor) -> None:
    """A compiled module then serves every number of references."""
    for tensor in tensors:
        torch._dynamo.maybe_mark_dynamic(tensor, 1)


class DaFont(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.content = ContentEncoder()
        self.codebook = nn.Parameter(torch.randn(CODEBOOK_SIDE**2, MIDDLE))
        self.reference = ReferenceEncoder()
        self.alignment = ContentAlignment(MIDDLE)
        self.component = ComponentAttention(MIDDLE)
        self.relation = RelationAttention(MIDDLE)
        self.decoder = Decoder()

    def freeze_content(self) -> None:
        self.content.requires_grad_(False)
        self.codebook.requires_grad_(False)

    def encode(self, references: Tensor, skeletons: Tensor) -> Style:
        """Both [f, k, 128, 128]."""
        _vary_length(references, skeletons)
        maps, tokens, vector = self.reference(references, skeletons)
        content = to_tokens(self.content(references.flatten(0, 1)[:, None])).reshape(maps.shape)
        codes = self.component(self.codebook, maps.flatten(1, 2))
        _vary_length(content, maps, tokens)
        return Style(content, maps, codes, tokens, vector)

    def forward(self, skeletons: Tensor, style: Style) -> Drawing:
        """Skeletons are [f, t, 128, 128]."""
        fields = skeletons.flatten(0, 1)[:, None]
        content = self.content(fields)
        by_font = to_tokens(content).unflatten(0, skeletons.shape[:2])
        aligned = to_map(self.alignment(by_font, style.content, style.maps).flatten(0, 1), 16)
        related = self.relation(content, self.codebook, style.codes)
        return self.decoder([content, related, aligned], fields, style)
