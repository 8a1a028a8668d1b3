/* Lines two fleets up at a distance that follows from their sizes, ranges and sensors. */
#include "roster/ground.h"

#include "support/json.h"

#include <math.h>

/* The front ranks start this many times the longer range apart, so that whichever outranges the
 * other gets its first shots; and at least this many hull lengths apart. */
static const double gap_in_ranges = 1.25, gap_in_lengths = 5;

/* Fleets that cannot move start at this share of the shorter reach, or they would never fight. */
static const double fixed_gap_share = 0.5;

/* The reader's default spacing of a group. */
static const double spacing_in_lengths = 3;

/* Of the gap. It changes who fires first, and leaves every ship out of range. */
static const double jitter_share = 0.05;

/* An unarmed class has no say in the distance. */
static double reach_of(const roster_class *entry)
{
    return entry->range > 0 ? fmin(entry->range, entry->sensor_range) : INFINITY;
}

static double gap_between(const roster_class *one, const roster_class *other)
{
    double reach = fmin(reach_of(one), reach_of(other));
    if (!one->moves && !other->moves && isfinite(reach))
        return fixed_gap_share * reach;
    return fmax(gap_in_ranges * fmax(one->range, other->range),
                gap_in_lengths * fmax(one->size, other->size));
}

/* A group stands in a square, or in 3D a cube. */
static double depth_of(roster_fleet fleet, uint32_t dimensions)
{
    uint32_t ranks = 1;
    while (ranks * ranks * (dimensions == 3 ? ranks : 1) < fleet.count)
        ranks++;
    return fleet.of->size * (1 + spacing_in_lengths * (ranks - 1));
}

static json_t *group_json(roster_fleet fleet, const char *faction, double x)
{
    return json_pack("{ss ss ss si s[fi] si}", "name", x < 0 ? "west" : "east", "class",
                     fleet.of->name, "faction", faction, "count", (int)fleet.count, "position", x,
                     0, "heading", x < 0 ? 0 : 180);
}

static bool needs_sending(const roster_class *entry, double farthest_enemy)
{
    return entry->moves && entry->role == ROLE_COMBATANT && entry->sensor_range < farthest_enemy;
}

static json_t *sent_to(json_t *group, double x)
{
    return object_with(group, "orders",
                       json_pack("[{ss s[fi]}]", "order", "attack_move", "position", x, 0));
}

exit_status add_matchup_variant(study *work, const roster *all, const study_request *request,
                                roster_fleet blue, roster_fleet red)
{
    double gap = gap_between(blue.of, red.of);
    double depths = depth_of(blue, all->dimensions) + depth_of(red, all->dimensions);
    double x = (gap + depths / 2) / 2;
    /* A fleet that cannot see its whole enemy is sent to it. If both are, they meet in the middle,
     * or they could pass each other and end as far apart as they began. */
    bool sends_blue = needs_sending(blue.of, gap + depths);
    bool sends_red = needs_sending(red.of, gap + depths);
    json_t *west = group_json(blue, "blue", -x), *east = group_json(red, "red", x);
    json_t *ships = json_pack("[oo]", sends_blue ? sent_to(west, sends_red ? 0 : x) : west,
                              sends_red ? sent_to(east, sends_blue ? 0 : -x) : east);
    return add_ships_variant(work, all, request, ships, round_to_digits(jitter_share * gap, 2));
}
