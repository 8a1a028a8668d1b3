/* Ranks the enemy's guided shots. A threat is one that will hit the ship or a friend, and a stray
 * is any other. */
#include "core/gunnery/point_defence.h"

#include "core/combat/bearing.h"
#include "core/gunnery/line.h"
#include "core/sense/sight.h"
#include "core/world/salvos.h"
#include "core/world/stores.h"

/* An interceptor counts as having missed after this many times its expected flight. */
static const double FLIGHT_MARGIN = 1.1;

/* A shot with no target is watched for friends that lie this many of the gun's ranges ahead of it:
 * as far as across all that the gun covers. */
static const double RANGES_AHEAD = 2;

typedef enum urgency { THREAT, THREAT_UNDER_FIRE, STRAY, IGNORED } urgency;

typedef struct ranking {
    urgency urgency;
    double measure; /* the lower comes first: seconds to a threat's impact, or else the range */
} ranking;

static bool is_friend(const vh_ship *ship, const vh_entity *other)
{
    return vh_relation(ship->world, ship->self->faction, other->faction) == VH_FRIEND;
}

/* When the missile hits the body, if both keep their velocities; or VH_ENDLESS. */
static double time_to_collide(const vh_ship *ship, const vh_missile *missile, const vh_entity *body)
{
    vh_vec3 closing = vh_sub(missile->velocity, body->velocity);
    double gap = vh_gap_to(ship->world, missile->position, body);
    double across = vh_ratio(gap + 2 * vh_extent(body), vh_length(closing));
    bool hits = vh_gap_along(ship->world, missile->position, vh_scale(closing, across), body) <
                ship->settings->line_margin * vh_half_width(body);
    return hits ? vh_ratio(vh_max(0, gap), vh_length(closing)) : VH_ENDLESS;
}

/* When it hits the ship, or the friend that it follows; or VH_ENDLESS. */
static double time_to_impact(const vh_ship *ship, const vh_missile *missile)
{
    const vh_entity *victim = vh_entity_in_play(ship->world, missile->target);
    double seconds = time_to_collide(ship, missile, ship->self);
    if (!victim || !is_friend(ship, victim))
        return seconds;
    double gap = vh_max(0, vh_gap_to(ship->world, missile->position, victim));
    return vh_min(seconds, vh_ratio(gap, vh_length(missile->velocity)));
}

/* When a missile that follows nothing flies into a friend; or VH_ENDLESS. */
static double time_to_blunder(const vh_gun *gun, const vh_missile *missile)
{
    const vh_ship *ship = gun->ship;
    const vh_world *world = ship->world;
    vh_vec3 span =
        vh_scale(vh_unit_or(missile->velocity, VH_ZERO), RANGES_AHEAD * gun->weapon->def.range);
    double soonest = VH_ENDLESS;
    vh_search search;
    vh_search_begin(&search, &world->ship_grid, missile->position, span, 0,
                    ~vh_enemy_categories(ship, VH_CATEGORY_MEMBER) & VH_FACTION_BITS, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *other = &world->entities.at[index];
        if ((other->flags & VH_IN_PLAY) && is_friend(ship, other))
            soonest = vh_min(soonest, time_to_collide(ship, missile, other));
    }
    return soonest;
}

static void begin_search(const vh_gun *gun, double reach, vh_search *search)
{
    vh_search_begin(search, &gun->ship->world->missile_grid, vh_muzzle_of(gun), VH_ZERO, reach,
                    vh_enemy_categories(gun->ship, VH_CATEGORY_MEMBER), 0);
}

static const vh_missile *next_missile(const vh_ship *ship, vh_search *search)
{
    for (uint32_t index; vh_search_next(search, &index);) {
        const vh_missile *missile = &ship->world->missiles.at[index];
        if (vh_relation(ship->world, ship->self->faction, (uint32_t)missile->faction) == VH_ENEMY)
            return missile;
    }
    return NULL;
}

/* Whether a shot now would leave the gun reloading when a threat comes within its range. */
static bool is_threat_due(const vh_gun *gun)
{
    const vh_ship *ship = gun->ship;
    const vh_weapon_def *weapon = &gun->weapon->def;
    vh_search search;
    begin_search(gun, vh_max(weapon->range, ship->spec->sensor_range), &search);
    for (const vh_missile *missile; (missile = next_missile(ship, &search));) {
        double gap = vh_distance(missile->position, vh_muzzle_of(gun)) - weapon->range;
        if (gap <= weapon->reload * vh_distance(missile->velocity, ship->self->velocity) &&
            time_to_impact(ship, missile) < VH_ENDLESS)
            return true;
    }
    return false;
}

/* Strays get only the shots that cost nothing. That takes a wide search, so it waits for a scan. */
static bool can_spare_shot(const vh_gun *gun, const vh_missile *stray)
{
    return gun->mount->ammo == VH_UNLIMITED_AMMO && !vh_is_limited(&gun->weapon->def) &&
           (gun->ship->scans || gun->mount->guided_shot == stray->key) && !is_threat_due(gun);
}

