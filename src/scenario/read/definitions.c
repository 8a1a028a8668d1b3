/* Weapons, parts, classes and factions: the things that are defined by name, in any order, and that
 * a later document can replace or extend. */
#include "scenario/read/reader.h"

#include <stdlib.h>
#include <string.h>

typedef struct draft {
    const vhr_node *mapping;
    uint32_t parent; /* what it extends, or VHR_NONE */
    uint32_t child;  /* what waits for it to be read, or VHR_NONE */
    uint32_t slot;   /* numbers the different names from 0 */
    enum { UNREAD, WAITING, READ } state;
} draft;

/* One of the four sections, over all documents. `drafts` has one for each of its records. */
typedef struct section {
    vhr_reader *reader;
    const char *name;
    vhr_type kind;
    const vhr_table *table;
    uint32_t most;
    bool (*read)(struct section *s, uint32_t index, const vhr_pairs *pairs);
    bool (*finish)(struct section *s); /* after all are read; may be null */
    VHR_ARRAY(draft) drafts;
    uint8_t *relations; /* for each pair of factions */
} section;

static vhr_definition *head_of(const section *s, uint32_t index)
{
    return vhr_definition_at(s->reader->scenario, s->kind, index);
}

static bool add_record(vh_scenario *scenario, vhr_type kind, vhr_definition head)
{
    if (kind == VHR_WEAPON) {
        vhr_weapon weapon = {.head = head};
        vh_weapon_def_init(&weapon.def, sizeof weapon.def);
        return VHR_APPEND(scenario->weapons, weapon);
    }
    if (kind == VHR_PART) {
        vhr_part part = vhr_default_part();
        part.head = head;
        return VHR_APPEND(scenario->parts, part);
    }
    if (kind == VHR_CLASS) {
        vhr_class ship_class = {.head = head, .shipwright = VHR_UNSET_SHIPWRIGHT};
        vh_class_def_init(&ship_class.def, sizeof ship_class.def);
        return VHR_APPEND(scenario->classes, ship_class);
    }
    vhr_faction faction = {.head = head};
    return VHR_APPEND(scenario->factions, faction);
}

static bool declare(section *s, const vhr_node *name, const vhr_node *mapping)
{
    vhr_reader *reader = s->reader;
    vhr_index *names = vhr_names_of(reader, s->kind);
    const vhr_key as_name = {.name = s->name, .type = VHR_NAME};
    vhr_definition head = {.place = name->place, .earlier = vhr_index_get(names, name->text)};
    if (!vhr_expect_name(reader, name, s->name) ||
        !vhr_read_value(reader, name, &as_name, &head.name) ||
        !vhr_expect_mapping(reader, mapping, s->table->noun))
        return false;
    if (head.earlier != VHR_NONE)
        head_of(s, head.earlier)->replaced = true;
    else if (names->count == s->most)
        return VHR_TOO_MUCH(reader->fault, name->place, "more than %u %s", (unsigned)s->most,
                            s->name);
    uint32_t slot =
        head.earlier < s->drafts.count ? s->drafts.items[head.earlier].slot : names->count;
    draft unread = {mapping, VHR_NONE, VHR_NONE, slot, UNREAD};
    return (vhr_index_put(names, head.name, s->drafts.count) && VHR_APPEND(s->drafts, unread) &&
            add_record(reader->scenario, s->kind, head)) ||
           VHR_NO_MEMORY(reader->fault);
}

static bool declare_all(section *s)
{
    for (uint32_t d = 0; d < s->reader->documents.count; d++) {
        const vhr_node *all = vhr_lookup(s->reader->documents.items[d], s->name);
        if (all && (all->kind == VHR_LIST || all->kind == VHR_SCALAR))
            return VHR_MISTAKE(s->reader->fault, all->place,
                               "`%s` must be a mapping such as `NAME: {...}`, not %s", s->name,
                               vhr_show(all).text);
        for (uint32_t i = 0; all && i < all->count; i++)
            if (!declare(s, vhr_key_at(all, i), vhr_value_at(all, i)))
                return false;
    }
    return true;
}

/* One that extends its own name builds on the included definition which it replaces. A faction
 * always does. */
