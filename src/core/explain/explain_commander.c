/* Lists what a commander means to do with its fleet, and with each squad. */
#include "core/explain/explain_commander.h"

#include "core/explain/explain.h"
#include "core/world/commander.h"
#include "core/world/squad.h"

vh_decision vh_decision_of_commander(const vh_world *world, vh_id faction, vh_id squad)
{
    const vh_commander *commander = vh_commander_of(world, faction);
    const vh_assignment *led =
        commander && squad ? vh_assignment_of(world, commander, squad) : NULL;
    if (!commander || (squad && !led))
        return (vh_decision){.topic = VH_TOPIC_ORDER};
    const vh_decision_record *why = led ? &led->why : &commander->aim;
    return (vh_decision){VH_TOPIC_ORDER, why->reason,
                         why->time,      why->subject,
                         why->other,     {why->values[0], why->values[1], why->values[2]}};
}

static void write_line(const vh_world *world, vh_id faction, vh_id id, vh_text *text)
{
    vh_decision decision = vh_decision_of_commander(world, faction, id);
    const vh_squad *squad = vh_squad_of(world, id);
    if (decision.reason == VH_REASON_NONE || (id && !squad))
        return;
    vh_write_decimals(text, decision.time, 1);
    vh_write(text, " s: ");
    if (squad) {
        vh_write(text, squad->name.count ? vh_text_of(world, squad->name) : "A squad");
        vh_write(text, ": ");
    }
    vh_write_decision(world, &decision, text);
    vh_write_char(text, '\n');
}

void vh_explain_commander(const vh_world *world, vh_id faction, vh_text *text)
{
    const vh_commander *commander = vh_commander_of(world, faction);
    write_line(world, faction, 0, text);
    for (uint32_t i = 0; commander && i < commander->assignment_count; i++)
        write_line(world, faction, vh_assignments_of(world, commander)[i].task.squad, text);
    if (text->length == 0)
        vh_write(text, commander ? "It has decided nothing yet.\n" : "It has no commander.\n");
}
