/* Draws whom a pilot works with, and whom it leaves alone. */
#include "core/explain/draw_teamwork.h"

#include "core/combat/bait.h"
#include "core/sense/surroundings.h"

/* A ring that marks a ship has this many times its radius. */
static const double MARK_SIZE = 3;

/* A line to each friend that it waits for, or that shares its target. */
static void draw_wing(const vh_canvas *canvas, const vh_ship *ship)
{
    for (uint32_t i = 0; i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *other = vh_tracked_friend(ship, i);
        vh_id lock = other ? vh_record_of(ship->world, other)->counted_lock : 0;
        if (lock && (ship->pilot->teamwork.pace > 0 ||
                     (ship->settings->concentration && lock == ship->mind->lock)))
            vh_draw_line(canvas, ship->self->position, other->position);
    }
}

void vh_draw_teamwork(const vh_canvas *canvas, const vh_ship *ship)
{
    const vh_world *world = ship->world;
    const vh_teamwork *state = &ship->pilot->teamwork;
    const vh_entity *chaser = vh_entity_in_play(world, state->chaser);
    const vh_entity *helper = vh_entity_in_play(world, state->helper);
    const vh_entity *bait = vh_entity_in_play(world, state->bait);
    const vh_entity *lock = vh_entity_in_play(world, ship->mind->lock);
    draw_wing(canvas, ship);
    if (chaser && helper)
        vh_draw_line(canvas, helper->position, chaser->position);
    if (bait && vh_is_bait(ship, (vh_sighting){bait, vh_range_to(ship, bait)}))
        vh_draw_circle(canvas, bait->position, MARK_SIZE * vh_extent(bait));
    uint32_t reason = ship->decision_log->latest[VH_TOPIC_ACTIVITY].reason;
    if (lock && (reason == VH_REASON_RUNNING_DOWN || reason == VH_REASON_ENDING_STALEMATE))
        vh_draw_line(canvas, lock->position, ship->steering->goal);
}
