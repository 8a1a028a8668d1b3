/* Finds numbers that were written with a thousands comma or a decimal comma. */
#ifndef VH_SCENARIO_YAML_COMMAS_H
#define VH_SCENARIO_YAML_COMMAS_H

#include "scenario/yaml/document.h"

/* Refuses a list or a mapping in which a comma may be part of a number. A mapping's `children` are
 * its keys and values by turns. */
bool vhr_check_commas(vhr_fault *fault, vhr_node_kind kind, vhr_node *const *children,
                      uint32_t count);

#endif
