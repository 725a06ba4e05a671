"""Muon for hidden matrices and Adam for the rest, at one rate."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

MOMENTUM = 0.95
WEIGHT_DECAY = 0.03


def _orthogonalise(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps that bring every singular value near one."""
    tall = matrix.shape[0] > matrix.shape[1]
    x = matrix.T if tall else matrix
    x = x / (x.norm() + 1e-7)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.T if tall else x


def _rows(tensor: Tensor) -> Tensor:
    """A view with one row per output; kernels are stored channels last."""
    return tensor.permute(0, 2, 3, 1).view(len(tensor), -1) if tensor.dim() == 4 else tensor


class Optimiser:
    def __init__(self, named: Iterable[tuple[str, nn.Parameter]], precision: torch.dtype) -> None:
        self.precision = precision
        self.matrices: list[nn.Parameter] = []
        self.others: list[nn.Parameter] = []
        for name, parameter in named:
            hidden = name.endswith("weight") and parameter.dim() > 1 and len(parameter) > 16
            if parameter.requires_grad:
                (self.matrices if hidden else self.others).append(parameter)
        self.momenta = [torch.zeros_like(matrix) for matrix in self.matrices]
        self.adam = torch.optim.Adam(self.others, betas=(0.9, 0.99), fused=True)

    @property
    def parameters(self) -> list[nn.Parameter]:
        return self.matrices + self.others

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Applies the gradients, then clears them."""
        nn.utils.clip_grad_norm_(self.parameters, 1.0, foreach=True)
        for matrix, momentum in zip(self.matrices, self.momenta, strict=True):
            if matrix.grad is None:
                continue
            momentum.lerp_(matrix.grad, 1 - MOMENTUM)
            update = _orthogonalise(_rows(matrix.grad.lerp_(momentum, MOMENTUM)).to(self.precision))
            # This factor gives the update the size that Adam's would have.
            size = 0.2 * max(update.shape) ** 0.5
            _rows(matrix).mul_(1 - rate * WEIGHT_DECAY).add_(update, alpha=-rate * size)
            matrix.grad = None
        self.adam.param_groups[0]["lr"] = rate / 2
        self.adam.step()
        self.adam.zero_grad()

    def state_dict(self) -> dict[str, Any]:
        return {"momenta": self.momenta, "adam": self.adam.state_dict()}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        for momentum, saved in zip(self.momenta, state["momenta"], strict=True):
            momentum.copy_(saved)
        self.adam.load_state_dict(state["adam"])
