/* Builds the spatial hash. Nodes are numbered as their first member is met, never in hash order. */
#include "core/world/grid.h"

#include "shared/bounds.h"

#include <string.h>

/* A key has this many bits for each axis, so shifting by as many leaves a single node. */
enum { AXIS_BITS = 20 };

/* So few nodes go straight under the root, since another level would not speed up a search. */
enum { FEW_NODES = 8 };

/* A crowded cell is split into octants, and those again, up to so many times. */
enum { MOST_SPLITS = 3, OCTANTS = 8 };

/* A cell with more bodies than this is dense in any case, since no search could read them all. */
enum { MOST_READABLE = VH_SEARCH_ALLOWANCE / 3 };

/* Cell numbers are clamped to this, so that they fit an int64_t. */
static const double FURTHEST_CELL = 1e18;

bool vh_grid_reserve(vh_grid *grid, const vh_allocator *allocator, uint32_t items)
{
    /* Each level has at most half the nodes of the one below, and a split makes at least two. */
    uint64_t nodes = 3 * (uint64_t)items + 2;
    return VH_RESERVE(allocator, grid->items, items) &&
           (!grid->halves.capacity || VH_RESERVE(allocator, grid->halves, items)) &&
           VH_RESERVE(allocator, grid->order, items) && VH_RESERVE(allocator, grid->nodes, nodes) &&
           VH_RESERVE(allocator, grid->keys, nodes) &&
           VH_RESERVE(allocator, grid->children, nodes) &&
           VH_RESERVE(allocator, grid->table, 4 * (uint64_t)items + 2) &&
           VH_RESERVE(allocator, grid->parents, items) &&
           vh_rows_reserve(&grid->rows, allocator, items);
}

void vh_grid_release(vh_grid *grid, const vh_allocator *allocator)
{
    VH_RELEASE(allocator, grid->items);
    VH_RELEASE(allocator, grid->halves);
    VH_RELEASE(allocator, grid->order);
    VH_RELEASE(allocator, grid->nodes);
    VH_RELEASE(allocator, grid->keys);
    VH_RELEASE(allocator, grid->children);
    VH_RELEASE(allocator, grid->table);
    VH_RELEASE(allocator, grid->parents);
    vh_rows_release(&grid->rows, allocator);
}

/* Cells are numbered modulo 2^20 on each axis. Two that share a number share a node, whose box
 * then covers both: slower, but never wrong. */
static uint64_t coordinate(const vh_grid *grid, double along)
{
    double cells = vh_clamp(along / grid->cell, -FURTHEST_CELL, FURTHEST_CELL);
    int64_t whole = (int64_t)cells;
    return (uint64_t)(whole - (cells < (double)whole));
}

static uint64_t key_of(uint64_t x, uint64_t y, uint64_t z, uint32_t shift)
{
    uint64_t mask = ((1U << AXIS_BITS) - 1) >> shift << shift;
    return (x & mask) | (y & mask) << AXIS_BITS | (z & mask) << 2 * AXIS_BITS;
}

static void clear_table(vh_grid *grid, uint32_t members)
{
    grid->table.count = 2;
    while (grid->table.count < 2 * members)
        grid->table.count *= 2;
    memset(grid->table.at, 0xff, grid->table.count * sizeof *grid->table.at);
}

/* Counts one more member of the key's node, which is made if it is new. The table uses Fibonacci
 * hashing and linear probing. */
static uint32_t count_member(vh_grid *grid, uint64_t key)
{
    uint32_t *table = grid->table.at, mask = grid->table.count - 1;
    uint32_t slot = (uint32_t)(((key ^ key >> 29) * 0x9e3779b97f4a7c15U) >> 40) & mask;
    while (table[slot] != VH_NO_INDEX && grid->keys.at[table[slot]] != key)
        slot = (slot + 1) & mask;
    if (table[slot] == VH_NO_INDEX) {
        table[slot] = grid->nodes.count++;
        grid->keys.at[table[slot]] = key;
        grid->nodes.at[table[slot]] = (vh_grid_node){.count = 0};
    }
    grid->nodes.at[table[slot]].count++;
    return table[slot];
}

/* A counting sort's prefix sum. It leaves each node's `first` at the end of its range: members are
 * then placed last to first, which moves `first` to the start. */
