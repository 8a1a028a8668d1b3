/* A rival's hands: the helm and the triggers of one ship. */
#ifndef VOIDHELM_CLI_RIVALS_CONTROLS_H
#define VOIDHELM_CLI_RIVALS_CONTROLS_H

#include "rivals/scripts.h"

/* Flies the course for the next `dt` seconds, with the main gun on the target where it can. */
vh_status work_helm(const contacts *seen, const contact *ship, const course *plan, double dt);

/* Fires each gun that is ready and has a clear shot. */
vh_status work_triggers(const contacts *seen, const contact *ship, const contact *target);

#endif
