/* Every order under every value of both reactions. The expected answers are written out here, and
 * not read from the library's table.
 *
 * Ship `a` crawls along under its order. Then `foe` appears on its port beam, within weapon range
 * but beyond fighting range, so that closing, turning and firing can each be told apart. */
#include "support/battle.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum {
    NONE = VH_REACTION_NONE,
    MARK = VH_REACTION_MARK,
    SECONDARIES = VH_REACTION_SECONDARIES,
    DETER = VH_REACTION_DETER,
    CHASE = VH_REACTION_CHASE,
    DEFAULT
};
enum { M = 1, S = 2 };
enum { MAIN_GUN, TURRET };
enum {
    CALLS = 1,
    ENDS_ON_SIGHT = 2,
    ENDS_ON_HIT = 4,
    HUNTS_ALL = 8,       /* the order itself may take the foe for its prey */
    HUNTS_SHOOTERS = 16, /* the same, once the foe has fired */
    HAS_WRECK = 32,
    IS_BRIEF = 64 /* it is done before the test is */
};

typedef struct order_row {
    const char *name, *parameters;
    uint32_t fires, when_attacked, on_threat, traits;
} order_row;

#define SLOW_ORBIT "target: base, radius: 100, period: 3000, angle: 90"
#define ASTERN "target: leader, angle: 180, distance: 60"

static const order_row ORDERS[] = {
    {"aim", "target: quarry", 0, NONE, NONE, 0},
    {"approach", "target: quarry", M | S, NONE, NONE, 0},
    {"attack", "target: quarry", S, NONE, NONE, 0},
    {"attack_area", "target: base, radius: 1900", S, CHASE, NONE, HUNTS_SHOOTERS},
    {"attack_hold", "target: quarry", S, NONE, NONE, 0},
    {"attack_move", "position: [500, 0]", M | S, NONE, NONE, HUNTS_ALL},
    {"attack_nearest_target", "", S, CHASE, NONE, HUNTS_ALL},
    {"attack_station", "target: fort", S, CHASE, NONE, 0},
    {"board", "target: quarry", S, NONE, NONE, 0},
    {"bombard", "target: quarry", S, NONE, NONE, 0},
    {"disable", "target: quarry", S, NONE, NONE, 0},
    {"dock", "target: base", M | S, MARK, NONE, 0},
    {"escort", ASTERN, M | S, CHASE, CHASE, 0},
    {"follow", ASTERN, M | S, MARK, NONE, 0},
    {"gate", "", M | S, MARK, NONE, 0},
    {"gate_on_station_destroyed", "target: base", 0, NONE, NONE, 0},
    {"gate_on_threat", "", 0, NONE, NONE, 0},
    {"goto", "target: rock", M | S, MARK, NONE, 0},
    {"goto_pos", "position: [500, 0]", M | S, MARK, NONE, 0},
    {"guard", "target: base", M | S, CHASE, CHASE, 0},
    {"hold", "", S, DETER, DETER, 0},
    {"hold_and_attack", "target: quarry", S, NONE, NONE, 0},
    {"hold_course", "heading: 0", M | S, NONE, NONE, 0},
    {"loot", "target: hulk", M | S, NONE, NONE, HAS_WRECK},
    {"mine", "target: base", M | S, MARK, NONE, CALLS},
    {"nav_path", "path: [[300, 0], [300, -300]]", M | S, MARK, NONE, 0},
    {"orbit", "target: base, radius: 100", M | S, NONE, NONE, 0},
    {"orbit_exact", SLOW_ORBIT, M | S, NONE, NONE, 0},
    /* It only calls, but a call makes every orbit_patrol of the base chase, the caller too. */
    {"orbit_patrol", SLOW_ORBIT, M | S, CHASE, CHASE, CALLS},
    {"patrol", "target: base", M | S, CHASE, CHASE, CALLS},
    {"scavenge", "", M | S, CHASE, NONE, 0},
    {"scavenge", "", M | S, MARK, NONE, HAS_WRECK},
    {"sentry", "target: base", M | S, DETER, DETER, CALLS},
    {"trade_route", "", M | S, MARK, NONE, 0},
    {"turn_to", "heading: 190", M | S, NONE, NONE, IS_BRIEF},
    {"wait", "", 0, NONE, NONE, 0},
    {"wait_for_enemy", "", 0, NONE, NONE, ENDS_ON_SIGHT},
    {"wait_for_target", "target: quarry, radius: 100", M | S, NONE, NONE, 0},
    {"wait_for_threat", "", 0, NONE, NONE, ENDS_ON_HIT},
    {"wait_for_undock", "target: guest", 0, NONE, NONE, 0},
    {"wander", "", M | S, CHASE, NONE, 0},
};

static const struct {
    const char *word;
    uint32_t reaction;
} VALUES[] = {{"default", DEFAULT},
              {"chase", CHASE},
              {"deter", DETER},
              {"deter_with_secondaries", SECONDARIES},
              {"none", NONE}};

