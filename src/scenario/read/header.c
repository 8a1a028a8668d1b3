/* The top-level keys, and the order in which a scenario is read. Where documents give the same
 * key, the one that includes the other has the last word. */
#include "scenario/read/reader.h"

#include <stdlib.h>

void vhr_header_init(vhr_header *header)
{
    vh_world_def world;
    vh_world_def_init(&world, sizeof world);
    *header = (vhr_header){.name = "",
                           .seed = world.seed,
                           .version = VHR_FORMAT_VERSION,
                           .dimensions = (int32_t)world.dimensions,
                           .until_body = VHR_NONE,
                           .shipwright = VHR_UNSET_SHIPWRIGHT};
    vh_sim_def_init(&header->rules, sizeof header->rules);
}

static bool read_plain_keys(vhr_reader *reader, const vhr_pairs *pairs)
{
    return vhr_store(reader, pairs, &reader->scenario->header);
}

static bool read_world_settings(vhr_reader *reader, const vhr_pairs *pairs)
{
    return vhr_read_settings(reader, pairs, &reader->scenario->header.ai);
}

static bool read_pile_and_shipwright(vhr_reader *reader, const vhr_pairs *pairs)
{
    vhr_header *header = &reader->scenario->header;
    const vhr_node *pile = vhr_value_of(pairs, "pile");
    return (!pile || vhr_read_pile(reader, pile, &header->pile)) &&
           vhr_read_shipwright(reader, pairs, &header->shipwright);
}

static bool read_until_target(vhr_reader *reader, const vhr_node *mapping, vhr_header *header)
{
    vhr_pairs pairs;
    if (!vhr_read_entry(reader, mapping, &reader->tables[VHR_UNTIL_TABLE], &pairs, header))
        return false;
    const vhr_node *gated = vhr_value_of(&pairs, "gated");
    if (!gated == !vhr_value_of(&pairs, "destroyed"))
        return VHR_MISTAKE(reader->fault, pairs.place, "`until` %s `destroyed` or `gated`%s",
                           gated ? "takes" : "needs", gated ? ", not both" : "");
    if (gated && header->until_body < reader->scenario->objects.count)
        return VHR_MISTAKE(reader->fault, gated->place,
                           "`%.80s` is an object, and only ships go through gates", gated->text);
    header->rules.until = gated ? VH_UNTIL_GATED : VH_UNTIL_DESTROYED;
    return true;
}

static bool read_until(vhr_reader *reader, const vhr_pairs *pairs)
{
    vhr_header *header = &reader->scenario->header;
    uint32_t row = vhr_row(pairs->table, "until");
    const vhr_node *until = pairs->values[row];
    if (!until)
        return true;
    header->until_body = VHR_NONE;
    if (until->kind == VHR_MAPPING)
        return read_until_target(reader, until, header);
    static const uint32_t BY_WORD[] = {VH_UNTIL_VICTORY, VH_UNTIL_DURATION, VH_UNTIL_OBJECTIVES};
    uint32_t word = 0;
    if (!vhr_read_choice(reader, until, &pairs->table->keys[row], &word))
        return false;
    header->rules.until = BY_WORD[word];
    return header->rules.until != VH_UNTIL_OBJECTIVES || reader->scenario->objectives.count ||
           VHR_MISTAKE(reader->fault, until->place,
                       "`until: objectives` needs at least one entry under `objectives`");
}

static bool read_bounds(vhr_reader *reader, const vhr_pairs *pairs)
{
    vhr_header *header = &reader->scenario->header;
    const vhr_node *bounds = vhr_value_of(pairs, "bounds");
    vhr_pairs corners;
    if (!bounds)
        return true;
    if (!vhr_read_entry(reader, bounds, &reader->tables[VHR_BOUNDS_TABLE], &corners, header))
        return false;
    header->has_bounds = true;
    const vh_vec3 low = header->bounds_min, high = header->bounds_max;
    bool is_flat = header->dimensions == 3 && high.z <= low.z;
    const char *axis = high.x <= low.x ? "x" : high.y <= low.y ? "y" : is_flat ? "z" : NULL;
    return !axis || VHR_MISTAKE(reader->fault, corners.place,
                                "`bounds` needs `max` above `min` along %s", axis);
}

static bool read_points_of_interest(vhr_reader *reader, const vhr_pairs *pairs)
{
    vhr_header *header = &reader->scenario->header;
    vhr_key key = pairs->table->keys[vhr_row(pairs->table, "points_of_interest")];
    const vhr_node *list = vhr_value_of(pairs, key.name);
    if (!list)
        return true;
    uint32_t count = vhr_item_count(list);
    if (list->kind != VHR_LIST || (count > 0 && vhr_item_at(list, 0)->kind != VHR_LIST))
        return vhr_refuse_value(reader, list, key.name, "a list of positions",
                                "; write it as [[0, 0], [900, 300]]");
    if (count > VH_MAX_POINTS_OF_INTEREST)
        return VHR_TOO_MUCH(reader->fault, list->place, "more than %d points of interest",
                            VH_MAX_POINTS_OF_INTEREST);
    key.type = VHR_POSITION;
    header->point_count = count;
    for (uint32_t i = 0; i < count; i++)
        if (!vhr_read_value(reader, vhr_item_at(list, i), &key, &header->points_of_interest[i]))
            return false;
    return true;
}

static bool for_each_document(vhr_reader *reader,
                              bool (*read)(vhr_reader *reader, const vhr_pairs *pairs))
{
    for (uint32_t i = 0; i < reader->documents.count; i++) {
        vhr_pairs pairs;
        if (!vhr_match(reader, reader->documents.items[i], &reader->tables[VHR_SCENARIO_TABLE],
                       &pairs) ||
            !read(reader, &pairs))
            return false;
    }
    return true;
}

bool vhr_interpret(vhr_reader *reader)
{
    vhr_header_init(&reader->scenario->header);
    return for_each_document(reader, read_plain_keys) && vhr_resolve_lengths(reader) &&
           for_each_document(reader, read_world_settings) && vhr_read_definitions(reader) &&
           for_each_document(reader, read_pile_and_shipwright) && vhr_read_bodies(reader) &&
           vhr_read_ship_links(reader) && vhr_read_squads(reader) && vhr_read_ship_orders(reader) &&
           vhr_read_squad_orders(reader) && vhr_read_objectives(reader) &&
           vhr_read_arrivals(reader) && vhr_read_script(reader) && vhr_finish_mission(reader) &&
           for_each_document(reader, read_until) && for_each_document(reader, read_bounds) &&
           for_each_document(reader, read_points_of_interest);
}
