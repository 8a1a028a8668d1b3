/* The check that a shot has a clear line of fire. */
#ifndef VH_GUNNERY_LINE_H
#define VH_GUNNERY_LINE_H

#include "core/gunnery/solution.h"

/* Withdraws the solution if a friend, a neutral or an obstacle would be hit. */
void vh_check_line(const vh_gun *gun, vh_solution *solution);

#endif
