#include "core/shipwright/looks.h"

/* The weights of the terms. */
static const double AIM = 5;            /* a weapon faces the favoured side */
static const double GUNS_FORWARD = 0.5; /* for each radius of the outline */
static const double DRIVE = 3;          /* an engine pushes toward the nose */
static const double ENGINES_AFT = 1.5;  /* for each radius of the outline */
static const double REMOTENESS = 0.6;   /* squared, so that no arm runs far out */
static const double BULK = 2.5;         /* it has neighbours */
static const double FRAIL_JOINT = 0.2;  /* it hangs on one gun or engine */
static const double BARE_CORE = 1;      /* a gun or an engine touches the core */
static const double COVER = 5;          /* armour between the front and the core */
static const double WASTE = 5;          /* its lane crosses the outline */

/* The pile may end long before `max_parts`, so the outline is drawn only this many parts ahead. */
enum { FORESIGHT = 48 };

static double cells_foreseen(const vh_strategy *strategy, const vh_layout *layout)
{
    double cells = 0;
    for (uint32_t i = 0; i < layout->count; i++)
        cells += vh_part_at(layout, i)->along * vh_part_at(layout, i)->across;
    double parts = vh_min(strategy->max_parts, layout->count + FORESIGHT);
    /* Lanes leave much of an outline empty, so it is drawn larger than the ship. */
    return 1.8 * parts * (cells + 4) / (layout->count + 4);
}

vh_looks vh_looks_for(const vh_strategy *strategy, const vh_layout *layout)
{
    vh_looks looks = {.outline = vh_draw_outline(strategy, cells_foreseen(strategy, layout)),
                      .core = vh_berth_at(layout, 0).cells};
    for (uint32_t side = 0; side < 4; side++) {
        double ahead = vh_dot(vh_way_of(90 * side), looks.outline.keel);
        if (looks.outline.is_double_ended)
            ahead = fabs(ahead);
        looks.drive[side] = ahead > 0 ? 0 : ahead < 0 ? -1 : -0.3;
        looks.aim[side] = strategy->direction[side] * (ahead > 0 ? 2.5 : ahead < 0 ? 0.8 : 1);
        if (looks.aim[side] > looks.aim[looks.front])
            looks.front = side;
    }
    double best = looks.aim[looks.front];
    for (int side = 0; side < 4; side++)
        looks.aim[side] = best > 0 ? looks.aim[side] / best - 1 : looks.drive[side];
    return looks;
}

/* Guns forward and engines aft, each facing the way that serves. */
static double merit_of_role(const vh_looks *looks, const vh_berth *berth)
{
    const vh_outline *outline = &looks->outline;
    vh_vec3 place = vh_scale(vh_cells_middle(berth->cells), 1 / outline->radius);
    double ahead = outline->is_double_ended ? 0 : vh_dot(place, outline->keel);
    if (berth->part->role == VH_ROLE_WEAPON)
        return AIM * looks->aim[berth->side] + GUNS_FORWARD * vh_min(ahead, 0.5);
    if (berth->part->role == VH_ROLE_ENGINE)
        return DRIVE * looks->drive[berth->side] - ENGINES_AFT * vh_max(ahead, -0.5);
    return 0;
}

/* One hit on a gun or an engine should neither cut off a wing nor lay the core bare. */
static double merit_of_joint(const vh_looks *looks, const vh_site *site, const vh_berth *berth)
{
    vh_cells at = berth->cells;
    bool is_firm =
        vh_site_contact(site, VH_SITE_STURDY, at) || vh_site_contact(site, VH_SITE_FILLED, at) > 1;
    bool is_by_core =
        vh_cells_meet((vh_cells){at.x - 1, at.y, at.end_x + 1, at.end_y}, looks->core) ||
        vh_cells_meet((vh_cells){at.x, at.y - 1, at.end_x, at.end_y + 1}, looks->core);
    return (is_firm ? 0 : -FRAIL_JOINT) + (is_by_core && vh_has_lane(berth->part) ? -BARE_CORE : 0);
}

/* Shots come down the line from the front to the core, so armour counts most there, and a gun or an
 * engine should not close that line until it has some. */
static double merit_of_cover(const vh_looks *looks, const vh_site *site, const vh_berth *berth)
{
    vh_cells line = vh_cells_beyond(site, looks->core, looks->front, VH_ALL_THE_WAY);
    double bareness =
        vh_max(0, 1 - vh_site_sum(site, VH_SITE_STURDY, line) / (0.6 * looks->outline.radius));
    if (!vh_has_lane(berth->part))
        return vh_cells_meet(berth->cells, line) ? COVER * bareness : 0;
    bool closes = vh_cells_meet(berth->cells, line) || vh_cells_meet(vh_lane_of(site, berth), line);
    return closes ? -COVER * bareness : 0;
}

double vh_looks_merit(const vh_looks *looks, const vh_site *site, const vh_berth *berth)
{
    const vh_part *part = berth->part;
    double remoteness = vh_site_sum(site, VH_SITE_REMOTENESS, berth->cells) /
                        ((double)VH_SITE_GRAIN * part->along * part->across);
    double merit = merit_of_role(looks, berth) - REMOTENESS * remoteness * remoteness +
                   merit_of_joint(looks, site, berth) + merit_of_cover(looks, site, berth) +
                   BULK * vh_site_bulk(site, berth->cells);
    if (!vh_has_lane(part))
        return merit;
    /* What its lane takes out of the outline can never be built. */
    double lost = vh_site_sum(site, VH_SITE_WANTED, vh_lane_of(site, berth));
    return merit - WASTE * lost / (VH_SITE_GRAIN * looks->outline.radius * part->across);
}
