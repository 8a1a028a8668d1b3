/* The schema rows of a squad's formation, and of a member's slot. */
#ifndef VH_SNAPSHOT_SQUAD_FORMATION_ROWS_H
#define VH_SNAPSHOT_SQUAD_FORMATION_ROWS_H

/* clang-format off */
#define SQUAD_FORMATION_ROWS \
    REAL("formation.position", formation.position, 0, SHIFTED), \
    WHOLE("formation.has_arrived", formation.has_arrived, 1, 0), \
    WHOLE("formation.has_no_route", formation.has_no_route, 1, 0)

#define SQUAD_SLOT_ROWS \
    REAL("slot.offset", slot.offset, 0, UNSHIFTED)
/* clang-format on */

#endif
