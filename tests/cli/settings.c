/* Listing settings, and trying values with --set. */
#include "program.h"

#include "voidhelm/voidhelm.h"

#include <stdio.h>

TestSuite(settings, .init = enter_folder, .fini = leave_folder);

Test(settings, each_is_listed_once_within_80_columns)
{
    const char *list = output_of("voidhelm settings");
    vh_setting_info info;
    for (uint32_t i = 0; vh_setting_describe(i, &info, sizeof info) == VH_OK; i++) {
        char line[96];
        snprintf(line, sizeof line, "\n  %s: ", info.name);
        const char *first = strstr(list, line);
        cr_expect(first && !strstr(first + 1, line), "%s", info.name);
    }
    cr_expect(strstr(list, "  arrival_radius: 1 ls"));
    cr_expect_str_empty(output_of("voidhelm settings | awk 'length > 80'"));
}

Test(settings, a_word_filters_them)
{
    const char *list = output_of("voidhelm settings stickyLocks");
    cr_expect(strstr(list, "Targets\n  sticky_locks: true\n") == list && !strstr(list, "stance"));
    expect_refusal("voidhelm settings stiky_locks", 2, "did you mean 'sticky_locks'?");
}

Test(settings, json_has_them_all)
{
    json_t *all = parse(output_of("voidhelm settings --json"));
    cr_assert_eq(json_array_size(all), vh_setting_count());
    json_t *stance = json_array_get(parse(output_of("voidhelm settings stance --json")), 0);
    cr_expect_str_eq(json_string_value(json_object_get(stance, "default")), "aggressive");
    cr_expect_eq(json_array_size(json_object_get(stance, "choices")), 3);
}

Test(settings, set_repeats_and_its_mistakes_are_bad_input)
{
    cr_expect(strstr(output_of("voidhelm check duel.yaml --set duration=7 --set=dimensions=2"),
                     "2D, up to 7 s"));
    json_t *result = parse(output_of("voidhelm run duel.yaml --set duration=0.5 --json"));
    cr_expect(json_number_value(json_object_get(result, "time")) == 0.5);
    expect_refusal("voidhelm run duel.yaml --set duraton=7", 2,
                   "duraton=7: unknown key `duraton` in a scenario; did you mean `duration`?");
}

Test(settings, the_ladder_is_what_a_world_gives_each_pilot)
{
    static const char *const pilots[] = {"basic", "rookie", "regular", "veteran", "ace"};
    json_t *delay = json_array_get(parse(output_of("voidhelm settings reaction_time --json")), 0);
    vh_world_def def;
    vh_world *world;
    vh_world_def_init(&def, sizeof def);
    cr_assert_eq(vh_world_create(&def, sizeof def, &world), VH_OK);
    for (size_t i = 0; i < sizeof pilots / sizeof *pilots; i++) {
        double in_force = -1;
        cr_assert_eq(vh_setting_set_word(world, 0, "pilot", pilots[i]), VH_OK);
        cr_assert_eq(vh_setting_get(world, 0, "reaction_time", &in_force), VH_OK);
        json_t *listed = json_object_get(json_object_get(delay, "pilots"), pilots[i]);
        cr_expect(listed && json_number_value(listed) == in_force, "%s", pilots[i]);
    }
    vh_world_destroy(world);
    cr_expect(strstr(output_of("voidhelm settings ace | tr -s ' '"),
                     "Each pilot sets basic rookie regular veteran ace\n reaction_time 0 "));
    cr_expect(!strstr(output_of("voidhelm settings stickyLocks"), "Each pilot"));
}
