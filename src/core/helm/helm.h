/* The stage that turns a course into controls, by the state that the host reports. */
#ifndef VH_HELM_HELM_H
#define VH_HELM_HELM_H

#include "core/flight/handling.h"
#include "core/world/intent.h"

/* For a batch of ships, of which those that are stations are passed over. */
void vh_work_helms(const vh_ship *ships, vh_course *courses, uint32_t count);

#endif
