"""Runs `survey-spacing`, which reads real fonts' spacing with the application's own code."""

import argparse
import subprocess
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

TOOL = "tests/font/fit/survey-spacing"
CAP_HEIGHT = 700

Floats = NDArray[np.float32]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", type=Path, help="a folder of fonts with a faces.csv")
    parser.add_argument("--build", type=Path, default=Path("build"), help="meson's build folder")


def survey(build: Path, task: str, fonts: list[Path], shape: tuple[int, ...]) -> Floats:
    """[font, *shape], without the fonts that the tool passes over."""
    subprocess.run(["ninja", "--quiet", "-C", build, TOOL], check=True, stdout=sys.stderr)
    done = subprocess.run([build / TOOL, task, *fonts], check=True, stdout=subprocess.PIPE)
    return np.frombuffer(done.stdout, np.float32).reshape(-1, *shape)
