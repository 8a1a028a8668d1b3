/* A double for each of several ships at once (see lanes.h). The usual operators work on them, and a
 * comparison gives a vhw_mask. There are no branches: both sides are worked out, and one is picked.
 */
#ifndef VH_COMMON_WIDE_H
#define VH_COMMON_WIDE_H

#include "lanes.h"
#include "voidhelm/vector.h"

#include <stddef.h>
#include <string.h>

#if VH_VECTOR_BYTES
typedef double vhw_real __attribute__((vector_size(VH_VECTOR_BYTES)));
typedef int64_t vhw_mask __attribute__((vector_size(VH_VECTOR_BYTES)));
#else
typedef double vhw_real;
typedef int vhw_mask;
#endif

enum { VHW_LANES = sizeof(vhw_real) / sizeof(double) };

typedef struct vhw_vec3 {
    vhw_real x, y, z;
} vhw_vec3;

/* Lanes are filled from an array of VHW_LANES structs, by what follows the dot: the reals of
 * VHW_GET(ships, hull->mass) are ships[0].hull->mass and so on. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot go in brackets. */
#if VH_VECTOR_BYTES == 32
#define VHW_EACH(of, items, tail)                                                                  \
    of((items)[0].tail), of((items)[1].tail), of((items)[2].tail), of((items)[3].tail)
#elif VH_VECTOR_BYTES == 16
#define VHW_EACH(of, items, tail) of((items)[0].tail), of((items)[1].tail)
#else
#define VHW_EACH(of, items, tail) of((items)[0].tail)
#endif
/* NOLINTEND(bugprone-macro-parentheses) */

#define VHW_TRUTH(value) (VH_VECTOR_BYTES ? -((value) != 0) : (value) != 0)
#define VHW_GET(items, member) ((vhw_real){VHW_EACH(+, items, member)})
#define VHW_WHERE(items, condition) ((vhw_mask){VHW_EACH(VHW_TRUTH, items, condition)})
#define VHW_GET3(items, member) vhw_gather((const vh_vec3 *[]){VHW_EACH(&, items, member)})
#define VHW_PUT(items, member, value) vhw_scatter((double *[]){VHW_EACH(&, items, member)}, value)
#define VHW_PUT3(items, member, value)                                                             \
    vhw_scatter3((vh_vec3 *[]){VHW_EACH(&, items, member)}, value)

/* Fills a list up to whole groups of lanes by repeating its last item, for which the same is then
 * worked out and stored more than once. */
#define VHW_FILL_UP(items, count)                                                                  \
    for (uint32_t vhw_next = (count); vhw_next % VHW_LANES != 0; vhw_next++)                       \
    (items)[vhw_next] = (items)[vhw_next - 1]

#if VH_VECTOR_BYTES
/* clang-format off */
VH_INLINE vhw_real vhw_of(double each) { return each - (vhw_real){0}; }
VH_INLINE double vhw_lane(vhw_real a, uint32_t lane) { return a[lane]; }
VH_INLINE vhw_mask vhw_not(vhw_mask where) { return ~where; }
VH_INLINE vhw_real vhw_abs(vhw_real a) { return (vhw_real)((vhw_mask)a & INT64_MAX); }
/* clang-format on */

VH_INLINE vhw_real vhw_with_sign(vhw_real size, vhw_real sign)
{
    return (vhw_real)((vhw_mask)vhw_abs(size) | ((vhw_mask)sign & INT64_MIN));
}

VH_INLINE vhw_real vhw_pick(vhw_mask where, vhw_real then, vhw_real otherwise)
{
#if VH_VECTOR_BYTES == 32
    return _mm256_blendv_pd(otherwise, then, (vhw_real)where);
#else
    return (vhw_real)((where & (vhw_mask)then) | (~where & (vhw_mask)otherwise));
#endif
}
#else
/* clang-format off */
VH_INLINE vhw_real vhw_of(double each) { return each; }
VH_INLINE double vhw_lane(vhw_real a, uint32_t lane) { return (void)lane, a; }
VH_INLINE vhw_mask vhw_not(vhw_mask where) { return !where; }
VH_INLINE vhw_real vhw_abs(vhw_real a) { return fabs(a); }
VH_INLINE vhw_real vhw_with_sign(vhw_real size, vhw_real sign) { return copysign(size, sign); }
VH_INLINE vhw_real vhw_pick(vhw_mask where, vhw_real then, vhw_real otherwise) { return where ? then : otherwise; }
/* clang-format on */
#endif

