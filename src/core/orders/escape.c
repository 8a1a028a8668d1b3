/* Weighs the ways out by the damage that the enemies in sight could do along each. An enemy is
 * taken to fly straight for the ship at top speed, and to fire all its weapons from its longest
 * range. */
#include "core/orders/escape.h"

#include "core/flight/handling.h"
#include "core/orders/alongside.h"
#include "core/orders/zones.h"
#include "core/sense/sight.h"
#include "core/world/entities.h"
#include "core/world/stores.h"

/* Only the enemies that can open fire soonest count. Without a gate, this many headings are tried.
 */
enum { MOST_THREATS = 8, HEADINGS = 16 };
_Static_assert((int)MOST_THREATS <= (int)VH_MOST_ZONES, "each threat may need a zone");

/* An enemy with at least this share of the ship's top speed cannot be left behind. */
static const double PURSUIT_SPEED = 0.95;

/* The ship keeps this many times an enemy's reach from it, to cover errors of steering. */
static const double REACH_MARGIN = 1.2;

/* A way that costs all the ship's hit points has a risk of 1. Beside that, the slowest way or the
 * worst heading counts for this much, so that it decides only between ways that are about as safe.
 */
static const double DELAY_COST = 0.05;

/* The cost of the gate that the ship is bound for is multiplied by this, against dithering. */
static const double KEPT_GATE_FACTOR = 0.8;

/* An enemy is in pursuit if it flies within 45 degrees of the ship, at over half the ship's speed.
 */
static const double PURSUIT_COSINE = 0.7, LEAST_PURSUIT_SPEED = 0.5;

typedef struct threat {
    const vh_entity *entity;
    vh_vec3 offset;
    double reach; /* between the two centres */
    double speed, damage_rate;
    double delay; /* until it could fire at a ship that flew to meet it; negative if it can now */
} threat;

typedef struct threats {
    const vh_ship *ship;
    threat at[MOST_THREATS]; /* by delay */
    uint32_t count;
} threats;

static threat threat_of(const vh_ship *ship, const vh_entity *enemy)
{
    threat found = {.entity = enemy, .offset = vh_sub(enemy->position, ship->self->position)};
    vh_slice slice = vh_hardpoints_of(ship->world, vh_index_of(enemy->id));
    const vh_hardpoint *hardpoints = vh_pool_at(&ship->world->pool, slice);
    for (uint32_t i = 0; i < slice.count; i++) {
        const vh_weapon_def *weapon = &vh_weapon_of(ship->world, &hardpoints[i])->def;
        found.reach = vh_max(found.reach, weapon->range);
        found.damage_rate += vh_damage_rate(ship->world, &hardpoints[i]);
    }
    found.reach += vh_extent(enemy) + vh_extent(ship->self);
    if ((enemy->flags & VH_IS_SHIP) && vh_handling_of(ship->world, enemy)->can_move)
        found.speed = vh_handling_of(ship->world, enemy)->max_speed;
    found.delay =
        vh_ratio(vh_length(found.offset) - found.reach, found.speed + ship->handling->max_speed);
    return found;
}

/* Sight is tested last, because it costs most. */
static void add_threat(threats *all, const vh_entity *enemy, bool must_be_seen)
{
    threat added = threat_of(all->ship, enemy);
    for (uint32_t i = 0; i < all->count; i++)
        if (all->at[i].entity == enemy)
            return;
    if (added.damage_rate == 0 ||
        (all->count == MOST_THREATS && added.delay >= all->at[MOST_THREATS - 1].delay) ||
        (must_be_seen && !vh_sees(all->ship, enemy, vh_range_to(all->ship, enemy))))
        return;
    uint32_t i = all->count < MOST_THREATS ? all->count++ : MOST_THREATS - 1;
    for (; i > 0 && added.delay < all->at[i - 1].delay; i--)
        all->at[i] = all->at[i - 1];
    all->at[i] = added;
}

/* Rules every enemy out, so that the search goes on to them all. */
static double collect_threat(const vh_ship *ship, vh_sighting enemy, const void *context)
{
    (void)ship;
    add_threat(*(threats *const *)context, enemy.entity, true);
    return VH_ENDLESS;
}

