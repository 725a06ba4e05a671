"""GRIF-DM's protocol: the capitals of fonts made from keywords, against those of real faces."""

import argparse
import random
import string
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from ..train.labels import face_key, label, read_labels
from ..train.lexicon import read_impressions
from ..train.measure import MEASURED_LETTERS, measure
from ..train.shards import to_ink
from . import pixels
from .faces import Listed, list_faces
from .features import FeatureNetwork, frechet_distance
from .product import Product, add_arguments, has_ink
from .report import print_header, print_row, save_rows

CAPITALS = string.ascii_uppercase
COMPARED = "HRAGNESO"
PROMPT_TERMS = 5
KEYWORDS, KEYWORD_FONTS, KEYWORD_STRENGTH = 8, 8, 0.6
NEAR_COPY = 0.9  # in overlap
EDIT_FONTS = 4
EDITS = (
    "heavy, narrow, open-shade",
    "light, narrow, open-shade",
    "heavy, wide, open-shade",
    "heavy, narrow",
    "cumbersome, narrow, open-shade",
)
SHEET_ROWS = 24


class Described(NamedTuple):
    face: Listed
    strengths: dict[str, float]

    @property
    def prompt(self) -> str:
        return ", ".join(sorted(self.strengths, key=lambda n: -self.strengths[n])[:PROMPT_TERMS])

    def fits(self, keyword: str) -> bool:
        return self.strengths.get(keyword, 0) >= KEYWORD_STRENGTH


class Protocol:
    def __init__(self, product: Product, corpus: Path) -> None:
        self.product, self.faces = product, list_faces(corpus)
        self.labels = read_labels(corpus, read_impressions())
        self.network = FeatureNetwork()

    def describe(self, role: str) -> list[Described]:
        """One face of each tagged family, in a seeded order, labelled as in training."""
        faces = [face for face in self.faces if face.role == role]
        described = []
        for face in {f.family: f for f in random.Random(0).sample(faces, len(faces))}.values():
            tagged = self.labels[face_key(str(face.path))]
            if tagged and has_ink(fields := self.product.draw(face.path, MEASURED_LETTERS)):
                described.append(Described(face, label(tagged, *measure(fields[None]))))
        return random.Random(0).sample(described, len(described))

    def generate(self, prompt: str, count: int, characters: str, seed: int = 1) -> Tensor:
        arguments = [f"--keywords={prompt}", f"--candidates={count}", f"--seed={seed}"]
        return self.product.generate(arguments, characters)

    def draw(self, entries: list[Described]) -> Tensor:
        return torch.stack([self.product.draw(entry.face.path, CAPITALS) for entry in entries])

    def distances(self, made: Tensor, held_out: list[Described], real: list[Described]) -> Tensor:
        """From the held-out faces: of the fonts that were made, and of as many other real ones."""
        fonts = self.draw(held_out), made, self.draw(real[: len(made)])
        truth, *others = (torch.cat([self.network(f).pooled for f in each]) for each in fonts)
        return torch.tensor([frechet_distance(truth, other) for other in others])

    def compare_whole_prompts(self, held_out: list[Described], real: list[Described]) -> Tensor:
        numbered = enumerate(held_out, 1)
        made = torch.cat([self.generate(e.prompt, 1, CAPITALS, seed) for seed, e in numbered])
        print_row("All of a face's", len(held_out), *self.distances(made, held_out, real).tolist())
        return made

    def compare_keywords(self, held_out: list[Described], real: list[Described]) -> None:
        counts = Counter(name for entry in held_out for name in entry.strengths if entry.fits(name))
        distances = []
        for keyword, count in counts.most_common(KEYWORDS):
            made = self.generate(keyword, KEYWORD_FONTS, CAPITALS)
            fitting = ([e for e in entries if e.fits(keyword)] for entries in (held_out, real))
            distances.append(self.distances(made, *fitting))
            print_row(keyword, count, *distances[-1].tolist())
        print_row("Mean of single keywords", "", *torch.stack(distances).mean(0).tolist())

    def count_copies(self, made: Tensor, held_out: list[Described]) -> None:
        training = [face for face in self.faces if face.role == "train"]
        library = self.product.draw_library(training, COMPARED)
        columns = [CAPITALS.index(letter) for letter in COMPARED]
        print_header("Fonts", "Mean overlap with the nearest training face", "Near copies")
        for name, fonts in ("Made", made), ("Held out", self.draw(held_out)):
            likeness = torch.stack(
                [pixels.overlaps(font[columns], library).max() for font in fonts]
            )
            print_row(name, float(likeness.mean()), float((likeness >= NEAR_COPY).float().mean()))

    def edit_keywords(self, sheet: Path) -> None:
        print_header("Prompt", "Stroke", "Width", "Ink")
        rows = []
        for prompt in EDITS:
            fonts = self.generate(prompt, EDIT_FONTS, MEASURED_LETTERS + "R")
            stroke, width = torch.tensor(measure(fonts[:, :-1])).mean(0)[:2].tolist()
            print_row(prompt, stroke, width, float(to_ink(fonts).mean()))
            hero = [(MEASURED_LETTERS + "R").index(letter) for letter in "HERO"]
            rows.append((prompt, fonts[:, hero].flatten(0, 1)))
        save_rows(rows, sheet)


@torch.inference_mode()
def main() -> None:
    parser = argparse.ArgumentParser("python -m models.evaluate.keywords", description=__doc__)
    add_arguments(parser)
    options = parser.parse_args()
    protocol = Protocol(Product(options.build), options.corpus)
    held_out, real = (
        protocol.describe(options.held_out)[: options.faces],
        protocol.describe("train"),
    )
    if not held_out:
        raise SystemExit(f"No {options.held_out} face of {options.corpus} has tags.")

    print_header("Keywords", "Held-out families", "Fréchet, made", "Fréchet, real")
    made = protocol.compare_whole_prompts(held_out, real)
    protocol.compare_keywords(held_out, real)
    protocol.count_copies(made, held_out)
    protocol.edit_keywords(options.sheets / "edits.png")
    rows = [(entry.prompt, font[:20]) for entry, font in zip(held_out, made, strict=True)]
    save_rows(rows[:SHEET_ROWS], options.sheets / "prompts.png")


if __name__ == "__main__":
    main()
