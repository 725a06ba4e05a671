"""Reference letters for the tests, drawn from installed fonts that are not skeletons."""

import os
import subprocess
from pathlib import Path

from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps

BUILD = Path(os.environ.get("GLYPHWRIGHT_BUILD", Path(__file__).parents[2] / "build"))


def installed(postscript_name):
    query = ["fc-list", "--format=%{file}\n", f":postscriptname={postscript_name}"]
    return Path(subprocess.check_output(query, text=True).splitlines()[0])


BOLD = installed("NotoSerif-Bold")


def ink(character, font=BOLD, size=240):
    """White on black, on a canvas that all characters share."""
    canvas = Image.new("L", (2 * size, 2 * size))
    face = ImageFont.truetype(str(font), size)
    ImageDraw.Draw(canvas).text((size // 3, 4 * size // 3), character, 255, face, "ls")
    return canvas


def cropped(image, margin=10):
    return ImageOps.expand(image.crop(image.getbbox()), margin)


def save_letters(folder, characters="HRag", dress=lambda image: ImageOps.invert(cropped(image))):
    folder.mkdir(exist_ok=True)
    for character in characters:
        dress(ink(character)).save(folder / f"{character}.png")
    return [folder / f"{character}.png" for character in characters]


def bounds(font, character):
    face = TTFont(font)
    glyphs = face.getGlyphSet()
    pen = BoundsPen(glyphs)
    glyphs[face.getBestCmap()[ord(character)]].draw(pen)
    return pen.bounds


def _normalised(font, character):
    """At one cap height, on one baseline, with the ink centred."""
    face = TTFont(font)
    size = round(200 * face["head"].unitsPerEm / bounds(font, "H")[3])
    canvas = Image.new("L", (600, 600))
    ImageDraw.Draw(canvas).text(
        (150, 400), character, 255, ImageFont.truetype(str(font), size), "ls"
    )
    left, _, right, _ = canvas.getbbox()
    return ImageChops.offset(canvas, 300 - (left + right) // 2, 0).point(lambda v: 255 * (v > 127))


def overlap(font, other, characters):
    """Mean intersection over union."""
    total = 0
    for character in characters:
        a, b = _normalised(font, character), _normalised(other, character)
        total += (
            ImageChops.darker(a, b).histogram()[255] / ImageChops.lighter(a, b).histogram()[255]
        )
    return total / len(characters)


def assert_sanitary(font):
    done = subprocess.run(["ots-sanitize", font], capture_output=True, text=True, check=True)
    assert "ERROR" not in done.stdout + done.stderr
    assert "WARNING" not in done.stdout + done.stderr


def characters_of(font):
    return set(map(chr, TTFont(font).getBestCmap()))
