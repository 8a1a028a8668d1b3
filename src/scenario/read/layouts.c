/* Reads the layouts of built classes. Only a world can check a layout, so the reader keeps a small
 * test world that holds nothing but the weapons and parts. */
#include "scenario/read/reader.h"

#include <stdlib.h>

static bool accepted(vhr_reader *reader, vhr_place place, vh_status status)
{
    return status == VH_OK ||
           VHR_FAIL(reader->fault, status, place, "%s", vh_world_error(reader->test_world));
}

/* `weapons` has the id of each of the scenario's weapons, or 0 for one that is not yet in the test
 * world. */
static bool add_test_part(vhr_reader *reader, uint32_t index, vh_id *weapons)
{
    const vhr_part *part = &reader->scenario->parts.items[index];
    vh_part_def def = part->def;
    if (def.weapon) {
        const vhr_weapon *weapon = &reader->scenario->weapons.items[vhr_index_in(def.weapon)];
        vh_id *id = &weapons[vhr_index_in(def.weapon)];
        if (!*id &&
            !accepted(reader, weapon->head.place,
                      vh_weapon_add(reader->test_world, &weapon->def, sizeof weapon->def, id)))
            return false;
        def.weapon = *id;
    }
    return accepted(reader, part->head.place,
                    vh_part_add(reader->test_world, &def, sizeof def, &reader->test_parts[index]));
}

static bool create_test_world(vhr_reader *reader, vhr_place place)
{
    const vh_scenario *scenario = reader->scenario;
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    vh_scenario_world_def(scenario, &def, sizeof def);
    vh_status status = vh_world_create(&def, sizeof def, &reader->test_world);
    if (status != VH_OK)
        return VHR_FAIL(reader->fault, status, place, "cannot check the layout: %s",
                        vh_status_text(status));
    reader->test_parts =
        calloc((size_t)scenario->parts.count + scenario->weapons.count + 1, sizeof(vh_id));
    if (!reader->test_parts)
        return VHR_NO_MEMORY(reader->fault);
    for (uint32_t i = 0; i < scenario->parts.count; i++)
        if (vhr_is_in_use(&scenario->parts.items[i].head) &&
            !add_test_part(reader, i, reader->test_parts + scenario->parts.count))
            return false;
    return true;
}

static bool read_placement(vhr_reader *reader, const vhr_node *mapping)
{
    vhr_placement placement = {0};
    vhr_pairs pairs;
    if (!vhr_read_entry(reader, mapping, &reader->tables[VHR_PLACEMENT_TABLE], &pairs, &placement))
        return false;
    if (placement.facing % 90)
        return VHR_MISTAKE(reader->fault, vhr_value_of(&pairs, "facing")->place,
                           "a part's `facing` must be 0, 90, 180 or 270, not %d",
                           (int)placement.facing);
    return VHR_APPEND(reader->scenario->placements, placement) || VHR_NO_MEMORY(reader->fault);
}

static bool check_and_measure(vhr_reader *reader, const vhr_node *list, const vh_placement *layout,
                              vhr_class *own)
{
    vh_flaw flaw = {0};
    uint32_t flaws = 0, count = own->layout.count;
    vh_status status = vh_layout_check(reader->test_world, layout, count, sizeof *layout, &flaw, 1,
                                       sizeof flaw, &flaws);
    if (flaws)
        return VHR_MISTAKE(reader->fault, vhr_item_at(list, flaw.part)->place,
                           "the layout is unsound: %s", flaw.text);
    vh_layout_figures figures;
    if (!accepted(reader, list->place, status) ||
        !accepted(reader, list->place,
                  vh_layout_measure(reader->test_world, layout, count, sizeof *layout, &figures,
                                    sizeof figures)))
        return false;
    if (figures.radius > VH_MAX_MAGNITUDE || figures.hull > VH_MAX_MAGNITUDE)
        return VHR_TOO_MUCH(reader->fault, list->place,
                            "this layout has a radius or a hull beyond 1e12");
    own->def.radius = figures.radius;
    own->def.hull = figures.hull;
    own->def.length = 0;
    own->hardpoints.count = 0;
    return true;
}

static bool read_placements(vhr_reader *reader, const vhr_node *list, vhr_class *own)
{
    own->layout = (vhr_span){reader->scenario->placements.count, vhr_item_count(list)};
    if (!own->layout.count)
        return VHR_MISTAKE(reader->fault, list->place, "a `layout` needs at least its core");
    if (own->layout.count > VH_MAX_PARTS)
        return VHR_TOO_MUCH(reader->fault, vhr_item_at(list, VH_MAX_PARTS)->place,
                            "more than %d parts in a layout", VH_MAX_PARTS);
    for (uint32_t i = 0; i < own->layout.count; i++)
        if (!read_placement(reader, vhr_item_at(list, i)))
            return false;
    if (!reader->test_world && !create_test_world(reader, list->place))
        return false;
    vh_placement *layout = vhr_layout_in(reader->scenario, own->layout, reader->test_parts);
    bool sound =
        layout ? check_and_measure(reader, list, layout, own) : VHR_NO_MEMORY(reader->fault);
    free(layout);
    return sound;
}

bool vhr_read_layout(vhr_reader *reader, const vhr_pairs *pairs, vhr_class *own)
{
    const vhr_node *list = vhr_value_of(pairs, "layout");
    if (!list && !own->layout.count)
        return true;
    for (uint32_t row = 0; row < pairs->table->count; row++) {
        const vhr_key *key = &pairs->table->keys[row];
        if (pairs->values[row] && key->flags & VHR_FROM_LAYOUT)
            return VHR_MISTAKE(reader->fault, pairs->keys[row]->place,
                               "a class that has a `layout` takes its `%s` from its parts; leave "
                               "this key out",
                               key->name);
    }
    return !list || read_placements(reader, list, own);
}
