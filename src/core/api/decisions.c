/* The calls that report a ship's decisions, as records and as text. */
#include "core/api/checks.h"
#include "core/api/plane.h"
#include "core/explain/explain.h"
#include "core/explain/reasons.h"

uint32_t vh_topic_count(void)
{
    return VH_TOPIC_COUNT;
}

const char *vh_reason_name(uint32_t reason)
{
    return vh_phrase_for(reason)->name;
}

static bool check_decider(vh_check *check, vh_id id)
{
    return vh_kind_of(id) == VH_ID_SQUAD ? vh_check_id(check, "the squad", id, VH_ID_SQUAD)
                                         : vh_check_id(check, "the ship", id, VH_ID_ENTITY);
}

vh_status vh_ship_get_decision(vh_world *world, vh_id ship, uint32_t topic, vh_decision *decision,
                               uint32_t size)
{
    vh_check check = vh_checking(world, "decision");
    if (!vh_check_struct(&check, decision, size) || !check_decider(&check, ship) ||
        !vh_check_range(&check, "topic", topic, 0, VH_TOPIC_COUNT - 1))
        return check.status;
    vh_decision whole = vh_decision_of(world, ship, topic);
    vh_copy_out(decision, size, &whole, sizeof whole);
    return VH_OK;
}

vh_status vh_decision_text(vh_world *world, const vh_decision *decision, uint32_t size, char *text,
                           uint32_t capacity, uint32_t *length)
{
    vh_check check = vh_checking(world, "the decision's text");
    vh_decision whole = {.reason = VH_REASON_NONE};
    if (!vh_check_struct(&check, decision, size) || !vh_check_pointer(&check, length))
        return check.status;
    vh_copy_in(&whole, sizeof whole, decision, size);
    vh_text words = {text, capacity, 0};
    vh_write_decision(world, &whole, &words);
    return vh_finish_text(&check, &words, length);
}

vh_status vh_ship_explain(vh_world *world, vh_id ship, char *text, uint32_t capacity,
                          uint32_t *length)
{
    vh_check check = vh_checking(world, "the explanation");
    if (!vh_check_pointer(&check, length) || !check_decider(&check, ship))
        return check.status;
    vh_text words = {text, capacity, 0};
    if (world->plane.verdict == VH_PLANE_WRONG) {
        vh_write(&words, "Warning: ");
        vh_write(&words, vh_wrong_plane_text(world));
        vh_write(&words, ".\n");
    }
    vh_explain(world, ship, &words);
    return vh_finish_text(&check, &words, length);
}

vh_status vh_world_set_decision_events(vh_world *world, uint32_t on)
{
    if (!world)
        return VH_ERROR_ARGUMENT;
    world->reports_decisions = on != 0;
    return VH_OK;
}