static void find_threats(threats *all, const vh_entity *attacker)
{
    const vh_ship *ship = all->ship;
    if (attacker)
        add_threat(all, attacker, false);
    vh_find_enemy(ship,
                  (vh_enemy_query){.categories = vh_enemy_categories(ship, VH_CATEGORY_MEMBER),
                                   .reach = VH_ENDLESS,
                                   .cost = collect_threat,
                                   .context = (const void *)&all});
    vh_search search;
    vh_search_begin(&search, &ship->world->object_grid, ship->self->position, VH_ZERO,
                    ship->spec->sensor_range, (uint64_t)VH_CATEGORY_KIND << VH_OBJECT_STATION, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *station = &ship->world->entities.at[index];
        if ((station->flags & VH_IN_PLAY) && vh_is_enemy(ship, station))
            add_threat(all, station, false);
    }
}

static bool can_outrun(const vh_ship *ship, const threat *enemy)
{
    return enemy->speed < PURSUIT_SPEED * ship->handling->max_speed;
}

/* For how many of the next `seconds` the enemy could have the ship in reach. That is while
 * |velocity t - offset| < reach + speed t, which is a quadratic in t. */
static double time_under_fire(const threat *enemy, vh_vec3 velocity, double seconds)
{
    double a = vh_length_squared(velocity) - enemy->speed * enemy->speed;
    double b = vh_dot(velocity, enemy->offset) + enemy->reach * enemy->speed;
    double c = vh_length_squared(enemy->offset) - enemy->reach * enemy->reach;
    double root = sqrt(vh_max(0, b * b - a * c));
    double from = c > 0 ? vh_ratio(c, vh_max(0, b + root)) : 0;
    double until = a > 0 ? vh_ratio(vh_max(0, b + root), a) : seconds;
    return vh_max(0, vh_min(until, seconds) - from);
}

/* The share of the ship's hit points that the enemy could take on a straight flight by `way`. */
static double risk_from(const vh_ship *ship, const threat *enemy, vh_vec3 way)
{
    const vh_record *own = vh_record_of(ship->world, ship->self);
    double speed = ship->handling->max_speed;
    double seconds =
        time_under_fire(enemy, vh_scale(vh_unit_or(way, VH_ZERO), speed), vh_length(way) / speed);
    return vh_ratio(enemy->damage_rate * seconds, own->hull + own->shield);
}

/* The zone has room for the ship to turn away, and for the enemy to advance meanwhile. */
static vh_zone zone_of(const vh_ship *ship, const threat *enemy)
{
    return (vh_zone){enemy->offset,
                     REACH_MARGIN * enemy->reach + enemy->speed * vh_reversal_time(ship)};
}

typedef struct way_out {
    const vh_entity *gate;
    vh_vec3 heading;
    double risk, cost;
} way_out;

/* The ship goes round the enemies that it can outrun, unless they cover the gate itself. */
static way_out way_through(const threats *all, const vh_entity *gate)
{
    const vh_ship *ship = all->ship;
    vh_vec3 way = vh_sub(gate->position, ship->self->position);
    way = vh_limit(way, vh_max(0, vh_range_to(ship, gate) - vh_half_width(ship->self)));
    way_out found = {.gate = gate};
    vh_zone zones[MOST_THREATS];
    uint32_t count = 0;
    double length = vh_distance_to_catch(ship, gate);
    for (const threat *enemy = all->at; enemy < all->at + all->count; enemy++) {
        double risk = risk_from(ship, enemy, way), from_gate = vh_distance(way, enemy->offset);
        if (!can_outrun(ship, enemy) || from_gate <= enemy->reach) {
            found.risk += risk;
            continue;
        }
        zones[count] = zone_of(ship, enemy);
        zones[count].radius = vh_min(zones[count].radius, from_gate);
        /* Half way round a circle is this much longer than straight through it. */
        if (vh_crosses_zone(zones[count], way))
            length += (VH_PI - 2) * zones[count].radius;
        count++;
    }
    found.heading = vh_way_round_zones(ship, zones, count, way);
    found.cost = found.risk + DELAY_COST * vh_ratio(length, length + ship->spec->sensor_range +
                                                                vh_extent(ship->self));
    return found;
}

static way_out best_gate(const threats *all, const vh_entity *kept)
{
    const vh_ship *ship = all->ship;
    way_out best = {.cost = VH_ENDLESS};
    vh_search search;
    vh_search_begin(&search, &ship->world->object_grid, ship->self->position, VH_ZERO, VH_ENDLESS,
                    (uint64_t)VH_CATEGORY_KIND << VH_OBJECT_GATE, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *gate = &ship->world->entities.at[index];
        if (!(gate->flags & VH_IN_PLAY) || !vh_can_catch(ship, gate))
            continue;
        way_out way = way_through(all, gate);
        way.cost *= gate == kept ? KEPT_GATE_FACTOR : 1;
        best = way.cost < best.cost ? way : best;
    }
    return best;
}

