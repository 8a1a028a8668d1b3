/* Loading an edited file into a running world. */
#include "loading.h"

static const char original[] =
    "dimensions: 2\n"
    "until: duration\n"
    "bounds: {min: [-900, -900], max: [900, 900]}\n"
    "ai: {scan_interval: 0.3}\n"
    "weapons: {gun: {kind: beam, damage: 1, reload: 0.5, range: 100, ammo: 50}}\n"
    "parts: {heart: {role: core, size: [1, 1], mass: 1, hull: 10}}\n"
    "classes:\n"
    "  dart: {radius: 2, hull: 60, shield: 2, max_speed: 60, acceleration: 60, turn_rate: 200,\n"
    "         sensor_range: 900, hardpoints: [{weapon: gun, arc: 360}], tags: [light],\n"
    "         energy: 20}\n"
    "  lump: {layout: [{part: heart, cell: [0, 0]}], max_speed: 1, sensor_range: 10}\n"
    "factions:\n"
    "  blue: {enemies: [red], ai: {flee_below: 0.1, priorities: {light: 3}}}\n"
    "  red: {}\n"
    "objects:\n"
    "  - {name: rock, kind: asteroid, position: [0, 500], radius: 10}\n"
    "  - {name: fort, kind: station, faction: red, position: [0, -800], radius: 10, hull: 90,\n"
    "     sensor_range: 50, hardpoints: [{weapon: gun, arc: 90}]}\n"
    "ships:\n"
    "  - {name: a, class: dart, faction: blue, position: [0, 0], ai: {stance: aggressive},\n"
    "     orders: [{order: attack, target: b}, wait]}\n"
    "  - {name: b, class: dart, faction: red, position: [80, 0], heading: 180}\n"
    "  - {name: doomed, class: dart, faction: red, position: [700, 0]}\n"
    "  - {name: brick, class: lump, faction: blue, position: [-700, 0]}\n"
    "script: [{at: 1, do: destroy, target: doomed}]\n";

static battle running(void)
{
    battle b = begin(load(original));
    play(b, 4);
    return b;
}

/* `edits` holds pairs of an old text and a new one, and ends with null. */
static vh_status try_edits(battle b, const char *const *edits, vh_scenario_error *error)
{
    char *yaml = replaced(original, "ships:", "ships:");
    for (; *edits; edits += 2) {
        char *edited = replaced(yaml, edits[0], edits[1]);
        free(yaml);
        yaml = edited;
    }
    vh_scenario *previous = load(original), *scenario = load(yaml);
    vh_status status = vh_scenario_reload(scenario, b.world, previous, error, sizeof *error);
    vh_scenario_destroy(previous);
    vh_scenario_destroy(scenario);
    free(yaml);
    return status;
}

static void apply_edits(battle b, const char *const *edits)
{
    vh_scenario_error error;
    cr_assert_eq(try_edits(b, edits, &error), VH_OK, "%s", error.message);
}

#define EDIT(b, ...) apply_edits(b, (const char *[]){__VA_ARGS__, NULL})

static uint32_t count_of(battle b, uint32_t kind)
{
    uint32_t count = 0;
    vh_world_list(b.world, kind, NULL, 0, &count);
    return count;
}

static vh_condition condition_of(battle b, const char *ship)
{
    vh_condition condition;
    vh_world_get_condition(b.world, named(b, VH_ID_SHIP, ship), &condition, sizeof condition);
    return condition;
}

static int32_t ammo_of(battle b, const char *ship)
{
    vh_hardpoint_state state;
    vh_world_get_hardpoint(b.world, named(b, VH_ID_SHIP, ship), 0, &state, sizeof state);
    return state.ammo;
}

Test(reload, an_unchanged_file_changes_no_bit)
{
    battle b = running(), untouched = running();
    EDIT(b, "ships:", "ships: # a remark");
    play(b, 8);
    play(untouched, 8);
    cr_expect_eq(vh_sim_hash(b.sim), vh_sim_hash(untouched.sim));
    end(b);
    end(untouched);
}

