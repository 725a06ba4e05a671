"""Trains GRIF-DM for a set time, and leaves weights and a checkpoint in the run's folder."""

import argparse
import itertools
import random
from pathlib import Path

import torch
from torch import Tensor

from .denoising import Batch, Denoising, DenoisingTrainer, fetch
from .diffusion import GUIDANCE, SAMPLING_STEPS, sample, sampling_times
from .grifdm import GrifDm
from .labels import read_labels
from .lexicon import read_impressions
from .library import Library
from .prompted import KEY_LETTERS, SANS_SKELETON, PromptedEpisodes, describe
from .schedule import Schedule, add_arguments
from .sheet import save_sheet
from .store import FieldStore
from .text import TextEncoder
from .weights import BERT_NAME, GRIFDM_NAME, SHIPPED, load_weights

SHEET_PROMPTS = (
    "", "heavy", "light", "wide", "narrow", "italic serif", "geometric sans serif", "slab serif",
    "didone", "formal script", "handwritten", "techno", "blackletter", "playful", "pixel",
    "warm rounded 1970s",
)  # fmt: skip
SHEET_SEEDS = 2
VALIDATION_BATCHES = 8


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m models.train.keywords", description=__doc__)
    add_arguments(parser, GRIFDM_NAME)
    add = parser.add_argument
    add("--tags", type=Path, required=True, help="a folder with tags.csv and its two companions")
    add("--bert", type=Path, default=SHIPPED / BERT_NAME)
    return parser.parse_args()


def draw_sheet(model: GrifDm, encoder: TextEncoder, skeletons: Tensor, path: Path) -> None:
    prompts = [prompt for prompt in SHEET_PROMPTS for _ in range(SHEET_SEEDS)]
    skeletons = (skeletons + 1).expand(len(prompts), -1, -1, -1)
    noise = torch.randn(skeletons.shape, generator=torch.Generator().manual_seed(0)).to(skeletons)
    held = torch.zeros_like(noise[..., 0, 0], dtype=torch.bool)
    texts = encoder.read(prompts), encoder.read([""] * len(prompts))
    fields = sample(model, noise, held, skeletons, *texts, sampling_times(SAMPLING_STEPS), GUIDANCE)
    rows = fields.view(len(SHEET_PROMPTS), -1, *fields.shape[2:]).transpose(1, 2)
    save_sheet(rows.flatten(0, 1).flatten(1) - 1, path)


@torch.no_grad()
def held_out_loss(model: GrifDm, batches: list[Batch]) -> str:
    generator, denoising = torch.Generator().manual_seed(0), Denoising(model)
    noise = torch.randn(batches[0].fields.shape, generator=generator).to(batches[0].fields)
    terms = [denoising(batch, noise) for batch in batches]
    means = {name: torch.stack([each[name] for each in terms]).mean() for name in terms[0]}
    return "held out: " + ", ".join(f"{name} {mean:.4f}" for name, mean in means.items())


def main() -> None:
    options = parse_options()
    schedule = Schedule(options)
    machine = schedule.machine
    store = FieldStore(schedule.packed, machine.device)
    encoder = TextEncoder(options.bert, machine.device)
    impressions = read_impressions()
    labels = read_labels(options.tags, impressions)

    def episodes_of(role: str) -> PromptedEpisodes | None:
        library = Library(schedule.packed, role)
        faces = describe(library, store, labels)
        parts = library, faces, impressions, encoder.tokenise, schedule.batch_fonts
        return PromptedEpisodes(*parts) if faces else None

    training, validation = episodes_of("train"), episodes_of("validation")
    if not training:
        raise SystemExit(f"{options.fonts} has no face with the Latin alphabet to train on.")
    episodes = schedule.stream(training)
    fixed = itertools.islice((validation or training)(random.Random(0)), VALIDATION_BATCHES)
    held_out = [fetch(store, encoder, stacked) for stacked in fixed]
    skeletons = store[torch.tensor(training.library.skeleton_rows(SANS_SKELETON, KEY_LETTERS))]

    model, glyphs_seen = GrifDm(), 0
    machine.place(model)
    if not options.from_scratch and not schedule.checkpoint.exists():
        glyphs_seen = load_weights(model, options.weights)
    trainer = DenoisingTrainer(model, len(impressions), machine, glyphs_seen)

    def validate(sheet: Path) -> str:
        with machine.autocast():
            draw_sheet(trainer.average, encoder, skeletons, sheet)
            return (
                held_out_loss(trainer.average, held_out) if validation else "Nothing is held out."
            )

    schedule.run(
        trainer, lambda rate, _: trainer.step(fetch(store, encoder, next(episodes)), rate), validate
    )


if __name__ == "__main__":
    main()
