"""The second stage: the generator, its helpers and their optimisers, one step at a time."""

import copy
import io
from pathlib import Path

import torch
from torch import Tensor

from .batches import Batch
from .dafont import DaFont
from .machine import Machine
from .objective import WEIGHTS, Objective
from .optimiser import Optimiser
from .weights import replace_file

# The aligner can help only once the generator draws something like its target.
ALIGN_AFTER_GLYPHS = 30_000
# The generator heeds the discriminator by degrees, as that learns to judge.
ADVERSARY_RAMP_STEPS = 400
DISCRIMINATOR_RATE = 6e-4
WARM_UP_STEPS = 60
AVERAGE_STEPS = 200


class Trainer:
    def __init__(self, model: DaFont, designs: int, machine: Machine, glyphs_seen: int) -> None:
        model.freeze_content()
        self.model, self.machine = model, machine
        self.average = copy.deepcopy(model).requires_grad_(False)
        self.objective = Objective(designs)
        machine.place(self.objective)
        helpers = (self.objective.aligner, self.objective.contrast)
        named = [item for module in (model, *helpers) for item in module.named_parameters()]
        self.optimiser = Optimiser(named, machine.precision)
        self.adversary_optimiser = torch.optim.Adam(
            self.objective.discriminator.parameters(), DISCRIMINATOR_RATE, (0.0, 0.9)
        )
        self.counts = {"steps": 0, "adversary_steps": 0, "glyphs": glyphs_seen}

    def step(self, batch: Batch, rate: float, adversarial: bool) -> dict[str, Tensor]:
        aligned = self.counts["glyphs"] >= ALIGN_AFTER_GLYPHS or adversarial
        with self.machine.autocast():
            terms, generated = self.objective.generator_terms(
                self.model, batch, aligned, adversarial
            )
        trust = min(1, self.counts["adversary_steps"] / ADVERSARY_RAMP_STEPS)
        weights = WEIGHTS | {name: trust * WEIGHTS[name] for name in ("adversarial", "feature")}
        torch.stack([weights[name] * term.float() for name, term in terms.items()]).sum().backward()
        self.machine.average_gradients(self.optimiser.parameters)
        self.counts["steps"] += 1
        self.counts["glyphs"] += len(generated) * self.machine.processes
        self.optimiser.step(rate * min(1, self.counts["steps"] / WARM_UP_STEPS))
        self._update_average()
        if adversarial:
            terms["hinge"] = self._train_discriminator(batch, generated)
        return {name: term.detach() for name, term in terms.items()}

    def _train_discriminator(self, batch: Batch, generated: Tensor) -> Tensor:
        with self.machine.autocast():
            loss = self.objective.discriminator_loss(batch, generated)
        loss.backward()
        self.machine.average_gradients(self.objective.discriminator.parameters())
        self.adversary_optimiser.step()
        self.adversary_optimiser.zero_grad()
        self.counts["adversary_steps"] += 1
        return loss

    @torch.no_grad()
    def _update_average(self) -> None:
        share = 1 / min(AVERAGE_STEPS, 1 + self.counts["steps"] / 8)
        for average, latest in zip(self.average.parameters(), self.model.parameters(), strict=True):
            average.lerp_(latest, share)

    _PARTS = ("model", "average", "objective", "optimiser", "adversary_optimiser")

    def save(self, path: Path) -> None:
        state = {part: getattr(self, part).state_dict() for part in self._PARTS}
        contents = io.BytesIO()
        torch.save(state | {"counts": self.counts}, contents)
        replace_file(path, contents.getvalue())

    def load(self, path: Path) -> None:
        state = torch.load(path, self.machine.device, weights_only=True)
        for part in self._PARTS:
            getattr(self, part).load_state_dict(state[part])
        self.counts = state["counts"]
