/* Gives each ship its profile: the settings that result from the world's, faction's, class's and
 * ship's overrides. Ships with equal overrides share one profile. */
#include "core/world/profiles.h"

#include "core/world/locks.h"
#include "core/world/pilot.h"
#include "shared/digest.h"
#include "shared/length_scale.h"

/* A host that keeps changing one ship's settings leaves unused profiles behind. Past this many they
 * are rebuilt, which is rare enough to cost little. */
enum { PROFILES_PER_SLOT = 2, SPARE_PROFILES = 16 };

/* 0 if no ship can move. A class that one ship has to itself counts through its origin. */
static double scale_of_ships(const vh_world *world)
{
    vh_scale_votes votes = {0};
    for (uint32_t i = 0; i < world->class_ids.slots.count; i++) {
        const vh_class *ship_class = &world->classes.at[i];
        if (ship_class->members > 0 && !ship_class->origin)
            vh_vote_on_scale(&votes, &ship_class->def);
    }
    return vh_voted_scale(&votes);
}

vh_lengths vh_lengths_of(const vh_world *world)
{
    double scale = world->def.length_scale > 0 ? world->def.length_scale : scale_of_ships(world);
    if (scale == 0)
        scale = 1;
    double given = world->def.light_second;
    return (vh_lengths){scale, given > 0 ? given : VH_DEFAULT_LIGHT_SECOND * scale};
}

void vh_resolve_settings(const vh_world *world, vh_id scope, vh_settings *settings)
{
    uint32_t index = vh_index_of(scope);
    vh_slice of_faction = {0, 0}, of_class = {0, 0}, of_ship = {0, 0};
    if (vh_kind_of(scope) == VH_ID_FACTION) {
        of_faction = world->factions.at[index].overrides;
    } else if (vh_kind_of(scope) == VH_ID_CLASS) {
        of_class = world->classes.at[vh_origin_of(world, index)].overrides;
    } else if (scope) {
        of_faction = world->factions.at[world->entities.at[index].faction].overrides;
        of_class =
            world->classes.at[vh_origin_of(world, world->entities.at[index].ship_class)].overrides;
        of_ship = world->records.at[index].overrides;
    }
    vh_lengths lengths = vh_lengths_of(world);
    vh_settings_reset(settings, lengths.scale, lengths.light_second);
    vh_settings_apply(settings, &world->pool, world->overrides);
    vh_settings_apply(settings, &world->pool, of_faction);
    vh_settings_apply(settings, &world->pool, of_class);
    vh_settings_apply(settings, &world->pool, of_ship);
    settings->has_own_cap = vh_layer_has(&world->pool, of_class, VH_KEY_max_attackers) ||
                            vh_layer_has(&world->pool, of_ship, VH_KEY_max_attackers);
    settings->has_pilot = vh_needs_pilot(settings);
}

void vh_forget_profile(vh_world *world, uint32_t slot)
{
    world->minds.at[slot].profile = VH_NO_INDEX;
    world->minds.at[slot].lacks_profile = true;
    world->some_profile_missing = true;
}

static uint64_t digest_layers(const vh_world *world, uint32_t slot)
{
    const vh_entity *entity = &world->entities.at[slot];
    vh_slice own = world->records.at[slot].overrides;
    /* The count goes in too: zeros alone would leave a digest of zero as it is. */
    uint64_t digest =
        vh_scramble((uint64_t)own.count << 32 |
                    (uint64_t)vh_origin_of(world, entity->ship_class) << 16 | entity->faction);
    return vh_digest(digest, vh_pool_at(&world->pool, own), own.count * sizeof(vh_override));
}

/* Room for as many as could be needed, so that a think is refused before anything has changed. */
static bool reserve_profiles(vh_world *world, bool afresh)
{
    uint32_t own = 0, shared = 0;
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
        if ((world->entities.at[slot].flags & VH_THINKS) &&
            (afresh || world->minds.at[slot].profile == VH_NO_INDEX))
            *(world->records.at[slot].overrides.count ? &own : &shared) += 1;
    uint32_t pairs = world->class_ids.slots.count * world->faction_ids.slots.count;
    uint32_t most = (afresh ? 0 : world->profiles.count) + own + (shared < pairs ? shared : pairs);
    return VH_RESERVE(&world->allocator, world->profiles, most) &&
           vh_map_reserve(&world->profile_of_layers, &world->allocator, most);
}

static void find_profile(vh_world *world, uint32_t slot)
{
    uint64_t layers = digest_layers(world, slot);
    uint32_t number = vh_map_get(&world->profile_of_layers, layers);
    if (!number) {
        number = world->profiles.count + 1;
        vh_resolve_settings(world, world->entities.at[slot].id,
                            &world->profiles.at[world->profiles.count++]);
        vh_map_set(&world->profile_of_layers, layers, number);
    }
    world->minds.at[slot].profile = number - 1;
}

