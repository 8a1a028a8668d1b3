#include "core/api/body_input.h"

#include "core/api/axes.h"
#include "core/base/simd_geometry.h"
#include "core/world/built.h"
#include "core/world/spatial_index.h"

enum { PARCEL = 16 };

typedef struct arrival {
    const vh_body *body;
    vh_entity *entity;
    vh_attitude *attitude;
} arrival;

/* As vh_axes_in(). */
VH_INLINE vhd_vec3 axes_in(const vh_world *world, vhd_vec3 v)
{
    if (world->def.up_axis == VH_UP_Y)
        v = vhd_vec(v.x, v.z, v.y);
    return vhd_vec(v.x + 0, vh_flips_y(world) ? 0 - v.y : v.y + 0, v.z + 0);
}

VH_INLINE vhd_vec3 vector_in(const vh_world *world, vhd_vec3 v)
{
    v = axes_in(world, v);
    return vhd_vec(v.x, v.y, world->def.dimensions == 2 ? vhd_of(0) : v.z);
}

VH_INLINE vhd_vec3 spin_in(const vh_world *world, vhd_vec3 spin)
{
    spin = axes_in(world, spin);
    if (world->def.handedness == VH_LEFT_HANDED)
        spin = vhd_sub(vhd_of3(VH_ZERO), spin);
    return world->def.dimensions == 2 ? vhd_vec(vhd_of(0), vhd_of(0), spin.z) : spin;
}

VH_INLINE vhd_real skew_of(vhd_vec3 forward, vhd_vec3 up)
{
    return vhd_abs(vhd_length_squared(forward) - 1) + vhd_abs(vhd_length_squared(up) - 1) +
           vhd_abs(vhd_dot(forward, up));
}

/* A NaN or an infinity spreads through a sum, and fails the comparison. The axes pass if they are
 * as a physics engine keeps them. */
VH_INLINE bool group_is_plain(const vh_world *world, const arrival *some)
{
    vhd_real sum = vhd_length_squared(VHD_GET3(some, body->position)) +
                   vhd_length_squared(VHD_GET3(some, body->velocity)) +
                   vhd_length_squared(VHD_GET3(some, body->spin));
    vhd_vec3 forward = VHD_GET3(some, body->forward);
    vhd_mask is_plain = (sum <= VH_MAX_MAGNITUDE * VH_MAX_MAGNITUDE) &
                        (skew_of(forward, VHD_GET3(some, body->up)) < 0.1);
    if (world->def.dimensions == 2)
        is_plain &= vhd_length_squared(vector_in(world, forward)) > 0.01;
    return !vhd_bits(vhd_not(is_plain));
}

bool VH_KERNEL(vh_delivery_is_plain)(const vh_world *world, vh_delivery given)
{
    vh_body spares[VHD_LANES];
    uint32_t least = 0, last = given.end - 1;
    if (given.begin > 0)
        least = vh_index_of(vh_body_at(given, given.begin - 1, spares)->id) + 1;
    for (uint32_t i = given.begin; i < given.end; i += VHD_LANES) {
        arrival some[VHD_LANES];
        for (uint32_t lane = 0; lane < VHD_LANES; lane++) {
            some[lane].body = vh_body_at(given, i + lane < last ? i + lane : last, &spares[lane]);
            vh_id id = some[lane].body->id;
            if (i + lane <= last && (vh_index_of(id) < least || !vh_entity_of(world, id)))
                return false;
            least = vh_index_of(id) + 1;
        }
        if (!group_is_plain(world, some))
            return false;
    }
    return true;
}

static void orient_one(vh_world *world, const arrival *one)
{
    vh_orient(world, one->attitude, one->body->forward, one->body->up);
    if (one->entity->flags & VH_IS_BUILT)
        vh_face_engines(world, vh_index_of(one->body->id));
}

