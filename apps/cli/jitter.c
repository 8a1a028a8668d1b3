#include "jitter.h"

#include "voidhelm/maths.h"
#include "voidhelm/vector.h"
#include "voidhelm/voidhelm.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* A ship that finds no room in this many tries stays where it is. */
enum { TRIES = 16 };

/* Far from the streams that the world and the simulator number from 0. */
static const uint64_t jitter_stream = 0x6a69747465720000;

typedef struct hull {
    vh_body body;
    double reach; /* of a sphere that holds it whichever way it points; negative if not solid */
    double range; /* of its longest weapon */
    bool mobile;
} hull;

/* The ships, and then the objects. */
typedef struct layout {
    hull *hulls;
    uint32_t ships, count;
} layout;

static void measure_ship(vh_world *world, vh_id id, hull *shape)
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

static void measure_object(vh_world *world, vh_id id, hull *shape)
{
    vh_object_def object;
    vh_object_get(world, id, &object, sizeof object);
    shape->reach = vh_object_kind_is_solid(object.kind) ? object.radius : -1;
}

static vh_status read_layout(vh_world *world, layout *field)
{
    uint32_t ships, objects;
    vh_world_list(world, VH_ID_SHIP, NULL, 0, &ships);
    vh_world_list(world, VH_ID_OBJECT, NULL, 0, &objects);
    size_t room = (size_t)ships + objects + 1;
    *field = (layout){calloc(room, sizeof *field->hulls), ships, ships + objects};
    vh_id *ids = calloc(room, sizeof *ids);
    bool allocated = ids && field->hulls;
    if (allocated) {
        vh_world_list(world, VH_ID_SHIP, ids, ships, &ships);
        vh_world_list(world, VH_ID_OBJECT, ids + ships, objects, &objects);
        for (uint32_t i = 0; i < field->count; i++) {
            vh_world_get_body(world, ids[i], &field->hulls[i].body, sizeof(vh_body));
            (i < ships ? measure_ship : measure_object)(world, ids[i], &field->hulls[i]);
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

static bool has_room(const layout *field, const hull *ship, vh_vec3 place)
{
    for (const hull *other = field->hulls; other < field->hulls + field->count; other++) {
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
    layout field;
    vh_status status = read_layout(world, &field);
    for (uint32_t i = 0; status == VH_OK && i < field.ships; i++) {
        hull *ship = &field.hulls[i];
        uint64_t stream = vh_random_stream(space.seed, jitter_stream + i);
        for (int attempt = 0; ship->mobile && attempt < TRIES; attempt++) {
            vh_vec3 offset = random_offset(&stream, &space);
            vh_vec3 place = vh_add_scaled(ship->body.position, offset, distance);
            if (has_room(&field, ship, place)) {
                ship->body.position = place;
                status = vh_world_set_bodies(world, &ship->body, 1, sizeof ship->body);
                break;
            }
        }
    }
    free(field.hulls);
    return status;
}

static double span_of_ships(const layout *field)
{
    vh_vec3 low = field->hulls[0].body.position, high = low;
    for (uint32_t i = 0; i < field->ships; i++) {
        vh_vec3 at = field->hulls[i].body.position;
        low = vh_vec(vh_min(low.x, at.x), vh_min(low.y, at.y), vh_min(low.z, at.z));
        high = vh_vec(vh_max(high.x, at.x), vh_max(high.y, at.y), vh_max(high.z, at.z));
    }
    return vh_distance(low, high);
}

vh_status jitter_default(vh_world *world, double *distance)
{
    layout field;
    vh_status status = read_layout(world, &field);
    if (status == VH_OK) {
        double range = 0;
        for (uint32_t i = 0; i < field.ships; i++)
            range = vh_max(range, field.hulls[i].range);
        /* Through text, so that the figure which a user reads and types is the very one used. */
        char digits[32];
        snprintf(digits, sizeof digits, "%.1e", vh_min(range / 10, span_of_ships(&field) / 20));
        *distance = strtod(digits, NULL);
    }
    free(field.hulls);
    return status;
}
