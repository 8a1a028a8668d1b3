/* Picks one hardpoint's target, in this order: an incoming missile, an attacker that the ship is
 * deterring, an enemy that its weapon prefers, the ship's foe, and a target of opportunity. */
#include "core/gunnery/choice.h"

#include "core/combat/bearing.h"
#include "core/combat/target_score.h"
#include "core/gunnery/gun_priorities.h"
#include "core/gunnery/line.h"
#include "core/gunnery/overkill.h"
#include "core/gunnery/point_defence.h"
#include "core/gunnery/raiders.h"
#include "core/gunnery/right_moment.h"
#include "core/gunnery/rough_arc.h"
#include "core/gunnery/salvo.h"
#include "core/orders/fight.h"
#include "core/orders/orders.h"
#include "core/sense/attention.h"
#include "core/sense/lethality.h"
#include "core/sense/sight.h"
#include "core/sense/surroundings.h"
#include "core/world/salvos.h"

/* A line counts as blocked for this many rechecks, so that the state does not lapse between two. */
static const double BLOCKED_CHECKS = 2;

/* One search checks this many lines of fire, and then only one in so many. Those are drawn anew
 * each time, so that a clear target behind a crowd of blocked ones is found in the end. */
enum { LINES_PER_SEARCH = 8 };

/* An attacker, the foe, the gun's last target and the nearest enemy. */
enum { MOST_TRIED = 4 };

static bool may_fire_at_close_craft(const vh_ship *ship, const vh_intent *intent)
{
    return (intent->fires & VH_FIRES_AT_CLOSE_CRAFT) && vh_hunts_large_hulls(ship);
}

/* The enemy that was nearest last time is usually still near, so its range bounds a cheaper first
 * search. */
static const vh_entity *find_nearest(const vh_ship *ship, double reach)
{
    const vh_entity *last = vh_entity_in_play(ship->world, ship->mind->nearest), *found = NULL;
    double range = last ? vh_max(0, vh_range_to(ship, last)) : reach;
    if (range < reach)
        found = vh_nearest_target(ship, range).entity;
    return found ? found : vh_nearest_target(ship, reach).entity;
}

void vh_watch_for_opportunities(const vh_ship *ship, const vh_intent *intent)
{
    const vh_arms *arms = &ship->mind->arms;
    double reach = 0;
    if (arms->has_mains && may_fire_at_close_craft(ship, intent))
        reach = vh_min(ship->settings->close_range + vh_extent(ship->self), arms->reach);
    if (arms->has_secondaries && (intent->fires & VH_FIRES_SECONDARIES))
        reach = vh_max(reach, arms->secondary_reach);
    if (arms->has_mains && (intent->fires & VH_FIRES_MAINS))
        reach = arms->reach;
    /* It may come within reach before the next scan. */
    double margin = 2 * ship->world->fastest * ship->settings->scan_interval;
    const vh_entity *nearest = reach > 0 ? find_nearest(ship, reach + margin) : NULL;
    ship->mind->nearest = nearest ? nearest->id : 0;
}

/* One gun's choice, as it is being made. */
typedef struct choice {
    const vh_gun *gun;
    const vh_intent *intent;
    vh_solution *best; /* the shot; until there is one, the failure that explains most */
    bool is_diverted;  /* a main gun's shot at the foe is withheld, and it may take another */
    bool has_priorities;
    bool leaves_foe; /* it looks only for a target that its weapon prefers to the foe */
    uint32_t tried_count;
    const vh_entity *tried[MOST_TRIED];
} choice;

/* Withdraws a solution whose shot would be wasted. */
static void check_worth(const vh_gun *gun, vh_solution *solution)
{
    if (!vh_can_fire(solution))
        return;
    const vh_weapon_def *weapon = &gun->weapon->def;
    bool is_guided = weapon->kind == VH_WEAPON_GUIDED;
    uint32_t wait =
        gun->weapon->has_versus ? vh_reason_to_wait(gun, solution->target) : VH_REASON_NONE;
    if (vh_must_not_destroy(gun->ship, solution->target) &&
        vh_could_destroy(gun->ship, gun->hardpoint->def.weapon, solution->target))
        solution->reason = VH_REASON_WOULD_DESTROY;
    else if (wait != VH_REASON_NONE)
        solution->reason = wait;
    else if (weapon->point_defence && vh_is_kept_for_missiles(gun, solution->target))
        solution->reason = VH_REASON_SAVING_INTERCEPTORS;
    else if (is_guided && vh_is_saved_from(gun->ship, weapon, solution->target))
        solution->reason = VH_REASON_SAVING_TORPEDOES;
    else if (is_guided && vh_is_overkill(gun->ship, solution->target))
        solution->reason = VH_REASON_OVERKILL;
    else if (is_guided && vh_awaits_salvo(gun, solution))
        solution->reason = VH_REASON_AWAITING_SALVO;
}

