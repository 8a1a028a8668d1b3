/* voidhelm settings: lists the AI's settings, from the library's own table. */
#include "support/command.h"
#include "support/json.h"
#include "support/table.h"
#include "support/text.h"

#include "voidhelm/settings.h"

#include <ctype.h>
#include <string.h>

enum { JSON, FLAG_COUNT };
enum { LINE_WIDTH = 80, INDENT = 6 };

static const flag flags[FLAG_COUNT] = {
    [JSON] = {"json", FLAG_SWITCH, .meaning = "Print the settings as one JSON array"},
};

static vh_setting_info setting_at(uint32_t index)
{
    vh_setting_info info;
    vh_setting_describe(index, &info, sizeof info);
    return info;
}

/* The setting whose words are the pilots. */
static vh_setting_info pilot_setting(void)
{
    uint32_t index = 0;
    while (strcmp(setting_at(index).name, "pilot") != 0)
        index++;
    return setting_at(index);
}

static bool is_distance(const vh_setting_info *info)
{
    return info->type == VH_SETTING_DISTANCE || info->type == VH_SETTING_LIGHT_SECONDS;
}

static const char *unit_of(const vh_setting_info *info)
{
    if (!is_distance(info))
        return info->unit;
    return info->type == VH_SETTING_LIGHT_SECONDS ? "ls" : "units";
}

/* As with the keys of a scenario, case, underscores, hyphens and spaces do not matter. */
static bool starts_like(const char *text, const char *word)
{
    for (;; text++, word++) {
        text += strspn(text, "_- ");
        word += strspn(word, "_- ");
        if (!*word || tolower((unsigned char)*text) != tolower((unsigned char)*word))
            return !*word;
    }
}

/* Matches only at the start of a word, so that "lock" does not find "block". */
static bool mentions(const char *text, const char *word)
{
    for (const char *at = text; *at; at++)
        if ((at == text || !isalnum((unsigned char)at[-1])) && starts_like(at, word))
            return true;
    return false;
}

static bool is_wanted(const vh_setting_info *info, const char *word)
{
    for (uint32_t i = 0; word && i < info->word_count; i++)
        if (strcmp(info->words[i], word) == 0)
            return true;
    return !word || mentions(info->name, word) || mentions(info->group, word) ||
           mentions(info->meaning, word);
}

static void print_wrapped(const char *text)
{
    size_t column = 0;
    while (*text) {
        size_t length = strcspn(text, " ");
        if (column && column + 1 + length > LINE_WIDTH) {
            putchar('\n');
            column = 0;
        }
        size_t gap = column ? 1 : INDENT;
        printf("%*s%.*s", (int)gap, "", (int)length, text);
        column += gap + length;
        text += length + strspn(text + length, " ");
    }
    putchar('\n');
}

/* A word that would pass the margin starts a new line. */
static void print_choice(const vh_setting_info *info, size_t column)
{
    const char *usual = info->words[(uint32_t)info->default_value];
    printf("%s ", usual);
    column += strlen(usual) + 1;
    for (uint32_t i = 0; i < info->word_count; i++) {
        size_t length = strlen(info->words[i]) + (i ? 2 : 3);
        if (column + length > LINE_WIDTH) {
            printf("\n%*s", INDENT - 1, "");
            column = INDENT - 1;
        }
        printf(" %s%s%c", i ? "" : "(", info->words[i], i + 1 < info->word_count ? ',' : ')');
        column += length;
    }
}

static void print_setting(const vh_setting_info *info)
{
    printf("  %s: ", info->name);
    if (info->type == VH_SETTING_SWITCH) {
        fputs(info->default_value != 0 ? "true" : "false", stdout);
    } else if (info->type == VH_SETTING_CHOICE) {
        print_choice(info, strlen(info->name) + strlen("  : "));
    } else {
        printf("%.10g%s%s", info->default_value, *unit_of(info) ? " " : "", unit_of(info));
        if (info->maximum < VH_MAX_MAGNITUDE)
            printf("  (%.10g to %.10g)", info->minimum, info->maximum);
        else
            printf("  (%.10g or more)", info->minimum);
    }
    putchar('\n');
    print_wrapped(info->meaning);
}

/* Prints nothing unless the setting at `first` is the first wanted one of its group. */
static void print_group_from(uint32_t first, const char *word)
{
    const char *group = setting_at(first).group;
    for (uint32_t i = 0; i < vh_setting_count(); i++) {
        vh_setting_info info = setting_at(i);
        if (strcmp(info.group, group) != 0 || !is_wanted(&info, word))
            continue;
        if (i < first)
            return;
        if (i == first)
            printf("%s\n", group);
        print_setting(&info);
    }
    putchar('\n');
}

static void add_ladder_cell(table *ladder, const vh_setting_info *info, double value)
{
    if (info->type == VH_SETTING_SWITCH)
        table_add(ladder, "%s", value != 0 ? "true" : "false");
    else if (info->type == VH_SETTING_CHOICE)
        table_add(ladder, "%s", info->words[(uint32_t)value]);
    else
        table_add(ladder, "%.10g", value);
}

