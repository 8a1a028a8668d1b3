/* Adds up the guns that reach a range and bear on a line. */
#include "core/sense/firepower.h"

#include "core/world/frame.h"

double vh_reach_along(const vh_world *world, const vh_hardpoint *hardpoint, vh_vec3 line)
{
    vh_vec3 muzzle = hardpoint->def.position;
    double range = vh_weapon_of(world, hardpoint)->def.range;
    if (vh_is_zero(muzzle))
        return range;
    double aside = vh_length_squared(vh_across(muzzle, line));
    return vh_max(0, vh_dot(muzzle, line) + sqrt(vh_max(0, range * range - aside)));
}

double vh_longest_reach(const vh_ship *ship, const vh_entity *shooter)
{
    vh_battery guns = vh_battery_of(ship, shooter);
    double longest = 0;
    for (uint32_t i = 0; i < guns.count; i++) {
        const vh_hardpoint *gun = &guns.hardpoints[i];
        if (vh_firepower_of_gun(&guns, i) > 0)
            longest = vh_max(longest, vh_reach_along(ship->world, gun, gun->axis));
    }
    return longest;
}

static bool reaches(const vh_world *world, const vh_hardpoint *gun, vh_vec3 point)
{
    double range = vh_weapon_of(world, gun)->def.range;
    return vh_length_squared(vh_sub(point, gun->def.position)) <= range * range;
}

/* The tiny extra lets a fixed gun bear along its own axis in spite of rounding. */
static bool bears(const vh_hardpoint *gun, vh_vec3 line)
{
    return vh_dot(line, gun->axis) + 1e-9 >= gun->arc_cosine;
}

double vh_firepower_along(const vh_battery *guns, vh_vec3 line, double range)
{
    vh_vec3 point = vh_scale(line, range);
    double firepower = 0;
    for (uint32_t i = 0; i < guns->count; i++) {
        const vh_hardpoint *gun = &guns->hardpoints[i];
        if (bears(gun, line) && reaches(guns->world, gun, point))
            firepower += vh_firepower_of_gun(guns, i);
    }
    return firepower;
}

double vh_best_firepower(const vh_ship *ship, const vh_entity *shooter, double range)
{
    vh_battery guns = vh_battery_of(ship, shooter);
    double best = 0;
    for (uint32_t i = 0; i < guns.count; i++) {
        vh_vec3 axis = guns.hardpoints[i].axis;
        if (i == 0 || !vh_is_zero(vh_sub(axis, guns.hardpoints[i - 1].axis)))
            best = vh_max(best, vh_firepower_along(&guns, axis, range));
    }
    return best;
}

/* A sphere as the shooter sees it, in its own frame. */
typedef struct gunsight {
    vh_vec3 line;
    double distance;
} gunsight;

static gunsight sight_on(const vh_world *world, const vh_entity *shooter, vh_vec3 place)
{
    vh_vec3 offset =
        vh_into_ship_frame(vh_attitude_of(world, shooter), vh_sub(place, shooter->position));
    double distance = vh_length(offset);
    return (gunsight){distance > 0 ? vh_scale(offset, 1 / distance) : vh_vec(1, 0, 0), distance};
}

/* The firepower of the guns that reach the sphere, with each arc widened by an angle of this sine.
 */
static double firepower_within(const vh_battery *guns, gunsight sight, double radius, double sine)
{
    vh_vec3 point = vh_scale(sight.line, vh_max(0, sight.distance - radius));
    double cosine = vh_cos_from_sin(sine), firepower = 0;
    for (uint32_t i = 0; i < guns->count; i++) {
        const vh_hardpoint *gun = &guns->hardpoints[i];
        bool is_all_round = gun->arc_cosine <= -cosine;
        double widened = gun->arc_cosine * cosine - gun->arc_sine * sine;
        if ((is_all_round || vh_dot(sight.line, gun->axis) >= widened) &&
            reaches(guns->world, gun, point))
            firepower += vh_firepower_of_gun(guns, i);
    }
    return firepower;
}

double vh_firepower_at(const vh_ship *ship, const vh_entity *shooter, vh_vec3 place, double radius)
{
    vh_battery guns = vh_battery_of(ship, shooter);
    gunsight sight = sight_on(ship->world, shooter, place);
    return firepower_within(&guns, sight, radius, vh_min(1, vh_ratio(radius, sight.distance)));
}

bool vh_is_pointing_at(const vh_ship *ship, const vh_entity *shooter, vh_vec3 place, double radius,
                       double margin)
{
    vh_battery guns = vh_battery_of(ship, shooter);
    gunsight sight = sight_on(ship->world, shooter, place);
    double sine = vh_min(1, vh_ratio(radius, sight.distance) + margin);
    return firepower_within(&guns, sight, radius, sine) > 0;
}
