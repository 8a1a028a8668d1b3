/* Reading and editing `tags` and `priorities`. */
#include "loading.h"

static const char FILE_WITH_TAGS[] =
    "include: [standard]\nfactions: {blue: {}}\nai: {priorities: {a: 2, b: 3}}\n"
    "weapons: {gun: {kind: beam, damage: 1, reload: 1, range: 9, priorities: {a: 5}},\n"
    "          heir: {extends: gun, priorities: {b: 7}}}\n"
    "classes: {old: {extends: fighter, tags: [a], ai: {priorities: {a: 11}}},\n"
    "          new: {extends: old, ai: {priorities: {b: 13}}}}\n"
    "objects: [{name: dock, kind: station, position: [99, 0], tags: b}]\n"
    "ships: [{name: s, class: new, faction: blue, position: [0, 0], tags: [b]}]\n";

static double weight_after(const char *edit, uint32_t kind, const char *scope)
{
    vh_scenario_source source = {.bytes = FILE_WITH_TAGS, .length = sizeof FILE_WITH_TAGS - 1};
    vh_scenario *scenario;
    vh_scenario_error error;
    vh_status status =
        vh_scenario_load_edited(&source, sizeof source, &edit, 1, &scenario, &error, sizeof error);
    cr_assert_eq(status, VH_OK, "%s", error.message);
    battle b = begin(scenario);
    double weight = -1;
    vh_world_weigh_target(b.world, scope ? named(b, kind, scope) : 0, named(b, VH_ID_SHIP, "s"),
                          &weight);
    cr_expect(vh_world_has_tag(b.world, named(b, VH_ID_OBJECT, "dock"), "b"));
    end(b);
    return weight;
}

Test(tags, weights_are_inherited_and_edited_tag_by_tag)
{
    static const struct {
        const char *edit;
        uint32_t kind;
        const char *scope;
        double weight;
    } CASES[] = {{"seed=1", VH_ID_NONE, NULL, 2 * 3},
                 {"seed=1", VH_ID_WEAPON, "heir", 5 * 7},
                 {"seed=1", VH_ID_SHIP, "s", 11 * 13},
                 {"ai.priorities.a=10", VH_ID_NONE, NULL, 10 * 3},
                 {"ai.priorities.A=10", VH_ID_NONE, NULL, 2 * 3},
                 {"ai.priorities.a=null", VH_ID_NONE, NULL, 3},
                 {"ai.priorities={new: 4}", VH_ID_NONE, NULL, 4},
                 {"weapons.heir.priorities.a=0", VH_ID_WEAPON, "heir", 0},
                 {"ships.s.ai.priorities.b=1", VH_ID_SHIP, "s", 11},
                 {"ships.s.tags=[]", VH_ID_SHIP, "s", 11},
                 {"classes.new.tags=[c]", VH_ID_SHIP, "s", 13}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        cr_expect_eq(weight_after(CASES[i].edit, CASES[i].kind, CASES[i].scope), CASES[i].weight,
                     "%s", CASES[i].edit);
}

Test(tags, mistakes_are_named)
{
    expect_mistake("ai: {priorities: [a]}\n", 1, 18, "a mapping such as {bomber: 4}");
    expect_mistake("ai: {priorities: {a: -1}}\n", 1, 22, "`a` must be at least 0");
    expect_mistake("ai: {priorities: {a:4}}\n", 1, 19, "put a space after the colon");
    expect_mistake("ai: {priorites: {a: 1}}\n", 1, 6, "did you mean `priorities`?");
    expect_mistake("priorities: {a: 1}\n", 1, 1, "goes under `ai`");
}
