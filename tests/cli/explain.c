/* What `voidhelm explain` says about a ship, and what it refuses. */
#include "program.h"

TestSuite(explain, .init = enter_folder, .fini = leave_folder, .timeout = 120);

static void write_ambush(void)
{
    write_file("ambush.yaml",
               "duration: 20\nuntil: duration\n"
               "weapons: {gun: {kind: beam, damage: 10, reload: 1, range: 150, ammo: 7}}\n"
               "classes:\n"
               "  post: {radius: 2, hull: 25, max_speed: 0, turn_rate: 90, sensor_range: 900}\n"
               "  turret: {extends: post, hardpoints: [{weapon: gun, arc: 360}]}\n"
               "factions: {blue: {enemies: [red]}, red: {}}\n"
               "objects: [{name: rock, kind: asteroid, position: [0, 500], radius: 5}]\n"
               "ships:\n"
               "  - {name: hunter, class: turret, faction: blue, position: [0, 0]}\n"
               "  - {name: prey, class: post, faction: red, position: [100, 0]}\n"
               "  - {name: late, class: post, faction: blue, position: [0, 90], arrives: 12}\n");
}

static void expect_answer(const char *command, const char *words)
{
    const char *answer = output_of(command);
    cr_expect_not_null(strstr(answer, words), "`%s` printed: %s", command, answer);
}

Test(explain, it_gives_the_state_and_the_reasons)
{
    write_ambush();
    const char *command = "voidhelm explain ambush.yaml --ship hunter --at 1.5";
    expect_answer(command, "hunter (turret, blue) at 1.50 s\n");
    expect_answer(command, "Ammunition  gun 5\n");
    expect_answer(command, "Lock        prey\n");
    expect_answer(command, "Locked prey at ");
    expect_answer("voidhelm explain ambush.yaml --ship prey --at 1.5", "Hull        5 of 25\n");
    expect_answer("voidhelm explain ambush.yaml --ship prey --at 1.5 --set classes.post.hull=90",
                  "Hull        70 of 90\n");
}

Test(explain, its_reasons_are_those_in_the_trace_of_the_same_seed)
{
    json_t *lines =
        parse_lines(output_of("voidhelm run duel.yaml --seed 5 --jitter 30 --duration "
                              "1 --trace - | grep 'decided.,.ship.:.a-1.,.topic.:.lock'"));
    json_t *latest = json_array_get(lines, json_array_size(lines) - 1);
    const char *text = json_string_value(json_object_get(latest, "text"));
    cr_assert_not_null(text);
    expect_answer("voidhelm explain duel.yaml --seed 5 --jitter 30 --ship a-1 --at 1", text);
    cr_expect_null(
        strstr(output_of("voidhelm explain duel.yaml --jitter 30 --ship a-1 --at 1"), text));
}

Test(explain, a_ship_that_is_not_there_then_gets_a_clear_answer)
{
    write_ambush();
    expect_answer("voidhelm explain ambush.yaml --ship prey --at 9",
                  "prey was destroyed by hunter at 2.");
    expect_answer("voidhelm explain ambush.yaml --ship prey --at 9", "Hull        5 of 25\n");
    expect_answer("voidhelm explain ambush.yaml --ship late --at 9",
                  "has not arrived; it is due at 12 s.");
    expect_answer("voidhelm explain ambush.yaml --ship late --at 13", "Position    0, 90, 0\n");
    expect_answer("voidhelm explain ambush.yaml --ship hunter --at 99",
                  "The battle ended at 20.00 s");
}

Test(explain, a_bad_question_is_refused)
{
    write_ambush();
    expect_refusal("voidhelm explain ambush.yaml --ship huntre --at 1", 2,
                   "did you mean 'hunter'?");
    expect_refusal("voidhelm explain ambush.yaml --ship rock --at 1", 2, "is an object");
    expect_refusal("voidhelm explain ambush.yaml --ship xylophone --at 1", 2, "first is 'hunter'");
    expect_refusal("voidhelm explain ambush.yaml --at 1", 2, "--ship NAME");
    expect_refusal("voidhelm explain ambush.yaml --ship prey", 2, "--at S");
    expect_refusal("voidhelm explain ambush.yaml --ship prey --at -1", 2, "--at takes a number");
}

