/* Steers a capital by the bearing of its enemy. The range asks for a speed along the line of sight,
 * and the ship takes up as much of that as it can without turning its guns away. */
#include "core/combat/line_flight.h"

#include "core/combat/bearing.h"
#include "core/combat/broadside_station.h"
#include "core/combat/line_guns.h"
#include "core/combat/line_plan.h"
#include "core/combat/line_station.h"
#include "core/flight/handling.h"
#include "core/sense/firepower.h"
#include "core/world/salvos.h"

/* A change of range is planned on this share of what the hull can do. */
static const double THRUST_SHARE = 0.5;

/* The range is mended no quicker than the hull turns this many radians, nor within this many
 * response times, so that the ship does not weave. */
static const double EASING_TURN = 0.2, EASING_RESPONSES = 8;

/* A naval ship adds speed rather than tilt its bow beyond this sine. */
static const double EASY_TILT = 0.4;

/* It can follow an enemy with its guns on, if that takes at most this share of its tilt. It has
 * stopped gaining on one if it closes at less than this share of its top speed. */
static const double FOLLOWING_TILT = 0.9, LEAST_GAIN = 0.1;

/* An enemy that it cannot follow so is first overhauled to this share of the range. */
static const double OVERHAULING_RANGE = 0.7;

/* Turning the guns on one that draws away is no use beyond this share of their reach. */
static const double WORTH_TURNING = 0.92;

/* A ship can bear an enemy's fire for a while if it has this many times the hit points. */
static const double STRONGER = 1;

/* A ship whose guns bear only while it closes does so at up to this share of its top speed. */
static const double MOST_CREEP = 0.3;

/* It climbs or dives to its enemy's level no more steeply than this slope. */
static const double MOST_SLOPE = 0.3;

/* Without strafe: an error of speed round the enemy counts for this share of one along the line of
 * sight, and the engine fires with the bow within this cosine (10 degrees) of its aim. */
static const double ROUND_WEIGHT = 0.05, PUSH_ALIGNMENT = 0.985;

/* The error of velocity that is not worth turning the hull for, as a share of the pace. */
static const double SLACK = 0.25;

/* The ship's place in the fight, measured in each tick. */
typedef struct situation {
    const vh_ship *ship;
    const vh_contact *enemy;
    const vh_line *line;
    vh_vec3 along;    /* round the enemy */
    double fore, aft; /* the bearings of the enemy on which the guns can lead it */
    double range;     /* to keep */
    double receding;  /* the enemy's speed along the line of sight */
    double top_speed;
} situation;

/* The angle by which the guns have to aim ahead of the line of sight, toward `along`. */
static double lead_angle(const vh_ship *ship, const vh_contact *enemy, vh_vec3 along)
{
    uint32_t gun = ship->mind->arms.aiming_gun;
    if (!gun)
        return 0;
    const vh_weapon_def *weapon = &vh_weapon_of(ship->world, &ship->hardpoints[gun - 1])->def;
    double crossing = weapon->inherits_velocity ? -vh_dot(enemy->velocity, along)
                                                : vh_dot(enemy->entity->velocity, along);
    double sine =
        weapon->kind == VH_WEAPON_PROJECTILE ? vh_clamp(crossing / weapon->speed, -1, 1) : 0;
    /* The helm trails a line of sight that swings. */
    double swing = -vh_dot(enemy->velocity, along) / vh_max(enemy->distance, vh_extent(ship->self));
    return VH_PI / 2 - vh_rough_angle(sine) +
           swing * (vh_response_time(ship) + ship->mind->helm.turn_lag);
}

static situation measure(const vh_ship *ship, const vh_contact *enemy, const vh_motion *motion)
{
    const vh_plan *plan = &ship->mind->plan;
    situation now = {.ship = ship,
                     .enemy = enemy,
                     .line = &ship->pilot->line,
                     .along = vh_way_round(ship, enemy),
                     .range = plan->range + plan->juke,
                     .receding = vh_dot(enemy->entity->velocity, enemy->direction),
                     .top_speed = motion->cruise};
    double lead = lead_angle(ship, enemy, now.along);
    now.fore = now.line->fore + lead;
    now.aft = now.line->aft + lead;
    /* A ship that cannot roll has its guns on only what is near its own level. */
    vh_vec3 over = vh_cross(vh_right_of(enemy->direction), enemy->direction);
    double slope = vh_clamp(enemy->direction.z, -MOST_SLOPE, MOST_SLOPE);
    if (slope != 0 && !(ship->self->flags & VH_IS_BUILT))
        now.along = vh_unit_or(vh_add_scaled(now.along, over, slope), now.along);
    return now;
}

static double present_bearing(const situation *now)
{
    return vh_rough_angle(vh_dot(now->ship->attitude->forward, now->enemy->direction));
}

