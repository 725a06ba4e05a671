"""GRIF-DM's loss, and one step of its training."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .augment import restyle
from .diffusion import add_noise, log_ratio
from .grifdm import CONTEXT, GrifDm
from .learner import Learner
from .machine import Machine
from .shards import REACH
from .store import FieldStore
from .text import TextEncoder

WEIGHTS = {"field": 1.0, "ink": 0.25, "slope": 0.08, "quiz": 0.02}
# Blurs BERT's states, so that the model learns regions of meaning and not single words.
TEXT_NOISE = 0.7


class Batch(NamedTuple):
    fields: Tensor  # [f, k, 128, 128]
    skeletons: Tensor
    times: Tensor  # [f, k]
    states: Tensor  # [f, tokens, c]
    mask: Tensor
    quiz_states: Tensor
    quiz_mask: Tensor
    named: Tensor  # [prompts, impressions]


def fetch(store: FieldStore, encoder: TextEncoder, stacked: list[Tensor]) -> Batch:
    rows, skeleton_rows, restylings, times, ids, quiz_ids, named = (
        column.to(store.device, non_blocking=True) for column in stacked
    )
    fields = restyle(store[rows], restylings.float())
    texts = *encoder.states(ids), *encoder.states(quiz_ids)
    return Batch(fields, store[skeleton_rows], times.float(), *texts, named)


class Denoising(nn.Module):
    def __init__(self, model: GrifDm) -> None:
        super().__init__()
        self.model = model

    def forward(self, batch: Batch, noise: Tensor) -> dict[str, Tensor]:
        """Root mean squares, so that the small errors at low noise still count."""
        fields, skeletons, times, states, mask = batch[:5]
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


class Quiz(nn.Module):
    """Asks the summary of a prompt which impressions it names.

    Letters teach what a word means only slowly, and a prompt alone costs next to nothing.
    """

    def __init__(self, impressions: int) -> None:
        super().__init__()
        self.answer = nn.Linear(CONTEXT, impressions)
        nn.init.constant_(self.answer.bias, -4)

    def forward(self, model: GrifDm, batch: Batch) -> Tensor:
        _, summary = model.impression(_blur(batch.quiz_states), batch.quiz_mask)
        scores = self.answer(summary[:, 0]).float()
        return F.binary_cross_entropy_with_logits(scores, batch.named) * scores.shape[1]


class DenoisingTrainer(Learner[GrifDm]):
    def __init__(self, model: GrifDm, impressions: int, machine: Machine, glyphs_seen: int) -> None:
        self.quiz = Quiz(impressions)
        machine.place(self.quiz)
        super().__init__(model, [self.quiz], machine, glyphs_seen)
        self.parts["quiz"] = self.quiz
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
            terms["quiz"] = self.quiz(self.model, batch)
        self.descend(torch.stack([WEIGHTS[n] * term for n, term in terms.items()]).sum(), pace)
        return {name: term.detach() for name, term in terms.items()}
