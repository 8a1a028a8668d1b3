/* Cases in which two of a game's own keys, or one and a tactic, get in each other's way. */
#include "loading.h"

#define STAGE                                                                                      \
    "dimensions: 2\ntick_rate: 30\nuntil: duration\nstalemate: 0\n"                                \
    "factions: {blue: {enemies: [red]}, red: {}}\n"                                                \
    "weapons:\n  gun: {kind: beam, damage: 5, reload: 0.25, range: 120, energy: 1}\n"              \
    "  missile: {kind: guided, damage: 20, reload: 2, range: 300, speed: 200, turn_rate: 120}\n"   \
    "classes:\n"                                                                                   \
    "  dart: {radius: 2, hull: 1e6, max_speed: 60, acceleration: 45, turn_rate: 150,\n"            \
    "         sensor_range: 3000, hardpoints: [{weapon: gun}]}\n"                                  \
    "  fort: {flight: naval, radius: 10, hull: 1e6, max_speed: 0, sensor_range: 3000}\n"

/* Shots and orders are those of the ship `a`; collisions are everyone's. */
typedef struct tally {
    uint32_t shots, done, failed, collisions;
} tally;

static tally play_out(const char *yaml, double seconds)
{
    tally sum = {0};
    battle b = begin(load(yaml));
    vh_id a = named(b, VH_ID_SHIP, "a");
    play(b, seconds);
    for (vh_sim_event event; vh_sim_next_event(b.sim, &event, sizeof event);) {
        bool is_done = event.kind == VH_EVENT_ORDER_ENDED && event.outcome == VH_OUTCOME_DONE;
        sum.shots += event.kind == VH_SIM_EVENT_FIRED && event.ship == a;
        sum.done += is_done && event.ship == a;
        sum.collisions += event.kind == VH_SIM_EVENT_COLLIDED;
        sum.failed += event.kind == VH_EVENT_ORDER_ENDED && !is_done && event.ship == a;
    }
    end(b);
    return sum;
}

Test(mixed_keys, a_naval_ace_kites_only_where_it_has_time_to_fire)
{
    tally sum = play_out(
        STAGE
        "  boat: {extends: dart, flight: naval, max_speed: 90, turn_rate: 60,\n"
        "         hardpoints: [{weapon: missile}]}\n"
        "ships:\n- {name: a, class: boat, faction: blue, position: [0, 0], ai: {pilot: ace}}\n"
        "- {name: x, class: dart, faction: red, position: [900, 0], heading: 180}\n",
        40);
    cr_assert_geq(sum.shots, 4);
}

Test(mixed_keys, a_slow_turner_in_a_well_turns_upright_before_it_sets_out)
{
    tally sum = play_out(
        STAGE "  barge: {extends: dart, acceleration: 20, turn_rate: 18}\n"
              "objects: [{name: p, kind: planet, radius: 300, position: [0, 0], gravity: 26}]\n"
              "ships: [{name: a, class: barge, faction: blue, position: [740, 0], heading: 110,\n"
              "         orders: [{order: goto_pos, position: [300, -700]}]}]\n",
        150);
    cr_assert_eq(sum.collisions, 0);
    cr_assert_eq(sum.done, 1);
}

Test(mixed_keys, a_long_lander_docks_in_a_cave)
{
    tally sum = play_out(
        STAGE
        "  lander: {extends: dart, length: 14, acceleration: 25, turn_rate: 90}\n"
        "gravity: [0, -10]\n"
        "objects:\n- {name: floor, kind: wall, position: [0, -100], size: [900, 10]}\n"
        "- {name: pillar, kind: wall, position: [0, 0], size: [20, 200]}\n"
        "- {name: pad, kind: station, faction: blue, hull: 9, radius: 15, position: [300, 100]}\n"
        "ships: [{name: a, class: lander, faction: blue, position: [-200, 0], heading: 90,\n"
        "         orders: [{order: goto_pos, position: [150, 100]}, {order: dock, target: "
        "pad}]}]\n",
        90);
    cr_assert_eq(sum.done, 2);
    cr_assert_eq(sum.collisions, 0);
}

