/* Decides whether a ship may cut its engine to aim. It may if it needs its bow for its guns, and
 * the fall is short and clear. */
#include "core/navigate/aiming.h"

#include "core/world/spatial_index.h"

/* A gun needs no help from the bow if the cosine of half its arc is under this. */
static const double TURRET_COSINE = -0.5;

/* A ship begins to aim within this many times its guns' reach, plus what it closes in the turn. */
static const double AIMING_REACH = 1.1;

/* As shares of its reach: how far it may rise and fall for one pause, and how far without leaving
 * its style for a better place. */
static const double MOST_BOB = 0.4, EASY_BOB = 0.1;

/* The widest turn from upright that a style usually asks for. */
static const double USUAL_ANGLE = 0.75 * VH_PI;

/* That place is at this share of its reach. Under a foe its tolerance is this share of the width of
 * its gun's arc there, and otherwise this share of the range. */
static const double PLACE_REACH = 0.6, UNDER_TOLERANCE = 0.4, BESIDE_TOLERANCE = 0.15;

/* It must be able to afford a turn this many times as wide, since the foe's bearing changes. */
static const double ANGLE_MARGIN = 1.25;

/* It follows only this share of its foe's climb or fall. Two that each matched the other's would
 * drift off together. */
static const double FOLLOWED_CLIMB = 0.5;

/* A fall must pass every hull by this many clearances. */
static const double FALL_CLEARANCES = 1;

static const vh_hardpoint *gun_that_needs_bow(const vh_ship *ship)
{
    uint32_t number = ship->mind->arms.aiming_gun;
    if (number == 0 || number > ship->mount_count)
        return NULL;
    const vh_hardpoint *gun = &ship->hardpoints[number - 1];
    return gun->arc_cosine > TURRET_COSINE ? gun : NULL;
}

static vh_vec3 up_of(const vh_ship *ship)
{
    return vh_unit_or(vh_scale(ship->forces->pull, -1), ship->attitude->forward);
}

/* Whether a pause to turn by `angle` and fire moves the ship by at most this share of its reach. */
static bool bobs_within(const vh_ship *ship, double angle, double share)
{
    double half = vh_pause_to_aim(ship, angle) / 2, pull = vh_length(ship->forces->pull);
    return !vh_stays_upright(ship) || pull * half * half / 2 <= share * ship->mind->arms.reach;
}

/* The angle from straight up at which to have the foe: level, half as much, or overhead. */
static double affordable_angle(const vh_ship *ship)
{
    if (bobs_within(ship, ANGLE_MARGIN * VH_PI / 2, MOST_BOB))
        return VH_PI / 2;
    return bobs_within(ship, ANGLE_MARGIN * VH_PI / 4, MOST_BOB) ? VH_PI / 4 : 0;
}

/* Whether the ship fights from a place that suits the pull, and not as its style would. */
static bool needs_place(const vh_ship *ship, const vh_intent *intent)
{
    const vh_hardpoint *gun = gun_that_needs_bow(ship);
    return intent->foe && intent->engagement == VH_ENGAGE_CHASE && gun &&
           gun->axis.x >= gun->arc_cosine && ship->choice->activity != VH_ACTIVITY_RAM &&
           !bobs_within(ship, USUAL_ANGLE, EASY_BOB);
}

void vh_place_to_aim(const vh_ship *ship, vh_intent *intent)
{
    if (!needs_place(ship, intent))
        return;
    const vh_hardpoint *gun = gun_that_needs_bow(ship);
    const vh_entity *foe = intent->foe;
    vh_vec3 up = up_of(ship), toward = vh_unit_or(vh_sub(foe->position, ship->self->position), up);
    double range = PLACE_REACH * vh_weapon_of(ship->world, gun)->def.range;
    double angle = affordable_angle(ship), sine = 0, cosine = 1;
    vh_sin_cos(angle, &sine, &cosine);
    vh_motion *motion = &intent->motion;
    motion->arrives = true;
    motion->goal = vh_add_scaled(foe->position, vh_turn_toward(up, toward, cosine, sine),
                                 -range - vh_extent(foe));
    motion->velocity = vh_across(foe->velocity, up);
    motion->tolerance = angle > 0 ? BESIDE_TOLERANCE * range
                                  : UNDER_TOLERANCE * (range * gun->arc_sine + vh_half_width(foe));
    motion->exit_speed = motion->slack = 0;
    if (vh_is_zero(motion->facing) || vh_dot(motion->facing, toward) < gun->arc_cosine)
        motion->facing = toward;
}

