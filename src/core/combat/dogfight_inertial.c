/* An inertial hull keeps its nose on the foe, comes in on a tangent and circles it. The main
 * engine holds the circle, and the thrusters brake and drive it round. It gives ground to a foe
 * that comes on, for as long as that gives it the better of the exchange. */
#include "core/combat/dogfight_inertial.h"

#include "core/combat/bearing.h"
#include "core/combat/dogfight_defence.h"
#include "core/flight/handling.h"
#include "core/sense/arms.h"
#include "core/sense/surroundings.h"
#include "core/world/salvos.h"

/* A circle takes at most these shares of the ship's top speed, its engine and its turn rate. The
 * rest is for following the foe, which may be circling too. */
static const double CIRCLE_SPEED = 0.75, CIRCLE_THRUST = 0.35, CIRCLE_TURN = 0.25;

/* A hull with angular inertia trails a foe that crosses. It circles no faster than leaves its nose
 * this many radians behind. */
static const double AIM_LAG = 0.025;

/* As the fight drags on it slows to this share, which steadies its aim. */
static const double IMPATIENT_CIRCLE = 0.8;

/* It plans to brake on this share of its thrusters, or of an engine that its guns can spare. */
static const double THRUSTER_BRAKING = 0.75, ENGINE_BRAKING = 0.3;

/* It closes a small error of range in this many of the helm's response times. */
static const double RANGE_RESPONSES = 6;

/* Thrusters with this share of the engine's power can hold a range exactly. Without them a ship
 * keeps to the second share of its range, so that it stays in reach as it swings in and out. */
static const double AMPLE_STRAFE = 0.15, LOOSE_RANGE = 0.7;

/* A turret ship flies on its main engine, which it has to turn, so it is only this exact. */
static const double TURRET_GRIP = 0.4;

/* It presses in to that share too when it is outranged, or when the foe has less than this share
 * of the ship's own health left. */
static const double OUTRANGED = 1.05, BEATEN = 0.7;

/* Beside a friend that is within this many reaches, it keeps the second share of its range, so as
 * to stay on a foe that runs. If it anticipates, it circles at the third share of its speed, which
 * keeps the wing together and out of each other's way. */
static const double WING_REACHES = 3, WING_RANGE = 0.85, WING_SPEED = 0.6;

/* A pilot who made no effort would fly passes, in by this share of its range and out by the second.
 * The size of each varies by the third. */
static const double PASS_IN = 0.7, PASS_OUT = 2, PASS_VARIETY = 0.4;

/* It takes up this share of the foe's sideways velocity. With all of it, the two would drift away
 * together. */
static const double PACE_SHARE = 0.6;

/* It keeps at least this share of its circling speed, whatever the foe does. */
static const double LEAST_WAY = 0.45;

/* With nothing to gain by it, a pilot backs away at no more than this share of its circling speed.
 */
static const double LEAST_BACKING = 0.3;

/* It gives ground to one equal foe for at most this many reversal times, so that the fight does not
 * leave the field. */
static const double LONGEST_RETREAT = 12;

/* Under fire it goes on giving ground while it has this share of the foe's hit points. The first
 * hits of an even exchange decide nothing, and the speed that it would shed is slow to regain. */
static const double LEVEL = 0.95;

/* A foe that draws away at this share of the ship's speed is running, and has to be followed. */
static const double RUNNING = 0.3;

/* It turns the main engine away from the foe only beyond this many ranges, and for an error of
 * velocity of this share of its circling speed. */
static const double FAR_OFF = 2.5, BURN_SLACK = 0.5;

/* It turns its nose off the aim by this share of half the gun's arc, and at most by this sine, so
 * that the engine helps to drive it round. */
static const double CANT_SHARE = 0.5, MOST_CANT = 0.4;

/* A drift under this share of the circling speed is too small to decide the way round. */
static const double LEAST_DRIFT = 0.1;

/* In 3D the plane of the circle keeps turning: the ship steers up to this tangent out of it. */
static const double MOST_TWIST = 0.35;

/* Seconds. A break burns for this long after the turn. */
static const double BREAK_BURN = 0.6;

/* The circle that the ship is flying for. */
typedef struct circle {
    double range, speed, least_speed;
    double backing;    /* the most speed at which it backs away */
    bool gives_ground; /* the range then comes before the speed */
    bool aims_hull;    /* else it has a turret, and its engine is free */
} circle;

static bool has_wingman(const vh_ship *ship)
{
    const vh_entity *nearest =
        ship->pilot->surroundings.friend_count ? vh_tracked_friend(ship, 0) : NULL;
    return nearest && (nearest->flags & VH_IS_SHIP) &&
           vh_range_to(ship, nearest) < WING_REACHES * ship->mind->arms.reach;
}

