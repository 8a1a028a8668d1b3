/* The order wander: one random leg after another, round the place where it began. The order keeps
 * the end of the leg in `bearing`, and the leg's deadline in `until`. */
#include "core/flight/jet.h"
#include "core/orders/execute.h"
#include "core/orders/outcome.h"
#include "core/orders/travel.h"
#include "core/world/arena.h"
#include "core/world/spatial_index.h"

/* How many random places are tried for the end of a leg. */
enum { TRIES = 12 };

/* The height of the area in 3D, as a share of its width. */
static const double FLATNESS = 0.25;

/* A leg ends at least this many of the ship's extents from any obstacle, to leave room to turn. */
static const double CLEAR_EXTENTS = 4;

/* A good leg is longer than this share of roam_range, and turns by less than 120 degrees. */
static const double MIN_LEG = 0.4;
static const double MIN_TURN_COSINE = -0.5;

/* A leg is abandoned after this many times its expected duration, plus this many seconds so that
 * even an empty leg lasts a while. */
static const double LEG_TIME_FACTOR = 2;
static const double MIN_LEG_TIME = 1;

/* A leg is over within this share of roam_range of its end, or this many extents if that is more.
 */
static const double ARRIVAL_SHARE = 0.05;
static const double ARRIVAL_EXTENTS = 2;

/* The ship passes the end at up to this share of its cruising speed, from which it must be able to
 * stop in this many arrival radii. Within this share of the radius it has found no next leg, and
 * stops. */
static const double EXIT_SPEED = 0.7;
static const double OVERRUN_RADII = 2;
static const double STOPPING_SHARE = 0.5;

static double arrival_radius_of(const vh_ship *ship)
{
    return vh_max(ARRIVAL_SHARE * ship->settings->roam_range,
                  ARRIVAL_EXTENTS * vh_extent(ship->self));
}

static bool is_clear(const vh_ship *ship, vh_vec3 place, double overrun)
{
    double room = CLEAR_EXTENTS * vh_extent(ship->self) + overrun,
           clearance = room + ship->settings->station_berth;
    vh_search search;
    vh_search_begin(&search, &ship->world->object_grid, place, VH_ZERO, clearance,
                    VH_CATEGORY_SOLID | (uint64_t)VH_CATEGORY_KIND << VH_OBJECT_STATION, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *object = &ship->world->entities.at[index];
        if ((object->flags & VH_IN_PLAY) &&
            vh_gap_to(ship->world, place, object) < (vh_is_enemy(ship, object) ? clearance : room))
            return false;
    }
    return true;
}

static vh_vec3 random_place(const vh_ship *ship, vh_queued_order *queued)
{
    double range = ship->settings->roam_range * sqrt(vh_random(&queued->random));
    vh_vec3 direction = vh_heading(360 * vh_random(&queued->random));
    if (ship->world->def.dimensions == 3)
        direction.z = FLATNESS * (2 * vh_random(&queued->random) - 1);
    direction = vh_unit_or(direction, VH_ZERO);
    if (!ship->world->arena.exists)
        return vh_add_scaled(queued->start, direction, range);
    /* The area shrinks to fit the arena, with room to overrun the end of a leg. */
    vh_region region =
        vh_inner_arena(ship->world, arrival_radius_of(ship) + 2 * vh_least_turning_room(ship));
    vh_vec3 centre = vh_clamp_each(queued->start, region.low, region.high);
    double share =
        vh_ratio(vh_run_in_region(region, centre, direction), ship->settings->roam_range);
    return vh_add_scaled(centre, direction, range * vh_min(1, share));
}

/* The first half of the tries insist on a good leg, with room to overrun its end. If no place is
 * clear, the ship stays where it is. */
static vh_vec3 choose_place(const vh_ship *ship, vh_queued_order *queued)
{
    vh_vec3 here = ship->self->position, course = vh_unit_or(ship->self->velocity, VH_ZERO);
    for (uint32_t i = 0; i < TRIES; i++) {
        vh_vec3 place = random_place(ship, queued), leg = vh_sub(place, here);
        double length = vh_length(leg);
        bool is_good_leg = length > MIN_LEG * ship->settings->roam_range &&
                           vh_dot(leg, course) > MIN_TURN_COSINE * length;
        if (i < TRIES / 2
                ? is_good_leg && is_clear(ship, place, OVERRUN_RADII * arrival_radius_of(ship))
                : is_clear(ship, place, 0))
            return place;
    }
    return here;
}

static void begin_leg(const vh_ship *ship, vh_queued_order *queued, double cruise)
{
    const vh_handling *handling = ship->handling;
    queued->bearing = choose_place(ship, queued);
    double length = vh_distance(queued->bearing, ship->self->position);
    double turning = vh_braking_delay(ship, cruise);
    queued->until = ship->now + MIN_LEG_TIME + LEG_TIME_FACTOR * vh_ratio(length, cruise) +
                    LEG_TIME_FACTOR * turning +
                    LEG_TIME_FACTOR * cruise / vh_forward_thrust(handling);
}

void vh_execute_wander(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_motion *motion = &intent->motion;
    if (!ship->handling->can_move) {
        vh_fail_order(ship, VH_REASON_CANNOT_MOVE);
        return;
    }
    vh_set_activity(ship, VH_ACTIVITY_ROAM, vh_because(VH_REASON_ROAMING, 0));
    double arrival_radius = arrival_radius_of(ship);
    bool is_over = vh_distance(ship->self->position, queued->bearing) < arrival_radius ||
                   ship->mind->routing.way == VH_WAY_NONE;
    if (vh_is_due(ship, queued->until) || (is_over && ship->scans))
        begin_leg(ship, queued, motion->cruise);
    motion->arrives = true;
    motion->goal = queued->bearing;
    motion->tolerance = arrival_radius;
    if (vh_distance(ship->self->position, queued->bearing) > STOPPING_SHARE * arrival_radius)
        motion->exit_speed = vh_min(EXIT_SPEED * motion->cruise,
                                    vh_approach_speed(ship, OVERRUN_RADII * arrival_radius));
}
