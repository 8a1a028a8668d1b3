/* What a weapon's `versus` makes of its damage to a given target. */
#ifndef VH_WORLD_VERSUS_H
#define VH_WORLD_VERSUS_H

#include "core/world/tags.h"

/* The factors of damage, with those for the target's tags in them. */
typedef struct vh_versus {
    double shield, hull;
} vh_versus;

/* The weapon must exist, here and below. */
vh_versus vh_versus_of(const vh_world *world, vh_id weapon, const vh_entity *target);

/* The product of the factors for the target's tags alone. */
vh_weighing vh_versus_tags(const vh_world *world, vh_id weapon, const vh_entity *target);

/* The plain damage that does the same as this shot: taken off `shield` first, and then the hull. */
double vh_plain_damage(vh_versus factors, double damage, double shield);

/* That of one shot of the weapon, which meets so much shield. */
double vh_shot_damage(const vh_world *world, vh_id weapon, const vh_entity *target, double shield);

static inline double vh_shield_regen_of(const vh_world *world, const vh_entity *target)
{
    if (!(target->flags & VH_IS_SHIP))
        return 0;
    const vh_class_def *spec = &world->classes.at[target->ship_class].def;
    return spec->shield > 0 ? spec->shield_regen : 0;
}

/* Brings what the weapon keeps of its list up to date. */
void vh_summarise_versus(vh_world *world, vh_id weapon);

#endif
