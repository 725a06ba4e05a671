#include "gpu-error.h"

G_DEFINE_QUARK(gw - gpu - error - quark, gw_gpu_error)
