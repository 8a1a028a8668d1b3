/* Prints one of the generated pages of docs/reference, from the library's own tables:
 * `voidhelm-reference-pages classes` prints classes.md. */
#include "voidhelm/scenario.h"
#include "voidhelm/voidhelm.h"

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A bare bar would end the table's cell. */
static void print_cell(const char *text)
{
    for (; *text; text++)
        printf("%s%c", *text == '|' ? "\\" : "", *text);
}

static void print_words(const char *const *words, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        printf("%s`%s`", i ? ", " : "", words[i]);
}

static vh_setting_info setting_at(uint32_t index)
{
    vh_setting_info info;
    vh_setting_describe(index, &info, sizeof info);
    return info;
}

static void print_setting_values(const vh_setting_info *info)
{
    if (info->type == VH_SETTING_SWITCH) {
        printf("`%s` | `true`, `false`", info->default_value != 0 ? "true" : "false");
    } else if (info->type == VH_SETTING_CHOICE) {
        printf("`%s` | ", info->words[(uint32_t)info->default_value]);
        print_words(info->words, info->word_count);
    } else {
        printf("%.10g%s | ", info->default_value,
               info->type == VH_SETTING_LIGHT_SECONDS ? " ls" : "");
        printf("%.10g to %.10g", info->minimum, info->maximum);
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
        print_setting_values(&info);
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

static void print_ladder_row(const vh_setting_info *pilots, const vh_setting_info *info)
{
    double value;
    for (uint32_t i = 0; i < pilots->word_count; i++) {
        if (!vh_pilot_get_setting(pilots->words[i], info->name, &value))
            return;
        if (i == 0)
            printf("| `%s` |", info->name);
        if (info->type == VH_SETTING_SWITCH)
            printf(" `%s` |", value != 0 ? "true" : "false");
        else if (info->type == VH_SETTING_CHOICE)
            printf(" `%s` |", info->words[(uint32_t)value]);
        else
            printf(" %.10g |", value);
    }
    printf("\n");
}

static void print_ladder(const vh_setting_info *pilots)
{
    printf("\nEach `pilot` sets these values. A setting written beside it, or on a narrower layer, "
           "overrides that one\nvalue. In C, `vh_pilot_get_setting()` reads this table.\n\n"
           "| Setting |");
    for (uint32_t i = 0; i < pilots->word_count; i++)
        printf(" `%s` |", pilots->words[i]);
    printf("\n|---|");
    for (uint32_t i = 0; i < pilots->word_count; i++)
        printf("---|");
    printf("\n");
    for (uint32_t i = 0; i < vh_setting_count(); i++) {
        vh_setting_info info = setting_at(i);
        print_ladder_row(pilots, &info);
    }
}

static void print_settings(void)
{
    for (uint32_t i = 0; i < vh_setting_count(); i++) {
        vh_setting_info info = setting_at(i);
        if (opens_group(i))
            print_group(info.group);
        if (strcmp(info.name, "pilot") == 0)
            print_ladder(&info);
    }
}

static bool is_vector(const vh_field_info *field)
{
    return field->type >= VH_TYPE_POSITION && field->type <= VH_TYPE_OFFSET;
}

static void print_field_default(const vh_field_info *field)
{
    double value = field->default_value;
    if (field->flags & VH_FIELD_REQUIRED)
        printf("required");
    else if (field->default_text)
        print_cell(field->default_text);
    else if (field->type == VH_TYPE_SWITCH)
        printf("`%s`", value != 0 ? "true" : "false");
    else if (field->type == VH_TYPE_CHOICE)
        printf("`%s`", field->words[(uint32_t)value]);
    else if (field->type == VH_TYPE_ID)
        printf("none");
    else if (field->flags & VH_FIELD_UNLIMITED && value < 0)
        printf("`unlimited`");
    else if (is_vector(field))
        printf("`[%.10g, %.10g, %.10g]`", value, value, value);
    else
        printf("%.10g", value);
}

/* What a scenario may write. Its schema has the words, since not all of a choice's are for files.
 */
static void print_field_values(const vh_field_info *field, const json_t *property)
{
    if (field->type == VH_TYPE_SWITCH) {
        printf("`true`, `false`");
    } else if (field->type == VH_TYPE_CHOICE) {
        const json_t *words = json_object_get(property, "enum");
        for (size_t i = 0; json_is_string(json_array_get(words, i)); i++)
            printf("%s`%s`", i ? ", " : "", json_string_value(json_array_get(words, i)));
    } else if (field->type == VH_TYPE_ID) {
        printf("a name");
    } else if (is_vector(field)) {
        printf("`[x, y]` or `[x, y, z]`");
    } else {
        if (field->flags & VH_FIELD_POSITIVE)
            printf("above 0");
        else
            printf("%.10g", field->minimum);
        printf(" to %s%.10g", field->flags & VH_FIELD_BELOW_MAXIMUM ? "below " : "",
               field->maximum < VH_MAX_MAGNITUDE ? field->maximum : VH_MAX_MAGNITUDE);
        printf("%s", field->type <= VH_TYPE_INTEGER ? ", whole" : "");
        printf("%s", field->flags & VH_FIELD_UNLIMITED ? ", or `unlimited`" : "");
    }
}

/* Prints a table's fields, and then the keys that only a scenario has. `definition` is the table's
 * part of the JSON schema, from which the fields are removed as they are printed. */
static void print_fields(uint32_t table, json_t *definition)
{
    json_t *properties = json_object_get(definition, "properties");
    printf("\n| Key | Default | Values | Unit | Meaning |\n|---|---|---|---|---|\n");
    vh_field_info field;
    for (uint32_t i = 0; vh_field_describe(table, i, &field, sizeof field) == VH_OK; i++) {
        if (field.flags & VH_FIELD_API_ONLY)
            continue;
        printf("| `%s`%s | ", field.name, field.flags & VH_FIELD_FROM_LAYOUT ? " \\*" : "");
        print_field_default(&field);
        printf(" | ");
        print_field_values(&field, json_object_get(properties, field.name));
        printf(" | %s | ", field.unit);
        print_cell(field.meaning);
        printf(" |\n");
        json_object_del(properties, field.name);
    }
    if (json_object_size(properties))
        printf(
            "\nA [scenario](scenarios.md) has these keys too:\n\n| Key | Meaning |\n|---|---|\n");
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at)) {
        printf("| `%s` | ", json_object_iter_key(at));
        print_cell(json_string_value(json_object_get(json_object_iter_value(at), "description")));
        printf(" |\n");
    }
}

