"""Which characters a font gets, and how its accented letters are built."""

import json
import sqlite3
import string
import subprocess

import pytest
from fontTools.ttLib import TTFont
from letters import BOLD, assert_sanitary, characters_of

ASCII = string.ascii_letters + string.digits + string.punctuation
UTF8 = {"LC_ALL": "C.UTF-8"}


def components(font, character):
    face = TTFont(font)
    characters = {name: chr(code) for code, name in face.getBestCmap().items()}
    glyph = face["glyf"][face.getBestCmap()[ord(character)]]
    return [(characters[part.glyphName], part.x, part.y) for part in glyph.components]


def test_only_the_parts_are_drawn_and_stored(cli, tmp_path):
    done = cli("generate", f"--ref=HRag={BOLD}", "--chars=áàéèН", "--project=p", "-o", "a.ttf")
    assert "Drawing 4 glyphs" in done.stderr
    with sqlite3.connect(tmp_path / "p") as project:
        stored = {chr(code) for (code,) in project.execute("SELECT character FROM glyph")}
    assert stored == set("HRag e\u0300\u0301")
    font = tmp_path / "a.ttf"
    assert characters_of(font) == stored | set("áàéèН")
    assert [part[0] for part in components(font, "é")] == ["e", "\u0301"]
    assert components(font, "Н") == [("H", 0, 0)]
    assert_sanitary(font)


def test_a_combining_mark_goes_where_the_composed_letter_has_it(cli, tmp_path):
    cli("generate", f"--ref=HRag={BOLD}", "--chars=ǵŔ", "-o", "a.ttf")
    # A shaper would rather use the composed letter, so this copy has none.
    face = TTFont(tmp_path / "a.ttf")
    for table in face["cmap"].tables:
        table.cmap = {code: name for code, name in table.cmap.items() if chr(code) not in "ǵŔ"}
    face.save(tmp_path / "parts.ttf")
    for letter in "ǵŔ":
        (base, _, _), (mark, x, y) = components(tmp_path / "a.ttf", letter)
        codes = f"--unicodes={ord(base):x},{ord(mark):x}"
        command = ["hb-shape", "--output-format=json", codes, tmp_path / "parts.ttf"]
        first, second = json.loads(subprocess.check_output(command))
        assert (first["ax"] + second["dx"], second["dy"], second["ax"]) == (x, y, 0)


def test_languages_add_to_the_other_choices(cli, tmp_path):
    choices = ["--language=pl, cs", "--chars=Ж"]
    cli("generate", f"--ref={ASCII.replace('=', '')}={BOLD}", *choices, "-o", "a.ttf")
    characters = characters_of(tmp_path / "a.ttf")
    assert characters >= set(ASCII + "ąćęłńóśźżĄŁěřůďťŘ„”“–\u00a0Ж")
    assert "ñ" not in characters
    assert_sanitary(tmp_path / "a.ttf")


@pytest.mark.parametrize(("tags", "unknown"), [("pl,klingon", "klingon"), ("", ""), (",", ",")])
def test_an_unknown_language_is_wrong_usage(cli, tmp_path, tags, unknown):
    done = cli("generate", f"--ref={BOLD}", "--language", tags, "-o", "a.ttf", status=2, **UTF8)
    assert f"“{unknown}” is not a known language" in done.stderr
    assert not (tmp_path / "a.ttf").exists()


def test_what_cannot_be_drawn_is_named_and_left_unmapped(cli, tmp_path):
    done = cli("generate", f"--ref=HRag={BOLD}", "--chars=áא", "-o", "a.ttf", **UTF8)
    assert "1 character could not be drawn and is left out: א (U+05D0)" in done.stderr
    assert characters_of(tmp_path / "a.ttf") == set("HRag á\u0301")
