"""Makes a run's weights the shipped ones, with the outputs that the C models are tested against."""

import argparse
import shutil
from pathlib import Path

import torch
from safetensors.torch import save_file

from . import fixtures
from .batches import fetch, plain_episode, stack
from .dafont import DaFont
from .library import Library
from .shards import read_shards
from .store import FieldStore
from .text import TextEncoder, save_impressions
from .weights import BERT_NAME, GRIFDM_NAME, IMPRESSIONS_NAME, SHIPPED, WEIGHTS_NAME, load_weights

CPU = torch.device("cpu")


def store_dafont(shards: Path) -> None:
    model = DaFont()
    load_weights(model, SHIPPED / WEIGHTS_NAME)
    packed = read_shards(shards)
    library = Library(packed, "train")
    face = next(face for face in library.faces if set("BenQk4") <= set(face.packed["characters"]))
    episode = plain_episode(library, face, "Ben", "Qk4", face.nearest_skeleton("Ben"))
    batch = fetch(FieldStore(packed, CPU), stack([episode]))
    inputs = {
        "references": batch.references.half(),
        "reference_skeletons": batch.reference_skeletons.half(),
        "skeletons": batch.target_skeletons.half(),
    }
    references, reference_skeletons, skeletons = (fields.float() for fields in inputs.values())
    drawing = model(skeletons, model.encode(references, reference_skeletons))
    stored = {name: fields.transpose(0, 1).contiguous() for name, fields in inputs.items()}
    stored["fields"] = drawing.field.contiguous()
    save_file(stored, fixtures.DATA / "dafont-expected.safetensors")


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shards", type=Path)
    parser.add_argument("run", type=Path)
    options = parser.parse_args()

    names = [name for name in (WEIGHTS_NAME, GRIFDM_NAME) if (options.run / name).exists()]
    if not names:
        raise SystemExit(f"{options.run} holds no weights.")
    for name in names:
        shutil.copyfile(options.run / name, SHIPPED / name)
    save_impressions(TextEncoder(SHIPPED / BERT_NAME, CPU), SHIPPED / IMPRESSIONS_NAME)
    store_dafont(options.shards)
    fixtures.main()


if __name__ == "__main__":
    main()
