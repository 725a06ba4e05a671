"""GRIF-DM's loss, and one step of its training."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from .augment import restyle
from .diffusion import add_noise, log_ratio
from .grifdm import GrifDm
from .learner import Learner
from .machine import Machine
from .shards import REACH
from .store import FieldStore
from .text import TextEncoder

WEIGHTS = {"field": 1.0, "ink": 0.25, "slope": 0.08}
# Blurs BERT's states, so that the model learns regions of meaning and not single words.
TEXT_NOISE = 0.7


class Batch(NamedTuple):
    fields: Tensor  # [f, k, 128, 128]
    skeletons: Tensor
    times: Tensor  # [f, k]
    states: Tensor  # [f, tokens, c]
    mask: Tensor


def fetch(store: FieldStore, encoder: TextEncoder, stacked: list[Tensor]) -> Batch:
    rows, skeleton_rows, restylings, times, ids = (
        column.to(store.device, non_blocking=True) for column in stacked
    )
    fields = restyle(store[rows], restylings.float())
    return Batch(fields, store[skeleton_rows], times.float(), *encoder.states(ids))


class Denoising(nn.Module):
    def __init__(self, model: GrifDm) -> None:
        super().__init__()
        self.model = model

    def forward(self, batch: Batch, noise: Tensor) -> dict[str, Tensor]:
        """Root mean squares, so that the small errors at low noise still count."""
        fields, skeletons, times, states, mask = batch
        noisy = add_noise(fields + 1, noise, times)
        found = self.model(noisy, times, skeletons + 1, states, mask) - 1
        error = found - fields

        # Edges are judged only once they can be known, or the model would learn to guess them.
        drawn = (times > 0) / (times > 0).sum().clamp(min=1)
        knowable = drawn * (log_ratio(times) + 3).sigmoid()
        ink_error = (4 * found).tanh() - (4 * fields).tanh()
        near_edge = (1 - 3 * fields[..., 1:, 1:].abs()).relu()
        slopes = error[..., 1:].diff(dim=2).abs() + error[:, :, 1:].diff(dim=3).abs()
        slope_error = REACH * (slopes * near_edge).sum((2, 3)) / (near_edge.sum((2, 3)) + 1)
        return {
            "field": (drawn * (error.square().mean((2, 3)) + 1e-5).sqrt()).sum(),
            "ink": (knowable * (ink_error.square().mean((2, 3)) + 1e-5).sqrt()).sum(),
            "slope": (knowable * slope_error).sum(),
        }


def _blur(states: Tensor) -> Tensor:
    amount = TEXT_NOISE * torch.rand_like(states[:, :1, :1]).sqrt()
    return states + amount * (torch.randn_like(states) + torch.randn_like(states[:, :1]))


class DenoisingTrainer(Learner[GrifDm]):
    def __init__(self, model: GrifDm, machine: Machine, glyphs_seen: int) -> None:
        super().__init__(model, [], machine, glyphs_seen)
        self.denoising = Denoising(model)
        machine.compile(self.denoising)
        self.recorded_step = machine.record(self._step)

    def step(self, batch: Batch, rate: float) -> dict[str, Tensor]:
        return self.recorded_step(self.count_step(batch.times.numel(), rate), *batch)

    def _step(self, pace: Tensor, *tensors: Tensor) -> dict[str, Tensor]:
        batch = Batch(*tensors)
        batch = batch._replace(states=_blur(batch.states))
        with self.machine.autocast():
            terms = self.denoising(batch, torch.randn_like(batch.fields))
        self.descend(torch.stack([WEIGHTS[n] * term for n, term in terms.items()]).sum(), pace)
        return {name: term.detach() for name, term in terms.items()}
