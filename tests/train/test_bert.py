"""The C tokeniser and BERT against transformers, on a real model. Needs a build and a download."""

import os
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
import torch
from huggingface_hub import hf_hub_download
from transformers import BertModel, BertTokenizer

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
BUILD = Path(os.environ.get("GLYPHWRIGHT_BUILD", Path(__file__).parents[2] / "build"))
PROGRAM = "tests/encode-texts"

TEXTS = [
    "",
    "warm, rounded, 1970s",
    "A cumbersome, unapologetically LOUD slab-serif (for $5 posters)... isn't it?",
    "Café cafe\u0301 ÅNGSTRÖM İstanbul ıI Straße ẞ ǅ ﬁne Ⅷ Ⓐ ＢＯＬＤ ½ x²",
    "ΟΔΟΣ οδός Ёлка й שָׁלוֹם مَرْحَبًا हिन्दी ไทย",
    "粗体，圆润、温暖；がっこう カタカナ ｶﾞ 한글 \uf900 \U00020000 \U0002b820",
    "tab\tline\nreturn\rvertical\vfeed\fnext\x85no\xa0break\u2028wide\u3000end",
    "zero\u200bwidth soft\xadhyphen \ufeffmark \ufffd private\ue000use \x01\x7f",
    "👩\u200d🎨 bold☃ ❤\ufe0f — “quoted” «so» a≠b a\u037eb ##ing",
    "[SEP] [CLS] [UNK] [MASK] [PAD]",
    "a" * 100 + " " + "a" * 101 + " " + "é" * 100,
    "heavy " * 510,
]


@pytest.fixture(scope="module")
def folder():
    subprocess.run(["ninja", "-C", BUILD, PROGRAM], check=True)
    files = [
        hf_hub_download(MODEL, name) for name in ("config.json", "model.safetensors", "vocab.txt")
    ]
    return Path(files[0]).parent


@pytest.fixture(scope="module")
def tokenise(folder):
    tokeniser = BertTokenizer.from_pretrained(folder, split_special_tokens=True)
    return lambda texts: tokeniser(texts)["input_ids"]


def encode(what, folder, texts):
    texts = "".join(f"{text}\0" for text in texts).encode()
    printed = subprocess.check_output([BUILD / PROGRAM, what, folder], input=texts, timeout=600)
    return [[float(number) for number in line.split()] for line in printed.splitlines()]


def test_tokens(folder, tokenise):
    assert encode("tokens", folder, TEXTS) == tokenise(TEXTS)


def test_every_settled_character(folder, tokenise):
    """Libraries know different versions of Unicode, so they may differ on its later changes."""
    old, new = unicodedata.ucd_3_2_0.category, unicodedata.category
    characters = map(chr, range(1, sys.maxunicode + 1))
    texts = [
        f"a{c}b {c}" for c in characters if old(c) == new(c) and new(c) not in ("Cn", "Cs", "Co")
    ]
    compared = zip(texts, encode("tokens", folder, texts), tokenise(texts), strict=True)
    assert [ascii(text) for text, got, expected in compared if got != expected] == []


@torch.no_grad()
def test_hidden_states(folder, tokenise):
    model = BertModel.from_pretrained(folder)
    for got, tokens in zip(encode("states", folder, TEXTS), tokenise(TEXTS), strict=True):
        expected = model(torch.tensor([tokens])).last_hidden_state.flatten()
        torch.testing.assert_close(torch.tensor(got), expected, atol=1e-4, rtol=0)
