/* Roaming: one random leg after another. The order keeps the end of the leg in `bearing`, and in
 * `until` when it gives that up. */
#include "core/flight/handling.h"
#include "core/orders/execute.h"
#include "core/world/spatial_index.h"

enum { TRIES = 12 };

/* The height of the area in 3D, as a share of its width. */
static const double FLATNESS = 0.25;

static bool is_clear(const vh_ship *ship, vh_vec3 place)
{
    double room = 4 * vh_extent(ship->self), clearance = room + ship->settings->station_berth;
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

static vh_vec3 draw_place(const vh_ship *ship, vh_queued_order *queued)
{
    double range = ship->settings->roam_range * sqrt(vh_random(&queued->random));
    vh_vec3 direction = vh_heading(360 * vh_random(&queued->random));
    if (ship->world->def.dimensions == 3)
        direction.z = FLATNESS * (2 * vh_random(&queued->random) - 1);
    return vh_add_scaled(queued->start, vh_unit_or(direction, VH_ZERO), range);
}

/* The first tries ask for a long leg that does not double back. With no place to go, it rests. */
static vh_vec3 choose_place(const vh_ship *ship, vh_queued_order *queued)
{
    vh_vec3 here = ship->self->position, course = vh_unit_or(ship->self->velocity, VH_ZERO);
    for (uint32_t i = 0; i < TRIES; i++) {
        vh_vec3 place = draw_place(ship, queued), leg = vh_sub(place, here);
        double length = vh_length(leg);
        bool is_onward =
            length > 0.4 * ship->settings->roam_range && vh_dot(leg, course) > -0.5 * length;
        if ((is_onward || i >= TRIES / 2) && is_clear(ship, place))
            return place;
    }
    return here;
}

static void begin_leg(const vh_ship *ship, vh_queued_order *queued, double cruise)
{
    const vh_handling *handling = ship->handling;
    queued->bearing = choose_place(ship, queued);
    double length = vh_distance(queued->bearing, ship->self->position);
    double turning = vh_min(vh_turn_time(ship, VH_PI), vh_ratio(cruise, handling->strafe));
    queued->until = ship->now + 1 + 2 * vh_ratio(length, cruise) + 2 * turning +
                    2 * cruise / vh_forward_thrust(handling);
}

void vh_roam(const vh_ship *ship, vh_queued_order *queued, vh_intent *intent)
{
    vh_motion *motion = &intent->motion;
    vh_set_activity(ship, VH_ACTIVITY_ROAM, vh_because(VH_REASON_ROAMING, 0));
    if (!ship->handling->can_move)
        return;
    double near = vh_max(0.05 * ship->settings->roam_range, 2 * vh_extent(ship->self));
    bool is_over = vh_distance(ship->self->position, queued->bearing) < near ||
                   ship->mind->routing.way == VH_WAY_NONE;
    if (vh_is_due(ship, queued->until) || (is_over && ship->scans))
        begin_leg(ship, queued, motion->cruise);
    motion->arrives = true;
    motion->goal = queued->bearing;
    motion->tolerance = near;
    if (vh_distance(ship->self->position, queued->bearing) > 0.5 * near)
        motion->exit_speed = vh_min(0.7 * motion->cruise, vh_approach_speed(ship, 2 * near));
}
