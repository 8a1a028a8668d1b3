/* Objects and ships: the things that stand in space, and share one set of names. */
#include "number.h"
#include "reader.h"

#include "voidhelm/vector.h"

#include <string.h>

static vhr_place place_of_entry(const vh_scenario *scenario, uint32_t entry)
{
    return entry < scenario->objects.count
               ? scenario->objects.items[entry].place
               : scenario->ships.items[entry - scenario->objects.count].place;
}

/* Gives the name to the entry that is about to be appended. */
static bool claim_name(vhr_reader *reader, const vhr_node *node, const char *name)
{
    vh_scenario *scenario = reader->scenario;
    if (!vhr_expect_name(reader, node, "name"))
        return false;
    uint32_t holder = vhr_index_get(&scenario->entries, name);
    if (holder != VHR_NONE) {
        vhr_place first = place_of_entry(scenario, holder);
        bool elsewhere = first.file != node->place.file;
        return VHR_MISTAKE(
            reader->fault, node->place, "the name `%.80s` is already used on line %u%s%s", name,
            (unsigned)first.line, elsewhere ? " of " : "", elsewhere ? first.file : "");
    }
    return vhr_index_put(&scenario->entries, name,
                         scenario->objects.count + scenario->ships.count) ||
           VHR_NO_MEMORY(reader->fault);
}

static double longest_range(const vh_scenario *scenario, vhr_span hardpoints)
{
    double longest = 0;
    for (uint32_t i = 0; i < hardpoints.count; i++) {
        uint32_t weapon = scenario->hardpoints.items[hardpoints.first + i].weapon;
        longest = vh_max(longest, scenario->weapons.items[weapon].def.range);
    }
    return longest;
}

static bool read_armament(vhr_reader *reader, const vhr_fields *fields, vhr_object *object)
{
    const vhr_node *hardpoints = vhr_field(fields, "hardpoints");
    const vhr_node *sensor_range = vhr_field(fields, "sensor_range");
    if (sensor_range && !hardpoints)
        return VHR_MISTAKE(reader->fault, sensor_range->place,
                           "`sensor_range` is only for a station that has `hardpoints`");
    if (!vhr_item_count(hardpoints))
        return true;
    if (object->def.kind != VH_OBJECT_STATION)
        return VHR_MISTAKE(reader->fault, hardpoints->place,
                           "among objects, only a station can have `hardpoints`");
    if (object->faction == VHR_NONE)
        return VHR_MISTAKE(reader->fault, fields->place,
                           "a station with `hardpoints` needs a `faction`");
    if (reader->classes.count + ++reader->armed_stations > VH_MAX_CLASSES)
        return VHR_TOO_MUCH(reader->fault, fields->place, "more than %d classes and armed stations",
                            VH_MAX_CLASSES);
    if (!vhr_read_hardpoints(reader, hardpoints, &object->hardpoints))
        return false;
    if (!sensor_range)
        object->sensor_range = longest_range(reader->scenario, object->hardpoints);
    return true;
}

static bool check_regrowth(vhr_reader *reader, const vhr_fields *fields, const vhr_object *object)
{
    if (object->regrows > 0 && object->def.cargo == 0)
        return VHR_MISTAKE(reader->fault, vhr_field(fields, "regrows")->place,
                           "`regrows` needs a `cargo` to grow back to");
    return true;
}

bool vhr_add_object(vhr_reader *reader, const vhr_node *node, const vhr_object *object)
{
    if (reader->scenario->objects.count == VH_MAX_OBJECTS)
        return VHR_TOO_MUCH(reader->fault, object->place, "more than %d objects", VH_MAX_OBJECTS);
    return claim_name(reader, node, object->def.name) &&
           (VHR_APPEND(reader->scenario->objects, *object) || VHR_NO_MEMORY(reader->fault));
}

static bool read_object(vhr_reader *reader, const vhr_node *mapping)
{
    vhr_object object = {.place = mapping->place, .faction = VHR_NONE, .part = VHR_NONE};
    vhr_fields fields;
    vh_object_def_init(&object.def, sizeof object.def);
    if (!vhr_read_entry(reader, mapping, &vhr_object_table, &fields, &object) ||
        !read_armament(reader, &fields, &object) || !check_regrowth(reader, &fields, &object))
        return false;
    if (vhr_field(&fields, "part") || vhr_field(&fields, "pile") || vhr_field(&fields, "spread"))
        return vhr_read_scrap(reader, &fields, &object);
    return vhr_add_object(reader, vhr_field(&fields, "name"), &object);
}