static bool outranges(const vh_ship *ship)
{
    double theirs = ship->pilot->dogfight.foe_reach;
    return theirs > 0 && OUTRANGED * theirs < ship->mind->arms.main_reach;
}

/* The edge of its range is the place for a ship that is alone or under several guns. It is not for
 * one that is outranged, has friends to share the fire, or has won already. */
static double share_of_range(const vh_ship *ship, const vh_contact *foe, bool is_in_wing)
{
    const vh_dogfight *fight = &ship->pilot->dogfight;
    if (fight->foe_reach > OUTRANGED * (ship->mind->arms.reach + vh_extent(ship->self)))
        return LOOSE_RANGE;
    if (fight->guns_on_it > 1)
        return 1;
    if (is_in_wing)
        return WING_RANGE;
    bool has_won = vh_hit_points_of(ship->world, foe->entity) <
                   BEATEN * vh_hit_points_of(ship->world, ship->self);
    return has_won && !outranges(ship) ? LOOSE_RANGE : 1;
}

static bool should_give_ground(const vh_ship *ship, const vh_contact *foe)
{
    const vh_dogfight *fight = &ship->pilot->dogfight;
    if (ship->settings->anticipation == 0 || fight->foe_reach == 0)
        return false;
    bool pays = !vh_is_being_hit(ship) || vh_hit_points_of(ship->world, ship->self) >
                                              LEVEL * vh_hit_points_of(ship->world, foe->entity);
    return fight->guns_on_it > 1 || outranges(ship) ||
           (pays && fight->fought_for < LONGEST_RETREAT * vh_reversal_time(ship));
}

/* A shot at a foe that crosses or draws away has further to fly than the range. */
static double range_that_shots_cover(const vh_ship *ship, const vh_contact *foe)
{
    const vh_weapon_def *weapon = &vh_weapon_of(ship->world, vh_gun_to_aim(ship, foe))->def;
    double range = ship->pilot->dogfight.range;
    if (weapon->kind != VH_WEAPON_PROJECTILE)
        return range;
    vh_vec3 velocity = weapon->inherits_velocity ? vh_across(foe->velocity, foe->direction)
                                                 : foe->entity->velocity;
    double crossing = vh_ratio(vh_length(vh_across(velocity, foe->direction)), weapon->speed);
    double receding = vh_max(0, vh_dot(velocity, foe->direction)) / weapon->speed;
    return range * vh_max(vh_cos_from_sin(crossing) - receding, LOOSE_RANGE * LOOSE_RANGE);
}

static double circling_speed(const vh_ship *ship, double radius, double cruise)
{
    const vh_handling *handling = ship->handling;
    double swing =
        vh_min(CIRCLE_TURN * handling->turn_rate, sqrt(2 * AIM_LAG * handling->turn_acceleration));
    double most = vh_min(swing * radius, CIRCLE_SPEED * cruise);
    return vh_min(most, sqrt(CIRCLE_THRUST * vh_forward_thrust(handling) * radius));
}

/* A lazy pilot holds no range. It aims too near while it closes, and lets itself be carried too far
 * out afterwards. */
static double range_for_passes(const vh_ship *ship, const vh_contact *foe, double range)
{
    double swing = (1 - vh_dogfight_effort(ship)) *
                   (1 + PASS_VARIETY * vh_clamp(ship->mind->plan.juke, -1, 1));
    double outer =
        vh_min(range * (1 + PASS_OUT * swing), vh_max(range, ship->mind->arms.main_reach));
    bool is_going_out = foe->closing < 0 && foe->range < outer;
    return is_going_out ? outer : range * (1 - PASS_IN * swing);
}

static circle choose_circle(const vh_ship *ship, const vh_contact *foe, double cruise)
{
    const vh_handling *handling = ship->handling;
    const vh_settings *settings = ship->settings;
    bool is_in_wing = has_wingman(ship);
    circle ring = {.aims_hull = vh_needs_hull(ship->world, vh_gun_to_aim(ship, foe))};
    double grip = vh_min(1, vh_ratio(handling->strafe, AMPLE_STRAFE * handling->acceleration));
    if (!ring.aims_hull)
        grip = TURRET_GRIP;
    double share = vh_min(share_of_range(ship, foe, is_in_wing), vh_lerp(LOOSE_RANGE, 1, grip));

    ring.range = range_that_shots_cover(ship, foe) * vh_min(share, settings->dogfight_range);
    double radius = vh_lerp(ship->mind->arms.main_reach, ring.range, vh_dogfight_effort(ship));
    ring.speed = circling_speed(ship, radius + vh_extent(foe->entity), cruise);
    ring.speed *= vh_lerp(1, IMPATIENT_CIRCLE, ship->pilot->dogfight.impatience);
    ring.range = range_for_passes(ship, foe, ring.range);
    ring.least_speed = LEAST_WAY * ring.speed;
    ring.speed *= is_in_wing ? vh_lerp(1, WING_SPEED, settings->anticipation) : 1;
    ring.gives_ground = share == 1 && should_give_ground(ship, foe);
    bool keeps_range = ring.gives_ground || is_in_wing || outranges(ship);
    ring.backing =
        vh_lerp(LEAST_BACKING * ring.speed, cruise, keeps_range ? settings->anticipation : 0);
    return ring;
}

