/* What the header, the frames, the events and the result say. */
#include "fixture.h"

static vh_id alpha, bravo, rock;

static void set_up(void)
{
    make_world(NULL);
    alpha = add_ship("alpha", tape.blue, (vh_vec3){1.5, -2.25, 3});
    bravo = add_ship("bravo", tape.red, (vh_vec3){500, 0, 0});
    rock = add_rock("rock", (vh_vec3){0, 400, 0});
    start();
}

TestSuite(lines, .init = set_up, .fini = tear_down);

Test(lines, the_header_has_all_that_a_viewer_draws)
{
    expect(last("header"),
           "{'format':1,'name':'Test','dimensions':3,'seed':'1','frame_rate':10,"
           "'factions':[{'name':'blue','enemies':['red'],'friends':[]},{'enemies':['blue']}],"
           "'weapons':[{'name':'laser','kind':'beam','range':150,'ammo':null},"
           "{'kind':'projectile','speed':300},{'kind':'guided','ammo':6}],"
           "'classes':[{'name':'frigate','radius':4,'length':20,'hull':100,'shield':25,"
           "'hardpoints':[{'weapon':'laser','position':[1,2,3]},{'facing':90,'arc':360}]}],"
           "'ships':[{'name':'alpha','class':'frigate','faction':'blue'},{'faction':'red'}],"
           "'objects':[{'name':'rock','kind':'asteroid','radius':35,'position':[0,400,0]}]}");
}

Test(lines, the_header_lists_every_field_of_a_weapon_a_class_and_a_hardpoint)
{
    static const char *const paths[] = {[VH_TABLE_WEAPON] = "weapons.0",
                                        [VH_TABLE_HARDPOINT] = "classes.0.hardpoints.0",
                                        [VH_TABLE_CLASS] = "classes.0"};
    vh_field_info field;
    for (uint32_t table = 0; table < sizeof paths / sizeof *paths; table++)
        for (uint32_t i = 0; paths[table] && !vh_field_describe(table, i, &field, sizeof field);
             i++)
            cr_expect(field.flags & VH_FIELD_API_ONLY ||
                          json_object_get(at(last("header"), paths[table]), field.name),
                      "%s", field.name);
    expect(last("header"), "{'weapons':[{'inherits_velocity':true},{},{}],"
                           "'classes':[{'strafe':0,'hardpoints':[{'traverse_rate':0},{}]}]}");
}

Test(lines, a_frame_shows_each_ship_in_play)
{
    vh_ship_set_in_play(tape.world, bravo, 0);
    vh_condition hurt = {.id = alpha, .hull = 61.5, .shield = 2};
    vh_world_set_conditions(tape.world, &hurt, 1, sizeof hurt);
    write_frame(0);
    expect(last("frame"), "{'time':0,'ships':[{'name':'alpha','position':[1.5,-2.25,3],"
                          "'velocity':[0,0,0],'forward':[1,0,0],'up':[0,0,1],'hull':61.5,"
                          "'shield':2,'order':null,'target':null,'docked':null,'ammo':[null,6]}]}");
}

Test(lines, a_frame_shows_what_each_ship_has_decided)
{
    vh_order attack;
    vh_order_init(&attack, sizeof attack, VH_ORDER_ATTACK);
    attack.target = alpha;
    vh_ship_give_orders(tape.world, bravo, VH_QUEUE_REPLACE, &attack, 1, sizeof attack);
    vh_ship_set_host_control(tape.world, alpha, VH_HOST_HELM);
    vh_body facing = {.id = bravo, .position = {500, 0, 0}, .forward = {-1, 0, 0}, .up = {0, 0, 1}};
    vh_world_set_bodies(tape.world, &facing, 1, sizeof facing);
    vh_world_think(tape.world, 0.1);
    for (vh_event event; vh_world_next_event(tape.world, &event, sizeof event);)
        vh_trace_write_event(tape.trace, (const vh_trace_event *)&event, sizeof event);
    write_frame(0.1);

    expect(last("order_started"), "{'ship':'bravo','order':'attack','target':'alpha'}");
    expect(last("frame"), "{'ships':[{'throttle':0},{'order':'attack','target':'alpha'}]}");
    cr_expect_gt(json_number_value(at(last("frame"), "ships.1.throttle")), 0);
    cr_expect_lt(json_number_value(at(last("frame"), "ships.1.goal.0")), 500);
}

