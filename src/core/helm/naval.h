/* The helm of a naval ship. */
#ifndef VH_HELM_NAVAL_H
#define VH_HELM_NAVAL_H

#include "core/helm/input.h"

void vh_drive_naval(const vh_ship *ship, const vh_course *course);

#endif
