/* What `voidhelm build` prints and writes. */
#include "program.h"

TestSuite(build, .init = enter_folder, .fini = leave_folder, .timeout = 120);

static size_t count_of(json_t *ship, const char *part)
{
    json_t *layout = json_object_get(ship, "layout");
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(layout); i++)
        count +=
            !strcmp(json_string_value(json_object_get(json_array_get(layout, i), "part")), part);
    return count;
}

Test(build, prints_a_ship_with_its_figures_and_motives)
{
    const char *report = output_of("voidhelm build --why --playstyle raider");
    static const char *const words[] = {"raider",  "()",        "Mass",    "Acceleration",
                                        "Turning", "Firepower", " facing "};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        cr_expect(strstr(report, words[i]), "no %s in %s", words[i], report);
}

Test(build, each_ship_of_a_sheet_is_that_of_its_own_seed)
{
    json_t *sheet = parse_lines(output_of("voidhelm build --seed 5 --count 3 --json"));
    cr_assert_eq(json_array_size(sheet), 3);
    json_t *last = parse(output_of("voidhelm build --seed 7 --json"));
    cr_expect(json_equal(json_array_get(sheet, 2), last));
    cr_expect(!json_equal(json_array_get(sheet, 1), last));
    cr_expect(json_equal(json_array_get(json_object_get(last, "layout"), 0),
                         parse("{\"part\": \"core\", \"cell\": [0, 0], \"facing\": 0}")));
}

Test(build, uses_up_a_small_pile_and_no_more)
{
    write_file("few.yaml", "include: standard_parts\npile: {engine: 4, gun: 2, plate: 1}\n");
    json_t *ships = parse_lines(output_of(
        "voidhelm build few.yaml --count 20 --json --set pile.plate=2 --set shipwright.reach=2"));
    cr_assert_eq(json_array_size(ships), 20);
    for (size_t i = 0; i < 20; i++) {
        json_t *ship = json_array_get(ships, i);
        cr_expect(count_of(ship, "engine") == 4 && count_of(ship, "gun") == 2);
        cr_expect(count_of(ship, "plate") == 2 && count_of(ship, "slab") == 0);
    }
}

Test(build, an_edit_changes_one_count_of_an_included_pile)
{
    json_t *ship = parse(output_of("voidhelm build --json --set pile.engine=0"));
    cr_expect(count_of(ship, "engine") == 0 && count_of(ship, "booster") > 0);
}

Test(build, an_edit_names_one_side_of_a_listed_direction)
{
    write_file("sides.yaml",
               "include: standard_parts\nshipwright: {strategy: {direction: [1, 2, 3, 4]}}\n");
    json_t *ship = parse(
        output_of("voidhelm build sides.yaml --json --set shipwright.strategy.direction.aft=9"));
    cr_expect(json_equal(json_object_get(json_object_get(ship, "strategy"), "direction"),
                         parse("[1, 2, 9, 4]")));
}

Test(build, a_written_class_fights_as_it_would_with_its_catalogue)
{
    output_of("voidhelm build --count 2 --name 'mk: \"2\"' --out ships.yaml");
    write_file("fight.yaml", "factions: {a: {enemies: b}, b: }\nduration: 20\n"
                             "ai: {pilot: regular}\nships:\n"
                             "- {name: a, class: 'mk: \"2\"-1', faction: a, position: [0, 0]}\n"
                             "- {name: b, class: 'mk: \"2\"-2', faction: b, position: [200, 0]}\n");
    write_file("alone.yaml", "include: [ships.yaml, fight.yaml]\n");
    write_file("stock.yaml", "include: [ships.yaml, standard_parts, fight.yaml]\n");
    json_t *alone = json_object_get(parse(output_of("voidhelm run alone.yaml --json")), "factions");
    json_t *stock = json_object_get(parse(output_of("voidhelm run stock.yaml --json")), "factions");
    cr_expect(json_equal(alone, stock));
    cr_expect_gt(json_number_value(json_object_get(json_object_get(alone, "a"), "shots")), 0);
}

Test(build, names_stay_text)
{
    write_file("odd.yaml",
               "include: standard_parts\n"
               "parts: {\"<script>&\\e\\u2028\": {extends: engine}, 'null': {extends: gun}}\n"
               "pile: {\"<script>&\\e\\u2028\": 4, 'null': 2}\n");
    const char *report =
        output_of("voidhelm build odd.yaml --why --name '</text>' --svg s.svg --out o.yaml");
    cr_expect(!strchr(report, '\033') && !strstr(read_file("s.svg"), "<script>"));
    cr_expect_str_eq(output_of("${PYTHON:-/usr/bin/python3} -c 'import xml.etree.ElementTree as x;"
                               "print(x.parse(\"s.svg\").getroot()[0].text)'"),
                     "</text>\n");
    cr_expect(strstr(output_of("voidhelm check o.yaml"), "is valid"));
}

Test(build, says_why_it_cannot)
{
    write_file("idle.yaml", "include: standard_parts\npile: {gun: 3}\n");
    expect_refusal("voidhelm build duel.yaml", 2, "there is no core");
    expect_refusal("voidhelm build idle.yaml --svg s.svg", 2, "has no engine");
    expect_refusal("voidhelm build --set pile=null", 2, "missing or empty");
    expect_refusal("voidhelm build --playstyle pirate", 2, "fortress");
    expect_refusal("voidhelm build --out a --svg ./a", 2, "cannot both");
    expect_refusal("voidhelm build --json --svg -", 2, "standard output");
    expect_refusal("voidhelm build idle.yaml --set pile.engine=2 --out idle.yaml", 2, "overwrite");
    expect_refusal("voidhelm build --count 9 --svg /dev/full", 1, "/dev/full");
    cr_expect_str_eq(output_of("ls"), "duel.yaml\nidle.yaml\n");
    reply unarmed = shell("voidhelm build --set 'pile={engine: 6}'");
    cr_expect(unarmed.status == 0 && strstr(unarmed.err, "unarmed"));
}