static void print_targets(const vh_order_info *info)
{
    uint32_t every_object = (2U << VH_OBJECT_SCRAP) - 1;
    const char *separator = info->targets_ships ? ", " : "";
    printf(" (%s", info->targets_ships ? "ship" : "");
    if ((info->target_objects & every_object) == every_object) {
        printf("%sobject)", separator);
        return;
    }
    for (uint32_t kind = 0; *vh_object_kind_name(kind); kind++)
        if (info->target_objects & 1U << kind) {
            printf("%s%s", separator, vh_object_kind_name(kind));
            separator = ", ";
        }
    printf(")");
}

static void print_parameter(const vh_order_info *info, uint32_t flag, const char *name,
                            const char **separator)
{
    if (!(info->parameters & flag))
        return;
    printf(info->required & flag ? "%s**`%s`**" : "%s`%s`", *separator, name);
    if (flag == VH_PARAMETER_TARGET)
        print_targets(info);
    *separator = ", ";
}

static void print_parameters(const vh_order_info *info)
{
    const char *separator = "";
    print_parameter(info, VH_PARAMETER_PATH, "path", &separator);
    print_parameter(info, VH_PARAMETER_STOPS, "stops", &separator);
    vh_field_info field;
    for (uint32_t i = 0; vh_field_describe(VH_TABLE_ORDER, i, &field, sizeof field) == VH_OK; i++)
        if (field.orders != UINT64_MAX)
            print_parameter(info, field.parameter, field.name, &separator);
    if (*info->defaults)
        printf("<br>Defaults: %s", info->defaults);
}

static const char *or_dash(const char *text)
{
    return *text ? text : "-";
}

static void print_order(uint32_t kind)
{
    static const char *const FIRES[] = {"-", "M", "S", "M S"};
    vh_order_info info;
    vh_order_describe(kind, &info, sizeof info);
    printf("| `%s` | ", info.name);
    print_parameters(&info);
    printf(" | %s | %s | %s | %s | %s |\n", info.meaning, or_dash(info.done_when),
           FIRES[info.fires & (VH_PASSING_MAINS | VH_PASSING_SECONDARIES)],
           or_dash(info.attack_rule), or_dash(info.threat_rule));
}

/* The kind whose name comes next in the alphabet; VH_ORDER_NONE before the first and after the
 * last. */
static uint32_t kind_after(uint32_t previous)
{
    uint32_t next = VH_ORDER_NONE;
    for (uint32_t kind = 1; kind <= vh_order_kind_count(); kind++)
        if (strcmp(vh_order_name(kind), vh_order_name(previous)) > 0 &&
            (!next || strcmp(vh_order_name(kind), vh_order_name(next)) < 0))
            next = kind;
    return next;
}

static void print_orders(void)
{
    printf("\n| Order | Parameters | Does | Done when | Fires | When attacked | On a threat |\n"
           "|---|---|---|---|---|---|---|\n");
    for (uint32_t kind = kind_after(VH_ORDER_NONE); kind; kind = kind_after(kind))
        print_order(kind);
}

/* A page is the sections that have its name. Each is text, and then what `print` prints or the
 * fields of `table`, whose part of the JSON schema is called `definition`. */
