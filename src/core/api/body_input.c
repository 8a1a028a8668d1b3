/* The SIMD kernels that validate the host's bodies and copy them into the world. */
#include "core/api/body_input.h"

#include "core/api/axes.h"
#include "core/base/simd_geometry.h"
#include "core/world/built.h"
#include "core/world/objects.h"
#include "core/world/shape.h"
#include "core/world/spatial_index.h"

/* Ships are copied in batches of this many, while the next batch is prefetched. */
enum { BATCH = 16 };

/* Checking is quick, so it prefetches this many bodies ahead to cover the wait for memory. */
enum { CHECK_AHEAD = 32 };

/* The fast check passes only axes that are clearly usable: orthonormal to within the first number,
 * and in 2D with a level part of `forward` whose square is over the second. */
static const double MOST_SKEW = 0.1, LEAST_LEVEL_SQUARED = 0.01;

typedef struct body_update {
    const vh_body *body;
    vh_entity *entity;
    vh_attitude *attitude;
} body_update;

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

/* A NaN or an infinity spreads through the sum, and fails the comparison. */
VH_INLINE bool group_is_valid(const vh_world *world, const body_update *group)
{
    vhd_real sum = vhd_length_squared(VHD_GET3(group, body->position)) +
                   vhd_length_squared(VHD_GET3(group, body->velocity)) +
                   vhd_length_squared(VHD_GET3(group, body->spin));
    vhd_vec3 forward = VHD_GET3(group, body->forward);
    vhd_mask is_valid = (sum <= VH_MAX_MAGNITUDE * VH_MAX_MAGNITUDE) &
                        (skew_of(forward, VHD_GET3(group, body->up)) < MOST_SKEW);
    if (world->def.dimensions == 2)
        is_valid &= vhd_length_squared(vector_in(world, forward)) > LEAST_LEVEL_SQUARED;
    return !vhd_bits(vhd_not(is_valid));
}

bool VH_KERNEL(vh_bodies_are_valid)(const vh_world *world, vh_body_range given)
{
    vh_body spares[VHD_LANES];
    uint32_t least = 0, last = given.end - 1;
    if (given.begin > 0)
        least = vh_index_of(vh_body_at(given, given.begin - 1, spares)->id) + 1;
    for (uint32_t i = given.begin; i < given.end; i += VHD_LANES) {
        body_update group[VHD_LANES];
        for (uint32_t lane = 0; lane < VHD_LANES; lane++) {
            group[lane].body = vh_body_at(given, i + lane < last ? i + lane : last, &spares[lane]);
            vh_id id = group[lane].body->id;
            vh_fetch_ahead(group[lane].body, sizeof(vh_body), CHECK_AHEAD);
            /* The table of ids is a fifth as much to read as the entities. */
            if (i + lane <= last &&
                (vh_index_of(id) < least || !vh_slots_have(&world->entity_ids, id)))
                return false;
            least = vh_index_of(id) + 1;
        }
        if (!group_is_valid(world, group))
            return false;
    }
    return true;
}

static void orient_one(vh_world *world, const body_update *one)
{
    vh_orient(world, one->attitude, one->body->forward, one->body->up);
    if (one->entity->flags & VH_IS_BUILT)
        vh_face_engines(world, vh_index_of(one->body->id));
}

VH_INLINE void orient_group(vh_world *world, const body_update *group)
{
    vhd_vec3 forward = vector_in(world, VHD_GET3(group, body->forward));
    vhd_vec3 up = world->def.dimensions == 2 ? vhd_of3(VH_WORLD_UP)
                                             : axes_in(world, VHD_GET3(group, body->up));
    VHD_PUT3(group, attitude->forward, forward);
    VHD_PUT3(group, attitude->up, up);
    uint32_t skewed = vhd_bits(skew_of(forward, up) > VH_AXES_ROUNDING);
    for (uint32_t lane = 0; lane < VHD_LANES; lane++)
        if ((skewed >> lane & 1) || (group[lane].entity->flags & VH_IS_BUILT))
            orient_one(world, &group[lane]);
}

