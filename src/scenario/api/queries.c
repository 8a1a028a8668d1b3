/* The public calls that describe a loaded scenario. */
#include "scenario/populate/strategy.h"

double vh_scenario_arrival(const vh_scenario *scenario, const char *ship)
{
    if (!scenario || !ship)
        return -1;
    uint32_t member = 0;
    const vhr_ship *entry = vhr_find_member(scenario, ship, &member);
    if (entry)
        return entry->arrives;
    entry = vhr_find_entry(scenario, ship);
    return entry && !entry->is_group ? entry->arrives : -1;
}

vh_status vh_scenario_describe(const vh_scenario *scenario, vh_scenario_info *info, uint32_t size)
{
    if (!scenario || !info)
        return VH_ERROR_ARGUMENT;
    const vhr_header *header = &scenario->header;
    vh_scenario_info facts = {.seed = header->seed,
                              .duration = header->rules.duration,
                              .tick_rate = header->rules.tick_rate,
                              .dimensions = (uint32_t)header->dimensions,
                              .objects = scenario->objects.count,
                              .ships = scenario->ship_count,
                              .late_ships = scenario->late_count,
                              .script_steps = scenario->script.count,
                              .name = header->name};
    for (uint32_t i = 0; i < scenario->factions.count; i++)
        facts.factions += vhr_is_in_use(&scenario->factions.items[i].head);
    for (uint32_t i = 0; i < scenario->weapons.count; i++)
        facts.weapons += vhr_is_in_use(&scenario->weapons.items[i].head);
    for (uint32_t i = 0; i < scenario->classes.count; i++)
        facts.classes += vhr_is_in_use(&scenario->classes.items[i].head);
    vhr_copy_sized(info, size, &facts, sizeof facts);
    return VH_OK;
}

const char *vh_scenario_document(const vh_scenario *scenario, uint32_t index)
{
    return scenario && index < scenario->paths.count ? scenario->paths.items[index] : NULL;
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

const char *vh_scenario_heap(const vh_scenario *scenario, uint32_t index, uint32_t *count)
{
    if (!scenario || index >= scenario->header.pile.count)
        return NULL;
    vhr_pile_entry entry = scenario->pile_entries.items[scenario->header.pile.first + index];
    if (count)
        *count = entry.count;
    return scenario->parts.items[entry.part].head.name;
}
