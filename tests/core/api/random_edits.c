/* A host that adds, changes and removes everything at random in mid-battle. */
#include "support/game.h"

TestSuite(api_random_edits, .fini = game_close);

enum { CAP = 3, MOST_OF_A_KIND = 40 };

static bool goes_to_extremes;

static double amount(double usual)
{
    static const double EXTREMES[] = {0, 0, 1e-300, 1e-12, 1e-3, 1e6, VH_MAX_MAGNITUDE};
    return goes_to_extremes && game_below(5) == 0 ? EXTREMES[game_below(7)]
                                                  : game_between(0.2, 2) * usual;
}

static uint32_t list(uint32_t kind, vh_id *ids)
{
    uint32_t count = 0;
    ACCEPTED(vh_world_list(game.world, kind, ids, GAME_MOST, &count));
    return count;
}

/* 0 if there is none, which the call must then refuse. */
static vh_id any(uint32_t kind)
{
    vh_id ids[GAME_MOST];
    uint32_t count = list(kind, ids);
    return count ? ids[game_below(count)] : 0;
}

static bool has_room(uint32_t kind)
{
    vh_id ids[GAME_MOST];
    return list(kind, ids) < MOST_OF_A_KIND;
}

static vh_status change_faction(void)
{
    vh_id one = any(VH_ID_FACTION), other = any(VH_ID_FACTION);
    uint32_t choice = game_below(10);
    if (choice < 2 && has_room(VH_ID_FACTION))
        return vh_faction_add(game.world, "newcomers", &one);
    if (choice == 2)
        return vh_faction_remove(game.world, one);
    return vh_faction_set_relation(game.world, one, other, choice < 6 ? choice % 3 : VH_ENEMY);
}

static vh_status change_weapon(void)
{
    vh_weapon_def def = game_gun_def();
    def.kind = game_below(3), def.ammo = (int32_t)game_below(5) - 1;
    def.point_defence = game_below(2), def.damage = amount(8), def.reload = amount(0.3);
    def.range = amount(120), def.speed = amount(200), def.turn_rate = amount(90);
    def.blast_radius = amount(3), def.spread = game_between(0, 10);
    vh_id id = any(VH_ID_WEAPON);
    uint32_t choice = game_below(3);
    if (choice == 0 && has_room(VH_ID_WEAPON))
        return vh_weapon_add(game.world, &def, sizeof def, &id);
    return choice == 1 ? vh_weapon_remove(game.world, id)
                       : vh_weapon_update(game.world, id, &def, sizeof def);
}

static vh_status change_class(void)
{
    vh_hardpoint_def guns[4];
    for (int i = 0; i < 4; i++) {
        guns[i] = (vh_hardpoint_def){.weapon = any(VH_ID_WEAPON)};
        guns[i].position = game_point(amount(2)), guns[i].facing = 90.0 * game_below(4);
        guns[i].arc = 90.0 * game_below(5), guns[i].traverse_rate = amount(90);
        guns[i].secondary = game_below(2), guns[i].elevation = game_below(4) ? 0 : 90;
    }
    vh_class_def def = game_fighter_def();
    def.hardpoints = guns, def.hardpoint_count = game_below(5);
    def.pursuit_class = game_below(4), def.flight = game_below(2), def.drone = game_below(2);
    def.radius = amount(4), def.length = amount(8), def.max_speed = amount(60);
    def.acceleration = amount(40), def.strafe = amount(5), def.turn_rate = amount(90);
    def.roll_rate = amount(90), def.turn_acceleration = amount(300), def.sensor_range = amount(900);
    vh_id id = any(VH_ID_CLASS);
    uint32_t choice = game_below(3);
    if (choice == 0 && has_room(VH_ID_CLASS))
        return vh_class_add(game.world, &def, sizeof def, &id);
    return choice == 1 ? vh_class_remove(game.world, id)
                       : vh_class_update(game.world, id, &def, sizeof def);
}

static vh_status add_ship(void)
{
    vh_ship_def def = {.in_play = 1, .name = "one of many"};
    def.ship_class = any(VH_ID_CLASS), def.faction = any(VH_ID_FACTION);
    def.position = game_point(amount(100)), def.velocity = game_point(amount(20));
    def.forward = game_point(amount(1));
    vh_id id = any(VH_ID_SHIP);
    return has_room(VH_ID_SHIP) ? vh_ship_add(game.world, &def, sizeof def, &id)
                                : vh_ship_remove(game.world, id);
}

static vh_status change_ship(void)
{
    vh_id ship = any(VH_ID_SHIP), faction = any(VH_ID_FACTION);
    switch (game_below(6)) {
    case 0:
        return vh_ship_set_class(game.world, ship, any(VH_ID_CLASS));
    case 1:
        return vh_ship_set_faction(game.world, ship, faction);
    case 2:
        return vh_ship_set_host_control(game.world, ship, game_below(8) % 5);
    case 3:
        return vh_ship_set_in_play(game.world, ship, game_below(4));
    case 4:
        return vh_ship_set_sight(game.world, ship, faction, game_below(3));
    default:
        return vh_ship_answer(game.world, ship, game_below(2));
    }
}

static vh_status change_object(void)
{
    vh_object_def def = {.kind = game_below(2) ? VH_OBJECT_STATION : game_below(7)};
    def.position = game_point(amount(200)), def.radius = amount(15), def.hull = amount(100);
    def.faction = game_below(4) ? any(VH_ID_FACTION) : 0;
    def.armament = def.kind == VH_OBJECT_STATION && game_below(3) ? any(VH_ID_CLASS) : 0;
    vh_id id = any(VH_ID_OBJECT);
    uint32_t choice = game_below(3);
    if (choice == 0 && has_room(VH_ID_OBJECT))
        return vh_object_add(game.world, &def, sizeof def, &id);
    return choice == 1 ? vh_object_remove(game.world, id)
                       : vh_object_update(game.world, id, &def, sizeof def);
}

