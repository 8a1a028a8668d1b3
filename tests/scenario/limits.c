/* Input at a limit is read, and input past it is refused. */
#include "loading.h"

static void expect_limit(text *yaml, const char *words)
{
    vh_scenario_error error = refusal_of_bytes(yaml->bytes, yaml->length, VH_ERROR_LIMIT);
    cr_expect(error.line && strstr(error.cause, words), "%s", error.message);
    free(yaml->bytes);
    *yaml = (text){0};
}

/* `opening`, then `item` as often as asked with each `#` its number, then `closing`. */
static text repeated(const char *opening, const char *item, int count, const char *closing)
{
    text yaml = {0};
    const char *mark = strchr(item, '#');
    append(&yaml, "%s", opening);
    for (int i = 0; i < count; i++)
        if (mark)
            append(&yaml, "%.*s%d%s", (int)(mark - item), item, i, mark + 1);
        else
            append(&yaml, "%s", item);
    append(&yaml, "%s", closing);
    return yaml;
}

static void expect_most(const char *opening, const char *item, int most, const char *closing,
                        const char *words)
{
    text yaml = repeated(opening, item, most, closing);
    end(begin(load(yaml.bytes)));
    free(yaml.bytes);
    yaml = repeated(opening, item, most + 1, closing);
    expect_limit(&yaml, words);
}

#define ONE_SHIP PREAMBLE "ships: [{class: dart, faction: red, position: [0, 0], "

Test(limits, the_librarys_own_hold_exactly)
{
    expect_most("factions: {", "f#: {}, ", VH_MAX_FACTIONS, "}", "more than 256 factions");
    expect_most(ONE_SHIP "name: a, orders: [", "wait, ", VH_MAX_ORDERS, "]}]", "4096 orders");
    expect_most(ONE_SHIP "name: ", "x", VH_MAX_NAME, "}]", "255 bytes");
    expect_most(ONE_SHIP "count: 10, name: ", "x", VH_MAX_NAME - 3, "}]", "with its number");
    expect_most("include: standard\nclasses: {c: {extends: drone, hardpoints: [",
                "{weapon: flak}, ", VH_MAX_HARDPOINTS, "]}}", "64 hardpoints");
}

Test(limits, numbers_and_groups_that_are_too_large)
{
    static const char *const cases[][2] = {
        {"count: 2000000000", "at most 1000000"},
        {"count: 600000}, {name: b, class: dart, faction: red, position: [0, 0], count: 400001",
         "more than 1000000 ships"},
        {"count: 1000, spacing: 1e12", "beyond 1e12"},
        {"count: 1000000, orders: [wait, wait, wait, wait, wait]", "4000000 orders"},
        {"velocity: [1e999, 0]", "at most 1e+12"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        text yaml = repeated(ONE_SHIP "name: a, ", cases[i][0], 1, "}]");
        expect_limit(&yaml, cases[i][1]);
    }
}

Test(limits, nesting_stops_at_64_with_aliases_too)
{
    text yaml = repeated("ships: ", "[", 200000, "");
    vh_scenario_error error = refusal_of_bytes(yaml.bytes, yaml.length, VH_ERROR_LIMIT);
    cr_expect_eq(error.column, 7 + 64);
    expect_limit(&yaml, "deeper than 64");

    append(&yaml, "ships:\n- &s0 []\n");
    for (int i = 0; i < 64; i++)
        append(&yaml, "- &s%d [*s%d]\n", i + 1, i);
    expect_limit(&yaml, "deeper than 64");
}

Test(limits, aliases_that_double_are_refused)
{
    text yaml = {0};
    append(&yaml, "ships:\n- &s0 [x, x]\n");
    for (int i = 0; i < 40; i++)
        append(&yaml, "- &s%d [*s%d, *s%d]\n", i + 1, i, i);
    expect_limit(&yaml, "aliases written out");
}

Test(limits, merges_that_double_add_nothing)
{
    text yaml = {0};
    append(&yaml, "factions:\n f0: &f0 {ai: {max_attackers: 7}}\n");
    for (int i = 0; i < 100; i++)
        append(&yaml, " f%d: &f%d {<<: [*f%d, *f%d]}\n", i + 1, i + 1, i, i);
    battle b = begin(load(yaml.bytes));
    cr_expect(setting_of(b, named(b, VH_ID_FACTION, "f100"), "max_attackers") == 7);
    end(b);
    free(yaml.bytes);
}

Test(limits, what_is_slow_for_libyaml_is_counted)
{
    text yaml = repeated("", "%TAG !t#! x\n", 65, "---\nseed: 1");
    expect_limit(&yaml, "64 `%` directives");
    yaml = repeated("ships: [", "&a 1, ", 200001, "]");
    expect_limit(&yaml, "200000 anchors");
}

Test(limits, a_document_can_be_too_long)
{
    text yaml = {calloc(1, (32 << 20) + 2), (32 << 20) + 1, 0};
    expect_limit(&yaml, "32 MiB");
}

Test(limits, the_longest_chain_of_extends_is_followed)
{
    text yaml = {0};
    append(&yaml, "classes:\n");
    for (int i = 1; i < VH_MAX_CLASSES; i++)
        append(&yaml, " c%d: {extends: c%d}\n", i, i + 1);
    append(&yaml, " c%d: {radius: 7, hull: 1, max_speed: 0, sensor_range: 0}\n", VH_MAX_CLASSES);
    vh_scenario *scenario = load(yaml.bytes);
    vh_scenario_info info;
    vh_scenario_describe(scenario, &info, sizeof info);
    cr_expect_eq(info.classes, VH_MAX_CLASSES);
    vh_scenario_destroy(scenario);
    append(&yaml, " extra: {extends: c1}\n");
    expect_limit(&yaml, "more than 65536 classes");
}
