/* Walks every row of the field tables through YAML, the API and a snapshot. A new row is tested
 * without a change here. */
#include "loading.h"

#include <math.h>

static const char base[] =
    "dimensions: 3\n"
    "weapons: {gun: {kind: projectile, damage: 5, reload: 1, range: 100, speed: 50}}\n"
    "parts: {any: {thrust: 5, weapon: gun}, block: {extends: any, role: weapon}}\n"
    "classes: {dart: {radius: 2, hull: 60, max_speed: 60, acceleration: 60, turn_rate: 220,\n"
    "                 sensor_range: 900, hardpoints: [{weapon: gun}]}}\n"
    "factions: {blue: {}}\n"
    "objects: [{name: junk, kind: scrap, position: [9, 9]}]\n"
    "ships: [{name: a, class: dart, faction: blue, position: [0, 0]},\n"
    "        {name: b, class: dart, faction: blue, position: [50, 0]}]\n";

/* For each table, the thing in `base` that is changed. */
static const struct {
    const char *path, *name;
    uint32_t kind;
} subjects[] = {[VH_TABLE_WEAPON] = {"weapons.gun", "gun", VH_ID_WEAPON},
                [VH_TABLE_PART] = {"parts.block", "block", VH_ID_PART},
                [VH_TABLE_HARDPOINT] = {"classes.dart.hardpoints.0", "dart", VH_ID_CLASS},
                [VH_TABLE_CLASS] = {"classes.dart", "dart", VH_ID_CLASS},
                [VH_TABLE_OBJECT] = {"objects.junk", "junk", VH_ID_OBJECT},
                [VH_TABLE_ORDER] = {"ships.a.orders.0", "a", VH_ID_SHIP}};

static const char *const names_by_kind[VH_ID_PART + 1] = {
    [VH_ID_NONE] = "b", [VH_ID_FACTION] = "blue", [VH_ID_WEAPON] = "gun", [VH_ID_CLASS] = "dart",
    [VH_ID_SHIP] = "b", [VH_ID_OBJECT] = "junk",  [VH_ID_PART] = "block"};

typedef union any_def {
    vh_weapon_def weapon;
    vh_part_def part;
    vh_hardpoint_def hardpoint;
    vh_class_def ship_class;
    vh_object_def object;
    vh_order order;
} any_def;

typedef struct row {
    uint32_t table;
    vh_field_info field;
} row;

static bool is_vector(const row *r)
{
    return r->field.type >= VH_TYPE_POSITION && r->field.type <= VH_TYPE_OFFSET;
}

/* A vector has the value in its last number, which a flat world or a missed copy would lose. */
static double read_member(const row *r, const any_def *def)
{
    const void *member = (const char *)def + r->field.offset;
    if (r->field.type == VH_TYPE_INTEGER)
        return *(const int32_t *)member;
    if (r->field.type <= VH_TYPE_COUNT)
        return *(const uint32_t *)member;
    if (r->field.type >= VH_TYPE_ID)
        return (double)*(const uint64_t *)member;
    return is_vector(r) ? ((const vh_vec3 *)member)->z : *(const double *)member;
}

static void write_member(const row *r, any_def *def, double value)
{
    void *member = (char *)def + r->field.offset;
    if (r->field.type <= VH_TYPE_INTEGER)
        *(uint32_t *)member = (uint32_t)(int64_t)value;
    else if (r->field.type >= VH_TYPE_ID)
        *(uint64_t *)member = (uint64_t)value;
    else
        *(is_vector(r) ? &((vh_vec3 *)member)->z : (double *)member) = value;
}

static any_def get(vh_world *world, uint32_t table, vh_id id)
{
    any_def d;
    uint32_t count = 0;
    vh_status status =
        table == VH_TABLE_WEAPON ? vh_weapon_get(world, id, &d.weapon, sizeof d.weapon)
        : table == VH_TABLE_PART ? vh_part_get(world, id, &d.part, sizeof d.part)
        : table == VH_TABLE_HARDPOINT
            ? vh_class_get_hardpoint(world, id, 0, &d.hardpoint, sizeof d.hardpoint)
        : table == VH_TABLE_CLASS ? vh_class_get(world, id, &d.ship_class, sizeof d.ship_class)
        : table == VH_TABLE_OBJECT
            ? vh_object_get(world, id, &d.object, sizeof d.object)
            : vh_ship_read_orders(world, id, &d.order, 1, sizeof d.order, &count);
    cr_assert_eq(status, VH_OK, "%s", vh_world_error(world));
    return d;
}

