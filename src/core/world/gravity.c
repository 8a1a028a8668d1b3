/* Sums gravity over a Barnes-Hut tree of the wells, so that the cost for a ship grows only with the
 * logarithm of their number. */
#include "core/world/gravity.h"

#include "core/world/shape.h"

#include <string.h>

/* A leaf's wells are summed one by one. So are those of a node this deep, which bounds the
 * recursion when wells lie on top of each other. */
enum { LEAF_WELLS = 8, DEEPEST_NODE = 48 };

/* A group pulls as one from this many times its reach, where the error is about 1 in 100. */
static const double FAR_REACHES = 4;

double vh_strength_of(const vh_world *world, const vh_entity *entity)
{
    if (!entity->id || (entity->flags & VH_IS_SHIP))
        return 0;
    const vh_object_def *def = vh_pool_at(&world->pool, vh_record_of(world, entity)->definition);
    return def ? def->gravity * vh_half_width(entity) * vh_half_width(entity) : 0;
}

static bool list_wells(vh_world *world)
{
    vh_gravity *gravity = &world->gravity;
    gravity->wells.count = gravity->nodes.count = 0;
    for (uint32_t slot = 0; world->object_count > 0 && slot < vh_slot_count(world); slot++) {
        if (vh_strength_of(world, &world->entities.at[slot]) == 0)
            continue;
        uint32_t count = gravity->wells.count + 1;
        if (!VH_RESERVE(&world->allocator, gravity->wells, count) ||
            !VH_RESERVE(&world->allocator, gravity->order, count) ||
            !VH_RESERVE(&world->allocator, gravity->nodes, 2 * count))
            return false;
        gravity->wells.at[gravity->wells.count++] = (vh_well){.slot = slot};
    }
    gravity->is_listed = true;
    return true;
}

/* Returns whether any has moved, changed or gone. */
static bool reread_wells(vh_world *world)
{
    vh_gravity *gravity = &world->gravity;
    uint32_t count = 0;
    bool has_changed = false;
    for (uint32_t i = 0; i < gravity->wells.count; i++) {
        const vh_well *old = &gravity->wells.at[i];
        const vh_entity *object = &world->entities.at[old->slot];
        vh_well well = {object->position, vh_strength_of(world, object), vh_half_width(object),
                        old->slot, 0};
        has_changed |= well.strength != old->strength || well.radius != old->radius ||
                       !vh_is_zero(vh_sub(well.position, old->position));
        if (well.strength > 0)
            gravity->wells.at[count++] = well;
    }
    gravity->wells.count = count;
    return has_changed;
}

static const vh_well *well_at(const vh_gravity *gravity, uint32_t place)
{
    return &gravity->wells.at[gravity->order.at[place]];
}

/* Also gives the offset of the well that is furthest from the centre. */
static vh_well_node summarise(const vh_gravity *gravity, uint32_t begin, uint32_t end,
                              vh_vec3 *furthest)
{
    vh_well_node node = {.begin = begin, .end = end};
    for (uint32_t i = begin; i < end; i++) {
        const vh_well *well = well_at(gravity, i);
        node.strength += well->strength;
        node.centre = vh_add_scaled(node.centre, vh_sub(well->position, node.centre),
                                    well->strength / node.strength);
    }
    *furthest = VH_ZERO;
    for (uint32_t i = begin; i < end; i++) {
        vh_vec3 offset = vh_sub(well_at(gravity, i)->position, node.centre);
        node.reach = vh_max(node.reach, vh_length(offset) + well_at(gravity, i)->radius);
        if (vh_length_squared(offset) > vh_length_squared(*furthest))
            *furthest = offset;
    }
    return node;
}

/* Cuts the node across `axis`, midway between its ends. Returns where the second half begins. */
static uint32_t split(vh_gravity *gravity, const vh_well_node *node, vh_vec3 axis)
{
    double low = 0, high = vh_length_squared(axis);
    for (uint32_t i = node->begin; i < node->end; i++)
        low = vh_min(low, vh_dot(vh_sub(well_at(gravity, i)->position, node->centre), axis));
    uint32_t middle = node->begin, *order = gravity->order.at;
    for (uint32_t i = node->begin; i < node->end; i++) {
        if (vh_dot(vh_sub(well_at(gravity, i)->position, node->centre), axis) >= (low + high) / 2)
            continue;
        uint32_t lower = order[i];
        order[i] = order[middle];
        order[middle++] = lower;
    }
    return middle;
}

