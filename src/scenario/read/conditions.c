/* Reads conditions, and the names of what they are about. */
#include "scenario/read/reader.h"
#include "scenario/read/words.h"

#include <string.h>

static bool refuse_subject(vhr_reader *reader, const vhr_node *name)
{
    const vh_scenario *scenario = reader->scenario;
    vhr_guess guess;
    vhr_guess_start(&guess, name->text);
    for (uint32_t i = 0; i < scenario->ships.count; i++)
        vhr_guess_consider(&guess, scenario->ships.items[i].name);
    for (uint32_t i = 0; i < scenario->objects.count; i++)
        vhr_guess_consider(&guess, scenario->objects.items[i].def.name);
    for (uint32_t i = 0; i < scenario->squads.count; i++)
        vhr_guess_consider(&guess, scenario->squads.items[i].name);
    for (uint32_t i = 0; i < scenario->factions.count; i++)
        if (!scenario->factions.items[i].head.replaced)
            vhr_guess_consider(&guess, scenario->factions.items[i].head.name);
    return VHR_MISTAKE(reader->fault, name->place,
                       "there is no ship, object, squad or faction `%.80s`%s", name->text,
                       vhr_guess_advice(&guess));
}

bool vhr_read_subject(vhr_reader *reader, const vhr_node *name, const char *key,
                      vhr_subject *subject)
{
    const vh_scenario *scenario = reader->scenario;
    if (!vhr_expect_name(reader, name, key))
        return false;
    const vhr_ship *entry = vhr_find_entry(scenario, name->text);
    if (entry && entry->is_group) {
        *subject = (vhr_subject){VHR_OF_GROUP, (uint32_t)(entry - scenario->ships.items)};
        return true;
    }
    const vhr_subject meanings[] = {
        {VHR_OF_BODY, vhr_find_body(scenario, name->text)},
        {VHR_OF_SQUAD, vhr_index_get(&scenario->squad_names, name->text)},
        {VHR_OF_FACTION, vhr_index_get(&reader->factions, name->text)}};
    for (uint32_t i = 0; i < VHR_COUNT_OF(meanings); i++) {
        *subject = meanings[i];
        if (subject->index != VHR_NONE)
            return true;
    }
    /* The refusal of a body says how a group's ships are named. */
    return vhr_intended_group(scenario, name->text)
               ? vhr_read_body(reader, name, key, &subject->index)
               : refuse_subject(reader, name);
}

/* The table's first rows are the kinds, in the order of VH_WHEN_*. */
static bool find_kind(vhr_reader *reader, const vhr_pairs *pairs, uint32_t *kind)
{
    for (uint32_t row = 0; row < VH_WHEN_NOT; row++) {
        if (pairs->values[row] && *kind)
            return VHR_MISTAKE(reader->fault, pairs->keys[row]->place,
                               "a condition takes `%s` or `%s`, not both; join two with `all` or "
                               "`any`",
                               pairs->table->keys[*kind - 1].name, pairs->table->keys[row].name);
        *kind = pairs->values[row] ? row + 1 : *kind;
    }
    return *kind || VHR_MISTAKE(reader->fault, pairs->place,
                                "a condition needs a kind, as in {destroyed: NAME} or {time: 30}");
}

static bool check_count(vhr_reader *reader, const vhr_pairs *pairs, const vhr_node *name,
                        const vhr_condition *condition)
{
    const vhr_subject subject = condition->subject;
    uint32_t most = subject.kind == VHR_OF_BODY ? 1 : VH_MAX_SHIPS;
    if (subject.kind == VHR_OF_GROUP)
        most = (uint32_t)reader->scenario->ships.items[subject.index].count;
    return condition->def.count <= most ||
           VHR_MISTAKE(reader->fault, vhr_value_of(pairs, "count")->place,
                       "`count` is %u, but `%.80s` is only %u", (unsigned)condition->def.count,
                       name->text, (unsigned)most);
}

static bool check_object(vhr_reader *reader, const char *word, const vhr_node *name,
                         const vhr_condition *condition)
{
    const uint32_t kind = condition->def.kind;
    if (condition->subject.kind != VHR_OF_BODY ||
        condition->subject.index >= reader->scenario->objects.count || kind < VH_WHEN_GATED ||
        kind > VH_WHEN_BOARDED)
        return true;
    return VHR_MISTAKE(reader->fault, name->place, "`%.80s` is an object, and `%s` is for ships",
                       name->text, word);
}

