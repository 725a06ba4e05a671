"""A UFO is a font reference, and a folder gives all the references in it."""

import plistlib
import subprocess

import pytest
from fontTools.pens.recordingPen import RecordingPen
from fontTools.ttLib import TTFont
from letters import BOLD, characters_of, save_letters


def contour(*points):
    tags = (f'<point x="{x}" y="{y}" type="{kind}"/>' for x, y, kind in points)
    return f"<contour>{''.join(tags)}</contour>"


def corners(*points):
    return contour(*[(x, y, "line") for x, y in points])


WEDGE = corners((100, 0), (900, 0), (100, 1400))
BOWL = contour((0, 0, "line"), (800, 100, "offcurve"), (800, 900, "offcurve"), (0, 999, "curve"))
GLYPHS = {
    "H": ("H", corners((100, 0), (900, 0), (900, 1400), (100, 1400))),
    "L": ("L", WEDGE + contour((0, 0, "move"), (5, 1500, "line"), (900, 900, "line"))),
    "J": ("J", '<component base="part" xScale="-1" yScale="0.5" xOffset="1000"/>'),
    "D": ("D", BOWL),
    "part": ("", '<component base="L"/>'),
}


def write_ufo(folder, glyphs=GLYPHS, **lists):
    (folder / "glyphs").mkdir(parents=True)
    for name, (characters, outline) in glyphs.items():
        codes = "".join(f'<unicode hex="{ord(c):04X}"/>' for c in characters)
        body = f'<advance width="1111"/>{codes}<outline>{outline}</outline>'
        (folder / f"glyphs/{name}.glif").write_text(f'<glyph name="{name}">{body}</glyph>')
    lists = {
        "metainfo": {"formatVersion": 3},
        "fontinfo": {"unitsPerEm": 2048, "familyName": "R&D", "copyright": "© <Zoë>"},
        "glyphs/contents": {name: f"{name}.glif" for name in glyphs},
    } | lists
    for name, value in lists.items():
        (folder / f"{name}.plist").write_bytes(plistlib.dumps(value))


def points(font, character):
    """Those of the glyph's segments, in order."""
    pen = RecordingPen()
    font.getGlyphSet()[font.getBestCmap()[ord(character)]].draw(pen)
    return [point for _, segment in pen.value for point in segment]


def kerning(path, pair):
    def width(*options):
        command = ["hb-shape", "--no-glyph-names", "--no-clusters", *options, path, pair]
        first = subprocess.check_output(command, text=True).split("|")[0]
        return int(first.split("+")[1])

    return width() - width("--features=-kern")


@pytest.mark.parametrize("prefixes", [("public.kern1.", "public.kern2."), ("@MMK_L_", "@MMK_R_")])
def test_ufo_keeps_its_work(cli, tmp_path, prefixes):
    left, right = (prefix + "stems" for prefix in prefixes)
    write_ufo(
        tmp_path / "a.ufo",
        groups={left: ["H", "J", "L"], right: ["H", "L", "D"]},
        kerning={left: {right: -40, "D": -10}, "L": {right: -70, "L": 0}},
    )
    cli("generate", "--ref", "a.ufo", "--chars", "H", "-o", "a.otf")
    font = TTFont(tmp_path / "a.otf")
    assert font["head"].unitsPerEm == 2048 and font["hmtx"]["J"][0] == 1111
    assert font["name"].getDebugName(0) == "© <Zoë>"
    assert points(font, "D") == [(0, 0), (800, 100), (800, 900), (0, 999)]
    assert points(font, "L") == [(100, 0), (900, 0), (100, 1400)]
    assert points(font, "J") == [(900, 0), (900, 700), (100, 0)]
    pairs = {"HH": -40, "JD": -10, "LH": -70, "LD": -70, "LL": 0, "DH": 0}
    assert {pair: kerning(tmp_path / "a.otf", pair) for pair in pairs} == pairs


def test_quadratic_curves_stay_quadratic(cli, tmp_path):
    ring = [(0, 0), (0, 900), (900, 900), (900, 0)]
    glyphs = {"H": GLYPHS["H"], "o": ("oо", contour(*[(x, y, "offcurve") for x, y in ring]))}
    write_ufo(tmp_path / "a.ufo", glyphs)
    cli("generate", "--ref", "a.ufo", "--chars", "H", "-o", "a.ttf")
    font = TTFont(tmp_path / "a.ttf")
    for character in "oо":
        assert set(ring) <= set(points(font, character)) and len(points(font, character)) <= 6


def test_exported_ufo_comes_back(cli, tmp_path):
    own = ["--chars", "HAV"]
    cli("generate", "--ref", f"HAVÁoǵ={BOLD}", *own, "-o", "a.ufo", "-o", "a.otf")
    cli("generate", "--ref", "a.ufo", *own, "-o", "b.otf")
    a, b = TTFont(tmp_path / "a.otf"), TTFont(tmp_path / "b.otf")
    assert all(points(a, c) == points(b, c) for c in "HAVÁoǵ")
    assert kerning(tmp_path / "a.otf", "AV") == kerning(tmp_path / "b.otf", "AV") < 0
    assert a["hhea"].ascent == b["hhea"].ascent


DOUBLING = {f"g{n}": ("", f'<component base="g{n + 1}"/>' * 2) for n in range(30)}
BAD_UFOS = {
    "loop": ({"H": ("H", '<component base="H"/>')}, "contains itself"),
    "doubling": (
        DOUBLING | {"H": ("H", '<component base="g0"/>'), "g30": ("", WEDGE)},
        "too many points",
    ),
    "number": ({"H": ("H", corners((0, 0), ("nan", 0), (9, 9)))}, "H.glif"),
    "markup": ({"H": ("H", "<contour>")}, "H.glif"),
    "no characters": ({"H": ("", WEDGE)}, "Unicode values"),
}


@pytest.mark.parametrize("kind", BAD_UFOS)
def test_bad_ufo(cli, tmp_path, kind):
    glyphs, cause = BAD_UFOS[kind]
    write_ufo(tmp_path / "a.ufo", glyphs)
    message = cli("generate", "--ref", "a.ufo", "-o", "a.ttf", status=1).stderr
    assert "a.ufo" in message and cause in message


@pytest.mark.parametrize("path", ["../../b.ufo/glyphs/H.glif", "link.glif"])
def test_ufo_reads_nothing_outside_itself(cli, tmp_path, path):
    write_ufo(tmp_path / "a.ufo", **{"glyphs/contents": {"H": path}})
    write_ufo(tmp_path / "b.ufo")
    (tmp_path / "a.ufo/glyphs/link.glif").symlink_to(tmp_path / "b.ufo/glyphs/H.glif")
    assert "outside" in cli("generate", "--ref", "a.ufo", "-o", "a.ttf", status=1).stderr


def test_folder_gives_references_by_their_content(cli, tmp_path):
    folder = tmp_path / "letters"
    save_letters(folder, "R")[0].rename(folder / "R")
    save_letters(folder, "S")[0].rename(folder / "S.png~")
    save_letters(folder / "old", "T")
    write_ufo(folder / "draft.ufo")
    (folder / "LICENSE").write_text("<mine>")
    cli("generate", "--ref", folder, "--chars", "H", "-o", "a.ttf")
    assert set(filter(str.isalpha, characters_of(tmp_path / "a.ttf"))) == set("DHJLR")
