/* SIMD doubles, with one lane for each of several ships (see simd.h). The usual operators work on
 * them, and a comparison gives a vhd_mask. There are no branches: both sides are computed, and one
 * is picked. */
#ifndef VH_SHARED_SIMD_DOUBLE_H
#define VH_SHARED_SIMD_DOUBLE_H

#include "shared/simd.h"
#include "voidhelm/vector.h"

#include <stddef.h>
#include <string.h>

#if VH_VECTOR_BYTES
typedef double vhd_real __attribute__((vector_size(VH_VECTOR_BYTES)));
typedef int64_t vhd_mask __attribute__((vector_size(VH_VECTOR_BYTES)));
#else
typedef double vhd_real;
typedef int vhd_mask;
#endif

enum { VHD_LANES = sizeof(vhd_real) / sizeof(double) };

typedef struct vhd_vec3 {
    vhd_real x, y, z;
} vhd_vec3;

/* These gather lanes from, and scatter them to, an array of VHD_LANES structs. The lanes of
 * VHD_GET(ships, hull->mass) are ships[0].hull->mass, ships[1].hull->mass and so on. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot go in brackets. */
#if VH_VECTOR_BYTES == 32
#define VHD_EACH(of, items, tail)                                                                  \
    of((items)[0].tail), of((items)[1].tail), of((items)[2].tail), of((items)[3].tail)
#elif VH_VECTOR_BYTES == 16
#define VHD_EACH(of, items, tail) of((items)[0].tail), of((items)[1].tail)
#else
#define VHD_EACH(of, items, tail) of((items)[0].tail)
#endif
/* NOLINTEND(bugprone-macro-parentheses) */

#define VHD_TRUTH(value) (VH_VECTOR_BYTES ? -((value) != 0) : (value) != 0)
#define VHD_GET(items, member) ((vhd_real){VHD_EACH(+, items, member)})
#define VHD_WHERE(items, condition) ((vhd_mask){VHD_EACH(VHD_TRUTH, items, condition)})
#define VHD_GET3(items, member) vhd_gather((const vh_vec3 *[]){VHD_EACH(&, items, member)})
#define VHD_PUT(items, member, value) vhd_scatter((double *[]){VHD_EACH(&, items, member)}, value)
#define VHD_PUT3(items, member, value)                                                             \
    vhd_scatter3((vh_vec3 *[]){VHD_EACH(&, items, member)}, value)

/* Pads a list to whole groups of lanes by repeating its last item, whose result is then stored more
 * than once. */
#define VHD_FILL_UP(items, count)                                                                  \
    for (uint32_t vhd_next = (count); vhd_next % VHD_LANES != 0; vhd_next++)                       \
    (items)[vhd_next] = (items)[vhd_next - 1]

#if VH_VECTOR_BYTES
/* clang-format off */
VH_INLINE vhd_real vhd_of(double each) { return each - (vhd_real){0}; }
VH_INLINE double vhd_lane(vhd_real a, uint32_t lane) { return a[lane]; }
VH_INLINE vhd_mask vhd_not(vhd_mask where) { return ~where; }
VH_INLINE vhd_real vhd_abs(vhd_real a) { return (vhd_real)((vhd_mask)a & INT64_MAX); }
/* clang-format on */

VH_INLINE vhd_real vhd_with_sign(vhd_real size, vhd_real sign)
{
    return (vhd_real)((vhd_mask)vhd_abs(size) | ((vhd_mask)sign & INT64_MIN));
}

VH_INLINE vhd_real vhd_pick(vhd_mask where, vhd_real then, vhd_real otherwise)
{
#if VH_VECTOR_BYTES == 32
    return _mm256_blendv_pd(otherwise, then, (vhd_real)where);
#else
    return (vhd_real)((where & (vhd_mask)then) | (~where & (vhd_mask)otherwise));
#endif
}
#else
/* clang-format off */
VH_INLINE vhd_real vhd_of(double each) { return each; }
VH_INLINE double vhd_lane(vhd_real a, uint32_t lane) { return (void)lane, a; }
VH_INLINE vhd_mask vhd_not(vhd_mask where) { return !where; }
VH_INLINE vhd_real vhd_abs(vhd_real a) { return fabs(a); }
VH_INLINE vhd_real vhd_with_sign(vhd_real size, vhd_real sign) { return copysign(size, sign); }
VH_INLINE vhd_real vhd_pick(vhd_mask where, vhd_real then, vhd_real otherwise) { return where ? then : otherwise; }
/* clang-format on */
#endif

