/* The common causes of bad YAML, which libyaml reports only by their effects. */
#ifndef VH_SCENARIO_YAML_SYNTAX_HINTS_H
#define VH_SCENARIO_YAML_SYNTAX_HINTS_H

#include "scenario/yaml/encoding.h"

#define VHR_NO_BREAK_SPACE "\xC2\xA0"

/* Names a likely cause on the line at which parsing failed or the one before, and moves `place` to
 * it. Returns null if it finds none. */
const char *vhr_syntax_hint(const vhr_text *text, vhr_place *place);

#endif
