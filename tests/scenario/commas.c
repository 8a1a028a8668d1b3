/* A comma that may be part of a number is refused, and any other separates values. */
#include "loading.h"

static const char *with_position(const char *position)
{
    static char yaml[1024];
    snprintf(yaml, sizeof yaml,
             PREAMBLE "ships:\n- {name: s, class: dart, faction: red, position:\n %s}", position);
    return yaml;
}

Test(commas, that_may_be_inside_a_number_are_refused)
{
    static const char *const positions[] = {"[2,400, 30]",  "[-2,400, 30]",    "[2,5, 30]",
                                            "[2,400.5, 3]", "[2,400, 1,000]",  "[2,000]",
                                            "[2,050,0]",    "[2,400 ls, 3 ls]"};
    for (size_t i = 0; i < COUNT_OF(positions); i++)
        expect_mistake(with_position(positions[i]), 7, 3, "one number or two");
    expect_mistake(with_position("[30, 2,400]"), 7, 7, "`2,400`");
    expect_mistake("ai: {close_range: 1,200}", 1, 21, "a comma ends a value");
    expect_mistake("shipwright: {strategy: {direction: [0,5, 1, 1]}}", 1, 37, "`0,5`");
}

Test(commas, that_can_only_separate_values_are_read)
{
    static const struct {
        const char *position;
        double x, y, z;
    } cases[] = {{"[100,200]", 100, 200, 0},    {"[0,0,0]", 0, 0, 0},
                 {"[1,500,200]", 1, 500, 200},  {"[ 1,500 ]", 1, 500, 0},
                 {"[1.5,200, 3]", 1.5, 200, 3}, {"[1,-200, 3]", 1, -200, 3},
                 {"[4,0, 3]", 4, 0, 3},         {"[1,2.5, 3]", 1, 2.5, 3},
                 {"[1,\n 500, 3]", 1, 500, 3},  {"['1','500', '3']", 1, 500, 3}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        battle b = begin(load(with_position(cases[i].position)));
        expect_vector(ship_named(b, "s").position, cases[i].x, cases[i].y, cases[i].z);
        end(b);
    }
}
