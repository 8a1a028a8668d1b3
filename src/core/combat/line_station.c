/* Keeps capitals in line ahead. There is no leader and no signal: each ship goes by the bows and
 * the speeds that it sees. Ships at different places round the enemy do not mask each other. */
#include "core/combat/line_station.h"

#include "core/combat/line_guns.h"
#include "core/flight/handling.h"
#include "core/sense/surroundings.h"

/* Ships within this many fighting ranges take part in the same fight. */
static const double NEAR_RANGES = 3;

/* The line has made up its mind once its bows lean to one side by this sine. */
static const double DECIDED_LEAN = 0.2;

/* The interval between ships is this many times their extents, plus this share of the run in a
 * quarter turn. That is wide enough for neither to have to dodge the other. It is at most this
 * share of the range, so that several ships can reach one enemy. */
static const double INTERVAL_EXTENTS = 1.5, INTERVAL_RUN = 0.3, MOST_INTERVAL = 0.4;

/* A friend more than so many intervals ahead is not in the same line. */
static const double MOST_INTERVALS = 3;

/* A ship looks this many quarter turns ahead for a friend that it would crowd, and takes at least
 * this many to make room. */
static const double LOOK_TURNS = 1.5, LEAST_TURNS = 0.7;

bool vh_is_large_and_near(const vh_ship *ship, const vh_entity *other)
{
    return other && (other->flags & VH_IS_LARGE_HULL) &&
           vh_range_to(ship, other) < NEAR_RANGES * ship->mind->plan.range;
}

double vh_lean_of_line(const vh_ship *ship, const vh_contact *enemy)
{
    vh_vec3 bows = ship->attitude->forward, places = ship->self->position;
    double count = 1;
    for (uint32_t i = 0; i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *other = vh_tracked_friend(ship, i);
        if (!vh_is_large_and_near(ship, other))
            continue;
        bows = vh_add(bows, vh_attitude_of(ship->world, other)->forward);
        places = vh_add_scaled(places, vh_sub(other->position, places), 1 / ++count);
    }
    vh_vec3 right = vh_right_of(vh_sub(enemy->entity->position, places));
    if (vh_fights_abreast(ship)) /* it fans out from the middle */
        return vh_clamp(vh_dot(vh_sub(ship->self->position, places), right) / vh_extent(ship->self),
                        -1, 1);
    double lean = vh_dot(bows, right) / count;
    return count > 1 ? vh_clamp(lean / DECIDED_LEAN, -1, 1) : 0;
}

static double quarter_turn(const vh_ship *ship)
{
    return vh_reversal_time(ship) / 2;
}

static double interval_to(const vh_ship *ship, const vh_entity *other)
{
    double hulls = INTERVAL_EXTENTS * (vh_extent(ship->self) + vh_extent(other));
    double run = INTERVAL_RUN * vh_fighting_speed(ship) * quarter_turn(ship);
    return vh_max(hulls, vh_min(hulls + run, MOST_INTERVAL * ship->mind->plan.range));
}

double vh_keep_station(const vh_ship *ship, vh_vec3 along)
{
    vh_line *line = &ship->pilot->line;
    double least = MOST_INTERVALS;
    line->ahead = 0;
    for (uint32_t i = 0; !vh_fights_abreast(ship) && i < ship->pilot->surroundings.friend_count;
         i++) {
        const vh_entity *other = vh_tracked_friend(ship, i);
        if (!vh_is_large_and_near(ship, other) || vh_dot(other->velocity, along) <= 0 ||
            vh_range_to(ship, other) > ship->mind->plan.range)
            continue;
        double intervals =
            vh_dot(vh_sub(other->position, ship->self->position), along) / interval_to(ship, other);
        if (intervals > 0 && intervals < least) {
            least = intervals;
            line->ahead = other->id;
        }
    }
    return line->ahead ? least : 1;
}

vh_vec3 vh_middle_of_line(const vh_ship *ship)
{
    vh_vec3 middle = ship->self->position;
    double count = 1;
    for (uint32_t i = 0; i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *other = vh_tracked_friend(ship, i);
        if (other && (other->flags & VH_IS_CAPITAL))
            middle = vh_add_scaled(middle, vh_sub(other->position, middle), 1 / ++count);
    }
    return middle;
}

vh_vec3 vh_give_room(const vh_ship *ship, const vh_contact *enemy, vh_vec3 velocity)
{
    double turn = quarter_turn(ship);
    for (uint32_t i = 0; i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *other = vh_tracked_friend(ship, i);
        if (!other || !(other->flags & VH_IS_LARGE_HULL))
            continue;
        vh_vec3 offset = vh_sub(other->position, ship->self->position);
        vh_vec3 relative = vh_sub(other->velocity, velocity);
        if (vh_fights_abreast(ship) && vh_length(offset) < ship->mind->plan.range) {
            offset = vh_across(offset, enemy->direction);
            relative = vh_across(relative, enemy->direction);
        }
        double seconds = vh_nearest_time(offset, relative, LOOK_TURNS * turn);
        vh_vec3 miss = vh_add_scaled(offset, relative, seconds);
        double lack = interval_to(ship, other) - vh_length(miss);
        if (lack > 0)
            velocity = vh_add_scaled(velocity, vh_unit_or(miss, vh_right_of(relative)),
                                     -lack / vh_max(seconds, LEAST_TURNS * turn));
    }
    return velocity;
}
