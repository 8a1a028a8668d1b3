/* What a host reports about pauses, reloads, hits, sides and sight, and what its ships make of it.
 */
#include "support/game.h"

TestSuite(api_host_facts, .init = game_open_plain, .fini = game_close);

static const double TICK = 1.0 / 16;

static uint32_t triggers(void)
{
    uint32_t count;
    ACCEPTED(vh_world_read_triggers(game.world, NULL, 0, 0, &count));
    return count;
}

/* The ticks in which something would fire, while nothing moves or is reported. */
static uint32_t firing_ticks(double seconds)
{
    uint32_t ticks = 0;
    for (int tick = 0; tick < seconds / TICK; tick++) {
        ACCEPTED(vh_world_think(game.world, TICK));
        ticks += triggers() > 0;
    }
    return ticks;
}

static vh_id dummy(vh_id faction, double x)
{
    vh_id ship = game_ship(faction, x, 0);
    ACCEPTED(vh_ship_order(game.world, ship, VH_ORDER_WAIT, 0));
    return ship;
}

static void set_gun(vh_id ship, int32_t ammo, double ready_in)
{
    vh_hardpoint_state state = {ship, 0, ammo, ready_in};
    ACCEPTED(vh_world_set_hardpoints(game.world, &state, 1, sizeof state));
}

static vh_hardpoint_state gun_of(vh_id ship)
{
    vh_hardpoint_state state;
    ACCEPTED(vh_world_get_hardpoint(game.world, ship, 0, &state, sizeof state));
    return state;
}

static void report_shot(vh_id ship)
{
    vh_shot shot = {ship, 0, 1};
    ACCEPTED(vh_world_report_shots(game.world, &shot, 1, sizeof shot));
}

static void save_and_load(void)
{
    static char snapshot[1 << 18];
    uint64_t length, hash = vh_world_hash(game.world);
    ACCEPTED(vh_world_save(game.world, snapshot, sizeof snapshot, &length));
    ACCEPTED(vh_world_load(game.world, snapshot, length));
    HOLDS(vh_world_hash(game.world) == hash);
}

static vh_event order_end_of(vh_id ship)
{
    vh_event event = game_event(VH_EVENT_ORDER_ENDED);
    HOLDS(event.ship == ship);
    return event;
}

Test(api_host_facts, a_paused_game_fires_nothing_and_keeps_its_hash)
{
    vh_id ship = game_ship(game.blue, 0, 0);
    ACCEPTED(vh_ship_order(game.world, ship, VH_ORDER_ATTACK, dummy(game.red, 60)));
    HOLDS(firing_ticks(1) > 0 && triggers() == 1);
    uint64_t hash = vh_world_hash(game.world);
    ACCEPTED(vh_world_think(game.world, 0));
    vh_aim aim;
    uint32_t count;
    ACCEPTED(vh_ship_read_aims(game.world, ship, &aim, 1, sizeof aim, &count));
    HOLDS(triggers() == 0 && aim.shots == 0 && vh_world_hash(game.world) == hash);
    HOLDS(firing_ticks(TICK) == 1);
}

Test(api_host_facts, an_empty_magazine_that_is_being_reloaded_is_not_spent)
{
    vh_id ship = game_ship(game.blue, 0, 0);
    ACCEPTED(vh_ship_order(game.world, ship, VH_ORDER_ATTACK, dummy(game.red, 60)));
    set_gun(ship, 0, 3);
    HOLDS(gun_of(ship).ammo == 0 && gun_of(ship).ready_in == 3);
    save_and_load();
    HOLDS(firing_ticks(3.5) == 0);
    HOLDS(game_status(ship).order == VH_ORDER_ATTACK);
    HOLDS(game_status(ship).activity == VH_ACTIVITY_HEAD_ON);
    set_gun(ship, 6, 0);
    HOLDS(firing_ticks(TICK) == 1);

    set_gun(ship, 0, 1);
    save_and_load();
    HOLDS(firing_ticks(2.25) == 0);
    HOLDS(order_end_of(ship).reason == VH_REASON_OUT_OF_AMMUNITION);
}

Test(api_host_facts, the_readiness_that_the_host_gave_outlasts_a_reported_shot)
{
    vh_id ship = game_ship(game.blue, 0, 0);
    game_ponder(1);
    const double waits[] = {4, 0.125}; /* longer and shorter than the gun's own reload */
    for (int i = 0; i < 2; i++) {
        set_gun(ship, 1, waits[i]);
        report_shot(ship);
        HOLDS(gun_of(ship).ready_in == waits[i] && gun_of(ship).ammo == 1);
    }
    set_gun(ship, 5, 0);
    report_shot(ship);
    HOLDS(gun_of(ship).ready_in == 0.5 - TICK && gun_of(ship).ammo == 4);
    game_ponder(0.25);
    report_shot(ship);
    HOLDS(gun_of(ship).ready_in == 0.5 - TICK && gun_of(ship).ammo == 3);
}

