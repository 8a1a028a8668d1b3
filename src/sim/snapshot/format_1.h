/* Reads the simulator's chunk in format 1. It has the same keys and records as later formats, but
 * its payload is a series of tables, one for the root and one for each array that is not empty:
 *
 *     the code of its key, the number of members, the number of records   3 x 4 bytes
 *     for each member: the code of its key, its size                      2 x 4 bytes
 *     the records */
#ifndef VOIDHELM_SIM_SNAPSHOT_FORMAT_1_H
#define VOIDHELM_SIM_SNAPSHOT_FORMAT_1_H

#include "shared/schema_read.h"

bool vhs_read_format_1(vh_reader *in);

#endif