static vh_status change_setting(void)
{
    vh_setting_info info;
    ACCEPTED(vh_setting_describe(game_below(vh_setting_count()), &info, sizeof info));
    vh_id scope = game_below(4) ? any(VH_ID_FACTION + game_below(5)) : 0;
    bool moves_cap = !strcmp(info.name, "max_attackers") || !strcmp(info.name, "when_all_full");
    if (game_below(3) == 0 || (moves_cap && !goes_to_extremes))
        return vh_setting_clear(game.world, scope, info.name);
    double value = vh_clamp(amount(info.default_value + 0.5), info.minimum, info.maximum);
    return vh_setting_set(game.world, scope, info.name,
                          info.type <= VH_SETTING_COUNT ? floor(value) : value);
}

static vh_status give_order(void)
{
    vh_order order = game_order(1 + game_below(vh_order_kind_count()));
    order.target = any(game_below(4) ? VH_ID_SHIP : VH_ID_OBJECT);
    order.position = game_point(amount(200)), order.heading = amount(180);
    order.duration = amount(1), order.speed = amount(40), order.distance = amount(100);
    vh_id ship = any(VH_ID_SHIP);
    return vh_ship_give_orders(game.world, ship, game_below(3), &order, 1, sizeof order);
}

static vh_status launch_missile(void)
{
    vh_guided_shot shot = {.key = 1 + game_below(3), .damage = 50};
    shot.faction = any(VH_ID_FACTION), shot.target = any(VH_ID_SHIP);
    shot.position = game_point(amount(100)), shot.velocity = game_point(amount(100));
    return vh_world_set_guided_shots(game.world, &shot, 1, sizeof shot);
}

static void change_something(void)
{
    static vh_status (*const CHANGES[])(void) = {
        change_faction, change_weapon, change_class,   add_ship,   add_ship,
        change_ship,    change_object, change_setting, give_order, launch_missile};
    uint64_t hash = vh_world_hash(game.world);
    if (CHANGES[game_below(sizeof CHANGES / sizeof *CHANGES)]() != VH_OK)
        HOLDS(vh_world_hash(game.world) == hash);
}

/* Orders, attack_move among them, and self-defence may exceed the cap, so only the locks that ships
 * chose are counted. */
static uint32_t most_chosen_locks_on_one_target(void)
{
    vh_id ships[GAME_MOST], locks[GAME_MOST], factions[GAME_MOST];
    uint32_t count = list(VH_ID_SHIP, ships), most = 0;
    for (uint32_t i = 0; i < count; i++) {
        vh_ship_def def;
        vh_decision why;
        ACCEPTED(vh_ship_get(game.world, ships[i], &def, sizeof def));
        ACCEPTED(vh_ship_get_decision(game.world, ships[i], VH_TOPIC_LOCK, &why, sizeof why));
        bool is_chosen =
            why.reason < VH_REASON_ORDERED && game_status(ships[i]).order != VH_ORDER_ATTACK_MOVE;
        locks[i] = is_chosen ? game_status(ships[i]).lock : 0;
        factions[i] = def.faction;
        uint32_t alike = 0;
        for (uint32_t j = 0; locks[i] && j <= i; j++)
            alike += locks[j] == locks[i] && factions[j] == factions[i];
        most = alike > most ? alike : most;
    }
    return most;
}

static void check_aims(void)
{
    static vh_aim aims[GAME_MOST];
    uint32_t count = 0;
    ACCEPTED(vh_world_read_aims(game.world, aims, GAME_MOST, sizeof *aims, &count));
    for (uint32_t i = 0; i < count; i++)
        HOLDS(fabs(vh_length(aims[i].direction) - 1) < 1e-6);
}

/* Returns the most locks that one faction chose on one target. */
static uint32_t churn(uint32_t seed)
{
    vh_world_def def = game_world_def();
    def.seed = seed, def.dimensions = 2 + seed % 2, def.max_events = 50;
    game_open(def);
    ACCEPTED(vh_world_set_decision_events(game.world, seed % 3 == 0));
    for (int i = 0; i < 20; i++)
        game_ship_of(game.fighter, i % 5 ? game.blue : game.red, game_point(150));
    uint32_t most = 0;
    for (int tick = 0; tick < 200; tick++) {
        for (uint32_t i = game_below(6); i > 0; i--)
            change_something();
        check_aims();
        game_step(vh_min(1, amount(0.1)));
        game_event(1 + game_below(7));
        uint32_t locks = most_chosen_locks_on_one_target();
        most = locks > most ? locks : most;
    }
    return most;
}

Test(api_random_edits, commands_stay_sound_and_locks_stay_under_the_cap)
{
    uint32_t times_at_cap = 0, shots = 0;
    for (uint32_t seed = 1; seed <= 12; seed++) {
        uint32_t most = churn(seed);
        HOLDS(most <= CAP);
        times_at_cap += most == CAP;
        shots += game.shots;
    }
    HOLDS(times_at_cap > 0 && shots > 100);
}

Test(api_random_edits, zeros_and_extremes_never_give_a_nan)
{
    goes_to_extremes = true;
    for (uint32_t seed = 1; seed <= 24; seed++)
        churn(seed);
}
