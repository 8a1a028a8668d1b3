/* Missions: conditions, the steps of a script that wait for them, and objectives. A world has one
 * mission, which it plays at the start of each think, and keeps in its snapshots.
 *
 * The world gives a step's orders and changes its settings and relations itself. What only a host
 * can do, it asks for in an event: VH_EVENT_ARRIVAL_DUE, _HIT_DUE and _DESTRUCTION_DUE.
 *
 * Conditions, steps and objectives are each numbered from 1, in the order added. */
#ifndef VOIDHELM_MISSIONS_H
#define VOIDHELM_MISSIONS_H

#include "voidhelm/orders.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    VH_MAX_CONDITIONS = 65536,
    VH_MAX_STEPS = 1000000,
    VH_MAX_OBJECTIVES = 256,
    VH_MAX_SPEECH = 4096 /* bytes that one step says, without the terminator */
};

/* The first six are things that have happened since the subject was first named in a condition. */
enum {
    VH_WHEN_DESTROYED = 1, /* it was removed, but not at a gate; or it has become a wreck */
    VH_WHEN_GATED = 2,     /* it was removed after a jump, its own or its carrier's */
    VH_WHEN_DOCKED = 3,    /* a ship that only started docked has not */
    VH_WHEN_DISABLED = 4,
    VH_WHEN_BOARDED = 5,    /* a boarding was confirmed, or it changed sides while disabled */
    VH_WHEN_ATTACKED = 6,   /* it was hit, and not by a friend */
    VH_WHEN_HULL_BELOW = 7, /* under the share `amount` of its hull is left, or it is destroyed */
    VH_WHEN_NEAR = 8,       /* within `amount` of `other`, or of `position` if that is 0 */
    VH_WHEN_SEEN = 9,       /* by a ship or an armed station of the faction `other` */
    VH_WHEN_TIME = 10,      /* vh_world_time() has reached `amount` */
    VH_WHEN_OBJECTIVE = 11, /* `objective` is met */
    VH_WHEN_ALL = 12,       /* these three are made by vh_mission_combine() */
    VH_WHEN_ANY = 13,
    VH_WHEN_NOT = 14
};

/* A condition ignores the fields that its kind does not use. All default to 0. */
typedef struct vh_mission_condition {
    uint32_t kind;  /* VH_WHEN_* */
    uint32_t count; /* of the subject's ships of which it must be true; 0 is all */
    vh_id subject;  /* a ship, an object, a squad, a group or a faction */
    vh_id other;
    vh_vec3 position;
    double amount;
    uint32_t objective;
    uint32_t reserved;
} vh_mission_condition;

VH_API vh_status vh_mission_add_condition(vh_world *world, const vh_mission_condition *def,
                                          uint32_t size, uint32_t *condition);

/* Adds a condition that holds when all, any or none of these earlier ones do. `kind` is a
 * VH_WHEN_*: one of the last three. */
VH_API vh_status vh_mission_combine(vh_world *world, uint32_t kind, const uint32_t *conditions,
                                    uint32_t count, uint32_t *condition);

/* As of the latest update. False for a number that is no condition's. */
VH_API vh_switch vh_mission_holds(const vh_world *world, uint32_t condition);

/* The script. A step happens once, `delay` seconds after the condition `when` first holds; if that
 * is 0, at the time `delay`. Steps that are due in one tick happen in the order added. A `subject`
 * that is a squad, a group or a faction stands for the ships that it has then. */

/* Asks the host to bring ships that are out of play into it, docked with `host` unless that is 0.
 * Optional: `host`. */
VH_API vh_status vh_mission_schedule_arrival(vh_world *world, uint32_t when, double delay,
                                             vh_id subject, vh_id host);

/* A squad gets the orders itself. Paths are copied. A waypoint whose ship or object is gone by then
 * is left out, and so is an order whose target or whole path is gone. `how` is a VH_QUEUE_*.
 * Optional: `how`. */
VH_API vh_status vh_mission_schedule_orders(vh_world *world, uint32_t when, double delay,
                                            vh_id subject, uint32_t how, const vh_order *orders,
                                            uint32_t count, uint32_t size);

/* Asks the host for a hit, as if `attacker`, which may be 0, had fired from where it is. */
VH_API vh_status vh_mission_schedule_hit(vh_world *world, uint32_t when, double delay,
                                         vh_id subject, vh_id attacker, double damage);
