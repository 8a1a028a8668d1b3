/* Scores how much a part in a place makes the whole look like a ship: guns forward, engines aft, a
 * covered core, and a compact body within the outline. */
#include "core/shipwright/appearance.h"

/* The weights of the terms of the score. */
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

/* The parts on offer may run out long before `max_parts`, so the outline is sized for only this
 * many parts more. */
enum { FORESIGHT = 48 };

/* Lanes leave much of an outline empty, so it is drawn with this many times the ship's area. */
static const double OUTLINE_GROWTH = 1.8;

/* The mean size of a part is estimated as if there were this many more of one cell, so that the
 * first few parts do not decide it. */
static const double PRIOR_PARTS = 4;

/* An engine that pushes sideways, between 0 for one that pushes ahead and -1 for astern. */
static const double SIDEWAYS_DRIVE = -0.3;

/* The strategy's liking for a side counts this much toward the nose and the tail, so that ships
 * tend to fight nose first. */
static const double AHEAD_AIM = 2.5, ASTERN_AIM = 0.8;

/* Past this share of the outline's radius, a gun gains nothing by being further forward, nor an
 * engine further aft. */
static const double FAR_ENOUGH = 0.5;

/* The core counts as covered with this share of the outline's radius in armour before it. */
static const double COVER_DEPTH = 0.6;

static double cells_foreseen(const vh_strategy *strategy, const vh_layout *layout)
{
    double cells = 0;
    for (uint32_t i = 0; i < layout->count; i++)
        cells += vh_part_at(layout, i)->along * vh_part_at(layout, i)->across;
    double parts = vh_min(strategy->max_parts, layout->count + FORESIGHT);

    return OUTLINE_GROWTH * parts * (cells + PRIOR_PARTS) / (layout->count + PRIOR_PARTS);
}

vh_appearance vh_appearance_for(const vh_strategy *strategy, const vh_layout *layout)
{
    vh_appearance appearance = {.outline =
                                    vh_draw_outline(strategy, cells_foreseen(strategy, layout)),
                                .core = vh_positioned_part_at(layout, 0).cells};
    for (uint32_t side = 0; side < 4; side++) {
        double ahead = vh_dot(vh_facing_vector(90 * side), appearance.outline.keel);
        if (appearance.outline.is_double_ended)
            ahead = fabs(ahead);
        appearance.drive[side] = ahead > 0 ? 0 : ahead < 0 ? -1 : SIDEWAYS_DRIVE;
        appearance.aim[side] = strategy->direction[side] * (ahead > 0   ? AHEAD_AIM
                                                            : ahead < 0 ? ASTERN_AIM
                                                                        : 1);
        if (appearance.aim[side] > appearance.aim[appearance.front])
            appearance.front = side;
    }
    double best = appearance.aim[appearance.front];
    for (int side = 0; side < 4; side++)
        appearance.aim[side] = best > 0 ? appearance.aim[side] / best - 1 : appearance.drive[side];
    return appearance;
}

/* Guns forward and engines aft, each facing the way that serves. */
static double merit_of_role(const vh_appearance *appearance, const vh_positioned_part *placed)
{
    const vh_outline *outline = &appearance->outline;
    vh_vec3 place = vh_scale(vh_cells_middle(placed->cells), 1 / outline->radius);
    double ahead = outline->is_double_ended ? 0 : vh_dot(place, outline->keel);
    if (placed->part->role == VH_ROLE_WEAPON)
        return AIM * appearance->aim[placed->side] + GUNS_FORWARD * vh_min(ahead, FAR_ENOUGH);
    if (placed->part->role == VH_ROLE_ENGINE)
        return DRIVE * appearance->drive[placed->side] - ENGINES_AFT * vh_max(ahead, -FAR_ENOUGH);
    return 0;
}

/* One hit on a gun or an engine should neither cut off a wing nor lay the core bare. */
static double merit_of_joint(const vh_appearance *appearance, const vh_site *site,
                             const vh_positioned_part *placed)
{
    vh_cells at = placed->cells;
    bool is_firm =
        vh_site_contact(site, VH_SITE_STURDY, at) || vh_site_contact(site, VH_SITE_FILLED, at) > 1;
    bool is_by_core = vh_cells_touch(at, appearance->core);
    return (is_firm ? 0 : -FRAIL_JOINT) +
           (is_by_core && vh_has_lane(placed->part) ? -BARE_CORE : 0);
}

/* Shots come down the line from the front to the core, so armour counts most there, and a gun or an
 * engine should not close that line until it has some. */
static double merit_of_cover(const vh_appearance *appearance, const vh_site *site,
                             const vh_positioned_part *placed)
{
    vh_cells line = vh_cells_beyond(site, appearance->core, appearance->front, VH_ALL_THE_WAY);
    double bareness = vh_max(0, 1 - vh_site_sum(site, VH_SITE_STURDY, line) /
                                        (COVER_DEPTH * appearance->outline.radius));
    if (!vh_has_lane(placed->part))
        return vh_cells_meet(placed->cells, line) ? COVER * bareness : 0;
    bool closes =
        vh_cells_meet(placed->cells, line) || vh_cells_meet(vh_lane_of(site, placed), line);
    return closes ? -COVER * bareness : 0;
}

double vh_appearance_merit(const vh_appearance *appearance, const vh_site *site,
                           const vh_positioned_part *placed)
{
    const vh_part *part = placed->part;
    double remoteness = vh_site_sum(site, VH_SITE_REMOTENESS, placed->cells) /
                        ((double)VH_SITE_GRAIN * part->along * part->across);
    double merit = merit_of_role(appearance, placed) - REMOTENESS * remoteness * remoteness +
                   merit_of_joint(appearance, site, placed) +
                   merit_of_cover(appearance, site, placed) +
                   BULK * vh_site_bulk(site, placed->cells);
    if (!vh_has_lane(part))
        return merit;
    /* What its lane takes out of the outline can never be built. */
    double lost = vh_site_sum(site, VH_SITE_WANTED, vh_lane_of(site, placed));
    return merit - WASTE * lost / (VH_SITE_GRAIN * appearance->outline.radius * part->across);
}
