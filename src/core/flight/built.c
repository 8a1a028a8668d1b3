#include "core/flight/built.h"

#include "core/flight/handling.h"

/* Radians a second. No crew would bear more, and no gun could be laid. */
static const double FASTEST_TURN = 3.5;

/* Of its top speed: the most by which a turn may push a ship that has no wheel. */
static const double MOST_PUSH = 0.12;

/* The helm plans on less than all, since some thrust goes to keeping the ship straight. */
static const double IN_HAND = 0.9;

/* Returns the turn that the ship can count on either way, in radians a second squared. A wheel
 * turns it for nothing, so where that is a fair part of the whole, the engines are left out of it.
 */
static double rate_turning(const vh_drive *drive, const vh_layout_figures *figures, vh_build *build)
{
    double most = vh_radians(vh_min(figures->turn_left, figures->turn_right)), wheels = 0;
    for (uint32_t i = 0; i < drive->count; i++)
        wheels += drive->thrusters[i].wheel > 0 ? drive->thrusters[i].effect.z / drive->lever : 0;
    double asked = wheels > 0.25 * most ? wheels : 0.7 * most, least = asked;
    build->turn_push = 0;
    for (int way = -1; way <= 1 && asked > 0; way += 2) {
        vh_vec3 effect =
            vh_effect_of(drive, vh_trim_for(drive, vh_vec(0, 0, way * asked * drive->lever)));
        double turn = fabs(effect.z) / drive->lever;
        least = vh_min(least, turn);
        build->turn_push =
            vh_max(build->turn_push, vh_ratio(vh_length(vh_across(effect, VH_SKYWARD)), turn));
    }
    build->turn_gain = vh_clamp(vh_ratio(asked, least), 1, 8);
    if (build->turn_push < 1e-3 * drive->lever)
        build->turn_push = 0;
    return IN_HAND * vh_min(asked, least * build->turn_gain);
}

static double retro_of(const vh_drive *drive, vh_vec3 axis)
{
    vh_vec3 astern = vh_scale(axis, -1),
            wanted = vh_scale(astern, IN_HAND * vh_straight_thrust(drive, astern));
    vh_vec3 given = vh_effect_of(drive, vh_trim_for(drive, wanted));
    return vh_distance(given, wanted) <= 0.1 * vh_length(wanted) ? vh_length(wanted) : 0;
}

vh_layout_figures vh_rate_layout(const vh_layout *layout, vh_thruster *thrusters,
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
    build->retro = retro_of(&drive, axis);
    double turn = rate_turning(&drive, &figures, build);
    double rate = vh_min(vh_min(FASTEST_TURN, 1.2 * sqrt(turn)),
                         vh_ratio(MOST_PUSH * def->max_speed / 2, build->turn_push));
    def->flight = VH_FLIGHT_BUILT;
    def->radius = figures.radius;
    def->length = def->roll_rate = 0;
    def->mass = figures.mass;
    def->hull = figures.hull;
    def->strafe = IN_HAND * figures.strafe;
    def->acceleration = IN_HAND * figures.acceleration - def->strafe;
    def->turn_rate = (def->max_speed > 0 ? rate : vh_min(FASTEST_TURN, sqrt(turn))) / vh_radians(1);
    def->turn_acceleration = turn / vh_radians(1);
    ship_class->handling = vh_rate_handling(def);
    return figures;
}
