#include "sense/hits.h"

double vh_hit_fade(const vh_memory *memory, double now, double half_life)
{
    const double ln2 = 0.6931471805599453;
    return vh_exp(vh_max(-100, ln2 * (memory->flank_hits_at - now) / half_life));
}

/* Only a ship with guns abeam ever asks which flank is battered. */
static void count_flank_hit(vh_world *world, uint32_t slot, vh_vec3 direction)
{
    vh_mind *mind = &world->minds.at[slot];
    if (!mind->arms.flank_chiefs[VH_SIDE_PORT] || mind->profile == VH_NOWHERE)
        return;
    vh_memory *memory = &world->memories.at[slot];
    double to_port = vh_dot(direction, vh_port_of(&world->attitudes.at[slot]));
    if (to_port == 0)
        return;
    double fade =
        vh_hit_fade(memory, world->time, world->profiles.at[mind->profile].roll_half_life);
    memory->flank_hits[VH_SIDE_PORT] *= fade;
    memory->flank_hits[VH_SIDE_STARBOARD] *= fade;
    memory->flank_hits[to_port < 0 ? VH_SIDE_PORT : VH_SIDE_STARBOARD] += 1;
    memory->flank_hits_at = world->time;
    mind->flanks_were_hit = true;
}

void vh_remember_hit(vh_world *world, uint32_t slot, const vh_entity *attacker, vh_vec3 direction)
{
    const vh_entity *victim = &world->entities.at[slot];
    if (attacker)
        world->records.at[vh_index_of(attacker->id)].fired_at = world->time;
    if (!(victim->flags & VH_THINKS))
        return;
    if (attacker && vh_is_zero(direction))
        direction = vh_sub(victim->position, attacker->position);
    count_flank_hit(world, slot, direction);
    if (attacker && vh_relation(world, victim->faction, attacker->faction) == VH_ENEMY) {
        world->memories.at[slot].attacker = attacker->id;
        world->memories.at[slot].hit_at = world->time;
        world->minds.at[slot].was_hit = true;
    }
}
