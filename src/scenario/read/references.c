/* Names: finds the definition or the body that one refers to, and gives new ones to bodies. */
#include "scenario/read/reader.h"
#include "scenario/read/words.h"

#include <string.h>

vhr_index *vhr_names_of(vhr_reader *reader, vhr_type kind)
{
    if (kind == VHR_WEAPON)
        return &reader->weapons;
    if (kind == VHR_PART)
        return &reader->parts;
    return kind == VHR_CLASS ? &reader->classes : &reader->factions;
}

vhr_definition *vhr_definition_at(const vh_scenario *scenario, vhr_type kind, uint32_t index)
{
    if (kind == VHR_WEAPON)
        return &scenario->weapons.items[index].head;
    if (kind == VHR_PART)
        return &scenario->parts.items[index].head;
    return kind == VHR_CLASS ? &scenario->classes.items[index].head
                             : &scenario->factions.items[index].head;
}

uint32_t vhr_definition_count(const vh_scenario *scenario, vhr_type kind)
{
    if (kind == VHR_WEAPON)
        return scenario->weapons.count;
    if (kind == VHR_PART)
        return scenario->parts.count;
    return kind == VHR_CLASS ? scenario->classes.count : scenario->factions.count;
}

const char *vhr_kind_noun(vhr_type kind)
{
    static const char *const NOUNS[] = {[VHR_WEAPON] = "weapon",
                                        [VHR_PART] = "part",
                                        [VHR_CLASS] = "class",
                                        [VHR_FACTION] = "faction"};
    return NOUNS[kind];
}

static bool refuse_definition(vhr_reader *reader, const vhr_node *name, vhr_type kind)
{
    uint32_t count = vhr_definition_count(reader->scenario, kind);
    vhr_guess guess;
    vhr_guess_start(&guess, name->text);
    for (uint32_t i = 0; i < count; i++) {
        const vhr_definition *definition = vhr_definition_at(reader->scenario, kind, i);
        if (!definition->replaced)
            vhr_guess_consider(&guess, definition->name);
    }
    const char *if_none = kind == VHR_FACTION
                              ? "; none is listed under `factions`"
                              : "; none is defined, but `include: [standard]` has some ready";
    if (kind == VHR_PART)
        if_none = "; none is defined, but `include: [standard_parts]` has some ready";
    return VHR_MISTAKE(reader->fault, name->place, "there is no %s `%.80s`%s", vhr_kind_noun(kind),
                       name->text, count ? vhr_guess_advice(&guess) : if_none);
}

bool vhr_find_definition(vhr_reader *reader, const vhr_node *name, const char *key, vhr_type kind,
                         uint32_t *index)
{
    if (!vhr_expect_name(reader, name, key))
        return false;
    *index = vhr_index_get(vhr_names_of(reader, kind), name->text);
    return *index != VHR_NONE || refuse_definition(reader, name, kind);
}

bool vhr_read_definition(vhr_reader *reader, const vhr_node *name, const vhr_key *key,
                         uint32_t *index)
{
    if (!vhr_find_definition(reader, name, key->name, key->type, index))
        return false;
    const char *lacking = vhr_definition_at(reader->scenario, key->type, *index)->lacking;
    if (lacking)
        return VHR_MISTAKE(reader->fault, name->place,
                           "the %s `%.80s` has no `%s`, so it can only be extended",
                           vhr_kind_noun(key->type), name->text, lacking);
    return true;
}

const vhr_ship *vhr_intended_group(const vh_scenario *scenario, const char *name)
{
    const vhr_ship *entry = vhr_find_entry(scenario, name);
    size_t length = strlen(name);
    while (length && strchr("0123456789", name[length - 1]))
        length--;
    if (length && strchr("-_ ", name[length - 1]))
        length--;
    if (!entry && length <= VH_MAX_NAME) {
        vhr_name stem = {""};
        memcpy(stem.text, name, length);
        entry = vhr_find_entry(scenario, stem.text);
    }
    return entry && entry->is_group ? entry : NULL;
}

static bool refuse_body(vhr_reader *reader, const vhr_node *name)
{
    const vh_scenario *scenario = reader->scenario;
    const vhr_ship *group = vhr_intended_group(scenario, name->text);
    if (vhr_index_get(&scenario->squad_names, name->text) != VHR_NONE)
        return VHR_MISTAKE(reader->fault, name->place,
                           "`%.80s` is a squad, and one ship or object is needed here", name->text);
    if (group && group->count)
        return VHR_MISTAKE(reader->fault, name->place,
                           "no one ship is named `%.80s`; the group runs from `%s-1` to `%s-%d`",
                           name->text, group->name, group->name, (int)group->count);
    if (group)
        return VHR_MISTAKE(reader->fault, name->place,
                           "no ship is named `%.80s`; the group `%s` has a `count` of 0",
                           name->text, group->name);
    vhr_guess guess;
    vhr_guess_start(&guess, name->text);
    for (uint32_t i = 0; i < scenario->ships.count; i++)
        vhr_guess_consider(&guess, scenario->ships.items[i].name);
    for (uint32_t i = 0; i < scenario->objects.count; i++)
        vhr_guess_consider(&guess, scenario->objects.items[i].def.name);
    for (uint32_t i = 0; i < scenario->squads.count; i++)
        vhr_guess_consider(&guess, scenario->squads.items[i].name);
    vhr_name first;
    group = guess.nearest ? vhr_find_entry(scenario, guess.nearest) : NULL;
    if (group)
        guess.nearest = vhr_ship_name(group, 0, &first);
    return VHR_MISTAKE(reader->fault, name->place, "there is no ship or object `%.80s`%s",
                       name->text, vhr_guess_advice(&guess));
}

bool vhr_read_body(vhr_reader *reader, const vhr_node *name, const char *key, uint32_t *body)
{
    if (!vhr_expect_name(reader, name, key))
        return false;
    *body = vhr_find_body(reader->scenario, name->text);
    return *body != VHR_NONE || refuse_body(reader, name);
}

static vhr_place place_of_entry(const vh_scenario *scenario, uint32_t entry)
{
    return entry < scenario->objects.count
               ? scenario->objects.items[entry].place
               : scenario->ships.items[entry - scenario->objects.count].place;
}

bool vhr_claim_name(vhr_reader *reader, const vhr_node *node, const char *name)
{
    vh_scenario *scenario = reader->scenario;
    if (!vhr_expect_name(reader, node, "name"))
        return false;
    uint32_t holder = vhr_index_get(&scenario->entries, name);
    if (holder != VHR_NONE) {
        vhr_place first = place_of_entry(scenario, holder);
        bool elsewhere = first.file != node->place.file;
        return VHR_MISTAKE(
            reader->fault, node->place, "the name `%.80s` is already used on line %u%s%s", name,
            (unsigned)first.line, elsewhere ? " of " : "", elsewhere ? first.file : "");
    }
    return vhr_index_put(&scenario->entries, name,
                         scenario->objects.count + scenario->ships.count) ||
           VHR_NO_MEMORY(reader->fault);
}

bool vhr_add_object(vhr_reader *reader, const vhr_node *node, const vhr_object *object)
{
    if (reader->scenario->objects.count == VH_MAX_OBJECTS)
        return VHR_TOO_MUCH(reader->fault, object->place, "more than %d objects", VH_MAX_OBJECTS);
    return vhr_claim_name(reader, node, object->def.name) &&
           (VHR_APPEND(reader->scenario->objects, *object) || VHR_NO_MEMORY(reader->fault));
}
