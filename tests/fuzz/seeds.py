"""Writes small, valid inputs for each fuzz target into FOLDER/TARGET/inputs."""

import base64
import gzip
import hashlib
import io
import json
import plistlib
import struct
import sys
import zlib
from pathlib import Path

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0
from fontTools.ttLib.tables.otTables import ExtensionPos

TERMS = 'Copyright Zoë, with Reserved Font Names "Harbour" and “Quay”.'
FEATURES = """
languagesystem DFLT dflt; languagesystem latn dflt;
markClass acute <anchor 0 500> @TOP;
lookup far { lookupflag IgnoreMarks; pos [V] [H o] <1 0 -9 0>; } far;
feature kern { pos A V -80; pos H <0 0 5 0> o <3 0 0 0>; pos [A H] [o V] -20; lookup far; } kern;
feature mark { pos base [A o] <anchor 250 700> mark @TOP; } mark;
feature liga { sub A V by H; } liga;
"""


def extend(lookup):
    """Older versions of fontTools ignore useExtension."""
    for index, table in enumerate(lookup.SubTable):
        lookup.SubTable[index] = extension = ExtensionPos()
        extension.Format, extension.ExtSubTable = 1, table
    lookup.LookupType = ExtensionPos.LookupType


def font(features, apple=False):
    characters = {"A": 0x41, "H": 0x48, "V": 0x56, "o": 0x6F, "acute": 0x301}
    names = [".notdef", *characters]
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.qCurveTo((0, 700), (500, 700))
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({code: name for name, code in characters.items()})
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (600, 0)))
    builder.setupHorizontalHeader()
    builder.setupNameTable({"copyright": TERMS, "licenseDescription": "OFL"})
    builder.setupOS2()
    if features:
        addOpenTypeFeaturesFromString(builder.font, features)
        extend(builder.font["GPOS"].table.LookupList.Lookup[0])
    else:
        pairs = KernTable_format_0(apple)
        pairs.coverage, pairs.tupleIndex = (0, 0) if apple else (1, None)
        pairs.kernTable = {("A", "V"): -80, ("V", "o"): -30}
        builder.font["kern"] = table = newTable("kern")
        table.version, table.kernTables = int(apple), [pairs]
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


def ufo(kind):
    points = '<point x="0" y="0" type="line"/><point x="9" y="700"/><point x="500" y="700"/>'
    contour = f'<contour>{points}<point x="500" y="0" type="{kind}"/></contour>'
    component = '<component base="A" xScale="-1" xOffset="600"/>'
    glyphs = {
        "A": f'<unicode hex="41"/><anchor name="top" x="5" y="9"/><outline>{contour}</outline>',
        "B": f'<unicode hex="42"/><unicode hex="301"/><outline>{component}</outline>',
        "C": '<unicode hex="43"/><outline><contour><point x="0" y="0"/><point x="9" y="70"/>'
        '<point x="50" y="0"/></contour><contour><point name="_top" x="1" y="2" type="move"/>'
        "</contour></outline>",
    }
    lists = {
        "glyphs/contents": {name: name for name in glyphs},
        "fontinfo": {"unitsPerEm": 1000, "familyName": "F", "openTypeOS2Type": [2]},
        "groups": {"g": ["A", "B"]},
        "kerning": {"g": {"g": -20, "B": 5}, "A": {"g": 0}},
    }
    files = {
        f"glyphs/{name}": f'<glyph><advance width="600"/>{body}</glyph>'
        for name, body in glyphs.items()
    }
    for name, value in lists.items():
        text = plistlib.dumps(value).decode()
        files[f"{name}.plist"] = "<plist>" + "".join(text[text.index("<dict>") :].split())
    return "".join(f"\f{path}\n{text}" for path, text in files.items())


def safetensors(**metadata):
    header = {
        "__metadata__": {"words": "heavy\tbold\nthin\tlight\n", "floor": "0.5"} | metadata,
        "vectors": {"dtype": "F16", "shape": [2, 128], "data_offsets": [0, 512]},
        "centre": {"dtype": "F16", "shape": [128], "data_offsets": [0, 256]},
        "kernel": {"dtype": "F32", "shape": [2, 2, 1, 3], "data_offsets": [0, 48]},
    }
    text = json.dumps(header).encode()
    return struct.pack("<Q", len(text)) + text + bytes(512)


