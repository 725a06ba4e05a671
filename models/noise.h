/* Seeded noise that no library's generator, and no device, can change. */
#pragma once

#include <glib.h>

/* This many new standard normal values. Asking for more gives the same ones first. */
float *gw_normal_noise(guint64 seed, gsize count);
