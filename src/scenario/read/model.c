/* Looks things up in a loaded scenario, and frees it. */
#include "scenario/read/model.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* As many as VH_MAX_SHIPS has. */
enum { MOST_MEMBER_DIGITS = 7 };

static const vhr_ship *entry_at(const vh_scenario *scenario, uint32_t found)
{
    if (found == VHR_NONE || found < scenario->objects.count)
        return NULL;
    return &scenario->ships.items[found - scenario->objects.count];
}

const vhr_ship *vhr_find_entry(const vh_scenario *scenario, const char *name)
{
    return entry_at(scenario, vhr_index_get(&scenario->entries, name));
}

const vhr_ship *vhr_find_member(const vh_scenario *scenario, const char *name, uint32_t *member)
{
    const char *dash = strrchr(name, '-');
    size_t digits = dash ? strspn(dash + 1, "0123456789") : 0;
    if (!digits || digits > MOST_MEMBER_DIGITS || dash[1 + digits] || dash[1] == '0')
        return NULL;
    const vhr_ship *group =
        entry_at(scenario, vhr_index_find(&scenario->entries, name, (size_t)(dash - name)));
    *member = (uint32_t)strtoul(dash + 1, NULL, 10) - 1;
    return group && group->is_group && *member < (uint32_t)group->count ? group : NULL;
}

uint32_t vhr_find_body(const vh_scenario *scenario, const char *name)
{
    uint32_t member = 0;
    const vhr_ship *entry = vhr_find_member(scenario, name, &member);
    if (entry)
        return entry->first_body + member;
    uint32_t found = vhr_index_get(&scenario->entries, name);
    entry = entry_at(scenario, found);
    if (!entry)
        return found;
    return entry->is_group ? VHR_NONE : entry->first_body;
}

const vhr_ship *vhr_entry_of_body(const vh_scenario *scenario, uint32_t body)
{
    if (body < scenario->objects.count)
        return NULL;
    uint32_t low = 0, high = scenario->ships.count;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        *(scenario->ships.items[middle].first_body <= body ? &low : &high) = middle;
    }
    return &scenario->ships.items[low];
}

vhr_span vhr_bodies_of(const vh_scenario *scenario, vhr_subject subject)
{
    if (subject.kind == VHR_OF_SQUAD)
        return (vhr_span){vhr_first_squad_body(scenario) + subject.index, 1};
    if (subject.kind != VHR_OF_GROUP)
        return (vhr_span){subject.index, subject.kind == VHR_OF_BODY};
    const vhr_ship *entry = &scenario->ships.items[subject.index];
    return (vhr_span){entry->first_body, (uint32_t)entry->count};
}

const char *vhr_ship_name(const vhr_ship *entry, uint32_t member, vhr_name *buffer)
{
    if (!entry->is_group)
        return entry->name;
    (void)snprintf(buffer->text, sizeof buffer->text, "%s-%u", entry->name, (unsigned)member + 1);
    return buffer->text;
}

uint32_t vhr_group_side(const vh_scenario *scenario, const vhr_ship *entry)
{
    uint32_t side = 1;
    while (side * side * (scenario->header.dimensions == 3 ? side : 1) < (uint32_t)entry->count)
        side++;
    return side;
}

vh_status vh_scenario_world_def(const vh_scenario *scenario, vh_world_def *def, uint32_t size)
{
    if (!scenario || !def || size < offsetof(vh_world_def, up_axis))
        return VH_ERROR_ARGUMENT;
    def->seed = scenario->header.seed;
    bool is_open = scenario->header.leaves_scale_to_world;
    if (!is_open)
        def->length_scale = scenario->header.length_scale;
    if (!is_open || scenario->header.has_light_second)
        def->light_second = scenario->header.light_second;
    def->cell_size = scenario->header.cell_size;
    def->dimensions = (uint32_t)scenario->header.dimensions;
    return VH_OK;
}

vh_placement *vhr_layout_in(const vh_scenario *scenario, vhr_span layout, const vh_id *parts)
{
    vh_placement *placed = calloc((size_t)layout.count + 1, sizeof *placed);
    for (uint32_t i = 0; placed && i < layout.count; i++) {
        const vhr_placement *own = &scenario->placements.items[layout.first + i];
        placed[i] = (vh_placement){.part = parts[own->part],
                                   .x = own->cell[0],
                                   .y = own->cell[1],
                                   .facing = (uint32_t)own->facing};
    }
    return placed;
}

void vh_scenario_destroy(vh_scenario *scenario)
{
    if (!scenario)
        return;
    vhr_arena_free(&scenario->strings);
    free(scenario->paths.items);
    free(scenario->settings.items);
    free(scenario->tags.items);
    free(scenario->weapons.items);
    free(scenario->hardpoints.items);
    free(scenario->parts.items);
    free(scenario->placements.items);
    free(scenario->pile_entries.items);
    free(scenario->shipwrights.items);
    free(scenario->scrap_fields.items);
    free(scenario->classes.items);
    free(scenario->factions.items);
    free(scenario->relations.items);
    free(scenario->objects.items);
    free(scenario->ships.items);
    free(scenario->squads.items);
    vhr_index_free(&scenario->squad_names);
    free(scenario->blacklists.items);
    free(scenario->orders.items);
    free(scenario->waypoints.items);
    free(scenario->script.items);
    free(scenario->conditions.items);
    free(scenario->condition_parts.items);
    free(scenario->objectives.items);
    vhr_index_free(&scenario->entries);
    free(scenario);
}
