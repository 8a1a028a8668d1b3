/* Reads a `shipwright` mapping, with its `strategy`. */
#include "scenario/read/reader.h"

static bool read_direction(vhr_reader *reader, const vhr_node *node, vhr_shipwright *own)
{
    const vhr_table *sides = &reader->tables[VHR_DIRECTION_TABLE];
    vhr_pairs pairs;
    if (node->kind == VHR_MAPPING)
        return vhr_read_entry(reader, node, sides, &pairs, own);
    if (node->kind != VHR_LIST || node->count != sides->count)
        return VHR_MISTAKE(reader->fault, node->place,
                           "`direction` must be four weights: [fore, port, aft, starboard]");
    for (uint32_t side = 0; side < sides->count; side++)
        if (!vhr_read_value(reader, node->items[side], &sides->keys[side], &own->direction[side]))
            return false;
    return true;
}

static bool read_strategy(vhr_reader *reader, const vhr_node *mapping, vhr_shipwright *own)
{
    vhr_pairs pairs;
    if (!vhr_read_entry(reader, mapping, &reader->tables[VHR_STRATEGY_TABLE], &pairs, own))
        return false;
    const vhr_node *direction = vhr_value_of(&pairs, "direction");
    return !direction || read_direction(reader, direction, own);
}

static bool refuse_below_top(vhr_reader *reader, const vhr_pairs *pairs, const char *key)
{
    const vhr_node *value = vhr_value_of(pairs, key);
    return !value || VHR_MISTAKE(reader->fault, value->place,
                                 "`%s` is for `voidhelm build`, and goes only in the top-level "
                                 "`shipwright`",
                                 key);
}

bool vhr_read_shipwright(vhr_reader *reader, const vhr_pairs *pairs, vhr_shipwright *own)
{
    const vhr_node *mapping = vhr_value_of(pairs, "shipwright");
    vhr_pairs inner;
    if (!mapping)
        return true;
    if (!vhr_read_entry(reader, mapping, &reader->tables[VHR_SHIPWRIGHT_TABLE], &inner, own))
        return false;
    if (pairs->table->id != VHR_SCENARIO_TABLE &&
        !(refuse_below_top(reader, &inner, "reach") && refuse_below_top(reader, &inner, "core")))
        return false;
    const vhr_node *core = vhr_value_of(&inner, "core"),
                   *strategy = vhr_value_of(&inner, "strategy");
    if (core && reader->scenario->parts.items[own->core].def.role != VH_ROLE_CORE)
        return VHR_MISTAKE(reader->fault, core->place, "the `role` of `%.80s` is not core",
                           core->text);
    return !strategy || read_strategy(reader, strategy, own);
}
