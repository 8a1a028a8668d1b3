/* A ship that returns does not appear in the path of another. */
#include "support/battle.h"

static uint32_t ships_in_play(void)
{
    vh_id ships[2];
    uint32_t count = 0, in_play = 0;
    vh_world_list(battle_world(), VH_ID_SHIP, ships, 2, &count);
    for (uint32_t i = 0; i < count; i++) {
        vh_ship_def def;
        vh_ship_get(battle_world(), ships[i], &def, sizeof def);
        in_play += def.in_play;
    }
    return in_play;
}

Test(returns, a_ship_waits_for_traffic_to_pass_its_spot)
{
    load_battle("script: [{at: 1, do: destroy, target: a}]\nships:\n"
                "- {name: a, class: buoy, faction: blue, position: [0, 0], returns: 9}\n"
                "- {name: b, class: barge, faction: blue, position: [-200, 0], velocity: [18, 0], "
                "orders: [{order: hold_course, heading: 0}]}\n");
    turn_collisions_on();
    play(12);
    EXPECT_IS(ships_in_play(), 1);
    play(4);
    EXPECT_IS(ships_in_play(), 2);
    EXPECT_IS(events_of(VH_SIM_EVENT_COLLIDED, "b", NULL), 0);
}

Test(returns, a_ship_comes_back_beside_its_own_wreck)
{
    load_battle("classes: {own: {extends: buoy, cargo_space: 5}}\nscript: [{at: 1, do: destroy, "
                "target: a}]\nships:\n- {name: a, class: own, faction: blue, position: [0, 0], "
                "cargo: 5, returns: 2}\n");
    turn_collisions_on();
    play(3.1);
    vh_id ship;
    uint32_t count;
    vh_body body;
    vh_world_list(battle_world(), VH_ID_SHIP, &ship, 1, &count);
    vh_world_get_body(battle_world(), ship, &body, sizeof body);
    EXPECT_BETWEEN(vh_length(body.position), 8.9, 9.1);
}
