"""Muon for hidden matrices and Adam for the rest, at one rate. A CUDA graph can record a step."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

MOMENTUM = 0.95
WEIGHT_DECAY = 0.12


def _orthogonalise(matrices: Tensor) -> Tensor:
    """Newton-Schulz steps that bring every singular value of [n, rows, columns] near one."""
    tall = matrices.shape[1] > matrices.shape[2]
    x = matrices.mT if tall else matrices
    x = x / (x.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(5):
        gram = x @ x.mT
        x = x.baddbmm(gram.baddbmm(gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.mT if tall else x


def _rows(tensor: Tensor) -> Tensor:
    """A view with one row per output; kernels are stored channels last."""
    return tensor.permute(0, 2, 3, 1).view(len(tensor), -1) if tensor.dim() == 4 else tensor


def _is_hidden(name: str, parameter: Tensor) -> bool:
    is_matrix = name.endswith("weight") and parameter.dim() > 1 and len(parameter) > 16
    return is_matrix and "embeddings" not in name


class Optimiser:
    def __init__(self, named: Iterable[tuple[str, nn.Parameter]], precision: torch.dtype) -> None:
        self.precision = precision
        self.parameters: list[nn.Parameter] = []
        others = []
        by_shape: dict[torch.Size, list[nn.Parameter]] = {}
        for name, parameter in (item for item in named if item[1].requires_grad):
            self.parameters.append(parameter)
            if _is_hidden(name, parameter):
                by_shape.setdefault(_rows(parameter).shape, []).append(parameter)
            else:
                others.append(parameter)
        # Matrices of one shape are updated together, as a GPU is slow to launch small products.
        self.groups = list(by_shape.values())
        self.momenta = [others[0].new_zeros(len(group), *size) for size, group in by_shape.items()]
        self.adam_rate = others[0].new_zeros(())
        self.adam = torch.optim.Adam(
            others, self.adam_rate, (0.9, 0.99), fused=True, capturable=others[0].is_cuda
        )

    @torch.no_grad()
    def step(self, rate: float | Tensor) -> None:
        """Applies the gradients, then clears them."""
        nn.utils.clip_grad_norm_(self.parameters, 1.0, foreach=True)
        for group, momentum in zip(self.groups, self.momenta, strict=True):
            gradients = [torch.zeros_like(m) if m.grad is None else m.grad for m in group]
            stacked = torch.stack([_rows(gradient) for gradient in gradients])
            momentum.lerp_(stacked, 1 - MOMENTUM)
            update = _orthogonalise(stacked.lerp_(momentum, MOMENTUM).to(self.precision))
            # This factor gives the update the size that Adam's would have.
            size = 0.2 * max(update.shape[1:]) ** 0.5
            matrices = [_rows(matrix) for matrix in group]
            change = (size * update + WEIGHT_DECAY * torch.stack(matrices)) * rate
            torch._foreach_sub_(matrices, change.contiguous().unbind())
        self.adam_rate.fill_(rate / 2)
        self.adam.step()
        for parameter in self.parameters:
            parameter.grad = None

    def state_dict(self) -> dict[str, Any]:
        return {"momenta": self.momenta, "adam": self.adam.state_dict()}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        for momentum, saved in zip(self.momenta, state["momenta"], strict=True):
            momentum.copy_(saved)
        self.adam.load_state_dict(state["adam"])
        self.adam.param_groups[0]["lr"] = self.adam_rate