Test(explain, it_asks_a_squad_a_commander_and_the_mission)
{
    write_file(
        "m.yaml",
        "include: [standard]\n"
        "factions: {blue: {enemies: [red]}, red: {ai: {commander: balanced}}}\n"
        "squads: {wing: {formation: line, orders: [{order: goto_pos, position: [-900, 0]}]}}\n"
        "objectives: [{name: Hold out, faction: blue, when: {time: 50}}]\n"
        "ships:\n"
        "  - {name: a, class: fighter, faction: blue, position: [0, 0], count: 2, squad: wing}\n"
        "  - {name: b, class: frigate, faction: red, position: [2000, 0]}\n"
        "  - {name: c, class: frigate, faction: red, position: [2000, 200], arrives: {attacked: "
        "b}}\n");
    expect_answer("voidhelm explain m.yaml --squad wing --at 1", "Members     a-1, a-2\n");
    expect_answer("voidhelm explain m.yaml --ship wing --at 1",
                  "Order       goto_pos (-900, 0, 0)");
    expect_answer("voidhelm explain m.yaml --ship a-1 --at 1", "Squad       wing\n");
    expect_answer("voidhelm explain m.yaml --ship c --at 1", "it waits for a condition");
    expect_answer("voidhelm explain m.yaml --commander red --at 5", "(1, capital): ");
    expect_answer("voidhelm explain m.yaml --ship red --at 5", "Enemies     2 in sight");
    expect_answer("voidhelm explain m.yaml --ship red-capital-squad-1 --at 5", "Commander   ");
    expect_answer("voidhelm explain m.yaml --commander blue --at 1", "blue has no commander");
    expect_answer("voidhelm explain m.yaml --mission --at 1", "Hold out");
    expect_refusal("voidhelm explain m.yaml --squad wign --at 1", 2, "did you mean 'wing'?");
    expect_refusal("voidhelm explain m.yaml --commander rde --at 1", 2, "no faction 'rde'");
    expect_refusal("voidhelm explain m.yaml --squad wing --mission --at 1", 2, "one of --ship");
}

Test(explain, it_tells_of_a_jump)
{
    write_file("flight.yaml",
               "include: standard\nfactions: {blue: {enemies: [red]}, red: {}}\n"
               "objects: [{name: door, kind: gate, position: [200, 0], radius: 10}]\n"
               "ships:\n"
               "  - {name: hare, class: fighter, faction: blue, position: [0, 0],\n"
               "     ai: {personality: coward}}\n"
               "  - {name: hound, class: fighter, faction: red, position: [-600, 0]}\n");
    expect_answer("voidhelm explain flight.yaml --ship hare --at 30",
                  "hare jumped out through door at ");
}

Test(explain, it_gives_the_route_and_the_rule_of_the_road)
{
    write_file(
        "lanes.yaml",
        "include: standard\ndimensions: 2\nfactions: {blue: {}}\n"
        "objects:\n"
        "  - {name: rock, kind: asteroid, position: [400, 5000], radius: 100}\n"
        "  - {name: buoy, kind: beacon, position: [400, 5300], radius: 1}\n"
        "ships:\n"
        "  - {name: pilot, class: fighter, faction: blue, position: [0, 5000],\n"
        "     orders: {order: goto_pos, position: [800, 5000]}}\n"
        "  - {name: left, class: frigate, faction: blue, position: [-400, 0],\n"
        "     orders: {order: goto_pos, position: [900, 0]}}\n"
        "  - {name: right, class: frigate, faction: blue, position: [0, -400], heading: 90,\n"
        "     orders: {order: goto_pos, position: [0, 900]}}\n");
    expect_answer("voidhelm explain lanes.yaml --ship pilot --at 1",
                  "  Route       buoy > (800, 5000, 0)\n");
    expect_answer("voidhelm explain lanes.yaml --ship pilot --at 1", "beacons");
    expect_answer("voidhelm explain lanes.yaml --ship left --at 16", "way to right");
}

Test(explain, it_lists_the_queue_and_follows_a_ship_that_returns)
{
    write_file(
        "port.yaml",
        "include: standard\nfactions: {blue: {}}\n"
        "objects: {name: base, kind: station, faction: blue, position: [0, 0], radius: 30}\n"
        "ships: {name: a, class: fighter, faction: blue, docked: base, repeat: true, returns: 2,\n"
        "        orders: [{order: wait, duration: 9}, {order: orbit, target: base, radius: 90}]}\n"
        "script: {at: 2, do: destroy, target: a}\n");
    const char *queue = "  Order       wait, duration 9\n  Then        orbit base, radius 90\n"
                        "              and from the start again\n";
    expect_answer("voidhelm explain port.yaml --ship a --at 1", queue);
    expect_answer("voidhelm explain port.yaml --ship a --at 1", "Docked with base\n");
    expect_answer("voidhelm explain port.yaml --ship a --at 3", "has yet to return");
    expect_answer("voidhelm explain port.yaml --ship a --at 5", queue);
}
