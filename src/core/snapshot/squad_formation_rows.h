/* The schema rows of a squad's formation, and of a member's slot. */
#ifndef VH_SNAPSHOT_SQUAD_FORMATION_ROWS_H
#define VH_SNAPSHOT_SQUAD_FORMATION_ROWS_H

#include "core/snapshot/schema.h"

extern const vh_schema vh_formation_slot_schema;

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot go in brackets. */
#define FOOTPRINT_ROWS(key, footprint) \
    NON_NEGATIVE(key ".front", footprint.front, 0), NON_NEGATIVE(key ".back", footprint.back, 0), \
    NON_NEGATIVE(key ".side", footprint.side, 0), NON_NEGATIVE(key ".radius", footprint.radius, 0)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The hash needs every slice before the first number, so these go straight after the squad's. */
#define SQUAD_FORMATION_ROWS \
    SLICE("formation.slots", formation.slots, &vh_formation_slot_schema, UINT32_MAX), \
    SLICE("formation.route", formation.route, &vh_route_point_schema, UINT32_MAX), \
    REAL("formation.position", formation.position, 0, SHIFTED), \
    UNIT("formation.course", formation.course, 0), \
    UNIT("formation.heading", formation.heading, 0), \
    NON_NEGATIVE("formation.speed", formation.speed, 0), \
    REAL("formation.spin", formation.spin, 0), \
    NON_NEGATIVE("formation.spacing", formation.spacing, 0), \
    NON_NEGATIVE("formation.clearance", formation.clearance, 0), \
    FOOTPRINT_ROWS("formation.full", formation.full), \
    FOOTPRINT_ROWS("formation.present", formation.present), \
    REAL("formation.planned_for", formation.planned_for, 0, SHIFTED), \
    REAL("formation.planned_at", formation.planned_at, 0), \
    REAL("formation.measured_at", formation.measured_at, 0), \
    REAL("formation.least_cost", formation.least_cost, 0), \
    REAL("formation.progress", formation.progress, 0), \
    NON_NEGATIVE("formation.room", formation.room, 0), \
    NON_NEGATIVE("formation.pace", formation.pace, 0), \
    NON_NEGATIVE("formation.closing_time", formation.closing_time, 0), \
    NON_NEGATIVE("formation.least_error", formation.least_error, 0), \
    REAL("formation.improved_at", formation.improved_at, 0), \
    BITS("formation.revision", formation.revision, 0), \
    BITS("formation.files", formation.files, 0), \
    BITS("formation.next_to_uncross", formation.next_to_uncross, 0), \
    WHOLE("formation.has_arrived", formation.has_arrived, 1, 0), \
    WHOLE("formation.has_no_route", formation.has_no_route, 1, 0), \
    WHOLE("formation.wants_route", formation.wants_route, 1, 0), \
    WHOLE("formation.is_under_way", formation.is_under_way, 1, 0), \
    WHOLE("formation.bends", formation.bends, 1, 0), \
    WHOLE("formation.is_loose", formation.is_loose, 1, 0), \
    WHOLE("formation.is_flat", formation.is_flat, 1, 0), \
    PADDING(formation.reserved)

#define SQUAD_SLOT_ROWS \
    BITS("slot.number", slot.number, 0), \
    WHOLE("slot.tier", slot.tier, VH_TIER_UNARMED, 0)
/* clang-format on */

#endif
