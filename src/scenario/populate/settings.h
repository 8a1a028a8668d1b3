/* Giving a world the settings, priorities and tags of one of a scenario's entries. */
#ifndef VH_SCENARIO_POPULATE_SETTINGS_H
#define VH_SCENARIO_POPULATE_SETTINGS_H

#include "scenario/populate/instance.h"

/* A refusal is recorded at `place`. */
bool vhr_apply_ai(vhr_instance *instance, vhr_place place, vh_id scope, vhr_ai ai);
bool vhr_apply_versus(vhr_instance *instance, vhr_place place, vh_id weapon, vhr_span factors);
bool vhr_apply_priorities(vhr_instance *instance, vhr_place place, vh_id scope,
                          vhr_span priorities);
bool vhr_apply_tags(vhr_instance *instance, vhr_place place, vh_id owner, vhr_span tags);

#endif
