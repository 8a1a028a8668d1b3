/* A leader's wing, and an escort's place in it. Only the serial step writes either. */
#ifndef VH_WORLD_WING_H
#define VH_WORLD_WING_H

#include <stdint.h>

/* All zero for one that leads nobody. */
typedef struct vh_wing {
    uint32_t first;     /* one more than the slot of its first escort */
    float pace;         /* that its able escorts can keep up with; 0 if there is none */
    float reach;        /* from its centre to the far side of its outermost escort */
    uint32_t straggles; /* an escort has fallen behind, and is not back yet */
} vh_wing;

/* All zero until the escort has been given a place. */
typedef struct vh_wing_place {
    float ahead, to_port; /* of the leader */
    float wheeling;       /* the radians a second at which the whole wing can turn */
    float tolerance;
    uint32_t rank; /* among those that share slots out, from 1 */
    uint32_t next; /* one more than the slot of the leader's next escort */
} vh_wing_place;

#endif