static bool find_parent(section *s, uint32_t index)
{
    draft *own = &s->drafts.items[index];
    if (s->kind == VHR_FACTION) {
        own->parent = head_of(s, index)->earlier;
        return true;
    }
    const vhr_node *name = vhr_lookup(own->mapping, "extends");
    if (!name)
        return true;
    if (!vhr_find_definition(s->reader, name, "extends", s->kind, &own->parent))
        return false;
    if (!strcmp(name->text, head_of(s, index)->name))
        own->parent = head_of(s, index)->earlier;
    if (own->parent == VHR_NONE)
        return VHR_MISTAKE(s->reader->fault, name->place,
                           "`%.80s` extends itself, and no included file defines it", name->text);
    head_of(s, own->parent)->extended = true;
    return true;
}

static bool read_draft(section *s, uint32_t index)
{
    draft *own = &s->drafts.items[index];
    vhr_definition *head = head_of(s, index);
    vhr_pairs pairs;
    if (!vhr_match(s->reader, own->mapping, s->table, &pairs))
        return false;
    if (own->parent != VHR_NONE)
        memcpy(head->given, head_of(s, own->parent)->given, sizeof head->given);
    vhr_mark_given(&pairs, head->given);
    head->lacking = vhr_first_lacking(s->table, head->given, 0);
    own->state = READ;
    if (!s->read(s, index, &pairs))
        return false;
    if (head->lacking && !head->extended)
        return VHR_MISTAKE(s->reader->fault, head->place, "the %s `%.80s` needs `%s`",
                           vhr_kind_noun(s->kind), head->name, head->lacking);
    return true;
}

/* Climbs to the first ancestor that is read and comes back down. A chain may be far longer than
 * the stack could hold, so it does not recurse. */
static bool read_with_ancestors(section *s, uint32_t index)
{
    draft *drafts = s->drafts.items;
    for (;;) {
        uint32_t parent = drafts[index].parent;
        drafts[index].state = WAITING;
        if (parent == VHR_NONE || drafts[parent].state == READ)
            break;
        if (drafts[parent].state == WAITING)
            return VHR_MISTAKE(s->reader->fault,
                               vhr_lookup(drafts[index].mapping, "extends")->place,
                               "`extends` goes round in a circle: `%.80s` already extends `%.80s`",
                               head_of(s, parent)->name, head_of(s, index)->name);
        drafts[parent].child = index;
        index = parent;
    }
    for (; index != VHR_NONE; index = drafts[index].child)
        if (!read_draft(s, index))
            return false;
    return true;
}

static bool read_section(section *s)
{
    bool read = declare_all(s);
    for (uint32_t i = 0; read && i < s->drafts.count; i++)
        read = find_parent(s, i);
    for (uint32_t i = 0; read && i < s->drafts.count; i++)
        read = s->drafts.items[i].state == READ || read_with_ancestors(s, i);
    read = read && (!s->finish || s->finish(s));
    free(s->drafts.items);
    free(s->relations);
    return read;
}

static void need(vhr_definition *head, const vhr_table *table, const char *key)
{
    if (!head->lacking && !head->given[vhr_row(table, key)])
        head->lacking = key;
}

static bool read_weapon(section *s, uint32_t index, const vhr_pairs *pairs)
{
    vhr_weapon *weapons = s->reader->scenario->weapons.items, *weapon = &weapons[index];
    uint32_t parent = s->drafts.items[index].parent;
    if (parent != VHR_NONE) {
        weapon->def = weapons[parent].def;
        weapon->priorities = weapons[parent].priorities;
        weapon->versus = weapons[parent].versus;
    }
    weapon->def.name = weapon->head.name;
    if (!vhr_store(s->reader, pairs, weapon) ||
        !vhr_read_priorities(s->reader, vhr_value_of(pairs, "priorities"), &weapon->priorities) ||
        !vhr_read_versus(s->reader, vhr_value_of(pairs, "versus"), &weapon->versus))
        return false;
    if (weapon->def.kind == VH_WEAPON_BEAM)
        return true;
    need(&weapon->head, s->table, "speed");
    const vhr_node *speed = vhr_value_of(pairs, "speed");
    if (!weapon->head.lacking && weapon->def.speed < VH_LEAST_POSITIVE)
        return VHR_MISTAKE(s->reader->fault, speed ? speed->place : weapon->head.place,
                           "`speed` must be above 0 for any weapon but a beam");
    return true;
}