static const char SCENE[] =
    "tick_rate: 10\n"
    "weapons: {long: {kind: beam, damage: 1, reload: 0.5, range: 300}}\n"
    "classes:\n"
    "  own: {extends: hulk, max_speed: 10, strafe: 10, turn_rate: 90, cargo_space: 10,\n"
    "        hardpoints: [{weapon: long, arc: %d}, {weapon: long, arc: 360, secondary: true}]}\n"
    "  post: {extends: buoy, turn_rate: 1}\n"
    "  prize: {extends: tower, disabled_below: 0.1}\n"
    "objects:\n"
    "- {name: base, kind: station, faction: blue, position: [0, -100], radius: 15, hull: 1000}\n"
    "- {name: fort, kind: station, faction: red, position: [1500, -700], radius: 15, hull: 1000}\n"
    "- {name: rock, kind: asteroid, position: [700, -200], radius: 20, cargo: 50}\n"
    "- {name: exit, kind: gate, position: [-700, -200], radius: 10}\n"
    "- {name: hulk, kind: %s, position: [400, -300], radius: 5, cargo: 5}\n"
    "ships:\n"
    "- {name: a, class: own, faction: blue, position: [0, 0], ai: {threat_range: 500, %s},\n"
    "   orders: [{order: %s, speed: 1, %s}, wait]}\n"
    "- {name: foe, class: post, faction: red, position: [0, 250], arrives: 0.2}\n"
    "- {name: quarry, class: prize, faction: %s, position: [1500, -100]}\n"
    "- {name: bait, class: buoy, faction: blue, position: [1600, -100]}\n"
    "- {name: leader, class: buoy, faction: blue, position: [60, 0], orders: [wait]}\n"
    "- {name: guest, class: hulk, faction: blue, docked: base, orders: [wait]}\n";

static void set_up_order(const order_row *row, int main_arc, const char *settings)
{
    load_battle(SCENE, main_arc, row->traits & HAS_WRECK ? "wreck" : "scrap", settings, row->name,
                row->parameters, row->traits & ENDS_ON_SIGHT ? "grey" : "red");
    /* Its prey must have fired before it begins, or it would be done at once. */
    if (row->traits & HUNTS_SHOOTERS)
        vh_sim_schedule_hit(battle_sim(), 0, id_named("bait"), id_named("quarry"), 1);
}

typedef struct encounter {
    const order_row *row;
    uint32_t attack, threat; /* indices of VALUES */
    bool is_hit;
    char label[160];
} encounter;

#define CHECK(meeting, condition, ...)                                                             \
    if (!(condition))                                                                              \
    report((meeting)->label, __VA_ARGS__)

static void report(const char *label, const char *what, const char *found)
{
    cr_expect_fail("%s: %s %s", label, what, found);
}

static uint32_t expected_reaction(const encounter *meeting)
{
    uint32_t attack = VALUES[meeting->attack].reaction, threat = VALUES[meeting->threat].reaction;
    attack = attack == DEFAULT ? meeting->row->when_attacked : attack;
    threat = threat == DEFAULT ? meeting->row->on_threat : threat;
    return meeting->is_hit && attack > threat ? attack : threat;
}

/* From outside, marking looks like firing secondaries: only the turret bears. */
static uint32_t observed_reaction(void)
{
    if (distance_between("a", "foe") < 230)
        return CHASE;
    if (shots_from("a", MAIN_GUN, "foe") > 0)
        return DETER;
    return shots_from("a", TURRET, "foe") > 0 ? SECONDARIES : NONE;
}

static bool is_under(const order_row *row)
{
    return strcmp(vh_order_name(status_named("a").order), row->name) == 0;
}

static bool has_trait(const encounter *meeting, uint32_t always, uint32_t once_hit)
{
    return meeting->row->traits & (always | (meeting->is_hit ? once_hit : 0));
}

static void check_at_first(const encounter *meeting)
{
    vh_ship_status status = status_named("a");
    uint32_t expected = expected_reaction(meeting);
    CHECK(meeting, is_under(meeting->row) != has_trait(meeting, ENDS_ON_SIGHT, ENDS_ON_HIT),
          "its order is", vh_order_name(status.order));
    CHECK(meeting, status.reaction == expected || has_trait(meeting, HUNTS_ALL, HUNTS_SHOOTERS),
          "it reports", vh_reaction_name(status.reaction));
    CHECK(meeting, expected != MARK || status.lock == id_named("foe"), "it marks", "nobody");
}

static void check_deeds(const encounter *meeting)
{
    uint32_t expected = expected_reaction(meeting), observed = observed_reaction();
    expected = expected == MARK ? SECONDARIES : expected;
    CHECK(meeting,
          has_trait(meeting, HUNTS_ALL, HUNTS_SHOOTERS) ? observed >= expected
                                                        : observed == expected,
          "it behaves as for", vh_reaction_name(observed));

    /* A patrol that a threat has given a lock does not call. */
    bool may_call = has_trait(meeting, 0, CALLS) && VALUES[meeting->attack].reaction == DEFAULT;
    bool must_call = may_call && VALUES[meeting->threat].reaction == NONE;
    uint32_t calls = events_of(VH_EVENT_MESSAGE, "a", "base");
    CHECK(meeting, calls >= must_call && calls <= may_call, "it calls",
          calls ? "too often" : "nobody");
}

