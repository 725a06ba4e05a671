"""Trains GRIF-DM for a set time, and leaves weights and a checkpoint in the run's folder."""

import argparse
from pathlib import Path

from .course import Course
from .denoising import DenoisingTrainer
from .grifdm import GrifDm
from .schedule import Schedule, add_arguments
from .weights import BERT_NAME, GRIFDM_NAME, SHIPPED, load_weights


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m models.train.keywords", description=__doc__)
    add_arguments(parser, GRIFDM_NAME)
    add = parser.add_argument
    add("--tags", type=Path, required=True, help="a folder with tags.csv and its two companions")
    add("--bert", type=Path, default=SHIPPED / BERT_NAME)
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    schedule = Schedule(options)
    machine, course = schedule.machine, Course(schedule, options.tags, options.bert)
    batches = map(course.fetch, schedule.stream(course.training))

    model, glyphs_seen = GrifDm(), 0
    machine.place(model)
    if not options.from_scratch and not schedule.checkpoint.exists():
        glyphs_seen = load_weights(model, options.weights)
    trainer = DenoisingTrainer(model, len(course.impressions), machine, glyphs_seen)

    def validate(sheet: Path) -> str:
        with machine.autocast():
            return course.validate(trainer.average, sheet)

    schedule.run(trainer, lambda rate, _: trainer.step(next(batches), rate), validate)


if __name__ == "__main__":
    main()
