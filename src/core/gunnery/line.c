/* Checks a shot's path and its blast for friends, neutrals and obstacles, each of which is taken to
 * keep its velocity while the shot flies. */
#include "core/gunnery/line.h"

#include "core/world/priorities.h"
#include "core/world/prizes.h"
#include "core/world/salvos.h"
#include "core/world/spatial_index.h"

/* A search's work is limited, so the bodies within this share of a grid cell of the line are
 * checked first, and those that could fly in from further off after them. */
static const double NEAR_CELLS = 0.25;

/* Scrap that takes one gun longer than this many seconds to break is worth flying round. */
static const double TOUGH_SCRAP_TIME = 10;

/* The flight of the shot as far as the target's surface. */
typedef struct flight {
    const vh_gun *gun;
    vh_solution *solution;
    vh_shot_path path;
    vh_vec3 span;
    double seconds;
    double scatter;         /* at its end */
    double detour;          /* the most by which it leaves the straight line */
    const vh_entity *scrap; /* the nearest in the line that it may break; or null */
    bool has_missed;        /* it flies on to the end of its range instead */
} flight;

static void plot_straight(flight *shot, vh_vec3 barrel)
{
    const vh_weapon_def *weapon = &shot->gun->weapon->def;
    const vh_solution *solution = shot->solution;
    vh_vec3 end = solution->path;
    /* A barrel at the edge of its arc, or still swinging, fires a little beside the path. */
    shot->scatter += vh_distance(vh_scale(barrel, vh_length(end)), end);
    if (weapon->kind == VH_WEAPON_PROJECTILE && weapon->inherits_velocity)
        end = vh_add_scaled(end, shot->gun->ship->self->velocity, solution->seconds);
    shot->path.count = 1;
    shot->path.bulge = 0;
    shot->path.ends[0] = end;
    shot->path.seconds[0] = solution->seconds;
}

/* Cuts from the last leg what lies inside the target. */
static void end_at_surface(flight *shot)
{
    vh_shot_path *path = &shot->path;
    uint32_t last = path->count - 1;
    vh_vec3 start = last ? path->ends[last - 1] : VH_ZERO, leg = vh_sub(path->ends[last], start);
    double length = vh_length(last ? leg : shot->solution->path);
    double share = 1 - vh_min(1, vh_ratio(shot->solution->depth, length));
    shot->span = path->ends[last] = vh_add_scaled(start, leg, share);
    shot->seconds = path->seconds[last] =
        vh_lerp(last ? path->seconds[last - 1] : 0, path->seconds[last], share);
}

static void plot(const vh_gun *gun, vh_solution *solution, flight *shot)
{
    vh_vec3 barrel = vh_out_of_ship_frame(gun->ship->attitude, solution->barrel);
    shot->gun = gun;
    shot->solution = solution;
    shot->scrap = NULL;
    shot->has_missed = false;
    shot->scatter = gun->weapon->scatter * vh_length(solution->path);
    if (gun->weapon->def.kind != VH_WEAPON_GUIDED ||
        !vh_plot_guided_shot(&gun->weapon->def, barrel, solution->quarry, &shot->path))
        plot_straight(shot, barrel);
    end_at_surface(shot);
    shot->detour = 0;
    for (uint32_t i = 0; i + 1 < shot->path.count; i++) {
        vh_vec3 corner = shot->path.ends[i];
        vh_vec3 abeam = vh_scale(shot->span, vh_nearest_share(shot->span, corner));
        shot->detour = vh_max(shot->detour, vh_distance(corner, abeam) + shot->path.bulge);
    }
}

/* Draws the flight of an unguided shot out to the weapon's range. */
static void plot_miss(flight *shot)
{
    const vh_solution *solution = shot->solution;
    double stretch =
        shot->gun->weapon->def.range / vh_max(vh_length(solution->path), 1 / VH_MAX_MAGNITUDE);
    shot->scatter = shot->gun->weapon->scatter * vh_length(solution->path);
    plot_straight(shot, vh_out_of_ship_frame(shot->gun->ship->attitude, solution->barrel));
    shot->span = shot->path.ends[0] = vh_scale(shot->path.ends[0], stretch);
    shot->seconds = shot->path.seconds[0] *= stretch;
    shot->scatter *= stretch;
    shot->has_missed = true;
}