static bool check_damage(vhr_reader *reader, const vhr_fields *fields, const char *key, double left,
                         double whole)
{
    if (left > whole)
        return VHR_MISTAKE(reader->fault, vhr_field(fields, key)->place,
                           "a ship's `%s` can be at most that of its class, %s", key,
                           vhr_numeral_of(whole).text);
    return true;
}

static bool check_cargo(vhr_reader *reader, const vhr_fields *fields, double cargo, double space)
{
    if (cargo > space)
        return VHR_MISTAKE(reader->fault, vhr_field(fields, "cargo")->place,
                           "a ship's `cargo` can be at most the `cargo_space` of its class, %s",
                           vhr_numeral_of(space).text);
    return true;
}

static bool check_group(vhr_reader *reader, const vhr_fields *fields, const vhr_ship *ship)
{
    const vhr_node *spacing = vhr_field(fields, "spacing");
    if (!ship->is_group)
        return !spacing || VHR_MISTAKE(reader->fault, spacing->place,
                                       "`spacing` is only for a group, which needs a `count`");
    vhr_name last;
    if (ship->count && strlen(vhr_ship_name(ship, (uint32_t)ship->count - 1, &last)) > VH_MAX_NAME)
        return VHR_TOO_MUCH(reader->fault, vhr_field(fields, "name")->place,
                            "a name can be at most %d bytes long, with its number", VH_MAX_NAME);
    vh_vec3 centre = ship->position;
    double farthest = vh_max(vh_max(fabs(centre.x), fabs(centre.y)), fabs(centre.z));
    if (farthest + (vhr_group_side(reader->scenario, ship) - 1) / 2.0 * ship->spacing >
        VH_MAX_MAGNITUDE)
        return VHR_TOO_MUCH(reader->fault, spacing ? spacing->place : fields->place,
                            "at this `spacing` the group reaches beyond 1e12");
    return true;
}

static bool count_ships(vhr_reader *reader, const vhr_fields *fields, vhr_ship *ship)
{
    vh_scenario *scenario = reader->scenario;
    ship->first_body = scenario->objects.count + scenario->ship_count;
    scenario->ship_count += (uint32_t)ship->count;
    scenario->late_count += ship->arrives > 0 ? (uint32_t)ship->count : 0;
    if (scenario->ship_count > VH_MAX_SHIPS)
        return VHR_TOO_MUCH(reader->fault,
                            ship->is_group ? vhr_field(fields, "count")->place : fields->place,
                            "more than %d ships", VH_MAX_SHIPS);
    return true;
}

static bool read_own_shipwright(vhr_reader *reader, const vhr_fields *fields, vhr_ship *ship)
{
    vh_scenario *scenario = reader->scenario;
    const vhr_node *node = vhr_field(fields, "shipwright");
    ship->shipwright = node ? scenario->shipwrights.count : VHR_NONE;
    if (!node)
        return true;
    if (!scenario->classes.items[ship->ship_class].layout.count)
        return VHR_MISTAKE(reader->fault, node->place,
                           "`shipwright` is only for a ship whose class has a `layout`");
    vhr_shipwright own = VHR_OPEN_SHIPWRIGHT;
    return vhr_read_shipwright(reader, fields, &own) &&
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
    vhr_fields fields;
    if (!vhr_read_entry(reader, mapping, &vhr_ship_table, &fields, &ship))
        return false;
    const vh_class_def *hull = &reader->scenario->classes.items[ship.ship_class].def;
    ship.is_group = vhr_field(&fields, "count") != NULL;
    if (ship.spacing < 0)
        ship.spacing = 3 * (2 * hull->radius + hull->length);
    ship.has_position = vhr_field(&fields, "position") != NULL;
    if (!ship.has_position && !vhr_field(&fields, "docked"))
        return VHR_MISTAKE(reader->fault, fields.place, "a ship needs `position`, or `docked`");
    return claim_name(reader, vhr_field(&fields, "name"), ship.name) &&
           check_damage(reader, &fields, "hull", ship.hull, hull->hull) &&
           check_damage(reader, &fields, "shield", ship.shield, hull->shield) &&
           check_cargo(reader, &fields, ship.cargo, hull->cargo_space) &&
           count_ships(reader, &fields, &ship) && check_group(reader, &fields, &ship) &&
           vhr_read_settings(reader, &fields, &ship.settings) &&
           read_own_shipwright(reader, &fields, &ship) &&
           ((VHR_APPEND(reader->scenario->ships, ship) &&
             VHR_APPEND(reader->ship_entries, mapping)) ||
            VHR_NO_MEMORY(reader->fault));
}

/* A group's names are never spelt out, so they are compared with the others last. */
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
