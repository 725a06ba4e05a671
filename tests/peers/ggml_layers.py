"""Times layers in ggml's Vulkan back end, with every tensor already on the device."""

import ctypes
import functools
import os
import sys
from ctypes import c_bool, c_int, c_int64, c_size_t, c_void_p

import numpy as np
from timing import CHAIN, best_seconds, report

F32, F16 = 0, 1


class Parameters(ctypes.Structure):
    _fields_ = (("bytes", c_size_t), ("buffer", c_void_p), ("describes_only", c_bool))


@functools.cache
def library():
    return ctypes.CDLL(f"{sys.prefix}/lib/libggml-vulkan.so")


def call(name, *arguments):
    function = getattr(library(), f"ggml_{name}")
    function.restype = c_void_p
    return c_void_p(function(*arguments))


@functools.cache
def backend():
    return call("backend_vk_init", c_size_t(0))


def time_layer(way, batch, side, channels, size):
    if "fp32" in way:
        os.environ["GGML_VK_DISABLE_F16"] = "1"
    context = call("init", Parameters(1 << 24, None, True))
    filled = []

    def tensor(kind, *axes):
        made = call("new_tensor_4d", context, c_int(kind), *map(c_int64, axes))
        values = np.random.default_rng(0).normal(0, 0.03, axes)
        filled.append((made, values.astype(np.float16 if kind == F16 else np.float32)))
        return made

    weights_kind = F32 if "fp32" in way else F16
    if size == 1:
        x = tensor(F32, channels, batch * side * side, 1, 1)
    else:
        x = tensor(F32, side, side, channels, batch)
    for _ in range(CHAIN):
        if size == 1:
            x = call("mul_mat", context, tensor(weights_kind, channels, channels, 1, 1), x)
            bias = tensor(F32, channels, 1, 1, 1)
        else:
            weights = tensor(weights_kind, size, size, channels, channels)
            method = "conv_2d_direct" if "direct" in way else "conv_2d"
            x = call(method, context, weights, x, 1, 1, size // 2, size // 2, 1, 1)
            bias = tensor(F32, 1, 1, channels, 1)
        x = call("add", context, x, bias)

    graph = call("new_graph", context)
    call("build_forward_expand", graph, x)
    call("backend_alloc_ctx_tensors", context, backend())
    for made, values in filled:
        data = c_void_p(values.ctypes.data)
        call("backend_tensor_set", made, data, c_size_t(0), c_size_t(values.nbytes))
    return best_seconds(lambda: call("backend_graph_compute", backend(), graph)) / CHAIN


if __name__ == "__main__":
    # Unless it is named, a software device is passed over.
    os.environ.setdefault("GGML_VK_VISIBLE_DEVICES", "0")
    report(time_layer)
