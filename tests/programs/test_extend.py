"""A whole font given as a reference is kept as it is, and gains what it lacks."""

import itertools
import json
import subprocess

import pytest
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0
from letters import BOLD, assert_sanitary, bounds, characters_of, installed, save_letters

KEPT = {
    "head": "unitsPerEm macStyle",
    "hhea": "ascent descent lineGap",
    "OS/2": "sTypoAscender sTypoDescender sTypoLineGap usWinAscent usWinDescent usWeightClass "
    "usWidthClass fsType sxHeight sCapHeight",
    "post": "italicAngle",
}
LETTERS = "HAVTaovx.7ΑΤ"
BLANKS = "\0\r\u200b\ufeffq"
ODDITIES = "\u00ad\ue000\U000f0000\ufdfd\u3001\u2500\uff71永"
MARKS = "\u0300\u0301\u0323\u0327"

FEATURES = """
languagesystem DFLT dflt; languagesystem latn dflt; languagesystem grek dflt;
lookup classes useExtension {
    pos u41 u56 0; pos u54 u61 -31;
    pos [u41 u391] [u56 u54 u3A4] -101; pos [u54 u56] [u61 u6F u2E] -203;
    subtable;
    pos [u54 u37] [u78 u2E] -57;
} classes;
lookup more { pos [u41 u54] [u6F u76 u56] -11; pos u2E <0 0 0 0> u37 <-9 0 -9 0>; } more;
feature kern {
    lookup classes; lookup more;
    script grek; pos u3A4 u2E -77; pos u37 u391 -13;
} kern;
markClass [u300 u301] <anchor -301 1001> @top;
markClass u323 <anchor -280 0> @bottom;
markClass u327 <anchor -100 40> @cedilla;
feature mark {
    pos base u78 <anchor 411 1033> mark @top <anchor 401 -7> mark @bottom
        <anchor 431 3> mark @cedilla;
    pos base u56 <anchor 505 1499> mark @top <anchor 515 -9> mark @bottom
        <anchor 545 1> mark @cedilla;
} mark;
feature liga { sub u61 u61 by unmapped; } liga;
"""


def draw(pen, left, bottom, width, height, is_cubic):
    pen.moveTo((left, bottom))
    corners = [(left + width, bottom), (left + width, bottom + height)]
    if is_cubic:
        pen.curveTo(*corners, (left, bottom + height))
    else:
        pen.lineTo((left, bottom + height))
        pen.qCurveTo(*reversed(corners), (left, bottom))
    pen.closePath()


