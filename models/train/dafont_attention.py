"""DA-Font's content alignment and dual attention; equation numbers are the paper's."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .layers import attend, conv, resize, to_map, to_tokens

HEADS = 8
CODEBOOK_SIDE = 10


class ContentAlignment(nn.Module):
    """Equations 3 and 4, with a learned temperature for each channel."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.sharpness = nn.Parameter(torch.full((width,), 4.0))

    def forward(self, content: Tensor, reference_content: Tensor, styles: Tensor) -> Tensor:
        """[f, t, p, c], [f, k, p, c] and [f, k, p, c] to [f, t, p, c]."""

        def unit(maps: Tensor) -> Tensor:
            return maps * (maps.square().sum(2, keepdim=True) + 1e-6).rsqrt()

        likeness = (unit(content)[:, :, None] * unit(reference_content)[:, None]).sum(3)
        shares = (likeness * self.sharpness).softmax(2).to(styles.dtype)
        return (shares[:, :, :, None] * styles[:, None]).sum(2)


class ComponentAttention(nn.Module):
    """Equations 5 to 11: the codebook gathers style, then spreads it over a graph of codes."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.query = nn.Linear(width, width)
        self.key = nn.Linear(width, width)
        self.value = nn.Linear(width, width)
        self.project = nn.Linear(width, width)
        self.graph_score = nn.Linear(width, 1, bias=False)
        self.graph_norm = nn.LayerNorm(width)
        self.norm = nn.LayerNorm(width)

    def forward(self, codebook: Tensor, styles: Tensor) -> Tensor:
        """[d, c] and [f, tokens, c] to [f, d, c]."""
        queries = self.query(codebook).expand(len(styles), -1, -1)
        codes = self.project(attend(queries, self.key(styles), self.value(styles), HEADS))
        adjacency = (codes @ codes.mT).softmax(2)
        # The score of a pair is a row term plus a column term, and the softmax cancels the first.
        edges = (adjacency + self.graph_score(codes).mT).softmax(2)
        return self.norm(codebook + self.graph_norm(edges @ codes + codes))


class LocalRefiner(nn.Module):
    """Equations 13 and 14."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.squeeze = conv(width, 16, 1)
        self.reduce = conv(16, 16, stride=2)
        self.expand = conv(16, width)

    def forward(self, features: Tensor) -> Tensor:
        squeezed = self.squeeze(features).float()
        emphasis = squeezed.clamp(-10, 10).exp()
        pooled = F.avg_pool2d(squeezed * emphasis, 7, 3) / F.avg_pool2d(emphasis, 7, 3)
        importance = self.expand(self.reduce(pooled)).sigmoid()
        gate = resize(importance, features.shape[-1]).to(features.dtype)
        return features * gate * features[:, :1].sigmoid()


class RelationAttention(nn.Module):
    """Equations 12 and 15: content finds its components and takes their styled versions."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.query = conv(width, width, 1, gain=2)
        self.key = nn.Linear(width, width)
        self.value = nn.Linear(width, width)
        self.query_refiner = LocalRefiner(width)
        self.value_refiner = LocalRefiner(width)
        self.project = nn.Linear(width, width)

    def forward(self, content: Tensor, codebook: Tensor, styled_codes: Tensor) -> Tensor:
        """[f * t, c, h, w], [d, c] and [f, d, c] to [f * t, c, h, w]."""
        fonts, _, width = styled_codes.shape
        queries = to_tokens(self.query_refiner(self.query(content))).reshape(fonts, -1, width)
        keys = self.key(codebook).expand(fonts, -1, -1)
        values = to_tokens(self.value_refiner(to_map(self.value(styled_codes), CODEBOOK_SIDE)))
        related = self.project(attend(queries, keys, values, HEADS)) + queries
        return to_map(related.view(len(content), -1, width), content.shape[-1])