Test(lines, a_frame_lists_an_object_only_when_it_has_changed)
{
    write_frame(0);
    cr_expect_null(at(last("frame"), "objects"));
    vh_body moved = {.id = rock, .position = {7, 8, 9}, .velocity = {1, 0, 0}};
    cr_assert_eq(vh_world_set_bodies(tape.world, &moved, 1, sizeof moved), VH_OK);
    write_frame(1);
    expect(last("frame"), "{'objects':[{'name':'rock','position':[7,8,9],'velocity':[1,0,0]}]}");
    write_frame(2);
    cr_expect_null(at(last("frame"), "objects"));
}

Test(lines, a_frame_lists_guided_shots_but_not_projectiles)
{
    vh_trace_shot shots[2] = {{.key = 1, .weapon = tape.cannon},
                              {2, alpha, tape.blue, tape.torpedo, bravo, {1, 2, 3}, {4, 5, 6}}};
    cr_assert_eq(vh_trace_write_frame(tape.trace, 0, shots, 2, sizeof *shots), VH_OK);
    expect(last("frame"), "{'shots':[{'shot':2,'ship':'alpha','faction':'blue','target':'bravo',"
                          "'weapon':'torpedo','position':[1,2,3],'velocity':[4,5,6]}]}");
}

Test(lines, frames_fall_on_the_first_tick_at_or_after_each_multiple)
{
    static const int tick_rates[] = {7, 10, 25, 60, 144};
    for (int r = 0; r < 5; r++) {
        int rate = tick_rates[r];
        vh_trace_destroy(tape.trace);
        start();
        double time = 0; /* summed, as a game's clock is, so that it drifts */
        for (int tick = 0; tick < 20 * rate; tick++) {
            bool due = tick == 0 || tick * 10 / rate > (tick - 1) * 10 / rate;
            cr_assert_eq(vh_trace_frame_due(tape.trace, time), due, "tick %d at %d Hz", tick, rate);
            if (due)
                write_frame(time);
            time += 1.0 / rate;
        }
    }
}

