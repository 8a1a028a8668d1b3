/* Prints docs/settings.md from the library's own table of settings. */
#include "voidhelm/settings.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const char introduction[] =
    "# Settings\n\n"
    "<!-- `make docs` writes this page from the library's table of settings. -->\n\n"
    "Every number and switch that the rules use. Set one for the world, a faction, a class or a\n"
    "ship; each overrides those before it. In a scenario, settings go under the `ai` key of any\n"
    "of the four. In C, call `vh_setting_set(world, scope, name, value)`, or\n"
    "`vh_setting_set_word()` for a choice; a switch is 0 or 1.\n\n"
    "A default *distance* is multiplied by the world's `length_scale`, and one in `ls` by its\n"
    "`light_second`. A value that you set is in your own unit, and is not scaled.\n";

static vh_setting_info setting_at(uint32_t index)
{
    vh_setting_info info;
    vh_setting_describe(index, &info, sizeof info);
    return info;
}

/* A bare bar would end the table's cell. */
static void print_cell(const char *text)
{
    for (; *text; text++)
        printf("%s%c", *text == '|' ? "\\" : "", *text);
}

static void print_limit(double value)
{
    printf(value >= 1e7 || value <= -1e7 ? "%g" : "%.10g", value);
}

static void print_values(const vh_setting_info *info)
{
    if (info->type == VH_SETTING_SWITCH) {
        printf("`%s` | `true`, `false`", info->default_value != 0 ? "true" : "false");
    } else if (info->type == VH_SETTING_CHOICE) {
        printf("`%s` | ", info->words[(uint32_t)info->default_value]);
        for (uint32_t i = 0; i < info->word_count; i++)
            printf("%s`%s`", i ? ", " : "", info->words[i]);
    } else {
        printf("%.10g%s | ", info->default_value,
               info->type == VH_SETTING_LIGHT_SECONDS ? " ls" : "");
        print_limit(info->minimum);
        printf(" to ");
        print_limit(info->maximum);
        printf("%s", info->type == VH_SETTING_COUNT ? ", whole" : "");
    }
}

static void print_group(const char *group)
{
    printf("\n## %s\n\n| Setting | Default | Values | Unit | Meaning |\n|---|---|---|---|---|\n",
           group);
    for (uint32_t i = 0; i < vh_setting_count(); i++) {
        vh_setting_info info = setting_at(i);
        if (strcmp(info.group, group) != 0)
            continue;
        bool distance = info.type == VH_SETTING_DISTANCE || info.type == VH_SETTING_LIGHT_SECONDS;
        printf("| `%s` | ", info.name);
        print_values(&info);
        printf(" | %s | ", distance ? "distance" : info.unit);
        print_cell(info.meaning);
        printf(" |\n");
    }
}

static bool opens_group(uint32_t index)
{
    for (uint32_t i = 0; i < index; i++)
        if (strcmp(setting_at(i).group, setting_at(index).group) == 0)
            return false;
    return true;
}

int main(void)
{
    fputs(introduction, stdout);
    for (uint32_t i = 0; i < vh_setting_count(); i++)
        if (opens_group(i))
            print_group(setting_at(i).group);
    return fflush(stdout) != 0 || ferror(stdout);
}
