/* Lists the report's columns, and formats its figures as text. */
#include "balance/columns.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

const column study_columns[] = {
    {"ships", "Ships", UNIT_COUNT, "Ships in a battle, late arrivals included"},
    {"losses", "Lost", UNIT_COUNT, "Ships destroyed in a battle"},
    {"lost_at", "Lost at", UNIT_SECONDS, "The mean time of those losses"},
    {"lost_unfired", "Unfired", UNIT_SHARE,
     "Ships destroyed before they fired it, or for a class any main weapon"},
    {"first_shot_at", "1st shot", UNIT_SECONDS, "The mean time of a ship's first shot"},
    {"time_in_range", "In range", UNIT_SHARE, "Time in play with an enemy within range"},
    {"shots", "Shots", UNIT_COUNT, "Shots in a battle"},
    {"accuracy", "Hit", UNIT_SHARE, "Shots that struck an enemy or its guided shot"},
    {"friendly_hits", "Friendly", UNIT_COUNT, "Shots that struck a friend in a battle"},
    {"damage_dealt", "Dealt", UNIT_COUNT, "Damage to enemies in a battle"},
    {"damage_taken", "Taken", UNIT_COUNT, "Damage from any cause in a battle"},
    {"kills", "Kills", UNIT_COUNT, "Last blows in a battle"},
    {"lock_changes", "Relocks", UNIT_COUNT,
     "Lock changes in a battle: times that a ship left a living target for another"},
    {"escaped", "Escaped", UNIT_COUNT, "Ships that left by a gate in a battle"},
    {0},
};

const section study_sections[SECTION_COUNT] = {
    {"factions", "faction", "Faction"},
    {"classes", "class", "Class"},
    {"weapons", "weapon", "Weapon"},
};

phrase say(const char *format, ...)
{
    phrase words;
    va_list values;
    va_start(values, format);
    vsnprintf(words.text, sizeof words.text, format, values);
    va_end(values);
    return words;
}

phrase cell_phrase(const json_t *row, const column *field)
{
    double value = number_at(row, field->key);
    if (!json_is_number(json_object_get(row, field->key)))
        return say("-");
    if (field->unit == UNIT_SHARE)
        return say("%.0f%%", value * 100);
    return say("%.*f%s", value < 100, value, field->unit == UNIT_SECONDS ? " s" : "");
}

phrase rate_phrase(const json_t *rate)
{
    return say("%.0f%% (%.0f-%.0f%%)", number_at(rate, "rate") * 100, number_at(rate, "low") * 100,
               number_at(rate, "high") * 100);
}

phrase signed_phrase(double margin)
{
    return fabs(margin) < 0.005 ? say("0.00") : say("%+.2f", margin);
}

phrase margin_phrase(const json_t *margin)
{
    if (!json_is_object(margin))
        return say("-");
    return say("%s (%s to %s)", signed_phrase(number_at(margin, "mean")).text,
               signed_phrase(number_at(margin, "low")).text,
               signed_phrase(number_at(margin, "high")).text);
}

phrase variant_phrase(const json_t *figures)
{
    phrase words = {""};
    json_t *values = json_object_get(figures, "values"), *value;
    const char *path;
    json_object_foreach(values, path, value)
    {
        words = say("%s%s%s=%s", words.text, *words.text ? ", " : "", path, text_at(values, path));
    }
    return words;
}

phrase length_phrase(const json_t *figures)
{
    const json_t *length = json_object_get(figures, "length");
    return say("median %.1f s, mean %.1f s; 8 in 10 last from %.1f to %.1f s",
               number_at(length, "median"), number_at(length, "mean"), number_at(length, "p10"),
               number_at(length, "p90"));
}

phrase example_phrase(const json_t *example)
{
    double time = number_at(example, "time");
    if (strcmp(text_at(example, "outcome"), "victory") == 0)
        return say("%s wins after %.1f s", text_at(example, "winner"), time);
    return say("a %s after %.1f s", text_at(example, "outcome"), time);
}

phrase battles_phrase(const json_t *report)
{
    const json_t *search = json_object_get(report, "break_even_search");
    double runs = number_at(report, "runs");
    if (search)
        return say("%.0f battles, at most %.0f at each value", number_at(search, "battles"), runs);
    return say("%.0f battle%s%s", runs, runs == 1 ? "" : "s",
               item_at(report, "variants", 1) ? " of each variant" : "");
}
