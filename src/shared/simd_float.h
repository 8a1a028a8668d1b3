/* SIMD floats (see simd.h), for the broad phase that rules out what is clearly too far to matter.
 * The usual operators work on them, and a comparison gives a vhf_mask. */
#ifndef VH_SHARED_SIMD_FLOAT_H
#define VH_SHARED_SIMD_FLOAT_H

#include "shared/simd.h"
#include "voidhelm/base.h"

#include <string.h>

/* clang-format off */
#if VH_VECTOR_BYTES
typedef float vhf_real __attribute__((vector_size(VH_VECTOR_BYTES)));
typedef int32_t vhf_mask __attribute__((vector_size(VH_VECTOR_BYTES)));
typedef uint32_t vhf_word __attribute__((vector_size(VH_VECTOR_BYTES)));

VH_INLINE vhf_real vhf_of(float each) { return each - (vhf_real){0}; }
VH_INLINE vhf_real vhf_of_signed(vhf_word a) { return __builtin_convertvector((vhf_mask)a, vhf_real); }
#else
typedef float vhf_real;
typedef int vhf_mask;
typedef uint32_t vhf_word;

VH_INLINE vhf_real vhf_of(float each) { return each; }
VH_INLINE vhf_real vhf_of_signed(vhf_word a) { return (float)(int32_t)a; }
#endif

/* vhf_bits() has a bit for each lane in which the mask holds. */
#if defined(VH_X86)
VH_INLINE vhf_real vhf_min(vhf_real a, vhf_real b) { return VH_X86(min_ps)(a, b); }
VH_INLINE vhf_real vhf_max(vhf_real a, vhf_real b) { return VH_X86(max_ps)(a, b); }
VH_INLINE uint32_t vhf_bits(vhf_mask where) { return (uint32_t)VH_X86(movemask_ps)((vhf_real)where); }
#elif VH_VECTOR_BYTES
VH_INLINE vhf_real vhf_min(vhf_real a, vhf_real b) { return vbslq_f32(vcltq_f32(a, b), a, b); }
VH_INLINE vhf_real vhf_max(vhf_real a, vhf_real b) { return vbslq_f32(vcgtq_f32(a, b), a, b); }
VH_INLINE uint32_t vhf_bits(vhf_mask where) { return vaddvq_u32((uint32x4_t)(where & (vhf_mask){1, 2, 4, 8})); }
#else
VH_INLINE vhf_real vhf_min(vhf_real a, vhf_real b) { return a < b ? a : b; }
VH_INLINE vhf_real vhf_max(vhf_real a, vhf_real b) { return a > b ? a : b; }
VH_INLINE uint32_t vhf_bits(vhf_mask where) { return (uint32_t)where; }
#endif
/* clang-format on */

/* Arrays of floats come in eights, which every width divides. */
enum { VHF_LANES = sizeof(vhf_real) / sizeof(float), VHF_BLOCK = 8 };

VH_INLINE vhf_real vhf_at(const float *values)
{
    vhf_real loaded;
    memcpy(&loaded, values, sizeof loaded);
    return loaded;
}

VH_INLINE vhf_word vhf_words_at(const uint32_t *values)
{
    vhf_word loaded;
    memcpy(&loaded, values, sizeof loaded);
    return loaded;
}

VH_INLINE vhf_real vhf_rounded(const double *values)
{
#if VH_VECTOR_BYTES == 32
    return _mm256_set_m128(_mm256_cvtpd_ps(_mm256_loadu_pd(values + 4)),
                           _mm256_cvtpd_ps(_mm256_loadu_pd(values)));
#elif VH_VECTOR_BYTES
    double __attribute__((vector_size(2 * VH_VECTOR_BYTES))) loaded;
    memcpy(&loaded, values, sizeof loaded);
    return __builtin_convertvector(loaded, vhf_real);
#else
    return (float)*values;
#endif
}

VH_INLINE void vhf_store(float *values, vhf_real value)
{
    memcpy(values, &value, sizeof value);
}

VH_INLINE vhf_real vhf_clamp(vhf_real value, float low, float high)
{
    return vhf_min(vhf_max(value, vhf_of(low)), vhf_of(high));
}

typedef struct vhf_vec3 {
    vhf_real x, y, z;
} vhf_vec3;

/* Eight vectors, axis by axis. */
typedef struct vhf_block3 {
    float x[VHF_BLOCK], y[VHF_BLOCK], z[VHF_BLOCK];
} vhf_block3;

VH_INLINE vhf_vec3 vhf_at3(const vhf_block3 *values, uint32_t first)
{
    return (vhf_vec3){vhf_at(values->x + first), vhf_at(values->y + first),
                      vhf_at(values->z + first)};
}

static inline void vhf_put3(vhf_block3 *values, uint32_t place, vh_vec3 v)
{
    values->x[place] = (float)v.x;
    values->y[place] = (float)v.y;
    values->z[place] = (float)v.z;
}

VH_INLINE vhf_vec3 vhf_of3(vh_vec3 each)
{
    return (vhf_vec3){vhf_of((float)each.x), vhf_of((float)each.y), vhf_of((float)each.z)};
}

VH_INLINE vhf_real vhf_dot(vhf_vec3 a, vhf_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

VH_INLINE vhf_vec3 vhf_sub(vhf_vec3 a, vhf_vec3 b)
{
    return (vhf_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

/* a - b x factor */
VH_INLINE vhf_vec3 vhf_sub_scaled(vhf_vec3 a, vhf_vec3 b, vhf_real factor)
{
    return (vhf_vec3){a.x - b.x * factor, a.y - b.y * factor, a.z - b.z * factor};
}

#endif
