"""Reads Princeton WordNet's database files."""

import re
from pathlib import Path
from typing import NamedTuple

PARTS = ("adj", "adv", "verb", "noun")


class Synset(NamedTuple):
    words: list[str]  # with spaces between the parts of a phrase
    broader: list[str]  # the offsets of adjectives that say it more plainly
    glosses: list[str]  # the definition, then examples


def _entries(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def read_synsets(folder: Path, part: str) -> dict[str, Synset]:
    """By offset."""
    synsets = {}
    for line in _entries(folder / f"data.{part}"):
        head, gloss = line.split("|", 1)
        offset, _, kind, count, *rest = head.split()
        words = [re.sub(r"\(.*", "", w).replace("_", " ") for w in rest[: 2 * int(count, 16) : 2]]
        # Only a satellite adjective's "similar to" leads to a plainer word.
        broader = re.findall(r" & (\d{8})", head) if kind == "s" else []
        synsets[offset] = Synset(words, broader, gloss.split(";"))
    return synsets


def read_senses(folder: Path, part: str) -> dict[str, list[str]]:
    """The offsets of each word's synsets, the commonest first."""
    rows = (line.split() for line in _entries(folder / f"index.{part}"))
    return {row[0]: row[-int(row[2]) :] for row in rows}