static bool is_clear_in(const vh_ship *ship, const vh_grid *grid, vh_vec3 span, double seconds)
{
    vh_vec3 here = ship->self->position;
    double room = vh_extent(ship->self) +
                  FALL_CLEARANCES * ship->settings->clearance * vh_half_width(ship->self);
    vh_search search;
    vh_search_begin(&search, grid, here, span, room, VH_ALL_CATEGORIES, 0);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *other = &ship->world->entities.at[index];
        if (other != ship->self && (other->flags & VH_IN_PLAY) && (other->flags & VH_IS_SOLID) &&
            vh_gap_along(ship->world, here, vh_add_scaled(span, other->velocity, -seconds), other) <
                vh_min(room, vh_range_to(ship, other)))
            return false;
    }
    return true;
}

static bool is_clear(const vh_ship *ship, vh_vec3 span, double seconds)
{
    return !ship->settings->avoid_collisions ||
           (is_clear_in(ship, &ship->world->object_grid, span, seconds) &&
            is_clear_in(ship, &ship->world->ship_grid, span, seconds));
}

/* Whether there is room overhead for the climb that comes before a pause. */
static bool can_climb(const vh_ship *ship, double angle)
{
    double half = vh_pause_to_aim(ship, angle) / 2;
    return is_clear(ship, vh_scale(ship->forces->pull, -half * half), half);
}

/* Whether the ship could turn its engine down again from now, and stop its fall, in the clear. */
static bool can_recover(const vh_ship *ship, double angle)
{
    vh_vec3 up = up_of(ship), velocity = ship->self->velocity;
    double turning = vh_turn_time(ship, angle) + vh_settling_time(ship);
    vh_vec3 later = vh_add_scaled(velocity, ship->forces->pull, turning);
    double sinking = vh_max(0, -vh_dot(later, up));
    double stopping = sinking / vh_forward_thrust(ship->handling);
    vh_vec3 span = vh_scale(vh_add(velocity, later), turning / 2);
    span = vh_add_scaled(span, vh_add_scaled(later, up, sinking / 2), stopping);
    return is_clear(ship, span, turning + stopping);
}

static bool has_shot_at(const vh_ship *ship, const vh_entity *foe)
{
    double closing = vh_distance(ship->self->velocity, foe->velocity);
    return gun_that_needs_bow(ship) &&
           vh_range_to(ship, foe) <
               AIMING_REACH * ship->mind->arms.reach + closing * vh_turn_time(ship, VH_PI / 2);
}

/* A style that means to coast asks for the velocity that the ship has, which would be a fall. */
static void hold_height(const vh_ship *ship, const vh_entity *foe, vh_course *course)
{
    vh_vec3 up = up_of(ship);
    double climb = vh_dot(foe->velocity, up), change = (FOLLOWED_CLIMB - 1) * climb;
    if (course->slack >= ship->handling->max_speed)
        change = FOLLOWED_CLIMB * climb - vh_dot(course->velocity, up);
    course->velocity = vh_add_scaled(course->velocity, up, change);
}

void vh_brief_helm(const vh_ship *ship, const vh_intent *intent, vh_course *course)
{
    vh_forces *forces = ship->forces;
    const vh_queued_order *queued = vh_current_order(ship);
    const vh_entity *foe = intent->faces_side_target ? intent->side_target : intent->foe;
    bool is_diverted = ship->mind->avoidance.is_avoiding || forces->well.object;
    if (is_diverted || intent->motion.arrives)
        forces->curve = VH_ZERO;
    forces->only_turns = !is_diverted && queued && queued->order.kind == VH_ORDER_TURN_TO && !foe;
    if (!foe || vh_is_zero(course->facing) || forces->well.object || !has_shot_at(ship, foe))
        return;
    forces->aims = !vh_falls_while_aiming(ship);
    if (forces->aims)
        return;
    if (!is_diverted)
        hold_height(ship, foe, course);
    else if (vh_stays_upright(ship))
        return; /* the dodge needs the engine at once */
    double angle = vh_rough_angle(vh_dot(up_of(ship), course->facing));
    if (needs_place(ship, intent) ? affordable_angle(ship) == 0
                                  : !bobs_within(ship, angle, MOST_BOB))
        return;
    forces->must_burn = !can_recover(ship, angle);
    forces->aims = (!forces->must_burn && !ship->mind->is_burning) || can_climb(ship, angle);
}
