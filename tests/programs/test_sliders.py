"""Weight, width, slant and tracking, and a project's edits, through the command line."""

import fcntl
import shutil
import sqlite3
import subprocess
from contextlib import closing
from math import atan2, degrees
from pathlib import Path

import pytest
from fontTools import subset
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from letters import BOLD, assert_sanitary, bounds, characters_of, installed

DATA = Path(__file__).parent / "data"
LETTERS = "".join(map(chr, range(0x20, 0x7F))) + "ß´¨ˇ¸"
EXTREMES = [(80, 25, 20, 300), (80, -25, -20, -100), (-50, 25, -20, 0), (-50, -25, 20, 0)]


def cut_font(name, text, path):
    font = TTFont(installed(name))
    cutter = subset.Subsetter()
    cutter.populate(text=text)
    cutter.subset(font)
    font.save(path)


@pytest.fixture
def extended(cli, tmp_path):
    """A project that extends old.ttf by composing alone, so that the model is not needed."""
    cut_font("NotoSerif-Regular", LETTERS, tmp_path / "old.ttf")
    cli("generate", "--ref", "old.ttf", "--chars", "éÄçšď", "--project", "p.glyphwright")
    return tmp_path / "p.glyphwright"


def change(project, sql):
    with closing(sqlite3.connect(project)) as database, database:
        database.execute(sql)


class Points(BasePen):
    """Every point, those that TrueType may leave implied among them."""

    def _add(self, *points):
        self.points.update(points)

    _moveTo = _lineTo = _qCurveToOne = _add


def drawing(font, character):
    pen = Points(font.getGlyphSet())
    pen.points = set()
    glyph = pen.glyphSet[font.getBestCmap()[ord(character)]]
    glyph.draw(pen)
    return pen.points, glyph.width


def options(values):
    names = ("weight", "width", "slant", "tracking")
    return [f"--{name}={value}" for name, value in zip(names, values, strict=True)]


