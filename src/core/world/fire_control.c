/* Keeps the fire control of the ships that need one. A store is only written when a shot or the
 * host changes it; what time has given back since is worked out on reading. */
#include "core/world/fire_control.h"

#include "core/world/entities.h"
#include "core/world/events.h"
#include "core/world/fire_rates.h"

vh_gun_state *vh_gun_state_of(const vh_world *world, const vh_entity *ship, uint32_t hardpoint)
{
    const vh_fire_control *control = vh_fire_control_of(world, ship);
    if (!control || hardpoint >= control->guns.count)
        return NULL;
    return (vh_gun_state *)vh_pool_at(&world->pool, control->guns) + hardpoint;
}

static bool is_state_of(const vh_gun_state *state, const vh_hardpoint *hardpoint)
{
    return state->key == hardpoint->key && state->weapon == hardpoint->def.weapon;
}

static bool do_guns_fit(const vh_world *world, vh_slice guns, vh_slice run)
{
    const vh_gun_state *states = vh_pool_at(&world->pool, guns);
    const vh_hardpoint *hardpoints = vh_pool_at(&world->pool, run);
    bool fit = guns.count == run.count;
    for (uint32_t i = 0; fit && i < run.count; i++)
        fit = is_state_of(&states[i], &hardpoints[i]);
    return fit;
}

static bool refit_guns(vh_world *world, vh_fire_control *control, vh_slice run)
{
    vh_slice fresh;
    if (!vh_pool_take(&world->pool, &world->allocator, run.count, sizeof(vh_gun_state), &fresh))
        return false;
    const vh_hardpoint *hardpoints = vh_pool_at(&world->pool, run);
    const vh_gun_state *old = vh_pool_at(&world->pool, control->guns);
    vh_gun_state *states = vh_pool_at(&world->pool, fresh);
    for (uint32_t i = 0; i < run.count; i++) {
        states[i] = (vh_gun_state){.key = hardpoints[i].key, .weapon = hardpoints[i].def.weapon};
        for (uint32_t was = 0; was < control->guns.count; was++)
            if (is_state_of(&old[was], &hardpoints[i]))
                states[i] = old[was];
    }
    vh_pool_give_back(&world->pool, &control->guns, sizeof(vh_gun_state));
    control->guns = fresh;
    control->idle_guns = 0;
    return true;
}

static void hand_over(vh_world *world, vh_fire_control *control, vh_id ship)
{
    vh_pool_give_back(&world->pool, &control->guns, sizeof(vh_gun_state));
    *control = (vh_fire_control){.ship = ship};
}

vh_fire_control *vh_fit_fire_control(vh_world *world, uint32_t slot)
{
    if (!VH_EXTEND(&world->allocator, world->fire_controls, slot + 1))
        return NULL;
    vh_fire_control *control = &world->fire_controls.at[slot];
    if (control->ship != world->entities.at[slot].id)
        hand_over(world, control, world->entities.at[slot].id);
    vh_slice run = vh_hardpoints_of(world, slot);
    if (!do_guns_fit(world, control->guns, run) && !refit_guns(world, control, run))
        return NULL;
    const vh_hardpoint *hardpoints = vh_pool_at(&world->pool, run);
    control->has_lock_times = false;
    for (uint32_t i = 0; i < run.count; i++)
        control->has_lock_times |= vh_weapon_of(world, &hardpoints[i])->def.lock_time > 0;
    return control;
}

static bool needs_fire_control(const vh_weapon *weapon)
{
    return vh_is_limited(&weapon->def) || weapon->has_versus;
}

static bool refresh_slot(vh_world *world, uint32_t slot)
{
    const vh_entity *entity = &world->entities.at[slot];
    vh_slice run = vh_hardpoints_of(world, slot);
    const vh_hardpoint *hardpoints = vh_pool_at(&world->pool, run);
    bool is_needed = (entity->flags & VH_THINKS) && vh_fire_control_of(world, entity);
    for (uint32_t i = 0; i < run.count && !is_needed; i++)
        is_needed = needs_fire_control(vh_weapon_of(world, &hardpoints[i]));
    if (!is_needed && slot < world->fire_controls.count)
        hand_over(world, &world->fire_controls.at[slot], 0);
    return !is_needed || vh_fit_fire_control(world, slot);
}

static bool is_in_use(const vh_world *world)
{
    for (uint32_t i = 0; i < world->weapon_ids.slots.count; i++)
        if (vh_slots_owner(&world->weapon_ids, i) && needs_fire_control(&world->weapons.at[i]))
            return true;
    return world->fire_controls.count > 0;
}

