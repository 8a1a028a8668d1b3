/* Parses and applies the --set edits of `voidhelm resume`. */
#include "commands/resume_settings.h"

#include "support/text.h"

#include "voidhelm/priorities.h"
#include "voidhelm/settings.h"
#include "voidhelm/world.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *prefix;
    uint32_t kind;
} scopes[] = {{"factions.", VH_ID_FACTION}, {"classes.", VH_ID_CLASS}, {"ships.", VH_ID_SHIP}};

static const char only_settings[] = "a saved battle can change only its settings, as in "
                                    "ai.SETTING=VALUE or factions.NAME.ai.SETTING=VALUE";

static bool cut_suffix(char *text, const char *suffix)
{
    size_t length = strlen(text), cut = strlen(suffix);
    if (length < cut || strcmp(text + length - cut, suffix) != 0)
        return false;
    text[length - cut] = '\0';
    return true;
}

/* `path` is all that stands before the setting's name. Returns the fault, or null. */
static const char *find_scope(vh_world *world, char *path, vh_id *scope)
{
    if (strcmp(path, "ai") == 0)
        return NULL;
    if (!cut_suffix(path, ".ai"))
        return only_settings;
    for (size_t i = 0; i < sizeof scopes / sizeof *scopes; i++) {
        size_t length = strlen(scopes[i].prefix);
        if (strncmp(path, scopes[i].prefix, length) != 0)
            continue;
        char *name = path + length;
        name += *name == '"' && cut_suffix(name + 1, "\"");
        *scope = vh_world_find(world, scopes[i].kind, name);
        return *scope ? NULL : "nothing in the battle has that name";
    }
    return only_settings;
}

static vh_status set_value(vh_world *world, vh_id scope, const char *name, const char *value)
{
    if (strcmp(value, "null") == 0)
        return vh_setting_clear(world, scope, name);
    if (strcmp(value, "true") == 0 || strcmp(value, "false") == 0)
        return vh_setting_set(world, scope, name, *value == 't');
    char *end;
    double number = strtod(value, &end);
    const char *unit = end + strspn(end, " ");
    if (end == value || (*unit && strcmp(unit, "ls") != 0))
        return vh_setting_set_word(world, scope, name, value);
    vh_world_def def;
    vh_world_get(world, &def, sizeof def);
    return vh_setting_set(world, scope, name, *unit ? number * def.light_second : number);
}

/* `path` is all that stands before `.priorities.`. Returns the fault, or null. */
static const char *set_priority(vh_world *world, char *path, const char *tag, const char *value)
{
    static const char weapons[] = "weapons.";
    vh_id scope = 0;
    if (strncmp(path, weapons, strlen(weapons)) == 0) {
        scope = vh_world_find(world, VH_ID_WEAPON, path + strlen(weapons));
        if (!scope)
            return "no weapon in the battle has that name";
    }
    const char *fault = scope ? NULL : find_scope(world, path, &scope);
    if (fault)
        return fault;
    char *end;
    double weight = strtod(value, &end);
    bool clears = strcmp(value, "null") == 0;
    if (!clears && (end == value || *end))
        return "a weight must be a number";
    vh_status status =
        clears ? vh_priority_clear(world, scope, tag) : vh_priority_set(world, scope, tag, weight);
    return status == VH_OK ? NULL : vh_world_error(world);
}

/* Cuts `edit` into its parts. Returns the fault, or null. */
static const char *apply(vh_world *world, char *edit)
{
    char *value = strrchr(edit, '=');
    if (!value)
        return "it must read PATH=VALUE";
    *value++ = '\0';
    static const char priorities[] = ".priorities.";
    char *tag = strstr(edit, priorities);
    if (tag) {
        *tag = '\0';
        return set_priority(world, edit, tag + strlen(priorities), value);
    }
    char *name = strrchr(edit, '.');
    if (!name)
        return only_settings;
    *name++ = '\0';
    vh_id scope = 0;
    const char *fault = find_scope(world, edit, &scope);
    if (fault)
        return fault;
    return set_value(world, scope, name, value) == VH_OK ? NULL : vh_world_error(world);
}

exit_status set_resumed_setting(vh_world *world, const char *edit)
{
    char *copy = strdup(edit);
    if (!copy)
        return out_of_memory();
    const char *fault = apply(world, copy);
    free(copy);
    if (fault)
        complain("--set %s: %s", edit, fault);
    return fault ? EXIT_BAD_INPUT : EXIT_DONE;
}
