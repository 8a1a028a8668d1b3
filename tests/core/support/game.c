/* The physics and weapons of the tests' own small game. */
#include "support/game.h"

struct game game;

void game_check(bool holds, const char *text, const char *file, int line)
{
    if (!holds)
        cr_assert_fail("%s:%d: %s (latest refusal: %s)", file, line, text,
                       vh_world_error(game.world));
}

void game_check_refusal(vh_status status, vh_status wanted, const char *words, uint64_t hash,
                        const char *file, int line)
{
    game_check(status == wanted, "the status is not the one wanted", file, line);
    game_check(strstr(vh_world_error(game.world), words) != NULL, words, file, line);
    game_check(vh_world_hash(game.world) == hash, "the world changed", file, line);
}

vh_world_def game_world_def(void)
{
    vh_world_def def;
    vh_world_def_init(&def, sizeof def);
    return def;
}

vh_weapon_def game_gun_def(void)
{
    vh_weapon_def def;
    vh_weapon_def_init(&def, sizeof def);
    def.damage = 8, def.reload = 0.5, def.range = 120, def.name = "gun";
    return def;
}

vh_class_def game_fighter_def(void)
{
    static vh_hardpoint_def nose;
    nose = (vh_hardpoint_def){.weapon = game.gun, .arc = 30};
    vh_class_def def;
    vh_class_def_init(&def, sizeof def);
    def.radius = 2, def.max_speed = 60, def.acceleration = 40, def.turn_rate = 120;
    def.sensor_range = 1000, def.name = "fighter";
    def.hardpoints = &nose, def.hardpoint_count = 1, def.hardpoint_size = sizeof nose;
    return def;
}

void game_open(vh_world_def def)
{
    game_close();
    game = (struct game){.def = def, .random = vh_random_stream(def.seed, 0)};
    ACCEPTED(vh_world_create(&def, sizeof def, &game.world));
    ACCEPTED(vh_faction_add(game.world, "blue", &game.blue));
    ACCEPTED(vh_faction_add(game.world, "red", &game.red));
    ACCEPTED(vh_faction_set_relation(game.world, game.blue, game.red, VH_ENEMY));
    vh_weapon_def gun = game_gun_def();
    ACCEPTED(vh_weapon_add(game.world, &gun, sizeof gun, &game.gun));
    game.fighter = game_class(game_fighter_def());
}

void game_open_plain(void)
{
    game_open(game_world_def());
}

void game_close(void)
{
    vh_world_destroy(game.world);
    game.world = NULL;
}

double game_between(double least, double most)
{
    return least + (most - least) * vh_random(&game.random);
}

uint32_t game_below(uint32_t count)
{
    return (uint32_t)game_between(0, count);
}

vh_vec3 game_point(double half_width)
{
    double x = game_between(-1, 1), y = game_between(-1, 1), z = game_between(-1, 1);
    return vh_scale(vh_vec(x, y, z), half_width);
}

vh_id game_class(vh_class_def def)
{
    vh_id id = 0;
    ACCEPTED(vh_class_add(game.world, &def, sizeof def, &id));
    return id;
}

vh_id game_ship_of(vh_id ship_class, vh_id faction, vh_vec3 position)
{
    vh_id id = 0;
    vh_ship_def def = {
        .ship_class = ship_class, .faction = faction, .position = position, .in_play = 1};
    ACCEPTED(vh_ship_add(game.world, &def, sizeof def, &id));
    return id;
}

vh_id game_ship(vh_id faction, double x, double y)
{
    return game_ship_of(game.fighter, faction, vh_vec(x, y, 0));
}

vh_id game_rock(vh_vec3 position, double radius)
{
    vh_id id = 0;
    vh_object_def def = {.position = position, .radius = radius};
    ACCEPTED(vh_object_add(game.world, &def, sizeof def, &id));
    return id;
}

vh_order game_order(uint32_t kind)
{
    vh_order order;
    vh_order_init(&order, sizeof order, kind);
    return order;
}

void game_give(vh_id ship, uint32_t how, vh_order order)
{
    ACCEPTED(vh_ship_give_orders(game.world, ship, how, &order, 1, sizeof order));
}

vh_body game_body(vh_id id)
{
    vh_body body;
    ACCEPTED(vh_world_get_body(game.world, id, &body, sizeof body));
    return body;
}

vh_ship_status game_status(vh_id ship)
{
    vh_ship_status status;
    ACCEPTED(vh_ship_get_status(game.world, ship, &status, sizeof status));
    return status;
}

uint32_t game_command_count(void)
{
    uint32_t count = 0;
    ACCEPTED(vh_world_read_commands(game.world, NULL, 0, 0, &count));
    return count;
}

vh_event game_event(uint32_t kind)
{
    for (vh_event event; vh_world_next_event(game.world, &event, sizeof event);)
        if (event.kind == kind)
            return event;
    return (vh_event){.kind = 0};
}

void game_ponder(double seconds)
{
    for (int tick = 0; tick < seconds * 16; tick++)
        ACCEPTED(vh_world_think(game.world, 1.0 / 16));
}

