/* Built classes and ships: their layouts, and the conversion between the bow, which the host sees,
 * and the direction of best thrust, which the rules treat as forward. */
#ifndef VH_WORLD_BUILT_H
#define VH_WORLD_BUILT_H

#include "core/world/shape.h"

static inline const vh_build *vh_build_of(const vh_world *world, const vh_entity *ship)
{
    return &world->classes.at[ship->ship_class].build;
}

static inline vh_layout vh_layout_of(const vh_world *world, const vh_build *build)
{
    return (vh_layout){world->parts.at, vh_pool_at(&world->pool, build->layout),
                       build->layout.count, world->def.cell_size};
}

static inline vh_drive vh_drive_of(const vh_world *world, const vh_build *build)
{
    return (vh_drive){vh_pool_at(&world->pool, build->thrusters), build->thrusters.count,
                      build->lever};
}

/* The strategy that the host gave the ship, or else a random one from the world's seed and its
 * id. */
static inline vh_strategy vh_strategy_of(const vh_world *world, uint32_t slot)
{
    const vh_builder *builder = vh_pool_at(&world->pool, world->records.at[slot].builder);
    if (builder)
        return builder->strategy;
    vh_strategy drawn;
    vh_strategy_init(&drawn, sizeof drawn,
                     vh_random_stream(world->def.seed, world->entities.at[slot].id));
    return drawn;
}

/* Turns a vector counter-clockwise by the angle from the bow to the axis, or with `way` -1 back. */
static inline vh_vec3 vh_rotate_by_thrust_axis(const vh_build *build, vh_vec3 v, double way)
{
    double sine = way * build->axis_y;
    return vh_vec(v.x * build->axis_x - v.y * sine, v.x * sine + v.y * build->axis_x, v.z);
}

/* The `forward` at which the ship's bow points that way. */
static inline vh_vec3 vh_forward_for_bow(const vh_world *world, const vh_entity *ship, vh_vec3 bow)
{
    return ship->flags & VH_IS_BUILT ? vh_rotate_by_thrust_axis(vh_build_of(world, ship), bow, 1)
                                     : bow;
}

static inline vh_vec3 vh_bow_for_forward(const vh_world *world, const vh_entity *ship,
                                         vh_vec3 forward)
{
    return ship->flags & VH_IS_BUILT
               ? vh_rotate_by_thrust_axis(vh_build_of(world, ship), forward, -1)
               : forward;
}

/* For a built ship whose attitude has just been set by its bow. It stays level. */
static inline void vh_face_engines(vh_world *world, uint32_t slot)
{
    vh_attitude *attitude = &world->attitudes.at[slot];
    vh_vec3 bow = attitude->forward.z == 0
                      ? attitude->forward
                      : vh_unit_or(vh_across(attitude->forward, VH_WORLD_UP), vh_vec(1, 0, 0));
    attitude->forward =
        vh_rotate_by_thrust_axis(vh_build_of(world, &world->entities.at[slot]), bow, 1);
    attitude->up = VH_WORLD_UP;
}

/* Undoes that, before the ship's class changes. */
static inline void vh_face_bow(vh_world *world, uint32_t slot)
{
    vh_entity *ship = &world->entities.at[slot];
    world->attitudes.at[slot].forward =
        vh_bow_for_forward(world, ship, world->attitudes.at[slot].forward);
    ship->flags &= (uint16_t)~VH_IS_BUILT;
}

#endif
