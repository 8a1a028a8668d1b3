/* Moves a ship out of the "shadow" of a blocker: the cone, seen from the target, within which the
 * ship's shots would harm that blocker. */
#include "core/combat/clear_shot.h"

#include "core/world/spatial_index.h"

/* The ship makes for this many times the shadow's angle, or its own blast's reach, so that it ends
 * well clear and is not blocked again at once. */
static const double CLEAR_MARGIN = 1.25;

/* It may stop this share off that goal, and is out of its own blast at this many times the
 * reach. */
static const double CLEAR_TOLERANCE = 0.1, CLEAR_ENOUGH = 1.1;

/* It goes at most 53 degrees round the target at a time, so as not to cut through the target. */
static const double LEG_COSINE = 0.6, LEG_SINE = 0.8;

/* A blocker with less than this share of the ship's top speed will stay in the way. */
static const double SLOW_BLOCKER = 0.1;

/* An obstacle is a wall if its radius is this share of the ship's distance from the target. */
static const double WALL_SIZE = 0.5;

static bool has_waited_enough(const vh_ship *ship)
{
    return ship->mind->line_is_blocked && ship->settings->move_for_clear_shot &&
           vh_is_due(ship, ship->mind->blocked_since + ship->settings->blocked_patience);
}

static double widest_blast(const vh_ship *ship)
{
    double widest = 0;
    for (uint32_t i = 0; i < ship->mount_count; i++)
        if (ship->mounts[i].ammo != 0)
            widest =
                vh_max(widest, vh_weapon_of(ship->world, &ship->hardpoints[i])->def.blast_radius);
    return widest;
}

/* The cosine of the shadow's half angle; 1 if there is no shadow to leave. */
static double shadow_of_hull(const vh_ship *ship, const vh_contact *foe, const vh_entity *blocker)
{
    double distance = vh_distance(blocker->position, foe->entity->position);
    double width = vh_extent(blocker) * (1 + ship->settings->line_margin) + vh_extent(ship->self);
    return distance > foe->distance + width ? 1
                                            : vh_cos_from_sin(vh_min(1, vh_ratio(width, distance)));
}

/* The same for blast damage. A shot bursts on the near side of the target, so firing from another
 * side may spare the blocker. */
static double shadow_of_blast(const vh_ship *ship, const vh_contact *foe, const vh_entity *blocker)
{
    double blast = widest_blast(ship), width = blast + vh_extent(blocker);
    double distance = vh_distance(blocker->position, foe->entity->position);
    double depth = foe->distance - foe->range;
    if (blast == 0 || distance + depth <= width || fabs(distance - depth) >= width)
        return 1;
    return (depth * depth + distance * distance - width * width) / (2 * depth * distance);
}

/* Whether a place lies in, or hard against, an obstacle that is too large to slip round. */
static bool is_walled_off(const vh_ship *ship, vh_vec3 place, double standoff)
{
    const vh_world *world = ship->world;
    double room = vh_extent(ship->self);
    vh_search search;
    vh_search_begin(&search, &world->object_grid, place, VH_ZERO, room, VH_CATEGORY_SOLID, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *obstacle = &world->entities.at[index];
        if ((obstacle->flags & VH_IN_PLAY) && vh_extent(obstacle) > WALL_SIZE * standoff &&
            vh_gap_to(world, place, obstacle) < room)
            return true;
    }
    return false;
}

/* Shadows may overlap, and the nearest way out of one then leads back into the last. So a ship
 * keeps to the way round that it first took, unless that ends at a wall. `clear` points from the
 * target to the nearest way out, and so does the result to where the ship should go. */
static vh_vec3 keep_way_round(const vh_ship *ship, const vh_contact *foe, vh_vec3 clear,
                              double standoff)
{
    uint8_t *kept = &ship->mind->clearing_way;
    vh_vec3 right = vh_right_of(foe->direction);
    bool goes_right = vh_dot(clear, right) > 0;
    uint8_t nearest = goes_right ? VH_CLEARS_COUNTER_CLOCKWISE : VH_CLEARS_CLOCKWISE;
    uint8_t other = goes_right ? VH_CLEARS_CLOCKWISE : VH_CLEARS_COUNTER_CLOCKWISE;
    if (*kept != other) {
        vh_vec3 place = vh_add_scaled(foe->entity->position, clear, standoff);
        *kept = is_walled_off(ship, place, standoff) ? other : nearest;
    }
    if (*kept == nearest)
        return clear;
    return vh_add_scaled(vh_scale(foe->direction, -LEG_COSINE), right,
                         goes_right ? -LEG_SINE : LEG_SINE);
}

/* Sets the goal just outside the shadow. Returns false if the ship is not in it. */
static bool leave_shadow(const vh_ship *ship, const vh_contact *foe, const vh_entity *blocker,
                         vh_motion *motion)
{
    vh_vec3 shadow = vh_unit_or(vh_sub(blocker->position, foe->entity->position), VH_ZERO);
    vh_vec3 own = vh_scale(foe->direction, -1);
    double edge = vh_min(shadow_of_hull(ship, foe, blocker), shadow_of_blast(ship, foe, blocker));
    if (edge == 1 || vh_dot(own, shadow) <= edge)
        return false;
    double angle = vh_atan2(vh_cos_from_sin(edge), edge), sine, cosine;
    vh_sin_cos(vh_min(CLEAR_MARGIN * angle, VH_PI), &sine, &cosine);
    vh_vec3 clear = vh_turn_toward(shadow, own, cosine, sine);
    if (vh_dot(own, clear) < LEG_COSINE)
        clear = vh_turn_toward(own, clear, LEG_COSINE, LEG_SINE);
    double standoff = foe->distance - foe->range + ship->mind->plan.range;
    if (vh_length(blocker->velocity) < SLOW_BLOCKER * ship->handling->max_speed)
        clear = keep_way_round(ship, foe, clear, standoff);
    motion->goal = vh_add_scaled(foe->entity->position, clear, standoff);
    motion->tolerance = CLEAR_TOLERANCE * vh_min(1, angle) * standoff;
    return true;
}

static bool leave_own_blast(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    double safe = widest_blast(ship) + vh_extent(ship->self);
    motion->goal = vh_point_at_range(ship, foe, CLEAR_MARGIN * safe);
    motion->tolerance = CLEAR_TOLERANCE * safe;
    return foe->range < CLEAR_ENOUGH * safe;
}

bool vh_move_for_clear_shot(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_mind *mind = ship->mind;
    if (!mind->is_clearing_line && !has_waited_enough(ship))
        return false;
    const vh_entity *blocker = vh_entity_in_play(ship->world, ship->memory->blocker);
    vh_motion clearing = *motion;
    mind->is_clearing_line =
        blocker && (blocker == ship->self ? leave_own_blast(ship, foe, &clearing)
                                          : leave_shadow(ship, foe, blocker, &clearing));
    if (!mind->is_clearing_line)
        return false;
    *motion = clearing;
    motion->arrives = true;
    motion->velocity = foe->entity->velocity;
    vh_bring_to_bear(ship, foe, motion);
    vh_decision_record why = vh_because(VH_REASON_CLEARING_LINE, foe->entity->id);
    why.other = blocker->id;
    vh_set_activity(ship, VH_ACTIVITY_CLEAR_SHOT, why);
    return true;
}
