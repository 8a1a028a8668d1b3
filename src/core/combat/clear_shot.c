#include "core/combat/clear_shot.h"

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

/* Seen from the target, a blocker casts a shadow. These give the cosine of the angle from its
 * middle to its edge, which is 1 where there is no shadow to leave. */
static double shadow_of_hull(const vh_ship *ship, const vh_contact *foe, const vh_entity *blocker)
{
    double distance = vh_distance(blocker->position, foe->entity->position);
    double width = vh_extent(blocker) * (1 + ship->settings->line_margin) + vh_extent(ship->self);
    return distance > foe->distance + width ? 1
                                            : vh_other_leg(vh_min(1, vh_ratio(width, distance)));
}

/* A shot bursts on the near side of the target, so a blast may spare the blocker from another. */
static double shadow_of_blast(const vh_ship *ship, const vh_contact *foe, const vh_entity *blocker)
{
    double blast = widest_blast(ship), width = blast + vh_extent(blocker);
    double distance = vh_distance(blocker->position, foe->entity->position);
    double depth = foe->distance - foe->range;
    if (blast == 0 || distance + depth <= width || fabs(distance - depth) >= width)
        return 1;
    return (depth * depth + distance * distance - width * width) / (2 * depth * distance);
}

/* It makes for a little outside the shadow, by legs short enough not to cut through the target. */
static bool leave_shadow(const vh_ship *ship, const vh_contact *foe, const vh_entity *blocker,
                         vh_motion *motion)
{
    const double leg_cosine = 0.6, leg_sine = 0.8;
    vh_vec3 shadow = vh_unit_or(vh_sub(blocker->position, foe->entity->position), VH_ZERO);
    vh_vec3 own = vh_scale(foe->direction, -1);
    double edge = vh_min(shadow_of_hull(ship, foe, blocker), shadow_of_blast(ship, foe, blocker));
    if (edge == 1 || vh_dot(own, shadow) <= edge)
        return false;
    double angle = vh_atan2(vh_other_leg(edge), edge), sine, cosine;
    vh_sin_cos(vh_min(1.25 * angle, VH_PI), &sine, &cosine);
    vh_vec3 clear = vh_turn_toward(shadow, own, cosine, sine);
    if (vh_dot(own, clear) < leg_cosine)
        clear = vh_turn_toward(own, clear, leg_cosine, leg_sine);
    double standoff = foe->distance - foe->range + ship->mind->plan.range;
    motion->goal = vh_add_scaled(foe->entity->position, clear, standoff);
    motion->tolerance = 0.1 * vh_min(1, angle) * standoff;
    return true;
}

static bool leave_own_blast(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    double safe = widest_blast(ship) + vh_extent(ship->self);
    motion->goal = vh_point_at_range(ship, foe, 1.25 * safe);
    motion->tolerance = 0.1 * safe;
    return foe->range < 1.1 * safe;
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
