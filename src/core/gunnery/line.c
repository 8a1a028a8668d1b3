/* Checks a shot's path and its blast for friends, neutrals and obstacles. */
#include "core/gunnery/line.h"

#include "core/world/spatial_index.h"

/* Ships further from the line than this share of a grid cell are not checked: they have time to
 * change course before the shot passes. */
static const double DRIFT_CELLS = 0.25;

/* The flight of the shot as far as the target's surface. */
typedef struct flight {
    vh_vec3 start, span;
    double seconds, scatter;
} flight;

/* How much of its way to the aim point the shot has flown when it meets the hull. */
static double share_flown(const vh_world *world, const vh_solution *solution)
{
    vh_vec3 line = vh_sub(solution->aim_point, solution->muzzle);
    return solution->target
               ? vh_share_before_surface(world, solution->muzzle, line, solution->target)
               : 1;
}

static flight flight_of(const vh_gun *gun, const vh_solution *solution)
{
    const vh_weapon_def *weapon = &gun->weapon->def;
    double length = vh_length(solution->path);
    double share = share_flown(gun->ship->world, solution);
    flight shot = {solution->muzzle, vh_scale(solution->path, share), solution->seconds * share,
                   gun->weapon->scatter * length};
    /* A barrel at the edge of its arc, or still swinging, fires a little beside the path. */
    vh_vec3 barrel = vh_out_of_ship_frame(gun->ship->attitude, gun->mount->barrel);
    if (weapon->kind != VH_WEAPON_GUIDED)
        shot.scatter += vh_distance(vh_scale(barrel, length), solution->path);
    if (weapon->kind == VH_WEAPON_PROJECTILE && weapon->inherits_velocity)
        shot.span = vh_add_scaled(shot.span, gun->ship->self->velocity, shot.seconds);
    if (weapon->kind == VH_WEAPON_GUIDED && solution->target)
        shot.span = vh_add_scaled(shot.span, solution->target->velocity, shot.seconds);
    return shot;
}

/* Enemy ships and stations may be hit by the way, but an enemy's asteroid is still an obstacle. */
static bool must_be_spared(const vh_ship *ship, const vh_solution *solution, const vh_entity *other)
{
    if (!(other->flags & VH_IN_PLAY) || other == solution->target)
        return false;
    return !vh_is_enemy(ship, other) ||
           !((other->flags & VH_IS_SHIP) ||
             vh_record_of(ship->world, other)->object_kind == VH_OBJECT_STATION);
}

static bool is_in_line(const vh_ship *ship, const flight *shot, const vh_entity *other)
{
    vh_vec3 span = vh_add_scaled(shot->span, other->velocity, -shot->seconds);
    vh_vec3 offset = vh_sub(other->position, shot->start);
    double margin =
        other->flags & VH_IS_SHIP ? ship->settings->line_margin * vh_half_width(other) : 0;
    /* What is behind the muzzle needs no margin. */
    double share = vh_nearest_share(span, offset);
    margin = share > 0 ? margin + shot->scatter * share : 0;
    return other != ship->self && vh_gap_along(ship->world, shot->start, span, other) < margin;
}

/* A blast does nothing to what cannot be destroyed. */
static bool is_in_blast(const vh_gun *gun, const flight *shot, const vh_entity *other)
{
    const vh_world *world = gun->ship->world;
    double radius = gun->weapon->def.blast_radius;
    if (radius == 0 ||
        (!(other->flags & VH_IS_SHIP) && vh_record_of(world, other)->whole_hull == 0))
        return false;
    radius += gun->ship->settings->line_margin * vh_half_width(other) + shot->scatter;
    vh_vec3 burst = vh_add_scaled(vh_add(shot->start, shot->span), other->velocity, -shot->seconds);
    return vh_gap_to(world, burst, other) < radius ||
           vh_gap_to(world, vh_add(shot->start, shot->span), other) < radius;
}

static void check_grid(const vh_gun *gun, const flight *shot, const vh_grid *grid,
                       uint64_t categories, vh_solution *solution)
{
    const vh_ship *ship = gun->ship;

    double reach = vh_min(ship->world->fastest * shot->seconds, DRIFT_CELLS * grid->cell) +
                   shot->scatter + ship->settings->line_margin * grid->rows.largest +
                   gun->weapon->def.blast_radius;
    vh_search search;
    vh_search_begin(&search, grid, shot->start, shot->span, reach, categories, 0);
    vh_prefetch_results(ship->world, &search);
    for (uint32_t index; vh_search_next(&search, &index);) {
        const vh_entity *other = &ship->world->entities.at[index];
        if (!must_be_spared(ship, solution, other))
            continue;
        bool blocks = is_in_line(ship, shot, other);
        if (blocks || is_in_blast(gun, shot, other)) {
            solution->reason = blocks ? VH_REASON_LINE_BLOCKED : VH_REASON_BLAST_ENDANGERS;
            solution->in_the_way = other;
            return;
        }
    }
}

void vh_check_line(const vh_gun *gun, vh_solution *solution)
{
    const vh_world *world = gun->ship->world;
    if (!gun->ship->settings->clear_lines)
        return;
    flight shot = flight_of(gun, solution);
    uint32_t enemies = world->factions.at[gun->ship->self->faction].enemy_bits;
    uint64_t others = (~enemies & VH_FACTION_BITS) | VH_SHARED_BIT;
    check_grid(gun, &shot, &world->ship_grid, others << VH_CATEGORY_MEMBER, solution);
    if (vh_can_fire(solution) && world->object_grid.order.count > 0)
        check_grid(gun, &shot, &world->object_grid, VH_CATEGORY_SOLID, solution);
}
