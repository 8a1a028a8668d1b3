/* Decisions in plain words, and debug drawing. */
#include "support/battle.h"

#include <stdio.h>
#include <string.h>

static const char *explanation_of(const char *ship)
{
    static char text[2048];
    uint32_t length = 0;
    cr_assert_eq(vh_ship_explain(battle_world(), id_named(ship), text, sizeof text, &length),
                 VH_OK);
    cr_assert_eq(length, strlen(text));
    return text;
}

static const char *text_of(vh_decision decision)
{
    static char text[512];
    uint32_t length = 0;
    vh_decision_text(battle_world(), &decision, sizeof decision, text, sizeof text, &length);
    return text;
}

static void set_up_a_full_target(void)
{
    load_battle("ai: {max_attackers: 1}\nships:\n"
                "- {name: first, class: tower, faction: blue, position: [0, 50]}\n"
                "- {name: a, class: tower, faction: blue, position: [0, 0], arrives: 1}\n"
                "- {name: Zoë, class: buoy, faction: red, position: [243, 0]}\n"
                "- {name: far, class: buoy, faction: red, position: [0, -315]}\n");
    play(2);
}

Test(explain, a_lock_is_told_with_the_numbers_that_decided_it)
{
    set_up_a_full_target();
    const char *text = explanation_of("a");
    cr_expect(strstr(text, "s: Locked far at 312: Zoë is nearer (240) but has 1 attacker.\n"), "%s",
              text);
}

Test(explain, the_words_come_from_the_record_and_not_from_a_second_look)
{
    set_up_a_full_target();
    vh_ship_remove(battle_world(), id_named("Zoë"));
    cr_expect(strstr(explanation_of("a"), "Zoë is nearer (240)"));
}

Test(explain, every_reason_has_a_sentence_with_every_field_filled)
{
    set_up_a_full_target();
    int reasons = 0;
    for (uint32_t reason = 1; reason < 1000; reason++) {
        if (!*vh_reason_name(reason))
            continue;
        const char *text = text_of((vh_decision){.reason = reason,
                                                 .subject = id_named("far"),
                                                 .other = id_named("a"),
                                                 .values = {1, 2, 3}});
        cr_expect(*text && text[strlen(text) - 1] == '.' && !strpbrk(text, "{}"), "%u: %s", reason,
                  text);
        reasons++;
    }
    EXPECT_AT_LEAST(reasons, 50);
}

Test(explain, numbers_keep_three_digits_at_any_scale)
{
    static const struct {
        double value;
        const char *text;
    } CASES[] = {{0, "0"},           {2.5, "2.5"},           {99.96, "100"},
                 {12345.6, "12346"}, {0.0012349, "0.00123"}, {-7, "-7"}};
    set_up_a_full_target();
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char wanted[80];
        (void)snprintf(wanted, sizeof wanted, "Firing at a guided shot, from %s.", CASES[i].text);
        cr_expect_str_eq(
            text_of((vh_decision){.reason = VH_REASON_INTERCEPTING, .values = {CASES[i].value}}),
            wanted);
    }
}

Test(explain, a_short_buffer_gets_whole_characters_and_the_length_needed)
{
    set_up_a_full_target();
    vh_decision decision = {.reason = VH_REASON_FIRING, .subject = id_named("Zoë")};
    char text[14];
    uint32_t length = 0;
    cr_expect_eq(
        vh_decision_text(battle_world(), &decision, sizeof decision, text, sizeof text, &length),
        VH_ERROR_CAPACITY);
    cr_expect_str_eq(text, "Firing at Zo");
    cr_expect_eq(length, strlen("Firing at Zoë, from 0."));
}

Test(draw, a_lock_is_a_line_to_the_target_and_asking_changes_nothing)
{
    set_up_a_full_target();
    uint64_t before = vh_world_hash(battle_world());
    vh_shape shapes[64];
    uint32_t count = 0, all = 0;
    cr_assert_eq(vh_world_draw(battle_world(), id_named("a"), VH_LAYER_LOCK, shapes, 64,
                               sizeof *shapes, &count),
                 VH_OK);
    cr_assert_eq(count, 1);
    cr_expect(shapes[0].kind == VH_SHAPE_LINE && shapes[0].ship == id_named("a"));
    EXPECT_IS(shapes[0].end.y, -315);

    cr_expect_eq(vh_world_draw(battle_world(), 0, UINT32_MAX, shapes, 2, sizeof *shapes, &all),
                 VH_ERROR_CAPACITY);
    cr_assert_eq(vh_world_draw(battle_world(), 0, UINT32_MAX, shapes, 64, sizeof *shapes, &count),
                 VH_OK);
    cr_expect_eq(count, all);
    for (uint32_t i = 0; i < count; i++)
        cr_expect(*vh_layer_name(shapes[i].layer));
    explanation_of("a");
    cr_expect_eq(vh_world_hash(battle_world()), before);
}
