/* Measures a layout: its mass and inertia, its firepower on each side, and its thrust and
 * turning. */
#include "core/layout/figures.h"

/* Thrust is sampled in this many directions, five degrees apart. */
enum { DIRECTIONS = 72 };

/* Thrust straight ahead, or else along an axis, counts this much more, so that a ship does not fly
 * crabwise for a gain that nobody would notice. */
static const double AHEAD_BONUS = 1.08, AXIS_BONUS = 1.04;

/* Thrust under this share of the engines' total is only the solver's rounding. */
static const double ROUNDING = 1e-6;

vh_layout_figures vh_weigh_layout(const vh_layout *layout)
{
    vh_layout_figures body = {.mass = 0};
    for (uint32_t i = 0; i < layout->count; i++) {
        const vh_part *part = vh_part_at(layout, i);
        body.mass += part->mass;
        body.hull += part->hull;
        body.cells += part->along * part->across;
        body.centre = vh_add_scaled(body.centre, vh_middle_of(layout, i), part->mass);
    }
    body.centre = vh_scale(body.centre, 1 / body.mass);
    for (uint32_t i = 0; i < layout->count; i++) {
        const vh_part *part = vh_part_at(layout, i);
        vh_cells cells = vh_cells_of(part, &layout->at[i]);
        vh_vec3 half = vh_scale(vh_vec(cells.end_x - cells.x, cells.end_y - cells.y, 0),
                                layout->cell_size / 2);
        vh_vec3 offset = vh_sub(vh_middle_of(layout, i), body.centre);
        body.inertia += part->mass * (vh_length_squared(offset) + vh_length_squared(half) / 3);
        body.radius =
            vh_max(body.radius, vh_length(vh_add(vh_vec(fabs(offset.x), fabs(offset.y), 0), half)));
    }
    return body;
}

static void measure_guns(const vh_layout *layout, vh_layout_figures *figures)
{
    for (uint32_t i = 0; i < layout->count; i++) {
        const vh_part *part = vh_part_at(layout, i);
        figures->engines += part->role == VH_ROLE_ENGINE;
        figures->weapons += part->role == VH_ROLE_WEAPON;
        figures->firepower[layout->at[i].facing / 90] += part->damage_rate;
    }
    for (uint32_t side = 1; side < 4; side++)
        if (figures->firepower[side] > figures->firepower[figures->best_side])
            figures->best_side = side;
}

static double bonus_for(int degrees)
{
    if (degrees == 0)
        return AHEAD_BONUS;
    return degrees % 90 == 0 ? AXIS_BONUS : 1;
}

static void measure_drive(const vh_drive *drive, vh_layout_figures *figures)
{
    double best = 0, total = 0;
    figures->strafe = VH_ENDLESS;
    for (int degrees = 0; degrees < 360; degrees += 360 / DIRECTIONS) {
        double thrust = vh_straight_thrust(drive, vh_heading(degrees));
        figures->strafe = vh_min(figures->strafe, thrust);
        if (thrust * bonus_for(degrees) > best) {
            best = thrust * bonus_for(degrees);
            figures->acceleration = thrust;
            figures->best_direction = degrees;
        }
    }
    for (uint32_t i = 0; i < drive->count; i++) {
        vh_vec3 effect = drive->thrusters[i].effect;
        *(effect.z > 0 ? &figures->turn_left : &figures->turn_right) +=
            fabs(effect.z) / drive->lever / vh_radians(1);
        total += fabs(effect.x) + fabs(effect.y);
    }

    if (figures->strafe < ROUNDING * total)
        figures->strafe = 0;
    if (figures->acceleration < ROUNDING * total)
        figures->acceleration = figures->best_direction = 0;
}

vh_layout_figures vh_measure_layout(const vh_layout *layout, vh_thruster *thrusters,
                                    vh_drive *drive)
{
    vh_layout_figures figures = vh_weigh_layout(layout);
    *drive = vh_list_thrusters(layout, &figures, thrusters);
    measure_guns(layout, &figures);
    measure_drive(drive, &figures);
    return figures;
}
