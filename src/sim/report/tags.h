/* The warning of priorities that name a tag which nothing carries. */
#ifndef VOIDHELM_SIM_REPORT_TAGS_H
#define VOIDHELM_SIM_REPORT_TAGS_H

#include "sim/state/notes.h"

void vhs_warn_of_unknown_tags(vh_sim *sim, sim_notes *warnings);

#endif
