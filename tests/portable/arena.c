/* Sets up the portable battle's second fight: drag, gravity, boosts and jets among walls, with
 * weapons that need energy and make heat, and with a squad, a commander and a mission. */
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

/* The squad gets its order from a mission, which speaks once the squad has been hit. */
static void send_through_door(vh_world *world, vh_id squad)
{
    vh_order order;
    vh_order_init(&order, sizeof order, VH_ORDER_ATTACK_MOVE);
    order.position = vh_vec(MIDDLE + 300, 0, 0);
    MUST(vh_mission_schedule_orders(world, 0, 1, squad, VH_QUEUE_APPEND, &order, 1, sizeof order));
    const vh_mission_condition hit = {.kind = VH_WHEN_ATTACKED, .subject = squad, .count = 1};
    uint32_t when;
    MUST(vh_mission_add_condition(world, &hit, sizeof hit, &when));
    MUST(vh_mission_schedule_say(world, when, 1, "We are hit", 0));
}

/* The west is a squad, and the east has a commander. */
static vh_id add_wing(vh_world *world, const char *name, vh_id ship_class, int side)
{
    vh_id faction;
    MUST(vh_faction_add(world, name, &faction));
    MUST(vh_setting_set_word(world, faction, "pilot", side < 0 ? "ace" : "regular"));
    MUST(vh_setting_set(world, faction, "hunt", 1));
    MUST(vh_setting_set(world, faction, "shared_sensors", 1));
    MUST(vh_setting_set_word(world, faction, "commander", side < 0 ? "none" : "balanced"));
    vh_id squad;
    MUST(vh_squad_add(world, name, &squad));
    for (int i = 0; i < WING; i++) {
        vh_vec3 place = vh_vec(MIDDLE + 400 * side, 60 * i - 40, 10 * i);
        vh_id ship = add_ship(world, ship_class, faction, place);
        if (side < 0)
            MUST(vh_squad_add_member(world, squad, ship));
    }
    if (side < 0)
        send_through_door(world, squad);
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