static const uint32_t ATTACKS[] = {VH_ORDER_ATTACK, VH_ORDER_ATTACK_HOLD, VH_ORDER_HOLD_AND_ATTACK,
                                   VH_ORDER_BOMBARD, VH_ORDER_CUSTOM};
enum { ATTACK_COUNT = sizeof ATTACKS / sizeof *ATTACKS };

static void order_attack(vh_id ship, uint32_t kind, vh_id target)
{
    ACCEPTED(vh_ship_order(game.world, ship, kind, target));
    vh_custom_intent intent = {.engagement = VH_REACTION_CHASE, .target = target};
    if (kind == VH_ORDER_CUSTOM)
        ACCEPTED(vh_ship_set_intent(game.world, ship, &intent, sizeof intent));
}

Test(api_host_facts, an_attack_waits_while_its_target_is_hidden)
{
    for (int i = 0; i < ATTACK_COUNT; i++) {
        game_open_plain();
        vh_id ship = game_ship(game.blue, 0, 0), target = dummy(game.red, 60);
        order_attack(ship, ATTACKS[i], target);
        HOLDS(firing_ticks(1) > 0);
        ACCEPTED(vh_ship_set_sight(game.world, target, game.blue, VH_SIGHT_HIDDEN));
        HOLDS(firing_ticks(2) == 0);
        HOLDS(game_status(ship).lock == 0 && game_status(ship).order == ATTACKS[i]);
        ACCEPTED(vh_ship_set_sight(game.world, target, game.blue, VH_SIGHT_NORMAL));
        HOLDS(firing_ticks(1) > 0 && game_status(ship).lock == target);
    }
}

Test(api_host_facts, fire_in_passing_stops_at_once_for_a_hidden_or_captured_ship)
{
    for (int is_captured = 0; is_captured < 2; is_captured++) {
        game_open_plain();
        vh_id ship = game_ship(game.blue, 0, 0), target = dummy(game.red, 60);
        ACCEPTED(vh_ship_order(game.world, ship, VH_ORDER_HOLD_COURSE, 0));
        HOLDS(firing_ticks(1) > 0);
        ACCEPTED(is_captured ? vh_ship_set_faction(game.world, target, game.blue)
                             : vh_ship_set_sight(game.world, target, game.blue, VH_SIGHT_HIDDEN));
        HOLDS(firing_ticks(1) == 0);
    }
}

Test(api_host_facts, an_attacker_looks_for_a_hidden_target_where_it_was)
{
    vh_id ship = game_ship(game.blue, 0, 0), target = dummy(game.red, 400);
    order_attack(ship, VH_ORDER_ATTACK, target);
    game_play(1);
    ACCEPTED(vh_ship_set_sight(game.world, target, game.blue, VH_SIGHT_HIDDEN));
    vh_body body = game_body(target);
    body.position.y = 700;
    ACCEPTED(vh_world_set_bodies(game.world, &body, 1, sizeof body));
    game_play(1);
    HOLDS(game_status(ship).activity == VH_ACTIVITY_SEARCH);
    game_play(20);
    HOLDS(vh_distance(game_body(ship).position, vh_vec(400, 0, 0)) < 25);
    vh_decision why;
    ACCEPTED(vh_ship_get_decision(game.world, ship, VH_TOPIC_ACTIVITY, &why, sizeof why));
    HOLDS(why.reason == VH_REASON_TARGET_HIDDEN && why.subject == target);
}

Test(api_host_facts, an_attack_ends_when_its_target_is_captured_or_makes_peace)
{
    for (int i = 0; i < 3 * ATTACK_COUNT; i++) {
        game_open_plain();
        vh_id ship = game_ship(game.blue, 0, 0), target = dummy(game.red, 60);
        order_attack(ship, ATTACKS[i / 3], target);
        HOLDS(firing_ticks(1) > 0);
        save_and_load();
        ACCEPTED(i % 3 == 0 ? vh_ship_set_faction(game.world, target, game.blue)
                            : vh_faction_set_relation(game.world, game.blue, game.red,
                                                      i % 3 == 1 ? VH_NEUTRAL : VH_FRIEND));
        HOLDS(firing_ticks(1) == 0 && game_status(ship).lock == 0);
        if (ATTACKS[i / 3] == VH_ORDER_CUSTOM)
            continue;
        vh_event end = order_end_of(ship);
        HOLDS(end.outcome == VH_OUTCOME_FAILED && end.reason == VH_REASON_CHANGED_SIDES);
    }
}

