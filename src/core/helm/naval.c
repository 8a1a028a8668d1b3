/* The naval model: the ship goes where its bow points. */
#include "core/helm/naval.h"

/* Having turned to its course, a ship turns back to aim only once the error is down to this share
 * of its slack. Otherwise the bow would swing to and fro. */
static const double RESUME_FACING = 0.7;

/* Whether the wanted velocity can be had nearly enough with the bow where the course wants it. */
static bool can_keep_facing(const vh_ship *ship, const vh_course *course, vh_vec3 facing)
{
    double along = vh_max(0, vh_dot(course->velocity, facing));
    double tolerated = vh_max(course->slack, vh_rest_speed(ship));
    if (ship->mind->is_burning)
        tolerated *= RESUME_FACING;
    return vh_length_squared(vh_add_scaled(course->velocity, facing, -along)) <=
           tolerated * tolerated;
}

void vh_drive_naval(const vh_ship *ship, const vh_course *course)
{
    vh_vec3 bow = ship->attitude->forward,
            facing = vh_is_zero(course->facing) ? bow : course->facing;
    ship->mind->is_burning = !can_keep_facing(ship, course, facing);
    if (ship->mind->is_burning)
        facing = vh_unit_or(course->velocity, bow);

    /* Only speed that leads the right way is worth having, so the ship slows for a sharp turn. */
    double speed =
        course->keeps_way ? vh_length(course->velocity) : vh_max(0, vh_dot(course->velocity, bow));
    double error = vh_max(speed, ship->handling->min_speed) - vh_dot(ship->self->velocity, bow);
    double most = ship->handling->acceleration * vh_response_time(ship);
    bool is_idle = most == 0 || fabs(error) <= VH_NEGLIGIBLE_SPEED * vh_working_speed(ship);
    ship->steering->throttle = is_idle ? 0 : vh_clamp(error / most, -1, 1);
    ship->steering->strafe = VH_ZERO;
    ship->steering->forward = facing;
}