def build(path, is_cubic=False, features=FEATURES):
    """A bold italic of 2,048 units whose capitals do not scale evenly to ours."""
    boxes = {c: (53 + i, 0, 901 + 3 * i, 1493) for i, c in enumerate(LETTERS + ODDITIES)}
    boxes |= {"\ufdfd": (-3001, -9001, 29001, 19001)}
    boxes |= dict.fromkeys(MARKS[:2], (-401, 1101, 201, 301))
    boxes |= dict.fromkeys(MARKS[2:], (-401, -401, 201, 301))
    names = {c: f"u{ord(c):X}" for c in [*boxes, *BLANKS, " "]}
    shapes = {names[c]: boxes.get(c) for c in names}
    shapes = {".notdef": (11, 0, 777, 999), **shapes, "unmapped": (0, 0, 99, 99)}
    widths = {name: 1001 + 7 * i for i, name in enumerate(shapes)}
    widths |= {names[c]: 0 for c in MARKS + "\u200b"} | {names[c]: 2048 for c in "\u2500永"}

    builder = FontBuilder(2048, isTTF=not is_cubic)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap({ord(c): name for c, name in names.items()})
    glyphs = {}
    for name, box in shapes.items():
        pen = T2CharStringPen(widths[name], None) if is_cubic else TTGlyphPen(None)
        if box:
            draw(pen, *box, is_cubic)
        glyphs[name] = pen.getCharString() if is_cubic else pen.glyph()
    if is_cubic:
        builder.setupCFF("Quay", {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({n: (widths[n], b[0] if b else 0) for n, b in shapes.items()})
    builder.setupHorizontalHeader(ascent=1901, descent=-483, lineGap=67)
    builder.setupNameTable(
        {"familyName": "Quay", "styleName": "Bold Italic", "designer": "Zoë"}
        | {"copyright": "© Zoë, with Reserved Font Name 'Quay'."}
        | {"licenseDescription": "For one\ndesk \x1b[2Jonly"}
    )
    lines = {"sTypoAscender": 1556, "sTypoDescender": -492, "sTypoLineGap": 410}
    lines |= {"usWinAscent": 1999, "usWinDescent": 555, "sxHeight": 1111, "sCapHeight": 1490}
    builder.setupOS2(
        version=4, usWeightClass=650, usWidthClass=3, fsType=4, fsSelection=0x21, **lines
    )
    builder.setupPost(italicAngle=-9.5)
    builder.font["head"].macStyle = 3
    addOpenTypeFeaturesFromString(builder.font, features)
    builder.save(path)
    return path


def points(font, name):
    glyphs = font.getGlyphSet()
    pen = DecomposingRecordingPen(glyphs)
    glyphs[name].draw(pen)
    found = set()
    for verb, segment in pen.value:
        is_spline = verb == "qCurveTo" and segment[-1] is not None
        # A point midway between two controls may be written down or left out.
        parts = decomposeQuadraticSegment(segment) if is_spline else [segment]
        found.update(*parts)
    return found


def assert_kept(original, made, characters=None):
    old, new = TTFont(original, fontNumber=0), TTFont(made)
    for table, fields in KEPT.items():
        for field in fields.split():
            assert getattr(new[table], field) == getattr(old[table], field), field
    assert new["OS/2"].fsSelection & 0xA1 == old["OS/2"].fsSelection & 0xA1
    before, after = old.getBestCmap(), new.getBestCmap()
    assert before.keys() <= after.keys()
    codes = map(ord, characters) if characters else before
    for was, now in [(".notdef", ".notdef"), *((before[c], after[c]) for c in codes)]:
        assert points(new, now) == points(old, was), was
        assert new["hmtx"][now][0] == old["hmtx"][was][0], was


def shape(font, pairs):
    """For each pair: its width, and where the second glyph stands from the first."""
    options = ["--no-glyph-names", "--output-format=json", "--features=-liga,-ccmp"]
    text = "\n".join(map("".join, pairs))
    done = subprocess.run(
        ["hb-shape", *options, font], input=text, capture_output=True, encoding="utf-8", check=True
    )
    runs = map(json.loads, done.stdout.splitlines())
    places = [(a["ax"] + b["ax"], a["ax"] + b["dx"], b["dy"]) for a, b in runs]
    return dict(zip(pairs, places, strict=True))


def assert_shaped_alike(original, made, firsts, seconds):
    pairs = list(itertools.product(firsts, seconds))
    assert shape(made, pairs) == shape(original, pairs)


def test_a_font_is_kept_exactly_through_a_project(cli, tmp_path):
    original = build(tmp_path / "quay.ttf")
    cli("generate", "--ref", original, "--chars", "Eqó", "--project", "p")
    hidden = original.rename(tmp_path / "hidden")
    cli("export", "p", "-o", "made.ttf")

    made = tmp_path / "made.ttf"
    assert_sanitary(made)
    assert characters_of(made) == characters_of(hidden) | set("Eó")
    assert_kept(hidden, made, characters_of(hidden) - {"q"})
    assert bounds(made, "q") is not None, "a letter that was left blank is drawn"
    assert bounds(made, "E")[3] == pytest.approx(1493, rel=0.1)
    assert_shaped_alike(hidden, made, LETTERS, LETTERS)
    assert_shaped_alike(hidden, made, "xV", MARKS)


@pytest.mark.parametrize("container", ["otf", "woff", "woff2", "ttc", "variable"])
def test_every_kind_of_file(cli, tmp_path, container):
    plain = build(tmp_path / "plain", is_cubic=container == "otf")
    font = TTFont(plain)
    if container == "ttc":
        font = TTCollection()
        font.fonts = [TTFont(plain), TTFont(installed("NotoSansCarian-Regular"))]
    elif container == "variable":
        FontBuilder(font=font).setupFvar([("wght", 100, 650, 900, "Weight")], [])
    elif container != "otf":
        font.flavor = container
    font.save(tmp_path / "given")
    made = tmp_path / ("made.otf" if container == "otf" else "made.ttf")
    told = cli("generate", "--ref", "given", "--chars", "H", "-o", made).stderr
    assert_kept(plain, made)
    assert_shaped_alike(plain, made, LETTERS, LETTERS)
    assert ("cubic" in told) == (container == "otf")
    assert ("collection" in told) == (container == "ttc")
    assert ("variation axes" in told) == (container == "variable")


def test_the_older_kern_table(cli, tmp_path):
    font = TTFont(build(tmp_path / "old.ttf", features=""))
    font["kern"] = newTable("kern")
    font["kern"].version, font["kern"].kernTables = 0, [KernTable_format_0(), KernTable_format_0()]
    lists = [{("u41", "u56"): -120, ("u54", "u6F"): -90}, {("u41", "u56"): -6, ("u37", "u2E"): 44}]
    for table, pairs in zip(font["kern"].kernTables, lists, strict=True):
        table.coverage, table.kernTable = 1, pairs
    font.save(tmp_path / "old.ttf")
    cli("generate", "--ref", "old.ttf", "--chars", "H", "-o", "made.ttf")
    assert_shaped_alike(tmp_path / "old.ttf", tmp_path / "made.ttf", LETTERS, LETTERS)


def test_a_real_font(cli, tmp_path):
    told = cli("generate", "--ref", BOLD, "--chars", "H", "-o", "made.ttf").stderr
    sample = "AVTYLPFfkrvyaeo.,-'’7ÅŤľГТудΔΥλ"
    assert_sanitary(tmp_path / "made.ttf")
    assert_kept(BOLD, tmp_path / "made.ttf", sample)
    assert_shaped_alike(BOLD, tmp_path / "made.ttf", sample, sample)
    assert_shaped_alike(BOLD, tmp_path / "made.ttf", "QqБ", MARKS + "\u0308\u0328")
    assert "hinting" in told and "small capitals" in told


def test_terms_and_losses_are_told_and_credits_carried(cli, tmp_path):
    common = ["generate", "--ref", build(tmp_path / "quay.ttf"), "--chars", "H", "-o", "made.ttf"]
    told = cli(*common, "--name", "New Quay").stderr
    assert "Licence: For one desk [2Jonly" in told
    assert "is a Reserved Font Name" in told and "fsType" in told
    assert "Not carried over: ligatures (liga); 1 glyph that has no character.\n" in told
    assert "is a Reserved Font Name" not in cli(*common, "--name", "Harbour").stderr
    old, new = (TTFont(tmp_path / name)["name"] for name in ("quay.ttf", "made.ttf"))
    assert [new.getDebugName(i) for i in (0, 9, 14)] == [old.getDebugName(i) for i in (0, 9, 14)]
    assert new.getDebugName(13).startswith("For one")


def test_later_references_replace_letters_and_earlier_ones_fill_gaps(cli, tmp_path):
    original, made = build(tmp_path / "quay.ttf"), tmp_path / "made.ttf"
    [picture] = save_letters(tmp_path / "letters", "T")
    carian = installed("NotoSansCarian-Regular")
    references = (f"--ref={r}" for r in (carian, original, picture, f"A={BOLD}"))
    cli("generate", *references, "--chars", "H", "-o", made)
    assert characters_of(made) >= characters_of(carian)
    assert_kept(original, made, "HVaox. ")
    assert_shaped_alike(original, made, "Vao.7", "Vao.7")
    old, new = TTFont(original), TTFont(made)
    for code in b"AT":
        assert len(points(new, new.getBestCmap()[code])) > len(points(old, old.getBestCmap()[code]))
        assert bounds(made, chr(code))[3] == pytest.approx(1493, rel=0.03)


@pytest.mark.parametrize("style", ["Bold Italic", "Bold Oblique"])
def test_an_italic_keeps_the_name_of_its_style(cli, tmp_path, style):
    original = TTFont(build(tmp_path / "in.ttf"))
    original["name"].removeNames(nameID=2)
    original["name"].setName(style, 2, 3, 1, 0x409)
    original.save(tmp_path / "in.ttf")
    cli("generate", "--ref", "in.ttf", "--chars", "H", "--name", "Pier", "-o", "out.ttf")
    font = TTFont(tmp_path / "out.ttf")
    assert font["name"].getBestSubFamilyName() == style
    assert font["name"].getDebugName(6) == "Pier-" + style.replace(" ", "")
    assert bool(font["OS/2"].fsSelection & 0x200) == ("Oblique" in style)
