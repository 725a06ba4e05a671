"""Times our networks in eager fp32 PyTorch, doing what `glyphwright-cli bench` times."""

import argparse
import json
import statistics
import time
from collections.abc import Callable

import torch
from torch import Tensor

from .batches import KEY_LETTERS
from .dafont import DaFont
from .diffusion import GUIDANCE, SAMPLING_STEPS, sample, sampling_times
from .grifdm import GrifDm
from .machine import Machine
from .shards import SIDE
from .text import TextEncoder
from .weights import BERT_NAME, GRIFDM_NAME, SHIPPED, WEIGHTS_NAME, load_weights

REFERENCES = 4
BATCH_ROUNDS, SAMPLING_ROUNDS = 31, 7


def median_seconds(work: Callable[[], Tensor], rounds: int) -> float:
    """The result is brought to the host, as the application needs it there."""
    times = []
    for _ in range(1 + rounds):
        start = time.perf_counter()
        work().cpu()
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:])


def time_dafont(machine: Machine, batch: int) -> float:
    model = DaFont()
    load_weights(model, SHIPPED / WEIGHTS_NAME)
    machine.place(model)
    references = torch.rand(1, REFERENCES, SIDE, SIDE, device=machine.device)
    style, skeletons = model.encode(references, references), torch.rand(1, batch, SIDE, SIDE)
    return (
        median_seconds(lambda: model(skeletons.to(machine.device), style).field, BATCH_ROUNDS)
        / batch
    )


def time_sampling(machine: Machine) -> float:
    model = GrifDm()
    load_weights(model, SHIPPED / GRIFDM_NAME)
    machine.place(model)
    encoder = TextEncoder(SHIPPED / BERT_NAME, machine.device)
    texts = encoder.read(["warm rounded 1970s"], 5), encoder.read([""], 2)
    noise = torch.randn(1, len(KEY_LETTERS), SIDE, SIDE, device=machine.device)
    held, times = noise.new_zeros(noise.shape[:2], dtype=torch.bool), sampling_times(SAMPLING_STEPS)
    return median_seconds(
        lambda: sample(model, noise, held, noise, *texts, times, GUIDANCE), SAMPLING_ROUNDS
    )


@torch.inference_mode()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batch", type=int, default=8, help="DA-Font's glyphs at a time")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    machine = Machine()
    glyph, candidate = time_dafont(machine, options.batch), time_sampling(machine)
    if options.json:
        times = {"glyph_seconds": glyph, "sampling_seconds": candidate}
        print(json.dumps(times | {"device": machine.device.type}))
    else:
        print(f"DA-Font, each glyph: {1000 * glyph:.3f} ms")
        print(f"GRIF-DM, each candidate: {1000 * candidate:.1f} ms")


if __name__ == "__main__":
    main()
