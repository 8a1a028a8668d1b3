/* Searches the spatial hash: through its rows if the query is small, else depth first down its
 * tree. */
#include "core/world/search.h"

/* The work of testing a node, where testing a body costs 1. */
enum { COST_OF_NODE = 2 };

/* In a dense cell one body is about as near as the next, so work counts this many times over, and
 * the search settles for a small sample. */
enum { COST_IN_DENSE_CELL = 48 };

/* A cell's bodies are scattered in memory, so each is prefetched this many ahead. */
enum { PREFETCH_DISTANCE = 8 };

/* A node with more children than this is read in batches, or they would not fit on the stack.
 * It goes back there with this flag, on top of the number that have been read. */
enum { BATCH = 32 };
static const uint32_t PARTLY_READ = 1U << 31;

/* The square of the distance from the search's box to the node's. */
static inline double squared_gap(const vh_search *search, const vh_grid_node *node)
{
    vh_vec3 apart = vh_sub(node->centre, search->centre), room = vh_add(node->half, search->half);
    vh_vec3 gap = vh_sub(vh_vec(fabs(apart.x), fabs(apart.y), fabs(apart.z)), room);
    /* Twice the positive part of each, without a branch. */
    return 0.25 * vh_length_squared(vh_add(gap, vh_vec(fabs(gap.x), fabs(gap.y), fabs(gap.z))));
}

/* The box round a long diagonal holds much that the segment itself passes by. */
static inline bool line_passes(const vh_search *search, vh_vec3 centre, double radius)
{
    double reach = search->reach + search->grid->drift + radius;
    vh_vec3 off = vh_cross(vh_sub(centre, search->centre), search->span);
    return vh_length_squared(off) <= reach * reach * vh_length_squared(search->span);
}

/* Stacks the nodes that may matter, with the nearest on top. Which do is unpredictable, so the loop
 * selects rather than branches. */
static void push(vh_search *search, const uint32_t *nodes, uint32_t count)
{
    const vh_grid *grid = search->grid;
    uint32_t nearest = VH_NO_INDEX, depth = search->depth;
    double reach = search->reach + grid->drift, least = VH_ENDLESS;
    for (uint32_t i = 0; i < count && depth < VH_GRID_STACK; i++) {
        const vh_grid_node *node = &grid->nodes.at[nodes[i]];
        double squared = squared_gap(search, node);
        uint32_t matters = (uint32_t)(squared <= reach * reach) &
                           (uint32_t)((node->categories & search->categories) != 0);
        if (search->is_segment && matters)
            matters = line_passes(search, node->centre, vh_length(node->half));
        squared = matters ? squared : VH_ENDLESS;
        nearest = squared < least ? depth : nearest;
        least = vh_min(squared, least);
        search->stack[depth] = nodes[i];
        depth += matters;
    }
    for (uint32_t i = search->depth; i < depth; i++) {
        const vh_grid_node *node = &grid->nodes.at[search->stack[i]];
        VH_PREFETCH(node->is_cell ? (const void *)&grid->order.at[node->first]
                                  : &grid->children.at[node->first]);
    }
    search->depth = depth;
    search->work -= (int32_t)count * COST_OF_NODE;
    if (nearest != VH_NO_INDEX) {
        uint32_t top = search->stack[search->depth - 1];
        search->stack[search->depth - 1] = search->stack[nearest];
        search->stack[nearest] = top;
    }
}

static void push_children(vh_search *search, uint32_t index, uint32_t read)
{
    const vh_grid_node *node = &search->grid->nodes.at[index];
    uint32_t count = node->count - read;
    if (count > BATCH && search->depth + 2 < VH_GRID_STACK) {
        count = BATCH;
        search->stack[search->depth++] = read + BATCH;
        search->stack[search->depth++] = index | PARTLY_READ;
    }
    push(search, search->grid->children.at + node->first + read, count);
}

static void begin_among_small(vh_search *search, vh_vec3 start)
{
    const vh_grid *grid = search->grid;
    double reach = search->reach + grid->drift;
    /* The rows would test every body of a dense cell, only to find that there are too many. */
    if (grid->dense_cells.count > 0 && squared_gap(search, &grid->dense_cells) == 0) {
        push(search, &grid->small_root, 1);
        return;
    }
    if (!VH_DISPATCH(grid->has_avx2, vh_rows_find)(&grid->rows, start, search->span, reach,
                                                   search->categories, &search->row_results))
        push(search, &grid->small_root, 1);
    search->work -= (int32_t)search->row_results.read;
}

