/* Where everything is. This runs for every ship in every frame, so a sound entry takes a short
 * path, and only a bad one is checked field by field for its message. */
#include "api/axes.h"
#include "api/checks.h"
#include "api/shares.h"
#include "world/built.h"
#include "world/census.h"

/* A NaN or an infinity spreads through the sum, and fails the comparison. */
static inline bool is_plainly_finite(const vh_body *body)
{
    double sum = vh_length_squared(body->position) + vh_length_squared(body->velocity) +
                 vh_length_squared(body->spin);
    return sum <= VH_MAX_MAGNITUDE * VH_MAX_MAGNITUDE;
}

/* True of a ship's axes as a physics engine keeps them. */
static inline bool is_plainly_oriented(const vh_world *world, const vh_body *body)
{
    double error = fabs(vh_length_squared(body->forward) - 1) +
                   fabs(vh_length_squared(body->up) - 1) + fabs(vh_dot(body->forward, body->up));
    double level = world->def.up_axis == VH_UP_Y ? body->forward.z : body->forward.y;
    return error < 0.1 && (world->def.dimensions == 3 || fabs(body->forward.x) + fabs(level) > 0.1);
}

static inline bool has_orientation(const vh_world *world, const vh_body *body)
{
    if (world->def.dimensions == 2)
        return vh_length_squared(vh_vector_in(world, body->forward)) > 1e-100;
    return vh_length_squared(vh_cross(body->forward, body->up)) > 1e-100;
}

static bool check_body(vh_check *check, const vh_body *body)
{
    return vh_check_id(check, "id", body->id, VH_ID_ENTITY) &&
           vh_check_vector(check, "position", body->position) &&
           vh_check_vector(check, "velocity", body->velocity) &&
           vh_check_vector(check, "forward", body->forward) &&
           vh_check_vector(check, "up", body->up) && vh_check_vector(check, "spin", body->spin) &&
           (vh_kind_of(body->id) == VH_ID_OBJECT || has_orientation(check->world, body) ||
            vh_fail(check, VH_ERROR_ARGUMENT,
                    "the orientation is zero: forward and up must be two different directions"));
}

static vh_vec3 spin_since(vh_vec3 forward, vh_vec3 up, const vh_attitude *after, double dt)
{
    vh_vec3 turn = vh_cross(forward, after->forward);
    double roll = vh_dot(vh_cross(up, after->up), after->forward);
    return dt > 0 ? vh_scale(vh_add_scaled(turn, after->forward, roll), 1 / dt) : VH_ZERO;
}

static inline void apply_body(vh_world *world, const vh_body *body)
{
    uint32_t slot = vh_index_of(body->id);
    vh_entity *entity = &world->entities.at[slot];
    entity->position = vh_vector_in(world, body->position);
    entity->velocity = vh_vector_in(world, body->velocity);
    if (!(entity->flags & VH_IS_SHIP))
        return;
    vh_attitude *attitude = &world->attitudes.at[slot];
    vh_vec3 forward = attitude->forward, up = attitude->up;
    vh_orient(world, attitude, body->forward, body->up);
    if (entity->flags & VH_IS_BUILT)
        vh_face_engines(world, slot);
    attitude->spin = vh_is_zero(body->spin) ? spin_since(forward, up, attitude, world->last_dt)
                                            : vh_spin_in(world, body->spin);
}

/* An entry that is whole and aligned is read where it lies. */
static inline const vh_body *body_at(const vh_body *bodies, uint32_t index, uint32_t size,
                                     vh_body *spare)
{
    const char *entry = (const char *)bodies + (size_t)index * size;
    if (size >= sizeof *spare && size % 8 == 0)
        return (const vh_body *)(const void *)entry;
    memset(spare, 0, sizeof *spare);
    vh_copy_in(spare, sizeof *spare, entry, size);
    return spare;
}

typedef struct delivery {
    vh_world *world;
    const vh_body *bodies;
    uint32_t size;
    vh_shares shares;
    bool is_plain[VH_MOST_SHARES];
    double drifts[VH_MOST_SHARES][2]; /* squared: of objects, and of ships */
} delivery;

static inline bool is_plainly_sound(const vh_world *world, const vh_body *body)
{
    return vh_entity_of(world, body->id) && is_plainly_finite(body) &&
           is_plainly_oriented(world, body);
}

