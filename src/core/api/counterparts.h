/* What stands for an id in the world to which a ship is being transferred. */
#ifndef VH_API_COUNTERPARTS_H
#define VH_API_COUNTERPARTS_H

#include "core/api/checks.h"

/* A ship on its way between two worlds. */
typedef struct vh_transfer_job {
    vh_world *from, *to;
    vh_transfer_def def;
    uint32_t old_slot, new_slot;
} vh_transfer_job;

/* 0 if the id has no counterpart. */
vh_id vh_counterpart(const vh_transfer_job *crossing, vh_id id);

bool vh_is_same_weapon(const vh_transfer_job *crossing, vh_id old, vh_id now);

/* Checks the host's pairs against the world of `check`, which is the one that the ship goes to. */
bool vh_check_pairs(vh_check *check, const vh_transfer_def *def);

#endif
