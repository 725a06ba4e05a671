"""Every kind of picture is drawn as its viewers draw it, and a UFO is read as a font."""

import base64
import gzip
import io
import random
import struct
import subprocess
import zlib

import pytest
from letters import BUILD
from PIL import Image, ImageChops, ImageOps


def run_renderer(path, *view):
    command = [BUILD / "tests/font/read/render-scene", path, *map(str, view)]
    return subprocess.run(command, capture_output=True, cwd=path.parent, timeout=60)


@pytest.fixture
def render(tmp_path):
    """Draws a file's bytes, which are stored under a misleading name."""

    def run(data, *view):
        (tmp_path / "picture.txt").write_bytes(data)
        done = run_renderer(tmp_path / "picture.txt", *view)
        assert (done.returncode, done.stderr) == (0, b"")
        measures, pixels = done.stdout.split(b"\n", 1)
        width, height, is_vector, *page = map(float, measures.split())
        image = Image.frombytes("RGBA", (int(width), int(height)), pixels)
        image.info.update(is_vector=is_vector, page=tuple(page))
        return image

    return run


@pytest.fixture
def refusal(tmp_path):
    def run(data):
        (tmp_path / "bad").write_bytes(data)
        done = run_renderer(tmp_path / "bad")
        assert done.returncode == 1
        return done.stderr.decode()

    return run


def blocks(mode="RGB"):
    """Coloured blocks, large enough to survive lossy formats."""
    colours = Image.frombytes("RGB", (5, 3), random.Random(1).randbytes(45))
    return colours.resize((80, 48), Image.Resampling.NEAREST).convert(mode)


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def difference(a, b):
    assert a.size == b.size
    bands = ImageChops.difference(a.convert("RGBA"), b.convert("RGBA")).getextrema()
    return max(most for _, most in bands)


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        *[("PNG", mode, {}) for mode in ("1", "L", "LA", "P", "RGB", "RGBA")],
        ("PNG", "P", {"bits": 4, "transparency": 0}),
        *[("JPEG", mode, {}) for mode in ("L", "RGB", "CMYK")],
        ("JPEG", "RGB", {"progressive": True}),
        ("WEBP", "RGB", {}),
        ("WEBP", "RGBA", {"lossless": True}),
        *[("BMP", mode, {}) for mode in ("1", "P", "RGB")],
        *[("TIFF", mode, {"compression": "tiff_lzw"}) for mode in ("L", "RGBA", "CMYK")],
        ("TIFF", "1", {"compression": "group4"}),
        ("GIF", "P", {}),
    ],
)
def test_pixels(render, kind, mode, options):
    picture = blocks(mode)
    if mode.endswith("A"):
        picture.putalpha(128)
    data = saved(picture, kind, **options)
    ours, theirs = render(data), Image.open(io.BytesIO(data)).convert("RGBA")
    visible = [
        Image.alpha_composite(Image.new("RGBA", ours.size, "red"), x) for x in (ours, theirs)
    ]
    assert difference(*visible) <= 1


def test_interlaced_16_bit_png(render):
    def chunk(content):
        return (
            struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))
        )

    grey = blocks("L")
    starts = [(0, 0), (4, 0), (0, 4), (2, 0), (0, 2), (1, 0), (0, 1)]
    steps = [(8, 8), (8, 8), (4, 8), (4, 4), (2, 4), (2, 2), (1, 2)]
    rows = b"".join(
        b"\0" + b"".join(2 * bytes([grey.getpixel((x, y))]) for x in range(left, 80, across))
        for (left, top), (across, down) in zip(starts, steps, strict=True)
        for y in range(top, 48, down)
    )
    header = b"IHDR" + struct.pack(">IIBBBBB", 80, 48, 16, 0, 0, 0, 1)
    chunks = map(chunk, [header, b"IDAT" + zlib.compress(rows), b"IEND"])
    assert difference(render(b"\x89PNG\r\n\x1a\n" + b"".join(chunks)), grey) == 0


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "TIFF"])
def test_orientation(render, kind):
    for orientation in range(1, 9):
        stored = blocks("L")
        stored.getexif()[0x112] = orientation
        data = saved(stored, kind, exif=stored.getexif(), quality=100, compression="jpeg")
        assert difference(render(data), ImageOps.exif_transpose(stored)) <= 8


