/* Applies gravity, drag and uneven thrusters. */
#include "sim/physics/forces.h"

vh_vec3 vhs_thrust_of(const vh_sim *sim, const sim_class *ship_class, const vh_body *body,
                      const sim_controls *controls)
{
    vh_vec3 shares = controls->strafe;
    shares.z = sim->host.dimensions == 3 ? shares.z : 0;
    shares = vh_limit(shares, 1);
    double ahead = vh_clamp(controls->throttle, 0, 1) * ship_class->acceleration +
                   shares.x * (shares.x > 0 ? ship_class->strafe : ship_class->reverse);
    vh_vec3 port = vh_scale(vh_cross(body->up, body->forward), sim->handedness);
    vh_vec3 across = vh_add_scaled(vh_scale(port, shares.y), body->up, shares.z);
    return vh_add_scaled(vh_scale(body->forward, ahead), across, ship_class->lateral);
}

/* (1 - exp(-x)) / x, with a series for exp(x) that keeps it stable however long the tick. */
static double mean_of_decay(double x)
{
    double series = 1 + x * (1.0 / 2 + x * (1.0 / 6 + x * (1.0 / 24)));
    return series / (1 + x * series);
}

vh_vec3 vhs_add_forces(const vh_sim *sim, const sim_class *ship_class, const vh_body *body,
                       vh_vec3 thrust)
{
    vh_vec3 pull = {0, 0, 0};
    if (sim->has_gravity && ship_class->flight != VH_FLIGHT_NAVAL) {
        /* Taken in the middle of the tick, the pull keeps an orbit from gaining energy. */
        vh_vec3 middle =
            sim_within_bounds(vh_add_scaled(body->position, body->velocity, sim->dt / 2));
        vh_world_get_pull(sim->world, &middle, &pull);
    }
    vh_vec3 net = vh_add_scaled(vh_add(thrust, pull), body->velocity, -ship_class->drag);
    return vh_scale(net, mean_of_decay(ship_class->drag * sim->dt));
}
