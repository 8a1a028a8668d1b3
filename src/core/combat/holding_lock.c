/* An attack run or a dogfight would turn away before a slow lock is made. So from when a launcher
 * has the foe in its sights until it can fire, the ship holds its range and keeps the foe there. */
#include "core/combat/holding_lock.h"

#include "core/combat/hold_range.h"
#include "core/flight/handling.h"
#include "core/world/fire_control.h"
#include "core/world/frame.h"
#include "core/world/missile_locks.h"

/* The ship may cover this share of the launcher's range while it locks and then stops. */
static const double CLOSING_SHARE = 0.8;

/* It plans to slow down with this share of its thrust. */
static const double BRAKING_SHARE = 0.5;

/* Against a foe that comes on fast it slows to this share of the speed for one that stands still.
 */
static const double LEAST_SPEED_SHARE = 0.1;

/* Beyond this share of the way to the edge of the arc, the hull is aimed for the launcher, and no
 * longer for another gun's lead. */
static const double ARC_SHARE = 0.5;

/* A launcher that the hull is not turned for in any case gets its lock only by chance. */
static bool is_flown_for(const vh_ship *ship, const vh_contact *foe, uint32_t index)
{
    const vh_hardpoint *launcher = &ship->hardpoints[index];
    const vh_weapon_def *weapon = &vh_weapon_of(ship->world, launcher)->def;
    uint64_t idle = vh_fire_control_of(ship->world, ship->self)->idle_guns;
    return weapon->lock_time > 0 && ship->mounts[index].ammo != 0 && !((idle >> index) & 1) &&
           !(launcher->def.secondary && ship->mind->arms.has_mains) &&
           !vh_is_saved_from(ship, weapon, foe->entity) &&
           (launcher->def.arc >= 360 ||
            vh_dot(launcher->axis, vh_gun_to_aim(ship, foe)->axis) + 1e-9 >= launcher->arc_cosine);
}

static double speed_for_lock(const vh_ship *ship, const vh_contact *foe,
                             const vh_weapon_def *weapon)
{
    vh_vec3 velocity = foe->entity->velocity;
    double pace = vh_dot(velocity, foe->direction) > 0
                      ? vh_length(velocity)
                      : vh_length(vh_across(velocity, foe->direction));
    double turning = ship->handling->is_naval ? 0 : vh_turn_time(ship, VH_PI);
    double braking = BRAKING_SHARE * ship->handling->acceleration;
    /* On its way in it has to turn round to brake, and back again. */
    double outside =
        vh_speed_to_stop_in(vh_max(0, foe->range - weapon->range), braking, 2 * turning);
    double inside =
        vh_speed_to_stop_in(CLOSING_SHARE * weapon->range, braking, weapon->lock_time + turning);
    double oncoming = vh_max(0, -vh_dot(velocity, foe->direction));
    return pace + vh_max(vh_max(outside, inside) - oncoming, LEAST_SPEED_SHARE * inside);
}

/* Returns whether the style has to give way. */
static bool hold(const vh_ship *ship, const vh_contact *foe, const vh_hardpoint *launcher,
                 double seconds, vh_motion *motion)
{
    bool stays_in_range =
        foe->range - foe->closing * seconds < vh_weapon_of(ship->world, launcher)->def.range;
    if (launcher->def.arc >= 360 && stays_in_range)
        return false;
    vh_hold_range(ship, foe, VH_STANDS_GROUND, motion);
    double cosine = vh_dot(vh_into_ship_frame(ship->attitude, foe->direction), launcher->axis);
    if (launcher->def.arc < 360 &&
        vh_rough_angle(cosine) > ARC_SHARE * vh_radians(launcher->def.arc / 2))
        vh_align_hull(launcher->axis, foe->direction, motion);
    if (!ship->handling->is_naval && stays_in_range)
        motion->slack = VH_ENDLESS;
    vh_set_activity(ship, ship->choice->activity,
                    vh_because_of(VH_REASON_HOLDING_LOCK, foe->entity->id, seconds, 0));
    return true;
}

bool vh_fly_for_lock(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    const vh_world *world = ship->world;
    for (uint32_t i = 0; ship->mind->arms.aiming_gun && i < ship->mount_count; i++) {
        if (!is_flown_for(ship, foe, i))
            continue;
        const vh_hardpoint *launcher = &ship->hardpoints[i];
        const vh_weapon_def *weapon = &vh_weapon_of(world, launcher)->def;
        const vh_gun_state *state = vh_gun_state_of(world, ship->self, i);
        double locking = vh_time_to_lock(world, state, weapon, foe->entity->id);
        double reloading = ship->mounts[i].ready_at - ship->now;
        if (locking > 0 && foe->closing > 0 &&
            reloading <= weapon->lock_time + vh_ratio(foe->range, ship->handling->max_speed))
            motion->cruise = vh_min(motion->cruise, speed_for_lock(ship, foe, weapon));
        double seconds = vh_max(locking, reloading);
        if (vh_is_held(world, state, foe->entity->id) && seconds > 0 &&
            reloading <= weapon->lock_time && hold(ship, foe, launcher, seconds, motion))
            return true;
    }
    return false;
}