static bool read_part(section *s, uint32_t index, const vhr_pairs *pairs)
{
    vhr_part *parts = s->reader->scenario->parts.items, *own = &parts[index];
    uint32_t parent = s->drafts.items[index].parent;
    if (parent != VHR_NONE) {
        vhr_definition head = own->head;
        *own = parts[parent];
        own->head = head;
    }
    if (!vhr_read_part(s->reader, pairs, own))
        return false;
    if (own->def.role == VH_ROLE_ENGINE)
        need(&own->head, s->table, "thrust");
    if (own->def.role == VH_ROLE_WEAPON)
        need(&own->head, s->table, "weapon");
    return true;
}

bool vhr_read_hardpoints(vhr_reader *reader, const vhr_node *list, vhr_span *hardpoints)
{
    *hardpoints = (vhr_span){reader->scenario->hardpoints.count, vhr_item_count(list)};
    if (hardpoints->count > VH_MAX_HARDPOINTS)
        return VHR_TOO_MUCH(reader->fault, vhr_item_at(list, VH_MAX_HARDPOINTS)->place,
                            "more than %d hardpoints", VH_MAX_HARDPOINTS);
    for (uint32_t i = 0; i < hardpoints->count; i++) {
        vhr_hardpoint hardpoint;
        vhr_pairs pairs;
        vh_hardpoint_def_init(&hardpoint.def, sizeof hardpoint.def);
        if (!vhr_read_entry(reader, vhr_item_at(list, i), &reader->tables[VHR_HARDPOINT_TABLE],
                            &pairs, &hardpoint))
            return false;
        if (!VHR_APPEND(reader->scenario->hardpoints, hardpoint))
            return VHR_NO_MEMORY(reader->fault);
    }
    return true;
}

static bool read_speeds(vhr_reader *reader, const vhr_pairs *pairs, vhr_class *own)
{
    const vhr_node *boost = vhr_value_of(pairs, "boost"), *least = vhr_value_of(pairs, "min_speed");
    vhr_pairs figures;
    if (boost && !vhr_read_entry(reader, boost, &reader->tables[VHR_BOOST_TABLE], &figures, own))
        return false;
    if (own->def.min_speed == 0 || own->head.lacking)
        return true;
    vhr_place place = least ? least->place : own->head.place;
    if (own->def.flight != VH_FLIGHT_NAVAL)
        return VHR_MISTAKE(reader->fault, place, "`min_speed` needs `flight: naval`");
    return own->def.min_speed <= own->def.max_speed ||
           VHR_MISTAKE(reader->fault, place, "`min_speed` is above `max_speed`");
}

static bool read_class(section *s, uint32_t index, const vhr_pairs *pairs)
{
    vhr_class *classes = s->reader->scenario->classes.items, *own = &classes[index];
    uint32_t parent = s->drafts.items[index].parent;
    if (parent != VHR_NONE) {
        own->def = classes[parent].def;
        own->hardpoints = classes[parent].hardpoints;
        own->ai = classes[parent].ai;
        own->tags = classes[parent].tags;
        own->layout = classes[parent].layout;
        own->shipwright = classes[parent].shipwright;
    }
    own->def.name = own->head.name;
    const vhr_node *hardpoints = vhr_value_of(pairs, "hardpoints");
    if (!vhr_store(s->reader, pairs, own) ||
        (hardpoints && !vhr_read_hardpoints(s->reader, hardpoints, &own->hardpoints)))
        return false;
    if (!read_speeds(s->reader, pairs, own) || !vhr_read_layout(s->reader, pairs, own) ||
        !vhr_read_shipwright(s->reader, pairs, &own->shipwright))
        return false;
    const vhr_node *shipwright = vhr_value_of(pairs, "shipwright");
    if (shipwright && !own->layout.count && !own->head.extended)
        return VHR_MISTAKE(s->reader->fault, shipwright->place,
                           "`shipwright` is only for a class that has a `layout`");
    if (own->layout.count) {
        own->head.lacking = vhr_first_lacking(s->table, own->head.given, VHR_FROM_LAYOUT);
    } else if (own->def.max_speed > 0) {
        need(&own->head, s->table, "acceleration");
        need(&own->head, s->table, "turn_rate");
    }
    return vhr_read_tags(s->reader, pairs, &own->tags) &&
           vhr_read_settings(s->reader, pairs, &own->ai);
}

