/* The schema of a simulator, by which it is saved, loaded, copied and freed. */
#ifndef VOIDHELM_SIM_SNAPSHOT_SCHEMA_H
#define VOIDHELM_SIM_SNAPSHOT_SCHEMA_H

#include "shared/schema.h"
#include "sim/state/state.h"

#define SIM_CHUNK_TAG "VHSM"

/* This goes up only when an older library could misread the chunk: new members need no new number.
 * Format 1 had a layout of its own, which format_1.c reads. */
enum { SIM_FORMAT = 2 };

extern const vh_schema vhs_sim_schema;

/* migrations.c */
extern const vh_format vhs_sim_format;

#endif
