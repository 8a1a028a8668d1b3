/* Derives a built class's handling from the engines and reaction wheels of its layout. */
#include "core/flight/built.h"

#include "core/flight/handling.h"
#include "core/layout/figures.h"
#include "core/layout/throttles.h"

/* The highest turn rate, in radians a second. At more than this no gun could be aimed. */
static const double FASTEST_TURN = 3.5;

/* A ship without a wheel turns by its engines, which also push it. One turn may change its velocity
 * by at most this share of its top speed. */
static const double MOST_PUSH = 0.12;

/* The share of the thrust that the helm plans on. The rest goes to keeping the ship straight. */
static const double PLANNED_THRUST = 0.9;

/* Wheels turn a ship without pushing it, so they work alone if they give this share of all its
 * torque. Otherwise it plans on this share of all, which leaves the engines room to balance. */
static const double ENOUGH_WHEEL = 0.25, ENGINE_TURN_SHARE = 0.7;

/* The helm asks for at most this many times the turn that it wants, to make up for what it
 * loses. */
static const double MOST_TURN_GAIN = 8;

/* A push under this share of the drive's lever is only the solver's error. */
static const double NEGLIGIBLE_PUSH = 1e-3;

/* Thrust astern counts only if the engines give it to within this share. */
static const double RETRO_ERROR = 0.1;

/* The top turn rate is this times the root of the angular acceleration, so that the ship reaches
 * it, or stops from it, within 0.72 radians. */
static const double TURN_RATE_FACTOR = 1.2;

/* Returns the angular acceleration that the ship can count on both ways, in radians a second
 * squared. Also sets `turn_push` and `turn_gain`. */
static double measure_turning(const vh_drive *drive, const vh_layout_figures *figures,
                              vh_build *build)
{
    double most = vh_radians(vh_min(figures->turn_left, figures->turn_right)), wheels = 0;
    for (uint32_t i = 0; i < drive->count; i++)
        wheels += drive->thrusters[i].wheel > 0 ? drive->thrusters[i].effect.z / drive->lever : 0;
    double asked = wheels > ENOUGH_WHEEL * most ? wheels : ENGINE_TURN_SHARE * most, least = asked;
    build->turn_push = 0;
    for (int way = -1; way <= 1 && asked > 0; way += 2) {
        vh_vec3 effect = vh_effect_of(
            drive, vh_solve_throttles(drive, vh_vec(0, 0, way * asked * drive->lever)));
        double turn = fabs(effect.z) / drive->lever;
        least = vh_min(least, turn);
        build->turn_push =
            vh_max(build->turn_push, vh_ratio(vh_length(vh_across(effect, VH_WORLD_UP)), turn));
    }
    build->turn_gain = vh_clamp(vh_ratio(asked, least), 1, MOST_TURN_GAIN);
    if (build->turn_push < NEGLIGIBLE_PUSH * drive->lever)
        build->turn_push = 0;
    return PLANNED_THRUST * vh_min(asked, least * build->turn_gain);
}

/* The acceleration that the ship can make straight astern without turning. */
static double retro_thrust(const vh_drive *drive, vh_vec3 axis)
{
    vh_vec3 astern = vh_scale(axis, -1),
            wanted = vh_scale(astern, PLANNED_THRUST * vh_straight_thrust(drive, astern));
    vh_vec3 given = vh_effect_of(drive, vh_solve_throttles(drive, wanted));
    return vh_distance(given, wanted) <= RETRO_ERROR * vh_length(wanted) ? vh_length(wanted) : 0;
}

vh_layout_figures vh_derive_built_class(const vh_layout *layout, vh_thruster *thrusters,
                                        vh_class *ship_class)
{
    vh_drive drive;
    vh_layout_figures figures = vh_measure_layout(layout, thrusters, &drive);
    vh_class_def *def = &ship_class->def;
    vh_build *build = &ship_class->build;
    vh_vec3 axis = vh_heading(figures.best_direction);
    build->axis_x = axis.x;
    build->axis_y = axis.y;
    build->lever = drive.lever;
    build->retro = retro_thrust(&drive, axis);
    double turn = measure_turning(&drive, &figures, build);
    double rate = vh_min(vh_min(FASTEST_TURN, TURN_RATE_FACTOR * sqrt(turn)),
                         vh_ratio(MOST_PUSH * def->max_speed / 2, build->turn_push));
    def->flight = VH_FLIGHT_BUILT;
    def->radius = figures.radius;
    def->length = def->roll_rate = 0;
    def->mass = figures.mass;
    def->hull = figures.hull;
    def->strafe = PLANNED_THRUST * figures.strafe;
    def->reverse = def->lateral = -1;
    def->acceleration = PLANNED_THRUST * figures.acceleration - def->strafe;
    def->turn_rate = (def->max_speed > 0 ? rate : vh_min(FASTEST_TURN, sqrt(turn))) / vh_radians(1);
    def->turn_acceleration = turn / vh_radians(1);
    ship_class->handling = vh_derive_handling(def);
    return figures;
}