VH_API vh_status vh_mission_schedule_destroy(vh_world *world, uint32_t when, double delay,
                                             vh_id subject);

/* As vh_setting_set() and vh_priority_set(). A faction gets it itself, and so its later ships do.
 */
VH_API vh_status vh_mission_schedule_setting(vh_world *world, uint32_t when, double delay,
                                             vh_id scope, const char *name, double value);
VH_API vh_status vh_mission_schedule_priority(vh_world *world, uint32_t when, double delay,
                                              vh_id scope, const char *tag, double weight);

/* As vh_faction_set_relation(). */
VH_API vh_status vh_mission_schedule_relation(vh_world *world, uint32_t when, double delay,
                                              vh_id one, vh_id other, uint32_t relation);

/* Sends VH_EVENT_SAID. A `speaker` is a ship or an object, and says nothing once it is gone.
 * Optional: `speaker`. */
VH_API vh_status vh_mission_schedule_say(vh_world *world, uint32_t when, double delay,
                                         const char *text, vh_id speaker);

/* What a step says, or why it failed; else the name of its setting or tag, or "". Valid until the
 * world next changes. */
VH_API const char *vh_mission_step_text(const vh_world *world, uint32_t step);

/* Objectives. One that is met or has failed stays so. */

enum { VH_OBJECTIVE_OPEN = 0, VH_OBJECTIVE_MET = 1, VH_OBJECTIVE_FAILED = 2 };

/* It stays open until vh_mission_set_objective() has given it conditions. */
VH_API vh_status vh_mission_add_objective(vh_world *world, const char *name, vh_id faction,
                                          uint32_t *objective);

/* It is met once `when` holds, and fails if `fails_when` holds before or with that. One of the two
 * may be 0; without `when` it is met with the last of its faction's other objectives. Conditions
 * that lead back to the objective are refused. Optional: `fails_when`. */
VH_API vh_status vh_mission_set_objective(vh_world *world, uint32_t objective, uint32_t when,
                                          uint32_t fails_when);

typedef struct vh_objective {
    vh_id faction;
    double time;    /* at which it was met or failed; negative while it is open */
    uint32_t state; /* VH_OBJECTIVE_* */
    uint32_t when, fails_when;
    uint32_t reserved;
    const char *name; /* valid until the world next changes */
    const void *spare;
} vh_objective;

VH_API vh_status vh_mission_get_objective(vh_world *world, uint32_t objective, vh_objective *status,
                                          uint32_t size);

/* "open", "met" or "failed"; "" for a value that is not listed. `state` is a VH_OBJECTIVE_*. */
VH_API const char *vh_objective_state_name(uint32_t state);

/* Failed if one of the faction's objectives has, and met if it has some and all are. Returns a
 * VH_OBJECTIVE_*. */
VH_API uint32_t vh_mission_faction_state(const vh_world *world, vh_id faction);

typedef struct vh_mission_info {
    uint32_t conditions, steps, objectives;
    uint32_t steps_left; /* that have yet to happen */
    double last_arrival; /* the latest time for which an arrival is set; 0 if there is none */
} vh_mission_info;

VH_API vh_status vh_mission_get(vh_world *world, vh_mission_info *info, uint32_t size);

/* Tests the conditions, settles objectives and plays the steps that are due. vh_world_think() does
 * this first, unless it has been done since the last think. Call it yourself to answer its events
 * before ships think. */
VH_API vh_status vh_mission_update(vh_world *world);

/* Removes every condition, step and objective. Numbers start from 1 again. */
VH_API vh_status vh_mission_clear(vh_world *world);

/* Why a condition holds or not, or how an objective stands, as of the latest update: a sentence in
 * English. The last gives a line for each objective, and for each step that has yet to happen. The
 * text is returned as by vh_ship_explain(). */
VH_API vh_status vh_mission_explain_condition(vh_world *world, uint32_t condition, char *text,
                                              uint32_t capacity, uint32_t *length);
VH_API vh_status vh_mission_explain_objective(vh_world *world, uint32_t objective, char *text,
                                              uint32_t capacity, uint32_t *length);
VH_API vh_status vh_mission_explain(vh_world *world, char *text, uint32_t capacity,
                                    uint32_t *length);

#ifdef __cplusplus
}
#endif
#endif