bool vh_is_kept_for_missiles(const vh_gun *gun, const vh_entity *target)
{
    const vh_ship *ship = gun->ship;
    if (gun->mount->ammo == VH_UNLIMITED_AMMO || !gun->hardpoint->def.secondary ||
        !ship->settings->point_defence || !ship->settings->threats_first)
        return false;
    /* An order is carried out with point defence if there is nothing else. */
    return !vh_is_named_by_order(ship, target) || ship->mind->arms.has_mains;
}

/* A tough missile may need several guns. The serial step cancels those that are too many. */
static bool is_taken_by_earlier_gun(const vh_gun *gun, const vh_missile *missile)
{
    const vh_ship *ship = gun->ship;
    for (uint32_t i = 0; missile->hull == 0 && &ship->mounts[i] != gun->mount; i++)
        if (((*ship->triggers >> i) & 1) && ship->mounts[i].guided_shot == missile->key)
            return true;
    return false;
}

/* A gun may add its fire to a shot in flight if that costs no ammunition, and it will have reloaded
 * by the time that the first has hit or missed. */
static ranking rank(const vh_gun *gun, const vh_solution *solution)
{
    const vh_ship *ship = gun->ship;
    const vh_missile *missile = solution->missile;
    const vh_weapon_def *weapon = &gun->weapon->def;
    double wait =
        ship->settings->avoid_overkill ? vh_interception_time(ship->world, missile->key) : 0;
    bool is_free = gun->mount->ammo == VH_UNLIMITED_AMMO && weapon->kind != VH_WEAPON_GUIDED &&
                   weapon->reload <= wait && missile->hull == 0 && !vh_is_limited(weapon);
    if (wait > 0 && !is_free)
        return (ranking){IGNORED, 0};
    urgency if_threat = wait > 0 ? THREAT_UNDER_FIRE : THREAT;
    if (!ship->settings->threats_first)
        return (ranking){if_threat, solution->range};
    double seconds = time_to_impact(ship, missile);
    if (seconds == VH_ENDLESS && !vh_entity_in_play(ship->world, missile->target))
        seconds = time_to_blunder(gun, missile);
    return seconds < VH_ENDLESS ? (ranking){if_threat, seconds} : (ranking){STRAY, solution->range};
}

static bool comes_before(ranking one, ranking other)
{
    return one.urgency != other.urgency ? one.urgency < other.urgency : one.measure < other.measure;
}

bool vh_choose_missile(const vh_gun *gun, vh_solution *best)
{
    ranking first = {IGNORED, 0};
    best->reason = VH_REASON_NONE;
    best->target = NULL;
    vh_search search;
    begin_search(gun, gun->weapon->def.range, &search);
    for (const vh_missile *missile; (missile = next_missile(gun->ship, &search));) {
        vh_solution solution;
        vh_solve_for_missile(gun, missile, &solution);
        if (!vh_can_fire(&solution) || is_taken_by_earlier_gun(gun, missile) ||
            (missile->hull > 0 && gun->weapon->def.damage == 0))
            continue;
        ranking place = rank(gun, &solution);
        if (place.urgency == IGNORED)
            solution.reason = VH_REASON_INTERCEPTOR_IN_FLIGHT;
        else if (comes_before(place, first))
            vh_check_line(gun, &solution);
        else
            continue;
        if (vh_can_fire(&solution))
            first = place;
        if (vh_can_fire(&solution) || best->reason == VH_REASON_NONE)
            *best = solution;
    }
    if (first.urgency == STRAY && !can_spare_shot(gun, best->missile))
        best->reason = VH_REASON_IGNORING_STRAY;
    return vh_can_fire(best);
}

bool vh_settle_interception(vh_world *world, const vh_gun *gun, vh_solution *solution)
{
    const vh_ship *ship = gun->ship;
    vh_mount *mount = gun->mount;
    solution->range = 0;
    if (!vh_choose_missile(gun, solution))
        return false;
    uint64_t key = solution->missile->key;
    if (key != mount->guided_shot) {
        if (gun->hardpoint->def.traverse_rate > 0 || gun->weapon->def.lock_time > 0)
            return false;
        mount->guided_shot = key;
        mount->barrel = solution->barrel;
    }
    /* A shot that scatters may well miss, so no other gun waits for it. */
    const vh_weapon_def *weapon = &gun->weapon->def;
    if (weapon->spread > 0 && weapon->kind != VH_WEAPON_GUIDED && mount->ammo == VH_UNLIMITED_AMMO)
        return true;
    double hull = vh_hull_to_shoot_off(world, solution->missile);
    mount->shots = (uint32_t)vh_clamp(ceil(vh_ratio(hull, weapon->damage)), 1, mount->shots);
    double until = ship->now + FLIGHT_MARGIN * solution->seconds + ship->dt / 2;
    if (vh_interception_time(world, key) == 0)
        vh_add_interception(
            world, (vh_interception){key, until, vh_max(0, hull - mount->shots * weapon->damage)});
    return true;
}