/* The closing speed that is spent just as the ship gets to its circle: by the thrusters, and by
 * passing the foe on a tangent. Far off, it also has the time to turn and brake. */
static double closing_speed(const vh_ship *ship, const vh_contact *foe, const circle *ring,
                            double cruise)
{
    const vh_handling *handling = ship->handling;
    double excess = foe->range - ring->range, delay = RANGE_RESPONSES * vh_response_time(ship);
    double engine = ENGINE_BRAKING * vh_forward_thrust(handling);
    if (!ring->aims_hull || excess < 0)
        return copysign(vh_speed_to_stop_in(fabs(excess), engine,
                                            ring->aims_hull ? delay : vh_reversal_time(ship) / 2),
                        excess);
    double braking = THRUSTER_BRAKING * handling->reverse;
    if (!ring->gives_ground) {
        double nearness = (foe->distance - excess) / foe->distance;
        braking += ring->speed * ring->speed * (1 + nearness) / (2 * foe->distance);
    }
    /* A lazy pilot brakes too late. */
    double glide = vh_speed_to_stop_in(excess, braking, delay) / vh_dogfight_effort(ship);
    double room = foe->range - FAR_OFF * ring->range;
    if (room <= 0 || glide >= cruise)
        return glide;
    return vh_min(cruise, glide + vh_speed_to_stop_in(room, engine, 2 * vh_reversal_time(ship)));
}

/* The way round that the two already drift, or else the way that the ship last went. */
static vh_vec3 way_round(const vh_ship *ship, const vh_contact *foe, const circle *ring)
{
    vh_dogfight *fight = &ship->pilot->dogfight;
    vh_vec3 drift = vh_across(foe->velocity, foe->direction);
    double least = LEAST_DRIFT * ring->speed;
    if (vh_length_squared(drift) <= least * least)
        drift = vh_across(fight->side, foe->direction);
    fight->side = vh_unit_or(drift, vh_right_of(foe->direction));
    if (ship->world->def.dimensions == 2 || (ship->self->flags & VH_IS_BUILT))
        return fight->side;
    return vh_add_scaled(fight->side, vh_cross(foe->direction, fight->side),
                         MOST_TWIST * ship->mind->plan.juke);
}

static vh_vec3 wanted_velocity(const vh_ship *ship, const vh_contact *foe, const circle *ring,
                               double cruise)
{
    vh_vec3 theirs = foe->entity->velocity;
    double receding = vh_dot(theirs, foe->direction);

    double toward =
        vh_clamp(receding + closing_speed(ship, foe, ring, cruise), -ring->backing, cruise);
    double nearness = vh_ratio(ring->range, vh_max(foe->range, ring->range));
    vh_vec3 around = vh_add_scaled(vh_scale(way_round(ship, foe, ring), nearness * ring->speed),
                                   vh_across(theirs, foe->direction), PACE_SHARE);
    if (vh_length_squared(around) + toward * toward < ring->least_speed * ring->least_speed)
        around = vh_scale(
            vh_unit_or(vh_across(ship->self->velocity, foe->direction), ship->pilot->dogfight.side),
            ring->least_speed);
    /* A foe that comes on can turn all its speed toward the ship, so that much is kept in hand. */
    double needed =
        receding < -RUNNING * cruise ? vh_clamp(vh_length(theirs), fabs(toward), cruise) : toward;
    if (toward < 0 ? ring->gives_ground : receding > RUNNING * cruise)
        around = vh_limit(around, sqrt(cruise * cruise - needed * needed));
    return vh_limit(vh_add_scaled(around, foe->direction, toward), cruise);
}

/* Turns the nose a little toward `aside`, which is at most a unit vector. */
static void cant_nose(const vh_ship *ship, const vh_contact *foe, vh_vec3 aside, vh_motion *motion)
{
    const vh_hardpoint *gun = vh_gun_to_aim(ship, foe);
    double sine = gun->arc_cosine > 0 ? vh_min(CANT_SHARE * gun->arc_sine, MOST_CANT) : MOST_CANT;
    if (gun->axis.x == 1 && !(ship->self->flags & VH_IS_BUILT))
        motion->facing = vh_unit_or(vh_add_scaled(motion->facing, aside, sine), motion->facing);
}

/* The change of speed toward the foe to ask for, with the pull that holds the circle. Of two ships
 * that circle, the one that wants to be nearer would do all the pulling, and the other would come
 * to rest. So a ship that is too slow always does a share of it. */
