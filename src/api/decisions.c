#include "api/checks.h"
#include "think/reasons.h"

uint32_t vh_topic_count(void)
{
    return VH_TOPIC_COUNT;
}

const char *vh_reason_name(uint32_t reason)
{
    return vh_phrase_for(reason)->name;
}

vh_status vh_ship_get_decision(vh_world *world, vh_id ship, uint32_t topic, vh_decision *decision,
                               uint32_t size)
{
    vh_check check = vh_checking(world, "decision");
    if (!vh_check_struct(&check, decision, size) ||
        !vh_check_id(&check, "the ship", ship, VH_ID_ENTITY) ||
        !vh_check_range(&check, "topic", topic, 0, VH_TOPIC_COUNT - 1))
        return check.status;
    const vh_verdict *verdict = &world->journals.at[vh_index_of(ship)].latest[topic];
    vh_decision whole = {
        topic,          verdict->reason,
        verdict->time,  verdict->subject,
        verdict->other, {verdict->values[0], verdict->values[1], verdict->values[2]}};
    vh_copy_out(decision, size, &whole, sizeof whole);
    return VH_OK;
}

vh_status vh_world_report_decisions(vh_world *world, uint32_t on)
{
    if (!world)
        return VH_ERROR_ARGUMENT;
    world->reports_decisions = on != 0;
    return VH_OK;
}
