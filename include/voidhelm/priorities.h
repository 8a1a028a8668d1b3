/* Tags, and the priorities that make ships prefer or spare the enemies that carry them:
 *
 *     vh_world_add_tag(world, convoy_class, "prize");
 *     vh_priority_set(world, pirates, "prize", 4);
 *
 * These tags are words, and have nothing to do with the 64-bit `tag` that is the host's own. They
 * match exactly. A change takes effect at a ship's next search for targets. */
#ifndef VOIDHELM_PRIORITIES_H
#define VOIDHELM_PRIORITIES_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* `owner` is a class, a ship or an object. A tag is a name that is not empty, and an owner has up
 * to VH_MAX_TAGS. Adding one twice, or removing one that is not there, changes nothing. */
VH_API vh_status vh_world_add_tag(vh_world *world, vh_id owner, const char *tag);
VH_API vh_status vh_world_remove_tag(vh_world *world, vh_id owner, const char *tag);

/* Whether a class, ship or object carries the tag. Beside its own, a ship carries the tags and the
 * name of its class, and the name of its pursuit class. An `owner` of 0 asks whether anything does.
 */
VH_API vh_switch vh_world_has_tag(const vh_world *world, vh_id owner, const char *tag);

/* One of the tags that were added to the owner itself; "" past the last. It lasts until the world
 * next changes. */
VH_API const char *vh_world_own_tag(const vh_world *world, vh_id owner, uint32_t index);

/* A target that carries the tag counts as `weight` times as near, up to VH_MAX_WEIGHT. 0 spares it,
 * unless an order names it. The weights of a target's tags are multiplied.
 *
 * `scope` is 0, a faction, a class or a ship, as for a setting, and each overrides those before it
 * tag by tag. It may also be a weapon, whose weights then multiply those of the ship for each
 * hardpoint that has it. A scope gives weights to up to VH_MAX_TAGS tags. */
VH_API vh_status vh_priority_set(vh_world *world, vh_id scope, const char *tag, double weight);

/* Takes the scope's own weight away, so that it inherits again. */
VH_API vh_status vh_priority_clear(vh_world *world, vh_id scope, const char *tag);

/* The weight in force at that scope; 1 if none was set. */
VH_API vh_status vh_priority_get(vh_world *world, vh_id scope, const char *tag, double *weight);

/* One of the tags to which the scope itself gives a weight; "" past the last. It lasts until the
 * world next changes. */
VH_API const char *vh_priority_get_tag(const vh_world *world, vh_id scope, uint32_t index);

/* The product of the weights in force at that scope, over the tags of a ship or an object. It
 * leaves out the target's setting `attraction`. */
VH_API vh_status vh_world_weigh_target(vh_world *world, vh_id scope, vh_id target, double *weight);

#ifdef __cplusplus
}
#endif
#endif
