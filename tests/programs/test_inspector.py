"""The glyph inspector, driven by real pointer and key events."""

import re
import shutil
import subprocess

import pytest
from desktop import MAIN, PROJECT, UNSAVED, desktop, query, wait_for
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont
from letters import BOLD, BUILD, bounds, overlap, save_letters

__all__ = ["desktop", "query"]

PANEL_WIDTH = 330


def is_accent(red, green, blue):
    """Its shade depends on the version of libadwaita."""
    return blue - red > 180


def drawings(font):
    face = TTFont(font)
    glyphs = face.getGlyphSet()
    found = {}
    for code, name in face.getBestCmap().items():
        pen = DecomposingRecordingPen(glyphs)
        glyphs[name].draw(pen)
        found[chr(code)] = (glyphs[name].width, pen.value)
    return found


def changed(font, other):
    before, after = drawings(font), drawings(other)
    assert before.keys() == after.keys()
    return {character for character in before if before[character] != after[character]}


class Bench:
    """The window on a small project, with one glyph in the inspector."""

    def __init__(self, cli, desktop, tmp_path, project):
        self.cli, self.desktop, self.folder = cli, desktop, tmp_path
        shutil.copy(project, tmp_path / PROJECT)
        self.first = self.export("first.ttf")
        self.application = desktop.launch(tmp_path / PROJECT)
        desktop.xdotool("windowmove", desktop.window(MAIN), 0, 0)
        desktop.resize(1150, 880)
        desktop.focus(MAIN)

    def export(self, name):
        """From a copy, as an export is noted in its project, which the window would notice."""
        shutil.copy(self.folder / PROJECT, self.folder / "copy.glyphwright")
        self.cli("export", "copy.glyphwright", "-o", name)
        return self.folder / name

    def result(self):
        self.desktop.xdotool("key", "ctrl+s")
        wait_for(lambda: not self.desktop.windows(UNSAVED))
        return self.export("result.ttf")

    def press(self, *keys):
        self.desktop.xdotool("key", "--delay", 60, *keys)
        self.desktop.settle()

    def inspect(self, character):
        self.press("alt+g", character, "Return")

    def find_bearings(self):
        """Their columns, and the top and bottom of the canvas: the longest lines in the accent."""
        screen = self.desktop.screenshot()
        lines = {}
        for x in range(1150 - PANEL_WIDTH, 1150):
            rows = [y for y in range(0, 880, 4) if is_accent(*screen.getpixel((x, y)))]
            if len(rows) > 30:
                lines[x] = rows
        assert len(lines) >= 2
        rows = lines[max(lines)]
        return min(lines), max(lines), rows[0], rows[-1]

    def drag(self, start, end):
        self.desktop.xdotool("mousemove", *start, "sleep", 0.1, "mousedown", 1, "sleep", 0.2)
        for step in range(1, 9):
            point = [a + (b - a) * step // 8 for a, b in zip(start, end, strict=True)]
            self.desktop.xdotool("mousemove", *point, "sleep", 0.05)
        self.desktop.settle()
        self.desktop.xdotool("mouseup", 1, "mousemove", 5, 895)
        self.desktop.settle()

    def drop(self, path, point):
        self.desktop.offer(path)
        self.desktop.settle()
        self.drag((1280, 380), point)
        self.desktop.focus(MAIN)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    path = tmp_path_factory.mktemp("inspector") / PROJECT
    command = ["generate", "--ref", f"HOnogxp={BOLD}", "--chars", "B", "--project", path]
    subprocess.run([BUILD / "app/cli/glyphwright-cli", *command], check=True)
    return path


@pytest.fixture
def bench(cli, desktop, tmp_path, project):
    return Bench(cli, desktop, tmp_path, project)


def metrics(font, character):
    face = TTFont(font)
    return face["hmtx"][face.getBestCmap()[ord(character)]]


def test_bearings_and_strokes(bench):
    bench.inspect("n")
    advance, left = metrics(bench.first, "n")
    left_line, right_line, top, bottom = bench.find_bearings()
    middle, units_per_pixel = (top + bottom) // 2, advance / (right_line - left_line)

    bench.drag((right_line, middle), (right_line + 16, middle))
    wider, same = metrics(bench.result(), "n")
    assert (wider, same) == (pytest.approx(advance + 16 * units_per_pixel, abs=3), left)

    bench.press("alt+l", "ctrl+a", "minus", "2", "0", "Return", "Up", "Up")
    assert metrics(bench.result(), "n") == (wider - 18 - left, -18)
    bench.press("ctrl+z", "ctrl+z")

    bench.inspect("n")
    bench.press("b")
    centre = (left_line + right_line) // 2
    bench.drag((centre, middle - 20), (centre, top + 30))
    inked = bench.result()
    assert changed(bench.first, inked) == {"n"}
    assert bounds(inked, "n")[3] > bounds(inked, "H")[3]

    bench.press("e", "bracketright", "bracketright")
    bench.drag((centre, top + 28), (centre, middle - 50))
    assert bounds(bench.result(), "n")[3] < bounds(bench.first, "H")[3]
    bench.press("ctrl+z", "ctrl+z")
    assert changed(bench.first, bench.result()) == set()


def test_a_glyph_is_dragged_out_mended_and_dropped_back(bench, desktop, query, tmp_path):
    bench.inspect("g")
    left_line, right_line, top, bottom = bench.find_bearings()
    canvas = ((left_line + right_line) // 2, (top + bottom) // 2)
    desktop.start("tests/drop-target", tmp_path)
    desktop.xdotool("windowmove", "--sync", desktop.window("Drop target"), 1200, 600)
    bench.drag(canvas, (1280, 680))
    svg = tmp_path / "g.svg"
    wait_for(svg.exists)
    desktop.focus(MAIN)

    svg.write_text(re.sub("<path ", '<path transform="translate(0 -30)" ', svg.read_text()))
    bench.inspect("o")
    bench.drop(svg, (400, 600))
    mended = bench.result()
    assert changed(bench.first, mended) == {"g"}
    raised = [a + b for a, b in zip(bounds(bench.first, "g"), (0, 30, 0, 30), strict=True)]
    assert bounds(mended, "g") == pytest.approx(raised, abs=1)
    assert metrics(mended, "g") == metrics(bench.first, "g")
    assert query("SELECT count(*) FROM glyph_set") == [(1,)]
    bench.press("ctrl+z")
    assert changed(bench.first, bench.result()) == set()

    bench.inspect("B")
    bench.drop(save_letters(tmp_path / "letters", "B")[0], canvas)
    traced = bench.result()
    assert changed(bench.first, traced) == {"B"}
    assert overlap(traced, BOLD, "B") > 0.9

    (tmp_path / "notes.svg").write_text("no picture")
    bench.drop(tmp_path / "notes.svg", canvas)
    desktop.window("That Did Not Work")


def test_alternatives_locks_and_copies(bench, desktop, query):
    edit = "SELECT kind, take, is_locked FROM glyph_edit WHERE outline IS NOT NULL"
    bench.inspect("B")
    bench.press("alt+o")
    assert query(edit) == []
    bench.press("Return")
    [(kind, take, _)] = wait_for(lambda: query(edit))
    assert (kind, changed(bench.first, bench.result())) == (1, {"B"})

    bench.press("ctrl+l")
    bench.inspect("B")
    bench.press("ctrl+g")
    assert query(edit) == [(1, take, 1)]
    bench.press("ctrl+l")
    bench.press("ctrl+g")
    assert query(edit)[0][1] > take
    bench.press("alt+v")
    assert changed(bench.first, bench.result()) == set()

    bench.inspect("o")
    bench.press("ctrl+c")
    bench.inspect("x")
    bench.press("ctrl+v")
    pasted = bench.result()
    assert changed(bench.first, pasted) == {"x"}
    assert bounds(pasted, "x") == pytest.approx(bounds(pasted, "o"), abs=1)

    bench.press("ctrl+Return")
    desktop.focus("Glyph .*x.*")
    bench.press("ctrl+z")
    assert query(edit) == []
    bench.press("b", "shift+Up")
    assert query(edit) == [(0, 0, 0)]
    bench.press("ctrl+z", "Escape")
    desktop.focus(MAIN)
    assert changed(bench.first, bench.result()) == set()
    bench.press("ctrl+q")
    assert bench.application.wait(60) == 0