static void check_that_it_resumes(const encounter *meeting)
{
    vh_sim_schedule_destroy(battle_sim(), 0, id_named("foe"));
    play(1);
    vh_ship_status status = status_named("a");
    CHECK(meeting, status.reaction == NONE, "with the foe dead it reports",
          vh_reaction_name(status.reaction));
    CHECK(meeting,
          is_under(meeting->row) || has_trait(meeting, ENDS_ON_SIGHT | IS_BRIEF, ENDS_ON_HIT),
          "afterwards its order is", vh_order_name(status.order));
}

static void meet(const order_row *row, uint32_t attack, uint32_t threat, bool is_hit)
{
    encounter meeting = {row, attack, threat, is_hit, ""};
    char settings[128];
    snprintf(settings, sizeof settings,
             "no_targets_of_opportunity: true, react_to_attack: %s, react_to_threat: %s",
             VALUES[attack].word, VALUES[threat].word);
    snprintf(meeting.label, sizeof meeting.label, "%s (attack: %s, threat: %s, %s)", row->name,
             VALUES[attack].word, VALUES[threat].word, is_hit ? "hit" : "not hit");
    set_up_order(row, 30, settings);
    /* Many hits, since some orders answer only one in three. */
    for (int hit = 0; is_hit && hit < 24; hit++)
        vh_sim_schedule_hit(battle_sim(), 0.3 + hit * 0.03, id_named("a"), id_named("foe"), 1);
    play(1.4);
    check_at_first(&meeting);
    play(3.6);
    check_deeds(&meeting);
    check_that_it_resumes(&meeting);
}

Test(orders_table, lists_every_order)
{
    for (uint32_t kind = 1; kind <= vh_order_kind_count(); kind++) {
        /* These two need a host or a built ship, and have tests of their own. */
        bool is_listed = kind == VH_ORDER_CUSTOM || kind == VH_ORDER_SALVAGE;
        for (const order_row *row = ORDERS; row < ORDERS + COUNT_OF(ORDERS); row++)
            is_listed |= strcmp(row->name, vh_order_name(kind)) == 0;
        cr_expect(is_listed, "%s has no row", vh_order_name(kind));
    }
}

static void meet_under_every_setting(bool is_hit)
{
    for (const order_row *row = ORDERS; row < ORDERS + COUNT_OF(ORDERS); row++)
        for (uint32_t attack = 0; attack < COUNT_OF(VALUES); attack++)
            for (uint32_t threat = 0; threat < COUNT_OF(VALUES); threat++)
                meet(row, attack, threat, is_hit);
}

Test(orders_table, a_threat_gets_the_answer_of_the_setting_or_else_of_the_order)
{
    meet_under_every_setting(false);
}

Test(orders_table, an_attack_gets_the_stronger_of_the_two_answers)
{
    meet_under_every_setting(true);
}

Test(orders_table, no_attack_on_threat_silences_only_the_default_answer)
{
    for (const order_row *row = ORDERS; row < ORDERS + COUNT_OF(ORDERS); row++) {
        if (row->on_threat == NONE)
            continue;
        set_up_order(row, 30, "no_targets_of_opportunity: true, no_attack_on_threat: true");
        play(5);
        EXPECT_IS(observed_reaction(), NONE);
        vh_setting_set_word(battle_world(), id_named("a"), "react_to_threat", "deter");
        play(5);
        EXPECT_IS(observed_reaction(), DETER);
    }
}

/* The main gun is a turret here, so that it always happens to bear. */
static void expect_passing_fire(const char *settings, uint32_t allowed)
{
    char all[128];
    snprintf(all, sizeof all, "react_to_attack: none, react_to_threat: none, %s", settings);
    for (const order_row *row = ORDERS; row < ORDERS + COUNT_OF(ORDERS); row++) {
        if (row->traits & HUNTS_ALL)
            continue;
        set_up_order(row, 360, all);
        play(1.5);
        uint32_t fired =
            (shots_from("a", MAIN_GUN, "foe") ? M : 0) | (shots_from("a", TURRET, "foe") ? S : 0);
        cr_expect(fired == (row->fires & allowed), "%s with %s: mains %s, secondaries %s",
                  row->name, settings, fired & M ? "fire" : "hold", fired & S ? "fire" : "hold");
    }
}

Test(orders_table, each_order_fires_its_own_weapons_in_passing)
{
    expect_passing_fire("aggressor: true", M | S);
}

Test(orders_table, secondaries_spare_an_enemy_that_has_not_fired)
{
    expect_passing_fire("aggressor: false", M);
}

Test(orders_table, a_non_combatant_fires_under_no_order)
{
    expect_passing_fire("aggressor: true, non_combatant: true", 0);
}
