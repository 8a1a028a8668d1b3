/* Works out which enemies a faction sees. It goes by enemy and not by pair: each is looked for once
 * a round, and first by the member that saw it last, which mostly still does. */
#include "core/sense/shared_sight.h"

#include "core/sense/sight.h"

/* A picture that only a commander reads is renewed once in so many scans, and no round takes less
 * than so many seconds. */
static const double SCANS_FOR_COMMANDER = 4, SHORTEST_ROUND = 0.05;

/* So many slots a tick cost next to nothing, and a small world is gone through the sooner. */
static const double FEWEST_SLOTS = 4;

/* Of the members that have an enemy within range, this many try to see it past the obstacles. */
enum { MOST_SPOTTERS_TRIED = 6 };

static bool reserve_picture(vh_world *world, uint32_t index, vh_id faction)
{
    if (!VH_EXTEND(&world->allocator, world->pictures, index + 1))
        return false;
    vh_picture *picture = &world->pictures.at[index];
    picture->faction = faction;
    uint32_t slots = vh_slot_count(world);
    if (picture->enemies.count >= slots)
        return true;
    vh_slice wider;
    if (!vh_pool_take(&world->pool, &world->allocator, slots + slots / 2, sizeof(vh_known_enemy),
                      &wider))
        return false;
    if (picture->enemies.count > 0)
        memcpy(vh_pool_at(&world->pool, wider), vh_pool_at(&world->pool, picture->enemies),
               picture->enemies.count * sizeof(vh_known_enemy));
    vh_pool_give_back(&world->pool, &picture->enemies, sizeof(vh_known_enemy));
    picture->enemies = wider;
    return true;
}

static vh_id owner_of_picture(const vh_world *world, uint32_t index)
{
    if (index >= world->faction_ids.slots.count)
        return 0;
    const vh_faction *faction = &world->factions.at[index];
    return faction->shares_sensors || faction->commander
               ? vh_slots_owner(&world->faction_ids, index)
               : 0;
}

bool vh_reserve_pictures(vh_world *world)
{
    for (uint32_t i = 0; i < world->pictures.count; i++) {
        vh_picture *picture = &world->pictures.at[i];
        if (picture->faction != owner_of_picture(world, i)) {
            vh_pool_give_back(&world->pool, &picture->enemies, sizeof(vh_known_enemy));
            *picture = (vh_picture){0};
        }
    }
    for (uint32_t i = 0; i < world->faction_ids.slots.count; i++)
        if (owner_of_picture(world, i) && !reserve_picture(world, i, owner_of_picture(world, i)))
            return false;
    return true;
}

/* Null unless it is a member of the faction that can look. */
static const vh_entity *watcher_of(const vh_world *world, const vh_picture *picture, vh_id id)
{
    const vh_entity *member = vh_entity_in_play(world, id);
    bool can_look = member && (member->flags & (VH_THINKS | VH_IS_DISABLED)) == VH_THINKS;
    return can_look && member->faction == vh_index_of(picture->faction) ? member : NULL;
}

static double sensors_of(const vh_world *world, const vh_entity *member)
{
    return member ? world->classes.at[member->ship_class].def.sensor_range : -1;
}

/* The member takes the place of the one in the list that sees least far, if it sees farther. */
static void list_lookout(const vh_world *world, vh_picture *picture, const vh_entity *member)
{
    vh_id *list = member->flags & VH_IS_SHIP ? picture->lookouts : picture->stations;
    vh_id *place = NULL;
    double to_beat = sensors_of(world, member);
    for (uint32_t i = 0; i < VH_LOOKOUTS; i++) {
        if (list[i] == member->id)
            return;
        double sensors = sensors_of(world, watcher_of(world, picture, list[i]));
        if (sensors < to_beat) {
            to_beat = sensors;
            place = &list[i];
        }
    }
    if (place)
        *place = member->id;
}

static bool is_in_range(const vh_world *world, const vh_entity *watcher, const vh_entity *enemy)
{
    return watcher && vh_gap_to(world, watcher->position, enemy) <= sensors_of(world, watcher);
}

static bool can_spot(const vh_world *world, const vh_entity *watcher, const vh_entity *enemy)
{
    return is_in_range(world, watcher, enemy) && !vh_is_occluded(world, watcher, enemy);
}

