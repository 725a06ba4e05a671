"""Pictures of fields, for looking at."""

from pathlib import Path

from PIL import Image
from torch import Tensor

from .shards import to_ink


def to_picture(field: Tensor) -> Image.Image:
    return Image.fromarray((255 * (1 - to_ink(field))).byte().cpu().numpy())


def save_sheet(field: Tensor, path: Path) -> None:
    to_picture(field).save(path)
