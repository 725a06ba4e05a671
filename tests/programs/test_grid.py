"""The glyph grid. What it selects is read from the project, by locking it."""

import sqlite3
import string
import subprocess
from contextlib import closing

import pytest
from desktop import MAIN, PROJECT, desktop, query, wait_for
from letters import BOLD
from PIL import Image, ImageChops

__all__ = ["desktop", "query"]

CHARACTERS = string.ascii_letters + string.digits + "&?αβγ"
DOUBTFUL = "Kq&"
SELECTED = (53, 132, 228)


class Grid:
    def __init__(self, desktop, query):
        self.desktop, self.query = desktop, query

    def press(self, *keys):
        self.desktop.press(MAIN, *keys)
        self.desktop.settle()

    def search(self, text):
        self.press("ctrl+f")
        self.desktop.type(MAIN, text)
        self.desktop.settle()

    def selection(self, *keys):
        self.press(*keys, "ctrl+l")
        rows = self.query("SELECT character FROM glyph_edit WHERE is_locked ORDER BY character")
        self.press("ctrl+z")
        return "".join(chr(code) for (code,) in rows)

    def selected_box(self):
        """Around the frames of the selected cells, with the side panel out of the way."""
        screen = self.desktop.screenshot()
        difference = ImageChops.difference(screen, Image.new("RGB", screen.size, SELECTED))
        mask = difference.convert("L").point(lambda value: 255 * (value == 0))
        mask.paste(0, (0, 0, mask.width, 60))
        return mask.getbbox()


@pytest.fixture
def grid(cli, desktop, query, tmp_path):
    """On a project that needed no drawing, three of whose glyphs pass for doubtful ones."""
    subset = ["hb-subset", BOLD, "--text", CHARACTERS, "-o", tmp_path / "font.ttf"]
    subprocess.run(subset, check=True)
    cli("generate", "--ref", "font.ttf", "--chars", CHARACTERS, "--project", PROJECT)
    with closing(sqlite3.connect(tmp_path / PROJECT)) as project, project:
        change = "UPDATE glyph SET origin = 2, doubt = 2 WHERE character = ?"
        project.executemany(change, [[ord(character)] for character in DOUBTFUL])
    application = desktop.launch(tmp_path / PROJECT)
    grid = Grid(desktop, query)
    grid.press("alt+g")
    yield grid
    assert application.poll() is None


def test_keys_select_and_step_through_doubts(grid):
    assert grid.selection("x", "Right", "shift+Right", "shift+Right") == "0yz"
    assert grid.selection("End", "shift+Left") == "βγ"
    assert grid.selection("Home", "F8", "F8") == "q"
    assert grid.selection("shift+F8", "shift+F8") == "&"


def test_search_and_filter(grid):
    grid.search("Fox U+0037")
    assert grid.selection("Return", "ctrl+a") == "7Fox"
    grid.search("greek")
    assert grid.selection("Return", "ctrl+a") == "αβγ"
    # Going to a hidden character ends the search.
    assert grid.selection("B", "shift+Right") == "BC"
    grid.press("ctrl+f", "Tab", "Return")
    grid.press("End", "Up", "Return")
    assert grid.selection("alt+g", "ctrl+a") == "&Kq"


def test_missing_character_is_offered_and_drawn(grid, query):
    grid.press("percent", "alt+o")
    wait_for(lambda: query("SELECT 1 FROM glyph WHERE character = 37"))
    grid.desktop.settle()
    assert grid.selection("alt+g", "ctrl+a") == "%"


def test_pointer_and_zoom(grid):
    grid.press("F9", "alt+g", "A")
    left, top, right, bottom = grid.selected_box()
    width, middle = right - left, (top + bottom) // 2

    def click(column, key):
        x = left + width // 2 + column * (width + 6)
        grid.desktop.xdotool("mousemove", x, middle, "keydown", key, "click", 1, "keyup", key)

    click(2, "shift")
    click(4, "ctrl")
    click(1, "ctrl")
    assert grid.selection() == "ACE"

    grid.press("A", *["ctrl+plus"] * 4)
    box = grid.selected_box()
    assert box[3] - box[1] > 1.7 * (bottom - top)
    grid.desktop.xdotool("keydown", "ctrl", "click", "--repeat", 4, 5, "keyup", "ctrl")
    grid.press("A")
    box = grid.selected_box()
    assert box[3] - box[1] == bottom - top
