"""Tables in Markdown, and sheets of labelled rows of letters."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

import torch
from PIL import Image, ImageDraw
from torch import Tensor

from ..train.sheet import to_picture

SHRINKING = 3
LABEL_WIDTH, LABEL_LETTERS = 190, 34
GREYS = 8


def print_header(*columns: str) -> None:
    print(f"\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|")


def print_row(*cells: str | int | float) -> None:
    def show(cell: str | int | float) -> str:
        return f"{cell:.{3 if cell < 2 else 1}f}" if isinstance(cell, float) else str(cell)

    print(f"| {' | '.join(map(show, cells))} |", flush=True)


def save_rows(rows: Sequence[tuple[str, Tensor]], path: Path) -> None:
    """Each row is a label and fields [n, 128, 128]."""
    letters = to_picture(torch.cat([torch.cat(list(fields), 1) for _, fields in rows]))
    letters = letters.reduce(SHRINKING)
    sheet = Image.new("L", (LABEL_WIDTH + letters.width, letters.height), "white")
    sheet.paste(letters, (LABEL_WIDTH, 0))
    pen = ImageDraw.Draw(sheet)
    for number, (label, _) in enumerate(rows):
        middle = (number + 0.5) * letters.height / len(rows)
        lines = textwrap.fill(label, LABEL_LETTERS, max_lines=3, placeholder="")
        pen.text((6, middle), lines, "black", anchor="lm", spacing=1)
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.quantize(GREYS).save(path, optimize=True)
