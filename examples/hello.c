/* Two ships fight. Voidhelm decides; the physics and the damage are this file's own. */
#include <stdio.h>
#include <voidhelm/vector.h>
#include <voidhelm/voidhelm.h>

int main(void)
{
    vh_world *world;
    if (vh_world_create(NULL, 0, &world) != VH_OK)
        return 1;

    vh_weapon_def laser = {.ammo = VH_UNLIMITED_AMMO, .damage = 8, .reload = 0.5, .range = 120};
    vh_hardpoint_def nose = {.arc = 30};
    vh_weapon_add(world, &laser, sizeof laser, &nose.weapon);

    vh_id dart;
    vh_class_def def;
    vh_class_def_init(&def, sizeof def);
    def.max_speed = 60, def.acceleration = 40, def.turn_rate = 120, def.sensor_range = 1000;
    def.hardpoints = &nose, def.hardpoint_count = 1, def.hardpoint_size = sizeof nose;
    vh_class_add(world, &def, sizeof def, &dart);

    const char *names[2] = {"blue", "red"};
    vh_id sides[2];
    vh_body bodies[2] = {{.forward = {1, 0, 0}, .up = {0, 0, 1}},
                         {.position = {400, 150, 50}, .forward = {0, 1, 0}, .up = {0, 0, 1}}};
    vh_condition health[2] = {{.hull = 100}, {.hull = 70}};
    for (unsigned i = 0; i < 2; i++) {
        vh_faction_add(world, names[i], &sides[i]);
        vh_ship_def ship = {.ship_class = dart, .faction = sides[i], .tag = i, .in_play = 1};
        vh_ship_add(world, &ship, sizeof ship, &bodies[i].id);
        health[i].id = bodies[i].id;
    }
    vh_faction_set_relation(world, sides[0], sides[1], VH_ENEMY);

    const double dt = 1.0 / 60;
    while (health[0].hull > 0 && health[1].hull > 0 && vh_world_time(world) < 120) {
        if (vh_world_set_bodies(world, bodies, 2, sizeof *bodies) ||
            vh_world_set_conditions(world, health, 2, sizeof *health) || vh_world_think(world, dt))
            return fprintf(stderr, "%s\n", vh_world_error(world)), 1;

        uint32_t count;
        vh_command commands[2];
        vh_world_read_commands(world, commands, 2, sizeof *commands, &count);
        for (const vh_command *c = commands; c < commands + count; c++) {
            vh_body *body = &bodies[c->tag];
            body->forward = vh_add_scaled(body->forward, vh_cross(c->spin, body->forward), dt);
            body->up = vh_add_scaled(body->up, vh_cross(c->spin, body->up), dt);
            body->velocity = vh_add_scaled(body->velocity, c->acceleration, dt);
            body->position = vh_add_scaled(body->position, body->velocity, dt);
        }

        vh_aim shots[2]; /* in this game a beam never misses */
        vh_world_read_triggers(world, shots, 2, sizeof *shots, &count);
        vh_world_report_shots(world, (const vh_shot *)shots, count, sizeof *shots);
        for (const vh_aim *shot = shots; shot < shots + count; shot++)
            health[1 - shot->tag].hull = vh_max(health[1 - shot->tag].hull - laser.damage, 0);
    }
    int blue = health[0].hull > 0, red = health[1].hull > 0;
    printf("%s wins after %.1f s\n", blue == red ? "nobody" : names[red], vh_world_time(world));
    vh_world_destroy(world);
    return 0;
}
