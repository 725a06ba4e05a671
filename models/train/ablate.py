"""Trains a model from nothing, whole and with one part out, and validates each.

Every variant starts from the same weights and takes the same steps on the same batches.
"""

import argparse
import copy
import itertools
import random
import sys
from pathlib import Path

import torch

from .ablations import ABLATIONS, without_attention_across_letters
from .batches import Episodes, fetch
from .course import Course
from .dafont import DaFont
from .denoising import DenoisingTrainer
from .grifdm import GrifDm
from .library import Library
from .pretrain import pretrain
from .schedule import Schedule, add_shared_arguments, find_rate
from .store import FieldStore
from .trainer import Trainer
from .validate import validate
from .weights import BERT_NAME, SHIPPED

TARGETS = 5
UNALIGNED_SHARE = 0.3


def _rates(options: argparse.Namespace) -> list[float]:
    return [find_rate(options, left / options.steps) for left in range(options.steps, 0, -1)]


def ablate_dafont(schedule: Schedule) -> None:
    options, machine = schedule.options, schedule.machine
    library, held_out = Library(schedule.packed, "train"), Library(schedule.packed, "validation")
    store = FieldStore(schedule.packed, machine.device)
    episodes = Episodes(library, schedule.batch_fonts, TARGETS)
    start = DaFont()
    machine.place(start)
    batches = (fetch(store, stacked) for stacked in episodes(random.Random(1)))
    pretrain(start, batches, machine, options.codebook_seconds)
    lessons = list(itertools.islice(episodes(random.Random(0)), options.steps))

    for name, ablation in ABLATIONS.items():
        model = copy.deepcopy(start)
        for cut in ablation.cuts:
            cut(model)
        torch.manual_seed(0)
        trainer = Trainer(model, library.design_count, machine, glyphs_seen=0)
        trainer.weights |= dict.fromkeys(ablation.dropped_losses, 0.0)
        glyphs = options.steps * schedule.batch_fonts * TARGETS
        trainer.align_after = int(UNALIGNED_SHARE * glyphs) if ablation.aligns else sys.maxsize
        for stacked, rate in zip(lessons, _rates(options), strict=True):
            trainer.step(fetch(store, stacked), rate, adversarial=False)
        figures = validate(trainer.average, held_out, store, machine, options.run / f"{name}.png")
        print(f"DA-Font, {name}: {figures}", flush=True)


def ablate_grifdm(schedule: Schedule) -> None:
    options, machine = schedule.options, schedule.machine
    course = Course(schedule, options.tags, SHIPPED / BERT_NAME)
    lessons = list(itertools.islice(course.training(random.Random(0)), options.steps))
    for name in ("whole", "no attention across letters"):
        torch.manual_seed(0)
        model = GrifDm()
        machine.place(model)
        if name != "whole":
            without_attention_across_letters(model)
        trainer = DenoisingTrainer(model, len(course.impressions), machine, glyphs_seen=0)
        for stacked, rate in zip(lessons, _rates(options), strict=True):
            trainer.step(course.fetch(stacked), rate)
        with machine.autocast():
            figures = course.validate(trainer.average, options.run / f"keywords, {name}.png")
        print(f"GRIF-DM, {name}: {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("python -m models.train.ablate", description=__doc__)
    add_shared_arguments(parser)
    add = parser.add_argument
    add("--steps", type=int, required=True, help="for each variant")
    add("--codebook-seconds", type=float, default=20, help="for DA-Font's first stage, run once")
    add("--tags", type=Path, help="ablate GRIF-DM instead, with the tables in this folder")
    # Compiling every variant would take longer than training it.
    parser.set_defaults(no_compile=True)
    schedule = Schedule(parser.parse_args())
    (ablate_grifdm if schedule.options.tags else ablate_dafont)(schedule)


if __name__ == "__main__":
    main()