/* Bodies that rise by index cannot name one twice, so threads can share them. */
static void inspect_share(void *context, uint32_t share)
{
    delivery *given = context;
    uint32_t i = vh_share_start(given->shares, share), least = 0;
    uint32_t end = vh_share_start(given->shares, share + 1);
    vh_body spare;
    if (i > 0)
        least = vh_index_of(body_at(given->bodies, i - 1, given->size, &spare)->id) + 1;
    for (; i < end; i++) {
        const vh_body *body = body_at(given->bodies, i, given->size, &spare);
        if (vh_index_of(body->id) < least || !is_plainly_sound(given->world, body))
            break;
        least = vh_index_of(body->id) + 1;
    }
    given->is_plain[share] = i == end;
}

/* Bodies mostly come slot after slot. */
static inline void claim_ahead(const vh_world *world, uint32_t slot)
{
    enum { AHEAD = 16 };
    if (slot + AHEAD >= vh_slot_count(world))
        return;
    VH_CLAIM(&world->entities.at[slot + AHEAD].position.x);
    VH_CLAIM(&world->entities.at[slot + AHEAD].velocity.z);
    VH_CLAIM(&world->attitudes.at[slot + AHEAD].forward.x);
    VH_CLAIM(&world->attitudes.at[slot + AHEAD].spin.z);
}

static void apply_share(void *context, uint32_t share)
{
    delivery *given = context;
    vh_world *world = given->world;
    uint32_t end = vh_share_start(given->shares, share + 1);
    double objects = 0, ships = 0;
    vh_body spare;
    for (uint32_t i = vh_share_start(given->shares, share); i < end; i++) {
        const vh_body *body = body_at(given->bodies, i, given->size, &spare);
        uint32_t slot = vh_index_of(body->id);
        claim_ahead(world, slot);
        apply_body(world, body);
        if (world->entities.at[slot].flags & VH_IS_SHIP)
            ships = vh_max(ships, vh_squared_drift(world, slot));
        else
            objects = vh_max(objects, vh_squared_drift(world, slot));
    }
    given->drifts[share][0] = objects;
    given->drifts[share][1] = ships;
}

static bool check_each(vh_check *check, const delivery *given)
{
    vh_body spare;
    for (uint32_t i = 0; i < given->shares.items; i++) {
        const vh_body *body = body_at(given->bodies, i, given->size, &spare);
        check->entry = i;
        if (!is_plainly_sound(given->world, body) && !check_body(check, body))
            return false;
    }
    return true;
}

vh_status vh_world_set_bodies(vh_world *world, const vh_body *bodies, uint32_t count, uint32_t size)
{
    vh_check check = vh_checking(world, "bodies");
    if (!vh_check_array(&check, bodies, count, size))
        return check.status;
    delivery given;
    given.world = world;
    given.bodies = bodies;
    given.size = size;
    given.shares = vh_share_out(world, count);
    vh_run_shares(world, given.shares, inspect_share, &given);
    if (memchr(given.is_plain, false, given.shares.count)) {
        given.shares.count = 1;
        if (!check_each(&check, &given))
            return check.status;
    }
    vh_run_shares(world, given.shares, apply_share, &given);
    for (uint32_t share = 0; share < given.shares.count; share++) {
        vh_allow_drift(&world->object_grid, given.drifts[share][0]);
        vh_allow_drift(&world->ship_grid, given.drifts[share][1]);
    }
    return VH_OK;
}

vh_status vh_world_get_body(vh_world *world, vh_id id, vh_body *body, uint32_t size)
{
    vh_check check = vh_checking(world, "body");
    if (!vh_check_struct(&check, body, size) || !vh_check_id(&check, "the id", id, VH_ID_ENTITY))
        return check.status;
    const vh_entity *entity = &world->entities.at[vh_index_of(id)];
    const vh_attitude *attitude = &world->attitudes.at[vh_index_of(id)];
    vh_body whole = {id,
                     vh_vector_out(world, entity->position),
                     vh_vector_out(world, entity->velocity),
                     vh_vector_out(world, vh_bow_for_forward(world, entity, attitude->forward)),
                     vh_vector_out(world, attitude->up),
                     vh_spin_out(world, attitude->spin)};
    vh_copy_out(body, size, &whole, sizeof whole);
    return VH_OK;
}
