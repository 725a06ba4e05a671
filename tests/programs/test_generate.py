"""What glyphwright-cli makes of good input."""

import json
import shutil
import sqlite3
import string
from contextlib import closing
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from letters import (
    BOLD,
    BUILD,
    assert_sanitary,
    bounds,
    characters_of,
    cropped,
    ink,
    installed,
    overlap,
    save_letters,
)
from PIL import Image, ImageDraw, ImageOps, ImageStat

REFERENCE = ["--ref", f"HRag={BOLD}"]
QUICK = ["--steps", "3"]
DATA = Path(__file__).parent / "data"


def rows(project, sql):
    with closing(sqlite3.connect(project)) as database:
        return database.execute(sql).fetchall()


def advances(font):
    face = TTFont(font)
    return {chr(code): face["hmtx"][name][0] for code, name in face.getBestCmap().items()}


def test_four_pictures_become_an_ascii_font(cli, tmp_path):
    save_letters(tmp_path / "letters")
    (tmp_path / "letters/LICENSE.txt").write_text("not a letter")
    (tmp_path / "letters/._H.png").write_text("a resource fork")
    cli("generate", "--ref", "letters", "-o", "made.ttf")

    made = tmp_path / "made.ttf"
    assert_sanitary(made)
    assert characters_of(made) == set(string.printable) - set("\t\n\r\v\f")
    assert overlap(made, BOLD, "HRag") > 0.93
    plain = overlap(installed("NotoSerif-Regular"), BOLD, "BEKNbenu")
    assert overlap(made, BOLD, "BEKNbenu") > plain + 0.1
    width = advances(made)
    assert width["i"] < width["n"] < width["m"]
    assert 0 < width[" "] < width["n"]
    for character in "Hhmn":
        left, _, right, _ = bounds(made, character)
        assert left + width[character] - right > 10, "serifs touch"


def test_a_fonts_own_letters_are_kept(cli, tmp_path):
    cli("generate", *REFERENCE, "--chars", "Hn", "-o", "made.ttf")
    made, original = TTFont(tmp_path / "made.ttf"), TTFont(BOLD)
    scale = 700 / bounds(BOLD, "H")[3]
    assert characters_of(tmp_path / "made.ttf") == set("HRagn ")
    for character in "HRag":
        ours, theirs = (f["glyf"][f.getBestCmap()[ord(character)]] for f in (made, original))
        controls = [
            sorted(
                point for point, flag in zip(g.coordinates, g.flags, strict=True) if not flag & 1
            )
            for g in (ours, theirs)
        ]
        assert len(controls[0]) == len(controls[1])
        for x, y in controls[1]:
            assert min(abs(x * scale - u) + abs(y * scale - v) for u, v in controls[0]) < 1.1
    assert abs(advances(tmp_path / "made.ttf")["n"] - advances(BOLD)["n"] * scale) < 60


def on_clear(image, colour):
    coloured = Image.new("RGBA", cropped(image).size, colour)
    coloured.putalpha(cropped(image))
    return coloured