/* Tells the next tick's manoeuvre whether the weapons that matter have a clear line to the foe. */
static void report_line(const vh_gun *gun, const vh_solution *solution)
{
    const vh_ship *ship = gun->ship;
    vh_mind *mind = ship->mind;
    if (gun->hardpoint->def.secondary && mind->arms.has_mains)
        return;
    bool is_blocked = vh_is_blocked(solution) || solution->is_obstructed;
    if (is_blocked) {
        double pause = solution->is_obstructed ? gun->weapon->def.reload : 0;
        bool is_new = !mind->line_is_blocked || ship->now > mind->blocked_until;
        mind->blocked_since = is_new ? ship->now : mind->blocked_since;
        mind->blocked_until =
            ship->now + pause + BLOCKED_CHECKS * (ship->settings->line_recheck + ship->dt);
        ship->memory->blocker = solution->in_the_way->id;
    }
    mind->line_is_blocked = is_blocked;
    mind->clearing_way = is_blocked ? mind->clearing_way : VH_CLEARS_EITHER_WAY;
}

static bool was_tried(const choice *chosen, const vh_entity *target)
{
    for (uint32_t i = 0; i < chosen->tried_count; i++)
        if (chosen->tried[i] == target)
            return true;
    return false;
}

/* Returns whether the choice is made. */
static bool try_target(choice *chosen, const vh_entity *target)
{
    const vh_gun *gun = chosen->gun;
    if (was_tried(chosen, target) ||
        (chosen->has_priorities && vh_gun_spares(gun, chosen->intent, target)))
        return false;
    if (chosen->tried_count < MOST_TRIED)
        chosen->tried[chosen->tried_count++] = target;
    bool is_foe = target == chosen->intent->foe, was_withheld = vh_is_withheld(chosen->best);
    /* Most guns try only their foe, and that solution is not copied. */
    vh_solution other, *solution = is_foe && !was_withheld ? chosen->best : &other;
    vh_solve_for(gun, target, solution);
    check_worth(gun, solution);
    if (vh_can_fire(solution)) {
        vh_check_line(gun, solution);
        if (is_foe)
            report_line(gun, solution);
    }
    if (was_withheld && solution->reason == VH_REASON_FIRING && chosen->best->target) {
        solution->reason = VH_REASON_FIRING_INSTEAD;
        solution->in_the_way = chosen->best->target;
    }
    if (solution == &other && (vh_can_fire(&other) || (vh_is_withheld(&other) && !was_withheld)))
        *chosen->best = other;
    return vh_can_fire(solution) ||
           (vh_is_withheld(solution) && !gun->ship->settings->switch_gun_targets);
}

static bool is_opportunity(const vh_ship *ship, const vh_intent *intent, const vh_entity *enemy)
{
    return (intent->fires & VH_FIRES_FIRST) ||
           vh_is_blacklisted(ship->world, enemy, ship->self->faction) ||
           vh_record_of(ship->world, enemy)->fired_at + ship->settings->hostile_memory >= ship->now;
}

/* A large hull's rim may be further from its centre than `close_range`. */
static bool is_close_to(const vh_gun *gun, const vh_entity *enemy)
{
    const vh_ship *ship = gun->ship;
    return vh_min(vh_range_to(ship, enemy), vh_gap_to(ship->world, vh_muzzle_of(gun), enemy)) <=
           ship->settings->close_range;
}

static bool is_fair_game(const choice *chosen, const vh_entity *enemy)
{
    const vh_ship *ship = chosen->gun->ship;
    const vh_intent *intent = chosen->intent;
    if (chosen->leaves_foe && !vh_gun_prefers(chosen->gun, enemy, intent->foe))
        return false;
    if (chosen->gun->hardpoint->def.secondary || chosen->leaves_foe)
        return is_opportunity(ship, intent, enemy);
    if (intent->fires & VH_FIRES_MAINS)
        return true;
    bool is_small = !(enemy->flags & VH_IS_LARGE_HULL);
    bool is_close = is_small && is_close_to(chosen->gun, enemy);
    if (!chosen->is_diverted)
        return is_close;
    if (is_small && !is_close && vh_hunts_large_hulls(ship))
        return false;
    return ship->mind->hunts_by_order ? vh_is_prey(ship, enemy)
                                      : is_opportunity(ship, intent, enemy);
}

typedef struct target_search {
    const choice *chosen;
    uint32_t *lines_checked;
} target_search;

