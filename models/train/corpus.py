"""Which faces and characters a folder of fonts offers for training."""

import csv
import hashlib
import random
import string
from dataclasses import dataclass
from pathlib import Path

FONT_ENDINGS = {".ttf", ".otf", ".ttc", ".woff", ".woff2"}
VALIDATION_SHARE = 0.05


def _span(first: int, last: int) -> str:
    return "".join(chr(code) for code in range(first, last + 1) if chr(code).isprintable())


def _legacy_rows(encoding: str, first: int, last: int) -> str:
    """The national standards list their commonest characters first."""
    cells = (bytes([row, cell]) for row in range(first, last + 1) for cell in range(0xA1, 0xFF))
    return "".join(cell.decode(encoding, "ignore") for cell in cells)


# Each script's characters, and how many of them one face contributes.
SCRIPTS = {
    "letters": (string.ascii_letters, 52),
    "digits": (string.digits, 10),
    "punctuation": (string.punctuation, 32),
    "extended": (_span(0xA1, 0x17F) + "–—‘’‚“”„†‡•…‹›€™", 20),
    "greek": (_span(0x386, 0x3CE), 70),
    "cyrillic": (_span(0x400, 0x45F), 96),
    "han": (_legacy_rows("gb2312", 0xB0, 0xD7), 640),
    "kana": (_span(0x3041, 0x3096) + _span(0x30A1, 0x30FC) + "、。「」", 80),
    "hangul": (_legacy_rows("euc_kr", 0xB0, 0xC8), 160),
}
FULL_WIDTH_SCRIPTS = ("han", "kana", "hangul")


@dataclass(frozen=True)
class Face:
    path: Path
    index: int
    design: str

    @property
    def is_validation(self) -> bool:
        return hashlib.sha256(self.design.encode()).digest()[0] < 256 * VALIDATION_SHARE


def find_faces(folder: Path) -> list[Face]:
    """The training rows of every faces.csv below the folder or, with none, every font file."""
    rows = []
    for table in sorted(folder.rglob("faces.csv")):
        with table.open(encoding="utf-8-sig", newline="") as lines:
            rows += [(table.parent, row) for row in csv.DictReader(lines)]
    if not rows:
        files = sorted(path for path in folder.rglob("*") if path.suffix.lower() in FONT_ENDINGS)
        return [Face(path, 0, path.stem.split("-")[0]) for path in files]

    # A design may be listed for testing in one table and for training in another.
    held_out = {row["design_group"] for _, row in rows if row["split"] != "train"}
    return [
        Face(parent / row["path"], int(row.get("face_index") or 0), row["design_group"])
        for parent, row in rows
        if row["design_group"] not in held_out
    ]


def choose_characters(face: Face, excluded: frozenset[str], share: float) -> str:
    """A seeded sample of each script, scaled by `share`."""
    rng = random.Random(f"{face.design}/{face.path.name}")
    chosen: list[str] = []
    for characters, count in SCRIPTS.values():
        allowed = [character for character in characters if character not in excluded]
        chosen += rng.sample(allowed, min(len(allowed), round(count * share)))
    return "".join(chosen)
