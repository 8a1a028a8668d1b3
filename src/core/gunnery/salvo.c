/* A pilot times its launch by what it can see: where its friends are, which way they point, and
 * whether any has launched. */
#include "core/gunnery/salvo.h"

#include "core/sense/firepower.h"
#include "core/sense/surroundings.h"
#include "core/world/salvos.h"

/* Within this share of its launcher's range a ship waits no longer, as its run is about to end. */
static const double LAST_CHANCE = 0.55;

/* A friend is worth waiting for if it can be in range within this share of the ship's patience. */
static const double SOON_ENOUGH = 0.8;

static bool has_point_defence(const vh_ship *ship, const vh_entity *target)
{
    vh_battery guns = vh_battery_of(ship, target);
    for (uint32_t i = 0; i < guns.count; i++)
        if (vh_weapon_of(ship->world, &guns.hardpoints[i])->def.point_defence)
            return true;
    return false;
}

/* The seconds before a friend can launch at the target: 0 if it can now, and VH_ENDLESS if it has
 * no launcher. */
static double time_to_launch(const vh_ship *ship, const vh_entity *ally, const vh_entity *target)
{
    const vh_world *world = ship->world;
    const vh_handling *handling = vh_handling_of(world, ally);
    vh_vec3 offset = vh_sub(target->position, ally->position);
    vh_vec3 line = vh_unit_or(vh_into_ship_frame(vh_attitude_of(world, ally), offset), VH_ZERO);
    double range = vh_gap_to(world, ally->position, target), soonest = VH_ENDLESS;
    vh_battery guns = vh_battery_of(ship, ally);
    for (const vh_hardpoint *gun = guns.hardpoints; gun < guns.hardpoints + guns.count; gun++) {
        const vh_weapon_def *weapon = &vh_weapon_of(world, gun)->def;
        if (weapon->kind != VH_WEAPON_GUIDED || weapon->point_defence)
            continue;
        double off = vh_rough_angle(vh_dot(line, gun->axis)) - vh_rough_angle(gun->arc_cosine);
        soonest = vh_min(soonest, vh_ratio(vh_max(0, range - weapon->range), handling->max_speed) +
                                      vh_max(0, off) * handling->seconds_per_radian);
    }
    return soonest;
}

static bool is_friend_coming(const vh_ship *ship, const vh_entity *target)
{
    for (uint32_t i = 0; i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *ally = vh_tracked_friend(ship, i);
        if (!ally || !(ally->flags & VH_IS_SHIP) ||
            vh_record_of(ship->world, ally)->counted_lock != target->id)
            continue;
        double seconds = time_to_launch(ship, ally, target);
        if (seconds > 0 && seconds < SOON_ENOUGH * ship->settings->salvo_wait)
            return true;
    }
    return false;
}

bool vh_awaits_salvo(const vh_gun *gun, const vh_solution *solution)
{
    const vh_ship *ship = gun->ship;
    if (!ship->pilot || !ship->settings->attack_runs || gun->weapon->def.point_defence)
        return false;
    vh_attack_run *run = &ship->pilot->run;
    const vh_entity *target = solution->target;
    bool is_waiting = !vh_is_due(ship, run->salvo_until);
    /* The shots that it holds are not to be spent on another target meanwhile. */
    if (target->id != ship->mind->lock)
        return is_waiting;
    /* A wait that ran out long ago belongs to an earlier run. */
    bool has_waited = run->salvo_until > 0 && !is_waiting &&
                      ship->now < run->salvo_until + gun->weapon->def.reload / 2;
    bool waits = !has_waited && solution->range > LAST_CHANCE * gun->weapon->def.range &&
                 has_point_defence(ship, target) &&
                 vh_damage_in_flight(ship->world, target->id, ship->self->faction) == 0 &&
                 is_friend_coming(ship, target);
    if (waits != is_waiting)
        run->salvo_until = ship->now + (waits ? ship->settings->salvo_wait : 0);
    return waits;
}
