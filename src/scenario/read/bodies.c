/* Reads objects and ships. Together they are called bodies, and share one set of names. */
#include "scenario/read/number.h"
#include "scenario/read/reader.h"

#include "shared/box.h"

#include <string.h>

/* The default distance between the ships of a group, in lengths of their hull: room to turn. */
enum { DEFAULT_SPACING = 3 };

/* From the centre, which a sensor's range runs from. */
static double longest_reach(const vh_scenario *scenario, vhr_span hardpoints)
{
    double longest = 0;
    for (uint32_t i = 0; i < hardpoints.count; i++) {
        const vh_hardpoint_def *mount = &scenario->hardpoints.items[hardpoints.first + i].def;
        double range = scenario->weapons.items[vhr_index_in(mount->weapon)].def.range;
        longest = vh_max(longest, range + vh_length(mount->position));
    }
    return longest;
}

static bool read_armament(vhr_reader *reader, const vhr_pairs *pairs, vhr_object *object)
{
    const vhr_node *hardpoints = vhr_value_of(pairs, "hardpoints");
    const vhr_node *sensor_range = vhr_value_of(pairs, "sensor_range");
    static const char *const ARMED_KEYS[] = {"sensor_range", "energy", "energy_regen", "heat_limit",
                                             "cooling"};
    for (size_t i = 0; !hardpoints && i < VHR_COUNT_OF(ARMED_KEYS); i++)
        if (vhr_value_of(pairs, ARMED_KEYS[i]))
            return VHR_MISTAKE(reader->fault, vhr_value_of(pairs, ARMED_KEYS[i])->place,
                               "`%s` is only for a station that has `hardpoints`", ARMED_KEYS[i]);
    if (!vhr_item_count(hardpoints))
        return true;
    if (object->def.kind != VH_OBJECT_STATION)
        return VHR_MISTAKE(reader->fault, hardpoints->place,
                           "among objects, only a station can have `hardpoints`");
    if (!object->def.faction)
        return VHR_MISTAKE(reader->fault, pairs->place,
                           "a station with `hardpoints` needs a `faction`");
    if (reader->classes.count + ++reader->armed_stations > VH_MAX_CLASSES)
        return VHR_TOO_MUCH(reader->fault, pairs->place, "more than %d classes and armed stations",
                            VH_MAX_CLASSES);
    if (!vhr_read_hardpoints(reader, hardpoints, &object->hardpoints))
        return false;
    if (!sensor_range)
        object->sensor_range = longest_reach(reader->scenario, object->hardpoints);
    return true;
}

static bool check_regrowth(vhr_reader *reader, const vhr_pairs *pairs, const vhr_object *object)
{
    if (object->regrows > 0 && object->def.cargo == 0)
        return VHR_MISTAKE(reader->fault, vhr_value_of(pairs, "regrows")->place,
                           "`regrows` needs a `cargo` to grow back to");
    return true;
}

static bool check_box(vhr_reader *reader, const vhr_pairs *pairs, const vh_object_def *def)
{
    const vhr_node *size = vhr_value_of(pairs, "size"), *radius = vhr_value_of(pairs, "radius");
    bool is_2d = reader->scenario->header.dimensions == 2;
    if (!size)
        return def->kind != VH_OBJECT_WALL ||
               VHR_MISTAKE(reader->fault, pairs->place, "a wall needs a `size`");
    if (def->kind != VH_OBJECT_WALL && def->kind != VH_OBJECT_STATION &&
        def->kind != VH_OBJECT_ASTEROID && def->kind != VH_OBJECT_WRECK)
        return VHR_MISTAKE(reader->fault, size->place,
                           "only a wall, a station, an asteroid or a wreck can have a `size`");
    if (radius)
        return VHR_MISTAKE(reader->fault, radius->place,
                           "an object has a `radius` or a `size`, not both");
    return 2 * vh_box_least_half(vh_box_half(def->size, is_2d)) >= VH_LEAST_POSITIVE ||
           VHR_MISTAKE(reader->fault, size->place, "in %s of `size` must be above 0",
                       is_2d ? "2D the first two numbers" : "3D all three numbers");
}