void vh_search_begin(vh_search *search, const vh_grid *grid, vh_vec3 start, vh_vec3 span,
                     double reach, uint64_t categories, uint32_t turn)
{
    search->grid = grid;
    search->reach = reach;
    search->centre = vh_add_scaled(start, span, 0.5);
    search->half = vh_scale(vh_vec(fabs(span.x), fabs(span.y), fabs(span.z)), 0.5);
    search->span = span;
    search->is_segment = !vh_is_zero(span);
    search->is_in_dense_cell = false;
    search->categories = categories;
    search->work = VH_SEARCH_ALLOWANCE;
    search->turn = turn;
    search->wrap_at = search->wrap_to = search->left = search->depth = search->row_results.count =
        0;
    if (grid->order.count == 0)
        return;
    if (grid->small_root != VH_NO_INDEX &&
        (grid->nodes.at[grid->small_root].categories & categories))
        begin_among_small(search, start);
    if (grid->large_root != VH_NO_INDEX)
        push(search, &grid->large_root, 1);
}

static bool touches_bounds(const vh_search *search, const vh_grid_item *item)
{
    const vh_grid *grid = search->grid;
    vh_grid_node bounds = {.centre = item->position,
                           .half = grid->halves.at[item - grid->items.at]};
    double reach = search->reach + grid->drift;
    return squared_gap(search, &bounds) <= reach * reach;
}

static inline bool may_be_within(const vh_search *search, const vh_grid_item *item)
{
    vh_vec3 apart = vh_sub(item->position, search->centre);
    double reach = search->reach + search->grid->drift + item->radius;
    if (search->grid->halves.count && !touches_bounds(search, item))
        return false;
    if (search->is_segment) {
        if (!line_passes(search, item->position, item->radius))
            return false;
        apart = vh_add_scaled(apart, search->span, 0.5);
        apart = vh_add_scaled(apart, search->span, -vh_nearest_share(search->span, apart));
    }
    return vh_length_squared(apart) <= reach * reach;
}

static const vh_grid_item *next_in_cell(vh_search *search)
{
    const vh_grid *grid = search->grid;
    int32_t cost_factor = search->is_in_dense_cell ? COST_IN_DENSE_CELL : 1;
    while (search->left > 0 && search->work > 0) {
        const vh_grid_item *item = &grid->items.at[grid->order.at[search->next++]];
        if (search->next + PREFETCH_DISTANCE < search->wrap_at)
            vh_fetch_ahead(&grid->items.at[grid->order.at[search->next + PREFETCH_DISTANCE]],
                           sizeof *item, 0);
        search->work -= cost_factor;
        search->left--;
        if (search->next == search->wrap_at)
            search->next = search->wrap_to;
        if ((item->categories & search->categories) && may_be_within(search, item)) {
            search->work -= cost_factor * VH_COST_OF_YIELD;
            return item;
        }
    }
    return NULL;
}

bool vh_search_tree(vh_search *search, uint32_t *found)
{
    const vh_grid_item *item = next_in_cell(search);
    while (!item && search->depth > 0 && search->work > 0) {
        uint32_t top = search->stack[--search->depth], index = top & ~PARTLY_READ;
        uint32_t read = top & PARTLY_READ ? search->stack[--search->depth] : 0;
        const vh_grid_node *node = &search->grid->nodes.at[index];
        uint32_t count = node->count;
        double reach = search->reach + search->grid->drift;
        if (squared_gap(search, node) > reach * reach)
            continue;
        if (!node->is_cell) {
            push_children(search, index, read);
            continue;
        }
        search->left = count;
        search->is_in_dense_cell = node->is_dense;
        search->wrap_to = node->first;
        search->wrap_at = node->first + count;
        search->next = node->first + (count > VH_CROWDED_CELL ? search->turn % count : 0);
        item = next_in_cell(search);
    }
    *found = item ? item->index : VH_NO_INDEX;
    return item != NULL;
}
