/* Putting a scenario's factions, weapons, parts and classes into a world. */
#ifndef VH_SCENARIO_POPULATE_DEFINITIONS_H
#define VH_SCENARIO_POPULATE_DEFINITIONS_H

#include "scenario/populate/instance.h"

/* Adds each that has no id in the instance yet. One that has is updated, unless the previous
 * scenario says the same of it. */
bool vhr_put_definitions(vhr_instance *instance);

/* The same for the class that arms a station. `was` is the station in the previous scenario, or
 * null. */
bool vhr_put_armament(vhr_instance *instance, const vhr_object *station, const vhr_object *was,
                      vh_id *id);

#endif
