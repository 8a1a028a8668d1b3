/* Sets up the portable battle's fleets. Every coordinate is exact in a double, so the way in which
 * this file is compiled changes nothing. */
#include "battle.h"

#include <stddef.h>

typedef struct kit {
    vh_id gun, laser, missile;
    vh_id fighter, frigate, freighter, hulk;
    vh_id spares[4];
} kit;

vh_id add_weapon(vh_world *world, uint32_t kind, double damage, double reload, double range)
{
    vh_weapon_def def;
    vh_weapon_def_init(&def, sizeof def);
    def.kind = kind;
    def.damage = damage;
    def.reload = reload;
    def.range = range;
    def.speed = kind == VH_WEAPON_GUIDED ? 120 : 300;
    def.spread = kind == VH_WEAPON_PROJECTILE ? 2 : 0;
    def.blast_radius = kind == VH_WEAPON_GUIDED ? 6 : 0;
    def.point_defence = kind == VH_WEAPON_BEAM;
    vh_id weapon;
    MUST(vh_weapon_add(world, &def, sizeof def, &weapon));
    return weapon;
}

vh_id add_class(vh_world *world, uint32_t pursuit, const vh_hardpoint_def *hardpoints,
                uint32_t count)
{
    int is_capital = pursuit == VH_PURSUIT_CAPITAL;
    vh_class_def def;
    vh_class_def_init(&def, sizeof def);
    def.pursuit_class = pursuit;
    def.flight = is_capital ? VH_FLIGHT_NAVAL : VH_FLIGHT_INERTIAL;
    def.radius = is_capital ? 8 : 2;
    def.length = is_capital ? 30 : 0;
    def.hull = is_capital ? 2000 : 120;
    def.shield = 20;
    def.shield_regen = 2;
    def.max_speed = is_capital ? 20 : 60;
    def.acceleration = is_capital ? 6 : 40;
    def.strafe = is_capital ? 0 : 10;
    def.turn_rate = is_capital ? 15 : 120;
    def.sensor_range = 1200;
    def.hardpoints = hardpoints;
    def.hardpoint_count = count;
    def.hardpoint_size = sizeof *hardpoints;
    vh_id ship_class;
    MUST(vh_class_add(world, &def, sizeof def, &ship_class));
    return ship_class;
}

static vh_id add_part(vh_world *world, uint32_t role, vh_id weapon)
{
    vh_part_def def;
    vh_part_def_init(&def, sizeof def);
    def.role = role;
    def.mass = 2;
    def.hull = role == VH_ROLE_CORE ? 400 : 30;
    def.thrust = role == VH_ROLE_ENGINE ? 250 : 0;
    def.torque = role == VH_ROLE_CORE ? 500 : 0;
    def.weapon = weapon;
    vh_id part;
    MUST(vh_part_add(world, &def, sizeof def, &part));
    return part;
}

static kit add_kit(vh_world *world)
{
    kit made;
    made.gun = add_weapon(world, VH_WEAPON_PROJECTILE, 5, 0.5, 160);
    made.laser = add_weapon(world, VH_WEAPON_BEAM, 3, 2, 200);
    made.missile = add_weapon(world, VH_WEAPON_GUIDED, 25, 1, 400);

    const vh_hardpoint_def nose = {.weapon = made.gun, .arc = 30};
    const vh_hardpoint_def battery[] = {
        {.weapon = made.gun, .facing = 90, .arc = 90},
        {.weapon = made.gun, .facing = 270, .arc = 90},
        {.weapon = made.missile, .arc = 360},
        {.weapon = made.laser, .arc = 360, .traverse_rate = 180, .secondary = 1}};
    made.fighter = add_class(world, VH_PURSUIT_FIGHTER, &nose, 1);
    made.frigate = add_class(world, VH_PURSUIT_CAPITAL, battery, 4);
    made.freighter = add_class(world, VH_PURSUIT_UTILITY, NULL, 0);

    made.spares[0] = made.spares[1] = add_part(world, VH_ROLE_ENGINE, 0);
    made.spares[2] = add_part(world, VH_ROLE_WEAPON, made.gun);
    made.spares[3] = add_part(world, VH_ROLE_ARMOUR, 0);
    const vh_placement core = {.part = add_part(world, VH_ROLE_CORE, 0)};
    made.hulk = add_class(world, VH_PURSUIT_FIGHTER, NULL, 0);
    MUST(vh_class_set_layout(world, made.hulk, &core, 1, sizeof core));
    return made;
}

vh_id add_object(vh_world *world, uint32_t kind, vh_vec3 position, double radius, vh_id part)
{
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.kind = kind;
    def.position = position;
    def.radius = radius;
    def.part = part;
    vh_id object;
    MUST(vh_object_add(world, &def, sizeof def, &object));
    return object;
}