/* NOLINTNEXTLINE(misc-no-recursion): DEEPEST_NODE bounds it. */
static void add_node(vh_gravity *gravity, uint32_t begin, uint32_t end, uint32_t depth)
{
    vh_vec3 axis;
    vh_well_node *node = &gravity->nodes.at[gravity->nodes.count++];
    *node = summarise(gravity, begin, end, &axis);
    uint32_t middle =
        end - begin > LEAF_WELLS && depth < DEEPEST_NODE ? split(gravity, node, axis) : begin;
    if (middle > begin && middle < end) {
        add_node(gravity, begin, middle, depth + 1);
        add_node(gravity, middle, end, depth + 1);
    }
    node->next = gravity->nodes.count;
}

bool vh_refresh_gravity(vh_world *world)
{
    vh_gravity *gravity = &world->gravity;
    if (!gravity->is_listed && !list_wells(world))
        return false;
    if (!reread_wells(world))
        return true;
    gravity->nodes.count = 0;
    gravity->order.count = gravity->wells.count;
    for (uint32_t i = 0; i < gravity->order.count; i++)
        gravity->order.at[i] = i;
    if (gravity->wells.count > 0)
        add_node(gravity, 0, gravity->wells.count, 0);
    return true;
}

/* Below the surface the pull fades to nothing at the centre, as in a ball of even density. */
static vh_vec3 add_pull(vh_vec3 sum, vh_vec3 offset, double strength, double radius)
{
    double distance = vh_max(vh_length(offset), radius);
    return vh_add_scaled(sum, offset, strength / distance / distance / distance);
}

vh_vec3 vh_gravity_at(const vh_world *world, vh_vec3 position)
{
    const vh_gravity *gravity = &world->gravity;
    vh_vec3 sum = gravity->uniform;
    for (uint32_t i = 0; i < gravity->nodes.count;) {
        const vh_well_node *node = &gravity->nodes.at[i];
        vh_vec3 offset = vh_sub(node->centre, position);
        double far = FAR_REACHES * node->reach;
        if (gravity->wells.count > LEAF_WELLS && vh_length_squared(offset) > far * far) {
            sum = add_pull(sum, offset, node->strength, 0);
            i = node->next;
        } else if (node->next == ++i) {
            for (uint32_t place = node->begin; place < node->end; place++) {
                const vh_well *well = well_at(gravity, place);
                sum = add_pull(sum, vh_sub(well->position, position), well->strength, well->radius);
            }
        }
    }
    return sum;
}

static uint32_t insert_by_gap(vh_deep_well *found, uint32_t count, vh_deep_well well)
{
    uint32_t place = count;
    while (place > 0 && found[place - 1].gap > well.gap)
        place--;
    if (place == VH_MOST_DEEP_WELLS)
        return count;
    count += count < VH_MOST_DEEP_WELLS;
    memmove(found + place + 1, found + place, (count - 1 - place) * sizeof *found);
    found[place] = well;
    return count;
}

uint32_t vh_find_deep_wells(const vh_world *world, vh_vec3 position, double range, double limit,
                            vh_deep_well *found)
{
    const vh_gravity *gravity = &world->gravity;
    uint32_t count = 0;
    for (uint32_t i = 0; i < gravity->nodes.count;) {
        const vh_well_node *node = &gravity->nodes.at[i];
        double reach = node->reach + sqrt(vh_ratio(node->strength, limit)) + range;
        if (vh_length_squared(vh_sub(node->centre, position)) > reach * reach) {
            i = node->next;
        } else if (node->next == ++i) {
            for (uint32_t place = node->begin; place < node->end; place++) {
                const vh_well *well = well_at(gravity, place);
                double radius = sqrt(vh_ratio(well->strength, limit));
                double gap = vh_distance(well->position, position) - radius;
                if (radius > well->radius && gap < range)
                    count = insert_by_gap(
                        found, count, (vh_deep_well){&world->entities.at[well->slot], radius, gap});
            }
        }
    }
    return count;
}
