/* A naval ship is safe while it could stop short of the edge, or while one of its tightest turns
 * would be a whole circle inside the arena: it could fly that for ever. It is left alone until it
 * is about to lose both, and then takes the best circle. That also keeps it out of corners. */
#include "core/navigate/arena_naval.h"

#include "core/flight/jet.h"

/* It must be able to stop in this share of the distance ahead. */
static const double STOPPING_SHARE = 0.8;

/* It looks this many settling times ahead, for the turn to build up. */
static const double LOOK_AHEAD = 2;

/* Once it no longer nears an edge, it steers this much toward the inside. */
static const double INWARD_LEAN = 0.5;

typedef struct turn {
    vh_vec3 side;      /* on which the centre lies */
    vh_vec3 shortfall; /* how far the circle would have to move to fit */
} turn;

static double shortfall_between(double centre, double reach, double low, double high)
{
    return vh_max(0, low - (centre - reach)) - vh_max(0, centre + reach - high);
}

static turn turn_to(const vh_ship *ship, vh_region region, vh_vec3 from, double radius,
                    vh_vec3 side)
{
    vh_vec3 bow = ship->attitude->forward, centre = vh_add_scaled(from, side, radius);
    vh_vec3 reach = vh_scale(vh_vec(sqrt(bow.x * bow.x + side.x * side.x),
                                    sqrt(bow.y * bow.y + side.y * side.y),
                                    sqrt(bow.z * bow.z + side.z * side.z)),
                             radius);
    return (turn){side,
                  {shortfall_between(centre.x, reach.x, region.low.x, region.high.x),
                   shortfall_between(centre.y, reach.y, region.low.y, region.high.y),
                   shortfall_between(centre.z, reach.z, region.low.z, region.high.z)}};
}

/* Of equal turns it takes the one that it is already in, so that it does not waver. */
static turn best_turn(const vh_ship *ship, vh_region region, vh_vec3 from, double radius)
{
    vh_vec3 bow = ship->attitude->forward, right = vh_right_of(bow), up = vh_cross(right, bow);
    vh_vec3 middle = vh_sub(vh_scale(vh_add(region.low, region.high), 0.5), from);
    const vh_vec3 sides[] = {vh_unit_or(vh_cross(ship->attitude->spin, bow), right),
                             vh_unit_or(vh_across(middle, bow), right),
                             right,
                             vh_scale(right, -1),
                             up,
                             vh_scale(up, -1)};
    uint32_t count = sizeof sides / sizeof *sides - (ship->world->def.dimensions == 2 ? 2 : 0);
    turn best = turn_to(ship, region, from, radius, sides[0]);
    for (uint32_t i = 1; i < count && !vh_is_zero(best.shortfall); i++) {
        turn other = turn_to(ship, region, from, radius, sides[i]);
        if (vh_length_squared(other.shortfall) < vh_length_squared(best.shortfall))
            best = other;
    }
    return best;
}

static bool can_stop_inside(const vh_ship *ship, vh_region region)
{
    double run = vh_run_in_region(region, ship->self->position, ship->attitude->forward);
    return !vh_is_jet(ship) &&
           vh_length(vh_stopping_offset(ship, ship->self->velocity)) <= STOPPING_SHARE * run;
}

bool vh_turn_from_edge(const vh_ship *ship, vh_region region, vh_course *course)
{
    if (can_stop_inside(ship, region))
        return false;
    const vh_handling *handling = ship->handling;
    vh_vec3 here = ship->self->position, bow = ship->attitude->forward;
    double speed = vh_length(ship->self->velocity), delay = LOOK_AHEAD * vh_settling_time(ship);
    double soon =
        vh_min(speed + handling->acceleration * delay, vh_max(speed, vh_length(course->velocity)));
    turn ahead = best_turn(ship, region, vh_add_scaled(here, bow, soon * delay),
                           vh_turning_room(ship, soon));
    if (vh_is_zero(ahead.shortfall))
        return false;
    vh_vec3 inward = vh_unit_or(ahead.shortfall, VH_ZERO);
    bool nears_edge = bow.x * inward.x < 0 || bow.y * inward.y < 0 || bow.z * inward.z < 0;
    vh_vec3 heading =
        nears_edge ? ahead.side : vh_unit_or(vh_add_scaled(bow, inward, INWARD_LEAN), bow);
    /* Slowing tightens the turn. A ship that is outside and heading in keeps its speed. */
    bool comes_in = !nears_edge && !vh_is_in_arena(ship->world, here);
    speed = comes_in ? vh_max(vh_length(course->velocity), speed) : nears_edge ? 0 : speed / 2;
    *course = (vh_course){.velocity = vh_scale(heading, vh_max(speed, handling->min_speed)),
                          .most_acceleration = VH_ENDLESS,
                          .facing = heading,
                          .up = course->up};
    return true;
}
