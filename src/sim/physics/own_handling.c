/* Applies a ship's boost and the host's factors to its class. The world counts the reserve of
 * boost, as it counts ammunition. */
#include "sim/physics/own_handling.h"

static vh_handling_factors factors_of(const vh_sim *sim, uint32_t ship, bool with_boost)
{
    vh_handling_factors factors = {0, 1, 1, 1, 1};
    if (!sim_is(sim, ship, SIM_OWN_HANDLING))
        return factors;
    vh_world_get_handling(sim->world, sim->bodies.at[ship].id, &factors, sizeof factors);
    double boost = with_boost ? sim_class_of(sim, ship)->boost_factor : 1;
    factors.max_speed *= boost;
    factors.acceleration *= boost;
    return factors;
}

vh_handling_factors vhs_factors_now(const vh_sim *sim, uint32_t ship)
{
    return factors_of(sim, ship,
                      sim_is(sim, ship, SIM_OWN_HANDLING) &&
                          vh_ship_is_boosting(sim->world, sim->bodies.at[ship].id));
}

double vhs_greatest_speed(const vh_sim *sim, uint32_t ship)
{
    const sim_class *ship_class = sim_class_of(sim, ship);
    return ship_class->max_speed *
           vh_max(factors_of(sim, ship, true).max_speed, ship_class->boost_factor);
}

sim_class vhs_scaled_class(const vh_sim *sim, uint32_t ship, vh_handling_factors factors)
{
    sim_class scaled = *sim_class_of(sim, ship);
    scaled.max_speed = vh_min(scaled.max_speed * factors.max_speed, VH_MAX_MAGNITUDE);
    scaled.min_speed = vh_min(scaled.min_speed, scaled.max_speed);
    scaled.acceleration *= factors.acceleration;
    scaled.strafe *= factors.strafe;
    scaled.reverse *= factors.strafe;
    scaled.lateral *= factors.strafe;
    scaled.turn_rate *= factors.turn_rate;
    scaled.roll_rate *= factors.turn_rate;
    scaled.turn_acceleration *= factors.turn_rate;
    return scaled;
}
