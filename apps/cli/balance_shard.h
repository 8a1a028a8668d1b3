/* A share of a study as a JSON file, and the whole study from all of its shares. */
#ifndef VOIDHELM_CLI_BALANCE_SHARD_H
#define VOIDHELM_CLI_BALANCE_SHARD_H

#include "balance_study.h"

/* Reads "K/N". */
exit_status shard_parse(const char *text, shard *part);

/* Null if there is no memory. */
json_t *shard_json(const study *work, shard part);

/* Call study_release() whether or not this succeeds. */
exit_status shard_merge(study *work, const char *const *paths, size_t count);

/* Folds bytes into a digest that shows accidents; it is no defence against forgery. */
uint64_t shard_digest(uint64_t digest, const char *bytes, size_t length);

#endif
