/* Plans a broadside manoeuvre: the station (the place beside the foe to make for), the flank to
 * present, the juke (a random change of range) and the altitude. */
#include "core/combat/broadside_station.h"

#include "core/flight/handling.h"
#include "core/sense/arms.h"
#include "core/world/spatial_index.h"

/* Two stations whose distances differ by no more than this share count as equally near. */
static const double STATION_TIE = 0.01;

/* A climbing ship that holds less than this share of its planned altitude is being outclimbed. */
static const double LOST_CLIMB = 0.5;

/* The altitude is at most this share of the range, so that some of the range is left to circle
 * at. */
static const double MOST_SPLIT = 0.7;

/* A foe is crossing the line of sight if it does so at this share of the ship's top speed. */
static const double CROSSING_SPEED = 0.1;

/* A foe with more than this share of the ship's top speed soon leaves an obstacle behind. */
static const double SLOW_FOE = 0.5;

bool vh_can_circle(const vh_ship *ship)
{
    /* Strafe counts if it can carry the ship across its tolerance in the time of a turn. */
    double seconds = vh_reversal_time(ship);
    double tolerance = ship->settings->range_tolerance * ship->mind->plan.range;
    return ship->handling->is_naval || ship->handling->strafe * seconds * seconds >= 2 * tolerance;
}

const vh_entity *vh_obstacle_to_circling(const vh_ship *ship, const vh_contact *foe)
{
    const vh_world *world = ship->world;
    if (world->object_grid.order.count == 0 || !vh_can_circle(ship) ||
        vh_length(foe->entity->velocity) > SLOW_FOE * ship->handling->max_speed)
        return NULL;
    double radius = vh_extent(foe->entity) + vh_broadside_reach(ship) +
                    (1 + ship->settings->clearance) * vh_extent(ship->self);
    vh_search search;
    vh_search_begin(&search, &world->object_grid, foe->entity->position, VH_ZERO, radius,
                    VH_CATEGORY_SOLID, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *obstacle = &world->entities.at[index];
        if (obstacle != foe->entity && (obstacle->flags & VH_IN_PLAY) &&
            (vh_extent(obstacle) > vh_extent(ship->self) ||
             obstacle->id == ship->memory->blocker) &&
            vh_gap_to(world, foe->entity->position, obstacle) < radius)
            return obstacle;
    }
    return NULL;
}

uint32_t vh_forced_flank(const vh_ship *ship)
{
    const uint8_t *flanks = ship->mind->arms.flank_guns;
    if (!flanks[VH_SIDE_PORT] != !flanks[VH_SIDE_STARBOARD])
        return flanks[VH_SIDE_PORT] ? VH_SIDE_PORT : VH_SIDE_STARBOARD;
    return ship->mind->plan.has_rolled ? ship->mind->plan.flank : VH_SIDE_NONE;
}

double vh_broadside_reach(const vh_ship *ship)
{
    const vh_arms *arms = &ship->mind->arms;
    uint32_t gun = arms->flank_guns[ship->mind->plan.flank];
    return vh_min(arms->main_reach,
                  gun ? vh_reach_of(ship->world, ship->hardpoints, gun - 1, arms) : VH_ENDLESS);
}

/* Chooses which way to circle, and returns the reason. From where the ship is now, both stations
 * are equally far. So it measures from where it will have drifted by the time that it has
 * turned. */
static uint32_t choose_way(const vh_ship *ship, const vh_contact *foe, vh_vec3 right)
{
    vh_plan *plan = &ship->mind->plan;
    double seconds = vh_min(vh_turn_time(ship, VH_PI / 2), plan->ends_at - ship->now);
    vh_vec3 from = vh_add_scaled(vh_scale(foe->direction, -foe->distance), foe->velocity, seconds);
    double to_right = vh_distance(from, vh_scale(right, plan->range));
    double to_left = vh_distance(from, vh_scale(right, -plan->range));
    if (plan->way != 0) {
        double kept = plan->way > 0 ? to_right : to_left,
               other = plan->way > 0 ? to_left : to_right;
        if (other >= kept * (1 - ship->settings->station_hysteresis) || !vh_can_circle(ship))
            return VH_REASON_NONE;
        plan->way = (int8_t)-plan->way;
        return VH_REASON_NEARER_STATION;
    }
    bool is_tie = fabs(to_right - to_left) <= STATION_TIE * to_right;
    bool goes_right = is_tie ? vh_dot(ship->attitude->forward, right) >= 0 : to_right < to_left;
    plan->way = goes_right ? 1 : -1;
    return is_tie ? VH_REASON_LESS_TURNING : VH_REASON_NEARER_STATION;
}

