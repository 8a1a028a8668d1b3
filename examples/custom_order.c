/* A game's own order, "survey": visit the four sides of a planet, with the bow toward it. */
#include <stdio.h>
#include <voidhelm/sim.h>
#include <voidhelm/vector.h>
#include <voidhelm/voidhelm.h>

/* Runs each frame. It says only where to be: the ship finds its own way round the planet. */
static void survey(vh_world *world, vh_id ship, unsigned *seen)
{
    static const vh_vec3 SIDES[4] = {{-150, 0, 0}, {150, 0, 0}, {0, 150, 0}, {0, -150, 0}};
    vh_custom_intent intent = {.move = VH_MOVE_TO, .position = SIDES[*seen]};
    intent.facing = vh_scale(intent.position, -1);
    vh_ship_set_intent(world, ship, &intent, sizeof intent);

    vh_body body;
    vh_world_get_body(world, ship, &body, sizeof body);
    if (vh_distance(body.position, intent.position) < 15 && ++*seen == 4)
        vh_ship_end_order(world, ship, VH_OUTCOME_DONE);
}

int main(void)
{
    vh_world *world;
    vh_sim *sim;
    vh_id planet, probe;
    vh_object_def globe = {.kind = VH_OBJECT_PLANET, .radius = 100};
    vh_class_def hull = {.radius = 2, .hull = 50, .max_speed = 60, .strafe = 30, .turn_rate = 90};
    vh_ship_def ship = {.position = {-400, 0, 0}, .in_play = 1};
    vh_order order;
    vh_order_init(&order, sizeof order, VH_ORDER_CUSTOM);
    if (vh_world_create(NULL, 0, &world) || vh_object_add(world, &globe, sizeof globe, &planet) ||
        vh_class_add(world, &hull, sizeof hull, &ship.ship_class) ||
        vh_faction_add(world, "science", &ship.faction) ||
        vh_ship_add(world, &ship, sizeof ship, &probe) ||
        vh_ship_give_orders(world, probe, VH_QUEUE_APPEND, &order, 1, sizeof order) ||
        vh_sim_create(world, NULL, 0, &sim))
        return 1;

    unsigned seen = 0;
    while (seen < 4 && vh_sim_time(sim) < 120 && vh_sim_step(sim) == VH_OK)
        survey(world, probe, &seen);
    printf("survey %s after %.1f s\n", seen == 4 ? "done" : "unfinished", vh_sim_time(sim));
    vh_sim_destroy(sim);
    vh_world_destroy(world);
    return seen != 4;
}
