/* The building site: the grid round a ship, as layers of summed-area tables. The sum over any
 * rectangle costs four reads, whatever the size of the part or the length of its line of fire. */
#ifndef VH_SHIPWRIGHT_SITE_H
#define VH_SHIPWRIGHT_SITE_H

#include "core/shipwright/outline.h"

/* A part's lane is what it needs clear: a weapon's line of fire or an engine's exhaust. */
typedef enum vh_site_layer {
    VH_SITE_FILLED,
    VH_SITE_STURDY,     /* filled by armour or the core */
    VH_SITE_BARRED,     /* filled, or in a lane */
    VH_SITE_IMAGE,      /* reserved for a missing mirror image */
    VH_SITE_RESERVED,   /* that, or in such an image's lane */
    VH_SITE_REMOTENESS, /* in units of VH_SITE_GRAIN */
    VH_SITE_WANTED,     /* how deep in the outline a free cell lies, in the same units */
    VH_SITE_OWNER,      /* one more than a part's index; never summed */
    VH_SITE_LAYERS
} vh_site_layer;

/* Fractions are stored in fixed point, with this as 1, so that their sums are exact. */
enum { VH_SITE_GRAIN = 256 };

typedef struct vh_site {
    vh_cells window; /* the cells covered; symmetric in the same way as the ship */
    vh_cells ship;   /* its bounding box */
    uint32_t *layers[VH_SITE_LAYERS];
    int32_t stride;
} vh_site;

/* A part in a place. */
typedef struct vh_positioned_part {
    const vh_part *part;
    vh_cells cells;
    uint32_t side; /* that it faces: VH_DIRECTION_FORE and so on */
} vh_positioned_part;

static inline vh_positioned_part vh_positioned_part_at(const vh_layout *layout, uint32_t index)
{
    const vh_part *part = vh_part_at(layout, index);
    return (vh_positioned_part){part, vh_cells_of(part, &layout->at[index]),
                                layout->at[index].facing / 90};
}

static inline bool vh_has_lane(const vh_part *part)
{
    return part->role == VH_ROLE_WEAPON || part->role == VH_ROLE_ENGINE;
}

/* In cells. */
static inline vh_vec3 vh_cells_middle(vh_cells cells)
{
    return vh_vec((cells.x + cells.end_x - 1) / 2.0, (cells.y + cells.end_y - 1) / 2.0, 0);
}

/* The cell must be in the window, or just before its first row or column. */
static inline uint32_t *vh_site_cell(const vh_site *site, vh_site_layer layer, int32_t x, int32_t y)
{
    return &site->layers[layer][(y - site->window.y + 1) * site->stride + x - site->window.x + 1];
}

/* Of cells in the window. */
static inline uint32_t vh_site_sum(const vh_site *site, vh_site_layer layer, vh_cells cells)
{
    const uint32_t *low = vh_site_cell(site, layer, cells.x - 1, cells.y - 1);
    const uint32_t *high = vh_site_cell(site, layer, cells.x - 1, cells.end_y - 1);
    int32_t width = cells.end_x - cells.x;
    return high[width] - high[0] - low[width] + low[0];
}

/* Fills all layers but the two for missing images, with room round the ship for a part of `longest`
 * cells. False if memory ran out. */
bool vh_prepare_site(vh_site *site, vh_shipwright_scratch *workshop, const vh_allocator *allocator,
                     const vh_layout *layout, const vh_outline *outline, int32_t longest);
void vh_site_paint(vh_site *site, vh_site_layer layer, vh_cells cells, uint32_t value);
void vh_site_total(vh_site *site, vh_site_layer layer);

/* The `length` cells past one side of some others, as far as the window goes. */
vh_cells vh_cells_beyond(const vh_site *site, vh_cells at, uint32_t side, int32_t length);

/* Only for a part that has one. */
vh_cells vh_lane_of(const vh_site *site, const vh_positioned_part *placed);

bool vh_site_is_free(const vh_site *site, vh_cells cells);
bool vh_lane_is_clear(const vh_site *site, const vh_positioned_part *placed);

/* How many cell edges free cells share with a layer. */
uint32_t vh_site_contact(const vh_site *site, vh_site_layer layer, vh_cells cells);

/* The share of the cells within two of these free ones that the ship fills. */
double vh_site_bulk(const vh_site *site, vh_cells cells);

#endif
