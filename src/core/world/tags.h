/* Lists of tags: those that a class, ship or object carries, and those to which a scope gives
 * weights. A new use of weights needs only a new VH_LIST_* kind. */
#ifndef VH_WORLD_TAGS_H
#define VH_WORLD_TAGS_H

#include "core/world/world.h"

/* It lasts until the pool next changes. */
typedef struct vh_tags {
    const vh_tag_entry *at;
    uint32_t count;
} vh_tags;

static inline vh_tags vh_tags_in(const vh_world *world, const vh_tag_list *list)
{
    return (vh_tags){vh_pool_at(&world->pool, list->entries), list->entries.count};
}

/* The owner's own list of that kind, which may be empty. */
vh_tags vh_tags_of(const vh_world *world, vh_id owner, uint32_t kind);

/* Null if the list lacks it. */
const vh_tag_entry *vh_find_tag(const vh_world *world, vh_tags tags, const char *name);

/* Adds or changes an entry. The name must not lie in the pool. False if memory ran out. */
bool vh_put_tag(vh_world *world, vh_id owner, uint32_t kind, const char *name, double weight);

/* The same for taking one out. */
bool vh_take_tag_out(vh_world *world, vh_id owner, uint32_t kind, const char *name);

/* Frees all the lists of something that is being removed. */
void vh_drop_tags(vh_world *world, vh_id owner);

/* The pool bytes that a copy of the owner's lists takes. */
uint64_t vh_tag_bytes(const vh_world *world, vh_id owner);

/* After this, and with room in the pool, so many more lists cannot fail to be added. */
bool vh_reserve_tag_lists(vh_world *world, uint32_t more);

/* Gives `heir`, which has no lists, copies of those of `owner` in another world. */
void vh_copy_tags(vh_world *to, vh_id heir, const vh_world *from, vh_id owner);

/* For a loaded world. False if memory ran out. */
bool vh_index_tag_lists(vh_world *world);

/* All the tags that something carries. */
typedef struct vh_carried_tags {
    vh_tags own, of_class;
    const char *class_name, *pursuit_class; /* or "" */
} vh_carried_tags;

/* The id is that of a class, a ship or an object. */
vh_carried_tags vh_tags_carried_by(const vh_world *world, vh_id id);
bool vh_carries(const vh_world *world, const vh_carried_tags *carried, const char *name);

/* The lists of weights that hold at a scope, the narrowest first. */
typedef struct vh_tag_weights {
    vh_tags layers[4];
    uint32_t count;
} vh_tag_weights;

/* The scope is 0, or the id of a faction, a class, a weapon or an entity that thinks. A weapon has
 * only its own list. */
vh_tag_weights vh_tag_weights_at(const vh_world *world, vh_id scope, uint32_t kind);

/* The entry that is in force for a tag; or null. */
const vh_tag_entry *vh_weight_of_tag(const vh_world *world, const vh_tag_weights *weights,
                                     const char *name);

typedef struct vh_weighing {
    double weight;
    double greatest; /* that any target could have; 1 or more */
} vh_weighing;

/* Multiplies the weights in force for the tags that the target carries. */
vh_weighing vh_weigh(const vh_world *world, const vh_tag_weights *weights, const vh_entity *target);

#endif
