/* Makes up battles between hulls that nobody designed, so that a pilot is not fitted to one fleet.
 */
#ifndef VOIDHELM_CLI_TUNE_RANDOM_HULLS_H
#define VOIDHELM_CLI_TUNE_RANDOM_HULLS_H

#include <stdint.h>

/* A scenario's YAML, for the caller to free; null if there is no memory. Any ten numbers in a row
 * have small craft and capitals, both inertial and naval, and a mixed fleet, in 2D and in 3D. */
char *random_hulls_scenario(uint64_t seed, uint32_t number);

#endif
