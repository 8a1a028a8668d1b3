/* Stores lists of tags by owner, and multiplies their weights for a target. */
#include "core/world/tags.h"

#include "core/world/fields.h"

#include <string.h>

/* A product of weights stops here, so that a range divided by it stays a usable number. */
static const double GREATEST_PRODUCT = 1e12;

static uint64_t key_of(vh_id owner, uint32_t kind)
{
    return owner * VH_LIST_KINDS + kind;
}

static vh_tag_list *list_of(const vh_world *world, vh_id owner, uint32_t kind)
{
    uint32_t number = vh_map_get(&world->tag_list_of_key, key_of(owner, kind));
    return number ? &world->tag_lists.at[number - 1] : NULL;
}

static void index_list(vh_world *world, uint32_t index)
{
    const vh_tag_list *list = &world->tag_lists.at[index];
    vh_map_set(&world->tag_list_of_key, key_of(list->owner, list->kind), index + 1);
}

vh_tags vh_tags_of(const vh_world *world, vh_id owner, uint32_t kind)
{
    const vh_tag_list *list = list_of(world, owner, kind);
    return list ? vh_tags_in(world, list) : (vh_tags){NULL, 0};
}

const vh_tag_entry *vh_find_tag(const vh_world *world, vh_tags tags, const char *name)
{
    for (uint32_t i = 0; i < tags.count; i++)
        if (strcmp(vh_text_of(world, tags.at[i].name), name) == 0)
            return &tags.at[i];
    return NULL;
}

bool vh_reserve_tag_lists(vh_world *world, uint32_t more)
{
    uint32_t count = world->tag_lists.count + more;
    return VH_RESERVE(&world->allocator, world->tag_lists, count) &&
           vh_map_reserve(&world->tag_list_of_key, &world->allocator, count);
}

bool vh_index_tag_lists(vh_world *world)
{
    if (!vh_reserve_tag_lists(world, 0))
        return false;
    for (uint32_t i = 0; i < world->tag_lists.count; i++)
        index_list(world, i);
    return true;
}

/* Replaces the owner's entries, whose names stay in the pool. A list exists only while it has
 * entries, and there must be room for a new one. */
static void set_entries(vh_world *world, vh_id owner, uint32_t kind, vh_slice entries)
{
    uint32_t number = vh_map_get(&world->tag_list_of_key, key_of(owner, kind));
    uint32_t index = number ? number - 1 : world->tag_lists.count++;
    vh_tag_list *list = &world->tag_lists.at[index];
    if (!number) {
        *list = (vh_tag_list){.owner = owner, .kind = kind};
        index_list(world, index);
    }
    vh_pool_give_back(&world->pool, &list->entries, sizeof(vh_tag_entry));
    list->entries = entries;
    if (entries.count > 0)
        return;
    vh_map_set(&world->tag_list_of_key, key_of(owner, kind), 0);
    *list = world->tag_lists.at[--world->tag_lists.count];
    if (index < world->tag_lists.count)
        index_list(world, index);
}

static void note_change(vh_world *world)
{
    world->priorities.is_stale = true;
    world->revision++;
}

/* The entry of that name, to be changed; or null. */
static vh_tag_entry *own_entry(vh_world *world, vh_id owner, uint32_t kind, const char *name)
{
    vh_tags tags = vh_tags_of(world, owner, kind);
    const vh_tag_entry *found = vh_find_tag(world, tags, name);
    if (!found)
        return NULL;
    vh_tag_entry *entries = vh_pool_at(&world->pool, list_of(world, owner, kind)->entries);
    return &entries[found - tags.at];
}

static bool store_tag_name(vh_world *world, const char *name, vh_slice *stored)
{
    if (!vh_pool_take(&world->pool, &world->allocator, (uint32_t)strlen(name) + 1, 1, stored))
        return false;
    memcpy(world->pool.words.at + stored->start, name, stored->count);
    return true;
}

