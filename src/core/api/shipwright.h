/* Reading a caller's building strategy. */
#ifndef VH_API_SHIPWRIGHT_H
#define VH_API_SHIPWRIGHT_H

#include "core/api/checks.h"

/* Copies and checks it. Fields past `size` are drawn from its seed. */
bool vh_read_strategy(vh_check *check, const vh_strategy *given, uint32_t size, vh_strategy *whole);

#endif
