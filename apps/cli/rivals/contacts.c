/* Reads bodies, classes and health from the world, and guesses who aims at whom. */
#include "rivals/contacts.h"

#include "voidhelm/maths.h"

#include <stdlib.h>

/* The side of the hull that a hardpoint faces: 1 for port, -1 for starboard, 0 for the bow. */
static int side_of(double facing)
{
    return (facing > 0) - (facing < 0);
}

static main_gun find_main_gun(vh_world *world, vh_id ship_class, uint32_t hardpoints)
{
    main_gun gun = {0};
    double best = 0;
    for (uint32_t i = 0; i < hardpoints; i++) {
        vh_hardpoint_def mount;
        vh_weapon_def weapon;
        vh_class_get_hardpoint(world, ship_class, i, &mount, sizeof mount);
        vh_weapon_get(world, mount.weapon, &weapon, sizeof weapon);
        double facing = vh_radians(remainder(mount.facing, 360));
        /* A turret that picks its own targets counts only on a ship with nothing else. */
        double worth = weapon.damage / weapon.reload * (mount.secondary ? 1e-6 : 1);
        if (worth > best)
            gun = (main_gun){i, weapon.range, facing, vh_radians(mount.arc / 2), false};
        else if (worth == best && side_of(facing) != side_of(gun.facing))
            gun.on_both_sides = true;
        best = vh_max(best, worth);
    }
    return gun;
}

static void identify(vh_world *world, contact *one)
{
    vh_ship_def ship = {0};
    vh_object_def object = {0};
    bool is_ship = vh_id_kind(one->id) == VH_ID_SHIP;
    if (is_ship)
        vh_ship_get(world, one->id, &ship, sizeof ship);
    else
        vh_object_get(world, one->id, &object, sizeof object);
    one->faction = is_ship ? ship.faction : object.faction;
    one->ship_class = is_ship ? ship.ship_class : object.armament;
    one->in_play = is_ship ? ship.in_play : vh_object_kind_is_solid(object.kind);
    one->is_target = is_ship || (object.faction && object.hull > 0);
    one->design = (vh_class_def){0};
    if (one->ship_class)
        vh_class_get(world, one->ship_class, &one->design, sizeof one->design);
    one->gun = find_main_gun(world, one->ship_class, one->design.hardpoint_count);
    if (!is_ship) {
        one->design.radius = object.radius;
        one->design.hull = object.hull;
        one->design.max_speed = 0;
    }
}

static bool make_room(contacts *seen, uint32_t count)
{
    if (count <= seen->count)
        return true;
    contact *grown = realloc(seen->at, count * sizeof *grown);
    if (!grown)
        return false;
    seen->at = grown;
    while (seen->count < count)
        grown[seen->count++] = (contact){0};
    return true;
}

static bool identify_all(contacts *seen, uint32_t kind)
{
    uint32_t count;
    vh_world_list(seen->world, kind, NULL, 0, &count);
    vh_id *ids = calloc((size_t)count + 1, sizeof *ids);
    bool done = ids && vh_world_list(seen->world, kind, ids, count, &count) == VH_OK;
    for (uint32_t i = 0; done && i < count; i++) {
        done = make_room(seen, vh_id_index(ids[i]) + 1);
        if (!done)
            break;
        contact *one = &seen->at[vh_id_index(ids[i])];
        if (one->id != ids[i])
            *one = (contact){.id = ids[i]};
        identify(seen->world, one);
    }
    free(ids);
    return done;
}

vh_status contacts_refresh(contacts *seen)
{
    if (!seen->at || seen->revision != vh_world_revision(seen->world)) {
        seen->revision = vh_world_revision(seen->world);
        for (uint32_t i = 0; seen->at && i < seen->count; i++)
            seen->at[i].in_play = false;
        if (!identify_all(seen, VH_ID_SHIP) || !identify_all(seen, VH_ID_OBJECT))
            return VH_ERROR_MEMORY;
    }
    EACH_CONTACT(one, seen)
    {
        vh_condition condition;
        vh_world_get_body(seen->world, one->id, &one->body, sizeof one->body);
        vh_world_get_condition(seen->world, one->id, &condition, sizeof condition);
        one->hull = condition.hull;
        one->shield = condition.shield;
    }
    return VH_OK;
}

static bool are_enemies(const contacts *seen, const contact *one, const contact *other)
{
    uint32_t relation = VH_NEUTRAL;
    if (one->is_target && other->is_target && one->faction != other->faction)
        vh_faction_get_relation(seen->world, one->faction, other->faction, &relation);
    return relation == VH_ENEMY;
}

bool sees_enemy(const contacts *seen, const contact *ship, const contact *other)
{
    return are_enemies(seen, ship, other) && gap_to(ship, other) <= ship->design.sensor_range;
}

/* A hull points a fixed gun at what it wants to hit. With a turret or a broadside it gives nothing
 * away, so the nearest is the best guess. The lowest doubt is the likeliest target. */
static double doubt(const contact *shooter, const contact *target)
{
    if (shooter->gun.facing != 0 || shooter->gun.half_arc > VH_PI / 4)
        return gap_to(shooter, target);
    return -vh_dot(shooter->body.forward, line_to(shooter, target));
}

void contacts_guess_aims(contacts *seen)
{
    EACH_CONTACT(shooter, seen)
    {
        double least = INFINITY;
        shooter->aims_at = 0;
        EACH_CONTACT(target, seen)
        {
            if (shooter->gun.range > 0 && are_enemies(seen, shooter, target) &&
                doubt(shooter, target) < least) {
                least = doubt(shooter, target);
                shooter->aims_at = target->id;
            }
        }
    }
}
