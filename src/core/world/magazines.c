/* Keeps the ammunition and readiness that a host gives, and tells a magazine that is being reloaded
 * from one that is spent. */
#include "core/world/magazines.h"

#include "core/world/entities.h"
#include "core/world/fire_control.h"
#include "core/world/ship.h"

/* Seconds that a host has, after the reload that it announced, to report the new ammunition. Its
 * own timer may end a step later than the library's, and no step is longer than this. */
static const double REFILL_GRACE = 1;

void vh_set_hardpoint_state(vh_world *world, const vh_hardpoint_state *state)
{
    vh_mount *mount = vh_mount_of(world, state->ship, state->hardpoint);
    vh_arms *arms = &world->minds.at[vh_index_of(state->ship)].arms;
    /* Less than this is what rounding leaves of a reload that is over. */
    bool waits = state->ready_in > VH_TICK_ROUNDING * world->last_dt;
    bool is_reloading = state->ammo == 0 && waits;
    int32_t ammo = is_reloading ? VH_AMMO_AWAITED : state->ammo;
    if ((mount->ammo == 0) != (ammo == 0))
        arms->is_current = false;
    arms->rest_until = 0;
    vh_wake_guns(world, vh_index_of(state->ship));
    mount->ammo = ammo;
    mount->ready_at = world->time + state->ready_in + (is_reloading ? REFILL_GRACE : 0);
    mount->next_check = waits ? mount->ready_at : vh_min(mount->next_check, world->time);
    vh_gun_state *gun = vh_gun_state_of(world, vh_entity_of(world, state->ship), state->hardpoint);
    if (gun && state->ammo == 0)
        gun->fired = 0;
    world->awaits_ammo |= is_reloading;
}

vh_hardpoint_state vh_hardpoint_state_of(const vh_world *world, vh_id ship, uint32_t hardpoint)
{
    const vh_mount *mount = vh_mount_of(world, ship, hardpoint);
    bool is_reloading = mount->ammo == VH_AMMO_AWAITED;
    double ready_at = mount->ready_at - (is_reloading ? REFILL_GRACE : 0);
    return (vh_hardpoint_state){ship, hardpoint, is_reloading ? 0 : mount->ammo,
                                vh_max(0, ready_at - world->time)};
}

/* Only vh_set_hardpoint_state() puts off a gun's next check to the very end of its reload. */
bool vh_host_times_reload(const vh_world *world, const vh_mount *mount)
{
    return mount->ammo == VH_AMMO_AWAITED ||
           (mount->next_check == mount->ready_at &&
            mount->ready_at > world->time + VH_TICK_ROUNDING * world->last_dt);
}

/* Returns whether any is still being reloaded. A mount is spent just before a tick could find it
 * ready. */
static bool end_overdue_of(const vh_world *world, vh_mind *mind)
{
    vh_mount *mounts = vh_pool_at(&world->pool, mind->mounts);
    bool awaits = false;
    for (uint32_t i = 0; i < mind->mounts.count; i++) {
        if (mounts[i].ammo == VH_AMMO_AWAITED &&
            mounts[i].ready_at <= world->time + VH_TICK_ROUNDING) {
            mounts[i].ammo = 0;
            mounts[i].ready_at = world->time;
            mind->arms.is_current = false;
        }
        awaits |= mounts[i].ammo == VH_AMMO_AWAITED;
    }
    return awaits;
}

void vh_end_overdue_reloads(vh_world *world)
{
    if (!world->awaits_ammo)
        return;
    world->awaits_ammo = false;
    for (uint32_t slot = 0; slot < vh_slot_count(world); slot++)
        world->awaits_ammo |= end_overdue_of(world, &world->minds.at[slot]);
}
