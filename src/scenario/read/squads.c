/* Reads `squads` and each ship's `squad`, and makes groups of the entries that something names. */
#include "scenario/read/reader.h"
#include "scenario/read/words.h"

#include <stdlib.h>

static bool add_squad(vhr_reader *reader, vhr_squad squad)
{
    if (reader->scenario->squads.count == VH_MAX_SQUADS)
        return VHR_TOO_MUCH(reader->fault, squad.place, "more than %d squads and groups",
                            VH_MAX_SQUADS);
    return VHR_APPEND(reader->scenario->squads, squad) || VHR_NO_MEMORY(reader->fault);
}

static bool read_slots(vhr_reader *reader, const vhr_pairs *pairs, vhr_span *slots)
{
    const vhr_node *list = vhr_value_of(pairs, "slots");
    if (!list)
        return true;
    *slots = (vhr_span){reader->scenario->waypoints.count, vhr_item_count(list)};
    if (vhr_value_of(pairs, "formation"))
        return VHR_MISTAKE(reader->fault, list->place, "give `slots` or `formation`, not both");
    if (list->kind == VHR_LIST && !slots->count)
        return VHR_MISTAKE(reader->fault, list->place, "`slots` needs at least one offset");
    if (list->kind != VHR_LIST || vhr_item_at(list, 0)->kind != VHR_LIST)
        return vhr_refuse_value(reader, list, "slots", "a list of offsets",
                                "; write it as [[0, 0], [-40, 30]]");
    reader->waypoints_given += slots->count;
    if (slots->count > VH_MAX_SQUAD_SLOTS || reader->waypoints_given > VHR_MAX_WAYPOINTS_IN_ALL)
        return VHR_TOO_MUCH(reader->fault, list->place,
                            "more than %d slots in one squad, or %d in all", VH_MAX_SQUAD_SLOTS,
                            VHR_MAX_WAYPOINTS_IN_ALL);
    vhr_key key = pairs->table->keys[vhr_row(pairs->table, "slots")];
    key.type = VHR_OFFSET;
    for (uint32_t i = 0; i < slots->count; i++) {
        vhr_waypoint slot = {.body = VHR_NONE};
        if (!vhr_read_value(reader, vhr_item_at(list, i), &key, &slot.position))
            return false;
        if (!VHR_APPEND(reader->scenario->waypoints, slot))
            return VHR_NO_MEMORY(reader->fault);
    }
    return true;
}

static bool check_name_is_free(vhr_reader *reader, const vhr_node *name)
{
    const vh_scenario *scenario = reader->scenario;
    if (vhr_index_get(&scenario->squad_names, name->text) != VHR_NONE)
        return VHR_MISTAKE(reader->fault, name->place, "there is already a squad `%.80s`",
                           name->text);
    if (vhr_find_entry(scenario, name->text) || vhr_find_body(scenario, name->text) != VHR_NONE)
        return VHR_MISTAKE(
            reader->fault, name->place,
            "the squad `%.80s` has the name of a ship or an object, so an order could mean either",
            name->text);
    return true;
}

static bool read_squad(vhr_reader *reader, const vhr_node *name, const vhr_node *mapping)
{
    vh_scenario *scenario = reader->scenario;
    vhr_squad squad = {.place = name->place};
    vhr_pairs pairs;
    if (!vhr_expect_name(reader, name, "squads") || !check_name_is_free(reader, name) ||
        !vhr_read_entry(reader, mapping, &reader->tables[VHR_SQUAD_TABLE], &pairs, &squad) ||
        !read_slots(reader, &pairs, &squad.slots))
        return false;
    if (!vhr_read_value(reader, name, &(vhr_key){.name = "squads", .type = VHR_NAME}, &squad.name))
        return false;
    if (!vhr_index_put(&scenario->squad_names, squad.name, scenario->squads.count) ||
        !VHR_APPEND(reader->squad_entries, mapping))
        return VHR_NO_MEMORY(reader->fault);
    return add_squad(reader, squad);
}

static bool refuse_squad(vhr_reader *reader, const vhr_node *name)
{
    const vh_scenario *scenario = reader->scenario;
    vhr_guess guess;
    vhr_guess_start(&guess, name->text);
    for (uint32_t i = 0; i < scenario->squads.count; i++)
        vhr_guess_consider(&guess, scenario->squads.items[i].name);
    return VHR_MISTAKE(reader->fault, name->place, "there is no squad `%.80s`%s", name->text,
                       scenario->squads.count ? vhr_guess_advice(&guess)
                                              : "; none is listed under `squads`");
}

