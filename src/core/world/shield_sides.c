/* Keeps the sides of shields, apart from the ships, so that a ship without any takes no room. */
#include "core/world/shield_sides.h"

static double sum_of(const vh_shield_sides *sides, uint32_t count)
{
    double sum = 0;
    for (uint32_t i = 0; i < count; i++)
        sum += sides->strengths[i];
    return sum;
}

vh_shield_sides vh_shield_sides_of(const vh_world *world, const vh_entity *ship)
{
    uint32_t count = vh_shield_side_count(world, ship);
    vh_shield_sides sides = {.ship = ship->id};
    for (uint32_t i = 0; i < count && vh_knows_shield_sides(world, ship); i++)
        sides.strengths[i] = world->shield_sides.at[vh_index_of(ship->id)].strengths[i];
    double whole = vh_record_of(world, ship)->shield, sum = sum_of(&sides, count);
    double full = vh_max(whole, world->classes.at[ship->ship_class].def.shield);
    for (uint32_t i = 0; i < count && sum != whole; i++) {
        double *side = &sides.strengths[i];
        *side = whole < sum ? *side * (whole / sum)
                            : vh_lerp(*side, full / count, (whole - sum) / (full - sum));
    }
    return sides;
}

double vh_weakest_shield(const vh_world *world, const vh_entity *entity)
{
    uint32_t count = vh_shield_side_count(world, entity);
    if (count == 1)
        return vh_record_of(world, entity)->shield;
    /* One of the sides that the host does not report may be bare. */
    if (!vh_knows_shield_sides(world, entity))
        return vh_max(0,
                      vh_record_of(world, entity)->shield -
                          world->classes.at[entity->ship_class].def.shield * (count - 1) / count);
    vh_shield_sides sides = vh_shield_sides_of(world, entity);
    double weakest = VH_ENDLESS;
    for (uint32_t i = 0; i < count; i++)
        weakest = vh_min(weakest, sides.strengths[i]);
    return weakest;
}

bool vh_reserve_shield_sides(vh_world *world)
{
    return VH_RESERVE(&world->allocator, world->shield_sides, vh_slot_count(world));
}

void vh_store_shield_sides(vh_world *world, vh_shield_sides sides)
{
    uint32_t slot = vh_index_of(sides.ship);
    uint32_t count = vh_shield_side_count(world, &world->entities.at[slot]);
    while (world->shield_sides.count <= slot)
        world->shield_sides.at[world->shield_sides.count++] = (vh_shield_sides){0};
    world->shield_sides.at[slot] = sides;
    world->records.at[slot].shield = sum_of(&sides, count);
}