static bool is_sound(vh_vec3 v)
{
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

static void check_command(const vh_command *c)
{
    HOLDS(fabs(c->throttle) <= 1 && fabs(c->roll) <= 1);
    HOLDS(c->yaw * c->yaw + c->pitch * c->pitch <= 1 + 1e-6);
    HOLDS(vh_length(c->strafe) <= 1 + 1e-6);
    HOLDS(is_sound(c->acceleration) && is_sound(c->spin) && is_sound(c->spin_acceleration));
    HOLDS(is_sound(c->velocity) && is_sound(c->forward) && is_sound(c->up));
}

/* Replaces the command's motion with what its controls give. */
static void work_controls(vh_command *c, const vh_body *body, const vh_class_def *spec)
{
    double hand = game.def.handedness == VH_LEFT_HANDED ? -1 : 1;
    vh_vec3 port = vh_scale(vh_cross(body->up, body->forward), hand);
    c->acceleration =
        vh_scale(body->forward, c->throttle * spec->acceleration + c->strafe.x * spec->strafe);
    c->acceleration = vh_add_scaled(c->acceleration, port, c->strafe.y * spec->strafe);
    c->acceleration = vh_add_scaled(c->acceleration, body->up, c->strafe.z * spec->strafe);
    vh_vec3 swing = vh_add_scaled(vh_scale(body->up, c->yaw), port, -c->pitch);
    c->spin = vh_add_scaled(vh_scale(swing, hand * vh_radians(spec->turn_rate)), body->forward,
                            hand * c->roll * vh_radians(spec->roll_rate));
}

static void fly(vh_command command, double dt)
{
    vh_ship_def ship;
    vh_class_def spec;
    ACCEPTED(vh_ship_get(game.world, command.ship, &ship, sizeof ship));
    ACCEPTED(vh_class_get(game.world, ship.ship_class, &spec, sizeof spec));
    vh_body body = game_body(command.ship);
    if (game.physics.by_throttles)
        work_controls(&command, &body, &spec);
    double follows = game.physics.spin_lag > 0 ? dt / (dt + game.physics.spin_lag) : 1;
    body.spin = vh_add_scaled(body.spin, vh_sub(command.spin, body.spin), follows);
    body.forward = vh_add_scaled(body.forward, vh_cross(body.spin, body.forward), dt);
    body.up = vh_add_scaled(body.up, vh_cross(body.spin, body.up), dt);

    vh_vec3 v = vh_add_scaled(body.velocity, command.acceleration, dt);
    v = vh_scale(v, 1 / (1 + game.physics.drag * dt));
    /* Summed so that swapping y and z rounds alike. */
    double speed = sqrt(v.x * v.x + (v.y * v.y + v.z * v.z));
    body.velocity = speed > spec.max_speed ? vh_scale(v, spec.max_speed / speed) : v;
    body.position = vh_add_scaled(body.position, body.velocity, dt);
    /* A ship that would leave the world's limits stays where it is. */
    vh_status status = vh_world_set_bodies(game.world, &body, 1, sizeof body);
    HOLDS(status == VH_OK || status == VH_ERROR_LIMIT);
}

/* Every weapon is a beam that must pass within 2 units of its target's centre. */
static void shoot(const vh_aim *aim)
{
    HOLDS(is_sound(aim->muzzle) && fabs(vh_length(aim->direction) - 1) < 1e-6);
    game.shots++;
    if (!vh_world_has(game.world, aim->target))
        return;
    vh_vec3 offset = vh_sub(game_body(aim->target).position, aim->muzzle);
    if (vh_dot(offset, aim->direction) < 0 || vh_length(vh_across(offset, aim->direction)) > 2)
        return;
    game.hits++;
    vh_hit hit = {
        .victim = aim->target, .attacker = aim->ship, .damage = 8, .direction = aim->direction};
    vh_condition condition;
    ACCEPTED(vh_world_report_hit(game.world, &hit, sizeof hit));
    ACCEPTED(vh_world_get_condition(game.world, hit.victim, &condition, sizeof condition));
    condition.hull -= hit.damage;
    ACCEPTED(vh_world_set_conditions(game.world, &condition, 1, sizeof condition));
    if (condition.hull <= 0 && vh_id_kind(hit.victim) == VH_ID_SHIP)
        ACCEPTED(vh_ship_remove(game.world, hit.victim));
}

void game_step(double dt)
{
    static vh_command commands[GAME_MOST];
    static vh_aim aims[GAME_MOST];
    uint32_t ships, shots;
    ACCEPTED(vh_world_think(game.world, dt));
    ACCEPTED(vh_world_read_commands(game.world, commands, GAME_MOST, sizeof *commands, &ships));
    ACCEPTED(vh_world_read_triggers(game.world, aims, GAME_MOST, sizeof *aims, &shots));
    ACCEPTED(vh_world_report_shots(game.world, (const vh_shot *)aims, shots, sizeof *aims));
    for (uint32_t i = 0; i < shots; i++)
        shoot(&aims[i]);
    for (uint32_t i = 0; i < ships; i++) {
        check_command(&commands[i]);
        if (vh_world_has(game.world, commands[i].ship))
            fly(commands[i], dt);
    }
}

void game_play(double seconds)
{
    double end = vh_world_time(game.world) + seconds;
    while (vh_world_time(game.world) < end)
        game_step(game.physics.is_uneven ? game_between(0.002, 0.15) : 1.0 / 32);
}