/* vhw_bits() has a bit for each lane in which the mask holds. */
/* clang-format off */
#if defined(VH_X86)
VH_INLINE vhw_real vhw_min(vhw_real a, vhw_real b) { return VH_X86(min_pd)(a, b); }
VH_INLINE vhw_real vhw_max(vhw_real a, vhw_real b) { return VH_X86(max_pd)(a, b); }
VH_INLINE vhw_real vhw_sqrt(vhw_real a) { return VH_X86(sqrt_pd)(a); }
VH_INLINE uint32_t vhw_bits(vhw_mask where) { return (uint32_t)VH_X86(movemask_pd)((vhw_real)where); }
#else
VH_INLINE vhw_real vhw_min(vhw_real a, vhw_real b) { return vhw_pick(a < b, a, b); }
VH_INLINE vhw_real vhw_max(vhw_real a, vhw_real b) { return vhw_pick(a > b, a, b); }
#if VH_VECTOR_BYTES
VH_INLINE vhw_real vhw_sqrt(vhw_real a) { return (vhw_real)vsqrtq_f64((float64x2_t)a); }
VH_INLINE uint32_t vhw_bits(vhw_mask where) { return (uint32_t)((where[0] & 1) | (where[1] & 2)); }
#else
VH_INLINE vhw_real vhw_sqrt(vhw_real a) { return sqrt(a); }
VH_INLINE uint32_t vhw_bits(vhw_mask where) { return (uint32_t)where; }
#endif
#endif
/* clang-format on */

VH_INLINE vhw_real vhw_at(const double *run)
{
    vhw_real loaded;
    memcpy(&loaded, run, sizeof loaded);
    return loaded;
}

VH_INLINE void vhw_store(double *run, vhw_real value)
{
    memcpy(run, &value, sizeof value);
}

VH_INLINE void vhw_scatter(double *const *to, vhw_real value)
{
    for (uint32_t lane = 0; lane < VHW_LANES; lane++)
        *to[lane] = vhw_lane(value, lane);
}

#if VH_VECTOR_BYTES == 32
/* Each vector is read as two overlapping pairs, which takes fewer steps than twelve numbers do. */
VH_INLINE vhw_vec3 vhw_gather(const vh_vec3 *const *from)
{
    vhw_real even = _mm256_loadu2_m128d(&from[2]->x, &from[0]->x);
    vhw_real odd = _mm256_loadu2_m128d(&from[3]->x, &from[1]->x);
    return (vhw_vec3){_mm256_unpacklo_pd(even, odd), _mm256_unpackhi_pd(even, odd),
                      (vhw_real){from[0]->z, from[1]->z, from[2]->z, from[3]->z}};
}

VH_INLINE void vhw_scatter3(vh_vec3 *const *to, vhw_vec3 v)
{
    _mm256_storeu2_m128d(&to[2]->x, &to[0]->x, _mm256_unpacklo_pd(v.x, v.y));
    _mm256_storeu2_m128d(&to[3]->x, &to[1]->x, _mm256_unpackhi_pd(v.x, v.y));
    vhw_scatter((double *[]){&to[0]->z, &to[1]->z, &to[2]->z, &to[3]->z}, v.z);
}
#else
VH_INLINE vhw_vec3 vhw_gather(const vh_vec3 *const *from)
{
#if VH_VECTOR_BYTES
    return (vhw_vec3){{from[0]->x, from[1]->x}, {from[0]->y, from[1]->y}, {from[0]->z, from[1]->z}};
#else
    return (vhw_vec3){from[0]->x, from[0]->y, from[0]->z};
#endif
}

