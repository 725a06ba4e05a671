"""The faces and prompts that GRIF-DM learns from, and those that it is examined on."""

import itertools
import random
from pathlib import Path

import torch
from torch import Tensor

from .batches import KEY_LETTERS
from .denoising import Batch, Denoising, fetch
from .diffusion import GUIDANCE, SAMPLING_STEPS, sample, sampling_times
from .grifdm import GrifDm
from .labels import read_labels
from .lexicon import read_impressions
from .library import Library
from .measure import overlap, stroke_width
from .prompted import SANS_SKELETON, PromptedEpisodes, describe
from .schedule import Schedule
from .sheet import save_sheet
from .store import FieldStore
from .text import TextEncoder

SHEET_PROMPTS = (
    "", "heavy", "light", "wide", "narrow", "italic serif", "geometric sans serif", "slab serif",
    "didone", "formal script", "handwritten", "techno", "blackletter", "playful", "pixel",
    "warm rounded 1970s", "outline", "shaded", "stencil",
)  # fmt: skip
SHEET_SEEDS = 2
VALIDATION_BATCHES = 8


class Course:
    def __init__(self, schedule: Schedule, tags: Path, bert: Path) -> None:
        self.store = FieldStore(schedule.packed, schedule.machine.device)
        self.encoder = TextEncoder(bert, schedule.machine.device)
        self.impressions = read_impressions()
        labels = read_labels(tags, self.impressions)

        def episodes_of(role: str) -> PromptedEpisodes | None:
            library = Library(schedule.packed, role)
            faces = describe(library, self.store, labels)
            parts = library, faces, self.impressions, self.encoder.tokenise, schedule.batch_fonts
            return PromptedEpisodes(*parts) if faces else None

        training, validation = episodes_of("train"), episodes_of("validation")
        if not training:
            fonts = schedule.options.fonts
            raise SystemExit(f"{fonts} has no face with the Latin alphabet to train on.")
        self.training = training
        fixed = (
            itertools.islice(validation(random.Random(0)), VALIDATION_BATCHES) if validation else ()
        )
        self.held_out = list(map(self.fetch, fixed))
        rows = training.library.skeleton_rows(SANS_SKELETON, KEY_LETTERS)
        self.skeletons = self.store[torch.tensor(rows)]

    def fetch(self, stacked: list[Tensor]) -> Batch:
        return fetch(self.store, self.encoder, stacked)

    def draw(self, model: GrifDm) -> Tensor:
        """Key letters [prompts, seeds, k, 128, 128]."""
        prompts = [prompt for prompt in SHEET_PROMPTS for _ in range(SHEET_SEEDS)]
        skeletons = (self.skeletons + 1).expand(len(prompts), -1, -1, -1)
        generator = torch.Generator().manual_seed(0)
        noise = torch.randn(skeletons.shape, generator=generator).to(skeletons)
        held = torch.zeros_like(noise[..., 0, 0], dtype=torch.bool)
        texts = self.encoder.read(prompts), self.encoder.read([""] * len(prompts))
        times = sampling_times(SAMPLING_STEPS)
        fields = sample(model, noise, held, skeletons, *texts, times, GUIDANCE)
        return fields.unflatten(0, (-1, SHEET_SEEDS)) - 1

    @torch.no_grad()
    def validate(self, model: GrifDm, sheet: Path) -> str:
        """Returns a line of figures: of the sheet's fonts, and the losses on held-out faces."""
        fonts = self.draw(model)
        save_sheet(fonts.permute(0, 3, 1, 2, 4).flatten(0, 1).flatten(1), sheet)
        strokes = stroke_width(fonts)
        figures = {
            "unevenness": (strokes.std(2) / strokes.mean(2)).mean(),
            "likeness between seeds": overlap(fonts[:, 0], fonts[:, 1]).mean(),
        }
        if self.held_out:
            fields, generator = self.held_out[0].fields, torch.Generator().manual_seed(0)
            noise = torch.randn(fields.shape, generator=generator).to(fields)
            terms = [Denoising(model)(batch, noise) for batch in self.held_out]
            for name in terms[0]:
                figures[f"held-out {name}"] = torch.stack([each[name] for each in terms]).mean()
        return ", ".join(f"{name} {figure:.4f}" for name, figure in figures.items())
