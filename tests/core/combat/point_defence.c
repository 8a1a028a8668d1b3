/* Which guided shot point defence takes, and how many shots it spends on one. */
#include "support/battle.h"

#define WEAPONS                                                                                    \
    "weapons:\n"                                                                                   \
    "  slow: {kind: guided, damage: 1, reload: 5, range: 900, speed: 50}\n"                        \
    "  seeker: {kind: guided, damage: 1, reload: 0.2, range: 300, speed: 150, ammo: 20,\n"         \
    "           point_defence: true}\n"                                                            \
    "  slug: {kind: projectile, damage: 1, reload: 0.2, range: 300, speed: 150, ammo: 20,\n"       \
    "         point_defence: true}\n"                                                              \
    "  zap: {kind: beam, damage: 1, reload: 3, range: 100, point_defence: true}\n"

#define CLASSES                                                                                    \
    "classes:\n  own: {extends: buoy, hardpoints: [{weapon: %s, arc: 360, secondary: true}]}\n"    \
    "  boat: {extends: buoy, hardpoints: [{weapon: slow, arc: 360}]}\n"

Test(point_defence, a_side_sends_one_shot_at_each_missile)
{
    static const char *const KINDS[] = {"seeker", "slug", "zap"};
    for (int i = 0; i < 6; i++) {
        load_battle("tick_rate: %d\n" WEAPONS CLASSES "ships:\n"
                    "- {name: a, class: own, faction: blue, position: [0, 10]}\n"
                    "- {name: b, class: own, faction: blue, position: [0, -10]}\n"
                    "- {name: t, class: boat, faction: red, position: [500, 0]}\n",
                    i % 2 ? 10 : 60, KINDS[i / 2]);
        play(23.6);
        /* By then four missiles have come within 300, and the same four within 100. */
        EXPECT_IS(shots_by("a") + shots_by("b"), 4);
        EXPECT_IS(hits_on("a") + hits_on("b"), 0);
    }
}

/* A gun at the origin, a friend beside it, and nothing that fires. The test reports the missiles.
 */
static void open_range(const char *weapon, const char *settings)
{
    load_battle("ai: {scan_interval: 0, %s}\n" WEAPONS CLASSES "ships:\n"
                "- {name: a, class: own, faction: blue, position: [0, 0]}\n"
                "- {name: b, class: buoy, faction: blue, position: [0, 60]}\n"
                "- {name: t, class: buoy, faction: red, position: [2000, 0]}\n",
                settings, weapon);
}

static vh_guided_shot missile(uint64_t key, const char *target, double x, double y)
{
    vh_ship_def shooter;
    vh_ship_get(battle_world(), id_named("t"), &shooter, sizeof shooter);
    return (vh_guided_shot){.key = key,
                            .faction = shooter.faction,
                            .target = target ? id_named(target) : 0,
                            .position = {x, y, 0},
                            .velocity = {-50, 0, 0},
                            .damage = 1};
}

/* The key of the missile that is fired at; or 0. */
static double taken_of(vh_guided_shot one, vh_guided_shot other)
{
    const vh_guided_shot shots[] = {one, other};
    vh_aim aim = {0};
    uint32_t count = 0;
    cr_assert(vh_world_set_guided_shots(battle_world(), shots, 2, sizeof *shots) == VH_OK &&
              vh_world_think(battle_world(), 0.02) == VH_OK &&
              vh_world_read_triggers(battle_world(), &aim, 1, sizeof aim, &count) == VH_OK);
    return (double)aim.guided_shot;
}

Test(point_defence, a_threat_comes_before_a_nearer_stray)
{
    static const struct {
        const char *target;
        double y;
    } THREATS[] = {{"a", 0}, {"b", 60}, {NULL, 0}, {NULL, 60}};
    for (int i = 0; i < 8; i++) {
        open_range("zap", i % 2 ? "" : "threats_first: false");
        vh_guided_shot threat = missile(2, THREATS[i / 2].target, 70, THREATS[i / 2].y);
        EXPECT_IS(taken_of(missile(1, NULL, 20, -20), threat), i % 2 ? 2 : 1);
    }
}

Test(point_defence, of_two_threats_the_one_that_hits_sooner_comes_first)
{
    open_range("zap", "");
    vh_guided_shot fast = missile(2, "a", 90, 0);
    fast.velocity.x = -200;
    EXPECT_IS(taken_of(missile(1, "a", 50, 10), fast), 2);
}

/* The beam takes 3 s to reload, in which a missile flies 150. */
Test(point_defence, a_stray_gets_only_a_shot_that_is_not_needed)
{
    static const struct {
        const char *weapon;
        int threat_at, taken;
    } CASES[] = {{"zap", 240, 0}, {"zap", 260, 1}, {"slug", 900, 0}};
    for (int i = 0; i < 3; i++) {
        open_range(CASES[i].weapon, "");
        EXPECT_IS(taken_of(missile(1, NULL, 20, -20), missile(2, "a", CASES[i].threat_at, 0)),
                  CASES[i].taken);
        EXPECT_IS(reason_on("a", VH_TOPIC_FIRE),
                  CASES[i].taken ? VH_REASON_INTERCEPTING : VH_REASON_IGNORING_STRAY);
    }
}

Test(point_defence, a_missile_is_fired_at_again_once_the_first_shot_must_have_missed)
{
    open_range("seeker", "");
    vh_guided_shot near = missile(1, "a", 200, 0), far = missile(2, "a", 900, 0);
    EXPECT_IS(taken_of(near, far), 1);
    int ticks = 1;
    while (ticks < 200 && taken_of(near, far) == 0)
        ticks++;
    /* They should have met after 1 s, which is 50 ticks. */
    EXPECT_BETWEEN(ticks, 50, 60);
}

Test(point_defence, limited_ammunition_goes_at_a_ship_only_by_order)
{
    static const struct {
        const char *weapon, *own;
        bool fires;
    } CASES[] = {{"seeker", "", false},
                 {"slug", "", false},
                 {"zap", "", true},
                 {"seeker", ", ai: {threats_first: false}", true},
                 {"seeker", ", orders: [{order: attack, target: t}]", true}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        load_battle(WEAPONS CLASSES "ships:\n"
                                    "- {name: a, class: own, faction: blue, position: [0, 0]%s}\n"
                                    "- {name: t, class: tower, faction: red, position: [90, 0]}\n",
                    CASES[i].weapon, CASES[i].own);
        play(3);
        EXPECT_IS(shots_by("a") > 0, CASES[i].fires);
        EXPECT_IS(reason_on("a", VH_TOPIC_FIRE) == VH_REASON_SAVING_INTERCEPTORS, !CASES[i].fires);
    }
}
