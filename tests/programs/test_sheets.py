"""The same letters, however they were saved, give the same font."""

import random

import pytest
from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from letters import BOLD, characters_of, ink, installed, overlap, save_letters
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps

ROWS = ["HRagi", "oj?%é"]
TEXT = "".join(ROWS)
SIZE, PITCH, PAGE = 110, 170, (1100, 640)
PLACES = [
    (character, 150 + PITCH * column, 270 + PITCH * line)
    for line, row in enumerate(ROWS)
    for column, character in enumerate(row)
]


def sheet():
    """White on black."""
    page = Image.new("L", PAGE)
    for character, x, y in PLACES:
        ImageDraw.Draw(page).text((x, y), character, 255, ImageFont.truetype(str(BOLD), SIZE), "ls")
    return page


def plain():
    return ImageOps.invert(sheet())


def ramp(first, last):
    across = Image.linear_gradient("L").rotate(90).resize(PAGE)
    return ImageOps.colorize(across, first, last)


def printed(draw_on):
    page = Image.new("L", PAGE, 255)
    draw_on(ImageDraw.Draw(page))
    return ImageChops.darker(page, plain())


def rules(pen):
    for y in range(100, PAGE[1], PITCH):
        pen.line((20, y + 8, PAGE[0] - 20, y + 8), 40, 2)
    pen.line((90, 0, 90, PAGE[1]), 90, 2)


def dashes(pen):
    for y in range(108, PAGE[1], PITCH):
        for x in range(20, PAGE[0] - 20, 16):
            pen.line((x, y, x + 10, y), 40, 2)


def grid(pen):
    for step in range(11, PAGE[0], 45):
        pen.line((step, 0, step, PAGE[1]), 150, 2)
        pen.line((0, step, PAGE[0], step), 150, 2)


def form(pen):
    label = ImageFont.truetype(str(BOLD), 16)
    pen.text((400, 40), "Your hand", 0, ImageFont.truetype(str(BOLD), 60))
    for character, x, y in PLACES:
        pen.rectangle((x - 25, y - 105, x + 125, y + 40), None, 0, 3)
        pen.text((x + 40, y + 42), character, 0, label)


def specks(pen):
    chance = random.Random(5)
    for _ in range(150):
        x, y = chance.randrange(PAGE[0]), chance.randrange(PAGE[1])
        pen.rectangle((x, y, x + chance.randrange(3), y + chance.randrange(3)), 0)


def tilted(page, degrees):
    return page.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=255)


def photographed(page):
    """On a desk, askew, in light that fades and with a shadow across one corner."""
    light = ramp("#f4ecd8", "#8c8474")
    shadow = Image.new("L", PAGE, 255)
    ImageDraw.Draw(shadow).polygon([(0, 330), (520, PAGE[1]), (0, PAGE[1])], 170)
    grain = Image.frombytes("L", PAGE, random.Random(7).randbytes(PAGE[0] * PAGE[1]))
    for layer in page, shadow, grain.point(lambda value: 243 + value // 20):
        light = ImageChops.multiply(light, layer.convert("RGB"))
    return light.rotate(-7, Image.Resampling.BICUBIC, expand=True, fillcolor="#432")


def on_clear(colours):
    colours.putalpha(sheet())
    return colours


PICTURES = {
    "plain.png": plain,
    "plain.jpg": plain,
    "plain.webp": plain,
    "plain.bmp": plain,
    "plain.tiff": plain,
    "scan.pdf": plain,
    "inverted.png": sheet,
    "equally bright.png": lambda: ImageOps.colorize(sheet(), "#00a080", "#ff3030"),
    "gradient ink.png": lambda: Image.composite(
        ramp("orange", "navy"), ramp("white", "white"), sheet()
    ),
    "clear.png": lambda: on_clear(ramp("white", "black")),
    "uneven light.jpg": lambda: ImageChops.multiply(plain().convert("RGB"), ramp("white", "#554")),
    "tilted.png": lambda: tilted(plain(), 12),
    "sideways.png": lambda: tilted(plain(), 90),
    "ruled.png": lambda: printed(rules),
    "dashed.png": lambda: printed(dashes),
    "squared.png": lambda: tilted(printed(grid), -3),
    "form.png": lambda: tilted(printed(form), 2),
    "dusty.png": lambda: printed(specks),
    "photo.jpg": lambda: photographed(printed(rules)),
}


class PathPen(BasePen):
    """Writes contours in the operators of SVG or PDF."""

    def __init__(self, glyphs, move, line, curve):
        super().__init__(glyphs)
        self.forms, self.text = (move, line, curve), ""

    def _add(self, kind, *points):
        self.text += self.forms[kind].format(" ".join(f"{x:.2f} {y:.2f}" for x, y in points))

    def _moveTo(self, point):
        self._add(0, point)

    def _lineTo(self, point):
        self._add(1, point)

    def _curveToOne(self, *points):
        self._add(2, *points)


def path(*forms):
    """The sheet's contours, with y up."""
    face = TTFont(BOLD)
    glyphs, scale = face.getGlyphSet(), SIZE / face["head"].unitsPerEm
    pen = PathPen(glyphs, *forms)
    for character, x, y in PLACES:
        placed = TransformPen(pen, (scale, 0, 0, scale, x, PAGE[1] - y))
        glyphs[face.getBestCmap()[ord(character)]].draw(placed)
    return pen.text


def svg():
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 {-PAGE[1]} {PAGE[0]} {PAGE[1]}">
        <path transform="scale(1 -1)" fill="teal" d="{path("M{}", "L{}", "C{}")}"/></svg>"""


def pdf():
    stream = path("{} m ", "{} l ", "{} c ") + "f"
    return f"""%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 {PAGE[0]} {PAGE[1]}] /Contents 4 0 R>> endobj
