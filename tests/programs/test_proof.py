"""Proofs, kerning, sliders and comparisons in the window."""

from desktop import MAIN, PROJECT, desktop, finished_sets, query, start_quickly, wait_for
from letters import BOLD, characters_of, installed
from PIL import Image, ImageChops
from test_ufo import kerning

__all__ = ["desktop", "query"]

LETTERS = "AHOTVnox"
ACCENT = (0x35, 0x84, 0xE4)
EDITOR_SIZE = 64


def made_of(font):
    """Nothing has to be drawn for these."""
    return ["--ref", f"{LETTERS}={font}", "--chars", LETTERS]


def write_proof(desktop, text):
    desktop.press(MAIN, "alt+p", "ctrl+a")
    desktop.type(MAIN, text)
    desktop.settle()


def export(cli, desktop, tmp_path):
    desktop.save()
    cli("export", PROJECT, "-o", "exported.ttf")
    return tmp_path / "exported.ttf"


def find_handle(desktop):
    """The only wide run of the accent colour below the header."""
    top = 100
    screen = desktop.screenshot().crop((0, top, 700, 300))
    difference = ImageChops.difference(screen, Image.new("RGB", screen.size, ACCENT))
    left, upper, right, lower = difference.convert("L").point(lambda v: v == 0).getbbox()
    return (left + right) // 2, top + (upper + lower) // 2


def test_kerning_by_keys_drag_and_number(cli, desktop, query, tmp_path):
    def pairs():
        desktop.settle()
        return query("SELECT char(first, second), value FROM pair_edit")

    start_quickly(cli, desktop, tmp_path, *made_of(BOLD), "-o", "before.ttf")
    automatic = kerning(tmp_path / "before.ttf", "AV")
    write_proof(desktop, "HAVTo")
    desktop.press(MAIN, "Home", "Right", "Right")
    desktop.xdotool("keydown", "alt", "key", "Left", "Left", "Left", "keyup", "alt")
    assert pairs() == [("AV", automatic - 30)]

    x, y = find_handle(desktop)
    desktop.xdotool("mousemove", x, y, "sleep", 0.2, "mousedown", 1)
    for offset in (4, 10, 16):
        desktop.xdotool("mousemove", x + offset, y, "sleep", 0.2)
    desktop.settle()
    assert abs(find_handle(desktop)[0] - (x + 16)) <= 9, "the text follows before the release"
    assert pairs() == [("AV", automatic - 30)]
    desktop.xdotool("mouseup", 1)
    assert pairs() == [("AV", automatic - 30 + 16 * 1000 // EDITOR_SIZE)]

    desktop.press(MAIN, "ctrl+z")
    assert pairs() == [("AV", automatic - 30)]
    desktop.press(MAIN, "ctrl+z")
    assert pairs() == []

    desktop.press(MAIN, "alt+Right", "Right", "Right", "Tab", "ctrl+a")
    desktop.press(MAIN, "minus", "1", "3", "7", "Return")
    assert pairs() == [("AV", automatic + 10), ("To", -137)]
    desktop.press(MAIN, "alt+p", "Left", "Left", "alt+0")
    assert pairs() == [("To", -137)]

    desktop.press(MAIN, "ctrl+r")
    wait_for(lambda: finished_sets(query) == 2)
    font = export(cli, desktop, tmp_path)
    assert (kerning(font, "AV"), kerning(font, "To")) == (automatic, -137)
    assert query("SELECT value FROM setting WHERE name = 'sample'") == [("HAVTo",)]


def test_a_held_slider_is_live_and_one_step(cli, desktop, query, tmp_path):
    def weight():
        desktop.settle()
        return query("SELECT weight FROM glyph_set")[0][0]

    def ink():
        desktop.settle()
        return sum(desktop.screenshot().crop((0, 100, 700, 700)).convert("L").histogram()[:100])

    start_quickly(cli, desktop, tmp_path, *made_of(installed("NotoSans-Regular")))
    write_proof(desktop, "Honox")
    desktop.press(MAIN, "alt+f", "Tab")
    regular = ink()
    desktop.xdotool("keydown", "Page_Up")
    wait_for(lambda: ink() > 1.4 * regular)
    assert weight() == 0
    desktop.xdotool("keyup", "Page_Up")
    assert weight() > 10
    desktop.press(MAIN, "ctrl+z")
    assert weight() == 0
    assert ink() == regular


def test_odd_text_and_missing_letters(cli, desktop, query, tmp_path):
    def sample():
        desktop.save()
        return query("SELECT value FROM setting WHERE name = 'sample'")[0][0]

    start_quickly(cli, desktop, tmp_path, *made_of(BOLD))
    odd = "Ho\u0301 \U0001f469\u200d\U0001f4bb שלום <b>\r\nx" + "\u0308" * 40
    pasted = odd + " Honox" * 17000
    (tmp_path / "pasted.txt").write_bytes(pasted.encode())
    desktop.copy("--type", "text/plain;charset=utf-8", tmp_path / "pasted.txt")
    desktop.press(MAIN, "alt+p", "ctrl+a", "ctrl+v")
    assert sample() == pasted.replace("\r", "")[:2000]

    write_proof(desktop, "Hob")
    desktop.press(MAIN, "alt+d")
    wait_for(lambda: query("SELECT 1 FROM glyph WHERE character = unicode('b')"))
    assert "b" in characters_of(export(cli, desktop, tmp_path))


def test_take_a_glyph_from_another_set(cli, desktop, query, tmp_path):
    cli("generate", *made_of(BOLD), "--project", PROJECT)
    start_quickly(cli, desktop, tmp_path, *made_of(installed("NotoSans-Regular")))
    write_proof(desktop, "Honox")
    desktop.press(MAIN, "alt+c")
    desktop.settle()
    desktop.press(MAIN, "Tab", "Tab", "shift+Right")
    desktop.settle()
    desktop.press(MAIN, "shift+Tab", "shift+Tab", "space")
    wait_for(lambda: query("SELECT 1 FROM glyph_edit"))
    taken = "SELECT glyph_set, character, advance FROM glyph_edit"
    source = "SELECT 2, character, advance FROM glyph WHERE glyph_set = 1 AND character = 72"
    assert query(taken) == query(source)

    desktop.press(MAIN, "Tab", "space")
    desktop.settle()
    write_proof(desktop, "AV")
    desktop.press(MAIN, "Left", "alt+Left")
    wait_for(lambda: query("SELECT glyph_set FROM pair_edit") == [(1,)])
