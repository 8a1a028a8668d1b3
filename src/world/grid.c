/* Building the spatial hash. Nodes are numbered as their first member is met, never by hash. */
#include "world/grid.h"

#include <string.h>

enum { FEW = 8, COARSEST = 20 };

bool vh_grid_reserve(vh_grid *grid, const vh_allocator *allocator, uint32_t items)
{
    /* Each level has at most half the nodes of the one below, and a table under four times that. */
    uint64_t nodes = 3 * (uint64_t)items + 2;
    return VH_RESERVE(allocator, grid->unsorted, items) &&
           VH_RESERVE(allocator, grid->items, items) && VH_RESERVE(allocator, grid->nodes, nodes) &&
           VH_RESERVE(allocator, grid->keys, nodes) &&
           VH_RESERVE(allocator, grid->children, nodes) &&
           VH_RESERVE(allocator, grid->tables, 4 * nodes + 64) &&
           VH_RESERVE(allocator, grid->parents, items);
}

void vh_grid_release(vh_grid *grid, const vh_allocator *allocator)
{
    VH_RELEASE(allocator, grid->unsorted);
    VH_RELEASE(allocator, grid->items);
    VH_RELEASE(allocator, grid->nodes);
    VH_RELEASE(allocator, grid->keys);
    VH_RELEASE(allocator, grid->children);
    VH_RELEASE(allocator, grid->tables);
    VH_RELEASE(allocator, grid->parents);
}

static vh_grid_level open_level(vh_grid *grid, uint32_t shift, uint32_t members)
{
    uint32_t size = 2;
    while (size < 2 * members)
        size *= 2;
    memset(grid->tables.at + grid->tables.count, 0xff, size * sizeof *grid->tables.at);
    return (vh_grid_level){shift, grid->tables.count, size - 1};
}

static void keep_level(vh_grid *grid, vh_grid_level level)
{
    grid->levels[grid->level_count++] = level;
    grid->tables.count += level.mask + 1;
}

/* Counts one more member of the key's node, which is made if it is new. */
static uint32_t enrol(vh_grid *grid, const vh_grid_level *level, uint64_t key)
{
    uint32_t *entry = vh_grid_entry(grid, level, key);
    if (*entry == VH_NOWHERE) {
        *entry = grid->nodes.count++;
        grid->keys.at[*entry] = key;
        grid->nodes.at[*entry] = (vh_grid_node){.count = 0};
    }
    grid->nodes.at[*entry].count++;
    return *entry;
}

/* Gives each new node its stretch of an array, with `first` at its end: members are then placed
 * last to first, which leaves `first` where it belongs. */
static void share_out(vh_grid *grid, uint32_t first_node, uint32_t *used)
{
    for (uint32_t i = first_node; i < grid->nodes.count; i++) {
        *used += grid->nodes.at[i].count;
        grid->nodes.at[i].first = *used;
    }
}

static void fit_box(const vh_grid *grid, vh_grid_node *node)
{
    vh_vec3 low = vh_vec(VH_ENDLESS, VH_ENDLESS, VH_ENDLESS), high = vh_scale(low, -1);
    for (uint32_t i = node->first; i < node->first + node->count; i++) {
        vh_vec3 centre, half;
        if (node->is_cell) {
            const vh_grid_item *item = &grid->items.at[i];
            centre = item->position;
            half = vh_vec(item->radius, item->radius, item->radius);
            node->marks |= item->marks;
        } else {
            const vh_grid_node *child = &grid->nodes.at[grid->children.at[i]];
            centre = child->centre;
            half = child->half;
            node->marks |= child->marks;
        }
        vh_vec3 from = vh_sub(centre, half), to = vh_add(centre, half);
        low = vh_vec(vh_min(low.x, from.x), vh_min(low.y, from.y), vh_min(low.z, from.z));
        high = vh_vec(vh_max(high.x, to.x), vh_max(high.y, to.y), vh_max(high.z, to.z));
    }
    node->half = vh_scale(vh_sub(high, low), 0.5);
    node->centre = vh_add(low, node->half);
}

