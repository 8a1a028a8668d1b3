/* The common causes of bad YAML, which libyaml reports only by their effects. */
#ifndef VOIDHELM_SCENARIO_SLIPS_H
#define VOIDHELM_SCENARIO_SLIPS_H

#include "encoding.h"

#define VHR_NO_BREAK_SPACE "\xC2\xA0"

/* Names a slip on the line at which parsing failed or the one before, and moves `place` to it.
 * Returns null if it finds none. */
const char *vhr_find_slip(const vhr_text *text, vhr_place *place);

#endif
