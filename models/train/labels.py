"""How strongly each impression, from 0 to 1, fits a face: by its family's tags, and by measure."""

import csv
from collections import defaultdict
from pathlib import Path

from .lexicon import Impression, read_table, words_of
from .measure import Measures

CORRECTIONS = Path(__file__).with_name("corrections.txt")
CATEGORY_STRENGTH = 0.8
DESCRIPTION_STRENGTH = 0.5
MIN_STRENGTH = 0.25
STURDY = {"slab serif", "techno", "futuristic", "playful", "childlike", "blackletter", "1970s"}
# Descriptions use these words in other senses, or for other members of the family.
MISLEADING_IN_PROSE = {"script", "serif", "modern", "headline", "square", "outline", "monospace"}


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as table:
        return list(csv.DictReader(table))


def face_key(path: str) -> tuple[str, ...]:
    """The same wherever the corpus lay when it was packed."""
    return Path(path).parts[-2:]


def read_labels(
    folder: Path, impressions: dict[str, Impression]
) -> dict[tuple[str, ...], dict[str, float]]:
    """From faces.csv, tags.csv and families.csv, for each `face_key`."""
    tags: dict[str, dict[str, float]] = defaultdict(dict)
    prose = defaultdict(str)
    for row in _rows(folder / "tags.csv"):
        tags[row["family"]][row["tag"]] = float(row["weight"] or 100) / 100
    for row in _rows(folder / "families.csv"):
        own = tags[row["family"]]
        # The category Handwriting holds formal scripts too, so finer tags overrule it.
        if not any(tag.startswith("/Script/") for tag in own):
            own[row["category"]] = CATEGORY_STRENGTH
        own[row["stroke"]] = CATEGORY_STRENGTH
        prose[row["family"]] = f" {' '.join(words_of(row['description']))} "

    corrected: dict[str, dict[str, float]] = defaultdict(dict)
    for name, value, folders in read_table(CORRECTIONS):
        for each in folders.split():
            corrected[each][name] = float(value)

    def strength(family: str, impression: Impression) -> float:
        name = impression.name
        described = f" {name} " in prose[family] and name not in MISLEADING_IN_PROSE
        tagged = max(tags[family].get(tag, 0) for tag in impression.tags)
        return min(max(tagged, DESCRIPTION_STRENGTH * described), corrected["*"].get(name, 1))

    faces = _rows(folder / "faces.csv")
    labels = {
        family: {e.name: s for e in impressions.values() if e.tags and (s := strength(family, e))}
        for family in {row["family"] for row in faces}
    }
    families = {face_key(row["path"]): row["family"] for row in faces}
    return {key: labels[family] | corrected[key[0]] for key, family in families.items()}


def _rise(value: float, start: float, end: float) -> float:
    return min(1, max(0, (value - start) / (end - start)))


def label(tagged: dict[str, float], face: Measures) -> dict[str, float]:
    """Adds the measured impressions. For scale, a regular face has stroke 6.6 and room 38."""
    stroke, room, x_height = face.stroke, face.width - face.stroke, face.x_height
    is_caps = face.extenders < 4
    # Scripts are thin, small and slanted by nature, and a designer does not ask for that too.
    plain = 1 - 0.9 * max(tagged.get("script", 0), tagged.get("handwritten", 0))
    measured = {
        "black": _rise(stroke, 12.5, 15),
        "heavy": _rise(stroke, 9.2, 11.5),
        "semibold": _rise(stroke, 7.6, 8.4) * _rise(stroke, 10.2, 9.4),
        "regular": _rise(stroke, 5, 6) * _rise(stroke, 8, 7.2) * (32 < room < 44) * plain,
        "light": _rise(stroke, 5.2, 4) * _rise(stroke, 1.2, 2.6) * plain,
        "hairline": _rise(stroke, 3.2, 2.3) * plain,
        "ultra wide": _rise(room, 52, 59) * plain,
        "wide": _rise(room, 44, 51) * plain,
        "narrow": _rise(room, 32.5, 28) * plain,
        "ultra narrow": _rise(room, 25, 20) * plain,
        "italic": _rise(face.slant, 0.08, 0.14) * plain,
        "fast": _rise(face.slant, 0.13, 0.2) * _rise(stroke, 5, 8) * tagged.get("sans serif", 0),
        "upright": 0.6 * _rise(face.slant, 0.05, 0.03) * plain,
        "high contrast": _rise(face.contrast, 2.2, 3.6),
        "monoline": 0.6 * _rise(face.contrast, 1.2, 1.08),
        "all caps": float(is_caps and x_height >= 0.92),
        "small caps": float(is_caps and x_height < 0.92),
        "large x height": _rise(x_height, 0.76, 0.81) * (not is_caps),
        "small x height": _rise(x_height, 0.63, 0.55) * plain,
    }
    # These are at their most typical with some weight to them.
    sturdiness = 0.35 + 0.65 * _rise(stroke, 6.5, 10)
    measured |= {name: tagged[name] * sturdiness for name in STURDY & tagged.keys()}
    return {name: value for name, value in (tagged | measured).items() if value >= MIN_STRENGTH}
