/* A combat style: one way to fly a fight. world/style_table.h lists them. */
#ifndef VH_COMBAT_STYLE_H
#define VH_COMBAT_STYLE_H

#include "core/combat/bearing.h"

typedef struct vh_style {
    uint32_t activity; /* VH_ACTIVITY_*, as the host sees it */

    /* Whether `auto` may choose it, and the VH_REASON_* that it then gives. With no function the
     * style has to be asked for. */
    bool (*suits)(const vh_ship *ship, const vh_contact *foe);
    uint32_t reason;

    /* Whether a ship that asks for it could fire at all while flying it; may be null. */
    bool (*is_possible)(const vh_ship *ship);

    /* Adds its own choices to `mind->plan` at the start of each manoeuvre; may be null. `mastery`
     * is the ship's skill against this foe, from 0 to 1. */
    void (*plan)(const vh_ship *ship, const vh_contact *foe, double mastery);

    /* Sets the motion, in every tick. */
    void (*fly)(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);

    bool circles;      /* it keeps a station and a flank, in `plan.way` and `plan.flank` */
    bool keeps_moving; /* so it need not move to clear its line of fire */
} vh_style;

#define VH_DECLARE_STYLE(name) extern const vh_style vh_style_##name;
VH_STYLES(VH_DECLARE_STYLE)

#endif