typedef struct section {
    const char *page, *text;
    void (*print)(void);
    const char *definition;
    uint32_t table;
} section;

#define TITLE(title)                                                                               \
    "# " title "\n\n<!-- `make docs` writes this page from the library's tables. -->\n\n"

static const section SECTIONS[] = {
    {"settings",
     TITLE("Settings") "Every number and switch that the rules use. Set one for the world, a "
                       "faction, a class or a\n"
                       "ship; each overrides those before it. In a scenario, settings go under the "
                       "`ai` key of any\n"
                       "of the four. In C, call `vh_setting_set(world, scope, name, value)`, or\n"
                       "`vh_setting_set_word()` for a choice; a switch is 0 or 1.\n\n"
                       "A default *distance* is multiplied by the world's `length_scale`, and one "
                       "in `ls` by its\n"
                       "`light_second`. A value that you set is in your own unit, and is not "
                       "scaled.\n"
                       "[Units of length](../explanation/units.md) says where the scale comes "
                       "from.\n",
     .print = print_settings},
    {"weapons",
     TITLE("Weapons") "```yaml\nweapons:\n  cannon: {kind: projectile, damage: 5, reload: 0.5, "
                      "range: 120, speed: 400}\n```\n\n"
                      "In C these are the members of `vh_weapon_def`, and `unlimited` is "
                      "`VH_UNLIMITED_AMMO`.\n",
     .definition = "weapon", .table = VH_TABLE_WEAPON},
    {"parts",
     TITLE("Parts") "```yaml\nparts:\n  thruster: {role: engine, size: [2, 1], mass: 3, thrust: "
                    "400}\n```\n\n"
                    "[Built ships](../explanation/built-ships.md) are made of parts. In C these "
                    "are the members\n"
                    "of `vh_part_def`, which has `along` and `across` for `size`. That defaults to "
                    "`[1, 1]`.\n",
     .definition = "part", .table = VH_TABLE_PART},
    {"classes",
     TITLE("Classes") "```yaml\ninclude: [standard]\nclasses:\n  scout: {extends: fighter, "
                      "max_speed: 90, sensor_range: 1200}\n```\n\n"
                      "In C these are the members of `vh_class_def`. A class that has a `layout` "
                      "takes its\n"
                      "hardpoints and the keys marked \\* from its parts, and may not give them.\n",
     .definition = "class", .table = VH_TABLE_CLASS},
    {"classes",
     "\n## Hardpoints\n\n"
     "Each entry of `hardpoints` mounts one weapon. In C these are the members of\n"
     "`vh_hardpoint_def`.\n",
     .definition = "hardpoint", .table = VH_TABLE_HARDPOINT},
    {"objects",
     TITLE(
         "Objects") "```yaml\nobjects:\n  - {name: rock, kind: asteroid, position: [200, 40], "
                    "radius: 25}\n```\n\n"
                    "Everything in space that is not a ship or a shot. In C these are the members "
                    "of\n"
                    "`vh_object_def`, which arms a station by naming a class as its `armament`.\n",
     .definition = "object", .table = VH_TABLE_OBJECT},
    {"orders",
     TITLE("Orders") "A ship's queue might be `orders: [{order: goto_pos, position: [300, 0], "
                     "speed: 20}, hold]`.\n"
                     "[How orders work](../explanation/orders.md) explains the queue and the "
                     "reactions.\n\n"
                     "## Kinds\n\n"
                     "Every order also takes `duration` and `speed`. A parameter in bold is "
                     "required. In passing,\n"
                     "M fires main weapons that happen to bear, and S fires secondaries.\n",
     .print = print_orders},
    {"orders",
     "\n## Parameters\n\n"
     "In C these are the members of `vh_order`, where `stops` is given as `path`.\n",
     .definition = "order", .table = VH_TABLE_ORDER}};

static json_t *load_schema(void)
{
    uint32_t size = vh_scenario_schema(NULL, 0) + 1;
    char *text = malloc(size);
    json_t *schema = text && vh_scenario_schema(text, size) ? json_loads(text, 0, NULL) : NULL;
    free(text);
    return schema;
}

int main(int count, char **arguments)
{
    json_t *schema = load_schema();
    bool printed = false;
    for (size_t i = 0; schema && count == 2 && i < sizeof SECTIONS / sizeof *SECTIONS; i++) {
        const section *part = &SECTIONS[i];
        if (strcmp(part->page, arguments[1]) != 0)
            continue;
        printed = true;
        fputs(part->text, stdout);
        if (part->print)
            part->print();
        else
            print_fields(part->table,
                         json_object_get(json_object_get(schema, "definitions"), part->definition));
    }
    if (!printed)
        fputs(schema ? "give the name of one page, such as classes\n" : "out of memory\n", stderr);
    json_decref(schema);
    return !printed || fflush(stdout) != 0 || ferror(stdout);
}
