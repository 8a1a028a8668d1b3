/* The state of a wing, which is a leader and its escorts, and each escort's formation slot. Only
 * the serial step writes either. */
#ifndef VH_WORLD_WING_H
#define VH_WORLD_WING_H

#include <stdint.h>

/* The parts of the shape `ranks`, from the front. Any other shape has only the first. */
enum { VH_TIER_SCREEN, VH_TIER_FRONT, VH_TIER_REAR, VH_TIER_UNARMED, VH_TIERS };

/* All zero for an entity that has no escorts. */
typedef struct vh_wing {
    uint32_t first;         /* the entity index of its first escort, plus one */
    float pace;             /* the speed that its escorts can follow; 0 for no limit */
    float reach;            /* from its centre to the far side of its outermost escort */
    uint32_t has_straggler; /* an escort has fallen behind, and is not back yet */
} vh_wing;

/* All zero until the escort has been given a slot. */
typedef struct vh_formation_slot {
    float ahead, to_port, above; /* the slot's offset from the leader */
    float turn_rate;             /* the radians a second at which the whole wing can turn */
    float tolerance;             /* how near to the slot counts as in it */
    uint32_t rank;               /* which of the formation's assigned slots, from 1 */
    uint32_t tier;               /* VH_TIER_* */
    uint32_t next;               /* the entity index of the leader's next escort, plus one */
} vh_formation_slot;

#endif
