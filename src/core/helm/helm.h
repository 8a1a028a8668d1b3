/* The stage that turns a course into controls, by the state that the host reports. */
#ifndef VH_HELM_HELM_H
#define VH_HELM_HELM_H

#include "core/flight/handling.h"
#include "core/world/intent.h"

/* Works on a batch of ships, and skips the stations among them. */
void vh_work_helms(const vh_ship *ships, vh_course *courses, uint32_t count);

#endif
