"""Versions, credits and styles of exports from a project."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

PROJECT = "mine.glyphwright"
COPYRIGHT, FAMILY, STYLE, VERSION, DESIGNER, LICENCE, LICENCE_URL = 0, 1, 2, 5, 9, 13, 14


@pytest.fixture(autouse=True)
def project(tmp_path):
    return shutil.copy(Path(__file__).parent / "data/format-2.glyphwright", tmp_path / PROJECT)


def name(font, number):
    return TTFont(font)["name"].getDebugName(number)


def test_each_export_has_a_higher_version_than_the_last(cli, tmp_path):
    for expected in ("1.000", "1.001", "1.002"):
        cli("export", PROJECT, "-o", "a.ttf", "-o", "a.otf")
        for font in (tmp_path / "a.ttf", tmp_path / "a.otf"):
            assert name(font, VERSION) == f"Version {expected}"
            assert f"{TTFont(font)['head'].fontRevision:.3f}" == expected


def test_a_reproducible_export_repeats_the_last_version(cli, tmp_path, project):
    for _ in range(2):
        cli("export", PROJECT, "-o", "a.ttf")
    before = project.read_bytes()
    for font in ("b.ttf", "c.ttf"):
        cli("export", PROJECT, "-o", font, SOURCE_DATE_EPOCH=1)
    assert name(tmp_path / "b.ttf", VERSION) == "Version 1.001"
    assert (tmp_path / "b.ttf").read_bytes() == (tmp_path / "c.ttf").read_bytes()
    assert project.read_bytes() == before


def test_a_project_that_cannot_record_the_export_still_gives_its_font(cli, tmp_path, project):
    with closing(sqlite3.connect(project)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert "same version" in cli("export", PROJECT, "-o", "a.ttf").stderr
    assert name(tmp_path / "a.ttf", FAMILY) == "Format Two"


def test_the_licence_is_the_ofl_until_it_is_edited_and_edits_last(cli, tmp_path):
    font = tmp_path / "a.ttf"
    cli("export", PROJECT, "-o", font)
    assert "SIL Open Font License" in name(font, LICENCE) and name(font, LICENCE_URL)

    edits = {FAMILY: "港湾", DESIGNER: "O'Neil <&>", COPYRIGHT: "© 2027", LICENCE: "One.\nTwo."}
    options = zip(["--name", "--designer", "--copyright", "--licence"], edits.values(), strict=True)
    cli("export", PROJECT, "-o", "b.ttf", *(word for option in options for word in option))
    cli("export", PROJECT, "-o", font)
    assert {number: name(font, number) for number in edits} == edits
    assert name(font, LICENCE_URL) is None

    cli("export", PROJECT, "-o", font, "--license", "")
    assert name(font, LICENCE) is None and name(font, DESIGNER) == edits[DESIGNER]


def test_the_longest_credits_fit_a_font(cli, tmp_path):
    longest = ["--designer", "d" * 10000, "--copyright", "c" * 10000, "--licence", "l" * 10000]
    cli("export", PROJECT, *longest, "--name", "𝔸" * 100, "-o", "a.ttf", "-o", "a.otf")
    assert name(tmp_path / "a.ttf", LICENCE) == name(tmp_path / "a.otf", LICENCE) == "l" * 10000


@pytest.mark.parametrize(
    "option", [("--styles", "black"), ("--licence", "l" * 10001), ("--designer", "a\x1b")]
)
def test_a_wrong_option_changes_nothing(cli, tmp_path, project, option):
    before = project.read_bytes()
    assert option[0] in cli("export", PROJECT, "-o", "a.ttf", *option, status=2).stderr
    assert list(tmp_path.iterdir()) == [project] and project.read_bytes() == before


def test_companions_are_named_after_the_output(cli, tmp_path):
    cli("export", PROJECT, "--styles", "all", "-o", "a-Regular.ttf")
    cli("export", PROJECT, "--styles", "bold", "-o", "lone.ttf")
    assert {font.stem: name(font, STYLE) for font in tmp_path.glob("*.ttf")} == {
        "a-Regular": "Regular",
        "a-Bold": "Bold",
        "a-Italic": "Italic",
        "a-BoldItalic": "Bold Italic",
        "lone": "Bold",
    }


def test_spaces_round_a_family_name_are_dropped(cli, tmp_path):
    cli("export", PROJECT, "--name", " Old Quay ", "-o", "a.ttf")
    assert name(tmp_path / "a.ttf", FAMILY) == "Old Quay"


def test_an_export_never_replaces_its_project(cli, tmp_path, project):
    (tmp_path / "a.ttf").symlink_to(project)
    assert "is the project" in cli("export", PROJECT, "-o", "a.ttf", status=1).stderr
    cli("export", PROJECT, "-o", "b.ttf")


def test_an_export_never_replaces_a_reference(cli, tmp_path):
    before = (Path(__file__).parent / "data/format-2.ttf").read_bytes()
    reference = tmp_path / "a-Bold.ttf"
    reference.write_bytes(before)
    generate = ["generate", "--ref", reference, "--chars", "Z"]
    refusal = cli(*generate, "-o", reference, status=1).stderr
    assert "references" in refusal and "Drawing" not in refusal

    cli(*generate, "--project", PROJECT)
    cli("export", PROJECT, "--styles", "all", "-o", "a.ttf", status=1)
    assert list(tmp_path.glob("*.ttf")) == [reference] and reference.read_bytes() == before
