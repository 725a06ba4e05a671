"""Layers that models/layers.c mirrors. Feature maps are [n, c, h, w], stored channels last."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F


def to_tokens(features: Tensor) -> Tensor:
    """[n, c, h, w] to [n, h * w, c]."""
    return features.flatten(2).transpose(1, 2)


def to_map(tokens: Tensor, side: int) -> Tensor:
    """[n, side * side, c] to [n, c, side, side]."""
    return tokens.unflatten(1, (side, side)).permute(0, 3, 1, 2)


def fold(features: Tensor, factor: int) -> Tensor:
    """Moves blocks of pixels into channels, ordered by row, column, then old channel."""
    n, c, h, w = features.shape
    blocks = features.permute(0, 2, 3, 1).reshape(n, h // factor, factor, w // factor, factor * c)
    return blocks.transpose(2, 3).flatten(3).permute(0, 3, 1, 2)


def unfold(features: Tensor, factor: int) -> Tensor:
    """The inverse of `fold`."""
    n, _, h, w = features.shape
    blocks = features.permute(0, 2, 3, 1).reshape(n, h, w, factor, -1)
    return blocks.transpose(2, 3).reshape(n, h * factor, w * factor, -1).permute(0, 3, 1, 2)


def resize(features: Tensor, side: int) -> Tensor:
    """Bilinear. Products are far faster than `interpolate`, above all in the backward pass."""
    cells = features.shape[-1]
    places = torch.arange(side, device=features.device)
    sources = ((places + 0.5) * cells / side - 0.5).clamp(0, cells - 1)
    spread = (1 - (sources[:, None] - places[:cells]).abs()).relu()
    if features.shape[1] > cells:
        return to_map(torch.kron(spread, spread).to(features.dtype) @ to_tokens(features), side)
    with torch.autocast(features.device.type, enabled=False):
        return spread @ features.float().contiguous() @ spread.T


def warp(field: Tensor, displacement: Tensor) -> Tensor:
    """Reads field [n, 1, s, s] at each pixel plus its displacement [n, 2, h, w], in pixels."""
    side = field.shape[-1]
    centres = (torch.arange(side, device=field.device) * 2 + 1) / side - 1
    moves = resize(displacement * (2 / side), side)
    grid = moves + torch.stack(torch.meshgrid(centres, centres, indexing="xy"))
    return F.grid_sample(
        field.float(), grid.permute(0, 2, 3, 1), padding_mode="border", align_corners=False
    )


def attend(
    queries: Tensor, keys: Tensor, values: Tensor, heads: int, mask: Tensor | None = None
) -> Tensor:
    """[n, q, c], [n, k, c] and [n, k, c] to [n, q, c]. The mask [n, k] is false on padding."""
    q, k, v = (t.unflatten(2, (heads, -1)).transpose(1, 2) for t in (queries, keys, values))
    if q.is_cuda or mask is not None:
        allowed = None if mask is None else mask[:, None, None]
        attended = F.scaled_dot_product_attention(q.to(v.dtype), k, v, allowed)
    else:
        # With heads this small, a CPU does plain products faster than the fused operation.
        attended = ((q * q.shape[-1] ** -0.5) @ k.mT).softmax(3) @ v
    return attended.transpose(1, 2).flatten(2)


def conv(inputs: int, outputs: int, size: int = 3, stride: int = 1, gain: float = 1) -> nn.Conv2d:
    layer = nn.Conv2d(inputs, outputs, size, stride, size // 2)
    nn.init.normal_(layer.weight, std=gain / (inputs * size * size) ** 0.5)
    nn.init.zeros_(layer.get_parameter("bias"))
    return layer


class Block(nn.Module):
    """A residual pair of convolutions; a style vector may scale and shift between them.

    Without a norm between them, training can drive every hidden value below zero, for good.
    """

    def __init__(self, width: int, style_width: int = 0) -> None:
        super().__init__()
        self.first = conv(width, width, gain=1.4)
        self.second = conv(width, width, gain=0.3)
        self.norm = nn.LayerNorm(width, elementwise_affine=not style_width)
        if style_width:
            self.scale = nn.Linear(style_width, width)
            self.shift = nn.Linear(style_width, width)

    def forward(self, features: Tensor, style: Tensor | None = None) -> Tensor:
        """Each of the fonts in `style` [f, s] owns n / f consecutive glyphs of `features`."""
        hidden = self.norm(to_tokens(self.first(features)))
        if style is not None:
            by_font = hidden.reshape(len(style), -1, hidden.shape[2])
            shift, scale = self.shift(style)[:, None], self.scale(style)[:, None]
            hidden = torch.addcmul(shift, by_font, 1 + scale).view(hidden.shape)
        return features + self.second(F.silu(to_map(hidden, features.shape[2])))


class Attention(nn.Module):
    """A residual attention, to a context or else among the tokens themselves."""

    def __init__(self, width: int, context_width: int, inner: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.norm = nn.LayerNorm(width)
        self.query = nn.Linear(width, inner)
        self.key = nn.Linear(context_width, inner)
        self.value = nn.Linear(context_width, inner)
        self.project = nn.Linear(inner, width)

    def forward(
        self, tokens: Tensor, context: Tensor | None = None, mask: Tensor | None = None
    ) -> Tensor:
        """[n, q, c], [n, tokens, c] and [n, tokens], which is false on padding."""
        normed = self.norm(tokens)
        context = normed if context is None else context
        keys, values = self.key(context), self.value(context)
        return tokens + self.project(attend(self.query(normed), keys, values, self.heads, mask))
