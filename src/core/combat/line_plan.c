/* Decides from which enemy a capital keeps its range, on which side it passes, and how fast. */
#include "core/combat/line_plan.h"

#include "core/combat/bearing.h"
#include "core/combat/broadside_station.h"
#include "core/combat/chase.h"
#include "core/combat/line_guns.h"
#include "core/combat/line_station.h"
#include "core/combat/strong_side.h"
#include "core/flight/handling.h"
#include "core/sense/firepower.h"
#include "core/sense/surroundings.h"

/* The seconds between plans, on top of the pilot's reaction time. */
static const double PLAN_INTERVAL = 0.5;

/* A foe is running if it draws away at this share of the ship's top speed with its guns off. The
 * ship then fights at this share of its range, for so many reversals. */
static const double RUNNING_SPEED = 0.7, PRESSING_RANGE = 0.4, PRESSING_TURNS = 10;

/* It keeps from an enemy other than its foe only within this many fighting ranges. */
static const double KEEPING_RANGES = 3;

/* An enemy cannot be caught if it has this share of the ship's top speed. It is coming if this
 * share of its speed leads toward the ship. */
static const double AS_FAST = 0.9, COMING_SPEED = 0.3;

/* A wide field of fire spans this many radians before and abaft the beam. */
static const double WIDE_FIELD = 0.3;

/* What speaks for a side, in half turns of lost fire: its guns, the way that the line is going, the
 * way that the foe is going, the way to the foe past a nearer enemy, the turn to a square bearing,
 * a drift that has grown too fast, and being the present side. */
static const double FOR_GUNS = 4, FOR_LINE = 0.3, FOR_FOES_WAY = 0.1, FOR_FOE = 0.1, FOR_TURN = 0.2,
                    FOR_DRIFT = 1, FOR_STAYING = 0.02;

/* What speaks for the flank to which it has come about, while the other's shield recovers. */
static const double FOR_SHIELD = 2;

/* Circling may use these shares of the turn rate and of the thrust. */
static const double CIRCLING_TURN = 0.8, CIRCLING_THRUST = 0.5;

/* Shares of the fastest circling: the usual pace, which leaves some in hand to keep station, and
 * the least. */
static const double USUAL_PACE = 0.7, LEAST_PACE = 0.25;

/* A hull without strafe sets out slower, since each push for the range speeds it up. */
static const double DRIFTING_PACE = 0.35;

/* A ship takes up this share of the speed of a fast enemy that goes its way. If each matched the
 * other, both would go ever faster. */
static const double KEEPING_UP = 0.8;

/* How far round the foe a ship looks for its arcs, as a share of the distance. It rakes where it
 * takes at most this share of the foe's best fire. */
static const double LOOK_ROUND = 0.4, RAKING_FIRE = 0.5;

void vh_choose_line_range(const vh_ship *ship, const vh_contact *foe)
{
    vh_plan *plan = &ship->mind->plan;
    vh_exchange best = vh_best_exchange(ship, foe->entity);
    plan->range = vh_range_within_reach(ship, foe, best.range);
    ship->pilot->line.plans_at = 0;
    vh_decision_record why =
        vh_because_of(VH_REASON_BEST_RANGE, foe->entity->id, plan->range, best.given);
    why.values[2] = (float)best.taken;
    vh_decide_anew(ship, VH_TOPIC_RANGE, why);
}

static double advantage_at(const vh_ship *ship, const vh_entity *foe, double range)
{
    return vh_best_firepower(ship, ship->self, range) - vh_best_firepower(ship, foe, range);
}