static bool read_place(vhr_reader *reader, const vhr_pairs *pairs, vhr_condition *condition)
{
    const vhr_node *place = vhr_value_of(pairs, "of");
    vhr_key key = pairs->table->keys[vhr_row(pairs->table, "of")];
    key.type = VHR_POSITION;
    return place->kind == VHR_LIST ? vhr_read_value(reader, place, &key, &condition->def.position)
                                   : vhr_read_subject(reader, place, "of", &condition->other);
}

static bool read_about_ships(vhr_reader *reader, const vhr_pairs *pairs, vhr_condition *condition)
{
    const uint32_t kind = condition->def.kind;
    const char *word = pairs->table->keys[kind - 1].name;
    const char *key = kind == VH_WHEN_HULL_BELOW ? "of" : word;
    const vhr_node *name = vhr_value_of(pairs, key);
    if (kind == VH_WHEN_SEEN)
        condition->other.kind = VHR_OF_FACTION;
    return vhr_read_subject(reader, name, key, &condition->subject) &&
           check_count(reader, pairs, name, condition) &&
           check_object(reader, word, name, condition) &&
           (kind != VH_WHEN_NEAR || read_place(reader, pairs, condition));
}

static bool find_objective(vhr_reader *reader, const vhr_node *name, uint32_t *number)
{
    const vh_scenario *scenario = reader->scenario;
    if (!vhr_expect_name(reader, name, "objective"))
        return false;
    vhr_guess guess;
    vhr_guess_start(&guess, name->text);
    for (*number = 1; *number <= scenario->objectives.count; ++*number)
        if (strcmp(scenario->objectives.items[*number - 1].name, name->text) == 0)
            return true;
    for (uint32_t i = 0; i < scenario->objectives.count; i++)
        vhr_guess_consider(&guess, scenario->objectives.items[i].name);
    return VHR_MISTAKE(reader->fault, name->place, "there is no objective `%.80s`%s", name->text,
                       vhr_guess_advice(&guess));
}

/* Room for the parts is made first, since each may add parts of its own. */
static bool read_parts(vhr_reader *reader, const vhr_node *list, const char *word, vhr_span *parts)
{
    vh_scenario *scenario = reader->scenario;
    *parts = (vhr_span){scenario->condition_parts.count, vhr_item_count(list)};
    if (!parts->count)
        return VHR_MISTAKE(reader->fault, list->place, "`%s` needs at least one condition", word);
    uint32_t part = 0;
    for (uint32_t i = 0; i < parts->count; i++)
        if (!VHR_APPEND(scenario->condition_parts, part))
            return VHR_NO_MEMORY(reader->fault);
    for (uint32_t i = 0; i < parts->count; i++) {
        if (!vhr_read_condition(reader, vhr_item_at(list, i), &part))
            return false;
        scenario->condition_parts.items[parts->first + i] = part;
    }
    return true;
}

static bool read_by_kind(vhr_reader *reader, const vhr_pairs *pairs, vhr_condition *condition)
{
    const uint32_t kind = condition->def.kind;
    const vhr_node *value = pairs->values[kind - 1];
    if (kind >= VH_WHEN_ALL)
        return read_parts(reader, value, pairs->table->keys[kind - 1].name, &condition->parts);
    if (kind == VH_WHEN_OBJECTIVE)
        return find_objective(reader, value, &condition->def.objective);
    return kind == VH_WHEN_TIME || read_about_ships(reader, pairs, condition);
}

bool vhr_read_condition(vhr_reader *reader, const vhr_node *mapping, uint32_t *number)
{
    vh_scenario *scenario = reader->scenario;
    const vhr_table *table = &reader->tables[VHR_CONDITION_TABLE];
    vhr_condition condition = {.place = mapping->place};
    vhr_pairs pairs;
    if (!vhr_match(reader, mapping, table, &pairs) ||
        !find_kind(reader, &pairs, &condition.def.kind) ||
        !vhr_check_parameters(reader, &pairs, table->keys[condition.def.kind - 1].name,
                              1U << condition.def.kind, 0) ||
        !vhr_store(reader, &pairs, &condition) || !read_by_kind(reader, &pairs, &condition))
        return false;
    if (scenario->conditions.count == VH_MAX_CONDITIONS)
        return VHR_TOO_MUCH(reader->fault, mapping->place, "more than %d conditions",
                            VH_MAX_CONDITIONS);
    *number = scenario->conditions.count + 1;
    scenario->is_mission = true;
    return VHR_APPEND(scenario->conditions, condition) || VHR_NO_MEMORY(reader->fault);
}
