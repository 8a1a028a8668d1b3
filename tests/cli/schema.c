/* The schema, judged by a real validator, must agree with `voidhelm check`. */
#include "program.h"

#include <stdio.h>

TestSuite(schema, .init = enter_folder, .fini = leave_folder);

#define VALIDATE                                                                                   \
    "voidhelm schema >schema.json && ${PYTHON:-/usr/bin/python3} '" VOIDHELM_SOURCE_DIR            \
    "/tests/cli/validate.py' schema.json "
#define SHIP(more) "ships: [{name: a, class: fighter, faction: f, position: [0, 0], " more "}]"

static void expect_validity(const char *const *cases, size_t count, const char *answer, int status)
{
    for (size_t i = 0; i < count; i++) {
        char path[32], text[512];
        snprintf(path, sizeof path, "case-%02zu.yaml", i);
        snprintf(text, sizeof text, "include: standard_parts\nfactions: {f: }\n%s\n", cases[i]);
        write_file(path, text);
        snprintf(text, sizeof text, "voidhelm check %s", path);
        cr_expect_eq(shell(text).status, status, "the reader disagrees on %s", cases[i]);
    }
    const char *line = output_of(VALIDATE "case-*.yaml");
    for (size_t i = 0; i < count; i++, line = strchr(line, '\n') + 1) {
        cr_assert(strchr(line, '\n'));
        cr_expect(!strncmp(line, answer, strlen(answer)), "not %s: %s", answer, cases[i]);
    }
}

Test(schema, accepts_the_shipped_scenarios)
{
    const char *answers = output_of(VALIDATE "'" VOIDHELM_SOURCE_DIR "'/scenario*/*.yaml");
    cr_expect(strstr(answers, "valid\nvalid\nvalid\n") && !strstr(answers, "invalid"));
}

Test(schema, accepts_every_form_of_a_value)
{
    static const char *const cases[] = {
        "ai: {close_range: 30 ls, sticky_locks: 'off', stance: passive, max_attackers: null}",
        "duration: 1e3\nseed: 18446744073709551615\nuntil: duration\nships:\nscript: {}",
        "weapons: {flak: {extends: flak, ammo: unlimited, range: '1_500'}}",
        "classes: {7: {extends: fighter, hardpoints: {weapon: flak}, stance: defensive}}",
        "pile: {gun: 3}\nshipwright: {playstyle: raider, strategy: {speed: [1, 2], damage: 2}}",
        "shipwright: {strategy: {direction: [1, [0, 2], 1, 1], preferred_symmetry: bend}}",
        "shipwright: {reach: 3, strategy: {direction: {fore: [1, 2]}}}",
        "classes: {x: {max_speed: 9, sensor_range: 9, layout: [{part: core, cell: [0, 0]}]}}",
        "objects: [{name: junk, kind: scrap, position: [0, 0], pile: {gun: 3}, spread: 5 ls}]",
        SHIP("orders: wait") "\nuntil: {destroyed: a}",
        SHIP("orders: [wait, {order: goto_pos, position: [-1.5 ls, 2, 3], speed: 4}]"),
        SHIP("orders: {order: nav_path, path: [[1, 2 ls], buoy]}") "\nuntil: {gated: a}\n"
                                                                   "objects: [{name: buoy, kind: "
                                                                   "beacon, position: [9, 9], "
                                                                   "radius: 1}]",
        SHIP("") "\nscript: [{at: 1, do: hit, target: a, damage: 2}]",
    };
    expect_validity(cases, sizeof cases / sizeof *cases, "valid", 0);
}

Test(schema, rejects_typical_mistakes)
{
    static const char *const cases[] = {
        "duraton: 5",
        "duration: 5 s",
        "duration: 5 ls",
        "dimensions: 4",
        "until: vicotry",
        "until: {}",
        "ai: {stiky_locks: false}",
        "ai: {sticky_locks: maybe}",
        "ai: {max_attackers: 1.5}",
        "ai: {braking_share: 2}",
        "classes: [fighter]",
        "pile: {gun: 1.5}",
        "shipwright: raider",
        "shipwright: {strategy: {speed: [1, 2, 3]}}",
        "shipwright: {strategy: {direction: [1, 2]}}",
        "parts: {x: {role: armour, size: [0, 1]}}",
        "classes: {x: {extends: fighter, hull: 0}}",
        "classes: {x: {extends: fighter, stance: angry}}",
        "classes: {x: {extends: fighter, hardpoints: [{arc: 30}]}}",
        "weapons: {x: {extends: flak, kind: laser}}",
        "ships: [{name: a, class: fighter, faction: f}]",
        SHIP("velocity: [1]"),
        SHIP("orders: [attack]"),
        SHIP("orders: [{order: nav_path, path: []}]"),
        SHIP("orders: [{order: nav_path, path: [100, 40]}]"),
        SHIP("orders: [{order: nav_path, path: [[100]]}]"),
        SHIP("") "\nuntil: {destroyed: a, gated: a}",
        SHIP("orders: [{order: goto_pos}]"),
        SHIP("orders: [{order: wait, heading: 5}]"),
        SHIP("") "\nscript: [{at: 1, do: hit, target: a}]",
    };
    expect_validity(cases, sizeof cases / sizeof *cases, "invalid", 2);
}

Test(schema, states_defaults_and_meanings)
{
    json_t *definitions = json_object_get(parse(output_of("voidhelm schema")), "definitions");
    double arc = 0;
    const char *ammo = NULL, *meaning = NULL;
    json_t *roll_rate = NULL;
    cr_assert_eq(json_unpack(definitions, "{s{s{s{sF}}} s{s{s{ss ss}}} s{s{so}}}", "hardpoint",
                             "properties", "arc", "default", &arc, "weapon", "properties", "ammo",
                             "default", &ammo, "description", &meaning, "class", "properties",
                             "roll_rate", &roll_rate),
                 0);
    cr_expect(arc == 30 && !strcmp(ammo, "unlimited") && strstr(meaning, "Unit: shots."));
    cr_expect_null(json_object_get(roll_rate, "default"));
}
