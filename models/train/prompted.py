"""GRIF-DM's training episodes: some letters of a font, their noise levels, and a prompt."""

import itertools
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor

from .augment import Restyling, pick_outline, pick_restyling
from .batches import KEY_LETTERS, TARGET_ODDS, pick_references, pick_scripts, stack
from .diffusion import STEPS
from .labels import STURDY, face_key, label
from .lexicon import Impression, compose
from .library import Library, Typeface
from .measure import MEASURED_LETTERS, Measures, fits_frame, measure
from .store import FieldStore
from .text import Tokeniser

SANS_SKELETON = 0
PROMPT_TOKENS = 32
TERM_COUNT_ODDS = {1: 4, 2: 4, 3: 2.5, 4: 1.2, 6: 0.6, 9: 0.2}
HELD_COUNT_ODDS = {0: 30, 1: 1.5, 2: 1.5, 3: 1.5, 4: 4, 5: 0.3, 6: 0.3, 7: 2.5}
EMPTY_PROMPT_ODDS = 0.1
QUIZ_PROMPTS, QUIZ_TOKENS = 64, 16

# Where these fit they are nearly always said, so that a prompt without them does not get them.
STRIKING = {
    "italic": 0.97, "all caps": 0.97, "small caps": 0.97, "outline": 0.95, "inline": 0.95,
    "shaded": 0.95, "pixel": 0.95, "stencil": 0.95, "distressed": 0.9, "blackletter": 0.9,
    "monospace": 0.9, "script": 0.7, "handwritten": 0.6, "black": 0.6, "heavy": 0.7,
    "hairline": 0.8, "light": 0.7, "ultra wide": 0.6, "wide": 0.6, "ultra narrow": 0.6,
    "narrow": 0.7,
}  # fmt: skip
# Designers ask for these most, and in the most words.
FAVOURED = {
    "heavy": 5,
    "light": 5,
    "wide": 6,
    "narrow": 5,
    "italic": 3,
    "sans serif": 2,
    "serif": 2,
    "rounded": 3,
    "blackletter": 12,
    "slab serif": 8,
    "techno": 8,
    "futuristic": 3,
    "playful": 8,
    "childlike": 3,
    "1970s": 4,
    "outline": 4,
    "shaded": 4,
    "stencil": 2,
    "pixel": 2,
}
# Beside a sturdy impression these mostly go unsaid, or that word alone would come to mean thin.
IMPLIED, SAID_ODDS = {"heavy", "black", "wide"}, 0.25
SOLID = "regular", "semibold", "heavy"
HOLLOW, HOLLOWING_ODDS = {"outline", "shaded"}, 0.75


@dataclass
class Described:
    face: Typeface
    tagged: dict[str, float]
    measures: Measures
    whole: str  # the letters and digits that the frame does not cut off


class Episode(NamedTuple):
    rows: list[int]
    skeleton_rows: list[int]
    restyling: Restyling
    times: list[int]


def describe(
    library: Library, store: FieldStore, labels: dict[tuple[str, ...], dict[str, float]]
) -> list[Described]:
    faces = [f for f in library.faces if set(MEASURED_LETTERS) <= set(f.scripts.get("letters", ""))]
    described = []
    for start in range(0, len(faces), 32):
        chunk = faces[start : start + 32]
        texts = [face.scripts["letters"] + face.scripts.get("digits", "") for face in chunk]
        rows = [row for face, text in zip(chunk, texts, strict=True) for row in face.rows(text)]
        fits = iter(fits_frame(store[torch.tensor(rows)]).tolist())
        measures = measure(store[torch.tensor([face.rows(MEASURED_LETTERS) for face in chunk])])
        for face, text, measured in zip(chunk, texts, measures, strict=True):
            whole = "".join(character for character in text if next(fits))
            tagged = labels.get(face_key(face.packed["name"]), {})
            described.append(Described(face, tagged, measured, whole))
    return [entry for entry in described if len(entry.whole) >= 30]


