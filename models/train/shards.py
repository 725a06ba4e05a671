"""The packed training data: files of compressed distance fields that `torch.load` reads."""

import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import TypedDict

import torch
from torch import Tensor

SIDE = 128
REACH = 8
SKELETONS = 4
MAX_SHARD_BYTES = 20 << 20


class PackedFace(TypedDict):
    name: str
    design: str
    role: str  # train, validation or skeleton
    characters: str
    unlikeness: Tensor  # [characters, skeletons]
    offsets: Tensor  # [characters + 1], into data
    data: Tensor


def to_ink(fields: Tensor) -> Tensor:
    """The share of each pixel that ink covers."""
    return (0.5 + REACH * fields).clamp(0, 1)


def compress(fields: Tensor) -> tuple[Tensor, Tensor]:
    """int8 [n, side, side] to offsets and data. Differences between rows deflate far better."""
    differences = fields.diff(dim=1, prepend=torch.zeros_like(fields[:, :1]))
    blobs = [zlib.compress(field.numpy().tobytes(), 3) for field in differences]
    offsets = torch.tensor([0, *map(len, blobs)]).cumsum(0)
    return offsets, torch.frombuffer(bytearray(b"".join(blobs)), dtype=torch.uint8)


def inflate(face: PackedFace, indices: Iterable[int]) -> Tensor:
    """int8 [n, side, side], still as differences."""
    offsets, data = face["offsets"].numpy(), face["data"].numpy().data
    blobs = (zlib.decompress(data[offsets[i] : offsets[i + 1]], bufsize=SIDE**2) for i in indices)
    return torch.frombuffer(bytearray().join(blobs), dtype=torch.int8).view(-1, SIDE, SIDE)


def undo_differences(differences: Tensor) -> Tensor:
    return differences.cumsum(1, dtype=torch.int8)


def _stored_size(face: PackedFace) -> int:
    bookkeeping = 2048
    return len(face["data"]) + 32 * len(face["characters"]) + bookkeeping


def write_shards(faces: Iterable[PackedFace], folder: Path) -> None:
    """The folder appears only once it is whole."""
    partial = folder.with_name(folder.name + ".partial")
    partial.mkdir(parents=True, exist_ok=True)
    for stale in partial.glob("shard-*.pt"):
        stale.unlink()
    shard: list[PackedFace] = []
    number = size = 0
    for face in faces:
        if size + _stored_size(face) > MAX_SHARD_BYTES:
            torch.save(shard, partial / f"shard-{number:04}.pt")
            shard, number, size = [], number + 1, 0
        shard.append(face)
        size += _stored_size(face)
    torch.save(shard, partial / f"shard-{number:04}.pt")
    partial.rename(folder)


def has_shards(folder: Path) -> bool:
    return any(folder.glob("shard-*.pt"))


def read_shards(folder: Path) -> list[PackedFace]:
    paths = sorted(folder.glob("shard-*.pt"))
    return [face for path in paths for face in torch.load(path, weights_only=True, mmap=True)]
