/* Giving a world the settings, priorities and tags of one of a scenario's entries. */
#ifndef VH_SCENARIO_POPULATE_SETTINGS_H
#define VH_SCENARIO_POPULATE_SETTINGS_H

#include "scenario/populate/instance.h"

/* What a list of vhr_tag is to its owner. */
typedef enum vhr_tag_use { VHR_TAGS_CARRIED, VHR_TAGS_PRIORITIES, VHR_TAGS_VERSUS } vhr_tag_use;

/* `was` is what the entry had in the previous scenario, and is empty unless it is reloaded. Only
 * the difference is applied, so what the game has set itself stays. A refusal is recorded at
 * `place`. */
bool vhr_apply_ai(vhr_instance *instance, vhr_place place, vh_id scope, vhr_ai ai, vhr_ai was);
bool vhr_apply_tags(vhr_instance *instance, vhr_place place, vh_id owner, vhr_tag_use use,
                    vhr_span tags, vhr_span was);

#define VHR_NO_AI ((vhr_ai){.settings = {0, 0}})
#define VHR_NO_TAGS ((vhr_span){0, 0})

#endif