static bool read_object(vhr_reader *reader, const vhr_node *mapping)
{
    vhr_object object = {.place = mapping->place};
    vhr_pairs pairs;
    vh_object_def_init(&object.def, sizeof object.def);
    if (!vhr_read_entry(reader, mapping, &reader->tables[VHR_OBJECT_TABLE], &pairs, &object) ||
        !read_armament(reader, &pairs, &object) || !check_regrowth(reader, &pairs, &object) ||
        !check_box(reader, &pairs, &object.def) || !vhr_read_tags(reader, &pairs, &object.tags))
        return false;
    if (vhr_value_of(&pairs, "part") || vhr_value_of(&pairs, "pile") ||
        vhr_value_of(&pairs, "spread"))
        return vhr_read_scrap(reader, &pairs, &object);
    return vhr_add_object(reader, vhr_value_of(&pairs, "name"), &object);
}

static bool check_damage(vhr_reader *reader, const vhr_pairs *pairs, const char *key, double left,
                         double whole)
{
    if (left > whole)
        return VHR_MISTAKE(reader->fault, vhr_value_of(pairs, key)->place,
                           "a ship's `%s` can be at most that of its class, %s", key,
                           vhr_numeral_of(whole).text);
    return true;
}

static bool check_cargo(vhr_reader *reader, const vhr_pairs *pairs, double cargo, double space)
{
    if (cargo > space)
        return VHR_MISTAKE(reader->fault, vhr_value_of(pairs, "cargo")->place,
                           "a ship's `cargo` can be at most the `cargo_space` of its class, %s",
                           vhr_numeral_of(space).text);
    return true;
}

static bool check_group(vhr_reader *reader, const vhr_pairs *pairs, const vhr_ship *ship)
{
    const vhr_node *spacing = vhr_value_of(pairs, "spacing");
    if (!ship->is_group)
        return !spacing || VHR_MISTAKE(reader->fault, spacing->place,
                                       "`spacing` is only for a group, which needs a `count`");
    vhr_name last;
    if (ship->count && strlen(vhr_ship_name(ship, (uint32_t)ship->count - 1, &last)) > VH_MAX_NAME)
        return VHR_TOO_MUCH(reader->fault, vhr_value_of(pairs, "name")->place,
                            "a name can be at most %d bytes long, with its number", VH_MAX_NAME);
    vh_vec3 centre = ship->position;
    double farthest = vh_max(vh_max(fabs(centre.x), fabs(centre.y)), fabs(centre.z));
    if (farthest + (vhr_group_side(reader->scenario, ship) - 1) / 2.0 * ship->spacing >
        VH_MAX_MAGNITUDE)
        return VHR_TOO_MUCH(reader->fault, spacing ? spacing->place : pairs->place,
                            "at this `spacing` the group reaches beyond 1e12");
    return true;
}

/* A condition is read later, once all that it may name is known. */
static bool read_arrival_time(vhr_reader *reader, const vhr_pairs *pairs, vhr_ship *ship)
{
    const vhr_node *arrives = vhr_value_of(pairs, "arrives");
    vhr_key key = pairs->table->keys[vhr_row(pairs->table, "arrives")];
    key.type = VHR_NUMBER;
    if (arrives && arrives->kind != VHR_MAPPING)
        return vhr_read_number(reader, arrives, &key, &ship->arrives);
    ship->arrives = arrives ? VH_MAX_MAGNITUDE : 0;
    return true;
}

static bool count_ships(vhr_reader *reader, const vhr_pairs *pairs, vhr_ship *ship)
{
    vh_scenario *scenario = reader->scenario;
    ship->first_body = scenario->objects.count + scenario->ship_count;
    scenario->ship_count += (uint32_t)ship->count;
    scenario->late_count += ship->arrives > 0 ? (uint32_t)ship->count : 0;
    if (scenario->ship_count > VH_MAX_SHIPS)
        return VHR_TOO_MUCH(reader->fault,
                            ship->is_group ? vhr_value_of(pairs, "count")->place : pairs->place,
                            "more than %d ships", VH_MAX_SHIPS);
    return true;
}