static void assign_ranges(vh_grid_node *node, const vh_grid_node *end, uint32_t *used)
{
    for (; node < end; node++) {
        *used += node->count;
        node->first = *used;
    }
}

static void set_box(vh_grid_node *node, vh_vec3 low, vh_vec3 high)
{
    node->half = vh_scale(vh_sub(high, low), 0.5);
    node->centre = vh_add(low, node->half);
}

static void fit_box(const vh_grid *grid, vh_grid_node *node)
{
    vh_vec3 low = vh_vec(VH_ENDLESS, VH_ENDLESS, VH_ENDLESS), high = vh_scale(low, -1);
    for (uint32_t i = node->first; i < node->first + node->count; i++) {
        vh_vec3 centre, half;
        if (node->is_cell) {
            const vh_grid_item *item = &grid->items.at[grid->order.at[i]];
            centre = item->position;
            half = grid->halves.count ? grid->halves.at[grid->order.at[i]]
                                      : vh_vec(item->radius, item->radius, item->radius);
            node->categories |= item->categories;
        } else {
            const vh_grid_node *child = &grid->nodes.at[grid->children.at[i]];
            centre = child->centre;
            half = child->half;
            node->categories |= child->categories;
        }
        low = vh_low_corner(low, vh_sub(centre, half));
        high = vh_high_corner(high, vh_add(centre, half));
    }
    set_box(node, low, high);
}

/* A dense cell has too many bodies to read, or more volume in them (at about 4 r^3 each) than in
 * the box round them. They overlap, so splitting the cell would not separate them. */
static bool is_dense(const vh_grid *grid, const vh_grid_node *cell)
{
    if (cell->count <= VH_CROWDED_CELL || cell->count > MOST_READABLE)
        return cell->count > VH_CROWDED_CELL;
    double volume = 0;
    for (uint32_t i = cell->first; i < cell->first + cell->count; i++) {
        double radius = grid->items.at[grid->order.at[i]].radius;
        volume += 4 * radius * radius * radius;
    }
    return volume > 8 * cell->half.x * cell->half.y * cell->half.z;
}

static void note_dense_cell(vh_grid *grid, vh_grid_node *cell)
{
    const vh_grid_node *others = grid->dense_cells.count++ ? &grid->dense_cells : cell;
    cell->is_dense = true;
    set_box(&grid->dense_cells,
            vh_low_corner(vh_sub(cell->centre, cell->half), vh_sub(others->centre, others->half)),
            vh_high_corner(vh_add(cell->centre, cell->half), vh_add(others->centre, others->half)));
}

static bool is_large(const vh_grid *grid, const vh_grid_item *item)
{
    return item->radius > grid->cell / 2;
}

static void sort_into_cells(vh_grid *grid, bool large, uint32_t members)
{
    uint32_t first_node = grid->nodes.count;
    clear_table(grid, members);
    for (uint32_t i = 0; i < grid->items.count; i++) {
        const vh_grid_item *item = &grid->items.at[i];
        if (is_large(grid, item) != large)
            continue;
        uint64_t key =
            key_of(coordinate(grid, item->position.x), coordinate(grid, item->position.y),
                   coordinate(grid, item->position.z), 0);
        grid->parents.at[i] = count_member(grid, key);
    }
    assign_ranges(grid->nodes.at + first_node, grid->nodes.at + grid->nodes.count,
                  &grid->order.count);
    for (uint32_t i = grid->items.count; i-- > 0;)
        if (is_large(grid, &grid->items.at[i]) == large)
            grid->order.at[--grid->nodes.at[grid->parents.at[i]].first] = i;
    for (uint32_t i = first_node; i < grid->nodes.count; i++) {
        grid->nodes.at[i].is_cell = true;
        fit_box(grid, &grid->nodes.at[i]);
        if (is_dense(grid, &grid->nodes.at[i]))
            note_dense_cell(grid, &grid->nodes.at[i]);
    }
}

/* Groups the nodes from `first` on into parents of 2^shift cells a side, unless that would not
 * halve their number: scattered bodies would otherwise be copied up through every level. */
