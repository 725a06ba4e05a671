"""Scores the generator's fields on faces held out of training, and draws a sheet of them."""

import random
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from scipy import ndimage
from torch import Tensor

from .batches import Batch, Library, stack
from .dafont import DaFont
from .machine import Machine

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


def _episodes(library: Library, script: str) -> list[Batch]:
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
        episodes.append(library.episode(face, references, targets, style))
    return episodes


def _topology(field: Tensor) -> tuple[int, int]:
    """The pieces of ink and of paper."""
    ink = (field > 0).numpy()
    return ndimage.label(ink, np.ones((3, 3)))[1], ndimage.label(~ink)[1]


def _score(made: Tensor, real: Tensor, skeleton: Tensor) -> tuple[float, bool]:
    overlap = ((made > 0) & (real > 0)).sum() / ((made > 0) | (real > 0)).sum().clamp(min=1)
    return float(overlap), _topology(made) not in (_topology(real), _topology(skeleton))


@torch.no_grad()
def validate(model: DaFont, library: Library, machine: Machine, sheet: Path) -> str:
    """Returns a line of figures. The sheet has each real face above its generated one."""
    figures, rows = [], []
    for script in TASKS:
        scores = []
        for number, episode in enumerate(_episodes(library, script)):
            batch = stack([episode]).to(machine.device)
            with machine.autocast():
                style = model.encode(batch.references, batch.reference_skeletons)
                made = model(batch.target_skeletons, style).field[:, 0].cpu()
            scores += list(map(_score, made, episode.targets, episode.target_skeletons))
            if number < SHEET_FACES * (3 if script == "letters" else 1):
                rows += [torch.cat([*episode.references, *f], 1) for f in (episode.targets, made)]
        if scores:
            overlap, broken = np.mean(scores, 0)
            figures.append(f"{script} {overlap:.3f}/{broken:.0%}")
    if rows:
        paper = (0.5 - 8 * torch.cat(rows)).clamp(0, 1)
        Image.fromarray((255 * paper).byte().numpy()).save(sheet)
    return "iou/broken: " + ", ".join(figures)
