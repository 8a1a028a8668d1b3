/* voidhelm schema: prints the JSON Schema of a scenario, laid out for reading. */
#include "support/command.h"
#include "support/text.h"

#include "voidhelm/scenario.h"

#include <jansson.h>
#include <stdlib.h>

static exit_status print_schema(const arguments *given)
{
    (void)given;
    uint32_t size = vh_scenario_schema(NULL, 0) + 1;
    char *text = malloc(size);
    vh_scenario_schema(text, size);
    json_error_t error = {.text = "out of memory"};
    json_t *schema = text ? json_loads(text, JSON_REJECT_DUPLICATES, &error) : NULL;
    free(text);
    if (!schema) {
        complain("cannot make the schema: %s", error.text);
        return EXIT_FAILED;
    }
    json_dumpf(schema, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(schema);
    return EXIT_DONE;
}

const command schema_command = {
    .name = "schema",
    .summary = "Print the JSON Schema with which editors complete and check scenarios",
    .examples = "  voidhelm schema > scenario.schema.json\n",
    .run = print_schema,
};
