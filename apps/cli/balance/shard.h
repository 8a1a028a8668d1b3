/* A shard is one machine's share of a study's battles, stored as a JSON file. */
#ifndef VOIDHELM_CLI_BALANCE_SHARD_H
#define VOIDHELM_CLI_BALANCE_SHARD_H

#include "balance/study.h"

/* Reads "K/N". */
exit_status shard_parse(const char *text, shard *part);

/* Null if there is no memory. */
json_t *shard_json(const study *work, shard part);

/* Call study_release() whether or not this succeeds. */
exit_status shard_merge(study *work, const char *const *paths, size_t count);

/* Folds bytes into a checksum that detects accidental damage, but not forgery. */
uint64_t shard_digest(uint64_t digest, const char *bytes, size_t length);

#endif
