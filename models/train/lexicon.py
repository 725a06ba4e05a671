"""The known impressions and their words, and prompts put together from them."""

import random
import re
from dataclasses import dataclass
from pathlib import Path

LEXICON = Path(__file__).with_name("impressions.txt")
QUALIFIERS = {"very", "extra", "ultra", "semi", "slightly", "high", "low"}

# These words say nothing of style, so that the model learns to look past them and no others.
THINGS = (
    "font", "typeface", "type", "lettering", "letters", "face", "alphabet", "text", "design",
    "style", "look", "characters", "typography", "letterforms", "words", "writing",
)  # fmt: skip
USES = (
    "logo", "poster", "sign", "brand", "website", "cover", "label", "project", "shop", "menu",
    "flyer", "card", "package", "campaign", "company", "product", "page", "event", "heading",
)  # fmt: skip
SENTENCES = (
    "{a} {b} {thing}",
    "a {a} {b} {thing}",
    "a {a} {thing} for a {b} {use}",
    "a {a} {use} for a {b} {use}",
    "{a} {thing} for my {b} {use}",
    "something {a} and {b}",
    "i want a {a} {thing} that feels {b}",
    "i need {thing} that are {a} and {b}",
    "{thing} that look {a} with a {b} feel",
    "make it {a} {b} please",
    "{b} {thing} like a {a}",
    "as {a} as a {b}",
    "{thing} as {b} as the {a}",
    "the {thing} should be really {a} but {b}",
    "{thing} inspired by {a} {b}",
    "{b} {thing} in the style of {a}",
    "{a} {thing} which would suit an {b} {use}",
    "give me some {a} {thing} to go on our {b} {use}",
    "it is {a} and has a {b} mood",
    "{b} {thing} made of {a} from the {use}",
)


@dataclass(frozen=True)
class Impression:
    name: str
    tags: tuple[str, ...]
    synonyms: tuple[str, ...]

    def say(self, rng: random.Random) -> str:
        return self.name if rng.random() < 0.25 else rng.choice(self.synonyms)


def read_table(path: Path) -> list[list[str]]:
    lines = (line for line in path.read_text("utf-8").splitlines() if line[:1] not in "#")
    return [[cell.strip() for cell in line.split("|")] for line in lines]


def read_impressions() -> dict[str, Impression]:
    def split(cell: str) -> tuple[str, ...]:
        return tuple(item.strip() for item in cell.split(",") if item.strip())

    return {name: Impression(name, split(t), split(s)) for name, t, s in read_table(LEXICON)}


def known_words() -> dict[str, str]:
    """Each word's impression. A word with several has the first, unless it names one."""
    impressions = read_impressions().values()
    synonyms = {word: entry.name for entry in reversed(impressions) for word in entry.synonyms}
    return synonyms | {entry.name: entry.name for entry in impressions}


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)*", text.casefold().replace("’", "'"))


def to_sentence(text: str) -> str:
    """The form in which the application hands a prompt to BERT: bare words, none repeated."""
    units = re.findall(rf"(?:(?:{'|'.join(QUALIFIERS)}) )*\S+", " ".join(words_of(text)))
    return " ".join(dict.fromkeys(units))


def compose(rng: random.Random, terms: list[str]) -> str:
    """A list of keywords or a plain sentence that holds all the terms."""
    terms = rng.sample(terms, len(terms))
    if not terms or rng.random() < 0.6:
        return to_sentence(" ".join(terms))
    cut = rng.randint(1, len(terms))
    template = rng.choice(SENTENCES)
    template = re.sub(r"\{use\}", lambda _: rng.choice(USES), template)
    a, b = (rng.choice([" ", " ", " and "]).join(part) for part in (terms[:cut], terms[cut:]))
    return to_sentence(template.format(a=a, b=b, thing=rng.choice(THINGS)))