static bool append_entry(vh_world *world, vh_id owner, uint32_t kind, const char *name,
                         double weight)
{
    vh_tag_entry added = {.weight = weight};
    vh_slice longer;
    uint32_t count = vh_tags_of(world, owner, kind).count;
    if (!vh_reserve_tag_lists(world, 1) || !store_tag_name(world, name, &added.name))
        return false;
    if (!vh_pool_take(&world->pool, &world->allocator, count + 1, sizeof added, &longer)) {
        vh_pool_give_back(&world->pool, &added.name, 1);
        return false;
    }
    vh_tags old = vh_tags_of(world, owner, kind);
    vh_tag_entry *entries = vh_pool_at(&world->pool, longer);
    for (uint32_t i = 0; i < longer.count; i++)
        entries[i] = i < old.count ? old.at[i] : added;
    set_entries(world, owner, kind, longer);
    return true;
}

bool vh_put_tag(vh_world *world, vh_id owner, uint32_t kind, const char *name, double weight)
{
    vh_tag_entry *entry = own_entry(world, owner, kind, name);
    if (entry && entry->weight == weight)
        return true;
    if (entry)
        entry->weight = weight;
    else if (!append_entry(world, owner, kind, name, weight))
        return false;
    note_change(world);
    return true;
}

bool vh_take_tag_out(vh_world *world, vh_id owner, uint32_t kind, const char *name)
{
    vh_slice shorter;
    const vh_tag_entry *entry = own_entry(world, owner, kind, name);
    if (!entry)
        return true;
    vh_slice gone = entry->name;
    if (!vh_pool_take(&world->pool, &world->allocator, vh_tags_of(world, owner, kind).count - 1,
                      sizeof *entry, &shorter))
        return false;
    vh_tags old = vh_tags_of(world, owner, kind);
    vh_tag_entry *entries = vh_pool_at(&world->pool, shorter);
    for (uint32_t i = 0, kept = 0; i < old.count && kept < shorter.count; i++)
        if (old.at[i].name.start != gone.start)
            entries[kept++] = old.at[i];
    vh_pool_give_back(&world->pool, &gone, 1);
    set_entries(world, owner, kind, shorter);
    note_change(world);
    return true;
}

void vh_drop_tags(vh_world *world, vh_id owner)
{
    for (uint32_t kind = 0; kind < VH_LIST_KINDS; kind++) {
        const vh_tag_list *list = list_of(world, owner, kind);
        if (!list)
            continue;
        vh_tag_entry *entries = vh_pool_at(&world->pool, list->entries);
        for (uint32_t i = 0; i < list->entries.count; i++)
            vh_pool_give_back(&world->pool, &entries[i].name, 1);
        set_entries(world, owner, kind, (vh_slice){0, 0});
    }
}

uint64_t vh_tag_bytes(const vh_world *world, vh_id owner)
{
    uint64_t bytes = 0;
    for (uint32_t kind = 0; kind < VH_LIST_KINDS; kind++)
        bytes += vh_tags_of(world, owner, kind).count * (sizeof(vh_tag_entry) + VH_MAX_NAME + 1);
    return bytes;
}

void vh_copy_tags(vh_world *to, vh_id heir, const vh_world *from, vh_id owner)
{
    for (uint32_t kind = 0; kind < VH_LIST_KINDS; kind++) {
        vh_tags old = vh_tags_of(from, owner, kind);
        vh_slice copy;
        if (old.count == 0)
            continue;
        vh_pool_take(&to->pool, &to->allocator, old.count, sizeof *old.at, &copy);
        vh_tag_entry *entries = vh_pool_at(&to->pool, copy);
        for (uint32_t i = 0; i < copy.count; i++) {
            store_tag_name(to, vh_text_of(from, old.at[i].name), &entries[i].name);
            entries[i].weight = old.at[i].weight;
        }
        set_entries(to, heir, kind, copy);
        note_change(to);
    }
}

