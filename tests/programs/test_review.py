"""The import review and the clipboard, driven by real pointer and key events."""

import sqlite3
from contextlib import closing

import pytest
from desktop import MAIN, PROJECT, REVIEW, desktop, finished_sets, query, start_quickly, wait_for
from letters import BOLD, bounds, ink, overlap, save_letters
from PIL import Image, ImageChops, ImageDraw, ImageFont

__all__ = ["desktop", "query"]

PAPER = (255, 236, 200)
SIZE, BASELINE, PITCH = 160, 200, 170
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90">
<path d="M20 10h14v56h36v14h-50z"/></svg>"""


@pytest.fixture
def application(cli, desktop, tmp_path):
    return start_quickly(cli, desktop, tmp_path, "--ref", f"x={BOLD}", "--chars", "x")


def middle_of(place):
    return (place + 1) * PITCH


def save_wordmark(path, text):
    picture = Image.new("RGB", (middle_of(len(text)), 300), PAPER)
    face = ImageFont.truetype(str(BOLD), SIZE)
    for place, letter in enumerate(text):
        ImageDraw.Draw(picture).text((middle_of(place), BASELINE), letter, "navy", face, "ms")
    picture.save(path)
    return path


class Pointer:
    """Works in the pixels of a picture on show, which it finds by its paper."""

    def __init__(self, desktop, picture):
        def find_paper():
            screen = desktop.screenshot()
            difference = ImageChops.difference(screen, Image.new("RGB", screen.size, PAPER))
            return difference.convert("L").point(lambda level: level == 0).getbbox()

        self.desktop = desktop
        self.left, self.top, right, _ = wait_for(find_paper)
        self.scale = (right - self.left) / Image.open(picture).width

    def go(self, x, y):
        at = round(self.left + x * self.scale), round(self.top + y * self.scale)
        self.desktop.xdotool("mousemove", *at, "sleep", 0.15)

    def click(self, x, y):
        self.go(x, y)
        self.desktop.xdotool("click", 1, "sleep", 0.15)

    def drag(self, start, end):
        self.go(*start)
        self.desktop.xdotool("mousedown", 1)
        self.go((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        self.go(*end)
        self.desktop.xdotool("mouseup", 1, "sleep", 0.15)


def own_letters(query, glyph_set):
    wait_for(lambda: finished_sets(query) == glyph_set)
    own = query(f"SELECT char(character) FROM glyph WHERE glyph_set = {glyph_set} AND origin = 1")
    return "".join(letter for (letter,) in own)


def wait_until_kept(query, letter):
    """A layout gives each character as a number."""
    wait_for(lambda: query(f"SELECT 1 FROM waiting_source WHERE layout LIKE '%, {ord(letter)}, %'"))


def test_a_wordmark_is_labelled_and_mended_by_pointer(application, cli, desktop, query, tmp_path):
    wordmark = save_wordmark(tmp_path / "logo <1>.png", "HRage")
    desktop.drag([wordmark], MAIN)
    desktop.type(REVIEW, "HRage")
    wait_until_kept(query, "R")
    pointer = Pointer(desktop, wordmark)
    pointer.click(middle_of(4), BASELINE - 40)
    desktop.xdotool("key", "Delete")
    pointer.drag((middle_of(1) - 80, 30), (middle_of(2) + 80, 270))
    desktop.xdotool("key", "ctrl+k", "Right", "a")
    pointer.drag(((middle_of(3) + middle_of(2)) / 2 + 15, BASELINE), (middle_of(3), BASELINE + 8))
    desktop.xdotool("key", "ctrl+Return")
    assert own_letters(query, 2) == "HRag"

    desktop.save()
    cli("export", PROJECT, "-o", "reviewed.ttf")
    _, bottom, _, top = bounds(tmp_path / "reviewed.ttf", "H")
    assert bottom / (top - bottom) == pytest.approx(8 / (0.714 * SIZE), abs=0.025)
    assert bounds(tmp_path / "reviewed.ttf", "g")[1] < -100
    assert query("SELECT 1 FROM waiting_source") == []

    desktop.drag([wordmark, *save_letters(tmp_path, "n")], MAIN)
    assert own_letters(query, 3) == "HRagn"
    assert query("SELECT count() FROM source WHERE glyph_set = 3") == [(3,)]


def test_the_keyboard_is_enough(application, cli, desktop, query, tmp_path):
    desktop.drag([save_wordmark(tmp_path / "logo.png", "HRag")], MAIN)
    desktop.type(REVIEW, "HRagXYZWQ\n")
    wait_until_kept(query, "H")
    desktop.press(REVIEW, "ctrl+a")
    desktop.type(REVIEW, "HRag")
    wait_until_kept(query, "g")
    desktop.xdotool("sleep", 1.5)
    merge_and_undo = ["Home", "shift+Right", "ctrl+j", "ctrl+z"]
    desktop.press(REVIEW, "Tab", *merge_and_undo, "End", "ctrl+plus", "ctrl+Up", "q", "ctrl+Return")
    assert own_letters(query, 2) == "HRaq"

    desktop.press(MAIN, "ctrl+shift+r")
    desktop.press(REVIEW, "Tab", "End", "g", "ctrl+Return")
    assert own_letters(query, 3) == "HRag"
    desktop.save()
    cli("export", PROJECT, "-o", "reviewed.ttf")
    assert overlap(tmp_path / "reviewed.ttf", BOLD, "HRag") > 0.85


def test_a_repeat_is_preferred_and_the_x_height_set(application, cli, desktop, query, tmp_path):
    desktop.drag([save_wordmark(tmp_path / "logo.png", "HRao")], MAIN)
    desktop.press(REVIEW, "Tab", "Home", "H", "H", "a", "o")
    desktop.press(REVIEW, "Home", "Right", "ctrl+p", *["alt+shift+Down"] * 6, "ctrl+Return")
    assert own_letters(query, 2) == "Hao"
    desktop.save()
    cli("export", PROJECT, "-o", "reviewed.ttf")
    assert overlap(tmp_path / "reviewed.ttf", BOLD, "H") < 0.8, "it is the R"
    assert bounds(tmp_path / "reviewed.ttf", "o")[3] > 1.04 * bounds(BOLD, "o")[3]


def test_a_folder_is_chosen(application, desktop, query, tmp_path):
    save_letters(tmp_path / "letters", "Hn")
    desktop.press(MAIN, "ctrl+shift+i")
    desktop.press("Add a Folder or UFO", "ctrl+l")
    desktop.choose("Add a Folder or UFO", tmp_path / "letters")
    assert own_letters(query, 2) == "Hn"


def test_numbered_crops_are_named_in_turn_beside_a_bad_file(application, desktop, query, tmp_path):
    crops = save_letters(tmp_path / "crops", "EnKp")
    for number, crop in enumerate(crops):
        crop.rename(crop.with_stem(f"1{number}"))
    (tmp_path / "torn.png").write_bytes((tmp_path / "crops/10.png").read_bytes()[:40])
    desktop.drag([tmp_path / "torn.png", tmp_path / "crops"], MAIN)
    desktop.press("That Did Not Work", "Escape")
    desktop.press(REVIEW, "E", "Return", "n", "Return", "BackSpace", "Return", "p", "Return")
    assert own_letters(query, 2) == "Enp"
    assert query("SELECT count() FROM source WHERE glyph_set = 2") == [(4,)]


def test_a_crash_loses_neither_picture_nor_review(application, desktop, query, tmp_path):
    wordmark = save_wordmark(tmp_path / "logo.png", "HRa")
    desktop.drag([wordmark], MAIN)
    desktop.window(REVIEW)
    assert query("SELECT contents FROM waiting_source JOIN file USING (sha256)") == [
        (wordmark.read_bytes(),)
    ]
    wordmark.unlink()
    desktop.press(REVIEW, "Tab", "Home", "H", "R", "d")
    wait_until_kept(query, "d")
    application.kill()
    application.wait()

    desktop.start("app/ui/glyphwright")
    desktop.press("Restore Unsaved Work\\?", "Return")
    wait_for(lambda: desktop.press(MAIN, "alt+u") or desktop.windows(REVIEW))
    desktop.press(REVIEW, "Return")
    assert own_letters(query, 2) == "HRd"


def test_a_review_that_is_put_off_can_be_discarded(application, desktop, query, tmp_path):
    picture = save_wordmark(tmp_path / "logo.png", "HR")
    desktop.drag(["--type=image/png", picture], MAIN)
    desktop.press(REVIEW, "Escape")
    assert query("SELECT name FROM waiting_source") == [("Pasted picture",)]
    wait_for(lambda: desktop.press(MAIN, "alt+s") or desktop.windows("Discard.*"))
    desktop.press("Discard.*", "alt+d")
    wait_for(lambda: query("SELECT count() FROM waiting_source") == [(0,)])
    desktop.save()
    with closing(sqlite3.connect(tmp_path / PROJECT)) as project:
        assert project.execute("SELECT count() FROM file").fetchall() == [(1,)]


def test_pasting(application, desktop, query, tmp_path):
    ink("R").save(tmp_path / "copied.png")
    desktop.copy("--type=image/png", tmp_path / "copied.png")
    desktop.press(MAIN, "ctrl+k", "ctrl+v")
    desktop.press(REVIEW, "R", "Return")
    assert own_letters(query, 2) == "R"

    (tmp_path / "copied.txt").write_text(SVG)
    desktop.copy("--type=text/plain;charset=utf-8", tmp_path / "copied.txt")
    desktop.press(MAIN, "ctrl+k", "ctrl+v")
    desktop.press(REVIEW, "L", "Return")
    assert own_letters(query, 3) == "LR"

    desktop.copy(*save_letters(tmp_path, "n"))
    desktop.press(MAIN, "ctrl+v")
    assert own_letters(query, 4) == "LRn"

    (tmp_path / "copied.txt").write_text("Harbour")
    desktop.copy("--type=text/plain;charset=utf-8", tmp_path / "copied.txt")
    desktop.press(MAIN, "alt+f", "ctrl+a", "ctrl+v")
    wait_for(lambda: query("SELECT 1 FROM glyph_set WHERE family = 'Harbour'"))
