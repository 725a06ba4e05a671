"""Makes a run's weights the shipped ones, with the outputs that the C model is tested against."""

import argparse
import shutil
from pathlib import Path

import torch
from safetensors.torch import save_file

from .batches import Library, stack
from .dafont import DaFont
from .shards import read_shards
from .weights import SHIPPED, WEIGHTS_NAME, load_weights

EXPECTED = Path(__file__).parents[2] / "tests/data/dafont-expected.safetensors"


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shards", type=Path)
    parser.add_argument("run", type=Path)
    options = parser.parse_args()

    model = DaFont()
    load_weights(model, options.run / WEIGHTS_NAME)
    library = Library(read_shards(options.shards), "train")
    face = next(face for face in library.faces if set("BenQk4") <= set(face.packed["characters"]))
    batch = stack([library.episode(face, "Ben", "Qk4", face.nearest_skeleton("Ben"))])
    inputs = {
        "references": batch.references.half(),
        "reference_skeletons": batch.reference_skeletons.half(),
        "skeletons": batch.target_skeletons.half(),
    }
    references, reference_skeletons, skeletons = (fields.float() for fields in inputs.values())
    drawing = model(skeletons, model.encode(references, reference_skeletons))
    stored = {name: fields.transpose(0, 1).contiguous() for name, fields in inputs.items()}
    save_file(stored | {"fields": drawing.field.contiguous()}, EXPECTED)
    shutil.copyfile(options.run / WEIGHTS_NAME, SHIPPED / WEIGHTS_NAME)


if __name__ == "__main__":
    main()
