/* Functions that give the same bits on every platform, which those of the C library do not. A host
 * whose own physics must repeat exactly can use them too. Angles here are in radians. */
#ifndef VOIDHELM_MATHS_H
#define VOIDHELM_MATHS_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each is within 1e-12 of the true value (relative, for vh_exp), for angles up to 1e3. */
VH_API void vh_sin_cos(double radians, double *sine, double *cosine);
VH_API double vh_atan2(double y, double x);
VH_API double vh_exp(double x);

/* The start of one of the many independent random streams that a seed has. */
VH_API uint64_t vh_random_stream(uint64_t seed, uint64_t stream);

/* Advances the stream, and returns a number from 0 up to but not including 1. */
VH_API double vh_random(uint64_t *stream);

#ifdef __cplusplus
}
#endif
#endif