EXIF = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHH", 8, 1, 0x112, 3, 1, 6, 0)
GIF = base64.b64encode(b"GIF89a\1\0\1\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\0;").decode()
SVG = f"""<svg viewBox="0 -900 600 1200" data-advance="600"><title>A, F</title>
<sodipodi:guide inkscape:label="baseline" position="0,300"/>
<sodipodi:guide inkscape:label="cap height" position="0,1000"/>
<style>:root {{ --a: var(--b, rgb(0, 0, 0)); --c: var(--c) }}</style>
<path fill="var(--a)" stroke="var( --c )"/><image href="data:image/gif;base64,{GIF}"/></svg>"""
PDF = (
    b"%PDF-1.4\n1 0 obj <</Width 9 /Height 9>> stream\nx\nendstream\n2 0 obj <<>> stream\r\n"
    + zlib.compress(b"0 0 9 9 re f")
    + b"\nendstream\n%%EOF"
)
LAYOUT = (
    "0.1, 90.0, 50.0, 0, false, [(9.0, true), (2.0, false)],"
    " [(1.0, 2.0, 8.0, 9.0, 1, 65, false), (9.0, 2.0, 20.0, 9.0, 0, 0, true)]"
)
EDITED = """<svg viewBox="0 -900 600 1200" data-advance="600" data-character="67"
 xmlns:sodipodi="urn:s" xmlns:inkscape="urn:i">
<sodipodi:namedview><sodipodi:guide inkscape:label="baseline" position="0,300"/>
<sodipodi:guide inkscape:label="cap height" position="0,1000"/>
<sodipodi:guide inkscape:label="origin" position="0,300"/>
<sodipodi:guide inkscape:label="advance" position="600,300"/></sodipodi:namedview>
<g transform="matrix(1,0,0.1,1,5,5)" style="fill:#000000;stroke:none">
<path transform="scale(1.1)" d="m 9,0 h 400 v -300 c 0,-90 -99,-99 -200,-99 s -200,9 -200,99 z"/>
<path transform="translate(3 4)" d="M50-50Q300-600 500-50T400 90L90 80Z"/></g></svg>"""
COPIES = """<!DOCTYPE svg [<!ENTITY e "#a">]><svg><g id="a"><text>A</text><use href="#b"/></g>
<g id="b"><use href="#a"/><use href="&e;"/></g>
<image href="data:,%3Csvg/>"/><use href="a"/></svg>"""
BERT = """{"hidden_size": 8, "intermediate_size": 4, "num_hidden_layers": 1, "vocab_size": 9,
"num_attention_heads": 2, "max_position_embeddings": 9, "type_vocab_size": 2, "hidden_act": "gelu",
"layer_norm_eps": 1e-12, "position_embedding_type": "absolute"}"""
SEEDS = {
    "characters": [
        "Aé永e\u0301 ĳ\n",
        "pl, pt-BR;sr_Latn",
        "A_.png",
        "uni0041.svg",
        "33.png",
        TERMS,
    ],
    "exif": [EXIF, b"RIFF\0\0\0\0WEBPVP8X\1\0\0\0..EXIF" + struct.pack("<I", len(EXIF)) + EXIF],
    "font-tables": [font(FEATURES), font(None), font(None, apple=True)],
    "kind": [
        PDF,
        SVG,
        b"\0\0\0\x18ftypheic",
        b"PK\3\4",
        gzip.compress(SVG.encode(), mtime=0),
        b"wOF2" + bytes(20),
    ],
    "layout": [f"({LAYOUT})", f"({LAYOUT}, [5.0, 0.0], [1])"],
    "outline": ["M 0 0L 10.5 -3Q 1 2 3 4C 1 2 3 4 0 0M 1e3 5L 2 2"],
    "prompt": ["Warm, very round but not too bold or thin; 1970's、ｆｉ\fno serif"],
    "glyph-svg": [EDITED],
    "svg": [SVG, gzip.compress(SVG.encode(), mtime=0), SVG.encode("utf-16"), COPIES],
    "ufo": [ufo("curve"), ufo("qcurve")],
    "weights": [safetensors(), safetensors(sha256=hashlib.sha256(bytes(512)).hexdigest()), BERT],
    "wordpiece": ["[UNK]\n[CLS]\n[SEP]\nround\n##ed\ncafe\n永\n,\fRounded, CAFÉ 永x İ\u200b"],
}

for target, seeds in SEEDS.items():
    folder = Path(sys.argv[1], target, "inputs")
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (folder / f"seed-{number}").write_bytes(seed.encode() if isinstance(seed, str) else seed)
