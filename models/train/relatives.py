"""Finds faces that can stand in as each other's skeletons.

A model that only ever saw four skeletons would learn them by heart, and fail with a fifth.
"""

import torch

from .figures import sample_figures
from .library import Typeface

TELLING_LETTERS = "HRagnes"
RELATIVES = 16


def find_relatives(faces: list[Typeface]) -> dict[int, list[Typeface]]:
    """For each face's first row, the faces of other designs that are built most like it."""
    faces = [face for face in faces if set(TELLING_LETTERS) <= set(face.packed["characters"])]
    if not faces:
        return {}
    figures = torch.stack([sample_figures(f.packed, TELLING_LETTERS).flatten() for f in faces])
    nearest = (figures @ figures.T).topk(min(len(faces), 2 * RELATIVES)).indices.tolist()
    return {
        face.first_row: [faces[i] for i in near if faces[i].design != face.design][:RELATIVES]
        for face, near in zip(faces, nearest, strict=True)
    }
