/* Checks that each commander's lists are as long as it counts on, and that it leads only squads. */
#include "core/snapshot/audit_commanders.h"

#include "core/world/commander.h"
#include "core/world/squad.h"

/* An appointment that ran out of memory may have left some lists, but no commander. */
static bool is_list_sound(const vh_commander *commander, vh_slice list, uint32_t used,
                          uint32_t size)
{
    return list.count == size || (list.count == 0 && used == 0 && !commander->faction);
}

static bool is_commander_sound(const vh_world *world, const vh_commander *commander)
{
    const vh_census *last = &commander->census, *next = &commander->next_census;
    if (!is_list_sound(commander, commander->assignments, commander->assignment_count,
                       VH_MOST_SQUADS_LED) ||
        !is_list_sound(commander, last->clusters, last->cluster_count, VH_MOST_CLUSTERS) ||
        !is_list_sound(commander, next->clusters, next->cluster_count, VH_MOST_CLUSTERS))
        return false;
    for (uint32_t i = 0; i < commander->assignment_count; i++) {
        const vh_squad *squad =
            vh_squad_of(world, vh_assignments_of(world, commander)[i].task.squad);
        if (squad && squad->is_group)
            return false;
    }
    return true;
}

bool vh_are_commanders_sound(const vh_world *world)
{
    for (uint32_t i = 0; i < world->commanders.count; i++)
        if (!is_commander_sound(world, &world->commanders.at[i]))
            return false;
    return true;
}
