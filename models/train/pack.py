"""Draws a folder of fonts with the application's C code and packs the fields into shards."""

import argparse
import functools
import multiprocessing
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import torch

from .corpus import SCRIPTS, Face, choose_characters, find_faces
from .shards import SIDE, SKELETONS, PackedFace, compress, write_shards

DEFAULT_RENDERER = Path(__file__).parents[2] / "build/app/cli/glyphwright-fields"
HEADER_BYTES = 4 + 4 * SKELETONS
RECORD_BYTES = HEADER_BYTES + SIDE * SIDE
SKELETON_CHUNK = 500


class Renderer:
    """A glyphwright-fields process; app/cli/fields.c has the protocol."""

    def __init__(self, program: Path) -> None:
        self.process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def draw(self, path: Path | None, index: int, characters: str) -> list[bytes]:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(os.fsencode(f"{path or ''}\0{index}\0{characters}\0"))
        self.process.stdin.flush()
        records: list[bytes] = []
        while len(record := self.process.stdout.read(RECORD_BYTES)) == RECORD_BYTES:
            if not any(record[:4]):
                return records
            records.append(record)
        raise SystemExit(f"The renderer stopped at {path or 'a skeleton font'}.")


def _pack_records(records: list[bytes], name: str, design: str, role: str) -> PackedFace:
    table = torch.frombuffer(bytearray(b"".join(records)), dtype=torch.int8).view(len(records), -1)
    offsets, data = compress(table[:, HEADER_BYTES:].reshape(-1, SIDE, SIDE))
    return PackedFace(
        name=name,
        design=design,
        role=role,
        characters=b"".join(record[:4] for record in records).decode("utf-32"),
        unlikeness=table[:, 4:HEADER_BYTES].clone().view(torch.float32),
        offsets=offsets,
        data=data,
    )


class Order(NamedTuple):
    path: Path | None  # none for a skeleton
    face_index: int
    characters: str
    design: str
    role: str


@functools.cache
def _own_renderer(program: Path) -> Renderer:
    return Renderer(program)


def _fill(program: Path, order: Order) -> bytes:
    """Pickled here, as tensors that pass between processes would each hold a file open."""
    records = _own_renderer(program).draw(order.path, order.face_index, order.characters)
    name = str(order.path or order.face_index)
    return pickle.dumps(_pack_records(records, name, order.design, order.role) if records else None)


def _pack_all(faces: list[Face], options: argparse.Namespace) -> Iterator[PackedFace]:
    excluded = frozenset(options.exclude.read_text("utf-8-sig") if options.exclude else "")
    orders = (
        Order(
            face.path,
            face.index,
            choose_characters(face, excluded, options.share),
            face.design,
            "validation" if face.is_validation else "train",
        )
        for face in faces
    )
    fill, used = functools.partial(_fill, options.renderer), set[str]()
    context = multiprocessing.get_context("fork")
    with ProcessPoolExecutor(None, context, torch.set_num_threads, (1,)) as pool:
        results = map(pickle.loads, pool.map(fill, orders))
        for number, packed in enumerate(results, 1):
            if number % 200 == 0:
                print(f"{number} of {len(faces)} faces", file=sys.stderr)
            if packed:
                used.update(packed["characters"])
                yield packed
        if not used:
            raise SystemExit(f"{options.fonts} holds no font that can be read.")

        characters = "".join(c for script, _ in SCRIPTS.values() for c in script if c in used)
        skeletons = (
            Order(None, style, wanted[start : start + SKELETON_CHUNK], "", "skeleton")
            for first, wanted in (
                (0, characters),
                (SKELETONS, "".join(filter(str.islower, characters))),
            )
            for style in range(first, first + SKELETONS)
            for start in range(0, len(wanted), SKELETON_CHUNK)
        )
        yield from map(pickle.loads, pool.map(fill, skeletons))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--exclude", type=Path, help="a text file of characters to hold out")
    parser.add_argument("--share", type=float, default=1, help="scales the glyphs taken per face")
    parser.add_argument("--renderer", type=Path, default=DEFAULT_RENDERER)


def pack(options: argparse.Namespace, folder: Path) -> None:
    if not options.renderer.exists():
        raise SystemExit(f"{options.renderer} is missing; run ./dev build first.")
    if folder.exists():
        raise SystemExit(f"{folder} exists already; name a new folder.")
    write_shards(_pack_all(find_faces(options.fonts), options), folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder of fonts")
    parser.add_argument("shards", type=Path, help="the folder to make")
    add_arguments(parser)
    options = parser.parse_args()
    torch.set_num_threads(1)
    pack(options, options.shards)


if __name__ == "__main__":
    main()
