/* The helm of inertial ships, a batch at a time. */
#ifndef VH_HELM_INERTIAL_H
#define VH_HELM_INERTIAL_H

#include "core/helm/input.h"

void vh_drive_inertial(vh_helm_input *helms, uint32_t count);
VH_DECLARE_AVX2(vh_drive_inertial);

#endif
