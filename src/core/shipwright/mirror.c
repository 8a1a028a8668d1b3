#include "core/shipwright/mirror.h"

/* What counts against a place, where paying a debt gains 1. */
static const double NO_IMAGE = 4;       /* its image can never be built */
static const double IMAGE_ADRIFT = 3;   /* its image would not join the ship */
static const double BROKEN_PROMISE = 3; /* it blocks what is owed */
static const double ASKEW = 0.5;        /* it is its own image, but for its facing */
static const double NO_ROOM = 1.2;      /* the ship would be full before its twin */
static const double NO_TWIN = 1;        /* its twin is not on offer */
static const double NO_TWIN_LATE = 1.2; /* more for that, near the end */

enum { MOST_IMAGES = 3 };

static vh_berth across_x_axis(vh_berth berth)
{
    vh_cells at = berth.cells;
    return (vh_berth){berth.part, {at.x, 1 - at.end_y, at.end_x, 1 - at.y}, (4 - berth.side) % 4};
}

static vh_berth across_y_axis(vh_berth berth)
{
    vh_cells at = berth.cells;
    return (vh_berth){berth.part, {1 - at.end_x, at.y, 1 - at.x, at.end_y}, (6 - berth.side) % 4};
}

static vh_berth across_diagonal(vh_berth berth)
{
    vh_cells at = berth.cells;
    return (vh_berth){berth.part, {at.y, at.x, at.end_y, at.end_x}, berth.side ^ 1};
}

static bool same_cells(vh_cells a, vh_cells b)
{
    return a.x == b.x && a.y == b.y && a.end_x == b.end_x && a.end_y == b.end_y;
}

static uint32_t images_of(uint32_t symmetry, vh_berth berth, vh_berth images[MOST_IMAGES])
{
    if (symmetry == VH_SYMMETRY_BEND)
        images[0] = across_diagonal(berth);
    else
        images[0] = symmetry == VH_SYMMETRY_Y_AXIS ? across_y_axis(berth) : across_x_axis(berth);
    if (symmetry != VH_SYMMETRY_BOTH_AXIS)
        return 1;
    images[1] = across_y_axis(berth);
    if (same_cells(images[0].cells, berth.cells) || same_cells(images[1].cells, berth.cells))
        return 2;
    images[2] = across_y_axis(images[0]);
    return 3;
}

static bool fits(const vh_site *site, const vh_berth *berth)
{
    return vh_site_is_free(site, berth->cells) && vh_lane_is_clear(site, berth);
}

static void owe(vh_mirrors *mirrors, vh_site *site, const vh_berth *image)
{
    if (!fits(site, image) || *vh_site_cell(site, VH_SITE_OWED, image->cells.x, image->cells.y))
        return;
    vh_site_paint(site, VH_SITE_OWED, image->cells, 1);
    vh_site_paint(site, VH_SITE_PROMISED, image->cells, 1);
    if (vh_has_lane(image->part))
        vh_site_paint(site, VH_SITE_PROMISED, vh_lane_of(site, image), 1);
    if (mirrors->debt_count < VH_MAX_PARTS)
        mirrors->debts[mirrors->debt_count++] =
            (uint32_t)(image->part - mirrors->layout->catalogue);
}

void vh_find_debts(vh_mirrors *mirrors, vh_site *site, const vh_layout *layout,
                   const vh_strategy *strategy)
{
    mirrors->layout = layout;
    mirrors->symmetry = strategy->preferred_symmetry;
    mirrors->debt_count = 0;
    for (uint32_t i = 1; i < layout->count; i++) {
        vh_berth images[MOST_IMAGES];
        uint32_t count = images_of(mirrors->symmetry, vh_berth_at(layout, i), images);
        for (uint32_t k = 0; k < count; k++)
            owe(mirrors, site, &images[k]);
    }
    uint32_t spoken_for = layout->count + 1 + mirrors->debt_count;
    mirrors->room = strategy->max_parts > spoken_for ? strategy->max_parts - spoken_for : 0;
    vh_site_total(site, VH_SITE_OWED);
    vh_site_total(site, VH_SITE_PROMISED);
}

uint32_t vh_debts_of_kind(const vh_mirrors *mirrors, uint32_t kind)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < mirrors->debt_count; i++)
        count += mirrors->debts[i] == kind;
    return count;
}

static bool faces_alike(const vh_berth *a, const vh_berth *b)
{
    return !vh_has_lane(a->part) || a->side == b->side;
}

static bool is_built(const vh_mirrors *mirrors, const vh_site *site, const vh_berth *image)
{
    uint32_t owner = *vh_site_cell(site, VH_SITE_OWNER, image->cells.x, image->cells.y);
    if (!owner)
        return false;
    vh_berth there = vh_berth_at(mirrors->layout, owner - 1);
    return there.part == image->part && same_cells(there.cells, image->cells) &&
           faces_alike(&there, image);
}

static bool can_follow(const vh_site *site, const vh_berth *berth, const vh_berth *image)
{
    return !vh_cells_meet(berth->cells, image->cells) && fits(site, image) &&
           !(vh_has_lane(berth->part) && vh_cells_meet(vh_lane_of(site, berth), image->cells));
}

static bool breaks_a_promise(const vh_site *site, const vh_berth *berth)
{
    return vh_site_sum(site, VH_SITE_PROMISED, berth->cells) ||
           (vh_has_lane(berth->part) && vh_site_sum(site, VH_SITE_OWED, vh_lane_of(site, berth)));
}

/* A twin that is not on offer may yet come, the more likely the longer the build goes on. */
static double risk_of_no_twin(const vh_mirrors *mirrors, uint32_t needed, uint32_t twins)
{
    if (needed > mirrors->room)
        return NO_ROOM;
    if (needed <= twins)
        return 0;
    return (NO_TWIN + NO_TWIN_LATE / (1 + mirrors->room - needed)) * (needed - twins);
}

double vh_mirror_merit(const vh_mirrors *mirrors, const vh_site *site, const vh_berth *berth,
                       uint32_t twins)
{
    vh_berth images[MOST_IMAGES];
    uint32_t count = images_of(mirrors->symmetry, *berth, images), needed = 0;
    bool is_askew = false, is_doomed = false, is_adrift = false;
    for (uint32_t i = 0; i < count; i++) {
        if (same_cells(images[i].cells, berth->cells))
            is_askew |= !faces_alike(berth, &images[i]);
        else if (is_built(mirrors, site, &images[i]))
            return 1;
        else if (!can_follow(site, berth, &images[i]))
            is_doomed = true;
        else {
            needed++;
            is_adrift |= !vh_site_contact(site, VH_SITE_FILLED, images[i].cells);
        }
    }
    double risk = is_doomed ? NO_IMAGE : risk_of_no_twin(mirrors, needed, twins);
    risk += (is_adrift ? IMAGE_ADRIFT : 0) + (breaks_a_promise(site, berth) ? BROKEN_PROMISE : 0);
    return -risk * sqrt(berth->part->along * berth->part->across) - (is_askew ? ASKEW : 0);
}
