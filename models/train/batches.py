"""Draws training episodes from packed faces: a few references and a few targets of each font."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor
from torch.utils.data import IterableDataset, get_worker_info

from .augment import restyle, unsteady
from .corpus import FULL_WIDTH_SCRIPTS, SCRIPTS
from .shards import SKELETONS, PackedFace, unpack_field

SCRIPT_OF = {c: script for script, (characters, _) in SCRIPTS.items() for c in characters}
CHARACTER_IDS = {character: number for number, character in enumerate(SCRIPT_OF)}

# How often a script is drawn, among those that a face has.
TARGET_ODDS = {
    "letters": 10, "digits": 2.5, "punctuation": 3.5, "extended": 1, "greek": 7, "cyrillic": 7,
    "han": 120, "kana": 14, "hangul": 24,
}  # fmt: skip
REFERENCE_ODDS = {
    "letters": 10, "digits": 0.2, "greek": 1.5, "cyrillic": 1.5, "han": 50, "kana": 4, "hangul": 14,
}  # fmt: skip
REFERENCE_COUNT_ODDS = {1: 1, 2: 1.5, 3: 2, 4: 6, 5: 1, 6: 1, 7: 0.5, 8: 0.7}
FULL_WIDTH_SHARE = 0.25


class Batch(NamedTuple):
    references: Tensor  # [f, k, 128, 128]
    reference_skeletons: Tensor
    targets: Tensor  # [f, t, 128, 128]
    target_skeletons: Tensor
    designs: Tensor  # [f]
    characters: Tensor  # [f, t]

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(tensor.to(device, non_blocking=True) for tensor in self))


@dataclass
class Typeface:
    packed: PackedFace
    scripts: dict[str, str]
    design: int

    @property
    def is_full_width(self) -> bool:
        return any(script in self.scripts for script in FULL_WIDTH_SCRIPTS)

    def fields(self, characters: str) -> Tensor:
        indices = map(self.packed["characters"].index, characters)
        return torch.stack([unpack_field(self.packed, index) for index in indices]) / 127

    def nearest_skeleton(self, characters: str) -> int:
        indices = [self.packed["characters"].index(character) for character in characters]
        return int(self.packed["unlikeness"][indices].sum(0).argmin())


class Library:
    """The faces of one role, and the skeletons."""

    def __init__(self, packed: list[PackedFace], role: str) -> None:
        self.skeletons = {
            (int(face["name"]), character): (face, index)
            for face in packed
            if face["role"] == "skeleton"
            for index, character in enumerate(face["characters"])
        }
        designs: dict[str, int] = {}
        self.faces = []
        for face in (face for face in packed if face["role"] == role):
            scripts: dict[str, str] = {}
            for character in face["characters"]:
                scripts[SCRIPT_OF[character]] = scripts.get(SCRIPT_OF[character], "") + character
            # A stray handful of a script is seldom drawn in the face's own style.
            scripts = {name: found for name, found in scripts.items() if len(found) >= 8}
            if scripts.keys() & REFERENCE_ODDS.keys():
                design = designs.setdefault(face["design"], len(designs))
                self.faces.append(Typeface(face, scripts, design))
        self.design_count = len(designs)

    def skeleton_fields(self, style: int, characters: str) -> Tensor:
        return torch.stack([unpack_field(*self.skeletons[style, c]) for c in characters]) / 127

    def episode(self, face: Typeface, references: str, targets: str, style: int) -> Batch:
        """One font's share of a batch, without the leading axis."""
        return Batch(
            face.fields(references),
            self.skeleton_fields(style, references),
            face.fields(targets),
            self.skeleton_fields(style, targets),
            torch.tensor(face.design),
            torch.tensor([CHARACTER_IDS[character] for character in targets]),
        )


def stack(episodes: list[Batch]) -> Batch:
    return Batch(*(torch.stack(tensors) for tensors in zip(*episodes, strict=True)))


def _pick_scripts(
    rng: random.Random, face: Typeface, odds: dict[str, float], count: int
) -> list[str]:
    names = [name for name in face.scripts if name in odds]
    picked = rng.choices(names, [odds[name] for name in names], k=count)
    return [face.scripts[name] for name in picked]


def _pick_references(rng: random.Random, face: Typeface, count: int) -> str:
    (pool,) = _pick_scripts(rng, face, REFERENCE_ODDS, 1)
    case = rng.choices([str.isprintable, str.isupper, str.islower], [8, 1, 1])[0]
    one_case = [character for character in pool if case(character)]
    return "".join(rng.sample(one_case if len(one_case) >= count else list(pool), count))


class Episodes(IterableDataset[Batch]):
    """An endless stream of batches."""

    def __init__(self, library: Library, fonts: int, targets: int, seed: int) -> None:
        self.library, self.fonts, self.targets, self.seed = library, fonts, targets, seed
        sizes = Counter((face.design, face.is_full_width) for face in library.faces)
        odds = [
            sizes[face.design, face.is_full_width] ** -0.5 * (1.5 if len(face.scripts) > 4 else 1)
            for face in library.faces
        ]
        wide = torch.tensor([face.is_full_width for face in library.faces])
        weights = torch.tensor(odds)
        weights[wide] *= FULL_WIDTH_SHARE / weights[wide].sum()
        weights[~wide] *= (1 - FULL_WIDTH_SHARE) / weights[~wide].sum()
        self.cumulative_odds = weights.cumsum(0).tolist()

    def _episode(self, rng: random.Random, reference_count: int) -> Batch:
        (face,) = rng.choices(self.library.faces, cum_weights=self.cumulative_odds)
        references = _pick_references(rng, face, reference_count)
        targets = "".join(map(rng.choice, _pick_scripts(rng, face, TARGET_ODDS, self.targets)))
        nearest = face.nearest_skeleton(references)
        style = nearest if rng.random() < 0.92 else rng.randrange(SKELETONS)
        episode = self.library.episode(face, references, targets, style)
        if rng.random() < (0.7 if face.is_full_width else 0.3):
            both = restyle(rng, torch.cat([episode.references, episode.targets]))
            episode = episode._replace(
                references=both[:reference_count], targets=both[reference_count:]
            )
        if rng.random() < 0.12:
            episode = episode._replace(references=unsteady(rng, episode.references))
        return episode

    def __iter__(self) -> Iterator[Batch]:
        worker = get_worker_info()
        rng = random.Random(f"{self.seed}/{worker.id if worker else 0}")
        while True:
            (count,) = rng.choices(list(REFERENCE_COUNT_ODDS), list(REFERENCE_COUNT_ODDS.values()))
            yield stack([self._episode(rng, count) for _ in range(self.fonts)])
