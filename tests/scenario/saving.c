/* Files as people save them mean what the clean one means. */
#include "loading.h"

#include <locale.h>

static uint64_t fingerprint_with(const char *old, const char *with)
{
    char *yaml = replaced(clean, old, with);
    uint64_t hash = fingerprint(load(yaml));
    free(yaml);
    return hash;
}

Test(saving, other_spellings_give_the_same_battle)
{
    static const char *const edits[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", "  # für Zoë\n\t\n\t# tabbed\n"},
        {"duration", "\xEF\xBB\xBF"
                     "duration"},
        {"duration: 30", "%YAML 1.1\n---\nvoidhelm: 1\nduration: 30"},
        {"40]}\n", "40]}\n---\n"},
        {"40]}\n", "40, 0], orders: [], arrives: null}"},
        {"pursuit_class: fighter", "pursuitClass: Fighter"},
        {"turn_rate", "Turn Rate"},
        {"max_speed", "MAX-SPEED"},
        {"speed: 400", "speed: 400, pointDefense: off, ammo: unlimited"},
        {"range: 120", "range: 12 ls"},
        {"[100, 40]", "[10ls, '4 LS']"},
        {"900", "9e2"},
        {"900", "\"900\""},
        {"900", "!!float +9_00."},
        {"0.25", ".25"},
        {"hull: 60", "hull:\t060"},
        {"[red]", "red"},
        {"red: {}", "red:"},
        {"red: {}", "red: {enemies: [blue], friends: [], ai: {}}"},
        {"    radius: 2\n", "    <<: {radius: 2, hull: 1, turnRate: 1}\n"},
        {"    radius: 2\n", "    <<: [{radius: 2}, {radius: 9, <<: {hull: 1}}]\n"},
        {"hull: 60\n    max_speed: 60", "hull: &n 60\n    max_speed: *n"},
    };
    uint64_t expected = fingerprint(load(clean));
    cr_assert_neq(fingerprint_with("turn_rate: 220", "turn_rate: 22"), expected);
    for (size_t i = 0; i < COUNT_OF(edits); i++)
        cr_expect_eq(fingerprint_with(edits[i][0], edits[i][1]), expected, "%s", edits[i][1]);
}

Test(saving, json_gives_the_same_battle)
{
    const char *json =
        "{\n\t\"duration\":30,\"weapons\":{\"cannon\":{\"kind\":\"projectile\",\"damage\":5,"
        "\"reload\":0.25,\"range\":120,\"speed\":400}},\n\t\"ships\":[{\"name\":\"a\",\"class\":"
        "\"dart\",\"faction\":\"blue\",\"position\":[0,-0.0]},{\"name\":\"\\u0062\",\"class\":"
        "\"dart\",\"faction\":\"red\",\"position\":[1E+2,40]}],\n\t\"classes\":{\"dart\":{"
        "\"radius\":2,\"hull\":60,\"maxSpeed\":60,\"acceleration\":60,\"turnRate\":220,"
        "\"sensorRange\":900,\"hardpoints\":[{\"weapon\":\"cannon\"}]}},\n\t\"factions\":{\"blue\":"
        "{\"enemies\":[\"red\"]},\"red\":{}}\n}";
    cr_expect_eq(fingerprint(load(json)), fingerprint(load(clean)));
}

static void expect_title(vh_scenario *scenario, const char *title)
{
    vh_scenario_info info;
    vh_scenario_describe(scenario, &info, sizeof info);
    cr_expect_str_eq(info.name, title);
    vh_scenario_destroy(scenario);
}

static size_t encode(const uint32_t *units, size_t width, bool big_endian, unsigned char *out)
{
    size_t length = 0;
    for (; *units; units++)
        for (size_t i = 0; i < width; i++)
            out[length++] = (unsigned char)(*units >> 8 * (big_endian ? width - 1 - i : i));
    return length;
}

Test(saving, utf16_is_read_with_or_without_a_mark)
{
    static const uint32_t units[] = {0xFEFF, 'n',  'a',    'm',    'e',    ':',
                                     ' ',    0xEB, 0x8266, 0xD83D, 0xDE80, 0};
    for (unsigned form = 0; form < 4; form++) {
        unsigned char bytes[64];
        expect_title(load_bytes(bytes, encode(units + (form & 1), 2, form & 2, bytes)), "ë艦🚀");
    }
}

static void expect_refusal(const void *bytes, size_t length, const char *message)
{
    vh_scenario_error error = refusal_of_bytes(bytes, length, VH_ERROR_FORMAT);
    cr_expect(strstr(error.message, message), "%s", error.message);
}

