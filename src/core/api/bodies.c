/* The calls that set and get positions, velocities and orientations. Setting runs for every ship in
 * every frame, so valid entries take a fast path, and only a doubtful array is checked field by
 * field for its message. */
#include "core/api/axes.h"
#include "core/api/body_input.h"
#include "core/api/parallel.h"
#include "core/api/plane.h"
#include "core/world/built.h"
#include "core/world/spatial_index.h"

/* A direction with a smaller squared length counts as zero, since normalising it could
 * underflow. */
static const double LEAST_SQUARED = 1e-100;

static inline bool has_orientation(const vh_world *world, const vh_body *body)
{
    if (world->def.dimensions == 2)
        return vh_length_squared(vh_vector_in(world, body->forward)) > LEAST_SQUARED;
    return vh_length_squared(vh_cross(body->forward, body->up)) > LEAST_SQUARED;
}

static bool refuse_orientation(vh_check *check, const vh_body *body)
{
    if (check->world->def.dimensions == 2 && vh_length_squared(body->forward) > LEAST_SQUARED)
        return vh_fail(check, VH_ERROR_ARGUMENT,
                       "the orientation is zero, since forward is along the up axis; %s",
                       vh_wrong_plane_text(check->world));
    return vh_fail(check, VH_ERROR_ARGUMENT,
                   "the orientation is zero: forward and up must be two different directions");
}

static bool check_body(vh_check *check, const vh_body *body)
{
    return vh_check_id(check, "id", body->id, VH_ID_ENTITY) &&
           vh_check_vector(check, "position", body->position) &&
           vh_check_vector(check, "velocity", body->velocity) &&
           vh_check_vector(check, "forward", body->forward) &&
           vh_check_vector(check, "up", body->up) && vh_check_vector(check, "spin", body->spin) &&
           (vh_kind_of(body->id) == VH_ID_OBJECT || has_orientation(check->world, body) ||
            refuse_orientation(check, body));
}

typedef struct body_job {
    vh_world *world;
    vh_body_range whole;
    vh_shares shares;
    bool is_valid[VH_MOST_SHARES];
    vh_drifts drifts[VH_MOST_SHARES];
} body_job;

static vh_body_range part_of(const body_job *given, uint32_t share)
{
    return (vh_body_range){given->whole.entries, given->whole.size,
                           vh_share_start(given->shares, share),
                           vh_share_start(given->shares, share + 1)};
}

static void inspect_share(void *context, uint32_t share)
{
    body_job *given = context;
    given->is_valid[share] = VH_DISPATCH(given->world->has_avx2,
                                         vh_bodies_are_valid)(given->world, part_of(given, share));
}

static void apply_share(void *context, uint32_t share)
{
    body_job *given = context;
    given->drifts[share] =
        VH_DISPATCH(given->world->has_avx2, vh_store_bodies)(given->world, part_of(given, share));
}

static bool check_each(vh_check *check, vh_body_range given)
{
    vh_body spare;
    for (check->entry = 0; check->entry < given.end; check->entry++)
        if (!check_body(check, vh_body_at(given, check->entry, &spare)))
            return false;
    return true;
}

/* One body a call, each in its turn, so that the cost does not grow with the fleet. */
static void watch_one(vh_world *world, vh_body_range given)
{
    vh_body spare;
    const vh_body *body = vh_body_at(given, world->plane.places % given.end, &spare);
    vh_watch_place(world, body->id, body->position, body->forward);
}

vh_status vh_world_set_bodies(vh_world *world, const vh_body *bodies, uint32_t count, uint32_t size)
{
    vh_check check = vh_checking(world, "bodies");
    if (!vh_check_array(&check, bodies, count, size))
        return check.status;
    body_job given;
    given.world = world;
    given.whole = (vh_body_range){(const char *)bodies, size, 0, count};
    given.shares = vh_share_out(world, count);
    vh_run_shares(world, given.shares, inspect_share, &given);
    if (memchr(given.is_valid, false, given.shares.count)) {
        given.shares.count = 1;
        if (!check_each(&check, given.whole))
            return check.status;
    }
    vh_run_shares(world, given.shares, apply_share, &given);
    for (uint32_t share = 0; share < given.shares.count; share++) {
        vh_allow_drift(&world->object_grid, given.drifts[share].objects);
        vh_allow_drift(&world->ship_grid, given.drifts[share].ships);
    }
    if (count > 0 && vh_watches_plane(world))
        watch_one(world, given.whole);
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
