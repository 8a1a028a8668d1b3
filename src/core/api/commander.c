/* The calls that report what a faction knows, and what its commander plans. */
#include "core/api/axes.h"
#include "core/api/checks.h"
#include "core/world/picture.h"

const char *vh_squad_role_name(uint32_t role)
{
    static const char *const NAMES[] = {"fighter", "bomber", "capital", "artillery", "unarmed"};
    return role < sizeof NAMES / sizeof *NAMES ? NAMES[role] : "";
}

const char *vh_task_name(uint32_t kind)
{
    static const char *const NAMES[] = {"wait",  "form_up", "attack",   "flank",
                                        "guard", "scout",   "withdraw", "overruled"};
    return kind < sizeof NAMES / sizeof *NAMES ? NAMES[kind] : "";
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
