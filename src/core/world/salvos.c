/* Keeps a linked list for each target, with one total of damage for each firing faction. */
#include "core/world/salvos.h"

double vh_damage_in_flight(const vh_world *world, vh_id target, uint32_t faction)
{
    double damage = 0;
    uint32_t at = world->records.at[vh_index_of(target)].first_salvo;
    for (; at != VH_NO_INDEX; at = world->salvos.at[at].next)
        if (vh_relation(world, faction, world->salvos.at[at].faction) == VH_FRIEND)
            damage += world->salvos.at[at].damage;
    return damage;
}

void vh_add_salvo(vh_world *world, vh_id target, uint32_t faction, double damage)
{
    uint32_t slot = vh_index_of(target), *first = &world->records.at[slot].first_salvo;
    for (uint32_t at = *first; at != VH_NO_INDEX; at = world->salvos.at[at].next) {
        if (world->salvos.at[at].faction == faction) {
            world->salvos.at[at].damage += damage;
            return;
        }
    }
    /* Without memory the shot goes uncounted, which at worst wastes another. */
    if (!VH_RESERVE(&world->allocator, world->salvos, world->salvos.count + 1))
        return;
    world->salvos.at[world->salvos.count] = (vh_salvo){damage, slot, faction, *first, 0};
    *first = world->salvos.count++;
}
