/* Reads kinds of part, and piles of them. */
#include "scenario/read/reader.h"

vhr_part vhr_default_part(void)
{
    vhr_part part = {.size = {1, 1}};
    vh_part_def_init(&part.def, sizeof part.def);
    return part;
}

static bool check_role(vhr_reader *reader, const vhr_pairs *pairs, const vhr_part *own,
                       const char *key, uint32_t role)
{
    const vhr_node *value = vhr_value_of(pairs, key);
    if (value && own->def.role != role)
        return VHR_MISTAKE(reader->fault, value->place,
                           "`%s` is only for a part whose `role` is %s", key, vh_role_name(role));
    return true;
}

bool vhr_read_part(vhr_reader *reader, const vhr_pairs *pairs, vhr_part *own)
{
    own->def.name = own->head.name;
    if (!vhr_store(reader, pairs, own))
        return false;
    own->def.along = (uint32_t)own->size[0];
    own->def.across = (uint32_t)own->size[1];
    /* One that has no role yet may hold any key for those that extend it. */
    if (own->head.lacking)
        return true;
    const vhr_node *thrust = vhr_value_of(pairs, "thrust");
    if (thrust && own->def.role == VH_ROLE_ENGINE && own->def.thrust < VH_LEAST_POSITIVE)
        return VHR_MISTAKE(reader->fault, thrust->place, "an engine's `thrust` must be above 0");
    if ((own->def.thrust > 0 && !check_role(reader, pairs, own, "thrust", VH_ROLE_ENGINE)) ||
        !check_role(reader, pairs, own, "weapon", VH_ROLE_WEAPON) ||
        !check_role(reader, pairs, own, "arc", VH_ROLE_WEAPON) ||
        !check_role(reader, pairs, own, "secondary", VH_ROLE_WEAPON))
        return false;
    /* It may have inherited these from a part of another role. */
    if (own->def.role != VH_ROLE_ENGINE)
        own->def.thrust = 0;
    if (own->def.role != VH_ROLE_WEAPON)
        own->def.weapon = 0;
    return true;
}

static bool read_pile_entry(vhr_reader *reader, const vhr_node *name, const vhr_node *count,
                            vhr_pile_entry *entry)
{
    static const vhr_key as_part = {.name = "pile", .type = VHR_PART};
    if (!vhr_read_definition(reader, name, &as_part, &entry->part))
        return false;
    const vhr_part *part = &reader->scenario->parts.items[entry->part];
    const vhr_key as_count = {
        .name = part->head.name, .unit = "", .type = VHR_WHOLE, .maximum = VHR_MAX_PILE_COUNT};
    if (count->kind != VHR_NULL && !vhr_read_value(reader, count, &as_count, &entry->count))
        return false;
    if (entry->count && part->def.role == VH_ROLE_CORE)
        return VHR_MISTAKE(reader->fault, name->place,
                           "`%.80s` is a core, and a ship starts with its only one; leave it out "
                           "of the pile",
                           name->text);
    return true;
}

bool vhr_read_pile(vhr_reader *reader, const vhr_node *mapping, vhr_span *pile)
{
    *pile = (vhr_span){reader->scenario->pile_entries.count, 0};
    if (!vhr_expect_mapping(reader, mapping, "`pile`"))
        return false;
    if (mapping->count > VHR_MAX_PILE_ENTRIES)
        return VHR_TOO_MUCH(reader->fault, mapping->place, "more than %d kinds of part in a pile",
                            VHR_MAX_PILE_ENTRIES);
    for (uint32_t i = 0; i < mapping->count; i++) {
        vhr_pile_entry entry = {0};
        if (!read_pile_entry(reader, vhr_key_at(mapping, i), vhr_value_at(mapping, i), &entry))
            return false;
        if (entry.count && !VHR_APPEND(reader->scenario->pile_entries, entry))
            return VHR_NO_MEMORY(reader->fault);
        pile->count += entry.count > 0;
    }
    return true;
}
