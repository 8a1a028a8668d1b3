/* Works out where each slot of a formation lies. */
#include "core/orders/formation.h"

/* A ring holds this many spacings for each unit of radius: 2 pi rounded down, since neighbours are
 * a chord apart. A sphere's spiral holds so many for each unit squared. */
enum { RING_SPACINGS = 6, SHELL_SPACINGS = 9 };

/* The most slots in the innermost ring, in that of a sphere in a plane, and in a sphere's innermost
 * shell. The rest lie further out. */
enum { FIRST_RING = 48, FIRST_FLAT_SHELL = 12, FIRST_SHELL = 36 };

/* The turn from each point of a spiral to the next that spreads them most evenly, in degrees. */
static const double GOLDEN_ANGLE = 137.50776405003785;

/* The bearings, in degrees off the bow, of the two arms of a line and of a wedge. */
static const double LINE_BEARING = 90;
static const double WEDGE_BEARING = 135;

/* A line or a wedge has up to this many abreast before it gets a second row, and ranks have this
 * many of their largest ships. */
enum { LINE_FILES = 13, RANKS_FILES = 8 };

/* How many times as wide as deep a large formation is. */
static const double LINE_ASPECT = 4, RANKS_ASPECT = 3, COLUMN_ASPECT = 1.0 / 12;
static const double FLAT_WALL_ASPECT = 2;

/* A wall is at most this many slots wide and high for each one that it is deep. */
enum { WALL_ASPECT = 8 };

static uint32_t files_for(uint32_t count, double aspect)
{
    return (uint32_t)ceil(sqrt(count * aspect));
}

/* An odd number, so that the two arms are alike. */
static uint32_t files_of_line(uint32_t count)
{
    uint32_t files = files_for(count, LINE_ASPECT) | 1;
    return files > LINE_FILES ? files : LINE_FILES;
}

static uint32_t side_of_wall(uint32_t count)
{
    uint32_t side = 1;
    while (side * side < count && (uint64_t)side * side * side < (uint64_t)WALL_ASPECT * count)
        side++;
    return side;
}

/* The distance from the centre to the slot that is so many steps out. */
static double steps_out(const vh_formation *formation, uint32_t steps)
{
    return steps ? formation->distance + (steps - 1) * formation->spacing : 0;
}

/* Rows of two arms each, one behind the other. Index 0 is the centre of the first. */
static vh_vec3 slot_in_arms(const vh_formation *formation, uint32_t index, uint32_t files,
                            double bearing)
{
    uint32_t file = index % files;
    vh_vec3 arm = vh_heading(file % 2 ? bearing : -bearing);
    vh_vec3 slot = vh_scale(arm, steps_out(formation, (file + 1) / 2));
    slot.x -= steps_out(formation, index / files) / fabs(arm.y);
    return slot;
}

/* Lines stacked above and below the first, and then more such stacks behind. */
static vh_vec3 slot_in_block(const vh_formation *formation, uint32_t index, uint32_t files,
                             uint32_t layers)
{
    uint32_t layer = index / files % layers, row = index / files / layers;
    vh_vec3 slot = slot_in_arms(formation, row * files + index % files, files, LINE_BEARING);
    slot.z = (layer % 2 ? 1 : -1) * steps_out(formation, (layer + 1) / 2);
    return slot;
}

static vh_vec3 slot_in_rings(const vh_formation *formation, uint32_t index, uint32_t first)
{
    uint32_t left = formation->count, held = left < first ? left : first;
    double radius = vh_max(formation->distance, held * formation->spacing / RING_SPACINGS);
    for (uint32_t most = first + RING_SPACINGS; index >= held; most += RING_SPACINGS) {
        index -= held;
        left -= held;
        held = left < most ? left : most;
        radius += formation->spacing;
    }
    return vh_scale(vh_heading(360 * (index + 0.5) / held), radius);
}