/* Where the host gives no spin, it is worked out from the change of the axes. */
VH_INLINE void turn_group_to(vh_world *world, const body_update *group)
{
    vhd_vec3 given = VHD_GET3(group, body->spin), spin = spin_in(world, given);
    vhd_mask is_unknown = vhd_is_zero(given);
    if (!vhd_bits(is_unknown)) {
        VHD_PUT3(group, attitude->spin, spin);
        orient_group(world, group);
        return;
    }
    vhd_vec3 forward = VHD_GET3(group, attitude->forward), up = VHD_GET3(group, attitude->up);
    orient_group(world, group);
    vhd_vec3 after = VHD_GET3(group, attitude->forward), seen = vhd_of3(VH_ZERO);
    vhd_real roll = vhd_dot(vhd_cross(up, VHD_GET3(group, attitude->up)), after);
    if (world->last_dt > 0)
        seen = vhd_scale(vhd_add_scaled(vhd_cross(forward, after), after, roll),
                         vhd_of(1 / world->last_dt));
    VHD_PUT3(group, attitude->spin, vhd_pick3(is_unknown, seen, spin));
}

/* Returns the largest squared distance that one of them has moved since the grid was built. */
static double place_ships(vh_world *world, body_update *ships, uint32_t count)
{
    vhd_real drift = vhd_of(0);
    VHD_FILL_UP(ships, count);
    for (const body_update *group = ships; group < ships + count; group += VHD_LANES) {
        vhd_vec3 position = vector_in(world, VHD_GET3(group, body->position));
        VHD_PUT3(group, entity->position, position);
        VHD_PUT3(group, entity->velocity, vector_in(world, VHD_GET3(group, body->velocity)));
        turn_group_to(world, group);
        vhd_real moved =
            vhd_length_squared(vhd_sub(position, VHD_GET3(group, attitude->sorted_at)));
        vhd_mask counts = VHD_WHERE(group, entity->flags & VH_IN_PLAY);
        drift = vhd_max(drift, vhd_pick(counts, moved, vhd_of(0)));
    }
    double most = 0;
    for (uint32_t lane = 0; lane < VHD_LANES; lane++)
        most = vh_max(most, vhd_lane(drift, lane));
    return most;
}

static bool turn_box(const vh_world *world, const body_update *box)
{
    vh_attitude given = *box->attitude;
    vh_orient(world, &given, box->body->forward, box->body->up);
    if (vh_is_zero(box->body->forward) || !vh_has_turned(box->attitude, &given))
        return false;
    *box->attitude = given;
    return true;
}

static double place_object(vh_world *world, const body_update *object)
{
    object->entity->position = vh_vector_in(world, object->body->position);
    object->entity->velocity = vh_vector_in(world, object->body->velocity);
    double drift = vh_squared_drift(world, vh_index_of(object->body->id));
    if (!vh_is_box(object->entity) || !turn_box(world, object))
        return drift;
    /* A turn may carry a box out of its bounds in the grid. A cell more has that built anew. */
    double swept = sqrt(drift) + vh_extent(object->entity) + world->settings.grid_cell;
    return swept * swept;
}

vh_drifts VH_KERNEL(vh_store_bodies)(vh_world *world, vh_body_range given)
{
    vh_drifts drifts = {0, 0};
    vh_body spares[BATCH];
    body_update ships[BATCH];
    for (uint32_t i = given.begin; i < given.end;) {
        uint32_t count = 0;
        for (; i < given.end && count < BATCH; i++) {
            const vh_body *body = vh_body_at(given, i, &spares[count]);
            uint32_t slot = vh_index_of(body->id);
            ships[count] =
                (body_update){body, &world->entities.at[slot], &world->attitudes.at[slot]};
            /* Bodies mostly come slot after slot. */
            vh_fetch_ahead(body, sizeof *body, BATCH);
            vh_claim_ahead(ships[count].entity, sizeof(vh_entity), BATCH);
            vh_claim_ahead(ships[count].attitude, sizeof(vh_attitude), BATCH);
            if (ships[count].entity->flags & VH_IS_SHIP)
                count++;
            else
                drifts.objects = vh_max(drifts.objects, place_object(world, &ships[count]));
        }
        drifts.ships = vh_max(drifts.ships, place_ships(world, ships, count));
    }
    return drifts;
}
