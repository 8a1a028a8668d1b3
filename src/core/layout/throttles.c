/* Bounded least squares, solved through its dual. A very small cost on each throttle makes the
 * answer unique: engines share a load evenly, and never fight each other. Each throttle is then a
 * clamped linear function of the error that is left, so Newton's method has only three unknowns,
 * however many engines there are. It needs no memory of the last tick. */
#include "core/layout/drive.h"

enum { STAGES = 5, MOST_STEPS = 12, MOST_HALVINGS = 12 };

typedef struct problem {
    const vh_drive *drive;
    vh_vec3 wanted;
    double softness; /* the error that is left is the price times this */
} problem;

/* The dual's value, slope and curvature at one price. */
typedef struct survey {
    double value;
    vh_vec3 slope, rows[3];
} survey;

static survey survey_at(const problem *task, vh_vec3 price)
{
    double soft = task->softness;
    survey found = {vh_dot(price, vh_sub(vh_scale(price, soft / 2), task->wanted)),
                    vh_sub(vh_scale(price, soft), task->wanted),
                    {{soft, 0, 0}, {0, soft, 0}, {0, 0, soft}}};
    for (uint32_t i = 0; i < task->drive->count; i++) {
        vh_vec3 effect = task->drive->thrusters[i].effect;
        double worth = vh_dot(effect, price);
        if (worth < 0)
            continue;
        double size = vh_length(effect), throttle = vh_min(1, vh_ratio(worth, size));
        found.value += throttle * (worth - throttle * size / 2);
        found.slope = vh_add_scaled(found.slope, effect, throttle);
        if (throttle < 1 && size > 0) {
            found.rows[0] = vh_add_scaled(found.rows[0], effect, effect.x / size);
            found.rows[1] = vh_add_scaled(found.rows[1], effect, effect.y / size);
            found.rows[2] = vh_add_scaled(found.rows[2], effect, effect.z / size);
        }
    }
    return found;
}

static vh_vec3 newton_step(const survey *here)
{
    const vh_vec3 *rows = here->rows;
    vh_vec3 first = vh_cross(rows[1], rows[2]), second = vh_cross(rows[2], rows[0]),
            third = vh_cross(rows[0], rows[1]);
    double determinant = vh_dot(rows[0], first);
    vh_vec3 step =
        vh_vec(vh_dot(first, here->slope), vh_dot(second, here->slope), vh_dot(third, here->slope));
    return determinant > 0 ? vh_scale(step, -1 / determinant) : VH_ZERO;
}

static vh_vec3 descend(const problem *task, vh_vec3 price)
{
    survey here = survey_at(task, price);
    double enough = 1e-14 * vh_length_squared(task->wanted);
    for (int steps = 0; steps < MOST_STEPS && vh_length_squared(here.slope) > enough; steps++) {
        vh_vec3 step = newton_step(&here);
        survey there = survey_at(task, vh_add(price, step));
        for (int halvings = 0; there.value >= here.value; halvings++) {
            if (halvings == MOST_HALVINGS)
                return price;
            step = vh_scale(step, 0.3);
            there = survey_at(task, vh_add(price, step));
        }
        price = vh_add(price, step);
        here = there;
    }
    return price;
}

vh_trim vh_trim_for(const vh_drive *drive, vh_vec3 wanted)
{
    problem task = {drive, wanted, 0};
    vh_vec3 price = VH_ZERO;
    for (uint32_t i = 0; i < drive->count; i++)
        task.softness += vh_length(drive->thrusters[i].effect);
    if (task.softness == 0 || vh_length(wanted) <= 1e-12 * task.softness)
        return (vh_trim){price};
    /* A soft problem is easy, and its answer is a good start for a harder one. */
    for (int stage = 0; stage < STAGES; stage++) {
        task.softness /= 12;
        price = descend(&task, price);
    }
    return (vh_trim){price};
}

vh_vec3 vh_effect_of(const vh_drive *drive, vh_trim trim)
{
    vh_vec3 sum = VH_ZERO;
    for (uint32_t i = 0; i < drive->count; i++)
        sum = vh_add_scaled(sum, drive->thrusters[i].effect,
                            vh_throttle_of(&drive->thrusters[i], trim));
    return sum;
}
