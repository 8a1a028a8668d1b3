/* Follows a guided shot, leg by leg, as it turns toward the point where it will meet its quarry. */
#include "core/combat/shot_path.h"

/* In radians: the most that one leg turns, and a turn that is too small to need a leg. */
static const double LEG_TURN = VH_PI / 8, SLIGHT_TURN = 0.01;

/* The turning circle counts as this much wider, since a host steers only once in each tick. */
static const double TURN_MARGIN = 1.25;

/* Whether a point lies so far inside the turning circle that the shot would fly round it. */
static bool is_inside_turn(vh_vec3 point, vh_vec3 heading, double radius, double tolerance)
{
    double aside = vh_length(vh_across(point, heading));
    return aside - vh_ratio(vh_length_squared(point), 2 * TURN_MARGIN * radius) > tolerance;
}

static void add_leg(vh_shot_path *path, vh_vec3 end, double seconds)
{
    path->ends[path->count] = end;
    path->seconds[path->count++] = seconds;
}

bool vh_plot_guided_shot(const vh_weapon_def *weapon, vh_vec3 heading, vh_quarry quarry,
                         vh_shot_path *path)
{
    double radius = vh_ratio(weapon->speed, vh_radians(weapon->turn_rate)), time = 0;
    vh_vec3 place = VH_ZERO;
    path->count = 0;
    path->bulge = 0;
    while (path->count < VH_MOST_LEGS) {
        vh_vec3 offset = vh_sub(vh_add_scaled(quarry.offset, quarry.velocity, time), place);
        double seconds = vh_intercept_time(offset, quarry.velocity, weapon->speed);
        if (seconds < 0)
            return false;
        vh_vec3 meeting = vh_add_scaled(offset, quarry.velocity, seconds);
        vh_vec3 wanted = vh_unit_or(meeting, heading);
        double angle = vh_rough_angle(vh_dot(heading, wanted));
        if (angle < SLIGHT_TURN || angle * vh_length(meeting) <= quarry.tolerance) {
            add_leg(path, vh_add(place, meeting), time + seconds);
            return true;
        }
        if (weapon->turn_rate == 0 || is_inside_turn(meeting, heading, radius, quarry.tolerance))
            return false;
        /* The chord of an arc points half way between the headings at its ends. */
        double turn = vh_min(angle, LEG_TURN), sine, cosine;
        vh_sin_cos(turn / 2, &sine, &cosine);
        vh_vec3 chord = vh_turn_toward(heading, wanted, cosine, sine);
        heading = vh_sub(vh_scale(chord, 2 * cosine), heading);
        place = vh_add_scaled(place, chord, 2 * radius * sine);
        time += turn * radius / weapon->speed;
        path->bulge = vh_max(path->bulge, radius * (1 - cosine));
        add_leg(path, place, time);
    }
    return false;
}