/* Adds another like it, and gives its id; an order goes to the ship in `id`. */
static vh_status put(vh_world *world, uint32_t table, any_def d, vh_id *id)
{
    if (table == VH_TABLE_WEAPON)
        return vh_weapon_add(world, &d.weapon, sizeof d.weapon, id);
    if (table == VH_TABLE_PART)
        return vh_part_add(world, &d.part, sizeof d.part, id);
    if (table == VH_TABLE_OBJECT)
        return vh_object_add(world, &d.object, sizeof d.object, id);
    if (table == VH_TABLE_ORDER)
        return vh_ship_give_orders(world, *id, VH_QUEUE_REPLACE, &d.order, 1, sizeof d.order);
    vh_class_def def = d.ship_class;
    if (table == VH_TABLE_HARDPOINT)
        vh_class_def_init(&def, sizeof def);
    def.hardpoints = &d.hardpoint;
    def.hardpoint_count = table == VH_TABLE_HARDPOINT;
    def.hardpoint_size = sizeof d.hardpoint;
    return vh_class_add(world, &def, sizeof def, id);
}

/* The fields that only some subjects can have, and the edit that makes the subject such a one. */
static const struct {
    uint32_t table;
    const char *field, *edit;
} preparations[] = {
    {VH_TABLE_WEAPON, "magazine_reload", "weapons.gun.magazine=3"},
    {VH_TABLE_WEAPON, "lock_time", "weapons.gun.kind=guided"},
    {VH_TABLE_WEAPON, "hull", "weapons.gun.kind=guided"},
    {VH_TABLE_PART, "thrust", "parts.block.role=engine"},
    {VH_TABLE_CLASS, "min_speed",
     "classes.dart={flight: naval, radius: 2, hull: 60, max_speed: 1e12, acceleration: 60, "
     "turn_rate: 220, sensor_range: 900}"},
    {VH_TABLE_CLASS, "boost_factor", "classes.dart.boost={factor: 2, duration: 1, recharge: 1}"},
    {VH_TABLE_OBJECT, "size",
     "objects.junk={name: junk, kind: wall, position: [9, 9], size: [1, 1, 1]}"}};

static void write_preparation(const row *r, text *edit)
{
    for (size_t i = 0; i < COUNT_OF(preparations); i++) {
        if (preparations[i].table == r->table && !strcmp(preparations[i].field, r->field.name)) {
            append(edit, "%s", preparations[i].edit);
            return;
        }
    }
    if (r->table != VH_TABLE_ORDER) {
        append(edit, "seed=1");
        return;
    }
    vh_order_info info = {0};
    for (uint32_t kind = 1; !(info.parameters & r->field.parameter); kind++)
        cr_assert_eq(vh_order_describe(kind, &info, sizeof info), VH_OK, "no order takes it");
    append(edit, "ships.a.orders=[{order: %s%s%s%s}]", info.name,
           info.required & VH_PARAMETER_TARGET ? ", target: b" : "",
           info.required & VH_PARAMETER_POSITION ? ", position: [1, 1]" : "",
           info.required & VH_PARAMETER_HEADING ? ", heading: 1" : "");
}

static vh_status load_with(const row *r, double value, vh_scenario **scenario,
                           vh_scenario_error *error)
{
    const vh_field_info *field = &r->field;
    text first = {0}, second = {0};
    write_preparation(r, &first);
    append(&second, "%s.%s=", subjects[r->table].path, field->name);
    if (field->type == VH_TYPE_ID)
        append(&second, "%s", names_by_kind[field->id_kind]);
    else if (field->type == VH_TYPE_CHOICE && value < field->word_count)
        append(&second, "%s", field->words[(uint32_t)value]);
    else
        append(&second, is_vector(r) ? "[1, 1, %.17g]" : "%.17g", value);
    const char *edits[] = {first.bytes, second.bytes};
    vh_scenario_source source = {.bytes = base, .length = strlen(base)};
    vh_status status = vh_scenario_load_edited(&source, sizeof source, edits,
                                               field->flags & VH_FIELD_API_ONLY ? 1 : 2, scenario,
                                               error, sizeof *error);
    free(first.bytes);
    free(second.bytes);
    return status;
}

static battle begin_with(const row *r, double value, vh_id *subject)
{
    vh_scenario *scenario = NULL;
    vh_scenario_error error;
    cr_assert_eq(load_with(r, value, &scenario, &error), VH_OK, "%s", error.message);
    battle b = begin(scenario);
    *subject = named(b, subjects[r->table].kind, subjects[r->table].name);
    return b;
}