Test(lines, each_kind_of_event_has_its_fields)
{
    const struct {
        uint32_t kind, detail;
        vh_id weapon;
        const char *name, *fields;
    } cases[] = {
        {VH_TRACE_FIRED, 1, tape.laser, "fired",
         "{'time':1.5,'ship':'alpha','hardpoint':1,'target':'bravo','position':[1,2,3],"
         "'end':[0,1,0],'weapon':'laser'}"},
        {VH_TRACE_FIRED, 0, tape.cannon, "fired", "{'velocity':[0,1,0],'shot':9}"},
        {VH_TRACE_HIT, 0, 0, "hit", "{'by':'bravo','damage':2.5,'weapon':null}"},
        {VH_TRACE_SHOT_ENDED, VH_TRACE_SHOT_EXPIRED, 0, "shot_ended", "{'how':'expired','shot':9}"},
        {VH_TRACE_BLAST, 0, 0, "blast", "{'radius':2.5,'position':[1,2,3]}"},
        {VH_TRACE_DESTROYED, 0, 0, "destroyed", "{'by':'bravo'}"},
        {VH_TRACE_COLLIDED, 0, 0, "collided", "{'with':'bravo','speed':2.5}"},
        {VH_TRACE_RAMMED, 0, 0, "rammed", "{'target':'bravo','damage':2.5}"},
        {VH_TRACE_ARRIVED, 0, 0, "arrived", "{'velocity':[0,1,0]}"},
        {VH_TRACE_GATED, 0, 0, "gated", "{'with':'bravo','radius':2.5,'position':[1,2,3]}"},
        {VH_EVENT_GAVE_WAY, 0, 0, "gave_way", "{'to':'bravo','reason':'target_gone'}"},
        {VH_EVENT_REQUEST, VH_REQUEST_JUMP, 0, "requested", "{'request':'jump'}"},
        {VH_EVENT_ROLLED, VH_SIDE_PORT, 0, "rolled", "{'side':'port'}"},
        {VH_EVENT_ORDER_ENDED, VH_ORDER_ATTACK, 0, "order_ended",
         "{'order':'attack','outcome':'done','reason':'target_gone'}"},
        {VH_EVENT_LOCK_CHANGED, 0, 0, "lock_changed", "{'target':'bravo','reason':'target_gone'}"},
        {VH_EVENT_REQUEST, VH_REQUEST_RAM, 0, "requested", "{'request':'ram'}"},
        {VH_EVENT_DECISION, VH_TOPIC_LOCK, 0, "decided", "{'topic':'lock','subject':'bravo'}"},
        {VH_EVENT_LOST, 0, 0, "events_lost", "{'count':2.5}"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_event((vh_trace_event){cases[i].kind, cases[i].detail, VH_OUTCOME_DONE,
                                     VH_REASON_TARGET_GONE, 1.5, alpha, 0, bravo, 2.5,
                                     cases[i].weapon, 9, (vh_vec3){1, 2, 3}, (vh_vec3){0, 1, 0},
                                     (vh_placement){0}, 0});
        expect(last(cases[i].name), cases[i].fields);
    }
}

Test(lines, time_never_falls)
{
    write_frame(2);
    write_event((vh_trace_event){.kind = VH_TRACE_ARRIVED, .time = 1.9, .ship = alpha});
    expect(last("arrived"), "{'time':2}");
}

Test(lines, later_changes_are_defined_once_and_before_they_are_named)
{
    vh_id late = add_ship("late", tape.red, (vh_vec3){0, 0, 99});
    vh_ship_set_faction(tape.world, alpha, tape.red);
    write_event((vh_trace_event){.kind = VH_TRACE_ARRIVED, .time = 1, .ship = late});
    expect(last("defined"), "{'time':1,'factions':[],'classes':[],'objects':[],"
                            "'ships':[{'name':'alpha','faction':'red'},{'name':'late'}]}");
    expect(tape.lines, "[{'type':'header'},{'event':'defined'},{'event':'arrived'}]");
    vh_ship_remove(tape.world, bravo);
    write_frame(2);
    cr_expect_eq(count_of("defined"), 1);
}

Test(lines, an_object_that_goes_without_being_destroyed_is_removed)
{
    vh_id doomed = add_rock("doomed", (vh_vec3){0, -400, 0});
    write_frame(0);
    vh_object_remove(tape.world, doomed);
    vh_object_remove(tape.world, rock);
    write_event((vh_trace_event){.kind = VH_TRACE_DESTROYED, .time = 1, .ship = doomed});
    write_frame(1);
    cr_expect_eq(count_of("removed"), 1);
    expect(last("removed"), "{'ship':'rock'}");
}

Test(lines, the_result_takes_the_hosts_members_onto_one_line)
{
    vh_trace_result result = {
        84.2, tape.blue, "victory",
        " {\n \"a\" : [1, -2.5e+3, true, null, {}],\n\"b\":{\"time\":\"\\n\"}}"};
    cr_assert_eq(vh_trace_finish(tape.trace, &result, sizeof result), VH_OK);
    expect(last("result"), "{'time':84.2,'outcome':'victory','winner':'blue',"
                           "'a':[1,-2500,true,null,{}],'b':{'time':'\\n'}}");
    cr_expect_eq(vh_trace_write_frame(tape.trace, 90, NULL, 0, 0), VH_ERROR_ARGUMENT);
}