def assert_valid(cli, project, values, folder):
    cli("export", project, *options(values), "-o", "new.ttf", "-o", "new.otf")
    for name in ("new.ttf", "new.otf"):
        assert_sanitary(folder / name)
        done = subprocess.run(
            ["fontlint", folder / name], capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("values", EXTREMES)
def test_the_extremes_give_valid_fonts(cli, extended, tmp_path, values):
    assert_valid(cli, extended, values, tmp_path)
    bar = sorted(drawing(TTFont(tmp_path / "new.ttf"), "|")[0], key=lambda point: point[::-1])
    (low_x, low_y), (high_x, high_y) = bar[0], bar[-2]
    assert degrees(atan2(high_x - low_x, high_y - low_y)) == pytest.approx(values[2], abs=0.2)


def test_a_slanted_regular_states_its_angle_and_stays_the_regular(cli, extended, tmp_path):
    cli("export", extended, "--slant=8", "--styles=regular,oblique", "-o", "a.ttf", "-o", "a.otf")
    for ending in ("ttf", "otf"):
        font = TTFont(tmp_path / f"a.{ending}")
        assert font["post"].italicAngle == pytest.approx(-8, abs=0.01)
        assert font["hhea"].caretSlopeRun > 0
        files = [f"a.{ending}", f"a-Italic.{ending}"]
        slants = subprocess.check_output(["fc-scan", "--format=%{slant} ", *files], cwd=tmp_path)
        regular, oblique = map(int, slants.split())
        assert regular == 0 < oblique


def test_a_monospaced_font_keeps_its_cells(cli, tmp_path):
    cut_font("LXGWWenKaiMono-Light", LETTERS + "永", tmp_path / "old.ttf")
    sliders = ["--width=-20", "--tracking=100"]
    told = cli("generate", "--ref", "old.ttf", "--chars", "é", *sliders, "-o", "new.ttf").stderr
    assert "change the extended font" in told
    font = TTFont(tmp_path / "new.ttf")
    cell = font["hmtx"][".notdef"][0]
    assert {drawing(font, character)[1] for character in "ié "} == {cell}
    assert drawing(font, "永")[1] == pytest.approx(2 * cell, abs=1)


def test_generated_glyphs_take_the_sliders(cli, tmp_path):
    reference = ["--ref", f"HRag={BOLD}", "--chars", "lseBå&永"]
    cli("generate", *reference, "--weight=-40", "--project", "p.glyphwright", "-o", "light.ttf")
    cli("export", "p.glyphwright", "-o", "same.ttf")
    cli("export", "p.glyphwright", "--weight=0", "-o", "plain.ttf")
    light, same, plain = (bounds(tmp_path / f"{n}.ttf", "l") for n in ("light", "same", "plain"))
    assert light == same
    assert light[2] - light[0] < plain[2] - plain[0] - 40
    for values in EXTREMES[1:3]:
        assert_valid(cli, "p.glyphwright", values, tmp_path)


def test_edits_leave_the_rest_of_an_extended_font_exact(cli, extended, tmp_path):
    square = "'M 50 0L 450 0L 450 700L 50 700L 50 0'"
    change(extended, f"INSERT INTO glyph_edit VALUES (1, 65, 500, {square}, 0, 0, 0, 0, 0, 0, 0)")
    change(extended, "INSERT INTO glyph_edit VALUES (1, 101, 0, NULL, 0, 0, 0, 0, 25, 0, 0)")
    cli("export", extended, "-o", "new.ttf")
    cli("export", extended, "--tracking=50", "-o", "tracked.ttf")
    old, new, tracked = (TTFont(tmp_path / f"{name}.ttf") for name in ("old", "new", "tracked"))
    assert len(drawing(new, "A")[0]) == 4
    assert drawing(new, "A")[0] < drawing(new, "Ä")[0]
    assert drawing(new, "e")[0] < drawing(new, "é")[0]
    for character in set(LETTERS) - {"A"}:
        points, advance = drawing(old, character)
        shift = drawing(new, "e")[1] - advance if character == "e" else 0
        assert drawing(new, character) == ({(x + shift, y) for x, y in points}, advance + shift)
        moved = {(x + shift + 25, y) for x, y in points}
        assert drawing(tracked, character) == (moved, advance + shift + 51)


@pytest.mark.parametrize("option", ["--weight=81", "--width=nan", "--slant=", "--tracking=5%"])
def test_bad_values_are_refused(cli, option):
    told = cli("export", "p.glyphwright", option, "-o", "a.ttf", status=2).stderr
    assert option.split("=")[0] in told and "not a number from" in told


def test_doubtful_glyphs_are_named_and_blank_ones_left_out(cli, extended, tmp_path):
    change(extended, "INSERT INTO glyph VALUES (1, 1046, 2, 500, 'M 0 0L 90 0L 0 90L 0 0', 2)")
    change(extended, "INSERT INTO glyph VALUES (1, 1071, 2, 500, '', 1)")
    told = cli("export", extended, "-o", "new.ttf").stderr
    assert "1 glyph is doubtful and needs a look: Ж (U+0416)\n" in told
    assert "1 glyph came out blank and is not in the font: Я (U+042F)\n" in told
    assert ord("Я") not in TTFont(tmp_path / "new.ttf").getBestCmap()


def test_stored_edits_are_neither_applied_nor_dropped_in_silence(cli, extended):
    assert "adjusts" not in cli("export", extended, "--weight=20", "-o", "a.ttf").stderr
    told = cli("export", extended, "--slant=5", "-o", "a.ttf").stderr
    assert "The project adjusts the font by --weight=20.\n" in told

    again = ["generate", "--ref", "old.ttf", "--chars", "é", "--project", extended]
    assert "starts without the edits" in cli(*again).stderr
    assert "starts without the edits" not in cli(*again).stderr
    change(extended, "UPDATE glyph_set SET is_complete = 0 WHERE id > 1")
    told = cli("export", extended, "-o", "a.ttf").stderr
    assert "an earlier one is exported" in told and "--weight=20 --slant=5" in told


def test_a_project_that_a_window_has_is_warned_of(cli, extended, tmp_path):
    folder = tmp_path / "data/glyphwright/working-copies/window"
    folder.mkdir(parents=True)
    (folder / "lock").write_text(f"{extended}\0")
    commands = [
        ["generate", "--ref", "old.ttf", "--chars", "é", "--project", extended.name],
        ["export", extended.name, "-o", "a.ttf"],
    ]

    def list_warnings():
        runs = (cli(*command, XDG_DATA_HOME=tmp_path / "data") for command in commands)
        return ["open in a window" in run.stderr for run in runs]

    with (folder / "lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert list_warnings() == [True, True]
    assert list_warnings() == [False, False]


def test_chosen_variations_become_edits_that_can_be_reverted(cli, tmp_path):
    project = shutil.copy(DATA / "format-3.glyphwright", tmp_path)
    # A set took over all the variations of the last, even of letters that it did not draw.
    change(project, "INSERT INTO key_letter VALUES (2, 122, 2, 500, 'M 0 0L 90 0L 0 90L 0 0')")
    change(project, "INSERT INTO variation VALUES (1, 122, 2)")
    cli("export", project, "-o", "chosen.ttf")
    change(project, "DELETE FROM glyph_edit")
    cli("export", project, "-o", "plain.ttf")
    paths = (DATA / "format-3.ttf", tmp_path / "chosen.ttf", tmp_path / "plain.ttf")
    then, chosen, plain = map(TTFont, paths)
    assert characters_of(paths[1]) == characters_of(paths[0])
    for character in "eé":
        assert drawing(then, character) == drawing(chosen, character) != drawing(plain, character)


@pytest.mark.parametrize(
    "damage",
    [
        "INSERT INTO glyph_edit VALUES (1, 10, 500, 'M 0 0L 9 0L 0 9', 0, 0, 0, 0, 0, 0, 0)",
        "INSERT INTO glyph_edit VALUES (1, 65, -1, 'M 0 0L 9 0L 0 9', 0, 0, 0, 0, 0, 0, 0)",
        "INSERT INTO glyph_edit VALUES (1, 65, 500, 'M nan 0', 0, 0, 0, 0, 0, 0, 0)",
        "INSERT INTO glyph_edit VALUES (1, 65, 0, NULL, -1, 0, 0, 0, 0, 0, 0)",
        "INSERT INTO glyph_edit VALUES (1, 65, 0, NULL, 0, 0, 0, 0, 1e999, 0, 0)",
        "INSERT INTO pair_edit VALUES (1, -1, 65, 5)",
        "UPDATE glyph_set SET width = -100",
        "UPDATE glyph SET doubt = 9",
    ],
)
def test_damaged_edits_are_refused(cli, tmp_path, damage):
    project = shutil.copy(DATA / "format-3.glyphwright", tmp_path)
    cli("export", project, "-o", "a.ttf")
    change(project, damage)
    assert "is damaged" in cli("export", project, "-o", "a.ttf", status=1).stderr
