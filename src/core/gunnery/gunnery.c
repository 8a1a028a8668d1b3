/* Works each gun of a ship: aims it, pulls the trigger if the shot is clear, and records the one
 * reason that best explains what the guns did. */
#include "core/gunnery/gunnery.h"

#include "core/gunnery/choice.h"
#include "core/gunnery/human_aim.h"
#include "core/gunnery/line.h"
#include "core/gunnery/overkill.h"
#include "core/gunnery/reload.h"
#include "core/gunnery/right_moment.h"
#include "core/gunnery/trigger_limits.h"
#include "core/sense/tracking.h"
#include "core/world/fire_control.h"

/* Swings a barrel toward `wanted` at its traverse rate. Returns whether it is near enough to
 * fire. */
static bool traverse(const vh_gun *gun, vh_vec3 wanted, double leeway)
{
    vh_vec3 *barrel = &gun->mount->barrel;
    double sine, cosine;
    vh_sin_cos(vh_min(VH_PI, vh_radians(gun->hardpoint->def.traverse_rate) * gun->ship->dt), &sine,
               &cosine);
    if (vh_dot(*barrel, wanted) >= cosine) {
        *barrel = wanted;
        return true;
    }
    vh_vec3 next = vh_turn_toward(*barrel, wanted, cosine, sine);
    /* The short way across a wide arc may lead outside it; the way through its middle does not. */
    if (vh_dot(next, gun->hardpoint->axis) < gun->hardpoint->arc_cosine)
        next = vh_turn_toward(*barrel, gun->hardpoint->axis, cosine, sine);
    *barrel = vh_unit_or(next, wanted);
    return vh_dot(*barrel, wanted) >= vh_cos_from_sin(leeway);
}

static bool has_aim(const vh_solution *solution)
{
    return solution->reason != VH_REASON_NONE && solution->reason != VH_REASON_OUT_OF_REACH;
}

/* A gun that turns to a new target waits for its pilot. */
static void wait_for_pilot(const vh_gun *gun, vh_solution *solution)
{
    double ready_at = vh_aim_ready_time(gun, solution->target);
    if (vh_is_due(gun->ship, ready_at))
        return;
    gun->mount->next_check = ready_at;
    if (vh_can_fire(solution))
        solution->reason = VH_REASON_TAKING_AIM;
}

static void aim_barrel(const vh_gun *gun, vh_solution *solution)
{
    vh_mount *mount = gun->mount;
    if (vh_is_aimed_by_pilot(gun, solution))
        wait_for_pilot(gun, solution);
    mount->target = solution->target ? solution->target->id : 0;
    mount->guided_shot = solution->reason == VH_REASON_INTERCEPTING ? solution->missile->key : 0;
    if (!has_aim(solution))
        return;
    if (gun->hardpoint->def.traverse_rate == 0)
        mount->barrel = solution->barrel;
    else if (!traverse(gun, solution->barrel, solution->leeway) && vh_can_fire(solution))
        solution->reason = VH_REASON_OUT_OF_ARC;
}

static vh_decision_record decision_of(const vh_gun *gun, const vh_solution *solution)
{
    const vh_entity *target = solution->target;
    if (solution->reason == VH_REASON_OVERKILL)
        return vh_because_overkill(gun->ship, target);
    if (solution->reason == VH_REASON_WOULD_OUTRUN)
        return vh_because_of(solution->reason, target->id, vh_length(target->velocity),
                             gun->weapon->def.speed);
    vh_decision_record decision = vh_because_of(solution->reason, target ? target->id : 0,
                                                solution->range, gun->weapon->def.range);
    decision.other = solution->in_the_way ? solution->in_the_way->id : 0;
    return decision;
}

static void pull_trigger(const vh_gun *gun, uint32_t index, vh_solution *solution)
{
    const vh_ship *ship = gun->ship;
    /* A barrel that is still swinging does not point along the line that was checked. */
    if (!vh_is_zero(vh_sub(solution->barrel, gun->mount->barrel))) {
        solution->barrel = gun->mount->barrel;
        vh_check_line(gun, solution);
    }
    if (!vh_can_fire(solution) || (ship->self->flags & VH_HOST_FIRES))
        return;
    gun->mount->shots = vh_shots_due(ship, gun->mount, &gun->weapon->def);
    *ship->triggers |= (uint64_t)1 << index;
    if (gun->weapon->def.kind == VH_WEAPON_GUIDED || solution->missile ||
        ship->world->prizes.count > 0)
        ship->mind->news |= VH_NEWS_LAUNCH;
}

/* A ship records one firing decision a tick: that of the gun with the highest priority here. A
 * reloading gun outranks one on the other flank that does not bear, and leaves the last decision
 * standing. Secondaries rank below main weapons at work, or they would make the decision
 * flicker. */