def test_regions_average_down_and_interpolate_up(render):
    noise = Image.frombytes("L", (60, 60), random.Random(2).randbytes(3600))
    data = saved(noise, "PNG")
    assert difference(render(data, 12, 6, 36, 48, 9, 12), noise.reduce(4, (12, 6, 48, 54))) <= 1
    enlarged = noise.resize((50, 50), Image.Resampling.BILINEAR, (10, 10, 20, 20))
    assert difference(render(data, 10, 10, 10, 10, 50, 50), enlarged) <= 1
    assert render(data, -30, 0, 120, 60, 4, 1).getchannel("A").tobytes() == b"\0\xff\xff\0"


def test_clear_pixels_lend_no_colour(render):
    picture = Image.frombytes("RGBA", (2, 1), bytes([255, 0, 0, 0, 0, 0, 200, 255]))
    assert render(saved(picture, "PNG"), 0, 0, 2, 1, 1, 1).getpixel((0, 0)) == (0, 0, 200, 128)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "BMP", "TIFF", "GIF", "PDF"])
def test_half_a_picture_is_refused(refusal, kind):
    data = saved(Image.frombytes("RGB", (99, 99), random.Random(3).randbytes(29403)), kind)
    assert "is damaged" in refusal(data[: len(data) * 3 // 4])


def svg(body, root='viewBox="0 0 100 100"', prologue=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xi="http://www.w3.org/2001/XInclude"'
    return f"{prologue}<svg {spaces} {root}>{body}</svg>".encode()


def embedded(picture, kind=""):
    """In lines, as Inkscape writes it."""
    text = base64.encodebytes(picture).decode().replace("\n", "&#10;")
    return f'<image width="99" height="99" href="data:{kind};base64,{text}"/>'


def pdf(*pages, size=100, picture=b"/Width 1 /Height 1"):
    """Each page is given as its drawing commands."""

    def stream(entries, data):
        packed = zlib.compress(data, 1)
        head = b"<< %s /Filter /FlateDecode /Length %d >>" % (entries, len(packed))
        return head + b"\nstream\n" + packed + b"\nendstream"

    kids = b" ".join(b"%d 0 R" % (4 + 2 * n) for n in range(len(pages)))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        b"<< /Type /Pages /Count %d /Kids [%s] /MediaBox [0 0 %d %d]"
        b" /Resources << /XObject << /P 3 0 R >> >> >>" % (len(pages), kids, size, size),
        stream(b"/Subtype /Image /ColorSpace /DeviceGray /BitsPerComponent 8 " + picture, b"\0"),
    ]
    for commands in pages:
        page = b"<< /Type /Page /Parent 2 0 R /Contents %d 0 R >>" % (len(objects) + 2)
        objects += [page, stream(b"", commands)]
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % entry for entry in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer\n<< /Root 1 0 R >>\n%%EOF\n"


BAR = '<path d="M40 20h20v60H40z" {}/>'
PLAIN = svg(BAR.format(""))
HUGE_PAGE = 'width="90000" height="90000"'
BARS = {
    "plain": PLAIN,
    "compressed": gzip.compress(PLAIN),
    "UTF-16": PLAIN.decode().encode("utf-16"),
    "no size": svg(BAR.format('transform="translate(2000 -500)"'), ""),
    "stroke": svg('<path d="M50 20v60" stroke="currentColor" stroke-width="20"/>'),
    "huge page": svg(f'<g opacity=".99">{BAR.format("")}</g>', HUGE_PAGE),
    "huge white page": svg(f'<rect {HUGE_PAGE} fill="white"/>{BAR.format("")}', HUGE_PAGE),
    "root transform": svg(BAR.format(""), 'viewBox="0 0 99 99" style="transform:rotate(360deg)"'),
    "variable": svg(
        "<style>:root{--a: var(--b);--b:#000}</style>" + BAR.format('fill="var(--a)"'),
        'viewBox="0 0 100 100" fill="none" color="white"',
    ),
    "variable in UTF-16": svg(
        '<style>:root{--a:#000}</style><g fill="none">' + BAR.format('fill="var(--a)"') + "</g>"
    )
    .decode()
    .encode("utf-16"),
    "Illustrator's entities": svg(
        BAR.format('style="&st0;"'), prologue='<!DOCTYPE svg [<!ENTITY st0 "fill:#000;">]>'
    ),
    "copies in a loop": svg(BAR.format("") + '<g id="a"><use href="#a"/></g>'),
    "fallback": svg('<g fill="none">' + BAR.format('fill="var(--a, rgb(0,0,0))"') + "</g>"),
    "lost variable": svg('<g fill="none">' + BAR.format('style="fill:var(--a)"') + "</g>"),
    "PDF": pdf(b"40 20 20 60 re f"),
    "huge PDF page": pdf(b"40 20 20 60 re f", size=14400),
    "PDF with blank pages": pdf(b"", b"40 20 20 60 re f", b""),
}


def dark(image):
    paper = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return paper.convert("L").point(lambda grey: 255 * (grey < 128))


@pytest.mark.parametrize("kind", BARS)
def test_vector_content_is_found_and_sharp(render, kind):
    image = render(BARS[kind])
    left, top, right, bottom = dark(image).getbbox()
    assert image.info["is_vector"] and bottom - top > 300
    assert (right - left) / (bottom - top) == pytest.approx(1 / 3, abs=0.005)


def test_live_text(render):
    assert dark(render(svg('<text y="50" font-family="Noto Sans">Hag</text>'))).getbbox()


@pytest.mark.parametrize("opacity", [1, 0.99])
def test_small_live_text_on_a_large_page_is_sharp(render, opacity):
    text = f'<g opacity="{opacity}"><text y="50" font-size="3" font-family="Noto Sans">H</text></g>'
    alphas = render(svg(text, 'width="210mm" height="297mm" viewBox="0 0 210 297"')).getchannel("A")
    soft, solid = sum(alphas.histogram()[20:230]), sum(alphas.histogram()[230:])
    assert solid > 10_000 and soft < solid / 10


def test_svg_reads_nothing_outside_itself(render, tmp_path):
    black = saved(Image.new("L", (9, 9)), "PNG")
    (tmp_path / "a.png").write_bytes(black)
    (tmp_path / "a.svg").write_bytes(svg(BAR.format('id="bar"')))
    (tmp_path / "a.css").write_text("rect { fill: black !important }")
    (tmp_path / "a.txt").write_text("secret")
    image = '<image width="99" height="99" href="{}"/>'
    for folder in ("", f"{tmp_path}/", f"{tmp_path.as_uri()}/"):
        for data in (
            svg(image.format(folder + "a.png")),
            svg(f'<use href="{folder}a.svg#bar"/>'),
            svg(f'<xi:include href="{folder}a.svg"/>'),
            svg(f'<style>@import "{folder}a.css";</style><rect width="9" height="9" fill="none"/>'),
            svg(
                '<text y="50">&e;</text>',
                prologue=f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{folder}a.txt">]>',
            ),
        ):
            (tmp_path / "b.svg").write_bytes(data)
            done = run_renderer(tmp_path / "b.svg")
            assert done.returncode in (0, 1) and not any(done.stdout.partition(b"\n")[2])
    inside = image.format("data:image/png;base64," + base64.b64encode(black).decode())
    assert dark(render(svg(inside))).getbbox()


def test_a_large_photo_in_an_svg(render):
    noise = Image.frombytes("L", (3000, 3000), random.Random(1).randbytes(9_000_000))
    picture = embedded(saved(noise, "PNG", compress_level=0), "image/png")
    assert len(picture) > 10_000_000 and dark(render(svg(picture))).getbbox()


def test_pdf_pages_become_rows(render):
    image = dark(render(pdf(b"5 5 50 20 re f", b"", b"70 70 10 20 re f")))
    widths = [sum(image.crop((0, y, image.width, y + 1)).tobytes()) / 255 for y in (100, 280)]
    assert widths[0] == pytest.approx(5 * widths[1], rel=0.05)


def test_white_pdf_is_shown_on_black(render):
    image = render(pdf(b"1 g 40 20 20 60 re f")).convert("L")
    assert (image.getpixel((0, 0)), image.getpixel((70, 200))) == (0, 255)


def test_scan_in_a_pdf_keeps_its_pixels(render):
    image = render(saved(blocks(), "PDF", resolution=576))
    assert not image.info["is_vector"] and image.size == blocks().size


def claiming(kind, old, new, **options):
    data = saved(Image.new("RGB", (77, 55)), kind, **options)
    assert old in data
    return data.replace(old, new, 1)


def huge_tiff():
    entry = struct.Struct("<HHII").pack
    data = claiming("TIFF", entry(256, 4, 1, 77), entry(256, 4, 1, 20000))
    return data.replace(entry(257, 4, 1, 55), entry(257, 4, 1, 20000))


def huge_jpeg():
    return claiming("JPEG", struct.pack(">HH", 55, 77), struct.pack(">HH", 20000, 20000))


def lossless_size(width, height):
    return b"/" + struct.pack("<I", width - 1 | height - 1 << 14)


ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
COPIES = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
LOCK = b"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O (%s) /U (%s) >>" % (b"o" * 32, b"u" * 32)
REFUSED = {
    "JPEG": (huge_jpeg, "120 megapixels"),
    "BMP": (
        lambda: claiming("BMP", struct.pack("<II", 77, 55), struct.pack("<II", 20000, 20000)),
        "120 megapixels",
    ),
    "WebP": (
        lambda: claiming("WEBP", lossless_size(77, 55), lossless_size(16000, 16000), lossless=True),
        "120 megapixels",
    ),
    "TIFF": (huge_tiff, "120 megapixels"),
    "picture in SVG": (lambda: svg(embedded(huge_jpeg())), "120 megapixels"),
    "picture in UTF-16 SVG": (
        lambda: svg(embedded(huge_jpeg())).decode().encode("utf-16"),
        "120 megapixels",
    ),
    "picture in SVG in SVG": (lambda: svg(embedded(svg(embedded(huge_jpeg())))), "120 megapixels"),
    "copies of copies": (lambda: svg(BAR.format('id="g0"') + COPIES), "too many parts"),
    "picture in PDF": (
        lambda: pdf(b"/P Do", picture=b"/Width 20000 /Height 20000"),
        "120 megapixels",
    ),
    "SVGZ": (lambda: gzip.compress(PLAIN + b" " * (256 << 20), 1), "256 MiB"),
    "PDF stream": (lambda: pdf(b" " * (257 << 20)), "256 MiB"),
    "entities": (
        lambda: svg("<text>&e9;</text>", prologue=f'<!DOCTYPE svg [<!ENTITY e0 "e">{ENTITIES}]>'),
        "is damaged",
    ),
    "entities beside a picture": (
        lambda: svg(
            embedded(b"") + '<g id="&e9;"/>',
            prologue=f'<!DOCTYPE svg [<!ENTITY e0 "e">{ENTITIES}]>',
        ),
        "is damaged",
    ),
    "SVG cut short": (lambda: PLAIN[:-9], "is damaged (line 1"),
    "SVGZ cut short": (lambda: gzip.compress(PLAIN)[:-6], "is damaged"),
    "pages": (lambda: pdf(*[b""] * 3000), "200 pages"),
    "blank PDF": (lambda: pdf(b"", b""), "is blank"),
    "password": (lambda: pdf(b"").replace(b"/Root", LOCK + b" /Root"), "password"),
    "HEIC": (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "cannot read HEIC"),
    "EPS": (lambda: b"%!PS-Adobe-3.0 EPSF-3.0\n", "cannot read PostScript"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_refused(refusal, kind):
    make, cause = REFUSED[kind]
    assert cause in refusal(make())
