/* Lays the fleet out in rows by role, the scouts' rings, and the way round an enemy's flank. */
#include "core/command/places.h"

#include "core/base/geometry.h"
#include "core/command/census.h"
#include "core/command/doctrine.h"
#include "core/world/arena.h"
#include "core/world/shape.h"

/* From the front. The enemy's small craft go for the nearest ship, so they meet the toughest. */
static const uint32_t ROWS[] = {[VH_SQUAD_ROLE_CAPITAL] = 0,
                                [VH_SQUAD_ROLE_FIGHTER] = 1,
                                [VH_SQUAD_ROLE_BOMBER] = 2,
                                [VH_SQUAD_ROLE_ARTILLERY] = 3};
enum { ROW_COUNT = 4, MOST_ABREAST = 8 };

/* Scouts' rings, and the points on them, lie this many sensor ranges apart, so that they overlap.
 */
static const double RING_SPACING = 1.4;

/* Scouts that see next to nothing take their sensors to reach this many of their own radii. */
static const double LEAST_SIGHT = 10;

/* A flank attack passes a covering enemy at this many times its reach. */
static const double FLANK_BERTH = 1.4;

static bool keeps_place(const vh_assignment *squad)
{
    return vh_is_at_hand(squad) && !squad->ward && squad->task.kind != VH_TASK_SCOUT;
}

/* Squads keep their order from left to right, so that their ways do not cross. A row that is too
 * wide is folded into several lines. */
vh_vec3 vh_place_in_fleet(const vh_world *world, const vh_commander *commander,
                          const vh_assignment *squad)
{
    const vh_assignment *all = vh_assignments_of(world, commander);
    vh_vec3 right = vh_right_of(commander->heading);
    uint32_t counts[ROW_COUNT] = {0}, row = ROWS[squad->task.role], rank = 0;
    double widths[ROW_COUNT] = {0};
    for (const vh_assignment *other = all; other < all + commander->assignment_count; other++) {
        if (other != squad && !keeps_place(other))
            continue;
        uint32_t its_row = ROWS[other->task.role];
        counts[its_row]++;
        widths[its_row] = vh_max(widths[its_row], 2 * other->radius);
        double aside = vh_dot(vh_sub(other->centre, squad->centre), right);
        rank += its_row == row && (aside < 0 || (aside == 0 && other < squad));
    }
    double depth = 0;
    for (uint32_t i = 0; i < row; i++)
        depth += widths[i] * ceil((double)counts[i] / MOST_ABREAST);
    uint32_t lines = counts[row] > MOST_ABREAST ? 1 + (counts[row] - 1) / MOST_ABREAST : 1;
    uint32_t file = rank / lines, files = (counts[row] + lines - 1) / lines;
    depth += widths[row] * (rank % lines);
    vh_vec3 place = vh_add_scaled(commander->rally_point, commander->heading, 0 - depth);
    place = vh_add_scaled(place, right, widths[row] * (file - (files - 1) / 2.0));
    return vh_place_in_arena(world, place, squad->radius);
}

/* The scouts fly rings of growing size, each in a sector of its own, and start again after the
 * last. In 3D each time round is tilted otherwise. */
vh_vec3 vh_place_to_scout(const vh_world *world, const vh_commander *commander,
                          const vh_assignment *squad, uint32_t rank, uint32_t scouts)
{
    const vh_entity *scout = &world->entities.at[vh_index_of(squad->sample)];
    double sight = vh_max(world->classes.at[scout->ship_class].def.sensor_range,
                          LEAST_SIGHT * vh_extent(scout));
    double spacing = RING_SPACING * sight;
    double rings = ceil(vh_doctrine_of(world, commander).scout_rings / RING_SPACING);
    uint32_t planes = world->def.dimensions == 3 ? 2 : 1;
    uint32_t leg = squad->legs_scouted, ring = 1, points = 0;
    for (;; ring = ring < rings ? ring + 1 : 1) {
        points = (uint32_t)ceil(2 * VH_PI * ring / scouts);
        if (leg < points * planes)
            break;
        leg -= points * planes;
    }
    double sine, cosine;
    vh_sin_cos(2 * VH_PI * (rank + (double)(leg % points) / points) / scouts, &sine, &cosine);
    vh_vec3 way = leg < points ? vh_vec(cosine, sine, 0) : vh_vec(cosine, 0, sine);
    return vh_place_in_arena(world, vh_add_scaled(commander->rally_point, way, ring * spacing),
                             squad->radius);
}

vh_id vh_find_way_round(const vh_world *world, const vh_commander *commander,
                        const vh_assignment *squad, const vh_match *match, vh_vec3 *place)
{
    const vh_cluster *all = vh_clusters_of(world, &commander->census);
    vh_vec3 span = vh_sub(match->enemy->position, squad->centre);
    vh_vec3 ahead = vh_unit_or(span, commander->heading);
    double length = vh_length(span);
    for (uint32_t i = 0; i < commander->census.cluster_count; i++) {
        const vh_entity *cover = vh_enemy_in_sight(world, commander, all[i].sample);
        if (!cover || all[i].role != VH_SQUAD_ROLE_CAPITAL)
            continue;
        vh_vec3 offset = vh_sub(cover->position, squad->centre), aside = vh_across(offset, ahead);
        double along = vh_dot(offset, ahead), reach = all[i].reach + vh_extent(cover);
        /* There is no way round one that has the squad or the target under its guns already. */
        if (along <= 0 || along >= length || vh_length(aside) >= reach ||
            vh_length(offset) <= reach ||
            vh_distance(cover->position, match->enemy->position) <= reach)
            continue;
        vh_vec3 away = vh_unit_or(vh_sub(VH_ZERO, aside), vh_right_of(ahead));
        *place = vh_place_in_arena(
            world, vh_add_scaled(cover->position, away, FLANK_BERTH * reach + squad->radius),
            squad->radius);
        return cover->id;
    }
    return 0;
}