typedef enum priority {
    SILENT,
    SECONDARY_HOLDING,
    OUT_OF_REACH,
    OUT_OF_ARC,
    SECONDARY_BUSY,
    SECONDARY_FIRING,
    BUSY,
    HOLDING,
    FIRING
} priority;

static bool is_backup_weapon(const vh_gun *gun)
{
    return gun->hardpoint->def.secondary && gun->ship->mind->arms.has_mains;
}

static priority priority_of(const vh_gun *gun, const vh_solution *solution)
{
    if (solution->reason == VH_REASON_NONE)
        return SILENT;
    if (is_backup_weapon(gun))
        return vh_can_fire(solution) ? SECONDARY_FIRING : SECONDARY_HOLDING;
    if (solution->reason == VH_REASON_SAVING_TORPEDOES || solution->reason == VH_REASON_NO_EFFECT ||
        solution->reason == VH_REASON_SAVING_AMMUNITION)
        return SECONDARY_HOLDING;
    if (solution->reason == VH_REASON_OUT_OF_REACH)
        return OUT_OF_REACH;
    if (solution->reason == VH_REASON_OUT_OF_ARC)
        return OUT_OF_ARC;
    return vh_can_fire(solution) ? FIRING : HOLDING;
}

/* A gun that is far from bearing need not try again in every tick. This errs on the short side. */
static double time_before_it_bears(const vh_gun *gun, const vh_solution *solution)
{
    const vh_ship *ship = gun->ship;
    double speed = 2 * ship->world->fastest, most = ship->settings->line_recheck;
    if (solution->reason == VH_REASON_OUT_OF_REACH)
        return vh_min(most, vh_ratio(solution->range - gun->weapon->def.range, speed));
    if (solution->reason != VH_REASON_OUT_OF_ARC || solution->range <= 0)
        return 0;
    vh_vec3 barrel = vh_out_of_ship_frame(ship->attitude, solution->barrel);
    double off = vh_rough_angle(vh_dot(barrel, vh_unit_or(solution->path, barrel)));
    double swing =
        ship->handling->turn_rate + ship->handling->roll_rate * fabs(1 - gun->hardpoint->axis.x);
    return vh_min(most,
                  vh_ratio(vh_max(0, off - solution->leeway), swing + speed / solution->range));
}

/* Whether a gun that could not fire may have its chance at any moment: it watches for missiles, its
 * barrel swings, or a nimble hull is turning it onto its target. */
static bool is_on_the_alert(const vh_gun *gun, const vh_solution *solution)
{
    const vh_ship *ship = gun->ship;
    return gun->weapon->def.point_defence || gun->hardpoint->def.traverse_rate > 0 ||
           (solution->reason == VH_REASON_OUT_OF_ARC && ship->handling->agility == VH_NIMBLE &&
            !ship->mind->is_burning);
}

/* Waking a ship costs more than the try, so in one that decides seldom the gun tries again with the
 * next decision, if that is at about the right time. */
static void retry_with_decision(const vh_gun *gun)
{
    const vh_ship *ship = gun->ship;
    const vh_pace *pace = vh_pace_of(ship);
    double decision = pace->decided_at + pace->decides_after - ship->world->last_dt / 2;
    double retry = vh_max(ship->now, gun->mount->next_check);
    if ((pace->flags & VH_PACE_HAS_PHASE) && decision > ship->now &&
        fabs(decision - retry) <= ship->settings->line_recheck)
        gun->mount->next_check = decision;
}

static double ready_time(const vh_gun *gun)
{
    return vh_max(gun->mount->ready_at, gun->mount->next_check);
}

/* While it reloads, a barrel that has to swing follows its target, and chooses again in scans. */
static void track_target(const vh_gun *gun, const vh_intent *intent, vh_solution *solution)
{
    const vh_entity *target = vh_entity_in_play(gun->ship->world, gun->mount->target);
    if (target && !gun->ship->scans)
        vh_solve_for(gun, target, solution);
    else
        vh_choose_gun_target(gun, intent, solution);
    aim_barrel(gun, solution);
}

static priority work_gun(const vh_gun *gun, const vh_intent *intent, uint32_t index,
                         vh_solution *solution)
{
    const vh_ship *ship = gun->ship;
    if (!vh_is_due(ship, ready_time(gun))) {
        if (gun->hardpoint->def.traverse_rate > 0)
            track_target(gun, intent, solution);
        return is_backup_weapon(gun) ? SECONDARY_BUSY : BUSY;
    }
    vh_choose_gun_target(gun, intent, solution);
    aim_barrel(gun, solution);
    if (vh_can_fire(solution))
        pull_trigger(gun, index, solution);
    if (ship->pilot && !vh_is_due(ship, gun->mount->next_check))
        return priority_of(gun, solution);
    if (vh_is_withheld(solution))
        gun->mount->next_check = ship->now + ship->settings->line_recheck;
    else if (solution->target && !gun->hardpoint->def.secondary && !vh_can_fire(solution))
        gun->mount->next_check = ship->now + time_before_it_bears(gun, solution);
    if (ship->world->pacing.paces.count > 0 && !vh_can_fire(solution) &&
        !is_on_the_alert(gun, solution))
        retry_with_decision(gun);
    return priority_of(gun, solution);
}

