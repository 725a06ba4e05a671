"""Bad input and a broken installation get a message with the cause and the remedy."""

import sqlite3
import struct
import zlib

import pytest
from letters import BOLD, BUILD, installed, save_letters
from PIL import Image, ImageDraw, ImageFont

GOOD = ["--ref", f"HRag={BOLD}", "--chars", "n"]


@pytest.fixture
def refused(cli, tmp_path):
    """Returns the message of a generation that must fail and leave the old output alone."""

    def run(*arguments, status=1, **environment):
        (tmp_path / "made.ttf").write_text("earlier")
        done = cli("generate", *arguments, "-o", "made.ttf", status=status, **environment)
        assert (tmp_path / "made.ttf").read_text() == "earlier"
        return done.stderr

    return run


def claim_size(path, width, height):
    Image.new("L", (8, 8)).save(path)
    data = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    path.write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def cut_short(path):
    (picture,) = save_letters(path.parent / "whole", "A")
    path.write_bytes(picture.read_bytes()[:300])


def sparse(path):
    with path.open("wb") as file:
        file.truncate((256 << 20) + 1)


def word(path):
    page = Image.new("L", (900, 200), 255)
    ImageDraw.Draw(page).text((10, 10), "Atelier", 0, ImageFont.truetype(str(BOLD), 120))
    page.save(path)


BAD_FILES = {
    "a word": (word, "more than one letter"),
    "HEIC": (lambda path: path.write_bytes(b"\0\0\0\x18ftypheic"), "cannot read HEIC"),
    "WOFF bomb": (lambda path: path.write_bytes(b"wOFF" + b"\x7f" * 40), "256 MiB"),
    "missing": (lambda path: None, "no such file"),
    "empty": (lambda path: path.touch(), "is empty"),
    "white": (lambda path: Image.new("RGB", (64, 64), "white").save(path), "is blank"),
    "clear": (lambda path: Image.new("RGBA", (64, 64)).save(path), "is blank"),
    "text": (lambda path: path.write_text("A"), "neither a picture nor a font"),
    "cut short": (cut_short, "is damaged"),
    "font cut short": (lambda path: path.write_bytes(BOLD.read_bytes()[:9000]), "damaged"),
    "empty folder": (lambda path: path.mkdir(), "holds no"),
    "device": (lambda path: path.symlink_to("/dev/zero"), "not an ordinary file"),
    "too many pixels": (lambda path: claim_size(path, 11000, 11000), "120 megapixels"),
    "too many bytes": (sparse, "256 MiB"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_bad_reference(refused, tmp_path, kind):
    make, cause = BAD_FILES[kind]
    make(tmp_path / "A.png")
    message = refused("--ref", "A.png", "--project", "new.glyphwright")
    assert "A.png" in message and cause in message
    assert not (tmp_path / "new.glyphwright").exists()


def test_text_that_the_picture_does_not_show(refused, tmp_path):
    save_letters(tmp_path, "A")[0].rename(tmp_path / "scan.png")
    assert "has 4 letters" in refused("--ref", "Logo=scan.png")


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        [*GOOD, "stray"],
        [*GOOD, "--charset", "klingon"],
        [*GOOD, "--chars", "\n"],
        [*GOOD, "--seed", "-1"],
        [*GOOD, "--name", " "],
        [*GOOD, "-o", "made.exe"],
        [*GOOD, "--no-such-option"],
        [*GOOD, "--avoid", "italic"],
        [*GOOD, "--candidates", "2"],
        ["--keywords", "heavy", "--candidates", "0"],
        ["--keywords", "heavy", "--steps", "1001"],
        ["--keywords", "heavy", "--guidance", "2,5"],
        ["--keywords", "heavy", "--guidance", "nan"],
        ["--keywords", "heavy", "--guidance", "11"],
    ],
)
def test_wrong_usage(refused, arguments):
    assert "--help" in refused(*arguments, status=2)