static const char *relation_key(uint32_t relation)
{
    return relation == VH_ENEMY ? "enemies" : "friends";
}

/* A relation that a faction keeps from an included file yields to any that contradicts it. */
static bool relate(section *s, const vhr_node *name, vhr_relation pair, bool is_inherited)
{
    vhr_fault *fault = s->reader->fault;
    if (pair.one == pair.other)
        return pair.relation == VH_FRIEND || is_inherited ||
               VHR_MISTAKE(fault, name->place, "`%.80s` cannot be its own enemy", name->text);
    if (!s->relations)
        s->relations = calloc(VH_MAX_FACTIONS, VH_MAX_FACTIONS);
    if (!s->relations)
        return VHR_NO_MEMORY(fault);
    uint32_t one = s->drafts.items[pair.one].slot, other = s->drafts.items[pair.other].slot;
    uint8_t *known =
        &s->relations[one < other ? one * VH_MAX_FACTIONS + other : other * VH_MAX_FACTIONS + one];
    if (*known == pair.relation || (is_inherited && *known != VH_NEUTRAL))
        return true;
    if (*known != VH_NEUTRAL)
        return VHR_MISTAKE(fault, name->place, "`%.80s` and `%.80s` are both friends and enemies",
                           head_of(s, pair.one)->name, name->text);
    *known = (uint8_t)pair.relation;
    return VHR_APPEND(s->reader->scenario->relations, pair) || VHR_NO_MEMORY(fault);
}

/* Relates a faction to those that the definition `source` lists: its own, or an earlier one. */
static bool read_relations(section *s, uint32_t index, uint32_t source, uint32_t relation)
{
    const char *key = relation_key(relation);
    const vhr_node *names = vhr_lookup(s->drafts.items[source].mapping, key);
    for (uint32_t i = 0; i < vhr_item_count(names); i++) {
        const vhr_node *name = vhr_item_at(names, i);
        vhr_relation pair = {index, VHR_NONE, relation};
        if (!vhr_find_definition(s->reader, name, key, VHR_FACTION, &pair.other) ||
            (!head_of(s, index)->replaced && !relate(s, name, pair, source != index)))
            return false;
    }
    return true;
}

static bool read_faction(section *s, uint32_t index, const vhr_pairs *pairs)
{
    vhr_faction *factions = s->reader->scenario->factions.items;
    uint32_t parent = s->drafts.items[index].parent;
    if (parent != VHR_NONE)
        factions[index].ai = factions[parent].ai;
    return read_relations(s, index, index, VH_ENEMY) &&
           read_relations(s, index, index, VH_FRIEND) &&
           vhr_read_settings(s->reader, pairs, &factions[index].ai);
}

/* Takes a list that the faction does not give from the latest definition that does. */
static bool inherit_list(section *s, uint32_t index, uint32_t relation)
{
    uint32_t source = index;
    while (source != VHR_NONE &&
           !vhr_lookup(s->drafts.items[source].mapping, relation_key(relation)))
        source = s->drafts.items[source].parent;
    return source == index || source == VHR_NONE || read_relations(s, index, source, relation);
}

static bool inherit_relations(section *s)
{
    for (uint32_t i = 0; i < s->drafts.count; i++)
        if (!head_of(s, i)->replaced &&
            !(inherit_list(s, i, VH_ENEMY) && inherit_list(s, i, VH_FRIEND)))
            return false;
    return true;
}

bool vhr_read_definitions(vhr_reader *reader)
{
    section sections[] = {{reader, "weapons", VHR_WEAPON, &reader->tables[VHR_WEAPON_TABLE],
                           VH_MAX_WEAPONS, .read = read_weapon},
                          {reader, "parts", VHR_PART, &reader->tables[VHR_PART_TABLE],
                           VH_MAX_PART_KINDS, .read = read_part},
                          {reader, "classes", VHR_CLASS, &reader->tables[VHR_CLASS_TABLE],
                           VH_MAX_CLASSES, .read = read_class},
                          {reader, "factions", VHR_FACTION, &reader->tables[VHR_FACTION_TABLE],
                           VH_MAX_FACTIONS, .read = read_faction, .finish = inherit_relations}};
    for (uint32_t i = 0; i < VHR_COUNT_OF(sections); i++)
        if (!read_section(&sections[i]))
            return false;
    return true;
}