/* A foe that runs when it is hurt would slip out from the edge of the ship's reach every time. */
static void consider_pressing(const vh_ship *ship, const vh_contact *foe)
{
    vh_plan *plan = &ship->mind->plan;
    vh_line *line = &ship->pilot->line;
    double receding = vh_dot(foe->entity->velocity, foe->direction);
    if (receding > RUNNING_SPEED * vh_fighting_speed(ship) &&
        vh_is_large_and_near(ship, foe->entity) &&
        vh_firepower_at(ship, foe->entity, ship->self->position, vh_half_width(ship->self)) == 0)
        line->presses_until = ship->now + PRESSING_TURNS * vh_reversal_time(ship);
    double range = vh_max(PRESSING_RANGE * plan->range, vh_least_range(ship));
    bool presses = !vh_is_due(ship, line->presses_until) && range < plan->range;
    /* It gives up no advantage in reach to do so. */
    presses = presses && advantage_at(ship, foe->entity, range) >=
                             advantage_at(ship, foe->entity, plan->range);
    plan->juke = presses ? range - plan->range : 0;
    if (presses)
        vh_decide(ship, VH_TOPIC_RANGE,
                  vh_because_of(VH_REASON_PRESSING, foe->entity->id, range, 0));
}

bool vh_is_eluding(const vh_ship *ship, const vh_contact *enemy)
{
    const vh_entity *other = enemy->entity;
    return ship->mind->plan.juke != 0 && enemy->range > ship->mind->plan.range &&
           (other->flags & VH_IS_SHIP) &&
           vh_handling_of(ship->world, other)->max_speed >= AS_FAST * ship->handling->max_speed &&
           vh_dot(other->velocity, enemy->direction) >= -COMING_SPEED * vh_length(other->velocity);
}

/* An enemy that is coming to fight goes before one that is eluding the ship. */
static double weighted_range(const vh_ship *ship, const vh_contact *enemy)
{
    return enemy->range * (vh_is_eluding(ship, enemy) ? KEEPING_RANGES : 1);
}

/* A ship that can fire at any enemy does not sail into one's guns to get at another. That takes a
 * wide field of fire abeam, with which it can hold the range. */
static const vh_entity *enemy_to_keep_from(const vh_ship *ship, const vh_contact *foe)
{
    const vh_plan *plan = &ship->mind->plan;
    const vh_line *line = &ship->pilot->line;
    if (!ship->settings->both_flanks || vh_is_named_by_order(ship, foe->entity) ||
        (plan->juke != 0 && foe->range <= line->reach) || line->fore > VH_PI / 2 - WIDE_FIELD ||
        line->aft < VH_PI / 2 + WIDE_FIELD)
        return foe->entity;
    const vh_entity *nearest = foe->entity;
    double least = vh_min(weighted_range(ship, foe), KEEPING_RANGES * plan->range);
    for (uint32_t i = 0; i < ship->pilot->surroundings.enemy_count; i++) {
        const vh_entity *other = vh_tracked_enemy(ship, i);
        if (!other || !(other->flags & VH_IS_LARGE_HULL))
            continue;
        vh_contact enemy = vh_contact_with(ship, other);
        if (weighted_range(ship, &enemy) < least && vh_longest_reach(ship, other) >= plan->range) {
            nearest = other;
            least = weighted_range(ship, &enemy);
        }
    }
    return nearest;
}

/* The speed round the enemy at which the hull can no longer follow the circle. */
static double fastest_circling(const vh_ship *ship, const vh_contact *enemy)
{
    const vh_handling *handling = ship->handling;
    double radius =
        vh_clamp(enemy->distance - enemy->range + ship->mind->plan.range, 0, enemy->distance);
    double speed = CIRCLING_TURN * handling->turn_rate * radius;
    double thrust = vh_can_circle(ship) ? handling->strafe : handling->acceleration;
    return handling->is_naval ? speed : vh_min(speed, sqrt(CIRCLING_THRUST * thrust * radius));
}

static double turn_between(double from, double to)
{
    double angle = fabs(to - from);
    return vh_min(angle, 2 * VH_PI - angle);
}

/* In half turns: the fire that the ship loses until that side bears, and a little for the rest of
 * the turn. */
