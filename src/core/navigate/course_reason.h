/* The reason for a course that no traffic has changed. */
#ifndef VH_NAVIGATE_COURSE_REASON_H
#define VH_NAVIGATE_COURSE_REASON_H

#include "core/world/ship.h"

/* Its boost, the arena or its least speed, in that order; else that the way is clear. */
vh_decision_record vh_reason_for_course(const vh_ship *ship, bool is_at_edge);

#endif
