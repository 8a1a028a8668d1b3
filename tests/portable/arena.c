/* Sets up the portable battle's second fight: drag, gravity, boosts and jets among walls, with
 * weapons that need energy and make heat. */
#include "battle.h"

enum { MIDDLE = 8000, WING = 4 };

static vh_id add_hot_gun(vh_world *world)
{
    vh_id gun = add_weapon(world, VH_WEAPON_PROJECTILE, 6, 0.25, 160);
    vh_weapon_def def;
    MUST(vh_weapon_get(world, gun, &def, sizeof def));
    def.energy = 4;
    def.heat = 3;
    def.magazine = 6;
    def.magazine_reload = 1.5;
    MUST(vh_weapon_update(world, gun, &def, sizeof def));
    MUST(vh_weapon_set_versus(world, gun, "shield", 2));
    return gun;
}

static vh_id add_own_class(vh_world *world, vh_id gun, uint32_t flight)
{
    const vh_hardpoint_def nose = {.weapon = gun, .arc = 30};
    vh_id ship_class = add_class(world, VH_PURSUIT_FIGHTER, &nose, 1);
    vh_class_def def;
    MUST(vh_class_get(world, ship_class, &def, sizeof def));
    def.flight = flight;
    if (flight == VH_FLIGHT_NAVAL) {
        def.min_speed = 20;
    } else {
        def.drag = 0.25;
        def.reverse = 25;
        def.lateral = 5;
    }
    def.boost_factor = def.boost_duration = 2;
    def.boost_recharge = 6;
    def.energy = def.heat_limit = 30;
    def.energy_regen = def.cooling = 8;
    def.shield_sides = 4;
    def.disabled_below = 0.25;
    MUST(vh_class_update(world, ship_class, &def, sizeof def));
    return ship_class;
}

static void add_walls_and_well(vh_world *world)
{
    vh_object_def def;
    vh_id object;
    for (int side = -1; side <= 1; side += 2) {
        vh_object_def_init(&def, sizeof def);
        def.kind = VH_OBJECT_WALL;
        def.position = vh_vec(MIDDLE, 260 * side, 0);
        def.size = vh_vec(10, 400, 600);
        def.heading = 10 * side;
        MUST(vh_object_add(world, &def, sizeof def, &object));
    }
    vh_object_def_init(&def, sizeof def);
    def.kind = VH_OBJECT_PLANET;
    def.position = vh_vec(MIDDLE, 0, -700);
    def.radius = 200;
    def.gravity = 16;
    MUST(vh_object_add(world, &def, sizeof def, &object));
}

static vh_id add_wing(vh_world *world, const char *name, vh_id ship_class, int side)
{
    vh_id faction;
    MUST(vh_faction_add(world, name, &faction));
    MUST(vh_setting_set_word(world, faction, "pilot", side < 0 ? "ace" : "regular"));
    MUST(vh_setting_set(world, faction, "hunt", 1));
    for (int i = 0; i < WING; i++)
        add_ship(world, ship_class, faction, vh_vec(MIDDLE + 400 * side, 60 * i - 40, 10 * i));
    return faction;
}

void add_arena(vh_world *world)
{
    const vh_vec3 low = {-4000, -4000, -1000}, high = {MIDDLE + 500, 4000, 1000};
    MUST(vh_world_set_bounds(world, &low, &high));
    add_walls_and_well(world);
    vh_id gun = add_hot_gun(world);
    vh_id west = add_wing(world, "west", add_own_class(world, gun, VH_FLIGHT_INERTIAL), -1);
    vh_id east = add_wing(world, "east", add_own_class(world, gun, VH_FLIGHT_NAVAL), 1);
    MUST(vh_faction_set_relation(world, west, east, VH_ENEMY));
}