static double cost_of_turn(const vh_ship *ship, const vh_contact *enemy, vh_vec3 along,
                           const vh_field_of_fire *field)
{
    vh_vec3 bow = ship->attitude->forward;
    double bearing = vh_atan2(vh_dot(bow, along), vh_dot(bow, enemy->direction));
    double to_bear =
        bearing >= field->fore && bearing <= field->aft
            ? 0
            : vh_min(turn_between(bearing, field->fore), turn_between(bearing, field->aft));
    double in_hand = vh_ratio(vh_max(0, enemy->range - field->reach) * ship->handling->turn_rate,
                              2 * vh_fighting_speed(ship));
    return (vh_max(0, to_bear - in_hand) + FOR_TURN * turn_between(bearing, VH_PI / 2)) / VH_PI;
}

/* Each push of a tilted engine also speeds the ship round the enemy. Unless its top speed stops
 * that, it has to come about in the end, so that the same pushes slow it. */
static bool drifts_too_fast(const vh_ship *ship, const vh_contact *enemy, vh_vec3 along)
{
    double speed = vh_dot(ship->self->velocity, along);
    return !vh_can_circle(ship) && speed > fastest_circling(ship, enemy) &&
           speed > KEEPING_UP * vh_dot(enemy->entity->velocity, along);
}

/* Returns the flank that the ship presents for the sake of its shield; or none. A ship that has
 * rolled over stays so, since rolling back would only silence its guns again. */
static uint32_t flank_for_shield(const vh_ship *ship)
{
    vh_plan *plan = &ship->mind->plan;
    if (!vh_knows_shield_sides(ship->world, ship->self) || vh_fights_abreast(ship))
        return VH_SIDE_NONE;
    if (vh_rolls_for_shield(ship))
        return vh_other_flank(plan->flank);
    return plan->has_rolled && (vh_can_roll_over(ship) || vh_is_resting_side(ship)) ? plan->flank
                                                                                    : VH_SIDE_NONE;
}

static vh_field_of_fire choose_side(const vh_ship *ship, const vh_contact *enemy,
                                    const vh_contact *foe)
{
    vh_plan *plan = &ship->mind->plan;
    vh_vec3 right = vh_right_of(enemy->direction);
    vh_field_of_fire fields[2] = {vh_field_of_fire_on(ship, 1, plan->range),
                                  vh_field_of_fire_on(ship, -1, plan->range)};
    uint32_t held = flank_for_shield(ship);
    /* Upside down, it circles either way with the same flank on. */
    bool is_rolled_over = held && vh_can_roll_over(ship);
    if (is_rolled_over)
        fields[held == VH_SIDE_PORT] = fields[held != VH_SIDE_PORT];
    double foes_way =
        vh_dot(enemy->entity->velocity, right) / vh_max(vh_fighting_speed(ship), VH_LEAST_DIVISOR);
    double to_right = FOR_LINE * vh_lean_of_line(ship, enemy) +
                      FOR_FOES_WAY * vh_clamp(foes_way, -1, 1) +
                      FOR_FOE * vh_dot(foe->direction, right) + FOR_STAYING * plan->way;
    if (held && !is_rolled_over)
        to_right += held == VH_SIDE_PORT ? FOR_SHIELD : -FOR_SHIELD;
    double most = vh_max(fields[0].firepower, fields[1].firepower), scores[2];
    for (int i = 0; i < 2; i++) {
        vh_vec3 along = vh_scale(right, 1 - 2 * i);
        scores[i] = FOR_GUNS * vh_ratio(fields[i].firepower, most) + (1 - 2 * i) * to_right / 2 -
                    cost_of_turn(ship, enemy, along, &fields[i]) -
                    FOR_DRIFT * drifts_too_fast(ship, enemy, along);
    }
    bool to_port = scores[0] >= scores[1];
    uint8_t flank = to_port ? VH_SIDE_PORT : VH_SIDE_STARBOARD;
    flank = is_rolled_over ? (uint8_t)held : flank;
    if (flank != plan->flank && flank != held)
        vh_decide_anew(ship, VH_TOPIC_FLANK,
                       vh_because_of(VH_REASON_BETTER_SIDE, enemy->entity->id, flank, 0));
    plan->way = (int8_t)(to_port ? 1 : -1);
    plan->flank = flank;
    plan->has_rolled = flank == held;
    return fields[!to_port];
}

