#include "noise.h"

#include <math.h>

/* Steele, Lea and Flood's SplitMix64. */
static guint64 next_bits(guint64 *state)
{
    *state += 0x9E3779B97F4A7C15;
    guint64 bits = (*state ^ *state >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

/* The Box-Muller transform, in doubles so that rounding to floats hides how maths libraries
 * differ. */
float *gw_normal_noise(guint64 seed, gsize count)
{
    float *values = g_new(float, count);
    for (gsize i = 0; i < count; i++) {
        guint64 bits = next_bits(&seed);
        double radius = sqrt(-2 * log(((guint32) (bits >> 32) + 0.5) * 0x1p-32));
        values[i] = (float) (radius * cos(2 * G_PI * (guint32) bits * 0x1p-32));
    }
    return values;
}