VH_INLINE void orient_group(vh_world *world, const arrival *some)
{
    vhd_vec3 forward = vector_in(world, VHD_GET3(some, body->forward));
    vhd_vec3 up =
        world->def.dimensions == 2 ? vhd_of3(VH_SKYWARD) : axes_in(world, VHD_GET3(some, body->up));
    VHD_PUT3(some, attitude->forward, forward);
    VHD_PUT3(some, attitude->up, up);
    uint32_t odd = vhd_bits(skew_of(forward, up) > VH_TRUE_AXES);
    for (uint32_t lane = 0; lane < VHD_LANES; lane++)
        if ((odd >> lane & 1) || (some[lane].entity->flags & VH_IS_BUILT))
            orient_one(world, &some[lane]);
}

/* Where the host gives no spin, it is worked out from the change of the axes. */
VH_INLINE void turn_group_to(vh_world *world, const arrival *some)
{
    vhd_vec3 given = VHD_GET3(some, body->spin), spin = spin_in(world, given);
    vhd_mask is_unknown = vhd_is_zero(given);
    if (!vhd_bits(is_unknown)) {
        VHD_PUT3(some, attitude->spin, spin);
        orient_group(world, some);
        return;
    }
    vhd_vec3 forward = VHD_GET3(some, attitude->forward), up = VHD_GET3(some, attitude->up);
    orient_group(world, some);
    vhd_vec3 after = VHD_GET3(some, attitude->forward), seen = vhd_of3(VH_ZERO);
    vhd_real roll = vhd_dot(vhd_cross(up, VHD_GET3(some, attitude->up)), after);
    if (world->last_dt > 0)
        seen = vhd_scale(vhd_add_scaled(vhd_cross(forward, after), after, roll),
                         vhd_of(1 / world->last_dt));
    VHD_PUT3(some, attitude->spin, vhd_pick3(is_unknown, seen, spin));
}

/* Returns the most of their squared drifts. */
static double place_ships(vh_world *world, arrival *ships, uint32_t count)
{
    vhd_real drift = vhd_of(0);
    VHD_FILL_UP(ships, count);
    for (const arrival *some = ships; some < ships + count; some += VHD_LANES) {
        vhd_vec3 position = vector_in(world, VHD_GET3(some, body->position));
        VHD_PUT3(some, entity->position, position);
        VHD_PUT3(some, entity->velocity, vector_in(world, VHD_GET3(some, body->velocity)));
        turn_group_to(world, some);
        vhd_real moved = vhd_length_squared(vhd_sub(position, VHD_GET3(some, attitude->sorted_at)));
        vhd_mask counts = VHD_WHERE(some, entity->flags & VH_IN_PLAY);
        drift = vhd_max(drift, vhd_pick(counts, moved, vhd_of(0)));
    }
    double most = 0;
    for (uint32_t lane = 0; lane < VHD_LANES; lane++)
        most = vh_max(most, vhd_lane(drift, lane));
    return most;
}

static double place_object(vh_world *world, const arrival *object)
{
    object->entity->position = vh_vector_in(world, object->body->position);
    object->entity->velocity = vh_vector_in(world, object->body->velocity);
    return vh_squared_drift(world, vh_index_of(object->body->id));
}

vh_drifts VH_KERNEL(vh_take_delivery)(vh_world *world, vh_delivery given)
{
    vh_drifts drifts = {0, 0};
    vh_body spares[PARCEL];
    arrival ships[PARCEL];
    for (uint32_t i = given.begin; i < given.end;) {
        uint32_t count = 0;
        for (; i < given.end && count < PARCEL; i++) {
            const vh_body *body = vh_body_at(given, i, &spares[count]);
            uint32_t slot = vh_index_of(body->id);
            ships[count] = (arrival){body, &world->entities.at[slot], &world->attitudes.at[slot]};
            /* Bodies mostly come slot after slot. */
            vh_claim_ahead(ships[count].entity, sizeof(vh_entity), PARCEL);
            vh_claim_ahead(ships[count].attitude, sizeof(vh_attitude), PARCEL);
            if (ships[count].entity->flags & VH_IS_SHIP)
                count++;
            else
                drifts.objects = vh_max(drifts.objects, place_object(world, &ships[count]));
        }
        drifts.ships = vh_max(drifts.ships, place_ships(world, ships, count));
    }
    return drifts;
}
