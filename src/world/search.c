/* Searching the spatial hash. */
#include "world/grid.h"

/* What the steps of a search cost, in rough proportion to their time. */
enum { COST_OF_NODE = 2, COST_OF_YIELD = 12, CROWDED = 64 };

/* A node with more children than this is read in batches, or they would not fit on the stack.
 * It goes back there with this flag, on top of the number that have been read. */
enum { BATCH = 32 };
static const uint32_t HALF_READ = 1U << 31;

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

/* Stacks the nodes that may matter, with the nearest on top. Which do is anyone's guess, so the
 * loop selects rather than branches. */
static void push(vh_search *search, const uint32_t *nodes, uint32_t count)
{
    const vh_grid *grid = search->grid;
    uint32_t nearest = VH_NOWHERE, depth = search->depth;
    double reach = search->reach + grid->drift, least = VH_ENDLESS;
    for (uint32_t i = 0; i < count && depth < VH_GRID_STACK; i++) {
        const vh_grid_node *node = &grid->nodes.at[nodes[i]];
        double squared = squared_gap(search, node);
        uint32_t matters =
            (uint32_t)(squared <= reach * reach) & (uint32_t)((node->marks & search->marks) != 0);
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
        VH_PREFETCH(node->is_cell ? (const void *)&grid->items.at[node->first]
                                  : &grid->children.at[node->first]);
    }
    search->depth = depth;
    search->work -= (int32_t)count * COST_OF_NODE;
    if (nearest != VH_NOWHERE) {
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
        search->stack[search->depth++] = index | HALF_READ;
    }
    push(search, search->grid->children.at + node->first + read, count);
}

/* The finest level at which the search spans at most three cells each way. */
static const vh_grid_level *level_for(const vh_grid *grid, vh_vec3 half)
{
    double widest = vh_max(half.x, vh_max(half.y, half.z));
    /* The top two levels are so few nodes that the root is the cheaper way in. */
    for (uint32_t i = 0; i + 2 < grid->level_count && grid->levels[i].shift < 18; i++)
        if (widest < 0.99 * grid->cell * (double)(1U << grid->levels[i].shift))
            return &grid->levels[i];
    return NULL;
}

static void push_cells(vh_search *search, const vh_grid_level *level, const uint64_t *keys,
                       uint32_t count)
{
    const vh_grid *grid = search->grid;
    uint32_t nodes[27 + 1], found = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t likely = grid->tables.at[level->table + vh_grid_home(level, keys[i])];
        VH_PREFETCH(&grid->keys.at[likely]);
        VH_PREFETCH(&grid->nodes.at[likely]);
        VH_PREFETCH(&grid->nodes.at[likely].first);
    }
    for (uint32_t i = 0; i < count; i++) {
        nodes[found] = *vh_grid_entry(grid, level, keys[i]);
        found += nodes[found] != VH_NOWHERE;
    }
    push(search, nodes, found);
}

static void push_cells_around(vh_search *search)
{
    const vh_grid *grid = search->grid;
    double margin = search->reach + grid->drift + grid->largest_small;
    vh_vec3 half = vh_add(search->half, vh_vec(margin, margin, margin));
    const vh_grid_level *level = level_for(grid, half);
    if (!level) {
        push(search, &grid->small_root, 1);
        return;
    }
    const double centre[] = {search->centre.x, search->centre.y, search->centre.z};
    const double extent[] = {half.x, half.y, half.z};
    uint64_t low[3], span[3], step = (uint64_t)1 << level->shift;
    for (int axis = 0; axis < 3; axis++) {
        low[axis] = vh_grid_coordinate(grid, centre[axis] - extent[axis]) & ~(step - 1);
        span[axis] = vh_grid_coordinate(grid, centre[axis] + extent[axis]) - low[axis];
        span[axis] = span[axis] < 3 * step ? span[axis] : 2 * step; /* rounding, very far out */
    }
    /* Empty cells are weeded out without a branch, so that the reads of the table overlap. */
    uint64_t keys[27 + 1] = {0};
    uint32_t count = 0;
    for (uint64_t z = 0; z <= span[2]; z += step)
        for (uint64_t y = 0; y <= span[1]; y += step)
            for (uint64_t x = 0; x <= span[0]; x += step) {
                keys[count] = vh_grid_key(low[0] + x, low[1] + y, low[2] + z, level->shift);
                count +=
                    grid->tables.at[level->table + vh_grid_home(level, keys[count])] != VH_NOWHERE;
            }
    push_cells(search, level, keys, count);
}

void vh_search_begin(vh_search *search, const vh_grid *grid, vh_vec3 start, vh_vec3 span,
                     double reach, uint64_t marks, uint32_t turn)
{
    search->grid = grid;
    search->reach = reach;
    search->centre = vh_add_scaled(start, span, 0.5);
    search->half = vh_scale(vh_vec(fabs(span.x), fabs(span.y), fabs(span.z)), 0.5);
    search->span = span;
    search->is_segment = !vh_is_zero(span);
    search->marks = marks;
    search->work = VH_SEARCH_ALLOWANCE;
    search->turn = turn;
    search->left = search->depth = 0;
    if (grid->items.count == 0)
        return;
    if (grid->small_root != VH_NOWHERE && (grid->nodes.at[grid->small_root].marks & marks))
        push_cells_around(search);
    if (grid->large_root != VH_NOWHERE)
        push(search, &grid->large_root, 1);
}

static inline bool may_be_within(const vh_search *search, const vh_grid_item *item)
{
    vh_vec3 apart = vh_sub(item->position, search->centre);
    double reach = search->reach + search->grid->drift + item->radius;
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
    const vh_grid_item *items = search->grid->items.at;
    while (search->left > 0 && search->work-- > 0) {
        const vh_grid_item *item = &items[search->next++];
        search->left--;
        if (search->next == search->wrap_at)
            search->next = search->wrap_to;
        if ((item->marks & search->marks) && may_be_within(search, item)) {
            search->work -= COST_OF_YIELD;
            return item;
        }
    }
    return NULL;
}

const vh_grid_item *vh_search_next(vh_search *search)
{
    const vh_grid_item *item = next_in_cell(search);
    while (!item && search->depth > 0 && search->work > 0) {
        uint32_t top = search->stack[--search->depth], index = top & ~HALF_READ;
        uint32_t read = top & HALF_READ ? search->stack[--search->depth] : 0;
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
        search->wrap_to = node->first;
        search->wrap_at = node->first + count;
        search->next = node->first + (count > CROWDED ? search->turn % count : 0);
        item = next_in_cell(search);
    }
    return item;
}
