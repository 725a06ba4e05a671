"""Runs the command line, and draws its fonts and real ones in the model's frame."""

import argparse
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from ..train.pack import HEADER_BYTES, Renderer
from ..train.shards import SIDE
from .faces import Listed
from .pixels import to_bits


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("corpus", type=Path, help="a folder of fonts with a faces.csv")
    add("sheets", type=Path, help="the folder for pictures of the results")
    add("--held-out", choices=["test", "validation"], default="test", help="the faces to score")
    add("--faces", type=int, default=1000, help="score a seeded sample of at most this many")
    add("--build", type=Path, default=Path("build"), help="meson's build folder")


class Product:
    def __init__(self, build: Path) -> None:
        self.program = build / "app/cli/glyphwright-cli"
        self.renderer = Renderer(build / "app/cli/glyphwright-fields")

    def draw(self, font: Path, characters: str) -> Tensor:
        """Fields [characters, 128, 128], all paper where the font has no ink."""
        fields = torch.full((len(characters), SIDE, SIDE), -1.0)
        for record in self.renderer.draw(font, 0, characters):
            field = torch.frombuffer(bytearray(record[HEADER_BYTES:]), dtype=torch.int8)
            fields[characters.index(record[:4].decode("utf-32"))] = field.view(SIDE, SIDE) / 127
        return fields

    def draw_library(self, faces: list[Listed], characters: str) -> NDArray[np.uint64]:
        return np.stack([to_bits(self.draw(face.path, characters)) for face in faces])

    def generate(self, arguments: list[str], characters: str) -> Tensor:
        """The fields [fonts, characters, 128, 128] of the fonts that the arguments make."""
        with tempfile.TemporaryDirectory() as folder:
            # Without an H, a font could not be scaled to the frame.
            asked = f"--chars=H{characters}", f"--output={folder}/made.ttf"
            command = [str(self.program), "generate", "--seed=1", *arguments, *asked]
            done = subprocess.run(command, capture_output=True, text=True)
            if done.returncode != 0:
                raise SystemExit(f"{' '.join(arguments)}: {done.stderr.strip()}")
            fonts = sorted(Path(folder).glob("*.ttf"))
            return torch.stack([self.draw(font, characters) for font in fonts])


def has_ink(fields: Tensor) -> bool:
    """Whether every one of them has some."""
    return bool((fields.amax((-2, -1)) > -0.1).all())