/* Enemy ships and stations may be hit by the way, but an enemy's asteroid is still an obstacle. A
 * shot that has missed may end on what belongs to nobody. */
static bool must_be_spared(const flight *shot, const vh_entity *other)
{
    const vh_ship *ship = shot->gun->ship;
    if (!(other->flags & VH_IN_PLAY) || other == shot->solution->target ||
        (shot->has_missed && other->faction == VH_NO_FACTION && !(other->flags & VH_IS_SHIP)))
        return false;
    if (vh_must_not_destroy(ship, other))
        return true;
    if (shot->has_missed && !shot->solution->may_miss)
        return false;
    return !vh_is_enemy(ship, other) || vh_spares(ship, other) ||
           !((other->flags & VH_IS_SHIP) || vh_is_object(ship->world, other, VH_OBJECT_STATION));
}

static bool is_tough(const vh_gun *gun, const vh_entity *scrap)
{
    const vh_weapon_def *weapon = &gun->weapon->def;
    return vh_hit_points_of(gun->ship->world, scrap) >
           weapon->damage * (1 + TOUGH_SCRAP_TIME / weapon->reload);
}

/* Scarce ammunition is not spent on tough scrap, and no shot at a missile is. */
static bool may_be_broken(const flight *shot, const vh_entity *other)
{
    const vh_gun *gun = shot->gun;
    const vh_world *world = gun->ship->world;
    return vh_is_object(world, other, VH_OBJECT_SCRAP) &&
           gun->ship->settings->shoot_through_scrap && shot->solution->target &&
           vh_hit_points_of(world, other) < VH_ENDLESS &&
           (gun->mount->ammo == VH_UNLIMITED_AMMO || !is_tough(gun, other));
}

static double margin_round(const flight *shot, const vh_entity *other)
{
    return shot->gun->ship->settings->line_margin * vh_half_width(other);
}

static double share_nearest_box(const flight *shot, vh_vec3 start, vh_vec3 span,
                                const vh_entity *other)
{
    vh_box box = vh_box_of(shot->gun->ship->world, other);
    return vh_box_nearest_share(&box, start, span);
}

/* Each leg is tested as the other body sees it. */
static bool is_in_line(const flight *shot, const vh_entity *other)
{
    const vh_shot_path *path = &shot->path;
    vh_vec3 muzzle = shot->solution->muzzle, start = muzzle;
    double room = path->bulge + (other->flags & VH_IS_SHIP ? margin_round(shot, other) : 0);
    for (uint32_t i = 0; i < path->count; i++) {
        vh_vec3 end =
            vh_add_scaled(vh_add(muzzle, path->ends[i]), other->velocity, -path->seconds[i]);
        vh_vec3 span = vh_sub(end, start);
        /* What is behind the muzzle needs no margin. */
        double share = (i + vh_nearest_share(span, vh_sub(other->position, start))) / path->count;
        if (vh_is_box(other))
            share = (i + share_nearest_box(shot, start, span, other)) / path->count;
        double margin = share > 0 ? room + shot->scatter * share : 0;
        /* A miss does no harm to a wall that the target has its back to. */
        if (share == 1 && vh_is_box(other) && other->faction == VH_NO_FACTION)
            margin = 0;
        if (vh_gap_along(shot->gun->ship->world, start, span, other) < margin)
            return true;
        start = end;
    }
    return false;
}

/* The shot bursts at the target, or on scrap before it. A blast does nothing to what cannot be
 * destroyed. */