BAD_PROMPTS = {
    "empty": (["--keywords", " ,、 "], "no keywords"),
    "Latin-1": (["--keywords", b"caf\xe9"], "not UTF-8"),
    "huge": (["--keywords", "heavy " * 20_000], "512 tokens"),
    "many parts of words": (["--keywords", " ".join(f"zq{n}xj" for n in range(200))], "512 tokens"),
    "contrary": (["--keywords", "very heavy", "--avoid", "HEAVY"], "“heavy” is both"),
}


@pytest.mark.parametrize("kind", BAD_PROMPTS)
def test_bad_prompt(refused, tmp_path, kind):
    arguments, cause = BAD_PROMPTS[kind]
    assert cause in refused(*arguments, "--project", "new.glyphwright", status=2)
    assert not (tmp_path / "new.glyphwright").exists()


def test_missing_output_folder(refused):
    assert "folder does not exist" in refused(*GOOD, "-o", "nowhere/made.ttf")


def test_missing_vulkan_driver(cli, refused):
    no_driver = {"VK_ICD_FILENAMES": "none.json", "VK_DRIVER_FILES": "none.json"}
    assert "mesa-vulkan-drivers" in refused(*GOOD, **no_driver)
    assert "No Vulkan driver" in cli("devices", status=1, **no_driver).stderr
    assert "No Vulkan device matches" in refused(*GOOD, "--device", "Voodoo")


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "one bit": lambda data: data[:-999] + bytes([data[-999] ^ 1]) + data[-998:],
    "header": lambda data: data[:8] + b"[" + data[9:],
    "another model": lambda data: data.replace(b"decoder.head", b"decoder.tail"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_weights(refused, tmp_path, damage):
    weights = (BUILD / "models/weights/dafont.safetensors").read_bytes()
    (tmp_path / "dafont.safetensors").write_bytes(DAMAGE[damage](weights))
    message = refused(*GOOD, GLYPHWRIGHT_WEIGHTS=tmp_path)
    assert "damaged" in message and "Install Glyphwright again" in message


def test_missing_weights(refused, tmp_path):
    assert "dafont.safetensors are missing" in refused(*GOOD, GLYPHWRIGHT_WEIGHTS=tmp_path)


@pytest.mark.parametrize("kept_bytes", [0, 40_000])
def test_missing_or_damaged_skeleton(refused, tmp_path, kept_bytes):
    (tmp_path / "fonts").mkdir()
    (tmp_path / "fonts/a.ttf").write_bytes(installed("NotoSans-Regular").read_bytes()[:kept_bytes])
    configuration = tmp_path / "fonts.conf"
    configuration.write_text(
        f"<fontconfig><dir>{tmp_path}/fonts</dir><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    message = refused(*GOOD, FONTCONFIG_FILE=configuration)
    assert "skeleton font" in message and "fonts-noto-core" in message


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("PRAGMA application_id = 7", "not a Glyphwright project"),
        ("PRAGMA user_version = 99", "newer Glyphwright"),
        ("PRAGMA user_version = 1", "damaged"),
        ("UPDATE glyph SET outline = 'M 0 0 A 1 1'", "damaged"),
        ("DROP TABLE glyph", "damaged"),
        ("UPDATE glyph_set SET is_complete = 0", "no finished glyph set"),
    ],
)
def test_unusable_project(cli, tmp_path, change, cause):
    cli("generate", "--ref", f"H={BOLD}", "--chars", "H", "--project", "p.glyphwright")
    with sqlite3.connect(tmp_path / "p.glyphwright") as project:
        project.execute(change)
    message = cli("export", "p.glyphwright", "-o", "made.ttf", status=1).stderr
    assert "p.glyphwright" in message and cause in message


def test_another_file_is_not_made_into_a_project(refused, tmp_path):
    for notes in ("my notes", "x"):
        (tmp_path / "notes").write_text(notes)
        assert "not a Glyphwright project" in refused(*GOOD, "--project", "notes")
        assert (tmp_path / "notes").read_text() == notes
