/* What a world keeps about tags and priorities. It is apart from the ships, so that a ship without
 * any takes no room for them. */
#ifndef VH_WORLD_TAG_STATE_H
#define VH_WORLD_TAG_STATE_H

#include "core/base/map.h"
#include "shared/pool.h"

/* What a list is to its owner: the tags that it carries, the weights that it gives to tags, or
 * a weapon's factors of damage. */
enum { VH_LIST_CARRIED, VH_LIST_PRIORITIES, VH_LIST_VERSUS, VH_LIST_KINDS };

typedef struct vh_tag_entry {
    vh_slice name;
    double weight; /* 1 for a tag that is carried */
} vh_tag_entry;

typedef struct vh_tag_list {
    vh_id owner;      /* 0 for the world */
    vh_slice entries; /* of vh_tag_entry */
    uint32_t kind, reserved;
} vh_tag_list;

/* What follows from all the priorities and attractions. It is worked out before ships think. */
typedef struct vh_priority_summary {
    VH_ARRAY(vh_id) sought;  /* the ships that may weigh more than 1 to somebody */
    double extra_attraction; /* by how much the greatest exceeds 1 */
    bool is_stale;
    bool is_in_use, has_attractions, has_weapon_lists, has_versus;
    uint8_t reserved[3];
} vh_priority_summary;

#endif