vh_id add_ship(vh_world *world, vh_id ship_class, vh_id faction, vh_vec3 position)
{
    vh_ship_def def;
    vh_ship_def_init(&def, sizeof def);
    def.ship_class = ship_class;
    def.faction = faction;
    def.position = position;
    vh_id ship;
    MUST(vh_ship_add(world, &def, sizeof def, &ship));
    return ship;
}

void give_order(vh_world *world, vh_id ship, uint32_t kind, vh_id target, double duration)
{
    vh_order order;
    vh_order_init(&order, sizeof order, kind);
    order.target = target;
    order.duration = duration;
    MUST(vh_ship_give_orders(world, ship, VH_QUEUE_APPEND, &order, 1, sizeof order));
}

static void add_rocks(vh_world *world)
{
    for (int column = -2; column <= 2; column++)
        for (int row = -4; row <= 4; row++) {
            vh_vec3 place = vh_vec(110 * column + 7 * row, 100 * row, 10 * (row % 2));
            add_object(world, VH_OBJECT_ASTEROID, place, 24 + 3 * (row % 3), 0);
        }
}

/* Returns its frigate. */
static vh_id add_fleet(vh_world *world, const kit *with, vh_id faction, int side, uint32_t fighters)
{
    vh_id frigate = add_ship(world, with->frigate, faction, vh_vec(400 * side, 50, 0));
    MUST(vh_setting_set_word(world, frigate, "pilot", side < 0 ? "basic" : "ace"));
    for (int i = 0; i < (int)fighters; i++) {
        int rank = i / 16, file = i % 16;
        vh_vec3 place = vh_vec((480 + 30 * rank) * side, 30 * file - 200, 20 * (i % 3));
        vh_id ship = add_ship(world, with->fighter, faction, place);
        MUST(vh_setting_set(world, ship, "pilot", i % 5));
        if (i % 4 == 0)
            give_order(world, ship, VH_ORDER_ESCORT, frigate, 30);
        give_order(world, ship, VH_ORDER_ATTACK_NEAREST_TARGET, 0, -1);
    }
    return frigate;
}

/* Far from the fight, neutral freighters must go round a planet to reach their station. */
static void add_traffic(vh_world *world, const kit *with)
{
    vh_id traders;
    MUST(vh_faction_add(world, "traders", &traders));
    vh_id planet = add_object(world, VH_OBJECT_PLANET, vh_vec(0, 3000, 0), 120, 0);
    vh_id station = add_object(world, VH_OBJECT_STATION, vh_vec(300, 3000, 0), 20, 0);
    for (int i = 0; i < 6; i++) {
        vh_id ship = add_ship(world, with->freighter, traders, vh_vec(-250 - 120 * i, 3000 + i, 0));
        give_order(world, ship, VH_ORDER_DOCK, station, 20 + 8 * i);
        give_order(world, ship, i % 2 ? VH_ORDER_ORBIT : VH_ORDER_ORBIT_EXACT, planet, -1);
    }
}

/* A bare core in a field of scrap, which builds itself and then hunts. */
static void add_salvager(vh_world *world, const kit *with, vh_id faction, int side)
{
    for (int i = 0; i < 12; i++) {
        int row = i / 4, column = i % 4;
        vh_vec3 place = vh_vec(150 * side + 10 * column - 15, -3000 + 12 * row - 12, 0);
        add_object(world, VH_OBJECT_SCRAP, place, 1, with->spares[column]);
    }
    vh_id ship = add_ship(world, with->hulk, faction, vh_vec(150 * side, -3000, 0));
    give_order(world, ship, VH_ORDER_SALVAGE, 0, 25);
    give_order(world, ship, VH_ORDER_ATTACK_NEAREST_TARGET, 0, -1);
}

void set_up_battle(vh_world *world, uint32_t fighters)
{
    const kit with = add_kit(world);
    vh_id blue, red;
    MUST(vh_faction_add(world, "blue", &blue));
    MUST(vh_faction_add(world, "red", &red));
    MUST(vh_faction_set_relation(world, blue, red, VH_ENEMY));
    vh_id blue_frigate = add_fleet(world, &with, blue, -1, fighters);
    add_salvager(world, &with, blue, -1);
    add_rocks(world);
    add_traffic(world, &with);
    add_salvager(world, &with, red, 1);
    vh_id red_frigate = add_fleet(world, &with, red, 1, fighters);
    give_order(world, blue_frigate, VH_ORDER_ATTACK, red_frigate, -1);
    give_order(world, red_frigate, VH_ORDER_ATTACK, blue_frigate, -1);
    add_arena(world);
}