/* The speed round the enemy that keeps the ship where few of its guns bear; negative if the ship is
 * not in such a place. */
static double raking_pace(const vh_ship *ship, const vh_contact *enemy, vh_vec3 along, double usual)
{
    const vh_entity *other = enemy->entity;
    vh_vec3 here = ship->self->position;
    double radius = vh_half_width(ship->self);
    double best = vh_best_firepower(ship, other, enemy->distance - radius);
    if (best == 0 || vh_firepower_at(ship, other, here, radius) > RAKING_FIRE * best)
        return -1;
    vh_vec3 spin = vh_attitude_of(ship->world, other)->spin;
    vh_vec3 sweep = vh_add(other->velocity, vh_cross(spin, vh_sub(here, other->position)));
    vh_vec3 ahead = vh_add_scaled(vh_add_scaled(here, along, LOOK_ROUND * enemy->distance),
                                  enemy->direction, LOOK_ROUND * LOOK_ROUND * enemy->distance);
    bool is_clear_ahead = vh_firepower_at(ship, other, ahead, radius) <= RAKING_FIRE * best;
    return vh_max(0, vh_dot(sweep, along)) + (is_clear_ahead ? usual : 0);
}

static void choose_pace(const vh_ship *ship, const vh_contact *enemy)
{
    vh_plan *plan = &ship->mind->plan;
    vh_vec3 along = vh_way_round(ship, enemy);
    double fastest = fastest_circling(ship, enemy);
    /* An enemy that passes the other way swings the line of sight too, and the bow has to follow.
     */
    if (ship->handling->is_naval)
        fastest -= vh_clamp(-vh_dot(enemy->entity->velocity, along), 0, fastest / 2);
    fastest = vh_min(fastest, ship->handling->max_speed);
    double pace =
        (vh_can_circle(ship) ? USUAL_PACE : DRIFTING_PACE) * fastest * vh_keep_station(ship, along);

    double keeping_up =
        vh_min(ship->handling->max_speed, KEEPING_UP * vh_dot(enemy->entity->velocity, along));
    if (keeping_up > fastest)
        pace = fastest = keeping_up;
    if (plan->phase != VH_COMING_UP) {
        double raking = raking_pace(ship, enemy, along, pace);
        plan->phase = raking < 0 ? VH_GUNS_BEARING : VH_RAKING;
        pace = raking < 0 ? pace : raking;
    }
    ship->pilot->line.pace = vh_clamp(pace, LEAST_PACE * fastest, fastest);
}

bool vh_will_come_back(const vh_ship *ship, const vh_contact *enemy)
{
    const vh_entity *other = enemy->entity;
    if (!(other->flags & VH_IS_SHIP) || !vh_is_large_and_near(ship, other))
        return false;
    const vh_class_def *spec = &ship->world->classes.at[other->ship_class].def;
    return spec->shield_regen > 0 && vh_record_of(ship->world, other)->shield < spec->shield;
}

void vh_plan_line(const vh_ship *ship, const vh_contact *foe)
{
    vh_line *line = &ship->pilot->line;
    line->plans_at = ship->now + PLAN_INTERVAL + ship->settings->reaction_time;
    consider_pressing(ship, foe);
    vh_contact enemy = vh_contact_with(ship, enemy_to_keep_from(ship, foe));
    line->nearest = enemy.entity == foe->entity ? 0 : enemy.entity->id;
    vh_field_of_fire field = choose_side(ship, &enemy, foe);
    line->reach = field.reach;
    line->fore = field.fore;
    line->aft = field.aft;
    line->side_y = field.side.y;
    line->side_z = field.side.z;
    choose_pace(ship, &enemy);
    /* The chase of its foe has not stalled while it has other work. */
    if ((line->nearest && (enemy.range <= line->reach || enemy.closing > 0)) ||
        vh_will_come_back(ship, &enemy))
        vh_begin_chase(ship);
}
