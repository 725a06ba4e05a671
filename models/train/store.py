"""Every packed field under one numbering. A GPU keeps them all unpacked in its own memory."""

import bisect
import itertools
from concurrent.futures import ThreadPoolExecutor

import torch
from torch import Tensor

from .shards import SIDE, PackedFace, inflate, undo_differences

FACES_AT_ONCE = 256


def first_rows(packed: list[PackedFace]) -> list[int]:
    """The number of each face's first field, and last the number of fields."""
    return [0, *itertools.accumulate(len(face["characters"]) for face in packed)]


class FieldStore:
    def __init__(self, packed: list[PackedFace], device: torch.device) -> None:
        self.packed, self.device, self.first_rows = packed, device, first_rows(packed)
        self.resident = self._unpack_all() if device.type == "cuda" else None

    def _unpack_all(self) -> Tensor:
        def inflate_face(face: PackedFace) -> Tensor:
            return inflate(face, range(len(face["characters"])))

        fields = torch.empty(self.first_rows[-1], SIDE, SIDE, dtype=torch.int8, device=self.device)
        with ThreadPoolExecutor(4) as pool:
            for start in range(0, len(self.packed), FACES_AT_ONCE):
                faces = pool.map(inflate_face, self.packed[start : start + FACES_AT_ONCE])
                for row, face in zip(self.first_rows[start:], faces, strict=False):
                    fields[row : row + len(face)] = undo_differences(face.to(self.device))
        return fields

    def _inflate(self, row: int) -> Tensor:
        face = bisect.bisect_right(self.first_rows, row) - 1
        return inflate(self.packed[face], [row - self.first_rows[face]])

    def __getitem__(self, rows: Tensor) -> Tensor:
        """Numbers [...] to fields [..., 128, 128] on the device."""
        if self.resident is not None:
            return self.resident[rows.to(self.device, non_blocking=True)] / 127
        fields = undo_differences(torch.cat(list(map(self._inflate, rows.flatten().tolist()))))
        return fields.view(*rows.shape, SIDE, SIDE) / 127
