#include "core/layout/drive.h"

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
            vh_vec3 way = vh_way_of(layout->at[i].facing),
                    effect = vh_scale(way, part->thrust / body->mass);
            double arm = vh_cross(vh_sub(vh_middle_of(layout, i), body->centre), way).z;
            effect.z = fabs(arm) > 1e-9 * layout->cell_size ? arm * part->thrust * per_torque : 0;
            thrusters[drive.count++] = (vh_thruster){effect, i, 0};
        }
        for (int32_t way = 1; part->torque > 0 && way >= -1; way -= 2)
            thrusters[drive.count++] =
                (vh_thruster){{0, 0, way * part->torque * per_torque}, i, way};
    }
    return drive;
}

/* What the thrusters give if each unit of turn is paid for at `price`, and the turn that they make.
 */
static double thrust_at_price(const vh_drive *drive, vh_vec3 direction, double price, double *turn)
{
    double sum = 0;
    direction.z = price;
    *turn = 0;
    for (uint32_t i = 0; i < drive->count; i++) {
        double worth = vh_dot(drive->thrusters[i].effect, direction);
        sum += vh_max(worth, 0);
        *turn += worth > 0 ? drive->thrusters[i].effect.z : 0;
    }
    return sum;
}

/* The least of that over all prices is the most that can be had with no turn at all. */
double vh_straight_thrust(const vh_drive *drive, vh_vec3 direction)
{
    enum { HALVINGS = 48 };
    double high = 0, turn;
    for (uint32_t i = 0; i < drive->count; i++) {
        vh_vec3 effect = drive->thrusters[i].effect;
        if (effect.z != 0)
            high = vh_max(high, 2 * (fabs(effect.x) + fabs(effect.y)) / fabs(effect.z));
    }
    double low = -high, least = thrust_at_price(drive, direction, 0, &turn), price = 0;
    for (int i = 0; i < HALVINGS && turn != 0; i++) {
        *(turn > 0 ? &high : &low) = price;
        price = (low + high) / 2;
        least = vh_min(least, thrust_at_price(drive, direction, price, &turn));
    }
    return least;
}