4 0 obj <</Length {len(stream)}>> stream
{stream}
endstream endobj
trailer <</Root 1 0 R>>
%%EOF"""


@pytest.fixture
def make(cli, tmp_path):
    """Makes a font of the references alone, so that no model runs. Returns what was said."""

    def run(*references, letter="H", status=0):
        given = (r if r.startswith("--") else f"--ref={r}" for r in references)
        return cli("generate", *given, "--chars", letter, "-o", "made.ttf", status=status).stderr

    return run


def worst_overlap(tmp_path, text=TEXT, font=BOLD):
    return min(overlap(tmp_path / "made.ttf", font, character) for character in text)


@pytest.mark.parametrize("name", PICTURES)
def test_a_sheet_as_people_save_it(make, tmp_path, name):
    PICTURES[name]().save(tmp_path / name)
    said = make(f"{TEXT}={name}")
    assert name not in said or (name == "photo.jpg" and "passed over" in said)
    assert worst_overlap(tmp_path) >= 0.85


def enlarged(character, font):
    drawn = ink(character, font, 1000)
    return drawn.resize((400, 400), box=drawn.getbbox()).point(lambda value: 255 * (value > 127))


@pytest.mark.parametrize("kind", [svg, pdf])
def test_drawn_letters_keep_their_shape(make, tmp_path, kind):
    (tmp_path / "drawing").write_text(kind())
    make("\n".join(ROWS) + "=drawing")
    assert worst_overlap(tmp_path) >= 0.85
    for character in TEXT:
        ours, real = (enlarged(character, font) for font in (tmp_path / "made.ttf", BOLD))
        both, either = ImageChops.darker(ours, real), ImageChops.lighter(ours, real)
        assert both.histogram()[255] >= 0.99 * either.histogram()[255], character


def test_letters_cropped_apart(make, tmp_path):
    save_letters(tmp_path / "letters", TEXT)
    make("letters")
    assert overlap(tmp_path / "made.ttf", BOLD, TEXT) >= 0.85


def write(file, text, font=BOLD, tracking=0):
    face = ImageFont.truetype(str(font), 150)
    page, x = Image.new("L", (170 * len(text) + 100, 300), 255), 50
    for character in text:
        ImageDraw.Draw(page).text((x, 200), character, 0, face, "ls")
        x += round(face.getlength(character)) + tracking
    page.save(file)


@pytest.mark.parametrize(
    ("text", "font", "tracking"),
    [("Humbirds", "NotoSerif-Bold", -9), ("Hofudjy", "NotoSerif-BoldItalic", -3)],
)
def test_letters_that_touch_or_overhang(make, tmp_path, text, font, tracking):
    write(tmp_path / "word.png", text, installed(font), tracking)
    make(f"{text}=word.png")
    assert overlap(tmp_path / "made.ttf", installed(font), text) >= 0.85
    assert worst_overlap(tmp_path, text, installed(font)) >= 0.75


def test_rows_that_touch(make, tmp_path):
    page, face = Image.new("L", (800, 400), 255), ImageFont.truetype(str(BOLD), 150)
    for row, y in (("agnpe", 150), ("ohudr", 296)):
        for place, character in enumerate(row):
            ImageDraw.Draw(page).text((50 + 130 * place, y), character, 0, face, "ls")
    ImageDraw.Draw(page).text((700, 150), "H", 0, face, "ms")
    page.save(tmp_path / "rows.png")
    assert "rows touch" in make("agnpeH ohudr=rows.png")
    assert worst_overlap(tmp_path, "agnpeohudr") >= 0.8


def test_serifs_in_a_line_are_no_rule(make, tmp_path):
    font, text = installed("RobotoSlab-Regular"), "HNOPQRSTUVWXYZ"
    page = Image.new("L", (800, 220), 255)
    rows = "\n".join([text, "nopqrstuvwxyz"])
    ImageDraw.Draw(page).text((40, 40), rows, 0, ImageFont.truetype(str(font), 64), spacing=20)
    page.save(tmp_path / "sheet.png")
    make(f"{rows}=sheet.png")
    assert worst_overlap(tmp_path, "TUVYrtvz", font) >= 0.85


def test_a_letter_that_the_text_omits_is_noticed_though_it_touches(make, tmp_path):
    write(tmp_path / "word.png", "Humbirds", tracking=-9)
    assert "holds another letter" in make("Humbrds=word.png")


def test_a_letter_that_runs_off_the_picture(make, tmp_path):
    write(tmp_path / "word.png", "Hamd", tracking=8)
    word = Image.open(tmp_path / "word.png")
    left, top, right, bottom = ImageOps.invert(word).getbbox()
    word.crop((0, 0, right - 20, word.height)).save(tmp_path / "clipped.png")
    word.crop((left, top, right, bottom)).save(tmp_path / "tight.png")
    assert "“d” may be cut off" in make("Hamd=clipped.png")
    assert "tight.png" not in make("Hamd=tight.png")


def test_an_svg_that_depends_on_its_authors_computer(make, tmp_path):
    page = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">{}</svg>'
    (tmp_path / "H.svg").write_text(page.format('<text y="50" font-family="Absent">H</text>'))
    assert "live text" in make("H.svg")
    (tmp_path / "H.svg").write_text(page.format('<image href="H.png" width="9" height="9"/>'))
    assert "links to another file" in make("H.svg", status=1)


def test_ideographs_in_many_pieces(make, tmp_path):
    text, font = "H三川国小時心", installed("LXGWWenKai-Bold")
    write(tmp_path / "row.png", text, font)
    assert "row.png" not in make(f"{text}=row.png")
    made, real = TTFont(tmp_path / "made.ttf"), TTFont(font)
    for character in "三川国小心":
        ours, theirs = (f["glyf"][f.getBestCmap()[ord(character)]] for f in (made, real))
        shapes = [(g.xMax - g.xMin) / (g.yMax - g.yMin) for g in (ours, theirs)]
        assert shapes[0] == pytest.approx(shapes[1], abs=0.04)


def test_the_most_typical_repeat_is_used(make, tmp_path):
    write(tmp_path / "row.png", "HRRR")
    page = Image.open(tmp_path / "row.png")
    ImageDraw.Draw(page).ellipse((190, 90, 260, 160), 0)
    page.save(tmp_path / "row.png")
    make("HRRR=row.png")
    assert worst_overlap(tmp_path, "R") >= 0.93


def test_signs_in_the_text_and_the_name(make, tmp_path):
    write(tmp_path / 'a="b.png', 'H="a=')
    make('H="a==a="b.png')
    assert characters_of(tmp_path / "made.ttf") == set('H="a ')
    assert worst_overlap(tmp_path, 'H="a') >= 0.85


def test_a_text_that_does_not_match(make, tmp_path):
    plain().save(tmp_path / "sheet.png")
    said = make("HRaWgi oj?%é=sheet.png", status=1)
    assert "11 letters" in said and "2 rows (5, 5)" in said and "“W”" in said
    assert "1 shape beside the letters" in make("HRgi oj?%é=sheet.png")
    assert worst_overlap(tmp_path, "Rg") >= 0.85


def test_letters_with_no_text_are_recognised(make, tmp_path):
    write(tmp_path / "logo.png", "Harbing", tracking=8)
    assert "“Harbing”" in make("logo.png")


def test_names_that_are_numbers(make, tmp_path):
    for name, character in {"0": "H", "10": "K", "33": "!", "7": "7"}.items():
        ImageOps.invert(ink(character)).save(tmp_path / f"{name}.png")
    make("0.png", "10.png", "33.png", "7.png")
    assert characters_of(tmp_path / "made.ttf") == set("HK!7 ")
    assert "looks like “H”" in make("0.png", letter="0")
    assert characters_of(tmp_path / "made.ttf") == set("0 ")


def test_every_bad_reference_is_named(make, tmp_path):
    save_letters(tmp_path, "H")
    Image.new("L", (40, 40)).save(tmp_path / "B.png")
    said = make("gone.png", "B.png", "H.png", status=1)
    assert "gone.png" in said and "B.png" in said and not (tmp_path / "made.ttf").exists()
    assert "B.png" in make("gone.png", "B.png", "H.png", "--keep-going")
    assert characters_of(tmp_path / "made.ttf") == set("H ")
    make("B.png", "--keep-going", status=1)