static void rate_class(vh_world *world, uint32_t index)
{
    if (!vh_rate_hardpoints(world, &world->classes.at[index]))
        return;
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
        if ((world->entities.at[slot].flags & VH_THINKS) &&
            world->entities.at[slot].ship_class == index)
            world->minds.at[slot].arms.is_current = false;
}

bool vh_refresh_fire_control(vh_world *world)
{
    if (world->guns_rated_at && world->guns_rated_at == world->revision + 1)
        return true;
    if (is_in_use(world)) {
        for (uint32_t i = 0; i < world->class_ids.slots.count; i++)
            if (world->classes.at[i].members > 0)
                rate_class(world, i);
        for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
            if (!refresh_slot(world, slot))
                return false;
    }
    world->guns_rated_at = world->revision + 1;
    return true;
}

static const vh_class_def *spec_of(const vh_world *world, const vh_entity *ship)
{
    return &world->classes.at[ship->ship_class].def;
}

static double used_at(const vh_world *world, const vh_entity *ship, uint32_t kind, double time)
{
    const vh_fire_control *control = vh_fire_control_of(world, ship);
    vh_store store = vh_store_of(spec_of(world, ship), kind);
    if (!control || store.capacity == 0)
        return 0;
    vh_store_state state = control->stores[kind];
    /* The class may have had a larger store when the energy was spent. */
    double used = kind == VH_STORE_ENERGY ? vh_min(state.used, store.capacity) : state.used;
    return vh_max(0, used - store.refill * vh_max(0, time - state.at));
}

double vh_store_used(const vh_world *world, const vh_entity *ship, uint32_t kind)
{
    return used_at(world, ship, kind, world->time);
}

static bool is_overheated_at(const vh_world *world, const vh_entity *ship, double time)
{
    const vh_fire_control *control = vh_fire_control_of(world, ship);
    return control && control->is_overheated &&
           used_at(world, ship, VH_STORE_HEAT, time) >
               spec_of(world, ship)->heat_limit * (0.5 + VH_STORE_ROUNDING);
}

bool vh_is_overheated(const vh_world *world, const vh_entity *ship)
{
    return is_overheated_at(world, ship, world->time);
}

void vh_set_heat(vh_world *world, const vh_entity *ship, vh_store_state heat, bool is_overheated)
{
    vh_fire_control *control = vh_fire_control_of(world, ship);
    bool was_overheated = is_overheated_at(world, ship, heat.at);
    control->stores[VH_STORE_HEAT] = heat;
    control->is_overheated =
        is_overheated || heat.used > spec_of(world, ship)->heat_limit * (1 + 2 * VH_STORE_ROUNDING);
    if (!was_overheated && is_overheated_at(world, ship, heat.at))
        vh_emit(world, vh_index_of(ship->id),
                (vh_event){.kind = VH_EVENT_OVERHEATED, .amount = heat.used});
}

void vh_charge_for_shots(vh_world *world, const vh_entity *ship, const vh_weapon_def *weapon,
                         uint32_t shots, double at)
{
    vh_fire_control *control = vh_fire_control_of(world, ship);
    for (uint32_t kind = 0; kind < VH_STORE_KINDS; kind++) {
        double cost = shots * vh_cost_of_shot(spec_of(world, ship), weapon, kind);
        /* What the host reported after the shots has them in it already. */
        if (cost == 0 || control->stores[kind].at > at + world->last_dt / 2)
            continue;
        vh_store_state after = {used_at(world, ship, kind, at) + cost, at};
        if (kind == VH_STORE_HEAT)
            vh_set_heat(world, ship, after, is_overheated_at(world, ship, at));
        else
            control->stores[kind] = after;
    }
}

uint32_t vh_shots_loaded(const vh_gun_state *state, const vh_weapon_def *weapon)
{
    if (!weapon->magazine)
        return UINT32_MAX;
    return weapon->magazine - (state ? state->fired % weapon->magazine : 0);
}

void vh_copy_fire_control(vh_world *to, const vh_entity *heir, const vh_world *from,
                          const vh_entity *ship)
{
    vh_fire_control *control = vh_fire_control_of(to, heir);
    for (uint32_t kind = 0; kind < VH_STORE_KINDS; kind++)
        control->stores[kind] = (vh_store_state){vh_store_used(from, ship, kind), to->time};
    control->is_overheated = vh_is_overheated(from, ship);
    for (uint32_t i = 0; i < control->guns.count; i++) {
        const vh_gun_state *old = vh_gun_state_of(from, ship, i);
        vh_gun_state_of(to, heir, i)->fired = old ? old->fired : 0;
    }
}