static void try_heading(const threats *all, vh_vec3 heading, vh_vec3 away, way_out *best)
{
    const vh_ship *ship = all->ship;
    double length = 0;
    for (const threat *enemy = all->at; enemy < all->at + all->count; enemy++)
        length = vh_max(length, 2 * (vh_length(enemy->offset) + enemy->reach));
    vh_vec3 course = vh_unit_or(ship->self->velocity, away);
    way_out way = {.heading = heading};
    for (const threat *enemy = all->at; enemy < all->at + all->count; enemy++) {
        threat wider = *enemy;
        wider.reach *= REACH_MARGIN;
        way.risk += risk_from(ship, &wider, vh_scale(heading, length));
    }
    /* From 0, for straight away on its present course, to 1 for the opposite. */
    double turn = (2 - vh_dot(heading, away) - vh_dot(heading, course)) / 4;
    way.cost = way.risk + DELAY_COST * turn * (1 + way.risk);
    *best = way.cost < best->cost ? way : *best;
}

/* Straight away from one enemy may be straight at another. */
static way_out best_heading(const threats *all, const vh_entity *danger)
{
    const vh_ship *ship = all->ship;
    way_out best = {.cost = VH_ENDLESS};
    if (all->count == 0 || (all->count == 1 && all->at[0].entity == danger))
        return (way_out){.cost = 0};
    vh_vec3 away =
        vh_unit_or(vh_sub(ship->self->position, danger->position), ship->attitude->forward);
    vh_vec3 right = vh_right_of(away), up = vh_cross(right, away);
    bool can_climb = ship->world->def.dimensions == 3 && !(ship->self->flags & VH_IS_BUILT);
    for (int i = 0; i < HEADINGS; i++) {
        vh_vec3 turn = vh_heading(360.0 * i / HEADINGS), ahead = vh_scale(away, turn.x);
        try_heading(all, vh_add_scaled(ahead, right, turn.y), away, &best);
        if (can_climb)
            try_heading(all, vh_add_scaled(ahead, up, turn.y), away, &best);
    }
    return best;
}

/* Whether the enemy is after the ship, and so near that it is time to turn the guns on it. An
 * attacker may be a guard that will not follow, so a ship that has a gate runs until it does. */
static bool is_running_down(const vh_ship *ship, const threat *enemy, const vh_entity *attacker,
                            bool has_gate)
{
    const vh_entity *entity = enemy->entity;
    vh_vec3 toward = vh_unit_or(vh_scale(enemy->offset, -1), VH_ZERO);
    double approach = vh_dot(entity->velocity, toward);
    double closing = vh_max(0, approach - vh_dot(ship->self->velocity, toward));
    bool follows = approach > LEAST_PURSUIT_SPEED * ship->handling->max_speed;
    bool is_after_it =
        (entity == attacker && (follows || !has_gate)) ||
        (ship->mind->is_cornered && entity->id == ship->memory->danger) ||
        (approach > PURSUIT_COSINE * vh_length(entity->velocity) && follows && closing > 0);
    /* Once it has turned, it allows for the enemy's full speed, so that it does not turn back. */
    double lead = (ship->mind->is_cornered ? enemy->speed : closing) * vh_reversal_time(ship);
    return !can_outrun(ship, enemy) && is_after_it &&
           vh_length(enemy->offset) <=
               REACH_MARGIN * vh_max(enemy->reach, ship->mind->arms.reach) + lead;
}

vh_escape vh_plan_escape(const vh_ship *ship, const vh_entity *danger, const vh_entity *attacker,
                         const vh_entity *gate)
{
    threats all = {.ship = ship};
    find_threats(&all, attacker);
    way_out way = best_gate(&all, gate);
    vh_escape plan = {0};
    bool can_outrun_all = true;
    for (const threat *enemy = all.at; enemy < all.at + all.count; enemy++) {
        can_outrun_all &= can_outrun(ship, enemy);
        if (!plan.pursuer && is_running_down(ship, enemy, attacker, way.gate != NULL))
            plan.pursuer = enemy->entity;
    }
    bool is_deadly = !way.gate || way.risk >= 1;
    plan.is_cut_off = plan.pursuer && is_deadly;
    if (!way.gate || (is_deadly && can_outrun_all))
        way = best_heading(&all, danger);
    plan.gate = way.gate;
    plan.heading = way.heading;
    return plan;
}