/* vhd_bits() has a bit for each lane in which the mask holds. */
/* clang-format off */
#if defined(VH_X86)
VH_INLINE vhd_real vhd_min(vhd_real a, vhd_real b) { return VH_X86(min_pd)(a, b); }
VH_INLINE vhd_real vhd_max(vhd_real a, vhd_real b) { return VH_X86(max_pd)(a, b); }
VH_INLINE vhd_real vhd_sqrt(vhd_real a) { return VH_X86(sqrt_pd)(a); }
VH_INLINE uint32_t vhd_bits(vhd_mask where) { return (uint32_t)VH_X86(movemask_pd)((vhd_real)where); }
#else
VH_INLINE vhd_real vhd_min(vhd_real a, vhd_real b) { return vhd_pick(a < b, a, b); }
VH_INLINE vhd_real vhd_max(vhd_real a, vhd_real b) { return vhd_pick(a > b, a, b); }
#if VH_VECTOR_BYTES
VH_INLINE vhd_real vhd_sqrt(vhd_real a) { return (vhd_real)vsqrtq_f64((float64x2_t)a); }
VH_INLINE uint32_t vhd_bits(vhd_mask where) { return (uint32_t)((where[0] & 1) | (where[1] & 2)); }
#else
VH_INLINE vhd_real vhd_sqrt(vhd_real a) { return sqrt(a); }
VH_INLINE uint32_t vhd_bits(vhd_mask where) { return (uint32_t)where; }
#endif
#endif
/* clang-format on */

VH_INLINE vhd_real vhd_at(const double *values)
{
    vhd_real loaded;
    memcpy(&loaded, values, sizeof loaded);
    return loaded;
}

VH_INLINE void vhd_store(double *values, vhd_real value)
{
    memcpy(values, &value, sizeof value);
}

VH_INLINE void vhd_scatter(double *const *to, vhd_real value)
{
    for (uint32_t lane = 0; lane < VHD_LANES; lane++)
        *to[lane] = vhd_lane(value, lane);
}

#if VH_VECTOR_BYTES == 32
/* Each vector is read as two overlapping pairs, which takes fewer steps than twelve numbers do. */
VH_INLINE vhd_vec3 vhd_gather(const vh_vec3 *const *from)
{
    vhd_real even = _mm256_loadu2_m128d(&from[2]->x, &from[0]->x);
    vhd_real odd = _mm256_loadu2_m128d(&from[3]->x, &from[1]->x);
    return (vhd_vec3){_mm256_unpacklo_pd(even, odd), _mm256_unpackhi_pd(even, odd),
                      (vhd_real){from[0]->z, from[1]->z, from[2]->z, from[3]->z}};
}

VH_INLINE void vhd_scatter3(vh_vec3 *const *to, vhd_vec3 v)
{
    _mm256_storeu2_m128d(&to[2]->x, &to[0]->x, _mm256_unpacklo_pd(v.x, v.y));
    _mm256_storeu2_m128d(&to[3]->x, &to[1]->x, _mm256_unpackhi_pd(v.x, v.y));
    vhd_scatter((double *[]){&to[0]->z, &to[1]->z, &to[2]->z, &to[3]->z}, v.z);
}
#else
VH_INLINE vhd_vec3 vhd_gather(const vh_vec3 *const *from)
{
#if VH_VECTOR_BYTES
    return (vhd_vec3){{from[0]->x, from[1]->x}, {from[0]->y, from[1]->y}, {from[0]->z, from[1]->z}};
#else
    return (vhd_vec3){from[0]->x, from[0]->y, from[0]->z};
#endif
}