static vh_id search_for_spotter(const vh_world *world, const vh_picture *picture,
                                const vh_entity *enemy, bool among_ships)
{
    const vh_id *lookouts = among_ships ? picture->lookouts : picture->stations;
    double reach = -1;
    for (uint32_t i = 0; i < VH_LOOKOUTS; i++) {
        const vh_entity *lookout = watcher_of(world, picture, lookouts[i]);
        if (can_spot(world, lookout, enemy))
            return lookout->id;
        reach = vh_max(reach, sensors_of(world, lookout));
    }
    if (reach < 0)
        return 0;
    vh_search search;
    vh_search_begin(&search, among_ships ? &world->ship_grid : &world->object_grid, enemy->position,
                    VH_ZERO, reach + vh_extent(enemy),
                    among_ships ? vh_faction_bit(vh_index_of(picture->faction))
                                : (uint64_t)VH_CATEGORY_KIND << VH_OBJECT_STATION,
                    picture->rounds);
    uint32_t tries = 0;
    for (uint32_t slot; tries < MOST_SPOTTERS_TRIED && vh_search_next(&search, &slot);) {
        const vh_entity *watcher = watcher_of(world, picture, world->entities.at[slot].id);
        if (!is_in_range(world, watcher, enemy))
            continue;
        if (!vh_is_occluded(world, watcher, enemy))
            return watcher->id;
        tries++;
    }
    return 0;
}

static vh_id find_spotter(const vh_world *world, const vh_picture *picture, const vh_entity *enemy,
                          vh_id last)
{
    const vh_standing *standing = vh_standing_of(world, enemy);
    uint32_t rule = standing ? standing->sight[vh_index_of(picture->faction)] : VH_SIGHT_NORMAL;
    if (rule != VH_SIGHT_NORMAL)
        return rule == VH_SIGHT_REVEALED ? picture->faction : 0;
    if (can_spot(world, watcher_of(world, picture, last), enemy))
        return last;
    /* A member that has just seen another enemy is likely to see this one too. */
    if (can_spot(world, watcher_of(world, picture, picture->last_spotter), enemy))
        return picture->last_spotter;
    vh_id spotter = search_for_spotter(world, picture, enemy, true);
    return spotter ? spotter : search_for_spotter(world, picture, enemy, false);
}

static void look_for(const vh_world *world, vh_picture *picture, const vh_entity *enemy,
                     vh_known_enemy *known)
{
    vh_id spotter = find_spotter(world, picture, enemy, known->spotter);
    if (spotter) {
        *known = (vh_known_enemy){enemy->id, spotter, enemy->position, world->time};
        picture->latest_seen[picture->sightings++ % VH_LATEST_SEEN] = enemy->id;
        picture->last_spotter = spotter;
        picture->seen_in_round = picture->rounds;
    } else if (known->spotter) {
        known->spotter = 0;
        picture->last_lost = enemy->id;
    }
}

static void visit_slot(const vh_world *world, vh_picture *picture, uint32_t slot)
{
    vh_known_enemy *known = (vh_known_enemy *)vh_pool_at(&world->pool, picture->enemies) + slot;
    const vh_entity *other = &world->entities.at[slot];
    uint32_t faction = vh_index_of(picture->faction);
    bool is_enemy = (other->flags & (VH_THINKS | VH_IN_PLAY)) == (VH_THINKS | VH_IN_PLAY) &&
                    (vh_relation(world, faction, other->faction) == VH_ENEMY ||
                     vh_is_blacklisted(world, other, faction));
    if (known->enemy && (!is_enemy || known->enemy != other->id))
        *known = (vh_known_enemy){0};
    if (is_enemy) {
        look_for(world, picture, other, known);
    } else if (watcher_of(world, picture, other->id)) {
        list_lookout(world, picture, other);
    }
}

uint32_t vh_slots_due(const vh_world *world, double period)
{
    double slots = vh_slot_count(world);
    return (uint32_t)vh_min(slots,
                            vh_max(ceil(slots * vh_ratio(world->last_dt, period)), FEWEST_SLOTS));
}

static void update_picture(const vh_world *world, vh_picture *picture)
{
    bool is_shared = world->factions.at[vh_index_of(picture->faction)].shares_sensors;
    double period = vh_max(world->settings.scan_interval, SHORTEST_ROUND) *
                    (is_shared ? 1 : SCANS_FOR_COMMANDER);
    for (uint32_t left = vh_slots_due(world, period); left > 0; left--) {
        if (picture->next_slot >= vh_slot_count(world)) {
            picture->next_slot = 0;
            picture->rounds++;
        }
        visit_slot(world, picture, picture->next_slot++);
    }
}

void vh_update_pictures(vh_world *world)
{
    for (uint32_t i = 0; i < world->pictures.count; i++)
        if (world->pictures.at[i].faction)
            update_picture(world, &world->pictures.at[i]);
}
