/* What a trace shows of squads, commanders and missions. */
#include "fixture.h"

#include <string.h>

TestSuite(fleets, .fini = tear_down);

/* Thinks, and writes the events and a frame. */
static void play(double seconds)
{
    for (double end = vh_world_time(tape.world) + seconds; vh_world_time(tape.world) < end;) {
        cr_assert_eq(vh_world_think(tape.world, 0.125), VH_OK);
        for (vh_event event; vh_world_next_event(tape.world, &event, sizeof event);)
            vh_trace_write_event(tape.trace, (const vh_trace_event *)&event, sizeof event);
    }
    write_frame(vh_world_time(tape.world));
}

Test(fleets, a_squad_is_in_frames_and_in_the_events_of_its_orders)
{
    make_world(NULL);
    vh_id squad, group, rock = add_rock("rock", (vh_vec3){5000, 0, 0});
    vh_squad_add(tape.world, "wing", &squad);
    vh_group_add(tape.world, "rocks", &group);
    vh_squad_add_member(tape.world, group, rock);
    vh_squad_add_member(tape.world, squad, add_ship("alpha", tape.blue, (vh_vec3){0}));
    vh_squad_set_formation(tape.world, squad, VH_FORMATION_RANKS, 0);
    start();
    vh_squad_order(tape.world, squad, VH_ORDER_GOTO, rock);
    play(1);
    expect(last("order_started"), "{'squad': 'wing', 'order': 'goto', 'target': 'rock'}");
    cr_expect_null(at(last("order_started"), "ship"));
    expect(last("frame"), "{'ships': [{'name': 'alpha', 'squad': 'wing'}],"
                          " 'squads': [{'name': 'wing', 'faction': 'blue', 'formation': 'ranks',"
                          "             'fighting': false, 'queue': [['goto', 'rock']]}]}");
    expect(last("decided"), "{'squad': 'wing'}");
    cr_expect(json_is_string(at(last("decided"), "text")));

    size_t decisions = count_of("decided");
    write_frame(2);
    cr_expect_eq(count_of("decided"), decisions, "a decision is written once");
    vh_squad_order(tape.world, squad, VH_ORDER_WAIT, 0);
    play(1);
    expect(last("order_ended"), "{'squad': 'wing', 'outcome': 'cancelled'}");
}

Test(fleets, a_commanders_plan_is_in_frames_and_its_reasons_in_events)
{
    make_world(NULL);
    add_ship("alpha", tape.blue, (vh_vec3){0});
    add_ship("bravo", tape.red, (vh_vec3){900, 0, 0});
    start();
    play(1);
    cr_expect(!at(last("frame"), "tasks") && !at(last("frame"), "squads") && !last("planned"));
    vh_setting_set_word(tape.world, tape.blue, "commander", "balanced");
    play(5);
    json_t *frame = last("frame"), *squad = at(frame, "ships.0.squad");
    cr_expect(squad && json_equal(squad, at(frame, "tasks.0.squad")));
    expect(last("planned"), "{'faction': 'blue'}");
    cr_expect(json_equal(squad, at(last("planned"), "squad")));
    cr_expect(json_is_string(at(last("planned"), "text")));
}

Test(fleets, objectives_are_written_when_they_change_and_speech_as_text)
{
    make_world(NULL);
    uint32_t due, objective;
    vh_mission_condition time = {.kind = VH_WHEN_TIME, .amount = 2};
    vh_mission_add_condition(tape.world, &time, sizeof time, &due);
    vh_mission_add_objective(tape.world, "Hold \"out\"", tape.blue, &objective);
    vh_mission_set_objective(tape.world, objective, due, 0);
    vh_mission_schedule_say(tape.world, due, 0, "<b>\n", add_ship("a", tape.blue, (vh_vec3){0}));
    start();
    expect(last("header"), "{'objectives': [{'faction': 'blue', 'state': 'open'}]}");
    play(1);
    cr_expect_null(at(last("frame"), "objectives"));
    play(2);
    expect(last("frame"), "{'objectives': [{'state': 'met'}]}");
    expect(last("objective"), "{'name': 'Hold \\\"out\\\"', 'faction': 'blue', 'state': 'met'}");
    expect(last("said"), "{'ship': 'a', 'text': '<b>\\n'}");
}
