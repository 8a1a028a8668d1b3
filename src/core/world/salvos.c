/* Keeps a linked list for each target, with one total of damage for each firing faction, and
 * a table of interceptions by key. */
#include "core/world/salvos.h"

#include "core/world/versus.h"

double vh_damage_in_flight(const vh_world *world, vh_id target, uint32_t faction)
{
    double damage = 0;
    uint32_t at = world->records.at[vh_index_of(target)].first_salvo;
    for (; at != VH_NO_INDEX; at = world->salvos.at[at].next)
        if (vh_relation(world, faction, world->salvos.at[at].faction) == VH_FRIEND)
            damage += world->salvos.at[at].damage;
    return damage;
}

void vh_add_salvo(vh_world *world, vh_id target, uint32_t faction, double damage, vh_id weapon)
{
    if (world->priorities.has_versus && vh_slots_have(&world->weapon_ids, weapon)) {
        const vh_entity *victim = vh_entity_of(world, target);
        double shield =
            vh_record_of(world, victim)->shield - vh_damage_in_flight(world, target, faction);
        damage = vh_plain_damage(vh_versus_of(world, weapon, victim), damage, shield);
    }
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

double vh_hit_points_of(const vh_world *world, const vh_entity *target)
{
    const vh_record *record = vh_record_of(world, target);
    bool is_unbreakable = !(target->flags & VH_IS_SHIP) && record->whole_hull == 0;
    return is_unbreakable ? VH_ENDLESS : record->hull + record->shield;
}

bool vh_is_doomed(const vh_world *world, const vh_entity *target, uint32_t faction)
{
    if (world->salvos.count == 0)
        return false;
    double coming = vh_damage_in_flight(world, target->id, faction);
    return coming > 0 && coming >= vh_hit_points_of(world, target);
}

static vh_interception *interception_of(const vh_world *world, uint64_t key)
{
    uint32_t number = world->interceptions.count ? vh_map_get(&world->interception_of_key, key) : 0;
    vh_interception *found = number ? &world->interceptions.at[number - 1] : NULL;
    return found && found->until > world->time ? found : NULL;
}

double vh_interception_time(const vh_world *world, uint64_t key)
{
    const vh_interception *found = interception_of(world, key);
    return found && found->hull_left == 0 ? found->until - world->time : 0;
}

double vh_hull_to_shoot_off(const vh_world *world, const vh_missile *missile)
{
    const vh_interception *found = interception_of(world, missile->key);
    return found ? vh_min(found->hull_left, missile->hull) : missile->hull;
}

void vh_add_interception(vh_world *world, vh_interception shots)
{
    vh_interception *earlier = interception_of(world, shots.key);
    if (earlier) {
        *earlier =
            (vh_interception){shots.key, vh_max(earlier->until, shots.until), shots.hull_left};
        return;
    }
    uint32_t count = world->interceptions.count;
    /* Without room the shot goes uncounted, which at worst wastes another. */
    if (count == VH_MAX_GUIDED_SHOTS ||
        !VH_RESERVE(&world->allocator, world->interceptions, count + 1) ||
        !vh_map_reserve(&world->interception_of_key, &world->allocator, count + 1))
        return;
    if (count == 0)
        vh_map_clear(&world->interception_of_key);
    world->interceptions.at[world->interceptions.count++] = shots;
    vh_map_set(&world->interception_of_key, shots.key, count + 1);
}

void vh_recount_salvos(vh_world *world)
{
    for (uint32_t i = 0; i < world->salvos.count; i++)
        world->records.at[world->salvos.at[i].target].first_salvo = VH_NO_INDEX;
    world->salvos.count = 0;
    for (uint32_t i = 0; i < world->missiles.count; i++) {
        const vh_missile *missile = &world->missiles.at[i];
        if (vh_entity_of(world, missile->target))
            vh_add_salvo(world, missile->target, (uint32_t)missile->faction, missile->damage,
                         missile->weapon);
    }
    uint32_t count = world->interceptions.count;
    world->interceptions.count = 0;
    for (uint32_t i = 0; i < count; i++)
        if (world->interceptions.at[i].until > world->time)
            vh_add_interception(world, world->interceptions.at[i]);
}
