/* Measures a broadside ship's place and arcs, and points its bow. */
#include "core/combat/broadside_geometry.h"

#include "core/combat/broadside_station.h"

/* Shares of a gun's whole arc that may go to the lead that circling causes, and to tilting the
 * bow. */
static const double ARC_FOR_LEAD = 0.3, ARC_FOR_TILT = 0.4;

/* The bow never points straight at or away from the target, where it would have no flank to
 * show. */
static const double MOST_INWARD = 0.95;

static void measure_guns(const vh_ship *ship, vh_broadside *side)
{
    uint32_t aiming_gun = ship->mind->arms.flank_guns[ship->mind->plan.flank];
    double tilt = vh_radians(ship->settings->broadside_tilt);
    side->fastest = VH_ENDLESS;
    side->lean = 0;
    side->is_narrow = false;
    if (aiming_gun) {
        const vh_hardpoint *hardpoint = &ship->hardpoints[aiming_gun - 1];
        side->lean = hardpoint->axis.x;
        const vh_weapon_def *weapon = &vh_weapon_of(ship->world, hardpoint)->def;
        if (weapon->kind == VH_WEAPON_PROJECTILE && weapon->inherits_velocity)
            side->fastest = weapon->speed * ARC_FOR_LEAD * vh_radians(hardpoint->def.arc);
        side->is_narrow = ARC_FOR_TILT * vh_radians(hardpoint->def.arc) < tilt;
        tilt = vh_min(tilt, ARC_FOR_TILT * vh_radians(hardpoint->def.arc));
    }
    side->tilt = tilt * (1 - tilt * tilt / 6); /* near enough its sine */
    /* The fighting range may suit other weapons better than these. */
    side->reach = vh_max(vh_broadside_reach(ship),
                         ship->mind->plan.range * (1 + ship->settings->range_tolerance));
}

void vh_measure_broadside(const vh_ship *ship, const vh_contact *foe, vh_broadside *side)
{
    const vh_plan *plan = &ship->mind->plan;
    vh_vec3 right = vh_right_of(foe->direction), along = vh_scale(right, plan->way);
    double ahead =
        ship->settings->sample_bearing ? vh_dot(plan->direction, along) : vh_dot(along, along);
    side->along = along;
    side->over = vh_cross(right, foe->direction);
    side->excess = foe->range - plan->range - plan->juke;
    side->climb = foe->entity->position.z + plan->altitude - ship->self->position.z;
    side->arc_left = vh_max(0, ahead) * foe->distance;
    measure_guns(ship, side);
}

void vh_point_bow(const vh_ship *ship, const vh_contact *foe, const vh_broadside *side,
                  double inward, double upward, vh_motion *motion)
{
    double across = vh_cos_from_sin(inward);
    vh_vec3 square =
        vh_add_scaled(vh_scale(side->along, vh_cos_from_sin(upward)), side->over, upward);
    motion->facing = vh_add_scaled(vh_scale(foe->direction, inward), square, across);
    motion->up =
        vh_scale(vh_cross(square, foe->direction), ship->mind->plan.flank == VH_SIDE_PORT ? 1 : -1);
}

double vh_within_arc(const vh_broadside *side, double inward)
{
    return vh_clamp(inward, vh_max(side->lean - side->tilt, -MOST_INWARD),
                    vh_min(side->lean + side->tilt, MOST_INWARD));
}
