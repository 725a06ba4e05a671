"""Finds the faces whose small letters are capitals in form."""

from .figures import sample_figures
from .shards import PackedFace

TELLING_LETTERS = "abdeghnqrt"
MIN_LIKENESS = 0.78


def has_small_capitals(face: PackedFace) -> bool:
    own = face["characters"]
    letters = "".join(c for c in TELLING_LETTERS if c in own and c.upper() in own)
    if not letters:
        return False
    small, capitals = sample_figures(face, letters + letters.upper()).chunk(2)
    return bool((small * capitals).sum(1).median() > MIN_LIKENESS)
