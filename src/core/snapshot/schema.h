/* The world's state, member by member: what is saved, hashed and copied, and what a loader accepts.
 * shared/schema_rows.h explains the rows. Every member of a state struct needs one. */
#ifndef VH_SNAPSHOT_SCHEMA_H
#define VH_SNAPSHOT_SCHEMA_H

#include "core/world/world.h"
#include "shared/schema.h"

/* No number that the rules make is larger, and no product of two or three overflows. */
#define VH_REAL_LIMIT 1e90

/* migrations.c */
extern const vh_format vh_world_format;

/* schema_catalogue.c */
extern const vh_schema vh_override_schema, vh_faction_schema, vh_weapon_schema, vh_class_schema,
    vh_part_schema;

/* schema_commander.c */
extern const vh_schema vh_picture_schema, vh_commander_schema;

/* schema_orders.c */
extern const vh_schema vh_order_schema, vh_route_point_schema, vh_itinerary_schema, vh_trail_schema;

/* schema_entities.c */
extern const vh_schema vh_entity_schema, vh_attitude_schema, vh_record_schema, vh_mind_schema,
    vh_memory_schema, vh_decision_log_schema, vh_steering_schema;

/* schema_mission.c */
extern const vh_schema vh_history_schema, vh_subject_schema, vh_condition_schema, vh_step_schema,
    vh_objective_schema;
bool vh_is_mission_sound(const vh_world *world);

/* schema_pilot.c */
extern const vh_schema vh_pilot_schema;

/* schema_squads.c */
extern const vh_schema vh_squad_schema, vh_membership_schema;

/* schema_world.c */
extern const vh_schema vh_world_schema;

#endif