Test(api_host_facts, a_queued_attack_on_a_station_is_dropped_once_that_is_captured)
{
    vh_object_def def;
    vh_object_def_init(&def, sizeof def);
    def.kind = VH_OBJECT_STATION, def.faction = game.red, def.position.x = 60, def.hull = 500;
    vh_id station, ship = dummy(game.blue, 0);
    ACCEPTED(vh_object_add(game.world, &def, sizeof def, &station));
    ACCEPTED(vh_ship_append_order(game.world, ship, VH_ORDER_ATTACK_STATION, station));
    game_ponder(1);
    HOLDS(game_status(ship).order == VH_ORDER_WAIT && game_status(ship).order_count == 2);
    def.faction = game.blue;
    ACCEPTED(vh_object_update(game.world, station, &def, sizeof def));
    ACCEPTED(vh_ship_end_order(game.world, ship, VH_OUTCOME_DONE));
    HOLDS(firing_ticks(1) == 0 && game_status(ship).order_count == 0);
}

Test(api_host_facts, an_attack_that_was_ordered_on_a_friend_goes_ahead)
{
    vh_id ship = game_ship(game.blue, 0, 0);
    order_attack(ship, VH_ORDER_ATTACK, dummy(game.blue, 60));
    HOLDS(firing_ticks(1) > 0 && game_status(ship).order == VH_ORDER_ATTACK);
}

Test(api_host_facts, a_hit_tells_its_weapon_and_the_flank_that_it_struck)
{
    vh_hardpoint_def guns[] = {{.weapon = game.gun, .facing = 90, .arc = 90},
                               {.weapon = game.gun, .facing = 270, .arc = 90}};
    vh_class_def def = game_fighter_def();
    def.hardpoints = guns, def.hardpoint_count = 2;
    vh_id ship = game_ship_of(game_class(def), game.blue, vh_vec(0, 0, 0)),
          foe = game_ship(game.red, 0, 80);
    game_ponder(1);
    HOLDS(game_status(ship).flank == VH_SIDE_PORT && !game_status(ship).attacker);
    /* A guided shot that came round from dead astern: only the place tells the flank. */
    vh_hit hit = {.victim = ship,
                  .attacker = foe,
                  .damage = 1,
                  .direction = {1, 0, 0},
                  .weapon = game.gun,
                  .offset = {-1, 1, 0}};
    for (int i = 0; i < 5; i++)
        ACCEPTED(vh_world_report_hit(game.world, &hit, sizeof hit));
    save_and_load();
    vh_ship_status status = game_status(ship);
    HOLDS(status.attacker == foe && status.attacker_weapon == game.gun && status.attacked_at == 1);
    game_ponder(0.5);
    HOLDS(game_event(VH_EVENT_ROLLED).detail == VH_SIDE_STARBOARD);
    hit.weapon = foe;
    REFUSED(vh_world_report_hit(game.world, &hit, sizeof hit), VH_ERROR_ID,
            "not the id of a weapon");
}

static vh_decision decision_behind(vh_event event)
{
    vh_decision why;
    ACCEPTED(vh_event_get_decision(game.world, &event, sizeof event, &why, sizeof why));
    return why;
}

Test(api_host_facts, an_event_gives_the_decision_behind_it)
{
    vh_id ship = game_ship(game.blue, 0, 0), target = game_ship(game.red, 302, 0);
    vh_order instant = game_order(VH_ORDER_WAIT);
    instant.duration = 0;
    game_give(target, VH_QUEUE_APPEND, instant);
    game_ponder(TICK);
    vh_decision begun = decision_behind(game_event(VH_EVENT_ORDER_STARTED));
    HOLDS(begun.reason == VH_REASON_ORDER_BEGUN && begun.values[0] == VH_ORDER_WAIT);
    game_ponder(0.5);
    vh_event locked = game_event(VH_EVENT_LOCK_CHANGED);
    locked = locked.ship == ship ? locked : game_event(VH_EVENT_LOCK_CHANGED);
    vh_decision why = decision_behind(locked);
    HOLDS(why.reason == locked.reason && why.subject == target && why.values[0] == 300);
    ACCEPTED(vh_ship_remove(game.world, target));
    game_ponder(TICK);
    HOLDS(decision_behind(locked).reason == VH_REASON_NONE);
    HOLDS(
        decision_behind((vh_event){.kind = VH_EVENT_DECISION, .detail = 99, .ship = ship}).reason ==
        VH_REASON_NONE);
}
