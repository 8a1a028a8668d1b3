/* Reads objectives and the conditions on which ships arrive, and refuses those that wait for each
 * other in a circle. */
#include "scenario/read/reader.h"

#include <stdlib.h>
#include <string.h>

/* Every name is taken first, so that a condition may name a later objective. */
static bool declare_objective(vhr_reader *reader, const vhr_node *mapping)
{
    vh_scenario *scenario = reader->scenario;
    vhr_objective objective = {.place = mapping->place};
    vhr_pairs pairs;
    if (!vhr_read_entry(reader, mapping, &reader->tables[VHR_OBJECTIVE_TABLE], &pairs,
                        &objective) ||
        !vhr_expect_name(reader, vhr_value_of(&pairs, "name"), "name"))
        return false;
    if (!vhr_value_of(&pairs, "when") && !vhr_value_of(&pairs, "fails_when"))
        return VHR_MISTAKE(reader->fault, pairs.place,
                           "an objective needs `when`, `fails_when` or both");
    for (uint32_t i = 0; i < scenario->objectives.count; i++)
        if (strcmp(scenario->objectives.items[i].name, objective.name) == 0)
            return VHR_MISTAKE(reader->fault, vhr_value_of(&pairs, "name")->place,
                               "there is already an objective `%.80s`, on line %u", objective.name,
                               (unsigned)scenario->objectives.items[i].place.line);
    if (scenario->objectives.count == VH_MAX_OBJECTIVES)
        return VHR_TOO_MUCH(reader->fault, pairs.place, "more than %d objectives",
                            VH_MAX_OBJECTIVES);
    return VHR_APPEND(scenario->objectives, objective) || VHR_NO_MEMORY(reader->fault);
}

static bool read_objective(vhr_reader *reader, const vhr_node *mapping)
{
    vhr_objective *objective = reader->scenario->objectives.items;
    while (objective->conditions.count)
        objective++;
    const vhr_node *when = vhr_lookup(mapping, "when"), *fails = vhr_lookup(mapping, "fails_when");
    uint32_t first = reader->scenario->conditions.count;
    bool is_read = (!when || vhr_read_condition(reader, when, &objective->when)) &&
                   (!fails || vhr_read_condition(reader, fails, &objective->fails_when));
    objective->conditions = (vhr_span){first, reader->scenario->conditions.count - first};
    return is_read;
}

enum { UNVISITED, ON_PATH, CLEAR };

static bool check_no_circle(vhr_reader *reader, uint32_t index, uint8_t *visits)
{
    const vh_scenario *scenario = reader->scenario;
    const vhr_objective *own = &scenario->objectives.items[index];
    visits[index] = ON_PATH;
    for (uint32_t i = 0; i < own->conditions.count; i++) {
        const vhr_condition *condition = &scenario->conditions.items[own->conditions.first + i];
        uint32_t named = condition->def.objective - 1;
        if (condition->def.kind != VH_WHEN_OBJECTIVE || visits[named] == CLEAR)
            continue;
        if (named == index)
            return VHR_MISTAKE(reader->fault, condition->place,
                               "the objective `%.80s` depends on itself, in a circle", own->name);
        if (visits[named] == ON_PATH)
            return VHR_MISTAKE(
                reader->fault, condition->place,
                "the objectives `%.80s` and `%.80s` depend on each other, in a circle", own->name,
                scenario->objectives.items[named].name);
        if (!check_no_circle(reader, named, visits))
            return false;
    }
    visits[index] = CLEAR;
    return true;
}

bool vhr_read_objectives(vhr_reader *reader)
{
    uint8_t visits[VH_MAX_OBJECTIVES] = {UNVISITED};
    bool is_read = vhr_read_each(reader, "objectives", declare_objective) &&
                   vhr_read_each(reader, "objectives", read_objective);
    for (uint32_t i = 0; is_read && i < reader->scenario->objectives.count; i++)
        is_read = visits[i] == CLEAR || check_no_circle(reader, i, visits);
    return is_read;
}

bool vhr_read_arrivals(vhr_reader *reader)
{
    for (uint32_t i = 0; i < reader->ship_entries.count; i++) {
        const vhr_node *when = vhr_lookup(reader->ship_entries.items[i], "arrives");
        if (when && when->kind == VHR_MAPPING &&
            !vhr_read_condition(reader, when, &reader->scenario->ships.items[i].arrives_when))
            return false;
    }
    return true;
}

/* Which conditions might ever hold. Squads and factions are taken to have a ship in play. */
typedef struct prospects {
    const vh_scenario *scenario;
    bool *may_hold; /* by number; 0 stands for no condition, and is true */
    bool script_destroys;
} prospects;

static bool may_be_in_play(const prospects *p, vhr_subject subject)
{
    const vhr_ship *entry = NULL;
    if (subject.kind == VHR_OF_GROUP)
        entry = &p->scenario->ships.items[subject.index];
    else if (subject.kind == VHR_OF_BODY)
        entry = vhr_entry_of_body(p->scenario, subject.index);
    return !entry || p->may_hold[entry->arrives_when];
}

static bool might_hold(const prospects *p, const vhr_condition *condition)
{
    const uint32_t kind = condition->def.kind;
    uint32_t parts = 0;
    for (uint32_t i = 0; i < condition->parts.count; i++)
        parts += p->may_hold[p->scenario->condition_parts.items[condition->parts.first + i]];
    if (kind == VH_WHEN_ALL || kind == VH_WHEN_ANY)
        return parts >= (kind == VH_WHEN_ALL ? condition->parts.count : 1);
    if (kind == VH_WHEN_OBJECTIVE)
        return p->may_hold[p->scenario->objectives.items[condition->def.objective - 1].when];
    if (p->script_destroys && (kind == VH_WHEN_DESTROYED || kind == VH_WHEN_HULL_BELOW))
        return true;
    return may_be_in_play(p, condition->subject) && may_be_in_play(p, condition->other);
}

static void find_prospects(prospects *p)
{
    const vh_scenario *scenario = p->scenario;
    for (uint32_t i = 0; i < scenario->script.count; i++)
        p->script_destroys |= scenario->script.items[i].action == VHR_DO_DESTROY;
    p->may_hold[0] = true;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (uint32_t i = 0; i < scenario->conditions.count; i++)
            if (!p->may_hold[i + 1] && might_hold(p, &scenario->conditions.items[i]))
                p->may_hold[i + 1] = has_grown = true;
    }
}

static bool check_arrivals(vhr_reader *reader)
{
    const vh_scenario *scenario = reader->scenario;
    prospects p = {scenario, calloc((size_t)scenario->conditions.count + 1, sizeof(bool)), false};
    if (!p.may_hold)
        return VHR_NO_MEMORY(reader->fault);
    find_prospects(&p);
    uint32_t index = 0;
    while (index < scenario->ships.count && p.may_hold[scenario->ships.items[index].arrives_when])
        index++;
    free(p.may_hold);
    if (index == scenario->ships.count)
        return true;
    const vhr_ship *stuck = &scenario->ships.items[index];
    return VHR_MISTAKE(reader->fault, scenario->conditions.items[stuck->arrives_when - 1].place,
                       "`%.80s` can never arrive: its condition needs ships that wait for each "
                       "other, or for themselves, in a circle",
                       stuck->name);
}

bool vhr_finish_mission(vhr_reader *reader)
{
    if (!reader->scenario->is_mission)
        return true;
    for (uint32_t i = 0, body = 0; i < reader->ship_entries.count; i++)
        if (!vhr_find_group(reader, vhr_lookup(reader->ship_entries.items[i], "name"), &body))
            return false;
    return check_arrivals(reader);
}
