/* Planning an escape: which gate to make for, and on what heading, to take the least enemy fire. */
#ifndef VH_ORDERS_ESCAPE_H
#define VH_ORDERS_ESCAPE_H

#include "core/world/ship.h"

typedef struct vh_escape {
    const vh_entity *gate;    /* null if there is none, or running is safer */
    vh_vec3 heading;          /* zero for straight to the gate, or straight away from the danger */
    const vh_entity *pursuer; /* an enemy that will run the ship down wherever it goes; or null */
    bool is_cut_off;          /* that one will destroy it before it reaches any gate */
} vh_escape;

/* `danger` is the enemy that the ship flees from, and `gate` the one that it is bound for, if any.
 * `attacker` is one that has hit it lately, seen or not; or null. */
vh_escape vh_plan_escape(const vh_ship *ship, const vh_entity *danger, const vh_entity *attacker,
                         const vh_entity *gate);

#endif
