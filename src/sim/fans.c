/* The tree as searches read it: in fans, which hold three levels of it each, so that eight boxes
 * are tested at once. */
#include "support.h"
#include "tree.h"

static void add_box(sim_tree *tree, sim_fan *fan, uint32_t index)
{
    const sim_node *node = &tree->nodes.items[index];
    vh_vec3 half = vh_scale(vh_sub(node->high, node->low), 0.5);
    vh_vec3 centre = vh_add(vh_sub(node->low, fan->origin), half);
    uint32_t lane = fan->count++;
    fan->centres[0][lane] = (float)centre.x;
    fan->centres[1][lane] = (float)centre.y;
    fan->centres[2][lane] = (float)centre.z;
    fan->halves[0][lane] = (float)half.x;
    fan->halves[1][lane] = (float)half.y;
    fan->halves[2][lane] = (float)half.z;
    fan->speeds[lane] = (float)node->speed;
    fan->links[lane] = node->child ? tree->fans.count : node->begin;
    fan->balls[lane] = (uint8_t)(node->child ? 0 : node->end - node->begin);
    if (node->child)
        tree->fans.items[tree->fans.count++].node = index;
}

static void fill_fan(sim_tree *tree, sim_fan *fan)
{
    const sim_node *nodes = tree->nodes.items, *top = &nodes[fan->node];
    *fan = (sim_fan){.origin = top->low,
                     .size = sim_sum_of_sizes(vh_sub(top->high, top->low)) +
                             1e-9 * sim_sum_of_sizes(top->low),
                     .radius = top->radius,
                     .node = fan->node};
    uint32_t below[SIM_FAN] = {fan->node}, count = 1;
    for (uint32_t level = 0; level < SIM_FAN_LEVELS; level++)
        for (uint32_t i = count; i-- > 0;) {
            uint32_t child = nodes[below[i]].child;
            if (child) {
                below[i] = child;
                below[count++] = child + 1;
            }
        }
    for (uint32_t i = 0; i < count; i++)
        add_box(tree, fan, below[i]);
}

bool vhs_spread_fans(vh_sim *sim)
{
    sim_tree *tree = &sim->tree;
    tree->fans.count = 0;
    if (tree->nodes.count == 0)
        return true;
    /* Each but the root stands for a node that has children, and fewer than half of them have. */
    if (!SIM_RESERVE(sim, tree->fans, tree->nodes.capacity / 2 + 1))
        return false;
    tree->fans.items[tree->fans.count++].node = 0;
    for (uint32_t i = 0; i < tree->fans.count; i++)
        fill_fan(tree, &tree->fans.items[i]);
    return true;
}