Test(reload, ships_keep_their_damage_orders_and_ammunition_and_the_dead_stay_dead)
{
    battle b = running();
    double hull = condition_of(b, "b").hull;
    int32_t ammo = ammo_of(b, "a");
    cr_assert(hull < 60 && ammo < 50);
    EDIT(b, "hull: 60", "hull: 120", "range: 100", "range: 110");
    cr_expect_float_eq(condition_of(b, "b").hull, 2 * hull, 1e-9);
    cr_expect_eq(ammo_of(b, "a"), ammo);
    vh_ship_status status;
    vh_ship_get_status(b.world, named(b, VH_ID_SHIP, "a"), &status, sizeof status);
    cr_expect(status.order == VH_ORDER_ATTACK && status.order_count == 2);
    cr_expect_eq(count_of(b, VH_ID_SHIP), 3);
    cr_expect_eq(count_of(b, VH_ID_OBJECT), 2);
    cr_expect_eq(count_of(b, VH_ID_CLASS), 3);
    cr_expect_eq(count_of(b, VH_ID_WEAPON), 1);
    end(b);
}

Test(reload, the_simulator_follows_a_new_weapon_on_an_old_class)
{
    battle b = running();
    EDIT(b, "weapons: {", "weapons: {lance: {kind: beam, damage: 500, reload: 1, range: 300}, ",
         "{weapon: gun, arc: 360}", "{weapon: lance, arc: 360}");
    play(b, 5);
    cr_expect_lt(count_of(b, VH_ID_SHIP), 3);
    end(b);
}

Test(reload, what_the_edit_removed_goes_back_to_its_default_and_the_games_own_stays)
{
    battle b = running(), plain = begin(load(clean));
    vh_id blue = named(b, VH_ID_FACTION, "blue"), a = named(b, VH_ID_SHIP, "a");
    vh_setting_set(b.world, blue, "threat_range", 77);
    vh_setting_set(b.world, 0, "scan_interval", 0.4);
    EDIT(b, "{enemies: [red], ai: {flee_below: 0.1, priorities: {light: 3}}}", "{}",
         "tags: [light]", "tags: [heavy]", "{stance: aggressive}", "{threat_range: 12}",
         "bounds: {min: [-900, -900], max: [900, 900]}", "gravity: [0, -2]");
    cr_expect_eq(setting_of(b, blue, "flee_below"), setting_of(plain, 0, "flee_below"));
    cr_expect_eq(setting_of(b, a, "stance"), setting_of(plain, 0, "stance"));
    cr_expect_eq(setting_of(b, a, "threat_range"), 12);
    cr_expect_eq(setting_of(b, blue, "threat_range"), 77);
    cr_expect_eq(setting_of(b, 0, "scan_interval"), 0.4);
    cr_expect_str_empty(vh_priority_get_tag(b.world, blue, 0));
    cr_expect(vh_world_has_tag(b.world, a, "heavy") && !vh_world_has_tag(b.world, a, "light"));
    uint32_t relation;
    vh_faction_get_relation(b.world, blue, named(b, VH_ID_FACTION, "red"), &relation);
    cr_expect_eq(relation, VH_NEUTRAL);
    vh_vec3 gravity;
    vh_bounds bounds;
    vh_world_get_bounds(b.world, &bounds, sizeof bounds);
    vh_world_get_gravity(b.world, &gravity);
    cr_expect(!bounds.has_bounds && gravity.y == -2);
    end(b);
    end(plain);
}

Test(reload, positions_in_the_file_allow_for_a_shifted_origin)
{
    battle b = running();
    vh_sim_shift_origin(b.sim, &(vh_vec3){100, 0, 0});
    EDIT(b, "[0, 500], radius: 10", "[30, 500], radius: 15", "max: [900, 900]", "max: [950, 900]");
    vh_object_def rock;
    vh_object_get(b.world, named(b, VH_ID_OBJECT, "rock"), &rock, sizeof rock);
    expect_vector(rock.position, -70, 500, 0);
    cr_expect_eq(rock.radius, 15);
    vh_bounds bounds;
    vh_world_get_bounds(b.world, &bounds, sizeof bounds);
    cr_expect(bounds.min.x == -1000 && bounds.max.x == 850);
    end(b);
}

