/* Kinds of part, and piles of them. */
#include "reader.h"

vhr_part vhr_default_part(void)
{
    vhr_part part = {.size = {1, 1}, .weapon = VHR_NONE};
    vh_part_def_init(&part.def, sizeof part.def);
    return part;
}

static bool check_role(vhr_reader *reader, const vhr_fields *fields, const vhr_part *own,
                       const char *key, uint32_t role)
{
    const vhr_node *value = vhr_field(fields, key);
    if (value && own->def.role != role)
        return VHR_MISTAKE(reader->fault, value->place,
                           "`%s` is only for a part whose `role` is %s", key, vh_role_name(role));
    return true;
}

bool vhr_read_part(vhr_reader *reader, const vhr_fields *fields, vhr_part *own)
{
    own->def.name = own->head.name;
    if (!vhr_store(reader, fields, own))
        return false;
    own->def.along = (uint32_t)own->size[0];
    own->def.across = (uint32_t)own->size[1];
    /* One that has no role yet may hold any key for those that extend it. */
    if (own->head.lacking)
        return true;
    const vhr_node *thrust = vhr_field(fields, "thrust");
    if (thrust && own->def.role == VH_ROLE_ENGINE && own->def.thrust < VHR_LEAST_POSITIVE)
        return VHR_MISTAKE(reader->fault, thrust->place, "an engine's `thrust` must be above 0");
    if ((own->def.thrust > 0 && !check_role(reader, fields, own, "thrust", VH_ROLE_ENGINE)) ||
        !check_role(reader, fields, own, "weapon", VH_ROLE_WEAPON) ||
        !check_role(reader, fields, own, "arc", VH_ROLE_WEAPON) ||
        !check_role(reader, fields, own, "secondary", VH_ROLE_WEAPON))
        return false;
    /* It may have inherited these from a part of another role. */
    if (own->def.role != VH_ROLE_ENGINE)
        own->def.thrust = 0;
    if (own->def.role != VH_ROLE_WEAPON)
        own->weapon = VHR_NONE;
    return true;
}

static bool read_heap(vhr_reader *reader, const vhr_node *name, const vhr_node *count,
                      vhr_heap *heap)
{
    static const vhr_key as_part = {.name = "pile", .type = VHR_PART};
    if (!vhr_read_definition(reader, name, &as_part, &heap->part))
        return false;
    const vhr_part *part = &reader->scenario->parts.items[heap->part];
    const vhr_key as_count = {
        .name = part->head.name, .unit = "", .type = VHR_WHOLE, .maximum = VHR_MAX_HEAP};
    if (count->kind != VHR_NULL && !vhr_read_value(reader, count, &as_count, &heap->count))
        return false;
    if (heap->count && part->def.role == VH_ROLE_CORE)
        return VHR_MISTAKE(reader->fault, name->place,
                           "`%.80s` is a core, and a ship starts with its only one; leave it out "
                           "of the pile",
                           name->text);
    return true;
}

bool vhr_read_pile(vhr_reader *reader, const vhr_node *mapping, vhr_span *pile)
{
    *pile = (vhr_span){reader->scenario->heaps.count, 0};
    if (!vhr_expect_mapping(reader, mapping, "`pile`"))
        return false;
    if (mapping->count > VHR_MAX_HEAPS)
        return VHR_TOO_MUCH(reader->fault, mapping->place, "more than %d kinds of part in a pile",
                            VHR_MAX_HEAPS);
    for (uint32_t i = 0; i < mapping->count; i++) {
        vhr_heap heap = {0};
        if (!read_heap(reader, vhr_key_at(mapping, i), vhr_value_at(mapping, i), &heap))
            return false;
        if (heap.count && !VHR_APPEND(reader->scenario->heaps, heap))
            return VHR_NO_MEMORY(reader->fault);
        pile->count += heap.count > 0;
    }
    return true;
}

const char *vh_scenario_heap(const vh_scenario *scenario, uint32_t index, uint32_t *count)
{
    if (!scenario || index >= scenario->header.pile.count)
        return NULL;
    vhr_heap heap = scenario->heaps.items[scenario->header.pile.first + index];
    if (count)
        *count = heap.count;
    return scenario->parts.items[heap.part].head.name;
}
