/* The built model: an inertial ship that stays level, and whose turning may push it about. The
 * throttles that give what is decided here are worked out when the host reads them. */
#include "world/built.h"
#include "helm/helm.h"

/* Of its top speed: the error that a ship whose turning pushes it never tries to mend. */
static const double COARSEST = 0.004;

static vh_vec3 level(vh_vec3 v)
{
    return vh_vec(v.x, v.y, 0);
}

vh_vec3 vh_drive_built(const vh_ship *ship, const vh_course *course)
{
    vh_course flat = *course;
    flat.velocity = vh_vec(course->velocity.x, course->velocity.y, ship->self->velocity.z);
    flat.facing = vh_unit_or(level(course->facing), VH_ZERO);
    if (vh_build_of(ship->world, ship->self)->turn_push > 0)
        flat.slack = vh_max(flat.slack, COARSEST * ship->handling->max_speed);
    vh_vec3 facing = vh_drive_inertial(ship, &flat);

    /* Engines that point the other way need no turn, however few they are. */
    vh_vec3 change = vh_sub(flat.velocity, ship->self->velocity), axis = ship->attitude->forward;
    double most =
        vh_min(course->most_acceleration, ship->handling->acceleration + ship->handling->strafe);
    vh_vec3 demand = vh_limit(vh_scale(change, 1 / vh_response_time(ship)), most);
    double ahead = vh_max(0, vh_dot(ship->steering->strafe, axis));
    if (vh_length(change) > vh_rest_speed(ship))
        ship->steering->strafe =
            vh_add_scaled(demand, axis, ahead - vh_max(0, vh_dot(demand, axis)));
    return facing;
}

/* A turn to mend a small error of velocity must be gentle, or it would make a larger one. */
double vh_built_turn_rate(const vh_ship *ship, const vh_course *course)
{
    double push = vh_build_of(ship->world, ship->self)->turn_push;
    if (push == 0 || !ship->mind->helm.is_burning)
        return ship->handling->turn_rate;
    double error = vh_distance(course->velocity, ship->self->velocity);
    return vh_min(ship->handling->turn_rate,
                  0.25 * vh_max(error, COARSEST * ship->handling->max_speed) / push);
}