static double draw_value(const row *r, uint64_t *stream)
{
    const vh_field_info *field = &r->field;
    double share = vh_random(stream), most = fmin(field->maximum, VH_MAX_MAGNITUDE);
    if (field->type == VH_TYPE_SWITCH)
        return share < 0.5;
    /* Only a layout makes a class built, and only a size makes an object a wall. */
    if (field->type == VH_TYPE_CHOICE)
        return floor(share * (!strcmp(field->name, "flight") ? VH_FLIGHT_BUILT
                              : r->table == VH_TABLE_OBJECT  ? VH_OBJECT_WALL
                                                             : field->word_count));
    if (!strcmp(field->name, "shield_sides"))
        return 1 << (int)(3 * share);
    if (field->type == VH_TYPE_TAG)
        return floor(share * 0x1p53);
    if (share > 0.8 && !(field->flags & VH_FIELD_BELOW_MAXIMUM))
        return most;
    double value = field->minimum + vh_random(stream) * (most - field->minimum);
    return field->type <= VH_TYPE_INTEGER ? floor(value) : value;
}

static void expect_value(const row *r, vh_world *world, vh_id id, double value, const char *after)
{
    any_def def = get(world, r->table, id);
    cr_expect_eq(read_member(r, &def), value, "%s.%s is %.17g, not %.17g, after %s",
                 subjects[r->table].path, r->field.name, read_member(r, &def), value, after);
}

static vh_world *saved_and_loaded(vh_world *world)
{
    uint64_t length = 0;
    vh_world_save(world, NULL, 0, &length);
    void *bytes = malloc(length);
    cr_assert_eq(vh_world_save(world, bytes, length, &length), VH_OK);
    vh_world_def def;
    vh_world *copy = NULL;
    vh_world_def_init(&def, sizeof def);
    cr_assert_eq(vh_world_create(&def, sizeof def, &copy), VH_OK);
    cr_assert_eq(vh_world_load(copy, bytes, length), VH_OK, "%s", vh_world_error(copy));
    free(bytes);
    return copy;
}

static void round_trip(const row *r, uint64_t *stream)
{
    vh_id id = 0;
    double value = draw_value(r, stream);
    battle b = begin_with(r, value, &id);
    any_def def = get(b.world, r->table, id);
    if (r->field.type == VH_TYPE_ID) {
        value = read_member(r, &def);
        if (!(r->field.flags & VH_FIELD_API_ONLY))
            cr_expect_str_eq(vh_world_name(b.world, (vh_id)value), names_by_kind[r->field.id_kind]);
    } else if (!(r->field.flags & VH_FIELD_API_ONLY)) {
        expect_value(r, b.world, id, value, "YAML");
    }
    /* Another word might need other fields, as a part that becomes a weapon needs one to fire. */
    if (r->field.type != VH_TYPE_ID && r->field.type != VH_TYPE_CHOICE)
        value = draw_value(r, stream);
    write_member(r, &def, value);
    cr_assert_eq(put(b.world, r->table, def, &id), VH_OK, "%s", vh_world_error(b.world));
    expect_value(r, b.world, id, value, "the API");
    vh_world *copy = saved_and_loaded(b.world);
    expect_value(r, copy, id, value, "a snapshot");
    vh_world_destroy(copy);
    end(b);
}

static bool describe(uint32_t number, row *r)
{
    for (r->table = 0; vh_field_count(r->table); number -= vh_field_count(r->table++))
        if (vh_field_describe(r->table, number, &r->field, sizeof r->field) == VH_OK)
            return true;
    return false;
}

Test(fields, any_value_in_range_comes_back_from_yaml_the_api_and_a_snapshot)
{
    uint64_t stream = vh_random_stream(12, 0);
    row r;
    uint32_t number = 0;
    for (; describe(number, &r); number++)
        for (int round = 0; round < 6; round++)
            round_trip(&r, &stream);
    cr_expect_geq(number, COUNT_OF(subjects));
}

/* The member's own type stops some values, and the API takes a negative one for automatic. */
static bool can_be_refused_by_api(const vh_field_info *field, double value)
{
    if (field->type <= VH_TYPE_INTEGER &&
        (value > INT32_MAX || (value < 0 && field->type != VH_TYPE_INTEGER)))
        return false;
    return value >= 0 || !(field->flags & VH_FIELD_AUTOMATIC);
}

static void expect_refused(const row *r, double value, uint64_t *stream)
{
    const char *name = r->field.name;
    vh_scenario *scenario = NULL;
    vh_scenario_error error;
    if (isfinite(value) && !(r->field.flags & VH_FIELD_API_ONLY)) {
        cr_expect_neq(load_with(r, value, &scenario, &error), VH_OK, "%s: %g", name, value);
        cr_expect(strstr(error.cause, name), "%s: %s", name, error.cause);
    }
    if (!can_be_refused_by_api(&r->field, value))
        return;
    vh_id id = 0;
    battle b = begin_with(r, draw_value(r, stream), &id);
    any_def def = get(b.world, r->table, id);
    write_member(r, &def, value);
    cr_expect_neq(put(b.world, r->table, def, &id), VH_OK, "%s: %g", name, value);
    cr_expect(strstr(vh_world_error(b.world), name), "%s: %s", name, vh_world_error(b.world));
    end(b);
}

