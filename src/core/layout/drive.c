/* Lists a layout's thrusters, and finds how hard they can push in a direction without turning the
 * ship. */
#include "core/layout/drive.h"

/* An engine whose line passes within this many cells of the centre of mass gives no turn; the rest
 * is rounding. */
static const double NEGLIGIBLE_ARM = 1e-9;

static bool pushes(const vh_part *part)
{
    return part->role == VH_ROLE_ENGINE && part->thrust > 0;
}

uint32_t vh_count_thrusters(const vh_layout *layout)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < layout->count; i++)
        count += (pushes(vh_part_at(layout, i)) ? 1U : 0U) +
                 (vh_part_at(layout, i)->torque > 0 ? 2U : 0U);
    return count;
}

vh_drive vh_list_thrusters(const vh_layout *layout, const vh_layout_figures *body,
                           vh_thruster *thrusters)
{
    vh_drive drive = {thrusters, 0, VH_TURN_WEIGHT * sqrt(body->inertia / body->mass)};
    double per_torque = drive.lever / body->inertia;
    for (uint32_t i = 0; i < layout->count; i++) {
        const vh_part *part = vh_part_at(layout, i);
        if (pushes(part)) {
            vh_vec3 way = vh_facing_vector(layout->at[i].facing),
                    effect = vh_scale(way, part->thrust / body->mass);
            double arm = vh_cross(vh_sub(vh_middle_of(layout, i), body->centre), way).z;
            effect.z = fabs(arm) > NEGLIGIBLE_ARM * layout->cell_size
                           ? arm * part->thrust * per_torque
                           : 0;
            thrusters[drive.count++] = (vh_thruster){effect, i, 0};
        }
        for (int32_t way = 1; part->torque > 0 && way >= -1; way -= 2)
            thrusters[drive.count++] =
                (vh_thruster){{0, 0, way * part->torque * per_torque}, i, way};
    }
    return drive;
}

/* The Lagrangian dual of "the most thrust with no turn": the thrust along `direction`, plus
 * `multiplier` times the turn, with every thruster on that adds to this sum. Also gives that
 * turn. */
static double dual_thrust(const vh_drive *drive, vh_vec3 direction, double multiplier, double *turn)
{
    double sum = 0;
    direction.z = multiplier;
    *turn = 0;
    for (uint32_t i = 0; i < drive->count; i++) {
        double gain = vh_dot(drive->thrusters[i].effect, direction);
        sum += vh_max(gain, 0);
        *turn += gain > 0 ? drive->thrusters[i].effect.z : 0;
    }
    return sum;
}

/* The dual's minimum over all multipliers is the answer. The turn is its slope, so bisection finds
 * it. */
double vh_straight_thrust(const vh_drive *drive, vh_vec3 direction)
{
    enum { HALVINGS = 48 };
    double high = 0, turn;
    for (uint32_t i = 0; i < drive->count; i++) {
        vh_vec3 effect = drive->thrusters[i].effect;
        if (effect.z != 0)
            high = vh_max(high, 2 * (fabs(effect.x) + fabs(effect.y)) / fabs(effect.z));
    }
    double low = -high, least = dual_thrust(drive, direction, 0, &turn), multiplier = 0;
    for (int i = 0; i < HALVINGS && turn != 0; i++) {
        *(turn > 0 ? &high : &low) = multiplier;
        multiplier = (low + high) / 2;
        least = vh_min(least, dual_thrust(drive, direction, multiplier, &turn));
    }
    return least;
}