VH_INLINE void vhd_scatter3(vh_vec3 *const *to, vhd_vec3 v)
{
    for (uint32_t lane = 0; lane < VHD_LANES; lane++)
        *to[lane] = vh_vec(vhd_lane(v.x, lane), vhd_lane(v.y, lane), vhd_lane(v.z, lane));
}
#endif

/* The rest are SIMD versions of the functions of vector.h. */

VH_INLINE vhd_real vhd_clamp(vhd_real value, vhd_real low, vhd_real high)
{
    return vhd_min(vhd_max(value, low), high);
}

VH_INLINE vhd_vec3 vhd_vec(vhd_real x, vhd_real y, vhd_real z)
{
    return (vhd_vec3){x, y, z};
}

VH_INLINE vhd_vec3 vhd_of3(vh_vec3 each)
{
    return vhd_vec(vhd_of(each.x), vhd_of(each.y), vhd_of(each.z));
}

VH_INLINE vhd_vec3 vhd_pick3(vhd_mask where, vhd_vec3 then, vhd_vec3 otherwise)
{
    return vhd_vec(vhd_pick(where, then.x, otherwise.x), vhd_pick(where, then.y, otherwise.y),
                   vhd_pick(where, then.z, otherwise.z));
}

VH_INLINE vhd_vec3 vhd_add(vhd_vec3 a, vhd_vec3 b)
{
    return vhd_vec(a.x + b.x, a.y + b.y, a.z + b.z);
}

VH_INLINE vhd_vec3 vhd_sub(vhd_vec3 a, vhd_vec3 b)
{
    return vhd_vec(a.x - b.x, a.y - b.y, a.z - b.z);
}

VH_INLINE vhd_vec3 vhd_scale(vhd_vec3 v, vhd_real factor)
{
    return vhd_vec(v.x * factor, v.y * factor, v.z * factor);
}

VH_INLINE vhd_vec3 vhd_add_scaled(vhd_vec3 a, vhd_vec3 b, vhd_real factor)
{
    return vhd_add(a, vhd_scale(b, factor));
}

VH_INLINE vhd_real vhd_dot(vhd_vec3 a, vhd_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

VH_INLINE vhd_vec3 vhd_cross(vhd_vec3 a, vhd_vec3 b)
{
    return vhd_vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

VH_INLINE vhd_real vhd_length_squared(vhd_vec3 v)
{
    return vhd_dot(v, v);
}

VH_INLINE vhd_real vhd_length(vhd_vec3 v)
{
    return vhd_sqrt(vhd_dot(v, v));
}

VH_INLINE vhd_vec3 vhd_across(vhd_vec3 v, vhd_vec3 axis)
{
    return vhd_add_scaled(v, axis, -vhd_dot(v, axis));
}

VH_INLINE vhd_mask vhd_is_zero(vhd_vec3 v)
{
    return (v.x == 0) & (v.y == 0) & (v.z == 0);
}

/* top / bottom in the lanes of the mask. The others divide by 1, and so by no zero. */
VH_INLINE vhd_real vhd_divide(vhd_mask where, vhd_real top, vhd_real bottom)
{
    return top / vhd_pick(where, bottom, vhd_of(1));
}

VH_INLINE vhd_vec3 vhd_limit(vhd_vec3 v, vhd_real most)
{
    vhd_real squared = vhd_dot(v, v);
    vhd_mask is_over = squared > most * most;
    return vhd_scale(v, vhd_pick(is_over, vhd_divide(is_over, most, vhd_sqrt(squared)), vhd_of(1)));
}

/* As vhd_limit(), but skips the square root unless a lane is over the limit by more than
 * `rounding`. */
VH_INLINE vhd_vec3 vhd_limit_if_over(vhd_vec3 v, vhd_real most, double rounding)
{
    vhd_mask is_over = vhd_dot(v, v) > most * most * (1 + rounding);
    return vhd_bits(is_over) ? vhd_pick3(is_over, vhd_limit(v, most), v) : v;
}

#endif
