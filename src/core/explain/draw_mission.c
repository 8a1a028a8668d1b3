/* Draws the zones that a mission waits for ships to enter. */
#include "core/explain/draw_mission.h"

#include "core/world/shape.h"
#include "core/world/squad.h"

static vh_id first_in_play(const vh_world *world, vh_id subject)
{
    const vh_squad *squad = vh_squad_of(world, subject);
    for (uint32_t i = 0; squad && i < squad->member_count; i++)
        if (vh_entity_in_play(world, vh_members_of(world, squad)[i]))
            return vh_members_of(world, squad)[i];
    const bool is_faction = vh_kind_of(subject) == VH_ID_FACTION;
    for (uint32_t slot = 0; is_faction && slot < vh_slot_count(world); slot++) {
        const vh_entity *ship = &world->entities.at[slot];
        if ((ship->flags & VH_IS_SHIP) && (ship->flags & VH_IN_PLAY) &&
            ship->faction == vh_index_of(subject))
            return ship->id;
    }
    return vh_entity_in_play(world, subject) ? subject : 0;
}

void vh_draw_mission(const vh_world *world, vh_id only, vh_shape_fn *emit, void *context)
{
    const vh_mission *mission = &world->mission;
    for (uint32_t i = 0; i < mission->conditions.count; i++) {
        const vh_condition_state *condition = &mission->conditions.at[i];
        if (condition->kind != VH_WHEN_NEAR || condition->holds)
            continue;
        const vh_entity *other =
            condition->other
                ? vh_entity_in_play(world, mission->subjects.at[condition->other - 1].id)
                : NULL;
        vh_shape zone = {.kind = VH_SHAPE_CIRCLE,
                         .layer = VH_LAYER_ORDER,
                         .ship =
                             first_in_play(world, mission->subjects.at[condition->subject - 1].id),
                         .position = other ? other->position : condition->position,
                         .radius = condition->amount + (other ? vh_extent(other) : 0)};
        if (vh_kind_of(zone.ship) == VH_ID_SHIP && (!only || zone.ship == only) &&
            (other || !condition->other))
            emit(context, &zone);
    }
}
