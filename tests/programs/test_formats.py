"""Every format, as outside validators, shapers and font menus see it."""

import os
import re
import subprocess
from xml.etree import ElementTree

import pytest
from fontTools import agl
from fontTools.pens.recordingPen import RecordingPointPen
from fontTools.ttLib import TTFont
from fontTools.ufoLib import UFOReader
from fontTools.ufoLib.filenames import userNameToFileName
from letters import BUILD, assert_sanitary, bounds, installed, save_letters
from PIL import Image

FAMILY = "永 “Zoë's” <&> (🙂)".ljust(100, "x")
STYLES = ["Regular", "Bold", "Oblique", "Bold Oblique"]
SAMPLE = " .AHTVaijoÁáı\u0301\u0308\u0323"
SERIF = installed("NotoSerif-Regular")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def export_sample(*outputs, font=SERIF, text=SAMPLE, family=FAMILY, style=0, units=1000):
    program = BUILD / "tests/font/write/export-sample"
    run(program, font, text, family, str(style), str(units), *outputs)


def compile_ufo(ufo, ending):
    compiled = ufo.with_name(f"compiled.{ending}")
    run("fontmake", "-u", ufo, "-o", ending, "--output-path", compiled)
    return compiled


def shape(font, *lines):
    options = ["--no-clusters", "--text-file=-"]
    return run("hb-shape", font, *options, input="\n".join(lines)).splitlines()


def assert_valid_ufo(path):
    reader = UFOReader(path, validate=True)
    reader.readInfo(type("Info", (), {})())
    reader.readGroups(), reader.readKerning(), reader.readLib()
    glyphs = reader.getGlyphSet(validateRead=True)
    for name, file in glyphs.contents.items():
        assert file == userNameToFileName(name, suffix=".glif")
        glyphs.readGlyph(name, type("Glyph", (), {})(), RecordingPointPen())


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    """A bold oblique of 2,048 units in every format, with the fonts that its files turn into."""
    folder = tmp_path_factory.mktemp("sample")
    names = ["a.ttf", "a.otf", "web.woff2", "a.ufo", "glyphs"]
    export_sample(*(folder / name for name in names), style=3, units=2048)
    run("woff2_decompress", folder / "web.woff2")
    for ending in ("ttf", "otf"):
        compile_ufo(folder / "a.ufo", ending)
    return folder


FONTS = ["a.ttf", "a.otf", "web.ttf", "compiled.ttf", "compiled.otf"]


def test_kerning_and_marks_are_the_same_everywhere(sample):
    lines = ["AV", "A", "To", "Tá", "H\u0301", "H\u0308\u0301", "i\u0308", "i\u0323", "V\u0323A"]
    ours, *others = (shape(sample / name, *lines) for name in FONTS)
    assert others == [ours] * len(others)
    kerned, alone = (int(re.match(r"\[A\+(\d+)", line)[1]) for line in ours[:2])
    assert kerned - alone == round(-70 * 2.048)
    one, two = (int(re.search(r"uni0301@-?\d+,(\d+)", line)[1]) for line in ours[4:6])
    assert 0 < one < two
    assert ours[6].startswith("[dotlessi") and ours[7].startswith("[i+")


@pytest.mark.parametrize("name", FONTS)
def test_names_and_metrics_are_the_same_everywhere(sample, name):
    font, ours = TTFont(sample / name), TTFont(sample / "a.ttf")
    expected = {0: '© 2030 "Zoë" (李)', 1: FAMILY, 2: "Bold Italic", 5: "Version 2.012"}
    expected |= {4: f"{FAMILY} Bold Oblique", 9: "Zoë <O'Neil> & 李", 17: "Bold Oblique"}
    expected |= {16: FAMILY, 13: "First line\nSecond ]]> line", 14: "https://example.org/?a=1&b=2"}
    expected |= {number: ours["name"].getDebugName(number) for number in (3, 6)}
    assert {number: font["name"].getDebugName(number) for number in expected} == expected
    assert (font["head"].macStyle, font["OS/2"].fsSelection) == (3, 0x2A1)
    assert (font["head"].unitsPerEm, round(font["head"].fontRevision, 3)) == (2048, 2.012)
    assert font["post"].italicAngle == pytest.approx(-11.31, abs=0.01)
    assert font["hhea"].caretSlopeRun / font["hhea"].caretSlopeRise == 0.2
    fields = {
        "hhea": "ascent descent lineGap advanceWidthMax",
        "OS/2": "sTypoAscender sTypoDescender usWinAscent usWinDescent sxHeight sCapHeight "
        "usWeightClass fsType ulUnicodeRange1 ulCodePageRange1 xAvgCharWidth",
        "post": "underlinePosition underlineThickness isFixedPitch",
    }
    for table, names in fields.items():
        for field in names.split():
            assert getattr(font[table], field) == getattr(ours[table], field), field
    assert font.getGlyphOrder() == ours.getGlyphOrder()
    for character in "HoÁ\u0301":
        drawn = bounds(sample / "a.ttf", character)
        assert bounds(sample / name, character) == pytest.approx(drawn, abs=2)


def test_sample_passes_the_validators(sample):
    for name in ["a.ttf", "a.otf", "web.woff2"]:
        assert_sanitary(sample / name)
    assert_valid_ufo(sample / "a.ufo")
    places = TTFont(sample / "web.ttf")["STAT"].table.AxisValueArray.AxisValue
    assert [place.Value for place in places] == [700, 1]
    assert TTFont(sample / "a.ttf")["glyf"]["Aacute"].isComposite()
    assert '<component base="uni0301"' in (sample / "a.ufo/glyphs/A_acute.glif").read_text()
    assert "smooth" in (sample / "a.ufo/glyphs/o.glif").read_text()
    assert "smooth" not in (sample / "a.ufo/glyphs/_notdef.glif").read_text()


