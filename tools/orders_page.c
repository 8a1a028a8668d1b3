/* Copies docs/orders.md from standard input, with its table made anew from the library's own. */
#include "voidhelm/objects.h"
#include "voidhelm/orders.h"

#include <stdio.h>
#include <string.h>

/* The table follows this line, and ends the page. */
static const char MARKER[] = "<!-- `make docs` writes the rest from the library's table. -->\n";

/* In the order of the VH_PARAMETER_* flags. */
static const char *const PARAMETERS[] = {"duration",    "speed",   "target",       "position",
                                         "radius",      "heading", "distance",     "path",
                                         "angle",       "period",  "eccentricity", "periapsis",
                                         "inclination", "stops",   "leave_chance", "code"};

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

static void print_parameters(const vh_order_info *info)
{
    uint32_t own = info->parameters & ~(uint32_t)(VH_PARAMETER_DURATION | VH_PARAMETER_SPEED);
    const char *separator = "";
    for (uint32_t i = 0; i < sizeof PARAMETERS / sizeof *PARAMETERS; i++) {
        if (!(own & 1U << i))
            continue;
        printf(info->required & 1U << i ? "%s**`%s`**" : "%s`%s`", separator, PARAMETERS[i]);
        if (1U << i == VH_PARAMETER_TARGET)
            print_targets(info);
        separator = ", ";
    }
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

int main(void)
{
    char line[1024] = "";
    while (strcmp(line, MARKER) != 0) {
        if (!fgets(line, sizeof line, stdin)) {
            fprintf(stderr, "the page lacks the line %s", MARKER);
            return 1;
        }
        fputs(line, stdout);
    }
    printf("\n| Order | Parameters | Does | Done when | Fires | When attacked | On a threat |\n"
           "|---|---|---|---|---|---|---|\n");
    for (uint32_t kind = kind_after(VH_ORDER_NONE); kind; kind = kind_after(kind))
        print_order(kind);
    return fflush(stdout) != 0 || ferror(stdout);
}