static double pull_toward(const vh_ship *ship, const vh_contact *foe, const circle *ring,
                          double wanted)
{
    vh_vec3 own = ship->self->velocity, drift = vh_across(foe->velocity, foe->direction);
    double per_speed = vh_ratio(vh_response_time(ship), vh_max(foe->distance, ring->range));
    double pull = wanted + vh_max(0, vh_dot(own, drift)) * per_speed;
    if (ring->gives_ground || vh_length(own) > ring->least_speed ||
        foe->range < LOOSE_RANGE * ring->range)
        return pull;
    return vh_max(pull, vh_length_squared(drift) * per_speed);
}

/* Asks the helm for only as much sideways change as it can give with the guns on. It would
 * otherwise spend on that the thrust which holds the range. */
static void fly_guns_on(const vh_ship *ship, const vh_contact *foe, const circle *ring,
                        vh_motion *motion)
{
    vh_vec3 own = ship->self->velocity, change = vh_sub(motion->velocity, own);
    vh_vec3 aside = vh_across(change, foe->direction);
    double spare = ship->handling->strafe * vh_response_time(ship);
    double along = pull_toward(ship, foe, ring, vh_dot(change, foe->direction));
    if (along < 0 && ring->gives_ground)
        spare = sqrt(vh_max(0, spare * spare - along * along));
    else if (along < 0)
        along = vh_max(along, -spare);
    motion->velocity = vh_add(vh_add_scaled(own, foe->direction, along), vh_limit(aside, spare));
    motion->slack = VH_ENDLESS;
    cant_nose(ship, foe, vh_limit(vh_scale(aside, vh_ratio(1, BURN_SLACK * ring->speed)), 1),
              motion);
}

/* Whether the ship may turn its engine to the velocity that it wants. It does so only while its
 * guns have nothing to do, and turns its back only if it will have turned again in time. */
static bool may_burn(const vh_ship *ship, const vh_contact *foe, const circle *ring, vh_vec3 wanted)
{
    if (!ring->aims_hull)
        return true;
    double gap = foe->range - vh_max(ship->mind->arms.main_reach, ring->range);
    if (gap <= vh_max(0, foe->closing) * vh_reversal_time(ship))
        return false;
    vh_vec3 change = vh_sub(wanted, ship->self->velocity);
    return vh_dot(change, foe->direction) > 0 || !ring->gives_ground ||
           foe->closing * foe->closing > 4 * ship->handling->reverse * gap;
}

/* Burns across the attacker's line of fire. */
static bool breaks(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    vh_dogfight *fight = &ship->pilot->dogfight;
    const vh_entity *attacker = vh_noticed_attacker(ship);
    if (attacker == foe->entity ? vh_is_losing_exchange(ship, foe)
                                : vh_should_break(ship, foe, attacker)) {
        vh_vec3 line = vh_contact_with(ship, attacker).direction;
        vh_begin_break(ship,
                       vh_unit_or(vh_across(ship->attitude->forward, line), vh_right_of(line)),
                       vh_turn_time(ship, VH_PI / 2) + BREAK_BURN);
    }
    if (fight->move != VH_MOVE_BREAK || !attacker || vh_is_due(ship, fight->move_until)) {
        fight->move = VH_MOVE_PURSUE;
        return false;
    }
    motion->facing = fight->side;
    motion->velocity = vh_add_scaled(ship->self->velocity, fight->side,
                                     vh_forward_thrust(ship->handling) * BREAK_BURN);
    motion->goal = vh_add_scaled(ship->self->position, motion->velocity, BREAK_BURN);
    vh_explain_move(ship, VH_REASON_BREAK_TURN, attacker);
    return true;
}

void vh_dogfight_inertial(const vh_ship *ship, const vh_contact *foe, vh_motion *motion)
{
    if (breaks(ship, foe, motion))
        return;
    circle ring = choose_circle(ship, foe, motion->cruise);
    motion->goal = vh_point_at_range(ship, foe, ring.range);
    motion->tolerance = ship->settings->range_tolerance * ring.range;
    motion->velocity = wanted_velocity(ship, foe, &ring, motion->cruise);
    bool retreats = ring.gives_ground && vh_dot(motion->velocity, foe->direction) < -ring.speed;
    if (retreats)
        vh_explain_move(ship, VH_REASON_GIVING_GROUND, foe->entity);
    else if (foe->range < ship->mind->arms.main_reach + motion->tolerance)
        vh_explain_move(ship, VH_REASON_CIRCLE_STRAFING, foe->entity);
    if (may_burn(ship, foe, &ring, motion->velocity))
        motion->slack = BURN_SLACK * vh_length(vh_across(motion->velocity, foe->direction));
    else
        fly_guns_on(ship, foe, &ring, motion);
}
