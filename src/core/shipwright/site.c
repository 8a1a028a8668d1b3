/* Paints a layout and its outline onto the site's layers, and turns those into summed-area
 * tables. */
#include "core/shipwright/site.h"

#include <string.h>

/* Nothing is built further from the core than this, which bounds the memory. What a player put
 * beyond it is drawn on the window's rim, where it still blocks the lanes that it should. */
enum { FURTHEST = 512, RIM = 2 };

/* The cap keeps a part's sum of remoteness within 32 bits. */
static const double MOST_REMOTENESS = 64;

/* A cell's depth in the outline is this less its remoteness, so that cells at the edge still
 * count. */
static const double CENTRE_DEPTH = 1.25;

static int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static int32_t most(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static vh_cells bounds_of(const vh_layout *layout)
{
    vh_cells box = {0, 0, 1, 1};
    for (uint32_t i = 0; i < layout->count; i++) {
        vh_cells cells = vh_positioned_part_at(layout, i).cells;
        box = (vh_cells){least(box.x, cells.x), least(box.y, cells.y), most(box.end_x, cells.end_x),
                         most(box.end_y, cells.end_y)};
    }
    return box;
}

static vh_cells window_round(vh_cells ship, const vh_outline *outline, int32_t longest)
{
    int32_t margin = longest + RIM + VH_EXHAUST_LENGTH;
    int32_t x = least(most(-ship.x, ship.end_x - 1) + margin, FURTHEST);
    int32_t y = least(most(-ship.y, ship.end_y - 1) + margin, FURTHEST);
    if (outline->keel.x != 0 && outline->keel.y != 0)
        x = y = most(x, y);
    return (vh_cells){-x, -y, x + 1, y + 1};
}

static vh_cells clamped_to(vh_cells window, vh_cells cells)
{
    return (vh_cells){most(window.x, least(cells.x, window.end_x - 1)),
                      most(window.y, least(cells.y, window.end_y - 1)),
                      least(window.end_x, most(cells.end_x, window.x + 1)),
                      least(window.end_y, most(cells.end_y, window.y + 1))};
}

void vh_site_paint(vh_site *site, vh_site_layer layer, vh_cells cells, uint32_t value)
{
    cells = clamped_to(site->window, cells);
    for (int32_t y = cells.y; y < cells.end_y; y++)
        for (int32_t x = cells.x; x < cells.end_x; x++)
            *vh_site_cell(site, layer, x, y) = value;
}

/* Turns a layer into its summed-area table. The sums may overflow, which the differences undo. */
void vh_site_total(vh_site *site, vh_site_layer layer)
{
    for (int32_t y = site->window.y; y < site->window.end_y; y++) {
        uint32_t *row = vh_site_cell(site, layer, site->window.x, y), sum = 0;
        const uint32_t *above = row - site->stride;
        for (int32_t i = 0; i < site->stride - 1; i++) {
            sum += row[i];
            row[i] = sum + above[i];
        }
    }
}

vh_cells vh_cells_beyond(const vh_site *site, vh_cells at, uint32_t side, int32_t length)
{
    switch (side) {
    case VH_DIRECTION_FORE:
        return clamped_to(site->window, (vh_cells){at.end_x, at.y, at.end_x + length, at.end_y});
    case VH_DIRECTION_PORT:
        return clamped_to(site->window, (vh_cells){at.x, at.end_y, at.end_x, at.end_y + length});
    case VH_DIRECTION_AFT:
        return clamped_to(site->window, (vh_cells){at.x - length, at.y, at.x, at.end_y});
    default:
        return clamped_to(site->window, (vh_cells){at.x, at.y - length, at.end_x, at.y});
    }
}

vh_cells vh_lane_of(const vh_site *site, const vh_positioned_part *placed)
{
    if (placed->part->role == VH_ROLE_WEAPON)
        return vh_cells_beyond(site, placed->cells, placed->side, VH_ALL_THE_WAY);
    return vh_cells_beyond(site, placed->cells, placed->side ^ 2, VH_EXHAUST_LENGTH);
}

static void paint_parts(vh_site *site, const vh_layout *layout)
{
    for (uint32_t i = 0; i < layout->count; i++) {
        vh_positioned_part placed = vh_positioned_part_at(layout, i);
        vh_site_paint(site, VH_SITE_OWNER, placed.cells, i + 1);
        vh_site_paint(site, VH_SITE_FILLED, placed.cells, 1);
        vh_site_paint(site, VH_SITE_BARRED, placed.cells, 1);
        if (vh_has_lane(placed.part))
            vh_site_paint(site, VH_SITE_BARRED, vh_lane_of(site, &placed), 1);
        else
            vh_site_paint(site, VH_SITE_STURDY, placed.cells, 1);
    }
}

static void paint_outline(vh_site *site, const vh_outline *outline)
{
    for (int32_t y = site->window.y; y < site->window.end_y; y++) {
        for (int32_t x = site->window.x; x < site->window.end_x; x++) {
            double remoteness = vh_clamp(vh_remoteness(outline, x, y), 0, MOST_REMOTENESS);
            *vh_site_cell(site, VH_SITE_REMOTENESS, x, y) = (uint32_t)(VH_SITE_GRAIN * remoteness);
            if (remoteness < 1 && !*vh_site_cell(site, VH_SITE_BARRED, x, y))
                *vh_site_cell(site, VH_SITE_WANTED, x, y) =
                    (uint32_t)(VH_SITE_GRAIN * (CENTRE_DEPTH - remoteness));
        }
    }
}

bool vh_prepare_site(vh_site *site, vh_shipwright_scratch *workshop, const vh_allocator *allocator,
                     const vh_layout *layout, const vh_outline *outline, int32_t longest)
{
    site->ship = bounds_of(layout);
    site->window = window_round(site->ship, outline, longest);
    site->stride = site->window.end_x - site->window.x + 1;
    size_t area = (size_t)site->stride * (size_t)(site->window.end_y - site->window.y + 1);
    size_t words = (area * VH_SITE_LAYERS + 1) / 2;
    if (!VH_RESERVE(allocator, workshop->words, words))
        return false;
    memset(workshop->words.at, 0, words * sizeof *workshop->words.at);
    for (size_t layer = 0; layer < VH_SITE_LAYERS; layer++)
        site->layers[layer] = (uint32_t *)workshop->words.at + layer * area;
    paint_parts(site, layout);
    paint_outline(site, outline);
    vh_site_total(site, VH_SITE_FILLED);
    vh_site_total(site, VH_SITE_STURDY);
    vh_site_total(site, VH_SITE_BARRED);
    vh_site_total(site, VH_SITE_REMOTENESS);
    vh_site_total(site, VH_SITE_WANTED);
    return true;
}

bool vh_site_is_free(const vh_site *site, vh_cells cells)
{
    vh_cells window = site->window;
    return cells.x >= window.x + RIM && cells.end_x <= window.end_x - RIM &&
           cells.y >= window.y + RIM && cells.end_y <= window.end_y - RIM &&
           !vh_site_sum(site, VH_SITE_BARRED, cells);
}

bool vh_lane_is_clear(const vh_site *site, const vh_positioned_part *placed)
{
    return !vh_has_lane(placed->part) ||
           !vh_site_sum(site, VH_SITE_FILLED, vh_lane_of(site, placed));
}

uint32_t vh_site_contact(const vh_site *site, vh_site_layer layer, vh_cells cells)
{
    vh_cells longer = {cells.x - 1, cells.y, cells.end_x + 1, cells.end_y};
    vh_cells wider = {cells.x, cells.y - 1, cells.end_x, cells.end_y + 1};
    return vh_site_sum(site, layer, longer) + vh_site_sum(site, layer, wider);
}

double vh_site_bulk(const vh_site *site, vh_cells cells)
{
    vh_cells round = {cells.x - RIM, cells.y - RIM, cells.end_x + RIM, cells.end_y + RIM};
    int32_t ring = 2 * RIM * (cells.end_x - cells.x + cells.end_y - cells.y + 2 * RIM);
    return (double)vh_site_sum(site, VH_SITE_FILLED, round) / ring;
}