/* What each pilot gives the wanted settings. Prints nothing if the pilots set none of them. */
static bool print_ladder(const char *word)
{
    vh_setting_info pilots = pilot_setting();
    table ladder = {.columns = pilots.word_count + 1};
    for (uint32_t i = 0; i < vh_setting_count(); i++) {
        vh_setting_info info = setting_at(i);
        double value;
        if (!(is_wanted(&info, word) || is_wanted(&pilots, word)) ||
            !vh_pilot_get_setting(pilots.words[0], info.name, &value))
            continue;
        for (uint32_t column = (uint32_t)ladder.count; column < ladder.columns; column++)
            table_add(&ladder, "%s", column ? pilots.words[column - 1] : "Each pilot sets");
        table_add(&ladder, "  %s", info.name);
        for (uint32_t rung = 0; rung < pilots.word_count; rung++)
            if (vh_pilot_get_setting(pilots.words[rung], info.name, &value))
                add_ladder_cell(&ladder, &info, value);
    }
    bool has_rows = ladder.count > 0, printed = table_finish(&ladder);
    if (has_rows)
        putchar('\n');
    return printed;
}

static exit_status print_list(const char *word)
{
    for (uint32_t i = 0; i < vh_setting_count(); i++) {
        vh_setting_info info = setting_at(i);
        if (is_wanted(&info, word))
            print_group_from(i, word);
    }
    if (!print_ladder(word))
        return out_of_memory();
    puts("Settings go under `ai` in a scenario, a faction, a class or a ship. To try one,\n"
         "add --set ai.NAME=VALUE. A default in units is multiplied by `length_scale`.");
    return EXIT_DONE;
}

static json_t *json_of_number(const vh_setting_info *info, double value)
{
    return info->type == VH_SETTING_COUNT ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *json_of_values(const vh_setting_info *info)
{
    if (info->type == VH_SETTING_SWITCH)
        return json_pack("{ss sb}", "type", "switch", "default", info->default_value != 0);
    if (info->type == VH_SETTING_CHOICE) {
        json_t *words = json_array();
        for (uint32_t i = 0; i < info->word_count; i++)
            json_array_append_new(words, json_string(info->words[i]));
        return json_pack("{ss ss so}", "type", "choice", "default",
                         info->words[(uint32_t)info->default_value], "choices", words);
    }
    const char *type = is_distance(info) ? "distance" : "number";
    return json_pack("{ss so so so}", "type", info->type == VH_SETTING_COUNT ? "count" : type,
                     "default", json_of_number(info, info->default_value), "minimum",
                     json_of_number(info, info->minimum), "maximum",
                     json_of_number(info, info->maximum));
}

static json_t *json_of_value(const vh_setting_info *info, double value)
{
    if (info->type == VH_SETTING_CHOICE)
        return json_string(info->words[(uint32_t)value]);
    return info->type == VH_SETTING_SWITCH ? json_boolean(value != 0) : json_of_number(info, value);
}

/* Empty for a setting that the pilots leave alone. */
static json_t *json_of_ladder(const vh_setting_info *info)
{
    vh_setting_info pilots = pilot_setting();
    json_t *values = json_object();
    double value;
    for (uint32_t i = 0; i < pilots.word_count; i++)
        if (vh_pilot_get_setting(pilots.words[i], info->name, &value))
            json_object_set_new(values, pilots.words[i], json_of_value(info, value));
    return json_object_size(values) ? json_pack("{so}", "pilots", values) : values;
}

static exit_status print_json(const char *word)
{
    json_t *all = json_array();
    for (uint32_t i = 0; all && i < vh_setting_count(); i++) {
        vh_setting_info info = setting_at(i);
        if (!is_wanted(&info, word))
            continue;
        json_t *entry = json_pack("{ss ss ss ss}", "name", info.name, "group", info.group,
                                  "meaning", info.meaning, "unit", unit_of(&info));
        entry = object_merged(entry, json_of_values(&info));
        all = array_with(all, object_merged(entry, json_of_ladder(&info)));
    }
    if (!all)
        return out_of_memory();
    json_dumpf(all, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(all);
    return EXIT_DONE;
}

static exit_status list_settings(const arguments *given)
{
    const char *word = given->operand;
    suggestion nearest = {.typed = word};
    for (uint32_t i = 0; i < vh_setting_count(); i++) {
        vh_setting_info info = setting_at(i);
        if (is_wanted(&info, word))
            return given->flags[JSON].given ? print_json(word) : print_list(word);
        suggest(&nearest, info.name);
    }
    if (nearest.best)
        complain("no setting mentions '%s'; did you mean '%s'?", word, nearest.best);
    else
        complain("no setting mentions '%s'; 'voidhelm settings' lists them all", word);
    return EXIT_BAD_INPUT;
}

const command settings_command = {
    .name = "settings",
    .operand = "[WORD]",
    .operand_is_optional = true,
    .summary = "List the AI's settings, or those that mention a word",
    .examples = "  voidhelm settings lock\n  voidhelm settings pilot\n",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .run = list_settings,
};