static vh_id id_of_origin(const vh_world *world, uint32_t ship_class)
{
    return vh_slots_owner(&world->class_ids, vh_origin_of(world, ship_class));
}

/* An armed station has a class only for its guns, and so no pursuit class. */
vh_carried_tags vh_tags_carried_by(const vh_world *world, vh_id id)
{
    vh_carried_tags carried = {.class_name = "", .pursuit_class = ""};
    const vh_entity *entity = vh_entity_of(world, id);
    if (entity)
        carried.own = vh_tags_of(world, id, VH_LIST_CARRIED);
    if (entity && !(entity->flags & VH_THINKS))
        return carried;
    uint32_t index = entity ? entity->ship_class : vh_index_of(id);
    carried.of_class = vh_tags_of(world, id_of_origin(world, index), VH_LIST_CARRIED);
    carried.class_name = vh_text_of(world, world->classes.at[vh_origin_of(world, index)].name);
    if (vh_kind_of(id) != VH_ID_OBJECT)
        carried.pursuit_class =
            vh_word_of_field(VH_TABLE_CLASS, offsetof(vh_class_def, pursuit_class),
                             world->classes.at[index].def.pursuit_class);
    return carried;
}

bool vh_carries(const vh_world *world, const vh_carried_tags *carried, const char *name)
{
    return strcmp(name, carried->class_name) == 0 || strcmp(name, carried->pursuit_class) == 0 ||
           vh_find_tag(world, carried->own, name) || vh_find_tag(world, carried->of_class, name);
}

static void add_layer(const vh_world *world, vh_tag_weights *weights, vh_id owner, uint32_t kind)
{
    weights->layers[weights->count] = vh_tags_of(world, owner, kind);
    weights->count += weights->layers[weights->count].count > 0;
}

vh_tag_weights vh_tag_weights_at(const vh_world *world, vh_id scope, uint32_t kind)
{
    vh_tag_weights weights = {.count = 0};
    const vh_entity *entity = vh_entity_of(world, scope);
    bool is_class = vh_kind_of(scope) == VH_ID_CLASS;
    add_layer(world, &weights, is_class ? id_of_origin(world, vh_index_of(scope)) : scope, kind);
    if (entity) {
        add_layer(world, &weights, id_of_origin(world, entity->ship_class), kind);
        add_layer(world, &weights, vh_slots_owner(&world->faction_ids, entity->faction), kind);
    }
    if (scope && vh_kind_of(scope) != VH_ID_WEAPON)
        add_layer(world, &weights, 0, kind);
    return weights;
}

const vh_tag_entry *vh_weight_of_tag(const vh_world *world, const vh_tag_weights *weights,
                                     const char *name)
{
    const vh_tag_entry *entry = NULL;
    for (uint32_t i = 0; !entry && i < weights->count; i++)
        entry = vh_find_tag(world, weights->layers[i], name);
    return entry;
}

vh_weighing vh_weigh(const vh_world *world, const vh_tag_weights *weights, const vh_entity *target)
{
    vh_weighing result = {1, 1};
    if (weights->count == 0)
        return result;
    vh_carried_tags carried = vh_tags_carried_by(world, target->id);
    vh_tag_weights narrower = *weights;
    for (narrower.count = 0; narrower.count < weights->count; narrower.count++) {
        vh_tags layer = weights->layers[narrower.count];
        for (uint32_t i = 0; i < layer.count; i++) {
            const char *name = vh_text_of(world, layer.at[i].name);
            double weight = layer.at[i].weight;
            if (vh_weight_of_tag(world, &narrower, name))
                continue;
            result.greatest = vh_min(result.greatest * vh_max(weight, 1), GREATEST_PRODUCT);
            if (vh_carries(world, &carried, name))
                result.weight = vh_min(result.weight * weight, GREATEST_PRODUCT);
        }
    }
    return result;
}