VH_INLINE void vhw_scatter3(vh_vec3 *const *to, vhw_vec3 v)
{
    for (uint32_t lane = 0; lane < VHW_LANES; lane++)
        *to[lane] = vh_vec(vhw_lane(v.x, lane), vhw_lane(v.y, lane), vhw_lane(v.z, lane));
}
#endif

/* The rest are those of vector.h. */

VH_INLINE vhw_real vhw_clamp(vhw_real value, vhw_real low, vhw_real high)
{
    return vhw_min(vhw_max(value, low), high);
}

VH_INLINE vhw_vec3 vhw_vec(vhw_real x, vhw_real y, vhw_real z)
{
    return (vhw_vec3){x, y, z};
}

VH_INLINE vhw_vec3 vhw_of3(vh_vec3 each)
{
    return vhw_vec(vhw_of(each.x), vhw_of(each.y), vhw_of(each.z));
}

VH_INLINE vhw_vec3 vhw_pick3(vhw_mask where, vhw_vec3 then, vhw_vec3 otherwise)
{
    return vhw_vec(vhw_pick(where, then.x, otherwise.x), vhw_pick(where, then.y, otherwise.y),
                   vhw_pick(where, then.z, otherwise.z));
}

VH_INLINE vhw_vec3 vhw_add(vhw_vec3 a, vhw_vec3 b)
{
    return vhw_vec(a.x + b.x, a.y + b.y, a.z + b.z);
}

VH_INLINE vhw_vec3 vhw_sub(vhw_vec3 a, vhw_vec3 b)
{
    return vhw_vec(a.x - b.x, a.y - b.y, a.z - b.z);
}

VH_INLINE vhw_vec3 vhw_scale(vhw_vec3 v, vhw_real factor)
{
    return vhw_vec(v.x * factor, v.y * factor, v.z * factor);
}

VH_INLINE vhw_vec3 vhw_add_scaled(vhw_vec3 a, vhw_vec3 b, vhw_real factor)
{
    return vhw_add(a, vhw_scale(b, factor));
}

VH_INLINE vhw_real vhw_dot(vhw_vec3 a, vhw_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

VH_INLINE vhw_vec3 vhw_cross(vhw_vec3 a, vhw_vec3 b)
{
    return vhw_vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

VH_INLINE vhw_real vhw_length_squared(vhw_vec3 v)
{
    return vhw_dot(v, v);
}

VH_INLINE vhw_real vhw_length(vhw_vec3 v)
{
    return vhw_sqrt(vhw_dot(v, v));
}

VH_INLINE vhw_vec3 vhw_across(vhw_vec3 v, vhw_vec3 axis)
{
    return vhw_add_scaled(v, axis, -vhw_dot(v, axis));
}

VH_INLINE vhw_mask vhw_is_zero(vhw_vec3 v)
{
    return (v.x == 0) & (v.y == 0) & (v.z == 0);
}

/* top / bottom in the lanes of the mask. The others divide by 1, and so by no zero. */
VH_INLINE vhw_real vhw_divide(vhw_mask where, vhw_real top, vhw_real bottom)
{
    return top / vhw_pick(where, bottom, vhw_of(1));
}

VH_INLINE vhw_vec3 vhw_limit(vhw_vec3 v, vhw_real most)
{
    vhw_real squared = vhw_dot(v, v);
    vhw_mask is_over = squared > most * most;
    return vhw_scale(v, vhw_pick(is_over, vhw_divide(is_over, most, vhw_sqrt(squared)), vhw_of(1)));
}

/* The same for what is mostly `most` long or less, but for rounding, which should not cost a root.
 */
VH_INLINE vhw_vec3 vhw_trim(vhw_vec3 v, vhw_real most, double rounding)
{
    vhw_mask is_over = vhw_dot(v, v) > most * most * (1 + rounding);
    return vhw_bits(is_over) ? vhw_pick3(is_over, vhw_limit(v, most), v) : v;
}

#endif
