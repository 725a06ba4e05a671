"""Scores the generator's fields on faces held out of training, and draws a sheet of them."""

import random
from pathlib import Path

import numpy as np
import torch
from scipy import ndimage
from torch import Tensor

from .batches import Episode, fetch, plain_episode, stack
from .dafont import DaFont
from .library import Library
from .machine import Machine
from .measure import overlap, stroke_width
from .sheet import save_sheet
from .store import FieldStore

# The scripts that are scored, and the script of their references.
TASKS = {
    "letters": "letters",
    "punctuation": "letters",
    "greek": "letters",
    "cyrillic": "letters",
    "han": "han",
    "hangul": "hangul",
}
MAX_FACES = {"letters": 72}
TARGETS = 12
SHEET_FACES = 3


def _episodes(library: Library, script: str) -> list[Episode]:
    rng = random.Random(script)
    faces = [
        face
        for face in library.faces
        if len(face.scripts.get(script, "")) >= TARGETS
        and len(face.scripts.get(TASKS[script], "")) >= TARGETS + 4
    ]
    episodes = []
    for face in rng.sample(faces, min(len(faces), MAX_FACES.get(script, 12))):
        references = "".join(rng.sample(face.scripts[TASKS[script]], 4))
        others = [character for character in face.scripts[script] if character not in references]
        targets = "".join(rng.sample(others, TARGETS))
        style = face.nearest_skeleton(references)
        episodes.append(plain_episode(library, face, references, targets, style))
    return episodes


def _topology(field: Tensor) -> tuple[int, int]:
    """The pieces of ink and of paper."""
    ink = (field > 0).numpy()
    return ndimage.label(ink, np.ones((3, 3)))[1], ndimage.label(~ink)[1]


def _score(made: Tensor, real: Tensor, skeleton: Tensor) -> tuple[float, bool, float]:
    is_broken = _topology(made) not in (_topology(real), _topology(skeleton))
    return float(overlap(made, real)), is_broken, float(stroke_width(made) / stroke_width(real))


@torch.no_grad()
def validate(
    model: DaFont, library: Library, store: FieldStore, machine: Machine, sheet: Path
) -> str:
    """Returns a line of figures. The sheet has each real face above its generated one."""
    figures, rows = [], []
    for script in TASKS:
        scores = []
        for number, episode in enumerate(_episodes(library, script)):
            batch = fetch(store, stack([episode]))
            with machine.autocast():
                style = model.encode(batch.references, batch.reference_skeletons)
                made = model(batch.target_skeletons, style).field[:, 0].cpu()
            references, _, real, skeletons = (fields[0].cpu() for fields in batch[:4])
            scores += list(map(_score, made, real, skeletons))
            if number < SHEET_FACES * (3 if script == "letters" else 1):
                rows += [torch.cat([*references, *fields], 1) for fields in (real, made)]
        if scores:
            (iou, broken, _), weight = np.mean(scores, 0), np.median(scores, 0)[2]
            figures.append(f"{script} {iou:.3f}/{broken:.0%}/{weight:.2f}")
    if rows:
        save_sheet(torch.cat(rows), sheet)
    return "iou/broken/weight: " + ", ".join(figures)