static double cost_of_target(const vh_ship *ship, vh_sighting enemy, const void *context)
{
    const target_search *search = context;
    const vh_gun *gun = search->chosen->gun;
    if (was_tried(search->chosen, enemy.entity) || !is_fair_game(search->chosen, enemy.entity))
        return VH_ENDLESS;
    double cost = search->chosen->has_priorities ? vh_range_to_gun(gun, enemy.entity, enemy.range)
                                                 : enemy.range;
    if (cost == VH_ENDLESS)
        return cost;
    vh_solution solution;
    vh_solve_for(gun, enemy.entity, &solution);
    check_worth(gun, &solution);
    if (!vh_can_fire(&solution) ||
        (++*search->lines_checked > LINES_PER_SEARCH &&
         (vh_tick_hash(ship) + *search->lines_checked) % LINES_PER_SEARCH != 0))
        return VH_ENDLESS;
    vh_check_line(gun, &solution);
    return vh_can_fire(&solution) ? cost : VH_ENDLESS;
}

/* How far from the ship's centre the gun's targets may be. */
static double reach_of(const choice *chosen)
{
    const vh_gun *gun = chosen->gun;
    double range = gun->weapon->def.range;
    bool takes_any = gun->hardpoint->def.secondary || chosen->is_diverted || chosen->leaves_foe ||
                     (chosen->intent->fires & VH_FIRES_MAINS);
    return vh_length(gun->hardpoint->def.position) +
           (takes_any ? range : vh_min(range, gun->ship->settings->close_range));
}

/* A line is often blocked only for a moment, so a main gun does not look elsewhere at once. */
static bool may_search(const choice *chosen)
{
    const vh_ship *ship = chosen->gun->ship;
    if (chosen->best->reason == VH_REASON_SAVING_INTERCEPTORS)
        return false;
    if (chosen->is_diverted && vh_is_blocked(chosen->best))
        return vh_is_due(ship, ship->mind->blocked_since + ship->settings->blocked_patience);
    return ship->scans || vh_is_withheld(chosen->best);
}

/* Tries the gun's last target, and then the ship's nearest enemy. Returns whether the choice is
 * made. */
static bool try_known_targets(choice *chosen, const vh_entity *nearest)
{
    const vh_ship *ship = chosen->gun->ship;
    const vh_entity *last = vh_entity_in_play(ship->world, chosen->gun->mount->target);
    if (last && !was_tried(chosen, last) && (last->flags & VH_IS_SHIP) && vh_is_enemy(ship, last) &&
        is_fair_game(chosen, last) && vh_sees(ship, last, vh_range_to(ship, last)) &&
        try_target(chosen, last))
        return true;
    return nearest && is_fair_game(chosen, nearest) && try_target(chosen, nearest);
}

/* A gun searches only if it knows of no target, or has to weigh them all. */
static void choose_opportunity(choice *chosen, const vh_entity *nearest)
{
    const vh_ship *ship = chosen->gun->ship;
    double reach = reach_of(chosen);
    if (nearest && vh_range_to(ship, nearest) > reach)
        return;
    bool weighs = chosen->has_priorities && vh_is_time_to_weigh(chosen->gun);
    if (!weighs && (try_known_targets(chosen, nearest) || !may_search(chosen)))
        return;
    uint32_t lines_checked = 0;
    target_search search = {chosen, &lines_checked};
    vh_enemy_query query = {vh_enemy_categories(ship, VH_CATEGORY_MEMBER), reach, cost_of_target,
                            &search, true};
    const vh_entity *found = vh_find_enemy(ship, query).entity;
    if (found)
        try_target(chosen, found);
    else if (weighs)
        try_known_targets(chosen, nearest);
}

/* Returns whether the gun can fire at a target that its weapon prefers to the foe. */
static bool choose_preferred(choice *chosen)
{
    chosen->leaves_foe = true;
    choose_opportunity(chosen, NULL);
    chosen->leaves_foe = false;
    return vh_can_fire(chosen->best);
}

/* Scarce ammunition is kept for a target that the order names. */
static bool may_divert(const choice *chosen)
{
    const vh_intent *intent = chosen->intent;
    return intent->foe && chosen->best->target == intent->foe && vh_is_withheld(chosen->best) &&
           (intent->fires & VH_FIRES_SECONDARIES) &&
           (intent->foe != intent->target || chosen->gun->mount->ammo == VH_UNLIMITED_AMMO);
}

/* A capital in line, or a pilot that concentrates, lets no gun lie idle because its foe is out of
 * arc or reach. Scarce ammunition is not spent so. */
static bool may_take_another(const choice *chosen)
{
    const vh_ship *ship = chosen->gun->ship;
    const vh_intent *intent = chosen->intent;
    uint32_t reason = chosen->best->reason;
    return ship->pilot && intent->foe &&
           (ship->settings->concentration ||
            (ship->settings->both_flanks && ship->mind->activity == VH_ACTIVITY_LINE)) &&
           (intent->fires & VH_FIRES_SECONDARIES) && !(intent->withholds & VH_FIRES_MAINS) &&
           chosen->gun->mount->ammo == VH_UNLIMITED_AMMO &&
           (reason == VH_REASON_OUT_OF_REACH || reason == VH_REASON_OUT_OF_ARC ||
            reason == VH_REASON_WOULD_OUTRUN);
}

