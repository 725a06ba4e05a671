"""Pictures of fields, for looking at."""

from pathlib import Path

from PIL import Image
from torch import Tensor

from .shards import REACH


def save_sheet(field: Tensor, path: Path) -> None:
    paper = (0.5 - REACH * field).clamp(0, 1)
    Image.fromarray((255 * paper).byte().cpu().numpy()).save(path)
