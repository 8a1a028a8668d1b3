/* Takes a squad to its goal, with each member where it stood when the squad set off. */
#include "core/orders/squad_travel.h"

/* The share of its slowest member's speed at which the formation moves. */
static const double SQUAD_PACE = 0.7;

void vh_move_squad(vh_world *world, vh_squad *squad)
{
    const vh_squad_goal *goal = &squad->goal;
    vh_vec3 *position = &squad->formation.position;
    double pace = goal->speed > 0 ? goal->speed : VH_ENDLESS;
    if (goal->is_new)
        *position = squad->centre;
    for (uint32_t i = 0; i < squad->member_count; i++) {
        const vh_entity *ship = vh_present_member(world, squad, i);
        if (ship && goal->is_new)
            vh_membership_of(world, ship->id)->slot.offset = vh_sub(ship->position, *position);
        if (ship && vh_handling_of(world, ship)->can_move)
            pace = vh_min(pace, SQUAD_PACE * vh_handling_of(world, ship)->max_speed);
    }
    if (goal->kind != VH_GOAL_STOP_AT && goal->kind != VH_GOAL_PASS)
        return;
    vh_vec3 way = vh_sub(goal->position, *position);
    *position = vh_add_scaled(*position, vh_unit_or(way, VH_ZERO),
                              vh_min(vh_length(way), pace * world->last_dt));
    squad->formation.has_arrived =
        vh_distance(squad->centre, goal->position) <= goal->radius + squad->spread;
}

void vh_keep_squad_slot(const vh_ship *ship, const vh_squad *squad, vh_queued_order *queued,
                        vh_intent *intent)
{
    (void)queued;
    intent->motion.arrives = true;
    intent->motion.goal = vh_add(squad->formation.position,
                                 vh_membership_of(ship->world, ship->self->id)->slot.offset);
    intent->motion.tolerance = vh_extent(ship->self);
    vh_set_activity(ship, VH_ACTIVITY_FORMATION, vh_because(VH_REASON_UNDER_ORDERS, 0));
}