/* Tries the weakest of the tracked enemies that the gun bears on. Returns whether it can fire. */
static bool choose_weakest(choice *chosen)
{
    const vh_gun *gun = chosen->gun;
    const vh_ship *ship = gun->ship;
    const vh_entity *weakest = NULL;
    /* A gun that has been firing at another enemy does not wait for the next glance. */
    if (gun->mount->target == chosen->intent->foe->id && !vh_glances_round(ship))
        return false;
    chosen->is_diverted = true;
    double least = VH_ENDLESS, reach = reach_of(chosen);
    for (uint32_t i = 0; i < ship->pilot->surroundings.enemy_count; i++) {
        const vh_entity *enemy = vh_tracked_enemy(ship, i);
        if (!enemy || was_tried(chosen, enemy) || vh_range_to(ship, enemy) > reach ||
            vh_is_far_off_arc(gun, enemy))
            continue;
        double cost =
            vh_target_score(ship, (vh_sighting){enemy, vh_hit_points_of(ship->world, enemy)});
        if (cost >= least || !vh_is_enemy(ship, enemy) || vh_is_hidden(ship, enemy) ||
            !is_fair_game(chosen, enemy))
            continue;
        vh_solution solution;
        vh_solve_for(gun, enemy, &solution);
        if (vh_can_fire(&solution)) {
            least = cost;
            weakest = enemy;
        }
    }
    chosen->is_diverted = false;
    return weakest && try_target(chosen, weakest);
}

/* In passing, a main gun takes only the nearest enemy, unless it cannot fire at that one for
 * another cause than its arc. A gun on the rim may be out of reach of it, and within reach of
 * another. */
static void choose_for_main_gun(choice *chosen, const vh_entity *nearest)
{
    const vh_gun *gun = chosen->gun;
    if (may_take_another(chosen) && choose_weakest(chosen))
        return;
    if (chosen->intent->fires & VH_FIRES_MAINS) {
        if (nearest && (chosen->has_priorities || (!try_target(chosen, nearest) &&
                                                   (vh_is_withheld(chosen->best) ||
                                                    vh_gap_to(gun->ship->world, vh_muzzle_of(gun),
                                                              nearest) > gun->weapon->def.range))))
            choose_opportunity(chosen, nearest);
        return;
    }
    chosen->is_diverted = may_divert(chosen);
    if (chosen->is_diverted)
        choose_opportunity(chosen, NULL);
    else if (nearest && may_fire_at_close_craft(gun->ship, chosen->intent))
        choose_opportunity(chosen, nearest);
}

static bool try_raider(choice *chosen)
{
    const vh_entity *raider = vh_raider_for(chosen->gun, chosen->intent);
    return raider && try_target(chosen, raider);
}

/* The host may have hidden or captured it since. */
static const vh_entity *nearest_of_last_scan(const vh_ship *ship)
{
    const vh_entity *nearest = vh_entity_in_play(ship->world, ship->mind->nearest);
    return nearest && vh_is_enemy(ship, nearest) && !vh_is_hidden(ship, nearest) ? nearest : NULL;
}

void vh_choose_gun_target(const vh_gun *gun, const vh_intent *intent, vh_solution *solution)
{
    const vh_ship *ship = gun->ship;
    bool is_secondary = gun->hardpoint->def.secondary;
    solution->reason = VH_REASON_NONE;
    solution->target = NULL;
    if (gun->weapon->def.point_defence && (intent->fires & VH_FIRES_AT_MISSILES) &&
        ship->world->missiles.count > 0 && ship->settings->point_defence &&
        vh_choose_missile(gun, solution))
        return;
    choice chosen = {.gun = gun, .intent = intent, .best = solution};
    chosen.has_priorities = ship->world->priorities.is_in_use && vh_gun_has_priorities(gun);
    if (intent->side_target && (intent->faces_side_target || is_secondary) &&
        try_target(&chosen, intent->side_target))
        return;
    if (chosen.has_priorities && vh_may_leave_foe(gun, intent) && choose_preferred(&chosen))
        return;
    if (ship->settings->both_flanks && try_raider(&chosen))
        return;
    uint32_t battery = is_secondary ? VH_FIRES_SECONDARIES : VH_FIRES_MAINS;
    if (intent->foe && !(intent->withholds & battery) && try_target(&chosen, intent->foe))
        return;
    const vh_entity *nearest = nearest_of_last_scan(ship);
    if (!is_secondary)
        choose_for_main_gun(&chosen, nearest);
    else if (nearest && (intent->fires & VH_FIRES_SECONDARIES))
        choose_opportunity(&chosen, nearest);
}
