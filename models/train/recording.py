"""Replays a training step as a CUDA graph, since small networks wait mostly for launches."""

from collections import Counter
from collections.abc import Callable, Hashable

import torch
from torch import Tensor

Step = Callable[..., dict[str, Tensor]]
# The first steps of each kind run as they are, to compile kernels and make optimiser state.
REHEARSALS = 2


class Recorder:
    """Arguments are tensors on the device, and flags. Each kind of call gets its own graph."""

    def __init__(self, step: Step) -> None:
        self.step = step
        self.stream, self.pool = torch.cuda.Stream(), torch.cuda.graph_pool_handle()
        self.calls: Counter[Hashable] = Counter()
        self.graphs: dict[Hashable, tuple[torch.cuda.CUDAGraph, list[Tensor], dict[str, Tensor]]]
        self.graphs = {}

    def _rehearse(self, tensors: tuple[Tensor, ...], flags: dict[str, bool]) -> dict[str, Tensor]:
        torch.cuda.synchronize()
        with torch.cuda.stream(self.stream):
            results = self.step(*tensors, **flags)
        torch.cuda.synchronize()
        return results

    def __call__(self, *tensors: Tensor, **flags: bool) -> dict[str, Tensor]:
        kind = (*(tensor.shape for tensor in tensors), *flags.values())
        self.calls[kind] += 1
        if self.calls[kind] <= REHEARSALS:
            return self._rehearse(tensors, flags)
        if kind not in self.graphs:
            graph, inputs = torch.cuda.CUDAGraph(), [tensor.clone() for tensor in tensors]
            with torch.cuda.graph(graph, self.pool, self.stream, "thread_local"):
                self.graphs[kind] = graph, inputs, self.step(*inputs, **flags)
        graph, inputs, results = self.graphs[kind]
        for recorded, tensor in zip(inputs, tensors, strict=True):
            recorded.copy_(tensor)
        graph.replay()
        return dict(zip(results, torch.stack(list(results.values())), strict=True))