static bool is_new_decision(const vh_ship *ship, const vh_solution *solution)
{
    vh_decision_record decision =
        vh_because(solution->reason, solution->target ? solution->target->id : 0);
    decision.other = solution->in_the_way ? solution->in_the_way->id : 0;
    return ship->mind->last_decisions[VH_TOPIC_FIRE] != vh_digest_decision(&decision);
}

static bool may_have_targets(const vh_ship *ship, const vh_intent *intent)
{
    return intent->foe || intent->side_target || ship->mind->nearest ||
           ((intent->fires & VH_FIRES_AT_MISSILES) && ship->world->missiles.count > 0);
}

static void work_each_gun(const vh_ship *ship, const vh_intent *intent)
{
    /* Two buffers are swapped, so that the solution to be reported is never copied. */
    vh_solution solutions[2], *solution = solutions, *reported = solutions + 1;
    uint32_t reported_gun = 0;
    priority most = SILENT;
    double soonest = VH_ENDLESS;
    for (uint32_t i = 0; i < ship->mount_count; i++) {
        vh_gun gun = vh_gun_at(ship, i);
        if (gun.mount->ammo == 0)
            continue;
        priority rank = work_gun(&gun, intent, i, solution);
        soonest = vh_min(soonest, gun.hardpoint->def.traverse_rate > 0 ? 0 : ready_time(&gun));
        if (rank > most) {
            vh_solution *spare = reported;
            reported = solution;
            solution = spare;
            reported_gun = i;
            most = rank;
        }
    }
    bool stands_down = most == SILENT && !may_have_targets(ship, intent);
    ship->mind->arms.rest_until = stands_down ? VH_ENDLESS : soonest;
    if (vh_fire_control_of(ship->world, ship->self) && vh_limit_triggers(ship, intent))
        return;
    if (most == SILENT) {
        vh_decide(ship, VH_TOPIC_FIRE, vh_because(VH_REASON_NONE, 0));
    } else if (most != BUSY && most != SECONDARY_BUSY && is_new_decision(ship, reported)) {
        vh_gun gun = vh_gun_at(ship, reported_gun);
        vh_decide(ship, VH_TOPIC_FIRE, decision_of(&gun, reported));
    }
}

/* A launcher keeps up its lock in every tick, even while all the guns reload. */
static void tend_fire_control(const vh_ship *ship, const vh_intent *intent)
{
    const vh_fire_control *control = vh_fire_control_of(ship->world, ship->self);
    if (!control)
        return;
    if (ship->scans || control->foe != (intent->foe ? intent->foe->id : 0))
        vh_review_guns(ship, intent->foe);
    if (control->has_lock_times)
        ship->mind->arms.rest_until = 0;
}

void vh_work_guns(const vh_ship *ship, const vh_intent *intent)
{
    *ship->triggers = 0;
    if (ship->scans)
        vh_watch_for_opportunities(ship, intent);
    if (ship->pilot)
        vh_track_targets(ship, intent->foe);
    ship->mind->line_is_blocked &= ship->now <= ship->mind->blocked_until;
    if (ship->world->fire_controls.count > 0)
        tend_fire_control(ship, intent);
    double rest_until = ship->mind->arms.rest_until;
    if (rest_until == VH_ENDLESS ? may_have_targets(ship, intent) : vh_is_due(ship, rest_until))
        work_each_gun(ship, intent);
}

vh_vec3 vh_barrel_at_rest(const vh_world *world, uint32_t slot, uint32_t index)
{
    const vh_mount *mounts = vh_pool_at(&world->pool, world->minds.at[slot].mounts);
    const vh_entity *target = vh_entity_in_play(world, mounts[index].target);
    if (!target || world->minds.at[slot].profile == VH_NO_INDEX)
        return mounts[index].barrel;
    vh_ship ship;
    vh_ship_at(world, slot, &ship);
    vh_gun gun = vh_gun_at(&ship, index);
    vh_solution solution;
    vh_solve_for(&gun, target, &solution);
    bool follows = has_aim(&solution) && gun.hardpoint->def.traverse_rate == 0;
    return follows ? solution.barrel : mounts[index].barrel;
}