/* Whether the guns will be in reach by the time that they can be turned on. */
static bool is_about_to_reach(const situation *now)
{
    double bearing = present_bearing(now);
    double seconds =
        vh_turn_time(now->ship, fabs(vh_clamp(bearing, now->fore, now->aft) - bearing));
    return now->enemy->range - vh_max(0, now->enemy->closing) * seconds <= now->line->reach;
}

/* The most speed toward the enemy with the guns bearing. */
static double following_speed(const situation *now)
{
    double sine, cosine;
    vh_sin_cos(now->fore, &sine, &cosine);
    return now->ship->handling->is_naval ? vh_max(0, cosine) * now->top_speed : VH_ENDLESS;
}

static bool can_follow(const situation *now)
{
    return now->receding <= FOLLOWING_TILT * following_speed(now);
}

/* Whether an enemy that is known to run would get out of reach alive, if the ship opened fire from
 * here. A ship that can bear the fire meanwhile then closes bow first. */
static bool would_get_away(const situation *now)
{
    const vh_ship *ship = now->ship;
    const vh_entity *enemy = now->enemy->entity;
    if (now->range >= ship->mind->plan.range || now->enemy->range <= now->range ||
        !(enemy->flags & VH_IS_SHIP))
        return false;
    double left = vh_hit_points_of(ship->world, enemy);
    double escaping = vh_handling_of(ship->world, enemy)->max_speed - following_speed(now);
    return vh_hit_points_of(ship->world, ship->self) > STRONGER * left &&
           left * escaping > vh_best_firepower(ship, ship->self, now->range) *
                                 (now->line->reach - now->enemy->range);
}

static bool should_bear(const situation *now)
{
    const vh_contact *enemy = now->enemy;
    if (can_follow(now) && would_get_away(now))
        return false;
    if (now->ship->mind->plan.phase != VH_COMING_UP) {
        double seconds = now->ship->handling->is_naval ? 0 : vh_reversal_time(now->ship);
        return is_about_to_reach(now) ||
               enemy->range - enemy->closing * seconds <= now->line->reach;
    }
    if (!is_about_to_reach(now))
        return false;
    if (enemy->closing < LEAST_GAIN * vh_fighting_speed(now->ship) &&
        enemy->range < WORTH_TURNING * now->line->reach)
        return true;
    return can_follow(now) || enemy->range < OVERHAULING_RANGE * now->line->reach ||
           vh_firepower_at(now->ship, enemy->entity, now->ship->self->position,
                           vh_half_width(now->ship->self)) > 0;
}

/* The speed toward the enemy that mends the range. */
static double inward_speed(const situation *now, double thrust, double turn)
{
    const vh_ship *ship = now->ship;
    bool overhauls = ship->mind->plan.phase == VH_COMING_UP && !can_follow(now);
    double excess = now->enemy->range - (overhauls ? 0 : now->range);
    double delay = vh_turn_time(ship, turn) + EASING_RESPONSES * vh_response_time(ship);
    double speed = vh_speed_to_stop_in(fabs(excess), THRUST_SHARE * thrust, delay);
    /* A ship that has to turn its guns away to back off does not wait for the enemy to come. */
    double receding = now->aft < VH_PI / 2 ? vh_max(0, now->receding) : now->receding;
    double inward = receding + (excess < 0 ? -speed : speed), most = vh_fighting_speed(ship);
    /* It does not outbid an enemy that is coming faster than that, or both would go ever faster. */
    inward = vh_max(inward, vh_min(now->receding, -most));
    if (!ship->handling->is_naval && vh_is_large_and_near(ship, now->enemy->entity))
        inward = vh_min(inward, now->receding + most);
    return vh_clamp(inward, -now->top_speed, now->top_speed);
}

/* Holds the hull so that the enemy lies on that bearing, and returns the bearing's cosine. */
static double point_bow(const situation *now, double bearing, vh_motion *motion)
{
    double sine, cosine;
    vh_sin_cos(bearing, &sine, &cosine);
    vh_vec3 sight = now->enemy->direction;
    motion->facing = vh_add_scaled(vh_scale(sight, cosine), now->along, sine);
    vh_vec3 side = vh_add_scaled(vh_scale(sight, sine), now->along, -cosine);
    motion->up = vh_add_scaled(vh_scale(side, now->line->side_z), vh_cross(motion->facing, side),
                               now->line->side_y);
    return cosine;
}

/* The speed of closing at which the room left lasts as long as the enemies will. */
static double creep(const situation *now)
{
    const vh_ship *ship = now->ship;
    const vh_record *state = vh_record_of(ship->world, now->enemy->entity);
    double firepower = vh_best_firepower(ship, ship->self, now->range);
    double enemies = vh_max(1, ship->pilot->surroundings.enemy_count);
    double room = vh_max(0, now->enemy->range - vh_least_range(ship)) / enemies;
    return vh_min(MOST_CREEP * now->top_speed,
                  vh_ratio(room * firepower, state->hull + state->shield));
}

