/* Four numbers at once: SSE2 on x86-64, NEON on aarch64, and plain loops elsewhere. Each lane is
 * rounded as a single float is, so all three give the same bits. No lane may hold a NaN. */
#ifndef VH_BASE_QUAD_H
#define VH_BASE_QUAD_H

#include "base/exact.h"
#include "lanes.h"

#include <stdint.h>

enum { VH_LANES = 4 };

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>

typedef __m128 vh_quad;

/* clang-format off */
static inline vh_quad vh_quad_at(const float *four) { return _mm_loadu_ps(four); }
static inline vh_quad vh_quad_of(float each) { return _mm_set1_ps(each); }
static inline vh_quad vh_quad_add(vh_quad a, vh_quad b) { return _mm_add_ps(a, b); }
static inline vh_quad vh_quad_sub(vh_quad a, vh_quad b) { return _mm_sub_ps(a, b); }
static inline vh_quad vh_quad_mul(vh_quad a, vh_quad b) { return _mm_mul_ps(a, b); }
static inline vh_quad vh_quad_div(vh_quad a, vh_quad b) { return _mm_div_ps(a, b); }
static inline vh_quad vh_quad_min(vh_quad a, vh_quad b) { return _mm_min_ps(a, b); }
static inline vh_quad vh_quad_max(vh_quad a, vh_quad b) { return _mm_max_ps(a, b); }
/* clang-format on */

/* A bit for each lane in which a <= b. */
static inline uint32_t vh_quad_at_most(vh_quad a, vh_quad b)
{
    return (uint32_t)_mm_movemask_ps(_mm_cmple_ps(a, b));
}

/* From `origin` to each of four points on a circle of 2^32, the short way round. */
static inline vh_quad vh_quad_past(const uint32_t *four, uint32_t origin)
{
    __m128i points = _mm_loadu_si128((const __m128i *)(const void *)four);
    return _mm_cvtepi32_ps(_mm_sub_epi32(points, _mm_set1_epi32((int32_t)origin)));
}

#elif defined(__aarch64__) && defined(__ARM_NEON)
#include <arm_neon.h>

typedef float32x4_t vh_quad;

/* clang-format off */
static inline vh_quad vh_quad_at(const float *four) { return vld1q_f32(four); }
static inline vh_quad vh_quad_of(float each) { return vdupq_n_f32(each); }
static inline vh_quad vh_quad_add(vh_quad a, vh_quad b) { return vaddq_f32(a, b); }
static inline vh_quad vh_quad_sub(vh_quad a, vh_quad b) { return vsubq_f32(a, b); }
static inline vh_quad vh_quad_mul(vh_quad a, vh_quad b) { return vmulq_f32(a, b); }
static inline vh_quad vh_quad_div(vh_quad a, vh_quad b) { return vdivq_f32(a, b); }
static inline vh_quad vh_quad_min(vh_quad a, vh_quad b) { return vbslq_f32(vcltq_f32(a, b), a, b); }
static inline vh_quad vh_quad_max(vh_quad a, vh_quad b) { return vbslq_f32(vcgtq_f32(a, b), a, b); }
/* clang-format on */

static inline uint32_t vh_quad_at_most(vh_quad a, vh_quad b)
{
    const uint32_t bits[VH_LANES] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(vcleq_f32(a, b), vld1q_u32(bits)));
}

static inline vh_quad vh_quad_past(const uint32_t *four, uint32_t origin)
{
    return vcvtq_f32_s32(vreinterpretq_s32_u32(vsubq_u32(vld1q_u32(four), vdupq_n_u32(origin))));
}

#else

typedef struct vh_quad {
    float at[VH_LANES];
} vh_quad;

#define VH_IN_EACH_LANE(value)                                                                     \
    vh_quad result;                                                                                \
    for (int i = 0; i < VH_LANES; i++)                                                             \
        result.at[i] = (value);                                                                    \
    return result

/* clang-format off */
static inline vh_quad vh_quad_at(const float *four) { VH_IN_EACH_LANE(four[i]); }
static inline vh_quad vh_quad_of(float each) { VH_IN_EACH_LANE(each); }
static inline vh_quad vh_quad_add(vh_quad a, vh_quad b) { VH_IN_EACH_LANE(a.at[i] + b.at[i]); }
static inline vh_quad vh_quad_sub(vh_quad a, vh_quad b) { VH_IN_EACH_LANE(a.at[i] - b.at[i]); }
static inline vh_quad vh_quad_mul(vh_quad a, vh_quad b) { VH_IN_EACH_LANE(a.at[i] * b.at[i]); }
static inline vh_quad vh_quad_div(vh_quad a, vh_quad b) { VH_IN_EACH_LANE(a.at[i] / b.at[i]); }
static inline vh_quad vh_quad_min(vh_quad a, vh_quad b) { VH_IN_EACH_LANE(a.at[i] < b.at[i] ? a.at[i] : b.at[i]); }
static inline vh_quad vh_quad_max(vh_quad a, vh_quad b) { VH_IN_EACH_LANE(a.at[i] > b.at[i] ? a.at[i] : b.at[i]); }
/* clang-format on */

static inline uint32_t vh_quad_at_most(vh_quad a, vh_quad b)
{
    uint32_t bits = 0;
    for (int i = 0; i < VH_LANES; i++)
        bits |= (uint32_t)(a.at[i] <= b.at[i]) << i;
    return bits;
}

static inline vh_quad vh_quad_past(const uint32_t *four, uint32_t origin)
{
    VH_IN_EACH_LANE((float)(int32_t)(four[i] - origin));
}

#endif

/* Four vectors. */
typedef struct vh_quad3 {
    vh_quad x, y, z;
} vh_quad3;

static inline vh_quad3 vh_quad3_of(double x, double y, double z)
{
    return (vh_quad3){vh_quad_of((float)x), vh_quad_of((float)y), vh_quad_of((float)z)};
}

static inline vh_quad vh_quad3_dot(vh_quad3 a, vh_quad3 b)
{
    return vh_quad_add(vh_quad_add(vh_quad_mul(a.x, b.x), vh_quad_mul(a.y, b.y)),
                       vh_quad_mul(a.z, b.z));
}

static inline vh_quad3 vh_quad3_sub(vh_quad3 a, vh_quad3 b)
{
    return (vh_quad3){vh_quad_sub(a.x, b.x), vh_quad_sub(a.y, b.y), vh_quad_sub(a.z, b.z)};
}

/* a - b x factor */
static inline vh_quad3 vh_quad3_less(vh_quad3 a, vh_quad3 b, vh_quad factor)
{
    return (vh_quad3){vh_quad_sub(a.x, vh_quad_mul(b.x, factor)),
                      vh_quad_sub(a.y, vh_quad_mul(b.y, factor)),
                      vh_quad_sub(a.z, vh_quad_mul(b.z, factor))};
}

#endif