Test(saving, broken_utf16_and_any_utf32_are_refused_with_a_place)
{
    static const uint32_t units[] = {0xFEFF, '#', '\r', '\n', 'a', ':', ' ', 0xD83D, 'b', 0};
    unsigned char bytes[64];
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        size_t length = encode(units, 2, big_endian, bytes);
        expect_refusal(bytes, length, ":2:4: this is not valid UTF-8 or UTF-16");
        expect_refusal(bytes, length - 5, ":2:3: this is not valid UTF-8 or UTF-16");
        expect_refusal(bytes, encode(units, 4, big_endian, bytes), ":1:1: a NUL byte");
    }
}

Test(saving, the_edit_distance_counts_letters_as_keys_are_compared)
{
    cr_expect_eq(vh_scenario_edit_distance("maxSpeed", "max_speed"), 0);
    cr_expect_eq(vh_scenario_edit_distance("sheild", "shield"), 1);
    cr_expect_eq(vh_scenario_edit_distance("rang", "orange"), 2);
    cr_expect_eq(vh_scenario_edit_distance(NULL, "hull"), 4);
}

Test(saving, json_surrogate_pairs_are_joined_only_where_they_are_escapes)
{
    expect_title(load("{\"name\": \"\\ud83d\\ude80\\uD83D\\uDE80!\"}"), "🚀🚀!");
    expect_title(load("name: '\\ud83d\\ude80'"), "\\ud83d\\ude80");
    expect_title(load("name: \"\\\\ud83d\\\\ude80\""), "\\ud83d\\ude80");
    expect_mistake("{\"name\": \"\\ud83d\\ude80\", \"sede\": 1}", 1, 26, "`seed`");
    expect_mistake("name: \"\\ud83d\"", 1, 10, "Unicode");
}

static double duration_of(const char *number)
{
    text yaml = {0};
    append(&yaml, "duration: %s", number);
    vh_scenario *scenario = load(yaml.bytes);
    vh_scenario_info info;
    vh_scenario_describe(scenario, &info, sizeof info);
    vh_scenario_destroy(scenario);
    free(yaml.bytes);
    return info.duration;
}

Test(saving, any_number_is_rounded_to_the_nearest_double)
{
    uint64_t stream = vh_random_stream(1, 0);
    for (int i = 0; i < 3000; i++) {
        char number[64];
        double value = vh_random(&stream) * vh_exp(80 * vh_random(&stream) - 55);
        (void)snprintf(number, sizeof number, i % 2 ? "%.*e" : "%.*f", i % 23, value);
        if (duration_of(number) != strtod(number, NULL))
            cr_assert_fail("%s was misread", number);
    }
}

Test(saving, a_far_digit_breaks_a_tie)
{
    const char *halfway = "1.00000000000000011102230246251565404236316680908203125";
    text above = {0};
    append(&above, "%s%02000d", halfway, 1);
    cr_expect(duration_of(halfway) == 1);
    cr_expect(duration_of(above.bytes) == 1 + 0x1p-52);
    cr_expect(duration_of("1e-99999999999999999999") == 0);
    free(above.bytes);
}

/* Few systems have it compiled, so it is built from the sources in the `locales` package. */
static void speak_german(void)
{
    if (setlocale(LC_ALL, "de_DE.UTF-8"))
        return;
    char folder[] = "/tmp/voidhelm-locale-XXXXXX";
    cr_assert(mkdtemp(folder) && setenv("LOCPATH", folder, 1) == 0);
    /* NOLINTBEGIN(cert-env33-c): the commands are fixed. */
    cr_expect_eq(system("localedef -i de_DE -f ISO-8859-1 \"$LOCPATH/comma\""), 0);
    cr_expect(setlocale(LC_ALL, "comma"), "no German locale: run tools/need.sh test");
    cr_expect_eq(system("rm -r \"$LOCPATH\""), 0);
    /* NOLINTEND(cert-env33-c) */
}

Test(saving, the_locale_changes_nothing)
{
    static char plain[1 << 17], german[sizeof plain];
    cr_assert_lt(vh_scenario_schema(plain, sizeof plain), sizeof plain);
    speak_german();
    cr_assert_str_eq(localeconv()->decimal_point, ",");
    vh_scenario_schema(german, sizeof german);
    cr_expect(!strcmp(plain, german));
    cr_expect(duration_of("1.5") == 1.5);
    cr_expect(duration_of("0.12345678901234567890") == 0.12345678901234567890);
    expect_mistake("weapons: {w: {reload: 0}}", 1, 23, "0.001");
}

Test(saving, a_seed_keeps_all_its_bits)
{
    vh_scenario *scenario = load("seed: 18446744073709551615");
    vh_scenario_info info;
    vh_scenario_describe(scenario, &info, sizeof info);
    cr_expect_eq(info.seed, UINT64_MAX);
    vh_scenario_destroy(scenario);
    expect_mistake("seed: 18446744073709551616", 1, 7, "whole number");
}