static bool is_in_blast(const flight *shot, const vh_entity *other)
{
    const vh_world *world = shot->gun->ship->world;
    double radius = shot->gun->weapon->def.blast_radius;
    if (radius == 0 || shot->has_missed || vh_hit_points_of(world, other) == VH_ENDLESS)
        return false;
    radius += margin_round(shot, other) + shot->scatter;
    vh_vec3 burst = vh_add(shot->solution->muzzle, shot->span);
    return vh_gap_to(world, burst, other) < radius ||
           vh_gap_to(world, vh_add_scaled(burst, other->velocity, -shot->seconds), other) <
               radius ||
           (shot->scrap && vh_gap_between(world, shot->scrap, other) < radius);
}

static void note_scrap(flight *shot, const vh_entity *scrap)
{
    vh_vec3 muzzle = shot->solution->muzzle;
    if (is_in_line(shot, scrap) && (!shot->scrap || vh_distance(muzzle, scrap->position) <
                                                        vh_distance(muzzle, shot->scrap->position)))
        shot->scrap = scrap;
}

/* Returns whether the shot is clear of the bodies that are now within `drift` of it. */
static bool check_bodies(flight *shot, const vh_grid *grid, uint64_t categories, double drift)
{
    const vh_ship *ship = shot->gun->ship;
    double reach = drift + shot->scatter + shot->detour + shot->gun->weapon->def.blast_radius +
                   ship->settings->line_margin * grid->rows.largest;
    vh_search search;
    vh_search_begin(&search, grid, shot->solution->muzzle, shot->span, reach, categories, 0);
    vh_prefetch_results(ship->world, &search);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *other = &ship->world->entities.at[index];
        if (!must_be_spared(shot, other))
            continue;
        if (may_be_broken(shot, other)) {
            note_scrap(shot, other);
            continue;
        }
        bool blocks = other != ship->self && is_in_line(shot, other);
        if (blocks || is_in_blast(shot, other)) {
            shot->solution->reason = blocks ? VH_REASON_LINE_BLOCKED : VH_REASON_BLAST_ENDANGERS;
            shot->solution->in_the_way = other;
            return false;
        }
    }
    return true;
}

static bool check_grid(flight *shot, const vh_grid *grid, uint64_t categories, double fastest)
{
    double drift = fastest * shot->seconds, near = NEAR_CELLS * grid->cell;
    /* A drift that is only a little more is not worth two searches. */
    return grid->order.count == 0 ||
           ((drift <= 2 * near || check_bodies(shot, grid, categories, near)) &&
            check_bodies(shot, grid, categories, drift));
}

static bool check_objects(flight *shot)
{
    const vh_world *world = shot->gun->ship->world;
    return check_grid(shot, &world->object_grid, VH_CATEGORY_SOLID, world->fastest_object);
}

static bool check_ships(flight *shot)
{
    const vh_world *world = shot->gun->ship->world;
    uint32_t enemies = world->factions.at[shot->gun->ship->self->faction].enemy_bits;
    /* With priorities, some enemies may have to be spared. */
    uint64_t others = world->priorities.is_in_use ? VH_FACTION_BITS
                                                  : (~enemies & VH_FACTION_BITS) | VH_SHARED_BIT;
    return check_grid(shot, &world->ship_grid, others << VH_CATEGORY_MEMBER, world->fastest);
}

void vh_check_line(const vh_gun *gun, vh_solution *solution)
{
    if (!gun->ship->settings->clear_lines)
        return;
    flight shot;
    plot(gun, solution, &shot);
    if (!check_objects(&shot))
        return;
    /* Objects that came before the scrap in that search have yet to be tested against its blast. */
    if (shot.scrap && gun->weapon->def.blast_radius > 0 && !check_objects(&shot))
        return;
    if (!check_ships(&shot))
        return;
    if (shot.scrap) {
        solution->reason = VH_REASON_FIRING_THROUGH_SCRAP;
        solution->in_the_way = shot.scrap;
        solution->is_obstructed = is_tough(gun, shot.scrap);
    }
    /* A target may also dodge, and leave the shot to a prize behind it. */
    if (solution->may_miss ||
        (gun->ship->world->prizes.count > 0 && gun->weapon->def.kind == VH_WEAPON_PROJECTILE)) {
        plot_miss(&shot);
        if (check_ships(&shot))
            check_objects(&shot);
    }
}