class PromptedEpisodes:
    def __init__(
        self,
        library: Library,
        faces: list[Described],
        impressions: dict[str, Impression],
        tokenise: Tokeniser,
        fonts: int,
    ) -> None:
        self.library, self.faces, self.impressions = library, faces, impressions
        self.tokenise, self.fonts = tokenise, fonts
        sizes = Counter(entry.face.design for entry in faces)
        # A face with no tags may be striking in ways that no prompt would say.
        odds = [sizes[e.face.design] ** -0.5 * (1 if e.tagged else 0.12) for e in faces]
        strengths = [label(entry.tagged, entry.measures) for entry in faces]
        self.anchors: dict[str | None, list[float]] = {None: list(itertools.accumulate(odds))}
        for name in {name for found in strengths for name in found}:
            fitness = (o * s.get(name, 0) ** 2 for o, s in zip(odds, strengths, strict=True))
            self.anchors[name] = list(itertools.accumulate(fitness))
        # Rare impressions get more than their share, or the model would not learn them.
        self.anchor_odds = {
            name: cumulative[-1] ** 0.3 * FAVOURED.get(name, 1)
            for name, cumulative in sorted(self.anchors.items(), key=lambda item: item[0] or "")
            if name
        }
        self.wide = [entry for entry in faces if entry.face.is_full_width] or faces

    def _prompt(self, rng: random.Random, strengths: dict[str, float], anchor: str | None) -> str:
        if not strengths or rng.random() < EMPTY_PROMPT_ODDS:
            return ""
        (count,) = rng.choices(list(TERM_COUNT_ODDS), list(TERM_COUNT_ODDS.values()))
        if anchor in STURDY and rng.random() > SAID_ODDS:
            strengths = {n: s for n, s in strengths.items() if n not in IMPLIED} or strengths
        names = [
            n for n, s in strengths.items() if rng.random() < STRIKING.get(n, 0) * min(1, 2 * s)
        ]
        odds = [strength**2 * FAVOURED.get(name, 1) for name, strength in strengths.items()]
        others = rng.choices(list(strengths), odds, k=count)
        if anchor in strengths:
            others[0] = anchor
        return compose(rng, [self.impressions[n].say(rng) for n in dict.fromkeys(names + others)])

    def _letters(self, rng: random.Random, entry: Described, held: int) -> str:
        """Those that are held come first."""
        keys = [c for c in KEY_LETTERS if c in entry.whole and rng.random() < 0.94]
        keys = rng.sample(keys, len(keys)) if rng.random() < (0.4 if held else 0.85) else []
        letters = "".join(dict.fromkeys(keys + rng.sample(entry.whole, len(KEY_LETTERS))))
        if held and (entry.face.is_full_width or rng.random() < 0.5):
            letters = pick_references(rng, entry.face, held) + letters
        if held == len(KEY_LETTERS) - 1 and rng.random() < 0.7:
            (pool,) = pick_scripts(rng, entry.face, TARGET_ODDS, 1)
            letters = letters[:held] + rng.choice(pool) + letters[held:]
        return "".join(dict.fromkeys(letters))[: len(KEY_LETTERS)]

    def _episode(self, rng: random.Random) -> tuple[Episode, str]:
        (held,) = rng.choices(list(HELD_COUNT_ODDS), list(HELD_COUNT_ODDS.values()))
        anchor = None
        if rng.random() < 0.65:
            (anchor,) = rng.choices(list(self.anchor_odds), list(self.anchor_odds.values()))
        # Real hollow faces are too few to learn from, so most are made from solid ones.
        hollowed = anchor if anchor in HOLLOW and rng.random() < HOLLOWING_ODDS else None
        source = rng.choice(SOLID) if hollowed else anchor
        odds = self.anchors.get(source, self.anchors[None])
        (entry,) = rng.choices(self.faces, cum_weights=odds)
        if held and rng.random() < 0.15:
            entry = rng.choice(self.wide)

        restyling = Restyling()
        if rng.random() < 0.85:
            restyling = pick_restyling(rng, 0.25 if held else 0, 0.06)
        strengths = label(entry.tagged, entry.measures.restyled(restyling))
        if hollowed:
            restyling = pick_outline(rng, restyling, hollowed == "shaded")
            strengths[hollowed] = 1
        letters = self._letters(rng, entry, held)
        level = rng.random() if rng.random() < 0.4 else rng.triangular(0, 1, 0.65)
        times = [0] * held + [1 + int(level * STEPS)] * (len(letters) - held)
        skeletons = self.library.skeleton_rows(SANS_SKELETON, letters)
        episode = Episode(entry.face.rows(letters), skeletons, restyling, times)
        return episode, self._prompt(rng, strengths, anchor)

    def _quiz(self, rng: random.Random) -> list[Tensor]:
        """The tokens of prompts that belong to no font, and which impressions each names."""
        impressions = list(self.impressions.values())
        odds = [FAVOURED.get(impression.name, 1) for impression in impressions]
        named, prompts = torch.zeros(QUIZ_PROMPTS, len(impressions)), []
        for row in named:
            picked = rng.choices(range(len(impressions)), odds, k=rng.randint(1, 3))
            row[picked] = 1
            prompts.append(compose(rng, [impressions[index].say(rng) for index in picked]))
        return [self.tokenise(prompts, QUIZ_TOKENS), named]

    def __call__(self, rng: random.Random) -> Iterator[list[Tensor]]:
        """An endless stream of stacked episodes, the tokens of their prompts, and a quiz."""
        while True:
            episodes, prompts = zip(*(self._episode(rng) for _ in range(self.fonts)), strict=True)
            yield [*stack(episodes), self.tokenise(list(prompts), PROMPT_TOKENS), *self._quiz(rng)]