static bool is_large(const vh_grid *grid, const vh_grid_item *item)
{
    return item->radius > grid->cell / 2;
}

static void sort_into_cells(vh_grid *grid, bool large, uint32_t members)
{
    uint32_t first_node = grid->nodes.count;
    vh_grid_level level = open_level(grid, 0, members);
    for (uint32_t i = 0; i < grid->unsorted.count; i++) {
        const vh_grid_item *item = &grid->unsorted.at[i];
        if (is_large(grid, item) != large)
            continue;
        uint64_t key = vh_grid_key(vh_grid_coordinate(grid, item->position.x),
                                   vh_grid_coordinate(grid, item->position.y),
                                   vh_grid_coordinate(grid, item->position.z), 0);
        grid->parents.at[i] = enrol(grid, &level, key);
    }
    share_out(grid, first_node, &grid->items.count);
    for (uint32_t i = grid->unsorted.count; i-- > 0;)
        if (is_large(grid, &grid->unsorted.at[i]) == large)
            grid->items.at[--grid->nodes.at[grid->parents.at[i]].first] = grid->unsorted.at[i];
    for (uint32_t i = first_node; i < grid->nodes.count; i++) {
        grid->nodes.at[i].is_cell = true;
        fit_box(grid, &grid->nodes.at[i]);
    }
    keep_level(grid, level);
}

/* Gathers the nodes from `first` on into cells of the given size, unless that would not halve
 * their number: scattered bodies would otherwise be copied up through every level. */
static bool gather(vh_grid *grid, uint32_t first, uint32_t shift)
{
    uint32_t end = grid->nodes.count, members = end - first;
    uint64_t coarse = vh_grid_key(UINT64_MAX, UINT64_MAX, UINT64_MAX, shift);
    vh_grid_level level = open_level(grid, shift, members);
    for (uint32_t i = 0; i < members; i++) {
        grid->parents.at[i] = enrol(grid, &level, grid->keys.at[first + i] & coarse);
        if (grid->nodes.count - end > members / 2) {
            grid->nodes.count = end;
            return false;
        }
    }
    share_out(grid, end, &grid->children.count);
    for (uint32_t i = members; i-- > 0;)
        grid->children.at[--grid->nodes.at[grid->parents.at[i]].first] = first + i;
    for (uint32_t i = end; i < grid->nodes.count; i++)
        fit_box(grid, &grid->nodes.at[i]);
    keep_level(grid, level);
    return true;
}

static uint32_t build_tree(vh_grid *grid, bool large, uint32_t members)
{
    uint32_t first = grid->nodes.count, shift = 0;
    grid->level_count = grid->tables.count = 0;
    if (members == 0)
        return VH_NOWHERE;
    sort_into_cells(grid, large, members);
    while (grid->nodes.count - first > 1) {
        uint32_t end = grid->nodes.count;
        shift = end - first <= FEW || shift >= COARSEST ? COARSEST : shift + 1;
        if (gather(grid, first, shift))
            first = end;
    }
    return first;
}

void vh_grid_build(vh_grid *grid, double cell)
{
    uint32_t large = 0;
    grid->cell = cell;
    grid->changes++;
    grid->drift = grid->largest_small = 0;
    grid->items.count = grid->nodes.count = grid->children.count = 0;
    for (uint32_t i = 0; i < grid->unsorted.count; i++) {
        if (is_large(grid, &grid->unsorted.at[i]))
            large++;
        else
            grid->largest_small = vh_max(grid->largest_small, grid->unsorted.at[i].radius);
    }
    /* The small tree comes last, because only its hash tables are kept. */
    grid->large_root = build_tree(grid, true, large);
    grid->small_root = build_tree(grid, false, grid->unsorted.count - large);
}