void vh_choose_station(const vh_ship *ship, const vh_contact *foe)
{
    vh_plan *plan = &ship->mind->plan;
    vh_vec3 right = vh_right_of(foe->direction);
    uint32_t flank = vh_forced_flank(ship), reason = VH_REASON_ONLY_ARMED_FLANK;
    /* Upright, port guns bear when the ship circles counter-clockwise. Only a ship that has rolled
     * over in 3D is free of that. */
    bool is_inverted = plan->has_rolled && flank == plan->flank && ship->world->def.dimensions == 3;
    if (flank == VH_SIDE_NONE || is_inverted)
        reason = choose_way(ship, foe, right);
    else
        plan->way = flank == VH_SIDE_PORT ? 1 : -1;
    if (flank == VH_SIDE_NONE)
        flank = plan->way > 0 ? VH_SIDE_PORT : VH_SIDE_STARBOARD;
    if (reason == VH_REASON_NONE && flank != plan->flank)
        reason = VH_REASON_CAME_ABOUT;
    plan->has_rolled = plan->has_rolled && flank == plan->flank;
    if (reason != VH_REASON_NONE && !plan->has_rolled)
        (flank != plan->flank ? vh_decide_anew : vh_decide)(
            ship, VH_TOPIC_FLANK, vh_because_of(reason, foe->entity->id, flank, 0));
    plan->flank = (uint8_t)flank;
    plan->direction = vh_scale(right, plan->way);
}

bool vh_take_foes_way(const vh_ship *ship, const vh_contact *foe)
{
    vh_plan *plan = &ship->mind->plan;
    vh_vec3 along = vh_scale(vh_right_of(foe->direction), plan->way);
    if (vh_forced_flank(ship) != VH_SIDE_NONE ||
        -vh_dot(foe->entity->velocity, along) <= CROSSING_SPEED * ship->handling->max_speed)
        return false;
    plan->way = (int8_t)-plan->way;
    plan->flank = plan->way > 0 ? VH_SIDE_PORT : VH_SIDE_STARBOARD;
    plan->direction = vh_scale(along, -1);
    vh_decide_anew(ship, VH_TOPIC_FLANK,
                   vh_because_of(VH_REASON_SAME_WAY, foe->entity->id, plan->flank, 0));
    return true;
}

/* Two ships that both want to be on top would climb for ever, so the younger one gives in. */
static bool is_outclimbed(const vh_ship *ship, const vh_entity *foe)
{
    double wanted = ship->mind->plan.altitude, held = ship->self->position.z - foe->position.z;
    return ship->self->id > foe->id && held * wanted < LOST_CLIMB * wanted * wanted &&
           foe->velocity.z * wanted > 0 && ship->self->velocity.z * wanted > 0;
}

static void plan_altitude(const vh_ship *ship, const vh_entity *foe)
{
    const vh_settings *settings = ship->settings;
    vh_plan *plan = &ship->mind->plan;
    double flip = plan->altitude == 0 ? 0.5 : settings->vertical_flip * plan->skill;
    if (is_outclimbed(ship, foe))
        flip = 1;
    bool is_below = (plan->altitude < 0) != (vh_draw_random(ship) < flip);
    /* The split is part of the range, so a short gun leaves less room for it. */
    double split = vh_min(settings->vertical_split, MOST_SPLIT * (plan->range + plan->juke));
    plan->altitude = is_below ? -split : split;
}

void vh_plan_juke(const vh_ship *ship, const vh_entity *foe, double mastery)
{
    const vh_settings *settings = ship->settings;
    const vh_arms *arms = &ship->mind->arms;
    vh_plan *plan = &ship->mind->plan;
    double width =
        settings->juke * vh_lerp(settings->juke_unskilled, 1, mastery) * arms->ideal_range;
    double reach = vh_broadside_reach(ship);
    double room = vh_max(0, reach * (1 - settings->range_tolerance) - plan->range);
    plan->juke = vh_clamp(width * (2 * vh_draw_random(ship) - 1), -plan->range / 2, room);
    if (ship->world->def.dimensions == 3)
        plan_altitude(ship, foe);
}