def test_svg_glyphs_keep_baseline_and_advance(sample):
    names = {path.name.lower() for path in (sample / "glyphs").iterdir()}
    assert len(names) == len(SAMPLE.strip()) and {"a_.svg", "a.svg", "uni00c1.svg"} < names
    svg = ElementTree.parse(sample / "glyphs/H_.svg").getroot()
    assert svg.findtext("{*}title") == f"H, {FAMILY}"
    assert int(svg.get("data-advance")) == TTFont(sample / "a.ttf")["hmtx"]["H"][0]
    ys = [float(y) for y in re.findall(r"-?[\d.]+", svg.find("{*}path").get("d"))[1::2]]
    assert (max(ys), -min(ys)) == (0, bounds(sample / "a.ttf", "H")[3])


def test_glyph_names_follow_adobes_list(tmp_path):
    codes = [*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x2C6, 0x2DE), *range(0x2010, 0x2045)]
    export_sample(tmp_path / "a.ttf", tmp_path / "a.otf", text="".join(map(chr, codes)) + "€™−")
    names = TTFont(tmp_path / "a.ttf").getBestCmap()
    assert TTFont(tmp_path / "a.otf").getBestCmap() == names
    for code, name in names.items():
        assert agl.toUnicode(name) == chr(code)
        assert code > 0x17F or name == agl.UV2AGL.get(code, name)


def test_large_otf_is_cid_keyed(tmp_path):
    text = "".join(map(chr, range(0x4E00, 0x4E00 + 4100)))
    export_sample(tmp_path / "a.otf", font=installed("NotoSansCJKjp-Regular"), text=text)
    assert_sanitary(tmp_path / "a.otf")
    assert TTFont(tmp_path / "a.otf")["CFF "].cff[0].ROS == ("Adobe", "Identity", 0)
    left, _, right, _ = bounds(tmp_path / "a.otf", text[-1])
    assert 700 < right - left < 1000


@pytest.mark.parametrize("ending", ["ttf", "otf"])
def test_four_styles_install_as_one_family(tmp_path, ending):
    family = "永 Zoë & Co"
    for number, style in enumerate(STYLES):
        export_sample(tmp_path / f"{style}.{ending}", family=family, style=number)
    settings = tmp_path / "fonts.conf"
    settings.write_text(
        f"<fontconfig><dir>{tmp_path}</dir><cachedir>{tmp_path}/cache</cachedir></fontconfig>"
    )
    installed_there = os.environ | {"FONTCONFIG_FILE": str(settings), "LC_ALL": "C.UTF-8"}
    listed = run("fc-list", "--format=%{family}\n", env=installed_there)
    assert listed.splitlines() == [family] * 4
    for style in STYLES:
        linked = style.lower().replace("oblique", "italic").replace(" ", ":")
        for query in (f"{family}:style={style}", f"{family}:{linked}"):
            found = run("fc-match", "--format=%{file}", query, env=installed_there)
            assert found == str(tmp_path / f"{style}.{ending}")
        for request in (style, style.replace("Oblique", "Italic")):
            page = tmp_path / "page.pdf"
            options = ["-q", "--text=HAT", f"--font={family}, {request} 20", "-o", page]
            run("pango-view", *options, env=installed_there)
            assert f"-{style.replace(' ', '')} " in run("pdffonts", page)


def test_specimens_use_only_the_fonts_characters(tmp_path):
    pages = [tmp_path / f"a.{ending}" for ending in ("pdf", "png", "svg")]
    export_sample(*pages, text=" HRago")
    assert set(run("pdftotext", pages[0], "-")) - set("\n\f") == set(" HRago")
    assert Image.open(pages[1]).convert("L").getextrema()[0] < 40
    assert ElementTree.parse(pages[2]).getroot().get("viewBox") == "0 0 595 842"

    han = "".join(map(chr, range(0x4E00, 0x4E00 + 600)))
    export_sample(pages[0], font=installed("NotoSansCJKjp-Regular"), text=han)
    assert len(set(run("pdftotext", pages[0], "-").strip()) - set(" \n\f")) == len(han)


@pytest.mark.parametrize("source", ["pictures", "font"])
def test_generated_fonts_pass_the_validators(cli, tmp_path, source):
    save_letters(tmp_path / "letters")
    reference = {"pictures": "letters", "font": f"HRag={installed('NotoSans-Bold')}"}[source]
    outputs = [f"--output=made.{ending}" for ending in ("ttf", "otf", "woff2", "ufo")]
    cli("generate", "--ref", reference, "--chars", "AVTo.8é", "--name", FAMILY, *outputs)
    for ending in ("ttf", "otf", "woff2"):
        assert_sanitary(tmp_path / f"made.{ending}")
    for ending in ("ttf", "otf"):
        run("fontlint", tmp_path / f"made.{ending}")
    assert_valid_ufo(tmp_path / "made.ufo")
    compiled = compile_ufo(tmp_path / "made.ufo", {"pictures": "ttf", "font": "otf"}[source])
    lines = ["AVATo.", "Hé", "H\u0301"]
    assert shape(compiled, *lines) == shape(tmp_path / "made.ttf", *lines)
