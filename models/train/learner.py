"""What the training of either model keeps: weights, their running average, and an optimiser."""

import copy
import io
from pathlib import Path
from typing import Any, Generic, TypeVar

import torch
from torch import Tensor, nn

from .machine import Machine
from .optimiser import Optimiser
from .weights import replace_file

WARM_UP_STEPS = 150
AVERAGE_STEPS = 200

Model = TypeVar("Model", bound=nn.Module)


class Learner(Generic[Model]):
    def __init__(
        self, model: Model, helpers: list[nn.Module], machine: Machine, glyphs_seen: int
    ) -> None:
        self.model, self.machine = model, machine
        self.average = copy.deepcopy(model).requires_grad_(False)
        trained: list[nn.Module] = [model, *helpers]
        named = [item for module in trained for item in module.named_parameters()]
        self.optimiser = Optimiser(named, machine.precision)
        self.counts = {"steps": 0, "glyphs": glyphs_seen}
        self.parts: dict[str, Any] = {
            "model": model,
            "average": self.average,
            "optimiser": self.optimiser,
        }

    def count_step(self, glyphs: int, rate: float) -> Tensor:
        """Returns the pace for `descend`: the rate, and the average's share of the new weights."""
        self.counts["steps"] += 1
        self.counts["glyphs"] += glyphs * self.machine.processes
        steps = self.counts["steps"]
        pace = [rate * min(1, steps / WARM_UP_STEPS), 1 / min(AVERAGE_STEPS, 1 + steps / 8)]
        return torch.tensor(pace, device=self.machine.device)

    def descend(self, loss: Tensor, pace: Tensor) -> None:
        loss.backward()
        self.machine.average_gradients(self.optimiser.parameters)
        self.optimiser.step(pace[0])
        with torch.no_grad():
            averages: list[Tensor] = list(self.average.parameters())
            changes = torch._foreach_sub(list(self.model.parameters()), averages)
            torch._foreach_mul_(changes, pace[1])
            torch._foreach_add_(averages, changes)

    def save(self, path: Path) -> None:
        state = {name: part.state_dict() for name, part in self.parts.items()}
        contents = io.BytesIO()
        torch.save(state | {"counts": self.counts}, contents)
        replace_file(path, contents.getvalue())

    def load(self, path: Path) -> None:
        state = torch.load(path, self.machine.device, weights_only=True)
        for name, part in self.parts.items():
            part.load_state_dict(state[name])
        self.counts = state["counts"]
