/* Reads the steps of the script. */
#include "scenario/read/reader.h"

#include "voidhelm/vector.h"

#include <string.h>

static bool read_timing(vhr_reader *reader, const vhr_pairs *pairs, vhr_step *step)
{
    const vhr_node *when = vhr_value_of(pairs, "when");
    if (!when == !vhr_value_of(pairs, "at"))
        return VHR_MISTAKE(reader->fault, pairs->place, "a script step %s `at` or `when`%s",
                           when ? "takes" : "needs", when ? ", not both" : "");
    step->at = vh_min(step->at + step->delay, VH_MAX_MAGNITUDE);
    return !when || vhr_read_condition(reader, when, &step->when);
}

static bool read_orders_step(vhr_reader *reader, const vhr_pairs *pairs, vhr_step *step)
{
    const vh_scenario *scenario = reader->scenario;
    const vhr_node *name = vhr_value_of(pairs, "ship"), *list = vhr_value_of(pairs, "orders");
    if (!name)
        return VHR_MISTAKE(reader->fault, pairs->place, "`orders` needs `ship`");
    if (!vhr_read_subject(reader, name, "ship", &step->subject))
        return false;
    if (step->subject.kind == VHR_OF_BODY && step->subject.index < scenario->objects.count)
        return VHR_MISTAKE(reader->fault, name->place,
                           "`%.80s` is an object, and only ships take orders", name->text);
    return vhr_read_queue(reader, list, vhr_bodies_of(scenario, step->subject), &step->orders);
}

static bool read_set_step(vhr_reader *reader, const vhr_pairs *pairs, vhr_step *step)
{
    const vh_scenario *scenario = reader->scenario;
    const vhr_node *name = vhr_value_of(pairs, "ship"), *faction = vhr_value_of(pairs, "faction");
    if (name && faction)
        return VHR_MISTAKE(reader->fault, faction->place,
                           "`set` takes `ship` or `faction`, not both");
    if (faction)
        step->subject.kind = VHR_OF_FACTION;
    if (name && !vhr_read_subject(reader, name, "ship", &step->subject))
        return false;
    if (name && step->subject.kind == VHR_OF_BODY &&
        step->subject.index < scenario->objects.count &&
        !scenario->objects.items[step->subject.index].hardpoints.count)
        return VHR_MISTAKE(reader->fault, name->place,
                           "`%.80s` is an object without weapons, and has no settings", name->text);
    return vhr_read_settings(reader, pairs, &step->ai);
}

static bool read_relation_step(vhr_reader *reader, const vhr_pairs *pairs, vhr_step *step)
{
    const vhr_node *list = vhr_value_of(pairs, "factions");
    if (vhr_item_count(list) != 2)
        return VHR_MISTAKE(reader->fault, list->place,
                           "`factions` must name two, as in [blue, red]");
    step->subject.kind = VHR_OF_FACTION;
    return vhr_find_definition(reader, vhr_item_at(list, 0), "factions", VHR_FACTION,
                               &step->subject.index) &&
           vhr_find_definition(reader, vhr_item_at(list, 1), "factions", VHR_FACTION,
                               &step->other_faction) &&
           (step->subject.index != step->other_faction ||
            VHR_MISTAKE(reader->fault, list->place, "a faction is always its own friend"));
}

static bool read_say_step(vhr_reader *reader, const vhr_pairs *pairs, vhr_step *step)
{
    const vhr_node *text = vhr_value_of(pairs, "text"), *speaker = vhr_value_of(pairs, "ship");
    if (text->kind != VHR_SCALAR || !*text->text)
        return vhr_refuse_value(reader, text, "text", "some words", "");
    size_t length = strlen(text->text);
    if (length > VH_MAX_SPEECH)
        return VHR_TOO_MUCH(reader->fault, text->place, "`text` can be at most %d bytes long",
                            VH_MAX_SPEECH);
    step->text = vhr_arena_text(&reader->scenario->strings, text->text, length);
    step->subject.kind = speaker ? VHR_OF_BODY : VHR_OF_NOTHING;
    return (step->text || VHR_NO_MEMORY(reader->fault)) &&
           (!speaker || vhr_read_body(reader, speaker, "ship", &step->subject.index));
}

static bool read_action(vhr_reader *reader, const vhr_pairs *pairs, vhr_step *step)
{
    switch (step->action) {
    case VHR_DO_ORDERS:
        return read_orders_step(reader, pairs, step);
    case VHR_DO_SET:
        return read_set_step(reader, pairs, step);
    case VHR_DO_RELATION:
        return read_relation_step(reader, pairs, step);
    case VHR_DO_SAY:
        return read_say_step(reader, pairs, step);
    default:
        return vhr_read_subject(reader, vhr_value_of(pairs, "target"), "target", &step->subject);
    }
}

/* Whether the simulator's own schedule can hold it. */
static bool is_plain(const vhr_step *step)
{
    return step->action <= VHR_DO_DESTROY &&
           (step->subject.kind == VHR_OF_BODY ||
            (step->subject.kind == VHR_OF_GROUP && step->action == VHR_DO_ORDERS));
}

static bool read_step(vhr_reader *reader, const vhr_node *mapping)
{
    const vhr_table *table = &reader->tables[VHR_STEP_TABLE];
    vhr_step step = {.place = mapping->place, .how = VH_QUEUE_REPLACE, .by = VHR_NONE};
    vhr_pairs pairs;
    if (!vhr_read_entry(reader, mapping, table, &pairs, &step) ||
        !read_timing(reader, &pairs, &step) ||
        !vhr_check_parameters(reader, &pairs, vhr_word_of(table->keys, step.action),
                              1U << step.action, 0) ||
        !read_action(reader, &pairs, &step))
        return false;
    reader->scenario->is_mission |= !is_plain(&step);
    return VHR_APPEND(reader->scenario->script, step) || VHR_NO_MEMORY(reader->fault);
}

bool vhr_read_script(vhr_reader *reader)
{
    return vhr_read_each(reader, "script", read_step);
}