static void steam(const situation *now, bool bears, vh_motion *motion)
{
    double inward = inward_speed(now, now->top_speed * now->ship->handling->turn_rate, EASING_TURN);
    double speed = vh_min(now->top_speed, vh_max(now->line->pace, fabs(inward) / EASY_TILT));
    vh_vec3 sight = now->enemy->direction;
    vh_vec3 velocity =
        vh_give_room(now->ship, now->enemy,
                     vh_add_scaled(vh_scale(sight, inward), now->along,
                                   sqrt(vh_max(0, speed * speed - inward * inward))));
    double round = vh_dot(velocity, now->along);
    inward = vh_dot(velocity, sight);
    round = bears || inward < 0 ? vh_max(round, SLACK * now->line->pace) : round;
    speed = vh_min(now->top_speed, sqrt(inward * inward + round * round));
    double wanted = vh_atan2(round, inward);
    /* Even out of reach it turns no further away than its guns allow, or it would lose the first
     * salvo. */
    double bearing = vh_min(bears ? vh_max(wanted, now->fore) : wanted, now->aft);
    double cosine = point_bow(now, bearing, motion);
    if (bearing < wanted && cosine > 0)
        speed = vh_min(speed, vh_max(inward, creep(now)) / cosine);
    else if (bearing > wanted && cosine < 0)
        speed = vh_min(speed, vh_max(inward / cosine, SLACK * now->line->pace));
    else if (bearing != wanted)
        speed = vh_min(now->top_speed, vh_max(speed, vh_ratio(fabs(inward), fabs(cosine))));
    motion->velocity = vh_scale(motion->facing, speed);
    motion->keeps_way = bears || vh_dot(motion->facing, now->ship->attitude->forward) > 0;
}

static vh_vec3 velocity_round(const situation *now, double inward)
{
    double spare = sqrt(vh_max(0, now->top_speed * now->top_speed - inward * inward));
    return vh_add_scaled(vh_scale(now->enemy->direction, inward), now->along,
                         vh_min(now->line->pace, spare));
}

/* With only its main engine, a ship tilts its bow within the field of fire toward the error of its
 * velocity, and pushes for as long as that helps. */
static void push(const situation *now, vh_vec3 error, vh_motion *motion)
{
    const vh_ship *ship = now->ship;
    vh_vec3 bow = ship->attitude->forward, sight = now->enemy->direction;
    double inward = vh_dot(error, sight), round = vh_dot(error, now->along);
    /* Coasting opens the range by itself, and the bow has to be tilted in before that shows. */
    double opening =
        vh_ratio(vh_length_squared(vh_across(now->enemy->velocity, sight)), now->enemy->distance);
    double foreseen =
        inward + opening * vh_turn_time(ship, vh_clamp(now->aft - now->fore, 0, VH_PI / 2));
    double wanted = vh_atan2(SLACK * now->line->pace, foreseen);
    point_bow(now, vh_clamp(wanted, now->fore, now->aft), motion);
    double bow_in = vh_dot(bow, sight), bow_round = vh_dot(bow, now->along);
    double gain =
        (inward * bow_in + ROUND_WEIGHT * round * bow_round) / (bow_in * bow_in + ROUND_WEIGHT);
    bool is_easing_out = bow_in < 0 && foreseen > 0;
    bool pushes = gain > 0 && !is_easing_out &&
                  (vh_dot(bow, motion->facing) > PUSH_ALIGNMENT || fabs(bow_in) > EASY_TILT);
    motion->velocity = vh_add_scaled(ship->self->velocity, bow, pushes ? gain : 0);
}

static void coast(const situation *now, bool bears, vh_motion *motion)
{
    const vh_ship *ship = now->ship;
    bool slides = vh_can_circle(ship);
    double inward = slides ? inward_speed(now, ship->handling->strafe, 0)
                           : inward_speed(now, ship->handling->acceleration, VH_PI / 4);
    motion->velocity = vh_give_room(ship, now->enemy, velocity_round(now, inward));
    motion->slack = bears ? VH_ENDLESS : SLACK * now->line->pace;
    if (bears && !slides)
        push(now, vh_sub(motion->velocity, ship->self->velocity), motion);
    else if (now->line->fore > 0 || now->line->aft < VH_PI / 2)
        point_bow(now, now->line->fore > 0 ? (now->fore + now->aft) / 2 : now->fore, motion);
    else /* its guns bear wherever it heads */
        point_bow(now, vh_min(VH_PI / 2, (now->fore + now->aft) / 2), motion);
}

void vh_fly_line(const vh_ship *ship, const vh_contact *enemy, vh_motion *motion)
{
    vh_plan *plan = &ship->mind->plan;
    situation now = measure(ship, enemy, motion);
    bool bears = should_bear(&now);
    if (!bears || plan->phase == VH_COMING_UP)
        plan->phase = bears ? VH_GUNS_BEARING : VH_COMING_UP;
    motion->goal = vh_point_at_range(ship, enemy, now.range);
    motion->tolerance = ship->settings->range_tolerance * now.range;
    (ship->handling->is_naval ? steam : coast)(&now, bears, motion);
}
