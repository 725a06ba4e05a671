"""Times layers in ncnn's Vulkan back end. It has no batches, so the samples make one tall image."""

import ncnn
import numpy as np
from timing import CHAIN, best_seconds, report


def time_chain(way, length, image, size):
    channels = len(image)
    net = ncnn.Net()
    net.opt.use_vulkan_compute = True
    net.opt.use_fp16_packed = net.opt.use_fp16_storage = "fp16" in way
    net.opt.use_fp16_arithmetic = "fp16" in way
    net.opt.use_subgroup_ops = "plain" not in way
    lines = ["7767517", f"{length + 1} {length + 1}", "Input input 0 1 x0"]
    lines += [
        f"Convolution c{i} 1 1 x{i} x{i + 1} 0={channels} 1={size} 4={size // 2} 5=1"
        f" 6={(channels * size) ** 2}"
        for i in range(length)
    ]
    assert net.load_param_mem("\n".join(lines) + "\n") == 0
    assert net.load_model(ncnn.DataReaderFromEmpty()) == 0

    def run():
        with net.create_extractor() as extractor:
            extractor.input("x0", ncnn.Mat(image))
            assert extractor.extract(f"x{length}")[0] == 0

    return best_seconds(run)


def time_layer(way, batch, side, channels, size):
    """The difference between two chains leaves out the copies to and from the device."""
    image = np.random.default_rng(0).random((channels, batch * side, side), np.float32)
    return (time_chain(way, 1 + CHAIN, image, size) - time_chain(way, 1, image, size)) / CHAIN


if __name__ == "__main__":
    report(time_layer)
