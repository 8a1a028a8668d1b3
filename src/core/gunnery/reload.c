/* Keeps each mount's reload time and ammunition, so that the rate of fire is the same at any tick
 * rate. */
#include "core/gunnery/reload.h"

#include "core/world/entities.h"
#include "core/world/fire_control.h"
#include "core/world/magazines.h"

/* The time from which the next reload counts. One that ended between two ticks counts from when it
 * ended. A weapon that has been ready for longer gains no extra shots by that. */
static double firing_since(const vh_world *world, const vh_mount *mount, double tick)
{
    bool just_reloaded = mount->ready_at > tick - world->previous_dt &&
                         mount->ready_at <= tick + VH_TICK_ROUNDING * world->last_dt;
    return just_reloaded ? mount->ready_at : tick;
}

uint32_t vh_shots_due(const vh_ship *ship, const vh_mount *mount, const vh_weapon_def *weapon)
{
    double overdue =
        ship->now + VH_TICK_ROUNDING * ship->dt - firing_since(ship->world, mount, ship->now);
    uint32_t shots = 1 + (overdue >= weapon->reload ? (uint32_t)(overdue / weapon->reload) : 0);
    return mount->ammo >= 0 && shots > (uint32_t)mount->ammo ? (uint32_t)mount->ammo : shots;
}

/* Returns the seconds of the pauses that the shots bring on. */
static double empty_magazine(vh_gun_state *state, const vh_weapon_def *weapon, uint32_t shots)
{
    if (!state || !weapon->magazine)
        return 0;
    uint64_t fired = (uint64_t)(state->fired % weapon->magazine) + shots;
    uint64_t pauses = fired / weapon->magazine;
    state->fired = (uint32_t)(fired % weapon->magazine);
    return (double)pauses * vh_magazine_delay(weapon);
}

/* `since` is the time from which the reload counts. */
static void start_reload(vh_world *world, const vh_shot *shot, const vh_weapon_def *weapon,
                         double since)
{
    uint32_t slot = vh_index_of(shot->ship);
    vh_mind *mind = &world->minds.at[slot];
    vh_mount *mount = vh_mount_of(world, shot->ship, shot->hardpoint);
    mount->ready_at = since + shot->shots * weapon->reload;
    if (weapon->magazine)
        mount->ready_at +=
            empty_magazine(vh_gun_state_of(world, &world->entities.at[slot], shot->hardpoint),
                           weapon, shot->shots);
    mind->arms.rest_until = 0;
    if (mount->ammo > 0) {
        mount->ammo = shot->shots < (uint32_t)mount->ammo ? mount->ammo - (int32_t)shot->shots : 0;
        mind->arms.is_current = mind->arms.is_current && mount->ammo > 0;
    }
}

/* Returns the weapon. Without memory the energy and heat go uncounted. */
static const vh_weapon_def *note_shots(vh_world *world, const vh_shot *shot, double at)
{
    uint32_t slot = vh_index_of(shot->ship);
    const vh_weapon_def *weapon =
        &vh_weapon_of(world, vh_hardpoint_of(world, shot->ship, shot->hardpoint))->def;
    world->records.at[slot].fired_at = world->time - world->last_dt;
    if (vh_is_limited(weapon) && vh_fit_fire_control(world, slot))
        vh_charge_for_shots(world, &world->entities.at[slot], weapon, shot->shots, at);
    return weapon;
}

/* A state that the host gave for after the shot holds, whichever of the two it reported first. */
void vh_count_shots(vh_world *world, const vh_shot *shot)
{
    if (shot->shots == 0)
        return;
    double tick = world->time - world->last_dt;
    const vh_weapon_def *weapon = note_shots(world, shot, tick);
    const vh_mount *mount = vh_mount_of(world, shot->ship, shot->hardpoint);
    if (!vh_host_times_reload(world, mount))
        start_reload(world, shot, weapon, firing_since(world, mount, tick));
}

void vh_count_player_shots(vh_world *world, const vh_shot *shot, double since)
{
    start_reload(world, shot, note_shots(world, shot, world->time), since);
}
