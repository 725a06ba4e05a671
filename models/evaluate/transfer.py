"""DA-Font's protocol: fonts made from a few glyphs of real faces, against the rest of them."""

import argparse
import random
import string
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from ..train.measure import overlap
from . import pixels
from .faces import Listed, list_faces
from .features import FeatureNetwork, frechet_distance, perceptual_distance
from .product import Product, add_arguments, has_ink
from .report import print_header, print_row, save_rows

COUNTS, USUAL_COUNT = (1, 2, 4, 8), 4
HANZI = 50
SHEET_FACES, SHEET_TARGETS = 12, 16
PIXEL_MEASURES: dict[str, Callable[[Tensor, Tensor], Tensor]] = {
    "iou": overlap,
    "Weight": pixels.weight_error,
    "SSIM": pixels.ssim,
    "RMSE": pixels.rmse,
    "L1": pixels.l1,
}


class Task(NamedTuple):
    references: str  # the first few of these are given
    other_references: list[str]
    targets: str
    plain: Path


class Case(NamedTuple):
    face: Listed
    references: Tensor
    targets: Tensor


def choose_task(unseen: Path | None, plain: Path) -> Task:
    if unseen:
        hanzi = random.Random(0).sample(unseen.read_text("utf-8-sig").strip(), HANZI)
        return Task("永国湖说我的家道", ["HRag"], "".join(hanzi), plain)
    references, others = "HRagnesO", ["HRSO", "agne"]
    letters = [c for c in string.ascii_letters if c not in references + "".join(others)]
    shuffled = "".join(random.Random(0).sample(letters, len(letters)))
    return Task(references, others, shuffled, plain)


class Protocol:
    def __init__(self, product: Product, task: Task, faces: list[Listed]) -> None:
        self.product, self.task, self.faces = product, task, faces
        self.network = FeatureNetwork()
        self.usual = task.references[:USUAL_COUNT]
        self.training = [face for face in faces if face.role == "train"]
        self.library = product.draw_library(self.training, self.usual)

    def sample(self, role: str, most: int) -> list[Case]:
        """Faces that have every character, in a seeded order."""
        faces, cases = [face for face in self.faces if face.role == role], list[Case]()
        given = "".join(dict.fromkeys(self.task.references + "".join(self.task.other_references)))
        for face in random.Random(0).sample(faces, len(faces)):
            fields = self.product.draw(face.path, given + self.task.targets)
            if has_ink(fields):
                cases.append(Case(face, fields[:USUAL_COUNT], fields[len(given) :]))
            if len(cases) == most:
                break
        return cases

    def generate(self, references: str, case: Case) -> Tensor:
        return self.product.generate([f"--ref={references}={case.face.path}"], self.task.targets)[0]

    def copy_plain(self, _: Case) -> Tensor:
        return self.product.draw(self.task.plain, self.task.targets)

    def copy_nearest(self, case: Case) -> Tensor:
        """Of another family, or a face that was trained on would find itself."""
        likeness = pixels.overlaps(case.references, self.library)
        ranked = (self.training[index] for index in likeness.argsort(descending=True))
        others = (face for face in ranked if face.family != case.face.family)
        return next(filter(has_ink, (self.product.draw(f.path, self.task.targets) for f in others)))

    def score(self, name: str, make: Callable[[Case], Tensor], cases: list[Case]) -> list[Tensor]:
        made, figures, pooled = [make(case) for case in cases], [], []
        for fields, case in zip(made, cases, strict=True):
            ours, real = self.network(fields), self.network(case.targets)
            values = [measure(fields, case.targets) for measure in PIXEL_MEASURES.values()]
            figures.append(torch.stack([*values, perceptual_distance(ours, real)]).mean(1))
            pooled.append(torch.stack([ours.pooled, real.pooled]))
        frechet = frechet_distance(*torch.cat(pooled, 1))
        print_row(name, *torch.stack(figures).mean(0).tolist(), frechet)
        return made

    def compare(self, title: str, cases: list[Case], choices: list[str]) -> list[Tensor]:
        """Prints a table, and returns what the usual references gave."""
        print_header(f"{len(cases)} {title}", *PIXEL_MEASURES, "Perceptual", "Fréchet")
        self.score("One plain face", self.copy_plain, cases)
        self.score("Nearest training face", self.copy_nearest, cases)
        made = {c: self.score(f"From `{c}`", partial(self.generate, c), cases) for c in choices}
        return made[self.usual]


def save_sheets(cases: list[Case], made: list[Tensor], folder: Path) -> None:
    def save(name: str, results: list[tuple[Case, Tensor]]) -> None:
        rows = []
        for case, fields in results[:SHEET_FACES]:
            real, blank = case.targets[:SHEET_TARGETS], torch.full_like(case.references, -1)
            rows.append((case.face.name, torch.cat([case.references, blank[:1], real])))
            label = f"   made, iou {overlap(fields, case.targets).mean():.2f}"
            rows.append((label, torch.cat([blank, blank[:1], fields[:SHEET_TARGETS]])))
        save_rows(rows, folder / f"{name}.png")

    results = list(zip(cases, made, strict=True))
    save("unselected", results)
    save("worst", sorted(results, key=lambda r: float(overlap(r[1], r[0].targets).mean())))


@torch.inference_mode()
def main() -> None:
    parser = argparse.ArgumentParser("python -m models.evaluate.transfer", description=__doc__)
    add_arguments(parser)
    add = parser.add_argument
    add("--plain", type=Path, required=True, help="the font of the simplest baseline")
    add("--unseen", type=Path, help="score hanzi from this file, which training left out")
    add("--quick", action="store_true", help="only held-out faces, and the usual references")
    options = parser.parse_args()
    task = choose_task(options.unseen, options.plain)
    protocol = Protocol(Product(options.build), task, list_faces(options.corpus))

    choices = [task.references[:count] for count in COUNTS]
    held_out = protocol.sample(options.held_out, options.faces)
    if not held_out:
        raise SystemExit(f"No {options.held_out} face of {options.corpus} has these characters.")
    wanted = [protocol.usual] if options.quick else choices + task.other_references
    save_sheets(held_out, protocol.compare("unseen faces", held_out, wanted), options.sheets)
    if options.unseen and not options.quick:
        protocol.compare("seen faces", protocol.sample("train", len(held_out)), choices)


if __name__ == "__main__":
    main()
