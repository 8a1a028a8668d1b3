/* Several floats at once (see lanes.h), for sifting out what is clearly too far to matter. The
 * usual operators work on them, and a comparison gives a vhr_mask. */
#ifndef VH_COMMON_ROUGH_H
#define VH_COMMON_ROUGH_H

#include "lanes.h"
#include "voidhelm/base.h"

#include <string.h>

/* clang-format off */
#if VH_VECTOR_BYTES
typedef float vhr_real __attribute__((vector_size(VH_VECTOR_BYTES)));
typedef int32_t vhr_mask __attribute__((vector_size(VH_VECTOR_BYTES)));
typedef uint32_t vhr_word __attribute__((vector_size(VH_VECTOR_BYTES)));

VH_INLINE vhr_real vhr_of(float each) { return each - (vhr_real){0}; }
VH_INLINE vhr_real vhr_of_signed(vhr_word a) { return __builtin_convertvector((vhr_mask)a, vhr_real); }
#else
typedef float vhr_real;
typedef int vhr_mask;
typedef uint32_t vhr_word;

VH_INLINE vhr_real vhr_of(float each) { return each; }
VH_INLINE vhr_real vhr_of_signed(vhr_word a) { return (float)(int32_t)a; }
#endif

/* vhr_bits() has a bit for each lane in which the mask holds. */
#if defined(VH_X86)
VH_INLINE vhr_real vhr_min(vhr_real a, vhr_real b) { return VH_X86(min_ps)(a, b); }
VH_INLINE vhr_real vhr_max(vhr_real a, vhr_real b) { return VH_X86(max_ps)(a, b); }
VH_INLINE uint32_t vhr_bits(vhr_mask where) { return (uint32_t)VH_X86(movemask_ps)((vhr_real)where); }
#elif VH_VECTOR_BYTES
VH_INLINE vhr_real vhr_min(vhr_real a, vhr_real b) { return vbslq_f32(vcltq_f32(a, b), a, b); }
VH_INLINE vhr_real vhr_max(vhr_real a, vhr_real b) { return vbslq_f32(vcgtq_f32(a, b), a, b); }
VH_INLINE uint32_t vhr_bits(vhr_mask where) { return vaddvq_u32((uint32x4_t)(where & (vhr_mask){1, 2, 4, 8})); }
#else
VH_INLINE vhr_real vhr_min(vhr_real a, vhr_real b) { return a < b ? a : b; }
VH_INLINE vhr_real vhr_max(vhr_real a, vhr_real b) { return a > b ? a : b; }
VH_INLINE uint32_t vhr_bits(vhr_mask where) { return (uint32_t)where; }
#endif
/* clang-format on */

/* Arrays of floats come in eights, which every width divides. */
enum { VHR_LANES = sizeof(vhr_real) / sizeof(float), VHR_RUN = 8 };

VH_INLINE vhr_real vhr_at(const float *run)
{
    vhr_real loaded;
    memcpy(&loaded, run, sizeof loaded);
    return loaded;
}

VH_INLINE vhr_word vhr_words_at(const uint32_t *run)
{
    vhr_word loaded;
    memcpy(&loaded, run, sizeof loaded);
    return loaded;
}

VH_INLINE vhr_real vhr_rounded(const double *run)
{
#if VH_VECTOR_BYTES == 32
    return _mm256_set_m128(_mm256_cvtpd_ps(_mm256_loadu_pd(run + 4)),
                           _mm256_cvtpd_ps(_mm256_loadu_pd(run)));
#elif VH_VECTOR_BYTES
    double __attribute__((vector_size(2 * VH_VECTOR_BYTES))) loaded;
    memcpy(&loaded, run, sizeof loaded);
    return __builtin_convertvector(loaded, vhr_real);
#else
    return (float)*run;
#endif
}

VH_INLINE void vhr_store(float *run, vhr_real value)
{
    memcpy(run, &value, sizeof value);
}

VH_INLINE vhr_real vhr_clamp(vhr_real value, float low, float high)
{
    return vhr_min(vhr_max(value, vhr_of(low)), vhr_of(high));
}

typedef struct vhr_vec3 {
    vhr_real x, y, z;
} vhr_vec3;

/* Eight vectors, axis by axis. */
typedef struct vhr_run3 {
    float x[VHR_RUN], y[VHR_RUN], z[VHR_RUN];
} vhr_run3;

VH_INLINE vhr_vec3 vhr_at3(const vhr_run3 *run, uint32_t first)
{
    return (vhr_vec3){vhr_at(run->x + first), vhr_at(run->y + first), vhr_at(run->z + first)};
}

static inline void vhr_put3(vhr_run3 *run, uint32_t place, vh_vec3 v)
{
    run->x[place] = (float)v.x;
    run->y[place] = (float)v.y;
    run->z[place] = (float)v.z;
}

VH_INLINE vhr_vec3 vhr_of3(vh_vec3 each)
{
    return (vhr_vec3){vhr_of((float)each.x), vhr_of((float)each.y), vhr_of((float)each.z)};
}

VH_INLINE vhr_real vhr_dot(vhr_vec3 a, vhr_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

VH_INLINE vhr_vec3 vhr_sub(vhr_vec3 a, vhr_vec3 b)
{
    return (vhr_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

/* a - b x factor */
VH_INLINE vhr_vec3 vhr_less(vhr_vec3 a, vhr_vec3 b, vhr_real factor)
{
    return (vhr_vec3){a.x - b.x * factor, a.y - b.y * factor, a.z - b.z * factor};
}

#endif
