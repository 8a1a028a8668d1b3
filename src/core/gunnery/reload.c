/* Keeps each mount's reload time and ammunition, so that the rate of fire is the same at any tick
 * rate. */
#include "core/gunnery/reload.h"

#include "core/world/entities.h"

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

void vh_count_shots(vh_world *world, uint32_t slot, uint32_t hardpoint, uint32_t shots)
{
    if (shots == 0)
        return;
    vh_mind *mind = &world->minds.at[slot];
    const vh_hardpoint *hardpoints = vh_pool_at(&world->pool, vh_hardpoints_of(world, slot));
    vh_mount *mount = (vh_mount *)vh_pool_at(&world->pool, mind->mounts) + hardpoint;
    double tick = world->time - world->last_dt;
    mount->ready_at = firing_since(world, mount, tick) +
                      shots * vh_weapon_of(world, &hardpoints[hardpoint])->def.reload;
    mind->arms.rest_until = 0;
    world->records.at[slot].fired_at = tick;
    if (mount->ammo > 0) {
        mount->ammo = shots < (uint32_t)mount->ammo ? mount->ammo - (int32_t)shots : 0;
        mind->arms.is_current = mind->arms.is_current && mount->ammo > 0;
    }
}
