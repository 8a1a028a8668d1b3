/* Writes the result of a search as YAML that a scenario can include, with the report as comments.
 */
#ifndef VOIDHELM_CLI_TUNE_YAML_H
#define VOIDHELM_CLI_TUNE_YAML_H

#include "tune/search.h"

/* `faction` is null for the top-level `ai`. Returns false if there is no memory. */
bool write_tuned_yaml(FILE *out, const search_plan *plan, const search_result *result,
                      const char *faction);

#endif