Test(mixed_keys, long_aces_keep_the_room_to_swing)
{
    tally sum = play_out(
        STAGE "  needle: {extends: dart, length: 24, ai: {pilot: ace}}\n"
              "objects:\n- {name: n, kind: wall, position: [0, 160], size: [330, 10]}\n"
              "- {name: s, kind: wall, position: [0, -160], size: [330, 10]}\n"
              "- {name: e, kind: wall, position: [160, 0], size: [10, 330]}\n"
              "- {name: w, kind: wall, position: [-160, 0], size: [10, 330]}\n"
              "ships:\n- {name: a, class: needle, faction: blue, position: [-90, 0]}\n"
              "- {name: b, class: needle, faction: blue, position: [-90, 50]}\n"
              "- {name: c, class: needle, faction: blue, position: [-90, -55]}\n"
              "- {name: x, class: needle, faction: red, position: [90, 10], heading: 180}\n"
              "- {name: y, class: needle, faction: red, position: [90, 65], heading: 180}\n",
        60);
    cr_assert_eq(sum.collisions, 0);
    cr_assert_gt(sum.shots, 20);
}

Test(mixed_keys, energy_that_never_comes_back_is_ammunition)
{
    tally sum = play_out(STAGE "  cell: {extends: dart, energy: 6}\n"
                               "ships:\n- {name: a, class: cell, faction: blue, position: [0, 0], "
                               "orders: [{order: attack, target: x}]}\n"
                               "- {name: x, class: fort, faction: red, position: [200, 0]}\n",
                         20);
    cr_assert_eq(sum.shots, 6);
    cr_assert_eq(sum.failed, 1);
}

Test(mixed_keys, a_ship_falls_back_when_the_side_under_fire_is_down)
{
    battle b = begin(load(
        STAGE
        "  runner: {extends: dart, hull: 300, shield: 400, shield_regen: 32, shield_sides: 4,\n"
        "           ai: {pilot: ace, evasive_roll: false, combat_style: head_on}}\n"
        "  tower: {extends: fort, hardpoints: [{weapon: gun, arc: 360}]}\n"
        "ships:\n- {name: a, class: runner, faction: blue, position: [0, 0]}\n"
        "- {name: x, class: tower, faction: red, position: [300, 0]}\n"));
    vh_ship_status status = {0};
    for (int tick = 0; tick < 30 * 20 && status.activity != VH_ACTIVITY_RECHARGE; tick++) {
        vh_sim_step(b.sim);
        vh_ship_get_status(b.world, named(b, VH_ID_SHIP, "a"), &status, sizeof status);
    }
    cr_assert_eq(status.activity, VH_ACTIVITY_RECHARGE);
    end(b);
}

Test(mixed_keys, a_built_ship_that_lost_its_guns_is_not_called_unarmed)
{
    battle b = begin(
        load(STAGE "  kit: {max_speed: 50, sensor_range: 5,\n"
                   "        layout: [{part: core, cell: [0, 0]}, {part: pea, cell: [1, 0]}]}\n"
                   "parts: {core: {role: core, mass: 4, hull: 10},\n"
                   "        pea: {role: weapon, weapon: gun, mass: 1, hull: 10}}\n"
                   "ships:\n- {name: a, class: kit, faction: blue, position: [0, 0]}\n"
                   "- {name: x, class: dart, faction: red, position: [100, 0], heading: 180}\n"));
    play(b, 20);
    char notes[2000];
    uint32_t length = 0;
    cr_assert_eq(vh_sim_notes(b.sim, notes, sizeof notes, &length), VH_OK);
    cr_assert(strstr(notes, "destroyed before it fired: its weapons had been shot off"), "%s",
              notes);
    end(b);
}
