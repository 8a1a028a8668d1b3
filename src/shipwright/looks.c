#include "shipwright/looks.h"

/* The pile may end long before `max_parts`, so the outline is drawn only this many parts ahead. */
enum { FORESIGHT = 48 };

static double cells_foreseen(const vh_strategy *strategy, const vh_layout *layout)
{
    double cells = 0;
    for (uint32_t i = 0; i < layout->count; i++)
        cells += vh_part_at(layout, i)->along * vh_part_at(layout, i)->across;
    double parts = vh_min(strategy->max_parts, layout->count + FORESIGHT);
    return 1.8 * parts * (cells + 4) / (layout->count + 4);
}

vh_looks vh_looks_for(const vh_strategy *strategy, const vh_layout *layout)
{
    vh_looks looks = {.outline = vh_draw_outline(strategy, cells_foreseen(strategy, layout))};
    double best = 0;
    for (uint32_t side = 0; side < 4; side++) {
        double ahead = vh_dot(vh_way_of(90 * side), looks.outline.keel);
        if (looks.outline.is_double_ended)
            ahead = fabs(ahead);
        looks.drive[side] = ahead > 0 ? 0 : -1;
        looks.aim[side] = strategy->direction[side] * (ahead > 0 ? 2 : ahead < 0 ? 0.8 : 1);
        best = vh_max(best, looks.aim[side]);
    }
    for (int side = 0; side < 4; side++)
        looks.aim[side] = best > 0 ? looks.aim[side] / best - 1 : looks.drive[side];
    return looks;
}

/* Guns forward, engines aft, and armour along the keel, where it carries the rest. */
static double merit_of_role(const vh_looks *looks, const vh_berth *berth)
{
    const vh_outline *outline = &looks->outline;
    vh_vec3 place = vh_scale(vh_cells_middle(berth->cells), 1 / outline->radius);
    double ahead = outline->is_double_ended ? 0 : vh_dot(place, outline->keel);
    if (berth->part->role == VH_ROLE_WEAPON)
        return 3 * looks->aim[berth->side] + 0.5 * vh_min(ahead, 0.5);
    if (berth->part->role == VH_ROLE_ENGINE)
        return 0.3 + 1.1 * looks->drive[berth->side] - 0.9 * vh_max(ahead, -0.5);
    return 0 - 0.05 * fabs(vh_cross(outline->keel, place).z);
}

double vh_looks_merit(const vh_looks *looks, const vh_site *site, const vh_berth *berth,
                      uint32_t contact)
{
    const vh_part *part = berth->part;
    double remoteness = vh_site_sum(site, VH_SITE_REMOTENESS, berth->cells) /
                        ((double)VH_SITE_GRAIN * part->along * part->across);
    double snugness = contact / (2.0 * (part->along + part->across));
    double merit = merit_of_role(looks, berth) - 0.45 * remoteness * remoteness + 0.15 * snugness +
                   3 * vh_site_bulk(site, berth->cells);
    if (!vh_has_lane(part))
        return merit;
    /* What its lane takes out of the outline can never be built. */
    double lost = vh_site_sum(site, VH_SITE_WANTED, vh_lane_of(site, berth));
    return merit - 4.5 * lost / (VH_SITE_GRAIN * looks->outline.radius * part->across);
}
