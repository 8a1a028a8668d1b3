/* Moving round the target until what blocks the line of fire is out of it. */
#include "combat/manoeuvre.h"

static bool has_waited_enough(const vh_ship *ship)
{
    return ship->mind->line_is_blocked && ship->settings->move_for_clear_shot &&
           vh_is_due(ship, ship->memory->blocked_since + ship->settings->blocked_patience);
}

bool vh_move_for_clear_shot(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_mind *mind = ship->mind;
    if (!mind->is_clearing_line && !has_waited_enough(ship))
        return false;
    mind->is_clearing_line = false;
    const vh_entity *blocker = vh_entity_in_play(ship->world, ship->memory->blocker);
    if (!blocker)
        return false;

    /* Seen from the target, the blocker casts a shadow. The ship makes for a little outside it. */
    vh_vec3 to_blocker = vh_sub(blocker->position, foe->entity->position);
    double distance = vh_length(to_blocker);
    double width = vh_extent(blocker) * (1 + ship->settings->line_margin) + vh_extent(ship->self);
    vh_vec3 shadow = vh_unit_or(to_blocker, VH_ZERO), own = vh_scale(foe->direction, -1);
    double edge = vh_min(1, vh_ratio(width, distance));
    if (vh_dot(own, shadow) <= vh_other_leg(edge) || distance > foe->distance + width)
        return false;
    edge = vh_min(1, 1.25 * edge);
    vh_vec3 clear = vh_turn_toward(shadow, own, vh_other_leg(edge) - 0.01, edge);
    double standoff = foe->distance - foe->range + mind->plan.range;

    mind->is_clearing_line = true;
    motion->arrives = true;
    motion->goal = vh_add_scaled(foe->entity->position, clear, standoff);
    motion->velocity = foe->entity->velocity;
    motion->tolerance = 0.1 * edge * standoff;
    vh_bring_to_bear(ship, foe, motion);
    vh_verdict why = vh_because(VH_REASON_CLEARING_LINE, foe->entity->id);
    why.other = blocker->id;
    vh_take_up(ship, VH_ACTIVITY_CLEAR_SHOT, why);
    return true;
}