def with_marks(image, size, marks, mark_size):
    page = Image.new("L", size)
    page.paste(image, (size[0] // 3, size[1] // 3))
    for x, y in marks:
        ImageDraw.Draw(page).rectangle((x, y, x + mark_size, y + mark_size), 255)
    return ImageOps.invert(page)


WAYS_TO_SAVE = {
    "card with a clear margin": lambda image: ImageOps.expand(
        ImageOps.invert(cropped(image)).convert("RGBA"), 30, (0, 0, 0, 0)
    ),
    "stray dot": lambda image: with_marks(image, (800, 800), [(700, 20)], 7),
    "dusty page": lambda image: with_marks(image, (2480, 3508), [(9, 9), (2400, 3400)], 1),
    "light with no margin": lambda image: cropped(image, 0),
    "light on dark": cropped,
    "black on clear": lambda image: on_clear(image, "black"),
    "white on clear": lambda image: on_clear(image, "white"),
    "coloured": lambda image: ImageOps.colorize(cropped(image), "#fec", "#26a"),
    "palette": lambda image: ImageOps.invert(cropped(image)).convert("RGB").quantize(8),
    "one bit": lambda image: cropped(image).point(lambda v: 255 * (v < 128), "1"),
    "sixteen bits": lambda image: cropped(image).convert("I").point(lambda v: v * -257 + 65535),
    "no margin": lambda image: ImageOps.invert(cropped(image, 0)),
    "shared canvas": ImageOps.invert,
    "each scaled to fit": lambda image: ImageOps.invert(ImageOps.pad(cropped(image), (300, 200))),
    "huge": lambda image: ImageOps.invert(ImageOps.scale(cropped(image), 9)),
}


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_pictures_as_people_save_them(cli, tmp_path, way):
    save_letters(tmp_path / "letters", dress=WAYS_TO_SAVE[way])
    cli("generate", "--ref", "letters", "--chars", "H", "-o", "made.ttf")
    assert overlap(tmp_path / "made.ttf", BOLD, "HRag") > 0.88


def test_ways_to_name_a_picture(cli, tmp_path):
    names = {"A": "A_.PNG", "B": "uni0042.png", "C": "U+0043.png", "é": "e\u0301.png"}
    names |= {"u": "u.png", "=": "equals.png", "n": "a=b.png"}
    for character, name in names.items():
        ImageOps.invert(ink(character)).save(tmp_path / name, "PNG")
    given = [*list(names.values())[:5], "==equals.png", "n=a=b.png"]
    cli("generate", *(f"--ref={name}" for name in given), "--chars", "A", "-o", "made.ttf")
    assert characters_of(tmp_path / "made.ttf") == {*names, " "}


def test_one_script_styles_the_others(cli, tmp_path):
    cli("generate", *REFERENCE, "--chars", "ЖλЯ永あ한,", "-o", "made.ttf")
    made = tmp_path / "made.ttf"
    assert_sanitary(made)
    assert overlap(made, BOLD, "ЖλЯ") > overlap(installed("NotoSerif-Regular"), BOLD, "ЖλЯ")
    for character in "永あ한":
        left, _, right, _ = bounds(made, character)
        assert 0 < left < 250 and 750 < right < 1000


@pytest.mark.parametrize("letters", ["n", "HRagenos", string.ascii_letters])
def test_any_number_of_references(cli, tmp_path, letters):
    cli("generate", "--ref", f"{letters}={BOLD}", "--chars", "H248", "-o", "made.ttf")
    plain = overlap(installed("NotoSerif-Regular"), BOLD, "248")
    assert overlap(tmp_path / "made.ttf", BOLD, "248") > plain


def test_monospaced_references(cli, tmp_path):
    mono = installed("LXGWWenKaiMono-Bold")
    cli("generate", "--ref", f"HRag={mono}", "--chars", "iW.", "-o", "made.ttf")
    assert len(set(advances(tmp_path / "made.ttf").values())) == 1


def test_an_unknown_character_is_reported_and_left_out(cli, tmp_path):
    done = cli("generate", *REFERENCE, "--chars", "n\U00013000\n", "-o", "made.ttf")
    assert "U+13000" in done.stderr
    assert characters_of(tmp_path / "made.ttf") == set("HRagn ")


def test_a_project_gives_the_same_font_without_its_sources(cli, tmp_path):
    pictures = save_letters(tmp_path / "letters")
    family = "Robert'); DROP TABLE glyph; <b>永 & %s"
    common = ["generate", "--ref", "letters", "--chars", "Qz", "--name", family]
    cli(*common, "-o", "direct.ttf", SOURCE_DATE_EPOCH=1)
    cli("generate", *REFERENCE, "--chars", "x", "--project", ":memory:")
    cli(*common, "--project", ":memory:")
    for picture in pictures:
        picture.unlink()
    cli("export", ":memory:", "-o", "later.ttf", SOURCE_DATE_EPOCH=1, GLYPHWRIGHT_WEIGHTS="none")

    assert (tmp_path / "later.ttf").read_bytes() == (tmp_path / "direct.ttf").read_bytes()
    assert_sanitary(tmp_path / "later.ttf")
    names = TTFont(tmp_path / "later.ttf")["name"]
    assert names.getDebugName(1) == family
    assert names.getDebugName(6).replace("-", "").isalnum() and names.getDebugName(6).isascii()
    with sqlite3.connect(tmp_path / ":memory:") as project:
        query = "SELECT length(weights_sha256), length(skeleton_sha256), is_complete FROM glyph_set"
        assert project.execute(query).fetchall() == [(64, 64, 1)] * 2


@pytest.mark.parametrize("old", ["format-1", "format-2", "format-3"])
def test_an_older_project_is_read_as_it_is_and_upgraded_by_writing(cli, tmp_path, old):
    project = Path(shutil.copy(DATA / f"{old}.glyphwright", tmp_path))
    project.chmod(0o444)
    cli("export", project, "-o", "old.ttf", SOURCE_DATE_EPOCH=1)
    now, then = tmp_path / "old.ttf", DATA / f"{old}.ttf"
    assert advances(now) == advances(then)
    for character in characters_of(then) - {" "}:
        assert bounds(now, character) == pytest.approx(bounds(then, character), abs=1.5)
    assert TTFont(now)["name"].getDebugName(1) == TTFont(then)["name"].getDebugName(1)
    assert project.read_bytes() == (DATA / f"{old}.glyphwright").read_bytes()

    project.chmod(0o644)
    tables = {"file": "*", "glyph_set": "id, family, seed, created"}
    tables["glyph"] = "glyph_set, character, origin, advance, outline"
    tables["source"] = "glyph_set, position, name, text, sha256"
    if old != "format-1":
        tables |= {"candidate": "*", "key_letter": "*"}
    before = {name: rows(project, f"SELECT {what} FROM {name}") for name, what in tables.items()}
    for path in (project, "new.glyphwright"):
        cli("generate", *REFERENCE, "--chars", "H", "--project", path)
    for name, what in tables.items():
        assert set(before[name]) <= set(rows(project, f"SELECT {what} FROM {name}"))
    schema = "SELECT sql, user_version FROM sqlite_schema, pragma_user_version ORDER BY name"
    assert rows(project, schema) == rows(tmp_path / "new.glyphwright", schema)
    assert rows(project, "PRAGMA foreign_key_check") == []


def test_keywords_become_a_font_of_what_was_asked(cli, tmp_path):
    for word in ("heavy", "light"):
        cli("generate", "--keywords", word, *QUICK, "--chars", "Hl永", "-o", f"{word}.ttf")
    assert_sanitary(tmp_path / "heavy.ttf")
    assert characters_of(tmp_path / "heavy.ttf") == set("Hl永 ")
    heavy, light = (ImageStat.Stat(ink("l", tmp_path / f"{n}.ttf")) for n in ("heavy", "light"))
    assert heavy.sum[0] > 1.5 * light.sum[0]


def test_blackletter_keywords_give_blackletter_forms(cli, tmp_path):
    def descent_of_f(keywords):
        cli("generate", "--keywords", keywords, "--chars", "f", "-o", tmp_path / "f.ttf")
        font = TTFont(tmp_path / "f.ttf")
        return -font["glyf"][font.getBestCmap()[ord("f")]].yMin

    assert descent_of_f("Old English") > 80 > descent_of_f("heavy, rounded")


def test_unknown_keywords_are_explained(cli):
    words = "A heavy font for the cumbersome 温暖, but not italic"
    done = cli("generate", "--keywords", words, *QUICK, "--chars", "H", "-o", "made.ttf")
    likeness, notice = (line for line in done.stderr.splitlines() if "“" in line)
    assert "“cumbersome” is nearest to" in likeness
    assert "温暖" in notice and "English" in notice


def test_a_candidate_can_be_made_again_however_its_words_are_typed(cli, tmp_path):
    common = ["generate", *QUICK, "--guidance", "1.5", "--chars", "Hn"]
    typed = ["--keywords", "Heavy；wide、heavy", "--avoid", "Italic", "--project", "p"]
    done = cli(*common, *typed, "--seed=7", "--candidates=2", "-o", "f.ttf", SOURCE_DATE_EPOCH=1)
    assert "seed 7" in done.stderr and "seed 8" in done.stderr
    plain = ["--keywords", "heavy wide not italic"]
    cli(*common, *plain, "--seed=8", "-o", "alone.ttf", SOURCE_DATE_EPOCH=1)
    cli("export", "p", "-o", "later.ttf", SOURCE_DATE_EPOCH=1, GLYPHWRIGHT_WEIGHTS="none")

    fonts = {path.stem: path.read_bytes() for path in tmp_path.glob("*.ttf")}
    assert fonts.keys() == {"f-1", "f-2", "alone", "later"}
    assert fonts["f-1"] != fonts["f-2"] == fonts["alone"] == fonts["later"]
    made_from = """SELECT keywords, avoided, steps, guidance, seed, length(bert_sha256),
        length(grifdm_sha256) FROM candidate WHERE id IN (SELECT candidate FROM glyph_set)"""
    assert rows(tmp_path / "p", made_from) == [
        ("Heavy；wide、heavy", "Italic", 3, 1.5, seed, 64, 64) for seed in (7, 8)
    ]


def test_keywords_act_beside_references_and_leave_them_alone(cli, tmp_path):
    common = ["generate", "--ref", f"HRagnesO={BOLD}", "--chars", "w", "--project", "p"]
    cli(*common)
    cli(*common, "--keywords", "rounded", *QUICK)
    glyphs = "SELECT character, outline, advance FROM glyph WHERE glyph_set = {} AND origin = {}"
    own, drawn = ([rows(tmp_path / "p", glyphs.format(n, o)) for n in (1, 2)] for o in (0, 2))
    assert own[0] == own[1] and len(own[0]) == 8
    assert [glyph[0] for glyph in drawn[1]] == [ord(" "), ord("w")]
    assert drawn[0][1][1] != drawn[1][1][1]


def test_references_need_no_other_weights(cli, tmp_path):
    (tmp_path / "dafont.safetensors").symlink_to(BUILD / "models/weights/dafont.safetensors")
    cli("generate", *REFERENCE, "--chars", "n", "-o", "made.ttf", GLYPHWRIGHT_WEIGHTS=tmp_path)
    assert "n" in characters_of(tmp_path / "made.ttf")
    done = cli("generate", "--keywords", "x", "-o", "x.ttf", status=1, GLYPHWRIGHT_WEIGHTS=tmp_path)
    assert "missing" in done.stderr


def test_devices_can_be_chosen_by_name_and_uuid(cli):
    name, _, uuid = cli("devices").stdout.splitlines()[0].split("\t")
    for choice in (name[:5].upper(), uuid):
        done = cli("generate", *REFERENCE, "--chars", "H", "--device", choice, "-o", "made.ttf")
        assert name in done.stderr


def test_bench_reports_each_kernel(cli):
    report = json.loads(cli("bench", "--json").stdout)
    assert {"conv", "attention", "warp"} <= report["kernel_seconds"].keys()
    assert report["glyph_seconds"] > 0 and report["kernel_flops"]["attention"] > 1e7
    assert report["layers"] and all(layer["seconds"] > 0 for layer in report["layers"])
    assert report["jobs"].keys() == {"ascii", "ascii_cold", "keywords"}
    assert all(job["peak_bytes"] > 1e7 for job in report["jobs"].values())
    assert {"conv", "attention"} <= report["keywords"]["kernel_seconds"].keys()
    assert report["keywords"]["bert_seconds"] > 0 and report["keywords"]["sampling_seconds"] > 0


def test_small_capitals_are_followed(cli, tmp_path):
    folder = tmp_path / "letters"
    save_letters(folder, "HR")
    for character in "ag":
        small_capital = cropped(ink(character.upper(), size=195))
        ImageOps.invert(small_capital).save(folder / f"{character}.png")
    cli("generate", "--ref", "letters", "--chars", "Ebenpxé", "-o", "made.ttf")

    made = tmp_path / "made.ttf"
    assert_sanitary(made)
    x_height = bounds(made, "x")[3]
    assert 0.7 < x_height / bounds(made, "E")[3] < 0.9
    for character in "bp":
        assert bounds(made, character)[1::2] == pytest.approx((0, x_height), abs=15)
    glyphs = TTFont(made)["glyf"]
    assert (glyphs["b"].numberOfContours, glyphs["e"].numberOfContours) == (3, 1)
