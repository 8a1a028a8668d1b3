/* Many ships on one target. */
#include "support/battle.h"

#include <stdio.h>

enum { SWARM = 12 };

static uint32_t hits_by_swarm(const char *hull, const char *avoids, uint32_t *collisions)
{
    load_battle(
        "dimensions: 2\ntick_rate: 30\nai: {max_attackers: 0, avoid_collisions: %s}\n"
        "classes:\n  wasp: {extends: fighter, radius: 7, max_speed: 200, acceleration: 80, %s,\n"
        "         hardpoints: [{weapon: laser, arc: 12}]}\n"
        "  nest: {extends: barge, radius: 20}\nships:\n"
        "- {name: t, class: nest, faction: red, position: [0, 0],\n"
        "   orders: [{order: hold_course, heading: 30}]}\n"
        "- {name: a, class: wasp, faction: blue, position: [1200, 0], heading: 180, count: %d}\n",
        avoids, hull, SWARM);
    if (collisions)
        turn_collisions_on();
    play(40);
    for (int i = 1; collisions && i <= SWARM; i++) {
        char name[16];
        snprintf(name, sizeof name, "a-%d", i);
        *collisions += events_of(VH_SIM_EVENT_COLLIDED, name, NULL);
    }
    return hits_on("t");
}

Test(swarm, avoidance_keeps_a_swarm_apart_and_costs_it_little_fire)
{
    static const char *const HULLS[] = {"turn_rate: 100", "turn_rate: 100, length: 8"};
    for (int i = 0; i < 2; i++) {
        uint32_t collisions = 0, unhindered = hits_by_swarm(HULLS[i], "false", NULL);
        EXPECT_AT_LEAST(unhindered, 200);
        EXPECT_AT_LEAST(hits_by_swarm(HULLS[i], "true", &collisions), 0.8 * unhindered);
        EXPECT_IS(collisions, 0);
    }
}