static bool read_membership(vhr_reader *reader, const vhr_node *name, vhr_ship *entry)
{
    if (!vhr_expect_name(reader, name, "squad"))
        return false;
    uint32_t squad = vhr_index_get(&reader->scenario->squad_names, name->text);
    if (squad == VHR_NONE)
        return refuse_squad(reader, name);
    entry->squad = squad + 1;
    reader->scenario->squads.items[squad].ship_count += (uint32_t)entry->count;
    return true;
}

/* `is_member` says which factions are in the entry's squad so far. */
static bool check_no_enemy_is_member(vhr_reader *reader, const vhr_ship *entry,
                                     const bool *is_member)
{
    const vh_scenario *scenario = reader->scenario;
    for (uint32_t i = 0; i < scenario->relations.count; i++) {
        vhr_relation pair = scenario->relations.items[i];
        if (pair.relation == VH_ENEMY && ((pair.one == entry->faction && is_member[pair.other]) ||
                                          (pair.other == entry->faction && is_member[pair.one])))
            return VHR_MISTAKE(reader->fault, entry->place,
                               "`%.80s` is an enemy of other ships in the squad `%.80s`",
                               entry->name, scenario->squads.items[entry->squad - 1].name);
    }
    return true;
}

/* Allies may share a squad, but enemies in one are a slip of the pen. */
static bool check_sides(vhr_reader *reader)
{
    const vh_scenario *scenario = reader->scenario;
    size_t factions = scenario->factions.count;
    bool *members = calloc(scenario->squads.count * factions + 1, sizeof *members);
    if (!members)
        return VHR_NO_MEMORY(reader->fault);
    bool is_sound = true;
    for (uint32_t i = 0; is_sound && i < scenario->ships.count; i++) {
        const vhr_ship *entry = &scenario->ships.items[i];
        if (!entry->squad)
            continue;
        bool *is_member = members + (entry->squad - 1) * factions;
        is_sound = is_member[entry->faction] || check_no_enemy_is_member(reader, entry, is_member);
        is_member[entry->faction] = true;
    }
    free(members);
    return is_sound;
}

bool vhr_read_squads(vhr_reader *reader)
{
    vh_scenario *scenario = reader->scenario;
    for (uint32_t d = 0; d < reader->documents.count; d++) {
        const vhr_node *all = vhr_lookup(reader->documents.items[d], "squads");
        if (all && !vhr_expect_mapping(reader, all, "`squads`"))
            return false;
        for (uint32_t i = 0; all && i < all->count; i++)
            if (!read_squad(reader, vhr_key_at(all, i), vhr_value_at(all, i)))
                return false;
    }
    for (uint32_t i = 0; i < reader->ship_entries.count; i++) {
        const vhr_node *name = vhr_lookup(reader->ship_entries.items[i], "squad");
        if (name && !read_membership(reader, name, &scenario->ships.items[i]))
            return false;
    }
    for (uint32_t i = 0; i < scenario->squads.count; i++) {
        const vhr_squad *squad = &scenario->squads.items[i];
        if (!squad->ship_count)
            return VHR_MISTAKE(reader->fault, squad->place,
                               "the squad `%.80s` is empty; give some ships `squad: %.80s`",
                               squad->name, squad->name);
    }
    return check_sides(reader);
}

bool vhr_find_group(vhr_reader *reader, const vhr_node *name, uint32_t *body)
{
    vh_scenario *scenario = reader->scenario;
    *body = VHR_NONE;
    if (name->kind != VHR_SCALAR)
        return true;
    uint32_t squad = vhr_index_get(&scenario->squad_names, name->text);
    const vhr_ship *entry = vhr_find_entry(scenario, name->text);
    if (entry && entry->is_group) {
        if (!entry->group && !add_squad(reader, (vhr_squad){.place = entry->place,
                                                            .name = entry->name,
                                                            .ship_count = (uint32_t)entry->count,
                                                            .is_group = true}))
            return false;
        if (!entry->group)
            scenario->ships.items[entry - scenario->ships.items].group = scenario->squads.count;
        squad = entry->group - 1;
    }
    if (squad != VHR_NONE)
        *body = vhr_first_squad_body(scenario) + squad;
    return true;
}
