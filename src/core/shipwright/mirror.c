/* Scores a placement for symmetry. A part's images are its reflections in the ship's planes of
 * symmetry; an image that fits but is not built yet is "missing", and its cells are reserved. */
#include "core/shipwright/mirror.h"

/* Penalties for a placement. Filling a missing image scores 1. */
static const double NO_IMAGE = 4;        /* its image can never be built */
static const double IMAGE_LOOSE = 3;     /* its image would not join the ship */
static const double BLOCKS_IMAGE = 3;    /* it blocks a missing image */
static const double ASKEW = 0.5;         /* it is its own image, but for its facing */
static const double NO_ROOM = 1.2;       /* the ship would be full before its image is built */
static const double NO_MATCH = 1;        /* no part for its image is on offer */
static const double NO_MATCH_LATE = 1.2; /* more for that, near the end */

enum { MOST_IMAGES = 3 };

static vh_positioned_part across_x_axis(vh_positioned_part placed)
{
    vh_cells at = placed.cells;
    return (vh_positioned_part){
        placed.part, {at.x, 1 - at.end_y, at.end_x, 1 - at.y}, (4 - placed.side) % 4};
}

static vh_positioned_part across_y_axis(vh_positioned_part placed)
{
    vh_cells at = placed.cells;
    return (vh_positioned_part){
        placed.part, {1 - at.end_x, at.y, 1 - at.x, at.end_y}, (6 - placed.side) % 4};
}

static vh_positioned_part across_diagonal(vh_positioned_part placed)
{
    vh_cells at = placed.cells;
    return (vh_positioned_part){placed.part, {at.y, at.x, at.end_y, at.end_x}, placed.side ^ 1};
}

static bool same_cells(vh_cells a, vh_cells b)
{
    return a.x == b.x && a.y == b.y && a.end_x == b.end_x && a.end_y == b.end_y;
}

static uint32_t images_of(uint32_t symmetry, vh_positioned_part placed,
                          vh_positioned_part images[MOST_IMAGES])
{
    if (symmetry == VH_SYMMETRY_BEND)
        images[0] = across_diagonal(placed);
    else
        images[0] = symmetry == VH_SYMMETRY_Y_AXIS ? across_y_axis(placed) : across_x_axis(placed);
    if (symmetry != VH_SYMMETRY_BOTH_AXIS)
        return 1;
    images[1] = across_y_axis(placed);
    if (same_cells(images[0].cells, placed.cells) || same_cells(images[1].cells, placed.cells))
        return 2;
    images[2] = across_y_axis(images[0]);
    return 3;
}

static bool fits(const vh_site *site, const vh_positioned_part *placed)
{
    return vh_site_is_free(site, placed->cells) && vh_lane_is_clear(site, placed);
}

static void reserve_image(vh_mirrors *mirrors, vh_site *site, const vh_positioned_part *image)
{
    if (!fits(site, image) || *vh_site_cell(site, VH_SITE_IMAGE, image->cells.x, image->cells.y))
        return;
    vh_site_paint(site, VH_SITE_IMAGE, image->cells, 1);
    vh_site_paint(site, VH_SITE_RESERVED, image->cells, 1);
    if (vh_has_lane(image->part))
        vh_site_paint(site, VH_SITE_RESERVED, vh_lane_of(site, image), 1);
    if (mirrors->missing_count < VH_MAX_PARTS)
        mirrors->missing[mirrors->missing_count++] =
            (uint32_t)(image->part - mirrors->layout->catalogue);
}

void vh_find_missing_images(vh_mirrors *mirrors, vh_site *site, const vh_layout *layout,
                            const vh_strategy *strategy)
{
    mirrors->layout = layout;
    mirrors->symmetry = strategy->preferred_symmetry;
    mirrors->missing_count = 0;
    for (uint32_t i = 1; i < layout->count; i++) {
        vh_positioned_part images[MOST_IMAGES];
        uint32_t count = images_of(mirrors->symmetry, vh_positioned_part_at(layout, i), images);
        for (uint32_t k = 0; k < count; k++)
            reserve_image(mirrors, site, &images[k]);
    }
    uint32_t spoken_for = layout->count + 1 + mirrors->missing_count;
    mirrors->room = strategy->max_parts > spoken_for ? strategy->max_parts - spoken_for : 0;
    vh_site_total(site, VH_SITE_IMAGE);
    vh_site_total(site, VH_SITE_RESERVED);
}

uint32_t vh_missing_of_kind(const vh_mirrors *mirrors, uint32_t kind)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < mirrors->missing_count; i++)
        count += mirrors->missing[i] == kind;
    return count;
}

static bool faces_alike(const vh_positioned_part *a, const vh_positioned_part *b)
{
    return !vh_has_lane(a->part) || a->side == b->side;
}

static bool is_built(const vh_mirrors *mirrors, const vh_site *site,
                     const vh_positioned_part *image)
{
    uint32_t owner = *vh_site_cell(site, VH_SITE_OWNER, image->cells.x, image->cells.y);
    if (!owner)
        return false;
    vh_positioned_part there = vh_positioned_part_at(mirrors->layout, owner - 1);
    return there.part == image->part && same_cells(there.cells, image->cells) &&
           faces_alike(&there, image);
}

static bool can_follow(const vh_site *site, const vh_positioned_part *placed,
                       const vh_positioned_part *image)
{
    return !vh_cells_meet(placed->cells, image->cells) && fits(site, image) &&
           !(vh_has_lane(placed->part) && vh_cells_meet(vh_lane_of(site, placed), image->cells));
}

static bool blocks_an_image(const vh_site *site, const vh_positioned_part *placed)
{
    return vh_site_sum(site, VH_SITE_RESERVED, placed->cells) ||
           (vh_has_lane(placed->part) &&
            vh_site_sum(site, VH_SITE_IMAGE, vh_lane_of(site, placed)));
}

/* A matching part that is not on offer may yet come, the more likely the longer the build goes
 * on. */
static double risk_of_no_match(const vh_mirrors *mirrors, uint32_t needed, uint32_t counterparts)
{
    if (needed > mirrors->room)
        return NO_ROOM;
    if (needed <= counterparts)
        return 0;
    return (NO_MATCH + NO_MATCH_LATE / (1 + mirrors->room - needed)) * (needed - counterparts);
}

double vh_mirror_merit(const vh_mirrors *mirrors, const vh_site *site,
                       const vh_positioned_part *placed, uint32_t counterparts)
{
    vh_positioned_part images[MOST_IMAGES];
    uint32_t count = images_of(mirrors->symmetry, *placed, images), needed = 0;
    bool is_askew = false, is_impossible = false, is_loose = false;
    for (uint32_t i = 0; i < count; i++) {
        if (same_cells(images[i].cells, placed->cells))
            is_askew |= !faces_alike(placed, &images[i]);
        else if (is_built(mirrors, site, &images[i]))
            return 1;
        else if (!can_follow(site, placed, &images[i]))
            is_impossible = true;
        else {
            needed++;
            is_loose |= !vh_site_contact(site, VH_SITE_FILLED, images[i].cells);
        }
    }
    double risk = is_impossible ? NO_IMAGE : risk_of_no_match(mirrors, needed, counterparts);
    risk += (is_loose ? IMAGE_LOOSE : 0) + (blocks_an_image(site, placed) ? BLOCKS_IMAGE : 0);
    return -risk * sqrt(placed->part->along * placed->part->across) - (is_askew ? ASKEW : 0);
}
