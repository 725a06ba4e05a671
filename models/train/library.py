"""The packed faces of one role, and where the store keeps each of their glyphs."""

from dataclasses import dataclass
from functools import cached_property

from .corpus import FULL_WIDTH_SCRIPTS, SCRIPTS
from .shards import SKELETONS, PackedFace
from .small_capitals import has_small_capitals
from .store import first_rows

SCRIPT_OF = {c: script for script, (characters, _) in SCRIPTS.items() for c in characters}
UNTELLING_SCRIPTS = {"punctuation", "extended"}


@dataclass
class Typeface:
    packed: PackedFace
    first_row: int
    scripts: dict[str, str]
    design: int

    @property
    def is_full_width(self) -> bool:
        return any(script in self.scripts for script in FULL_WIDTH_SCRIPTS)

    def rows(self, characters: str) -> list[int]:
        return [self.first_row + self.packed["characters"].index(c) for c in characters]

    @cached_property
    def first_skeleton(self) -> int:
        """Those with small capitals follow the usual ones."""
        return SKELETONS if has_small_capitals(self.packed) else 0

    def nearest_skeleton(self, characters: str) -> int:
        own = self.packed["characters"]
        forms = [c.upper() if self.first_skeleton and c.upper() in own else c for c in characters]
        unlikeness = self.packed["unlikeness"].numpy()[[own.index(form) for form in forms]]
        return self.first_skeleton + int(unlikeness.sum(0).argmin())


class Library:
    def __init__(self, packed: list[PackedFace], role: str) -> None:
        numbered = list(zip(packed, first_rows(packed), strict=False))
        self.skeletons = {
            (int(face["name"]), character): row
            for face, first in numbered
            if face["role"] == "skeleton"
            for row, character in enumerate(face["characters"], first)
        }
        designs: dict[str, int] = {}
        self.faces = []
        for face, first in (item for item in numbered if item[0]["role"] == role):
            scripts: dict[str, str] = {}
            for character in face["characters"]:
                scripts[SCRIPT_OF[character]] = scripts.get(SCRIPT_OF[character], "") + character
            # A stray handful of a script is seldom drawn in the face's own style.
            scripts = {name: found for name, found in scripts.items() if len(found) >= 8}
            if scripts.keys() - UNTELLING_SCRIPTS:
                design = designs.setdefault(face["design"], len(designs))
                self.faces.append(Typeface(face, first, scripts, design))
        self.design_count = len(designs)

    def skeleton_rows(self, style: int, characters: str) -> list[int]:
        usual = style % SKELETONS
        return [self.skeletons.get((style, c), self.skeletons[usual, c]) for c in characters]
