/* What a simulator and its world hold, read through the public API and put into JSON. */
#ifndef VOIDHELM_TESTS_CLI_CONTENTS_H
#define VOIDHELM_TESTS_CLI_CONTENTS_H

#include "voidhelm/sim.h"

#include <jansson.h>

/* Holds stored facts only, and nothing that a later behaviour version might work out differently.
 * Members may be added, but those in the fixtures' records must keep their names. */
json_t *contents_of(vh_sim *sim);

#endif
