"""Letters from pictures come out at the size and on the baseline that they had in their font."""

import re

import pytest
from fontTools.ttLib import TTFont
from letters import BOLD, bounds, save_letters
from PIL import Image, ImageDraw, ImageFont


def assert_heights(font, characters, tolerance):
    scale = 700 / bounds(BOLD, "H")[3]
    for character in characters:
        real = [scale * height for height in bounds(BOLD, character)[1::2]]
        assert list(bounds(font, character)[1::2]) == pytest.approx(real, abs=tolerance), character


def test_wordmark_keeps_its_baseline(cli, tmp_path):
    word = "Hejpaq,f"
    picture = Image.new("L", (1100, 300), 255)
    face = ImageFont.truetype(str(BOLD), 160)
    for i, character in enumerate(word):
        ImageDraw.Draw(picture).text((30 + 130 * i, 200), character, 0, face, "ls")
    picture.save(tmp_path / "word.png")
    cli("generate", "--ref", f"{word}=word.png", "--chars", word, "-o", "font.ttf")
    assert_heights(tmp_path / "font.ttf", word, 10)


def test_crops_need_no_capital(cli, tmp_path):
    save_letters(tmp_path / "crops", "bgop")
    cli("generate", "--ref", "crops", "--chars", "bgop", "-o", "font.ttf")
    assert_heights(tmp_path / "font.ttf", "bgop", 20)


def test_exported_drawing_returns_from_a_resized_page(cli, tmp_path):
    """Inkscape then starts the view box at zero, and moves the drawing and its guides."""
    cli("generate", "--ref", f"g={BOLD}", "--chars", "g", "-o", "first.ttf", "-o", "glyphs/")
    page = tmp_path / "glyphs/g.svg"
    svg = page.read_text()
    view = re.search(r'viewBox="(\S+) (\S+) ', svg)
    svg = svg.replace(view[0], 'viewBox="0 0 ')
    page.write_text(
        svg.replace("<path", f'<path transform="translate({-int(view[1])},{-int(view[2])})"')
    )
    cli("generate", "--ref", page, "--chars", "g", "-o", "second.ttf")
    first, second = tmp_path / "first.ttf", tmp_path / "second.ttf"
    assert bounds(second, "g") == pytest.approx(bounds(first, "g"), abs=2)


def test_exported_drawing_returns_to_its_place(cli, tmp_path):
    cli("generate", "--ref", f"g={BOLD}", "--chars", "g", "-o", "first.ttf", "-o", "glyphs/")
    cli("generate", "--ref", "glyphs/g.svg", "--chars", "g", "-o", "second.ttf")
    first, second = tmp_path / "first.ttf", tmp_path / "second.ttf"
    assert bounds(second, "g") == pytest.approx(bounds(first, "g"), abs=2)
    assert TTFont(second)["hmtx"]["g"][0] == TTFont(first)["hmtx"]["g"][0]
