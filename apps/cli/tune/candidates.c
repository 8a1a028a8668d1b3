/* Reads --vary, and takes the default settings and their ranges from the ladder. */
#include "tune/candidates.h"

#include "voidhelm/scenario.h"
#include "voidhelm/vector.h"

#include <stdlib.h>
#include <string.h>

/* Like the reader's keys, a name matches in any spelling. */
static bool find_setting(const char *name, vh_setting_info *info, suggestion *nearest)
{
    for (uint32_t i = 0; vh_setting_describe(i, info, sizeof *info) == VH_OK; i++) {
        if (vh_scenario_edit_distance(name, info->name) == 0)
            return true;
        if (nearest)
            suggest(nearest, info->name);
    }
    return false;
}

const char *pilot_name(uint32_t rung)
{
    vh_setting_info info;
    return find_setting("pilot", &info, NULL) && rung < info.word_count ? info.words[rung] : NULL;
}

bool find_pilot(const char *name, uint32_t *rung)
{
    for (*rung = 0; pilot_name(*rung); ++*rung)
        if (strcmp(name, pilot_name(*rung)) == 0)
            return true;
    return false;
}

/* Any search would take these to 0, and leave a rookie that shoots like an ace. */
static bool is_deliberate_weakness(const char *name)
{
    return strcmp(name, "reaction_time") == 0 || strcmp(name, "aim_error") == 0;
}

/* What the rungs span, and half as much again at each end. Returns false for a setting that the
 * ladder leaves alone. */
static bool range_from_ladder(const vh_setting_info *info, searched_setting *setting)
{
    double low = INFINITY, high = -INFINITY, value;
    for (uint32_t rung = 1; pilot_name(rung); rung++) {
        if (!vh_pilot_get_setting(pilot_name(rung), info->name, &value))
            return false;
        low = vh_min(low, value);
        high = vh_max(high, value);
    }
    double extra = (high > low ? high - low : fabs(high)) / 2;
    *setting =
        (searched_setting){info->name, vh_max(low - extra, info->minimum),
                           vh_min(high + extra, info->maximum), info->type == VH_SETTING_COUNT};
    return setting->low < setting->high;
}

static bool is_number(const vh_setting_info *info)
{
    return info->type != VH_SETTING_SWITCH && info->type != VH_SETTING_CHOICE;
}

/* The whole of the text must be the number. */
static bool read_number(const char *text, size_t length, double *value)
{
    char digits[64], *end;
    snprintf(digits, sizeof digits, "%.*s", (int)length, text);
    *value = strtod(digits, &end);
    return length > 0 && end == digits + length && strspn(digits, "0123456789+-.eE") == length;
}

static bool read_range(const char *text, const vh_setting_info *info, searched_setting *setting)
{
    *setting = (searched_setting){.name = info->name, .is_whole = info->type == VH_SETTING_COUNT};
    const char *dots = strstr(text, "..");
    if (!dots || !read_number(text, (size_t)(dots - text), &setting->low) ||
        !read_number(dots + 2, strlen(dots + 2), &setting->high) || setting->low >= setting->high)
        complain("--vary %s takes LOW..HIGH, two numbers with the lower first, not '%s'",
                 info->name, text);
    else if (setting->low < info->minimum || setting->high > info->maximum)
        complain("--vary: %s goes from %.15g to %.15g, so it cannot take %s", info->name,
                 info->minimum, info->maximum, text);
    else if (setting->is_whole &&
             (setting->low != floor(setting->low) || setting->high != floor(setting->high)))
        complain("--vary: %s is a whole number, so it cannot take %s", info->name, text);
    else
        return true;
    return false;
}

static bool read_setting(const char *text, searched_setting *setting)
{
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(text, "="), text);
    const char *equals = strchr(text, '=');
    suggestion nearest = {.typed = name};
    vh_setting_info info;
    if (!find_setting(name, &info, &nearest)) {
        if (nearest.best)
            complain("--vary: there is no setting '%s'; did you mean '%s'?", name, nearest.best);
        else
            complain("--vary: there is no setting '%s'; 'voidhelm settings' lists them", name);
    } else if (!is_number(&info)) {
        complain("--vary: %s is not a number; compare its values with 'voidhelm balance --vary'",
                 info.name);
    } else if (equals) {
        return read_range(equals + 1, &info, setting);
    } else if (!is_deliberate_weakness(info.name) && range_from_ladder(&info, setting)) {
        return true;
    } else {
        complain("%s has no range of its own to search; give one: --vary %s=LOW..HIGH", info.name,
                 info.name);
    }
    return false;
}

exit_status read_search_space(search_space *space, const flag_value *vary)
{
    if (vary->count > MAX_SEARCHED) {
        complain("--vary can name at most %d settings", MAX_SEARCHED);
        return EXIT_BAD_INPUT;
    }
    for (space->count = 0; space->count < vary->count; space->count++) {
        searched_setting *setting = &space->settings[space->count];
        if (!read_setting(vary->items[space->count], setting))
            return EXIT_BAD_INPUT;
        for (const searched_setting *earlier = space->settings; earlier < setting; earlier++) {
            if (earlier->name == setting->name) {
                complain("--vary names '%s' twice", setting->name);
                return EXIT_BAD_INPUT;
            }
        }
    }
    for (uint32_t i = 0; !vary->given && i < vh_setting_count(); i++) {
        vh_setting_info info;
        vh_setting_describe(i, &info, sizeof info);
        if (is_number(&info) && !is_deliberate_weakness(info.name) && space->count < MAX_SEARCHED)
            space->count += range_from_ladder(&info, &space->settings[space->count]);
    }
    return EXIT_DONE;
}

double shifted(const searched_setting *setting, double value, double share)
{
    double span = setting->high - setting->low, step = share * span;
    if (setting->is_whole)
        step = copysign(ceil(fabs(step)), step);
    /* To a hundredth of the range or finer, since no search can tell more apart. */
    int digits = 1;
    double unit = fabs(value + step);
    while (unit > span / 100 && digits < 15) {
        unit /= 10;
        digits++;
    }
    char text[32];
    snprintf(text, sizeof text, "%.*g", setting->is_whole ? 15 : digits, value + step);
    return vh_clamp(strtod(text, NULL), setting->low, setting->high);
}