static bool lacks_pilot(const vh_world *world, uint32_t slot, const vh_settings *settings)
{
    return settings->has_pilot && world->minds.at[slot].pilot.count == 0;
}

/* Ships with equal layers mostly stand in a row, so their settings are worked out once a run. */
static bool reserve_pilots(vh_world *world, bool afresh)
{
    vh_settings settings = {0};
    uint64_t layers = 0;
    uint32_t needed = 0;
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++) {
        if (!(world->entities.at[slot].flags & VH_THINKS) || world->minds.at[slot].pilot.count ||
            !(afresh || world->minds.at[slot].profile == VH_NO_INDEX))
            continue;
        if (layers != digest_layers(world, slot) || layers == 0)
            vh_resolve_settings(world, world->entities.at[slot].id, &settings);
        layers = digest_layers(world, slot);
        needed += settings.has_pilot;
    }
    return vh_pool_reserve(&world->pool, &world->allocator, needed, 1, sizeof(vh_pilot));
}

static void seat_pilot(vh_world *world, uint32_t slot, const vh_settings *settings)
{
    vh_slice *pilot = &world->minds.at[slot].pilot;
    if (lacks_pilot(world, slot, settings))
        vh_pool_take(&world->pool, &world->allocator, 1, sizeof(vh_pilot), pilot);
    else if (!settings->has_pilot)
        vh_pool_give_back(&world->pool, pilot, sizeof(vh_pilot));
}

static void assign_profile(vh_world *world, uint32_t slot)
{
    find_profile(world, slot);
    world->minds.at[slot].lacks_profile = false;
    world->minds.at[slot].arms.is_current = false;
    const vh_settings *settings = &world->profiles.at[world->minds.at[slot].profile];
    seat_pilot(world, slot, settings);
    world->has_evaders |= settings->evasion;
    world->has_think_intervals |= settings->think_interval > 0;
    vh_wake(world, slot);
    world->factions.at[world->entities.at[slot].faction].shares_sensors |= settings->shared_sensors;
    uint16_t *flags = &world->entities.at[slot].flags;
    *flags = (uint16_t)((*flags & ~VH_IGNORES_TRAFFIC) |
                        (settings->avoid_collisions && settings->dodge ? 0 : VH_IGNORES_TRAFFIC));
}

static void forget_all_profiles(vh_world *world)
{
    world->profiles.count = 0;
    vh_map_clear(&world->profile_of_layers);
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
        vh_forget_profile(world, slot);
    vh_resolve_settings(world, 0, &world->settings);
    for (uint32_t i = 0; i < world->faction_ids.slots.count; i++) {
        vh_settings settings;
        vh_resolve_settings(world, vh_slots_owner(&world->faction_ids, i), &settings);
        world->factions.at[i].max_attackers = settings.max_attackers;
        world->factions.at[i].commander = (uint16_t)settings.commander;
        world->factions.at[i].shares_sensors = false;
    }
    world->all_profiles_stale = world->has_evaders = world->has_think_intervals = false;
    world->ships_unsorted = world->objects_unsorted = true;
}

bool vh_rebuild_profiles(vh_world *world)
{
    if (!reserve_profiles(world, true))
        return false;
    world->profiles.count = 0;
    vh_map_clear(&world->profile_of_layers);
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++) {
        world->minds.at[slot].profile = VH_NO_INDEX;
        if (!(world->entities.at[slot].flags & VH_THINKS) || world->minds.at[slot].lacks_profile)
            continue;
        find_profile(world, slot);
        /* The rules count on a pilot wherever the settings need one, and a snapshot may lack it. */
        if (!world->all_profiles_stale &&
            lacks_pilot(world, slot, &world->profiles.at[world->minds.at[slot].profile]))
            vh_forget_profile(world, slot);
    }
    return true;
}

bool vh_refresh_profiles(vh_world *world)
{
    if (world->profiles.count > PROFILES_PER_SLOT * vh_slot_count(world) + SPARE_PROFILES &&
        !vh_rebuild_profiles(world))
        return false;
    /* The first ships to think fix the scale, so that it cannot jump as others come and go. */
    double new_scale = world->def.length_scale > 0 ? 0 : scale_of_ships(world);
    bool afresh = world->all_profiles_stale || new_scale > 0;
    if (!afresh && !world->some_profile_missing)
        return true;
    if (!reserve_profiles(world, afresh) || !reserve_pilots(world, afresh))
        return false;
    if (new_scale > 0)
        world->def.length_scale = new_scale;
    if (afresh)
        forget_all_profiles(world);
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
        if ((world->entities.at[slot].flags & VH_THINKS) &&
            world->minds.at[slot].profile == VH_NO_INDEX)
            assign_profile(world, slot);
    vh_recheck_caps(world);
    world->priorities.is_stale = true; /* some attraction may have changed */
    world->some_profile_missing = false;
    return true;
}
