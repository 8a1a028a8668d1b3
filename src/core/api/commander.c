/* The calls that report what a faction knows, and what its commander plans. */
#include "core/world/commander.h"
#include "core/api/axes.h"
#include "core/api/checks.h"
#include "core/explain/explain_commander.h"
#include "core/world/picture.h"
#include "core/world/squad.h"

const char *vh_squad_role_name(uint32_t role)
{
    return vh_name_of_role(role);
}

const char *vh_task_name(uint32_t kind)
{
    return vh_name_of_task(kind);
}

vh_status vh_faction_read_known_enemies(vh_world *world, vh_id faction, vh_known_enemy *enemies,
                                        uint32_t capacity, uint32_t size, uint32_t *count)
{
    vh_check check = vh_checking(world, "known enemies");
    if (!vh_check_list(&check, enemies, size, count) ||
        !vh_check_id(&check, "the faction", faction, VH_ID_FACTION))
        return check.status;
    const vh_picture *picture = vh_picture_of(world, vh_index_of(faction));
    *count = 0;
    for (uint32_t slot = 0; picture && picture->faction == faction && slot < vh_slot_count(world);
         slot++) {
        const vh_known_enemy *known = vh_known(world, picture, world->entities.at[slot].id);
        if (!known || !vh_entity_in_play(world, known->enemy))
            continue;
        vh_known_enemy out = *known;
        out.position = vh_vector_out(world, out.position);
        if (enemies && *count < capacity)
            VH_WRITE_ENTRY(enemies, *count, size, out);
        ++*count;
    }
    return vh_finish_list(&check, enemies, capacity, *count);
}

vh_status vh_commander_read_plan(vh_world *world, vh_id faction, vh_squad_task *tasks,
                                 uint32_t capacity, uint32_t size, uint32_t *count)
{
    vh_check check = vh_checking(world, "the plan");
    if (!vh_check_list(&check, tasks, size, count) ||
        !vh_check_id(&check, "the faction", faction, VH_ID_FACTION))
        return check.status;
    const vh_commander *commander = vh_commander_of(world, faction);
    *count = 0;
    for (uint32_t i = 0; commander && i < commander->assignment_count; i++) {
        vh_squad_task out = vh_assignments_of(world, commander)[i].task;
        if (!vh_squad_of(world, out.squad))
            continue;
        out.position = vh_vector_out(world, out.position);
        if (tasks && *count < capacity)
            VH_WRITE_ENTRY(tasks, *count, size, out);
        ++*count;
    }
    return vh_finish_list(&check, tasks, capacity, *count);
}

vh_status vh_commander_get_decision(vh_world *world, vh_id faction, vh_id squad,
                                    vh_decision *decision, uint32_t size)
{
    vh_check check = vh_checking(world, "the commander's decision");
    if (!vh_check_struct(&check, decision, size) ||
        !vh_check_id(&check, "the faction", faction, VH_ID_FACTION) ||
        (squad && !vh_check_id(&check, "the squad", squad, VH_ID_SQUAD)))
        return check.status;
    vh_decision whole = vh_decision_of_commander(world, faction, squad);
    vh_copy_out(decision, size, &whole, sizeof whole);
    return VH_OK;
}

vh_status vh_commander_explain(vh_world *world, vh_id faction, char *text, uint32_t capacity,
                               uint32_t *length)
{
    vh_check check = vh_checking(world, "the commander's explanation");
    if (!vh_check_pointer(&check, length) ||
        !vh_check_id(&check, "the faction", faction, VH_ID_FACTION))
        return check.status;
    vh_text words = {text, capacity, 0};
    vh_explain_commander(world, faction, &words);
    return vh_finish_text(&check, &words, length);
}
