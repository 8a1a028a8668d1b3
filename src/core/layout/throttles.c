/* Finds the throttles that come nearest to a wanted acceleration and turn. This is bounded least
 * squares, solved through its dual. A very small cost on each throttle makes the answer unique:
 * engines share a load evenly, and never fight each other. Each throttle is then a clamped linear
 * function of the error that is left, so Newton's method has only three unknowns (the Lagrange
 * multipliers), however many engines there are. It needs no memory of the last tick. */
#include "core/layout/throttles.h"

/* Caps on the work: stages, Newton steps in a stage, and shortenings of a step. */
enum { STAGES = 5, MOST_STEPS = 12, MOST_BACKTRACKS = 12 };

/* Each stage divides the cost on the throttles by this. A high cost makes an easy problem, whose
 * answer is a good start for the next. */
static const double STAGE_FACTOR = 12;

/* A step that does not improve the dual is shortened to this share. */
static const double BACKTRACK = 0.3;

/* Limits of rounding: the squared gradient at which to stop, as a share of the squared demand; and
 * the demand that counts as none, as a share of all thrust. */
static const double CONVERGED = 1e-14, NEGLIGIBLE_DEMAND = 1e-12;

typedef struct problem {
    const vh_drive *drive;
    vh_vec3 wanted;
    double regularisation; /* the error that is left is the multipliers times this */
} problem;

/* The dual's value, gradient and Hessian at one point. */
typedef struct dual_point {
    double value;
    vh_vec3 gradient, hessian[3];
} dual_point;

static dual_point dual_at(const problem *task, vh_vec3 multipliers)
{
    double weight = task->regularisation;
    dual_point found = {
        vh_dot(multipliers, vh_sub(vh_scale(multipliers, weight / 2), task->wanted)),
        vh_sub(vh_scale(multipliers, weight), task->wanted),
        {{weight, 0, 0}, {0, weight, 0}, {0, 0, weight}}};
    for (uint32_t i = 0; i < task->drive->count; i++) {
        vh_vec3 effect = task->drive->thrusters[i].effect;
        double gain = vh_dot(effect, multipliers);
        if (gain < 0)
            continue;
        double size = vh_length(effect), throttle = vh_min(1, vh_ratio(gain, size));
        found.value += throttle * (gain - throttle * size / 2);
        found.gradient = vh_add_scaled(found.gradient, effect, throttle);
        if (throttle < 1 && size > 0) {
            found.hessian[0] = vh_add_scaled(found.hessian[0], effect, effect.x / size);
            found.hessian[1] = vh_add_scaled(found.hessian[1], effect, effect.y / size);
            found.hessian[2] = vh_add_scaled(found.hessian[2], effect, effect.z / size);
        }
    }
    return found;
}

static vh_vec3 newton_step(const dual_point *here)
{
    const vh_vec3 *hessian = here->hessian;
    vh_vec3 first = vh_cross(hessian[1], hessian[2]), second = vh_cross(hessian[2], hessian[0]),
            third = vh_cross(hessian[0], hessian[1]);
    double determinant = vh_dot(hessian[0], first);
    vh_vec3 step = vh_vec(vh_dot(first, here->gradient), vh_dot(second, here->gradient),
                          vh_dot(third, here->gradient));
    return determinant > 0 ? vh_scale(step, -1 / determinant) : VH_ZERO;
}

static vh_vec3 descend(const problem *task, vh_vec3 multipliers)
{
    dual_point here = dual_at(task, multipliers);
    double enough = CONVERGED * vh_length_squared(task->wanted);
    for (int steps = 0; steps < MOST_STEPS && vh_length_squared(here.gradient) > enough; steps++) {
        vh_vec3 step = newton_step(&here);
        dual_point there = dual_at(task, vh_add(multipliers, step));
        for (int backtracks = 0; there.value >= here.value; backtracks++) {
            if (backtracks == MOST_BACKTRACKS)
                return multipliers;
            step = vh_scale(step, BACKTRACK);
            there = dual_at(task, vh_add(multipliers, step));
        }
        multipliers = vh_add(multipliers, step);
        here = there;
    }
    return multipliers;
}

vh_throttle_solution vh_solve_throttles(const vh_drive *drive, vh_vec3 wanted)
{
    problem task = {drive, wanted, 0};
    vh_vec3 multipliers = VH_ZERO;
    for (uint32_t i = 0; i < drive->count; i++)
        task.regularisation += vh_length(drive->thrusters[i].effect);
    if (task.regularisation == 0 || vh_length(wanted) <= NEGLIGIBLE_DEMAND * task.regularisation)
        return (vh_throttle_solution){multipliers};

    for (int stage = 0; stage < STAGES; stage++) {
        task.regularisation /= STAGE_FACTOR;
        multipliers = descend(&task, multipliers);
    }
    return (vh_throttle_solution){multipliers};
}

vh_vec3 vh_effect_of(const vh_drive *drive, vh_throttle_solution trim)
{
    vh_vec3 sum = VH_ZERO;
    for (uint32_t i = 0; i < drive->count; i++)
        sum = vh_add_scaled(sum, drive->thrusters[i].effect,
                            vh_throttle_of(&drive->thrusters[i], trim));
    return sum;
}