Test(fields, a_value_out_of_range_is_refused_by_name)
{
    uint64_t stream = vh_random_stream(12, 1);
    row r;
    for (uint32_t number = 0; describe(number, &r); number++) {
        const vh_field_info *field = &r.field;
        if (field->type == VH_TYPE_SWITCH || field->type >= VH_TYPE_ID)
            continue;
        expect_refused(&r,
                       field->maximum + !(field->flags & VH_FIELD_BELOW_MAXIMUM) *
                                            fmax(1, field->maximum * 1e-9),
                       &stream);
        if (field->type != VH_TYPE_CHOICE)
            expect_refused(&r, field->flags & VH_FIELD_POSITIVE ? 0 : field->minimum - 2, &stream);
        if (field->type >= VH_TYPE_NUMBER)
            expect_refused(&r, NAN, &stream);
    }
}

Test(fields, init_gives_the_defaults_and_the_schema_has_the_keys)
{
    any_def defs[COUNT_OF(subjects)];
    vh_weapon_def_init(&defs[VH_TABLE_WEAPON].weapon, sizeof(vh_weapon_def));
    vh_part_def_init(&defs[VH_TABLE_PART].part, sizeof(vh_part_def));
    vh_hardpoint_def_init(&defs[VH_TABLE_HARDPOINT].hardpoint, sizeof(vh_hardpoint_def));
    vh_class_def_init(&defs[VH_TABLE_CLASS].ship_class, sizeof(vh_class_def));
    vh_object_def_init(&defs[VH_TABLE_OBJECT].object, sizeof(vh_object_def));
    vh_order_init(&defs[VH_TABLE_ORDER].order, sizeof(vh_order), VH_ORDER_WAIT);
    uint32_t size = vh_scenario_schema(NULL, 0) + 1;
    char *schema = malloc(size);
    vh_scenario_schema(schema, size);
    row r;
    for (uint32_t number = 0; describe(number, &r); number++) {
        double value = read_member(&r, &defs[r.table]);
        /* An order's position starts a hair off 0, which marks it as never set. */
        if (r.table == VH_TABLE_ORDER && !strcmp(r.field.name, "position"))
            cr_expect(value > 0 && value < 1e-100);
        else
            cr_expect_eq(value, r.field.default_value, "%s", r.field.name);
        text key = {0};
        append(&key, "\"%s\":{\"description\":\"%s.", r.field.name, r.field.meaning);
        cr_expect_eq(!strstr(schema, key.bytes), !!(r.field.flags & VH_FIELD_API_ONLY), "%s",
                     key.bytes);
        free(key.bytes);
    }
    free(schema);
    cr_expect_eq(vh_field_describe(COUNT_OF(subjects), 0, &r.field, sizeof r.field),
                 VH_ERROR_ARGUMENT);
}

/* A member that is added to a struct without a row would have no default, check or snapshot. */
Test(fields, every_member_has_a_row)
{
    const size_t pointer = sizeof(void *), word = sizeof(uint32_t);
    /* Less names, lists with their count and size, `is_initialised`, `spare`, an order's kind, and
     * the word that pads a weapon's `magazine` and a class's `shield_sides`. */
    size_t left[] = {[VH_TABLE_WEAPON] = sizeof(vh_weapon_def) - 2 * pointer - 2 * word,
                     [VH_TABLE_PART] = sizeof(vh_part_def) - 2 * pointer,
                     [VH_TABLE_HARDPOINT] = sizeof(vh_hardpoint_def),
                     [VH_TABLE_CLASS] = sizeof(vh_class_def) - 2 * pointer - 4 * word,
                     [VH_TABLE_OBJECT] = sizeof(vh_object_def) - 2 * pointer,
                     [VH_TABLE_ORDER] = sizeof(vh_order) - 2 * pointer - 3 * word};
    row r;
    for (uint32_t number = 0; describe(number, &r); number++)
        left[r.table] -= r.field.type <= VH_TYPE_INTEGER ? word
                         : is_vector(&r)                 ? sizeof(vh_vec3)
                                                         : sizeof(double);
    /* One word may be `reserved`, to keep the size a multiple of 8. */
    for (size_t table = 0; table < COUNT_OF(left); table++)
        cr_expect_leq(left[table], word, "%s has %zu bytes in no row", subjects[table].path,
                      left[table]);
}
