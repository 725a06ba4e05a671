"""Where training runs: a CPU or a CUDA device, alone or as one of `torchrun`'s processes."""

import os
import time
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor, distributed, nn

from .recording import Recorder, Step


class Machine:
    def __init__(self, compiling: bool = False) -> None:
        self.compiling = compiling
        self.rank = int(os.environ.get("RANK", 0))
        self.processes = int(os.environ.get("WORLD_SIZE", 1))
        self.device = torch.device("cpu")
        if torch.cuda.is_available():
            self.device = torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0)))
            torch.cuda.set_device(self.device)
            torch.backends.cudnn.benchmark = compiling
        if self.processes > 1:
            distributed.init_process_group("nccl" if self.is_gpu else "gloo")
        # Some processors only emulate bf16, many times slower than fp32.
        self.precision = torch.bfloat16
        if not self.is_gpu:
            self.precision = min((torch.float32, torch.bfloat16), key=self._time_convolution)
        elif not torch.cuda.is_bf16_supported(including_emulation=False):
            self.precision = torch.float32

    @property
    def is_gpu(self) -> bool:
        return self.device.type == "cuda"

    @property
    def is_leader(self) -> bool:
        return self.rank == 0

    def _time_convolution(self, dtype: torch.dtype) -> float:
        layer = nn.Conv2d(128, 128, 3, dtype=dtype)
        features = torch.ones(16, 16, 16, 128, dtype=dtype).permute(0, 3, 1, 2)
        times = []
        for _ in range(6):
            start = time.perf_counter()
            layer(features)
            times.append(time.perf_counter() - start)
        return self.agree(min(times))

    def autocast(self) -> torch.autocast:
        enabled = self.precision == torch.bfloat16
        return torch.autocast(self.device.type, torch.bfloat16, enabled, cache_enabled=False)

    def compile(self, *modules: nn.Module) -> None:
        for module in modules if self.is_gpu and self.compiling else ():
            module.compile()

    def record(self, step: Step) -> Step:
        return Recorder(step) if self.is_gpu and self.processes == 1 else step

    def place(self, module: nn.Module) -> None:
        module.to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def average_gradients(self, parameters: Iterable[nn.Parameter]) -> None:
        if self.processes == 1:
            return
        gradients = []
        for parameter in parameters:
            if parameter.grad is None:
                parameter.grad = torch.zeros_like(parameter)
            gradients.append(parameter.grad)
        self.average(gradients)

    def average(self, tensors: Sequence[Tensor]) -> None:
        """In place. Tensors are dense, so their memory is exchanged as it lies."""
        if self.processes == 1:
            return
        views = [tensor.as_strided([tensor.numel()], [1]) for tensor in tensors]
        flat = torch.cat(views)
        distributed.all_reduce(flat)
        for view, total in zip(views, flat.split([len(view) for view in views]), strict=True):
            torch.div(total, self.processes, out=view)

    def agree(self, value: float) -> float:
        """One value for all processes, so that they take the same branches."""
        if self.processes == 1:
            return value
        shared = torch.tensor([value], device=self.device)
        self.average([shared])
        return shared.item()

    def close(self) -> None:
        if self.processes > 1:
            distributed.destroy_process_group()
