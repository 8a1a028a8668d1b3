/* A pilot times its launch by what it can see: where its friends are, which way they point, and
 * whether any has launched. */
#include "core/gunnery/salvo.h"

#include "core/sense/firepower.h"
#include "core/sense/surroundings.h"
#include "core/world/salvos.h"

/* Within this share of its launcher's range a ship waits no longer, as its run is about to end. */
static const double LAST_CHANCE = 0.45;

/* A friend is worth waiting for if it is behind by less than this share of the ship's patience. */
static const double SOON_ENOUGH = 0.8;

double vh_shots_stopped_by(const vh_ship *ship, const vh_entity *target, const vh_weapon_def *shot)
{
    vh_battery guns = vh_battery_of(ship, target);
    double stopped = 0;
    for (uint32_t i = 0; i < guns.count; i++) {
        const vh_weapon_def *weapon = &vh_weapon_of(ship->world, &guns.hardpoints[i])->def;
        if (!weapon->point_defence)
            continue;
        double shots = 1 + floor(vh_ratio(weapon->range, shot->speed * vh_time_per_shot(weapon)));
        stopped += shots / vh_max(1, ceil(vh_ratio(shot->hull, weapon->damage)));
    }
    return floor(stopped);
}

/* A friend's first launcher; or null. */
static const vh_hardpoint *launcher_of(const vh_ship *ship, const vh_entity *ally)
{
    vh_battery guns = vh_battery_of(ship, ally);
    for (uint32_t i = 0; i < guns.count; i++) {
        const vh_weapon_def *weapon = &vh_weapon_of(ship->world, &guns.hardpoints[i])->def;
        if (weapon->kind == VH_WEAPON_GUIDED && !weapon->point_defence)
            return &guns.hardpoints[i];
    }
    return NULL;
}

/* The seconds until a friend's next shot strikes, and whether that is already on its way. */
typedef struct strike {
    double seconds;
    bool is_launched;
} strike;

static strike next_strike_of(const vh_ship *ship, const vh_entity *ally,
                             const vh_hardpoint *launcher, const vh_entity *target)
{
    const vh_world *world = ship->world;
    const vh_weapon_def *weapon = &vh_weapon_of(world, launcher)->def;
    vh_vec3 line = vh_unit_or(vh_sub(target->position, ally->position), VH_ZERO);
    double range = vh_gap_to(world, ally->position, target);
    double since = ship->now - vh_record_of(world, ally)->fired_at;
    if (since < weapon->reload && vh_damage_in_flight(world, target->id, ship->self->faction) > 0) {
        double left = (range + vh_dot(ally->velocity, line) * since) / weapon->speed - since;
        if (left > 0)
            return (strike){left, true};
    }
    const vh_handling *handling = vh_handling_of(world, ally);
    double cosine = vh_dot(vh_into_ship_frame(vh_attitude_of(world, ally), line), launcher->axis);
    double turn = vh_max(0, vh_rough_angle(cosine) - vh_rough_angle(launcher->arc_cosine));
    double coming = vh_ratio(vh_max(0, range - weapon->range), handling->max_speed) +
                    turn * handling->seconds_per_radian;
    double flight = vh_min(range, weapon->range) / weapon->speed;
    return (strike){vh_max(coming, weapon->reload - since) + flight, false};
}

/* Whether a shot that flies for so long would strike before those of its friends. Shots already on
 * their way set the time. Else the friend that is furthest behind does, and so never waits itself.
 */
static bool would_strike_early(const vh_ship *ship, const vh_entity *target, double flight)
{
    double launched = 0, promised = 0;
    for (uint32_t i = 0; i < ship->pilot->surroundings.friend_count; i++) {
        const vh_entity *ally = vh_tracked_friend(ship, i);
        bool joins_in = ally && vh_record_of(ship->world, ally)->counted_lock == target->id;
        const vh_hardpoint *launcher = joins_in ? launcher_of(ship, ally) : NULL;
        if (!launcher)
            continue;
        strike next = next_strike_of(ship, ally, launcher, target);
        if (next.is_launched)
            launched = vh_max(launched, next.seconds);
        else if (next.seconds < flight + SOON_ENOUGH * ship->settings->salvo_wait)
            promised = vh_max(promised, next.seconds);
    }
    return (launched > 0 ? launched : promised) > flight + ship->settings->line_recheck;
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
                 vh_shots_stopped_by(ship, target, &gun->weapon->def) > 0 &&
                 would_strike_early(ship, target, solution->range / gun->weapon->def.speed);
    if (waits != is_waiting)
        run->salvo_until = ship->now + (waits ? ship->settings->salvo_wait : 0);
    return waits;
}