static bool read_own_shipwright(vhr_reader *reader, const vhr_pairs *pairs, vhr_ship *ship)
{
    vh_scenario *scenario = reader->scenario;
    const vhr_node *node = vhr_value_of(pairs, "shipwright");
    ship->shipwright = node ? scenario->shipwrights.count : VHR_NONE;
    if (!node)
        return true;
    if (!scenario->classes.items[ship->ship_class].layout.count)
        return VHR_MISTAKE(reader->fault, node->place,
                           "`shipwright` is only for a ship whose class has a `layout`");
    vhr_shipwright own = VHR_UNSET_SHIPWRIGHT;
    return vhr_read_shipwright(reader, pairs, &own) &&
           (VHR_APPEND(scenario->shipwrights, own) || VHR_NO_MEMORY(reader->fault));
}

static bool read_ship(vhr_reader *reader, const vhr_node *mapping)
{
    vhr_ship ship = {.place = mapping->place,
                     .count = 1,
                     .spacing = -1,
                     .hull = -1,
                     .shield = -1,
                     .returns = -1};
    vhr_pairs pairs;
    if (!vhr_read_entry(reader, mapping, &reader->tables[VHR_SHIP_TABLE], &pairs, &ship) ||
        !read_arrival_time(reader, &pairs, &ship))
        return false;
    const vh_class_def *hull = &reader->scenario->classes.items[ship.ship_class].def;
    ship.is_group = vhr_value_of(&pairs, "count") != NULL;
    if (ship.spacing < 0)
        ship.spacing = DEFAULT_SPACING * (2 * hull->radius + hull->length);
    ship.has_position = vhr_value_of(&pairs, "position") != NULL;
    if (!ship.has_position && !vhr_value_of(&pairs, "docked"))
        return VHR_MISTAKE(reader->fault, pairs.place, "a ship needs `position`, or `docked`");
    return vhr_claim_name(reader, vhr_value_of(&pairs, "name"), ship.name) &&
           check_damage(reader, &pairs, "hull", ship.hull, hull->hull) &&
           check_damage(reader, &pairs, "shield", ship.shield, hull->shield) &&
           check_cargo(reader, &pairs, ship.cargo, hull->cargo_space) &&
           count_ships(reader, &pairs, &ship) && check_group(reader, &pairs, &ship) &&
           vhr_read_tags(reader, &pairs, &ship.tags) &&
           vhr_read_settings(reader, &pairs, &ship.ai) &&
           read_own_shipwright(reader, &pairs, &ship) &&
           ((VHR_APPEND(reader->scenario->ships, ship) &&
             VHR_APPEND(reader->ship_entries, mapping)) ||
            VHR_NO_MEMORY(reader->fault));
}

/* The names of a group's ships are not in the index of names, so clashes with them are found last.
 */
static bool check_unlike_members(vhr_reader *reader, const char *name, vhr_place place)
{
    uint32_t member = 0;
    const vhr_ship *group = vhr_find_member(reader->scenario, name, &member);
    if (group)
        return VHR_MISTAKE(reader->fault, place,
                           "the name `%.80s` is already used by a ship of the group on line %u",
                           name, (unsigned)group->place.line);
    return true;
}

bool vhr_read_bodies(vhr_reader *reader)
{
    const vh_scenario *scenario = reader->scenario;
    bool read =
        vhr_read_each(reader, "objects", read_object) && vhr_read_each(reader, "ships", read_ship);
    for (uint32_t i = 0; read && i < scenario->objects.count; i++) {
        const vhr_object *object = &scenario->objects.items[i];
        read = check_unlike_members(reader, object->def.name, object->place);
    }
    for (uint32_t i = 0; read && i < scenario->ships.count; i++) {
        const vhr_ship *ship = &scenario->ships.items[i];
        read = check_unlike_members(reader, ship->name, ship->place);
    }
    return read;
}
