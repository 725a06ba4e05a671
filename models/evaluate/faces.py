"""The real faces of a corpus, by their part in training."""

import csv
from pathlib import Path
from typing import NamedTuple

from ..train.corpus import Face, find_faces


class Listed(NamedTuple):
    path: Path
    name: str
    family: str
    role: str  # test, validation or train


def list_faces(corpus: Path) -> list[Listed]:
    """Only the first face of a collection can be a reference, so the others are left out."""
    trained_on = set(find_faces(corpus))
    listed = []
    with (corpus / "faces.csv").open(encoding="utf-8-sig", newline="") as lines:
        for row in csv.DictReader(lines):
            face = Face(corpus / row["path"], 0, row["design_group"])
            role = row["split"]
            if role == "train" and face not in trained_on:
                continue
            if role == "train" and face.is_validation:
                role = "validation"
            if face.path.exists() and not int(row.get("face_index") or 0):
                name = f"{row['family']} {row.get('style', '')}".strip()
                listed.append(Listed(face.path, name, row["family"], role))
    return listed
