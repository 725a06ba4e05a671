"""Trains DA-Font for a set time, and leaves weights and a checkpoint in the run's folder."""

import argparse

from .batches import Episodes, fetch
from .dafont import DaFont
from .library import Library
from .pretrain import pretrain
from .schedule import Schedule, add_arguments
from .store import FieldStore
from .trainer import Trainer
from .validate import validate
from .weights import WEIGHTS_NAME, load_weights

PRETRAINING_SHARE = 0.025


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m models.train", description=__doc__)
    add_arguments(parser, WEIGHTS_NAME)
    add = parser.add_argument
    add("--adversarial", type=float, default=0.3, help="the last share, with the discriminator")
    add("--batch-targets", type=int, default=5, help="for each font")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    schedule = Schedule(options)
    machine = schedule.machine
    library, held_out = Library(schedule.packed, "train"), Library(schedule.packed, "validation")
    if not library.faces:
        raise SystemExit(f"{options.fonts} has no face with enough letters to train on.")
    episodes = schedule.stream(Episodes(library, schedule.batch_fonts, options.batch_targets))
    store = FieldStore(schedule.packed, machine.device)
    batches = (fetch(store, stacked) for stacked in episodes)

    model, glyphs_seen = DaFont(), 0
    machine.place(model)
    if options.from_scratch and not schedule.checkpoint.exists():
        pretrain(model, batches, machine, 60 * options.minutes * PRETRAINING_SHARE)
    elif not schedule.checkpoint.exists():
        glyphs_seen = load_weights(model, options.weights)
    trainer = Trainer(model, library.design_count, machine, glyphs_seen)
    schedule.run(
        trainer,
        lambda rate, left: trainer.step(next(batches), rate, left <= options.adversarial),
        lambda sheet: validate(trainer.average, held_out, store, machine, sheet),
    )


if __name__ == "__main__":
    main()