static vh_vec3 slot_in_shells(const vh_formation *formation, uint32_t index)
{
    uint32_t left = formation->count, held = left < FIRST_SHELL ? left : FIRST_SHELL;
    double radius =
        vh_max(formation->distance, formation->spacing * sqrt((double)held / SHELL_SPACINGS));
    while (index >= held) {
        index -= held;
        left -= held;
        radius += formation->spacing;
        double spacings = vh_ratio(radius, formation->spacing);
        held = (uint32_t)vh_clamp(SHELL_SPACINGS * spacings * spacings, 1, left);
    }
    double height = 1 - (2.0 * index + 1) / held;
    vh_vec3 slot = vh_scale(vh_heading(GOLDEN_ANGLE * index), vh_cos_from_sin(height));
    slot.z = height;
    return vh_scale(slot, radius);
}

static uint32_t files_of_tier(const vh_formation *formation, uint32_t tier)
{
    double area = 0, count = formation->tier_counts[tier];
    for (uint32_t i = 0; i < VH_TIERS; i++)
        area +=
            formation->tier_counts[i] * formation->tier_spacings[i] * formation->tier_spacings[i];
    double width = vh_max(RANKS_FILES * formation->spacing, sqrt(RANKS_ASPECT * area));
    double most = floor(vh_clamp(vh_ratio(width, formation->tier_spacings[tier]), 1, count + 1));
    return count > 0 ? (uint32_t)ceil(count / ceil(count / most)) : 1;
}

static double depth_of_tier(const vh_formation *formation, uint32_t tier)
{
    return ceil((double)formation->tier_counts[tier] / files_of_tier(formation, tier)) *
           formation->tier_spacings[tier];
}

/* Each tier has rows at its own spacing. The screen and the front lie ahead of a leader. */
static vh_vec3 slot_in_ranks(const vh_formation *formation, uint32_t index)
{
    double gap = formation->has_leader
                     ? vh_max(formation->distance - formation->spacing / 2, formation->distance / 2)
                     : 0;
    double front =
        gap + depth_of_tier(formation, VH_TIER_SCREEN) + depth_of_tier(formation, VH_TIER_FRONT);
    uint32_t tier = 0;
    for (; tier + 1 < VH_TIERS && index >= formation->tier_counts[tier]; tier++) {
        index -= formation->tier_counts[tier];
        front -= depth_of_tier(formation, tier) + (tier == VH_TIER_FRONT ? 2 * gap : 0);
    }
    uint32_t files = files_of_tier(formation, tier), row = index / files;
    double abreast = vh_min(files, formation->tier_counts[tier] - row * files);
    double spacing = formation->tier_spacings[tier];
    return vh_vec(front - (row + 0.5) * spacing, ((abreast - 1) / 2 - index % files) * spacing, 0);
}

vh_vec3 vh_offset_of_slot(const vh_formation *formation, uint32_t number)
{
    uint32_t index = number - !formation->has_leader;
    uint32_t count = formation->count + formation->has_leader;
    if (formation->files)
        return slot_in_block(formation, index, formation->files, formation->layers);
    switch (formation->shape) {
    case VH_FORMATION_LINE:
        return slot_in_arms(formation, index, files_of_line(count), LINE_BEARING);
    case VH_FORMATION_RING:
        return slot_in_rings(formation, number - 1, FIRST_RING);
    case VH_FORMATION_COLUMN:
        return slot_in_block(formation, index, files_for(count, COLUMN_ASPECT), 1);
    case VH_FORMATION_WALL:
        return formation->is_flat
                   ? slot_in_block(formation, index, files_for(count, FLAT_WALL_ASPECT), 1)
                   : slot_in_block(formation, index, side_of_wall(count), side_of_wall(count));
    case VH_FORMATION_SPHERE:
        return formation->is_flat ? slot_in_rings(formation, number - 1, FIRST_FLAT_SHELL)
                                  : slot_in_shells(formation, number - 1);
    case VH_FORMATION_RANKS:
        return slot_in_ranks(formation, number - 1);
    default:
        return slot_in_arms(formation, index, files_of_line(count), WEDGE_BEARING);
    }
}