static bool add_level(vh_grid *grid, uint32_t first, uint32_t shift)
{
    uint32_t end = grid->nodes.count, members = end - first;
    uint64_t coarse = key_of(UINT64_MAX, UINT64_MAX, UINT64_MAX, shift);
    clear_table(grid, members);
    for (uint32_t i = 0; i < members; i++) {
        grid->parents.at[i] = count_member(grid, grid->keys.at[first + i] & coarse);
        if (grid->nodes.count - end > members / 2) {
            grid->nodes.count = end;
            return false;
        }
    }
    assign_ranges(grid->nodes.at + end, grid->nodes.at + grid->nodes.count, &grid->children.count);
    for (uint32_t i = members; i-- > 0;)
        grid->children.at[--grid->nodes.at[grid->parents.at[i]].first] = first + i;
    for (uint32_t i = end; i < grid->nodes.count; i++)
        fit_box(grid, &grid->nodes.at[i]);
    return true;
}

static uint32_t build_tree(vh_grid *grid, bool large, uint32_t members)
{
    uint32_t first = grid->nodes.count, shift = 0;
    if (members == 0)
        return VH_NO_INDEX;
    sort_into_cells(grid, large, members);
    while (grid->nodes.count - first > 1) {
        uint32_t end = grid->nodes.count;
        shift = end - first <= FEW_NODES || shift >= AXIS_BITS ? AXIS_BITS : shift + 1;
        if (add_level(grid, first, shift))
            first = end;
    }
    return first;
}

static uint32_t octant_of(const vh_grid *grid, const vh_grid_node *cell, uint32_t item)
{
    vh_vec3 offset = vh_sub(grid->items.at[item].position, cell->centre);
    return (offset.x > 0) + 2U * (offset.y > 0) + 4U * (offset.z > 0);
}

/* Turns the cell into a parent of its octants, unless its bodies are all in one. */
static void split_cell(vh_grid *grid, vh_grid_node *cell)
{
    vh_grid_node parts[OCTANTS] = {{.count = 0}};
    uint32_t *members = grid->parents.at;
    memcpy(members, grid->order.at + cell->first, cell->count * sizeof *members);
    for (uint32_t i = 0; i < cell->count; i++) {
        vh_grid_node *part = &parts[octant_of(grid, cell, members[i])];
        part->count++;
        if (part->count == cell->count)
            return;
    }
    uint32_t used = cell->first;
    assign_ranges(parts, parts + OCTANTS, &used);
    for (uint32_t i = cell->count; i-- > 0;)
        grid->order.at[--parts[octant_of(grid, cell, members[i])].first] = members[i];
    cell->is_cell = false;
    cell->first = grid->children.count;
    cell->count = 0;
    for (vh_grid_node *part = parts; part < parts + OCTANTS; part++) {
        if (part->count == 0)
            continue;
        part->is_cell = true;
        fit_box(grid, part);
        cell->count++;
        grid->children.at[grid->children.count++] = grid->nodes.count;
        grid->nodes.at[grid->nodes.count++] = *part;
    }
}

/* In a packed crowd a search would read hundreds of bodies to find the dozen that are near. */
static void split_crowded_cells(vh_grid *grid)
{
    for (uint32_t splits = 0, next = 0; splits < MOST_SPLITS; splits++) {
        for (uint32_t end = grid->nodes.count; next < end; next++) {
            vh_grid_node *node = &grid->nodes.at[next];
            if (node->is_cell && node->count > VH_CROWDED_CELL && !node->is_dense)
                split_cell(grid, node);
        }
    }
}

void vh_grid_build(vh_grid *grid, double cell, bool has_avx2)
{
    uint32_t large = 0;
    grid->cell = cell;
    grid->has_avx2 = has_avx2;
    grid->changes++;
    grid->drift = 0;
    grid->order.count = grid->nodes.count = grid->children.count = grid->dense_cells.count = 0;
    for (uint32_t i = 0; i < grid->items.count; i++)
        large += is_large(grid, &grid->items.at[i]);
    uint32_t small = grid->items.count - large;
    grid->small_root = build_tree(grid, false, small);
    grid->large_root = build_tree(grid, true, large);
    vh_rows_build(&grid->rows, grid->items.at, grid->order.at, small, cell, grid->parents.at);
    split_crowded_cells(grid);
}

void vh_grid_rebuild(vh_grid *grid, bool has_avx2)
{
    double drift = grid->drift;
    uint64_t changes = grid->changes;
    if (grid->cell > 0)
        vh_grid_build(grid, grid->cell, has_avx2);
    grid->drift = drift;
    grid->changes = changes;
}
