/* Searches the grids of shots for those that threaten one ship. */
#include "core/sense/incoming.h"

#include "core/flight/handling.h"
#include "core/sense/sight.h"
#include "core/world/pilot.h"

/* In a storm of fire a pilot takes in only so many shots, which bounds the cost of a look. */
enum { MOST_SHOTS_SEEN = 64 };

/* A dodge by less than this share of the ship's half width is not worth looking for. */
static const double LEAST_DODGE = 0.15;

/* A guided shot that is this many times as fast as the ship can fly is not worth looking for. */
static const double FASTEST_MISSILE = 8;

/* Guided shots that arrive within this share of the first one's time are dodged with it. */
static const double SAME_SALVO = 0.25;

/* A guided shot is compared with only so many of the world's weapons. */
enum { MOST_WEAPONS_KNOWN = 1024 };

static bool is_hostile(const vh_ship *ship, uint64_t faction)
{
    return vh_relation(ship->world, ship->self->faction, (uint32_t)faction) == VH_ENEMY;
}

static uint32_t insert_by_time(vh_incoming_shot *shots, uint32_t count, vh_incoming_shot shot)
{
    uint32_t place = count;
    for (; place > 0 && shots[place - 1].seconds > shot.seconds; place--)
        if (place < VH_MOST_SHOTS_HEEDED)
            shots[place] = shots[place - 1];
    if (place < VH_MOST_SHOTS_HEEDED)
        shots[place] = shot;
    return count + (count < VH_MOST_SHOTS_HEEDED);
}

static vh_incoming_shot as_seen_by(const vh_ship *ship, const vh_projectile *projectile)
{
    vh_incoming_shot shot = {.offset = vh_sub(projectile->position, ship->self->position),
                             .velocity = vh_sub(projectile->velocity, ship->self->velocity),
                             .damage = projectile->damage,
                             .radius = projectile->radius};
    double life = projectile->life > 0 ? projectile->life : VH_MAX_MAGNITUDE;
    shot.seconds = vh_nearest_time(shot.offset, shot.velocity, life);
    shot.span = vh_min(life, 2 * shot.seconds);
    return shot;
}

/* Adds to the `count` shots that are listed. */
static uint32_t list_shots(const vh_ship *ship, uint32_t category, double horizon, double margin,
                           vh_incoming_shot *shots, uint32_t count)
{
    const vh_world *world = ship->world;
    double thrust = vh_greatest_acceleration(ship);
    double widest = vh_min(thrust * horizon / 2, ship->handling->max_speed) * horizon;
    uint32_t seen = 0;
    vh_search search;
    vh_search_begin(&search, &world->projectile_grid, ship->self->position,
                    vh_scale(ship->self->velocity, horizon),
                    vh_extent(ship->self) + margin + widest / 2,
                    vh_enemy_categories(ship, category), vh_tick_hash(ship));
    for (uint32_t index; seen < MOST_SHOTS_SEEN && vh_search_next(&search, &index); seen++) {
        const vh_projectile *projectile = &world->projectiles.at[index];
        vh_incoming_shot shot = as_seen_by(ship, projectile);
        if (shot.seconds == 0 || shot.seconds > horizon || !is_hostile(ship, projectile->faction))
            continue;
        double gap = vh_shot_gap(ship, &shot, VH_ZERO);
        double reach = thrust * shot.seconds * shot.seconds / 2;
        if (gap + reach > 0 && gap - reach < margin)
            count = insert_by_time(shots, count, shot);
    }
    return count;
}

/* A shot that is about to end matters if the pilot has just been watching shots, or if the hull can
 * move aside in what time is left. */
static bool heeds_brief_shots(const vh_ship *ship)
{
    const vh_handling *handling = ship->handling;
    const vh_evasion *evasion = &ship->pilot->evasion;
    if (ship->now < vh_max(evasion->seen_until, evasion->noticed_until) + VH_BRIEF_FLIGHT)
        return true;
    double left = vh_max(0, VH_BRIEF_FLIGHT - ship->settings->reaction_time);
    double turned = handling->is_naval ? left : vh_max(0, left - vh_turn_time(ship, VH_PI / 2));
    return handling->lateral * left * left + vh_greatest_acceleration(ship) * turned * turned >
           2 * LEAST_DODGE * vh_half_width(ship->self);
}

uint32_t vh_find_incoming_shots(const vh_ship *ship, double horizon, double margin,
                                vh_incoming_shot *shots)
{
    if (ship->world->projectiles.count == 0)
        return 0;
    uint32_t count = 0;
    if (heeds_brief_shots(ship))
        count =
            list_shots(ship, VH_CATEGORY_BRIEF, vh_min(horizon, VH_BRIEF_FLIGHT), margin, shots, 0);
    return list_shots(ship, VH_CATEGORY_MEMBER, horizon, margin, shots, count);
}

const vh_missile *vh_find_incoming_missile(const vh_ship *ship, double horizon,
                                           vh_incoming_shot *shot)
{
    const vh_world *world = ship->world;
    if (vh_record_of(world, ship->self)->first_salvo == VH_NO_INDEX)
        return NULL;
    double speed = vh_min(ship->handling->max_speed, vh_forward_thrust(ship->handling) * horizon);
    double reach = vh_min(ship->spec->sensor_range, FASTEST_MISSILE * speed * horizon);
    const vh_missile *first = NULL;
    *shot = (vh_incoming_shot){.seconds = VH_ENDLESS};
    vh_search search;
    vh_search_begin(&search, &world->missile_grid, ship->self->position, VH_ZERO, reach,
                    vh_enemy_categories(ship, VH_CATEGORY_MEMBER), 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_missile *missile = &world->missiles.at[index];
        if (missile->target != ship->self->id || !is_hostile(ship, missile->faction))
            continue;
        vh_vec3 offset = vh_sub(missile->position, ship->self->position);
        vh_vec3 velocity = vh_sub(missile->velocity, ship->self->velocity);
        double seconds = vh_ratio(vh_length_squared(offset), vh_max(0, -vh_dot(offset, velocity)));
        if (seconds > horizon)
            continue;
        bool is_same_salvo = fabs(seconds - shot->seconds) <= SAME_SALVO * seconds;
        double damage = missile->damage + (is_same_salvo ? shot->damage : 0);
        if (seconds < shot->seconds) {
            *shot = (vh_incoming_shot){offset, velocity, seconds, seconds, damage, 0};
            first = missile;
        } else if (is_same_salvo) {
            shot->damage = damage;
        }
    }
    return first;
}

static double mismatch(double one, double other)
{
    return vh_ratio(fabs(one - other), one + other);
}

double vh_guess_turn_rate(const vh_world *world, const vh_missile *missile)
{
    double speed = vh_length(missile->velocity), least = VH_ENDLESS, turn_rate = 0;
    for (uint32_t i = 0; i < world->weapon_ids.slots.count && i < MOST_WEAPONS_KNOWN; i++) {
        const vh_weapon_def *weapon = &world->weapons.at[i].def;
        double off = mismatch(weapon->speed, speed) + mismatch(weapon->damage, missile->damage);
        if (weapon->kind == VH_WEAPON_GUIDED && off < least) {
            least = off;
            turn_rate = vh_radians(weapon->turn_rate);
        }
    }
    return turn_rate;
}
