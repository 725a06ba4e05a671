"""Trains DA-Font for a set time, and leaves weights and a checkpoint in the run's folder."""

import argparse
import signal
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor
from torch.utils.data import DataLoader

from . import pack
from .batches import Batch, Episodes, Library
from .dafont import DaFont
from .machine import Machine
from .pretrain import pretrain
from .shards import PackedFace, has_shards, read_shards
from .trainer import Trainer
from .validate import validate
from .weights import SHIPPED, WEIGHTS_NAME, load_weights, save_weights

CHECKPOINT_NAME = "checkpoint.pt"
PRETRAINING_SHARE = 0.025


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m models.train", description=__doc__)
    add = parser.add_argument
    add("fonts", type=Path, help="a folder of fonts, or of shards made by models.train.pack")
    add("run", type=Path, help="the folder for results; a checkpoint there is resumed")
    add("--minutes", type=float, required=True, help="the time budget, packing aside")
    add("--weights", type=Path, default=SHIPPED / WEIGHTS_NAME, help="the weights to start from")
    add("--from-scratch", action="store_true", help="start with the VQ-VAE instead")
    add("--rate", type=float, default=1.5e-3)
    add("--decay", type=float, default=0.6, help="the last share of the time, as the rate falls")
    add("--adversarial", type=float, default=0.3, help="the last share, with the discriminator")
    add("--batch-fonts", type=int, help="for each process (default: 8, or 128 on a GPU)")
    add("--batch-targets", type=int, default=5, help="for each font")
    add("--report-minutes", type=float, default=10, help="how often to validate and save")
    pack.add_arguments(parser)
    return parser.parse_args()


def load_data(options: argparse.Namespace, machine: Machine) -> list[PackedFace]:
    folder = options.fonts if has_shards(options.fonts) else options.run / "shards"
    if machine.is_leader and not has_shards(folder):
        pack.pack(options, folder)
    while not has_shards(folder):
        time.sleep(1)
    return read_shards(folder)


def stream(library: Library, options: argparse.Namespace, machine: Machine) -> Iterator[Batch]:
    fonts = options.batch_fonts or (128 if machine.is_gpu else 8)
    # A resumed run must not meet the same batches again.
    episodes = Episodes(library, fonts, options.batch_targets, seed=time.time_ns() + machine.rank)
    workers = max(1, machine.cores // machine.processes - 1) if machine.is_gpu else 0
    return iter(DataLoader(episodes, None, num_workers=workers, pin_memory=machine.is_gpu))


def start_trainer(
    options: argparse.Namespace, library: Library, batches: Iterator[Batch], machine: Machine
) -> Trainer:
    torch.manual_seed(0)
    model, glyphs_seen = DaFont(), 0
    machine.place(model)
    resuming = (options.run / CHECKPOINT_NAME).exists()
    if options.from_scratch and not resuming:
        pretrain(model, batches, machine, 60 * options.minutes * PRETRAINING_SHARE)
    elif not resuming:
        glyphs_seen = load_weights(model, options.weights)
    trainer = Trainer(model, library.design_count, machine, glyphs_seen)
    if resuming:
        trainer.load(options.run / CHECKPOINT_NAME)
    return trainer


def report(trainer: Trainer, terms: dict[str, list[Tensor]], held_out: Library, run: Path) -> None:
    trainer.save(run / CHECKPOINT_NAME)
    save_weights(trainer.average, run / WEIGHTS_NAME, trainer.counts["glyphs"])
    means = ", ".join(f"{name} {torch.stack(seen).mean():.4f}" for name, seen in terms.items())
    print(f"{time.strftime('%H:%M')} {trainer.counts['glyphs']} glyphs: {means}")
    print(validate(trainer.average, held_out, trainer.machine, run / "sheet.png"), flush=True)


def main() -> None:
    options = parse_options()
    machine = Machine()
    options.run.mkdir(parents=True, exist_ok=True)
    packed = load_data(options, machine)
    start = time.monotonic()
    library, held_out = Library(packed, "train"), Library(packed, "validation")
    if not library.faces:
        raise SystemExit(f"{options.fonts} has no face with enough letters to train on.")
    batches = stream(library, options, machine)
    trainer = start_trainer(options, library, batches, machine)

    interrupted = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: interrupted.set())
    terms: dict[str, list[Tensor]] = defaultdict(list)
    left, reports = 1.0, 0
    while left > 0:
        rate = options.rate * min(1, left / max(options.decay, 1e-9))
        batch = next(batches).to(machine.device)
        for name, term in trainer.step(batch, rate, left <= options.adversarial).items():
            terms[name].append(term)
        minutes = (time.monotonic() - start) / 60
        minutes = machine.agree(float("inf") if interrupted.is_set() else minutes)
        left = max(0, 1 - minutes / options.minutes)
        if left == 0 or minutes // options.report_minutes > reports:
            if machine.is_leader:
                report(trainer, terms, held_out, options.run)
            terms.clear()
            reports += 1
    machine.close()


if __name__ == "__main__":
    main()