Test(reload, parts_layouts_and_the_guns_of_stations_change_in_place)
{
    battle b = running();
    EDIT(b, "mass: 1, hull: 10", "mass: 1, hull: 25", "max_speed: 1,", "max_speed: 3,", "arc: 90",
         "arc: 45");
    play(b, 4.1);
    vh_class_def lump = class_named(b, "lump");
    cr_expect(lump.flight == VH_FLIGHT_BUILT && lump.max_speed == 3 && lump.hull == 25);
    cr_expect_float_eq(condition_of(b, "brick").hull, 25, 1e-9);
    vh_hardpoint_def gun;
    vh_class_get_hardpoint(b.world, named(b, VH_ID_CLASS, "fort"), 0, &gun, sizeof gun);
    cr_expect_eq(gun.arc, 45);
    cr_expect_eq(count_of(b, VH_ID_CLASS), 3);
    end(b);
}

Test(reload, an_edit_that_the_world_refuses_changes_nothing)
{
    battle b = running();
    uint64_t hash = vh_sim_hash(b.sim), revision = vh_world_revision(b.world);
    vh_scenario_error error;
    const char *edits[] = {"damage: 1,", "damage: 9,", "size: [1, 1]", "size: [2, 2]", NULL};
    cr_expect_eq(try_edits(b, edits, &error), VH_ERROR_IN_USE);
    cr_expect(error.line == 6 && strstr(error.cause, "size cannot change"), "%s", error.message);
    cr_expect(vh_sim_hash(b.sim) == hash && vh_world_revision(b.world) == revision);
    end(b);
}

Test(reload, a_weapon_that_an_unedited_class_cannot_power_is_refused)
{
    battle b = running();
    vh_scenario_error error;
    const char *edits[] = {"ammo: 50", "ammo: 50, energy: 30", NULL};
    cr_expect_eq(try_edits(b, edits, &error), VH_ERROR_ARGUMENT);
    cr_expect_eq(weapon_named(b, "gun").energy, 0);
    EDIT(b, "ammo: 50", "ammo: 50, energy: 30, versus: {hull: 2}", "energy: 20", "energy: 40");
    cr_expect_eq(weapon_named(b, "gun").energy, 30);
    cr_expect_str_eq(vh_weapon_get_versus_name(b.world, named(b, VH_ID_WEAPON, "gun"), 0), "hull");
    end(b);
}

Test(reload, a_roll_rate_that_the_edit_spells_out_no_longer_follows_the_turn_rate)
{
    battle b = running();
    EDIT(b, "turn_rate: 200", "turn_rate: 100, roll_rate: 200");
    cr_expect_eq(class_named(b, "dart").roll_rate, 200);
    end(b);
}

Test(reload, mass_and_roll_rate_follow_a_class_that_is_read_edited_and_written)
{
    battle b = running();
    vh_class_def def = class_named(b, "dart");
    double mass = def.mass;
    def.radius *= 2;
    def.turn_rate = 50;
    cr_assert_eq(vh_class_update(b.world, named(b, VH_ID_CLASS, "dart"), &def, sizeof def), VH_OK);
    def = class_named(b, "dart");
    cr_expect_float_eq(def.mass, 8 * mass, 1e-9);
    cr_expect_eq(def.roll_rate, 50);
    end(b);
}

/* It names no field, so it covers those that are added later. */
Test(reload, each_number_of_a_class_that_a_file_takes_is_reloaded_as_it_would_be_loaded)
{
    vh_field_info field;
    uint32_t tried = 0;
    for (uint32_t i = 0; vh_field_describe(VH_TABLE_CLASS, i, &field, sizeof field) == VH_OK; i++) {
        char edit[96];
        snprintf(edit, sizeof edit, "classes.dart.%s=0.625", field.name);
        vh_scenario *scenario = NULL;
        vh_scenario_source source = {.bytes = original, .length = sizeof original - 1};
        if (vh_scenario_load_edited(&source, sizeof source, (const char *[]){edit}, 1, &scenario,
                                    NULL, 0) != VH_OK)
            continue;
        vh_scenario *previous = load(original);
        battle b = begin(load(original));
        cr_assert_eq(vh_scenario_reload(scenario, b.world, previous, NULL, 0), VH_OK, "%s", edit);
        vh_class_def def = class_named(b, "dart");
        cr_expect_eq(*(double *)((char *)&def + field.offset), 0.625, "%s", edit);
        tried++;
        vh_scenario_destroy(scenario);
        vh_scenario_destroy(previous);
        end(b);
    }
    cr_expect_gt(tried, 12);
}
