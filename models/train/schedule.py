"""What the training commands share: options, data, and steps until the time runs out."""

import argparse
import random
import signal
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset

from . import pack
from .learner import Learner
from .machine import Machine
from .shards import PackedFace, has_shards, read_shards
from .weights import SHIPPED, save_weights

CHECKPOINT_NAME = "checkpoint.pt"
GPU_WORKERS = 4

Source = Callable[[random.Random], Iterator[list[Tensor]]]


def add_shared_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("fonts", type=Path, help="a folder of fonts, or of shards made by models.train.pack")
    add("run", type=Path, help="the folder for results; a checkpoint there is resumed")
    add("--rate", type=float, default=1.5e-3)
    add("--decay", type=float, default=0.6, help="the last share of the time, as the rate falls")
    add("--batch-fonts", type=int, help="for each process (default: 8, or 96 on a GPU)")
    pack.add_arguments(parser)


def add_arguments(parser: argparse.ArgumentParser, weights_name: str) -> None:
    add_shared_arguments(parser)
    add = parser.add_argument
    add("--minutes", type=float, required=True, help="the time budget, packing aside")
    add("--weights", type=Path, default=SHIPPED / weights_name, help="the weights to start from")
    add("--from-scratch", action="store_true", help="start from nothing instead")
    add("--report-minutes", type=float, default=10, help="how often to validate and save")
    add("--no-compile", action="store_true", help="start sooner on a GPU, and run slower")
    parser.set_defaults(weights_name=weights_name)


def find_rate(options: argparse.Namespace, share_left: float) -> float:
    return options.rate * min(1, share_left / max(options.decay, 1e-9))


class _Stream(IterableDataset[list[Tensor]]):
    def __init__(self, source: Source) -> None:
        self.source = source

    def __iter__(self) -> Iterator[list[Tensor]]:
        # Unseeded, as a resumed run must not meet the same batches again.
        return self.source(random.Random())


class Schedule:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options, self.machine = options, Machine(compiling=not options.no_compile)
        self.batch_fonts: int = options.batch_fonts or (96 if self.machine.is_gpu else 8)
        self.checkpoint: Path = options.run / CHECKPOINT_NAME
        options.run.mkdir(parents=True, exist_ok=True)
        self.packed = self._load_data()
        self.start = time.monotonic()
        torch.manual_seed(0)

    def _load_data(self) -> list[PackedFace]:
        fonts = self.options.fonts
        folder = fonts if has_shards(fonts) else self.options.run / "shards"
        if self.machine.is_leader and not has_shards(folder):
            pack.pack(self.options, folder)
        while not has_shards(folder):
            time.sleep(1)
        return read_shards(folder)

    def stream(self, source: Source) -> Iterator[list[Tensor]]:
        workers = GPU_WORKERS if self.machine.is_gpu else 0
        return iter(DataLoader(_Stream(source), None, num_workers=workers))

    def run(
        self,
        learner: Learner[Any],
        step: Callable[[float, float], dict[str, Tensor]],
        validate: Callable[[Path], str],
    ) -> None:
        """`step` gets the rate and the share of the time that is left; `validate` draws a sheet."""
        options, machine = self.options, self.machine
        if self.checkpoint.exists():
            learner.load(self.checkpoint)
        torch.seed()
        interrupted = threading.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: interrupted.set())
        terms: dict[str, list[Tensor]] = defaultdict(list)
        left, reports = 1.0, 0.0
        while left > 0:
            for name, term in step(find_rate(options, left), left).items():
                terms[name].append(term)
            minutes = (time.monotonic() - self.start) / 60
            minutes = machine.agree(float("inf") if interrupted.is_set() else minutes)
            left = max(0, 1 - minutes / options.minutes)
            if left == 0 or minutes // options.report_minutes > reports:
                if machine.is_leader:
                    self._report(learner, terms)
                    print(validate(options.run / "sheet.png"), flush=True)
                terms.clear()
                reports = minutes // options.report_minutes
        machine.close()

    def _report(self, learner: Learner[Any], terms: dict[str, list[Tensor]]) -> None:
        means = {name: torch.stack(seen).mean() for name, seen in terms.items()}
        if not all(mean.isfinite() for mean in means.values()):
            raise SystemExit(
                "Training diverged. Resume from the last checkpoint at a lower --rate."
            )
        glyphs = learner.counts["glyphs"]
        learner.save(self.checkpoint)
        save_weights(learner.average, self.options.run / self.options.weights_name, glyphs)
        figures = ", ".join(f"{name} {mean:.4f}" for name, mean in means.items())
        print(f"{time.strftime('%H:%M:%S')} {glyphs} glyphs: {figures}")
