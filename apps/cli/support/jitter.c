/* Moves ships' starting positions at random, for --jitter. */
#include "support/jitter.h"

#include "voidhelm/maths.h"
#include "voidhelm/vector.h"
#include "voidhelm/voidhelm.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* A ship that finds no room in this many tries stays where it is. */
enum { MAX_TRIES = 16 };

/* The first random stream. The world and the simulator number theirs from 0, so none is shared. */
static const uint64_t jitter_stream = 0x6a69747465720000;

/* The default distance is a tenth of the longest weapon range, so that it changes who fires first
 * but not who is in reach, and at most a twentieth of the ships' span, so that formations survive.
 */
static const double range_divisor = 10, span_divisor = 20;

typedef struct bounds {
    vh_body body;
    double reach; /* of a sphere that holds it whichever way it points; negative if not solid */
    double range; /* of its longest weapon */
    bool mobile;
} bounds;

/* The ships, and then the objects. */
typedef struct start_bodies {
    bounds *bodies;
    uint32_t ships, count;
} start_bodies;

static void measure_ship(vh_world *world, vh_id id, bounds *shape)
{
    vh_ship_def ship;
    vh_class_def design;
    vh_ship_get(world, id, &ship, sizeof ship);
    vh_class_get(world, ship.ship_class, &design, sizeof design);
    shape->reach = design.radius + design.length / 2;
    vh_ship_status status;
    vh_ship_get_status(world, id, &status, sizeof status);
    shape->mobile = design.max_speed > 0 && !status.docked;
    for (uint32_t i = 0; i < design.hardpoint_count; i++) {
        vh_hardpoint_def mount;
        vh_weapon_def weapon;
        vh_class_get_hardpoint(world, ship.ship_class, i, &mount, sizeof mount);
        vh_weapon_get(world, mount.weapon, &weapon, sizeof weapon);
        shape->range = vh_max(shape->range, weapon.range);
    }
}

static void measure_object(vh_world *world, vh_id id, bounds *shape)
{
    vh_object_def object;
    vh_object_get(world, id, &object, sizeof object);
    shape->reach = vh_object_kind_is_solid(object.kind) ? object.radius : -1;
}

static vh_status read_bodies(vh_world *world, start_bodies *all)
{
    uint32_t ships, objects;
    vh_world_list(world, VH_ID_SHIP, NULL, 0, &ships);
    vh_world_list(world, VH_ID_OBJECT, NULL, 0, &objects);
    size_t room = (size_t)ships + objects + 1;
    *all = (start_bodies){calloc(room, sizeof *all->bodies), ships, ships + objects};
    vh_id *ids = calloc(room, sizeof *ids);
    bool allocated = ids && all->bodies;
    if (allocated) {
        vh_world_list(world, VH_ID_SHIP, ids, ships, &ships);
        vh_world_list(world, VH_ID_OBJECT, ids + ships, objects, &objects);
        for (uint32_t i = 0; i < all->count; i++) {
            vh_world_get_body(world, ids[i], &all->bodies[i].body, sizeof(vh_body));
            (i < ships ? measure_ship : measure_object)(world, ids[i], &all->bodies[i]);
        }
    }
    free(ids);
    return allocated ? VH_OK : VH_ERROR_MEMORY;
}

/* A point spread evenly over the unit ball, or over the disc in 2D. */
static vh_vec3 random_offset(uint64_t *stream, const vh_world_def *space)
{
    for (;;) {
        vh_vec3 offset;
        offset.x = 2 * vh_random(stream) - 1;
        offset.y = 2 * vh_random(stream) - 1;
        offset.z = 2 * vh_random(stream) - 1;
        if (space->dimensions == 2)
            *(space->up_axis == VH_UP_Y ? &offset.y : &offset.z) = 0;
        if (vh_length_squared(offset) <= 1)
            return offset;
    }
}

static bool has_room(const start_bodies *all, const bounds *ship, vh_vec3 place)
{
    for (const bounds *other = all->bodies; other < all->bodies + all->count; other++) {
        double least = ship->reach + other->reach;
        if (other != ship && other->reach >= 0 &&
            vh_length_squared(vh_sub(place, other->body.position)) <= least * least)
            return false;
    }
    return true;
}

vh_status jitter_starts(vh_world *world, double distance)
{
    if (distance <= 0)
        return VH_OK;
    vh_world_def space;
    vh_world_get(world, &space, sizeof space);
    start_bodies all;
    vh_status status = read_bodies(world, &all);
    for (uint32_t i = 0; status == VH_OK && i < all.ships; i++) {
        bounds *ship = &all.bodies[i];
        uint64_t stream = vh_random_stream(space.seed, jitter_stream + i);
        for (int attempt = 0; ship->mobile && attempt < MAX_TRIES; attempt++) {
            vh_vec3 offset = random_offset(&stream, &space);
            vh_vec3 place = vh_add_scaled(ship->body.position, offset, distance);
            if (has_room(&all, ship, place)) {
                ship->body.position = place;
                status = vh_world_set_bodies(world, &ship->body, 1, sizeof ship->body);
                break;
            }
        }
    }
    free(all.bodies);
    return status;
}

static double span_of_ships(const start_bodies *all)
{
    vh_vec3 low = all->bodies[0].body.position, high = low;
    for (uint32_t i = 0; i < all->ships; i++) {
        vh_vec3 at = all->bodies[i].body.position;
        low = vh_vec(vh_min(low.x, at.x), vh_min(low.y, at.y), vh_min(low.z, at.z));
        high = vh_vec(vh_max(high.x, at.x), vh_max(high.y, at.y), vh_max(high.z, at.z));
    }
    return vh_distance(low, high);
}

vh_status jitter_default(vh_world *world, double *distance)
{
    start_bodies all;
    vh_status status = read_bodies(world, &all);
    if (status == VH_OK) {
        double range = 0;
        for (uint32_t i = 0; i < all.ships; i++)
            range = vh_max(range, all.bodies[i].range);
        /* Rounded through text, so that typing the printed figure gives exactly the same distance.
         */
        char digits[32];
        snprintf(digits, sizeof digits, "%.1e",
                 vh_min(range / range_divisor, span_of_ships(&all) / span_divisor));
        *distance = strtod(digits, NULL);
    }
    free(all.bodies);
    return status;
}
