/* The last step of the helm: the spin that brings each bow to where it should point. */
#ifndef VH_HELM_TURN_H
#define VH_HELM_TURN_H

#include "core/helm/input.h"

void vh_turn(vh_helm_input *helms, uint32_t count);
VH_DECLARE_AVX2(vh_turn);

#endif
