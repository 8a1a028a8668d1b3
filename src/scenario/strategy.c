/* Reading a `shipwright`, and drawing a strategy from it. */
#include "reader.h"

/* Far from the streams with which the library draws a strategy from the same seed. */
#define RANGE_STREAMS ((uint64_t)0x5C03 << 48)

static bool read_direction(vhr_reader *reader, const vhr_node *node, vhr_shipwright *own)
{
    const vhr_table *sides = &vhr_direction_table;
    vhr_fields fields;
    if (node->kind == VHR_MAPPING)
        return vhr_read_entry(reader, node, sides, &fields, own);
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
    vhr_fields fields;
    if (!vhr_read_entry(reader, mapping, &vhr_strategy_table, &fields, own))
        return false;
    const vhr_node *direction = vhr_field(&fields, "direction");
    return !direction || read_direction(reader, direction, own);
}

static bool refuse_below_top(vhr_reader *reader, const vhr_fields *fields, const char *key)
{
    const vhr_node *value = vhr_field(fields, key);
    return !value || VHR_MISTAKE(reader->fault, value->place,
                                 "`%s` is for `voidhelm build`, and goes only in the top-level "
                                 "`shipwright`",
                                 key);
}

bool vhr_read_shipwright(vhr_reader *reader, const vhr_fields *fields, vhr_shipwright *own)
{
    const vhr_node *mapping = vhr_field(fields, "shipwright");
    vhr_fields inner;
    if (!mapping)
        return true;
    if (!vhr_read_entry(reader, mapping, &vhr_shipwright_table, &inner, own))
        return false;
    if (fields->table != &vhr_scenario_table &&
        !(refuse_below_top(reader, &inner, "reach") && refuse_below_top(reader, &inner, "core")))
        return false;
    const vhr_node *core = vhr_field(&inner, "core"), *strategy = vhr_field(&inner, "strategy");
    if (core && reader->scenario->parts.items[own->core].def.role != VH_ROLE_CORE)
        return VHR_MISTAKE(reader->fault, core->place, "the `role` of `%.80s` is not core",
                           core->text);
    return !strategy || read_strategy(reader, strategy, own);
}

/* Draws whether or not it is given, so that setting one weight leaves the others as they were. */
static void draw(uint64_t *stream, vhr_range range, double *weight)
{
    double share = vh_random(stream);
    if (range.given)
        *weight = range.low + (range.high - range.low) * share;
}

static void lay_over(vh_strategy *strategy, const vhr_shipwright *layer, uint64_t seed)
{
    uint64_t stream = vh_random_stream(seed, RANGE_STREAMS);
    draw(&stream, layer->speed, &strategy->speed);
    draw(&stream, layer->damage, &strategy->damage);
    draw(&stream, layer->range, &strategy->range);
    draw(&stream, layer->defence, &strategy->defence);
    draw(&stream, layer->size, &strategy->size);
    draw(&stream, layer->symmetry, &strategy->symmetry);
    draw(&stream, layer->random_part, &strategy->random_part);
    for (uint32_t side = 0; side < VHR_COUNT_OF(layer->direction); side++)
        draw(&stream, layer->direction[side], &strategy->direction[side]);
    if (layer->preferred_symmetry != VHR_NONE)
        strategy->preferred_symmetry = layer->preferred_symmetry;
    if (layer->max_parts)
        strategy->max_parts = (uint32_t)layer->max_parts;
}

vh_strategy vhr_draw_strategy(const vhr_shipwright *const *layers, uint32_t count, uint64_t seed)
{
    vh_strategy strategy;
    vh_strategy_init(&strategy, sizeof strategy, seed);
    for (uint32_t i = 0; i < count; i++)
        if (layers[i]->playstyle != VHR_NONE)
            vh_strategy_init_playstyle(&strategy, sizeof strategy, seed,
                                       vh_playstyle_name(layers[i]->playstyle));
    for (uint32_t i = 0; i < count; i++)
        lay_over(&strategy, layers[i], seed);
    return strategy;
}

vh_status vh_scenario_strategy(const vh_scenario *scenario, uint64_t seed, vh_strategy *strategy,
                               uint32_t size)
{
    if (!scenario || !strategy)
        return VH_ERROR_ARGUMENT;
    const vhr_shipwright *layer = &scenario->header.shipwright;
    vh_strategy drawn = vhr_draw_strategy(&layer, 1, seed);
    vhr_copy_sized(strategy, size, &drawn, sizeof drawn);
    return VH_OK;
}

static const char *name_of_core(const vh_scenario *scenario)
{
    const vhr_part *parts = scenario->parts.items;
    if (scenario->header.shipwright.core != VHR_NONE)
        return parts[scenario->header.shipwright.core].head.name;
    for (uint32_t i = scenario->parts.count; i--;)
        if (vhr_is_in_use(&parts[i].head) && parts[i].def.role == VH_ROLE_CORE)
            return parts[i].head.name;
    return "";
}

vh_status vh_scenario_describe_yard(const vh_scenario *scenario, vh_scenario_yard *yard,
                                    uint32_t size)
{
    if (!scenario || !yard)
        return VH_ERROR_ARGUMENT;
    const vhr_shipwright *own = &scenario->header.shipwright;
    vh_scenario_yard facts = {.reach = own->reach ? (uint32_t)own->reach : VHR_DEFAULT_REACH,
                              .heaps = scenario->header.pile.count,
                              .core = name_of_core(scenario),
                              .playstyle = vh_playstyle_name(own->playstyle)};
    vhr_copy_sized(yard, size, &facts, sizeof facts);
    return VH_OK;
}
