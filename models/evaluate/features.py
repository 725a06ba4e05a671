"""Distances between glyphs as a network trained on photographs sees them."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F
from transformers import AutoModel

from ..train.shards import to_ink

NETWORK = "microsoft/resnet-18"
IMAGENET_MEAN, IMAGENET_DEVIATION = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


class Features(NamedTuple):
    stages: list[Tensor]  # [n, c, h, w], of unit length at each place
    pooled: Tensor  # [n, c]


class FeatureNetwork:
    def __init__(self) -> None:
        self.network = AutoModel.from_pretrained(NETWORK).eval()

    def __call__(self, fields: Tensor) -> Features:
        """[n, 128, 128], shown as black on white."""
        mean, deviation = torch.tensor([IMAGENET_MEAN, IMAGENET_DEVIATION])[..., None, None]
        pictures = (1 - to_ink(fields)[:, None] - mean) / deviation
        pictures = pictures.contiguous(memory_format=torch.channels_last)
        seen = self.network(pictures, output_hidden_states=True)
        stages = [F.normalize(stage, dim=1) for stage in seen.hidden_states]
        return Features(stages, seen.pooler_output.flatten(1))


def perceptual_distance(first: Features, second: Features) -> Tensor:
    """LPIPS without its learned weights, for each glyph."""
    pairs = zip(first.stages, second.stages, strict=True)
    return torch.stack([(a - b).square().sum(1).mean((1, 2)) for a, b in pairs]).mean(0)


def frechet_distance(first: Tensor, second: Tensor) -> float:
    """Between normal distributions fitted to the rows of each."""

    def root_of_covariance(rows: Tensor) -> Tensor:
        centred = (rows - rows.mean(0)).double()
        return torch.linalg.qr(centred, "r").R / (len(rows) - 1) ** 0.5

    a, b = root_of_covariance(first), root_of_covariance(second)
    # Singular values need no square root of a matrix, which few samples leave singular.
    spread = a.square().sum() + b.square().sum() - 2 * torch.linalg.svdvals(a @ b.T).sum()
    return float((first.mean(0) - second.mean(0)).square().sum() + spread)
