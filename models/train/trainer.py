"""DA-Font's second stage: the generator, its helpers and their optimisers, one step at a time."""

import torch
from torch import Tensor

from .batches import Batch
from .dafont import DaFont
from .learner import Learner
from .machine import Machine
from .objective import WEIGHTS, Objective

# The aligner can help only once the generator draws something like its target.
ALIGN_AFTER_GLYPHS = 30_000
# The generator heeds the discriminator by degrees, as that learns to judge.
ADVERSARY_RAMP_STEPS = 400
ADVERSARY_TERMS = ("adversarial", "feature")
DISCRIMINATOR_RATE = 6e-4


class Trainer(Learner[DaFont]):
    def __init__(self, model: DaFont, designs: int, machine: Machine, glyphs_seen: int) -> None:
        model.freeze_content()
        self.objective = Objective(designs)
        machine.place(self.objective)
        super().__init__(
            model, [self.objective.likeness, self.objective.contrast], machine, glyphs_seen
        )
        self.adversary_optimiser = torch.optim.Adam(
            self.objective.discriminator.parameters(),
            DISCRIMINATOR_RATE,
            (0.0, 0.9),
            fused=True,
            capturable=machine.is_gpu,
        )
        self.parts |= {"objective": self.objective, "adversary": self.adversary_optimiser}
        self.counts["adversary_steps"] = 0
        self.weights, self.align_after = dict(WEIGHTS), ALIGN_AFTER_GLYPHS
        machine.compile(
            model.reference, model.alignment, model.relation, model.decoder, self.objective.likeness
        )
        self.recorded_step = machine.record(self._step)

    def step(self, batch: Batch, rate: float, adversarial: bool) -> dict[str, Tensor]:
        aligned = self.counts["glyphs"] >= self.align_after or adversarial
        pace = self.count_step(batch.characters.numel(), rate)
        trust = pace.new_tensor(min(1, self.counts["adversary_steps"] / ADVERSARY_RAMP_STEPS))
        self.counts["adversary_steps"] += adversarial
        return self.recorded_step(pace, trust, *batch, aligned=aligned, adversarial=adversarial)

    def _step(
        self, pace: Tensor, trust: Tensor, *tensors: Tensor, aligned: bool, adversarial: bool
    ) -> dict[str, Tensor]:
        batch = Batch(*tensors)
        with self.machine.autocast():
            terms, generated = self.objective.generator_terms(
                self.model, batch, aligned, adversarial
            )
        weighted = [
            term.float() * self.weights[name] * (trust if name in ADVERSARY_TERMS else 1)
            for name, term in terms.items()
        ]
        self.descend(torch.stack(weighted).sum(), pace)
        if adversarial:
            terms["hinge"] = self._train_discriminator(batch, generated)
        return {name: term.detach().float() for name, term in terms.items()}

    def _train_discriminator(self, batch: Batch, generated: Tensor) -> Tensor:
        with self.machine.autocast():
            loss = self.objective.discriminator_loss(batch, generated)
        loss.backward()
        self.machine.average_gradients(self.objective.discriminator.parameters())
        self.adversary_optimiser.step()
        self.adversary_optimiser.zero_grad()
        return loss
