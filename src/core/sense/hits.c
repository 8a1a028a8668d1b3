/* Records a reported hit: who attacked, which flank was struck, and whether a player has hit
 * friends often enough to be blacklisted. */
#include "core/sense/hits.h"

#include "core/world/events.h"
#include "core/world/prizes.h"

/* The decay of old hits stops at this exponent, well short of denormal numbers. */
static const double LEAST_EXPONENT = -100;

double vh_hit_fade(const vh_memory *memory, double now, double half_life)
{
    const double ln2 = 0.6931471805599453;
    return vh_exp(vh_max(LEAST_EXPONENT, ln2 * (memory->flank_hits_at - now) / half_life));
}

/* Only a ship with guns abeam ever asks which flank is battered. */
static void count_flank_hit(vh_world *world, uint32_t slot, vh_vec3 direction)
{
    vh_mind *mind = &world->minds.at[slot];
    if (!mind->arms.flank_guns[VH_SIDE_PORT] || mind->profile == VH_NO_INDEX)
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

vh_standing *vh_make_standing(vh_world *world, uint32_t slot)
{
    vh_slice *slice = &world->records.at[slot].standing;
    if (!slice->count &&
        !vh_pool_take(&world->pool, &world->allocator, 1, sizeof(vh_standing), slice))
        return NULL;
    world->ships_unsorted |= !(world->entities.at[slot].flags & VH_HAS_SIGHT_RULES);
    world->entities.at[slot].flags |= VH_HAS_SIGHT_RULES;
    return vh_pool_at(&world->pool, *slice);
}

/* A blast or a volley that strikes several times at once is one mistake. */
static void count_stray_hit(vh_world *world, const vh_entity *attacker, uint32_t faction)
{
    uint32_t slot = vh_index_of(attacker->id), needed = world->settings.blacklist_hits;
    vh_standing *standing = needed > 0 ? vh_make_standing(world, slot) : NULL;
    if (!standing ||
        (standing->friendly_hits > 0 && standing->friendly_hit_times[0] == world->time))
        return;
    memmove(standing->friendly_hit_times + 1, standing->friendly_hit_times,
            sizeof standing->friendly_hit_times - sizeof(double));
    standing->friendly_hit_times[0] = world->time;
    if (++standing->friendly_hits < needed ||
        world->time - standing->friendly_hit_times[needed - 1] > world->settings.blacklist_time)
        return;
    standing->is_blacklisted[faction] = world->has_blacklists = true;
    vh_emit(world, slot,
            (vh_event){.kind = VH_EVENT_BLACKLISTED,
                       .other = vh_slots_owner(&world->faction_ids, faction)});
}

static bool is_hostile(vh_world *world, const vh_entity *victim, const vh_entity *attacker)
{
    if (!attacker || attacker == victim || victim->faction == VH_NO_FACTION)
        return false;
    uint32_t relation = vh_relation(world, victim->faction, attacker->faction);
    if (relation == VH_FRIEND && (attacker->flags & (VH_HOST_STEERS | VH_HOST_FIRES)) &&
        !vh_is_blacklisted(world, attacker, victim->faction))
        count_stray_hit(world, attacker, victim->faction);
    return relation == VH_ENEMY || vh_is_blacklisted(world, attacker, victim->faction);
}

/* Of several hits in one tick, one by the order's target must not be forgotten. */
static void note_striker(vh_world *world, uint32_t slot, vh_id attacker)
{
    vh_mind *mind = &world->minds.at[slot];
    const vh_queued_order *queued = vh_pool_at(&world->pool, mind->order);
    if (!queued)
        return;
    vh_id *last_hitter = &world->memories.at[slot].last_hitter;
    if (!mind->was_struck || !*last_hitter || *last_hitter != queued->order.target)
        *last_hitter = attacker;
    mind->was_struck = true;
}

void vh_prefetch_for_hit(const vh_world *world, uint32_t victim, uint32_t attacker)
{
    VH_PREFETCH(&world->entities.at[victim].flags);
    VH_PREFETCH(&world->records.at[victim].alarm_at);
    VH_PREFETCH(&world->minds.at[victim].order);
    VH_PREFETCH(&world->minds.at[victim].enemy_hits);
    VH_PREFETCH(&world->minds.at[victim].arms.flank_guns);
    VH_PREFETCH(&world->memories.at[victim].attacker);
    VH_PREFETCH(&world->memories.at[victim].hit_at);
    const vh_pace *pace = vh_pace_at(world, victim);
    if (pace) {
        VH_PREFETCH(&pace->foe);
        VH_PREFETCH(&pace->flags);
    }
    if (attacker >= vh_slot_count(world))
        return;
    vh_prefetch_entity(world, attacker);
    VH_PREFETCH(&world->records.at[attacker].fired_at);
}

/* From where the hit struck toward the victim's centre, as far as the host has said. */
static vh_vec3 inward_of(const vh_hit *hit, const vh_entity *victim, const vh_entity *attacker)
{
    if (!vh_is_zero(hit->offset))
        return vh_scale(hit->offset, -1);
    return attacker && vh_is_zero(hit->direction) ? vh_sub(victim->position, attacker->position)
                                                  : hit->direction;
}

static bool is_friendly(const vh_world *world, const vh_entity *victim, const vh_entity *attacker)
{
    return attacker && victim->faction != VH_NO_FACTION &&
           vh_relation(world, victim->faction, attacker->faction) == VH_FRIEND;
}

void vh_remember_hit(vh_world *world, const vh_hit *hit)
{
    uint32_t slot = vh_index_of(hit->victim);
    const vh_entity *victim = &world->entities.at[slot];
    const vh_entity *attacker = vh_entity_of(world, hit->attacker);
    bool is_attack = is_hostile(world, victim, attacker);
    if (world->mission.histories.count > 0 && (is_attack || !is_friendly(world, victim, attacker)))
        vh_note_history(&world->mission, slot, VH_WHEN_ATTACKED);
    if (world->shots_at_prizes.count > 0)
        vh_land_shot_at_prize(world, hit);
    if (attacker)
        world->records.at[vh_index_of(attacker->id)].fired_at = world->time;
    if (is_attack) {
        vh_record *record = &world->records.at[slot];
        record->alarm_foe = attacker->id;
        record->alarm_at = world->time;
        record->angry_until = world->time + world->settings.anger_time;
    }
    if (!(victim->flags & VH_THINKS))
        return;
    count_flank_hit(world, slot, inward_of(hit, victim, attacker));
    note_striker(world, slot, attacker ? attacker->id : 0);
    vh_wake_by_hit(world, slot, attacker ? attacker->id : 0);
    if (is_attack) {
        world->memories.at[slot].attacker = attacker->id;
        world->memories.at[slot].hit_weapon = hit->weapon;
        world->memories.at[slot].hit_at = world->time;
        if (world->minds.at[slot].enemy_hits < UINT8_MAX)
            world->minds.at[slot].enemy_hits++;
    }
}
