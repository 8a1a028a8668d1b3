/* What a faction knows and plans as a whole. The settings `shared_sensors` and `commander` turn
 * these on. Reading them changes nothing; to overrule a commander, give orders to a squad or a
 * ship. */
#ifndef VOIDHELM_COMMANDER_H
#define VOIDHELM_COMMANDER_H

#include "voidhelm/decisions.h"

#ifdef __cplusplus
extern "C" {
#endif

/* An enemy ship or armed station that some member of a faction has seen. */
typedef struct vh_known_enemy {
    vh_id enemy;
    vh_id spotter;    /* a member that sees it; the faction if it is revealed; 0 if it is lost */
    vh_vec3 position; /* where it was last seen */
    double time;      /* when that was */
} vh_known_enemy;

/* Empty for a faction that has neither shared sensors nor a commander. */
VH_API vh_status vh_faction_read_known_enemies(vh_world *world, vh_id faction,
                                               vh_known_enemy *enemies, uint32_t capacity,
                                               uint32_t size, uint32_t *count);

/* What a ship is good for, as a commander tells from its class. */
enum {
    VH_SQUAD_ROLE_FIGHTER = 0,   /* a small craft with guns */
    VH_SQUAD_ROLE_BOMBER = 1,    /* a small craft that is armed against large hulls */
    VH_SQUAD_ROLE_CAPITAL = 2,   /* a large hull that fights at close range */
    VH_SQUAD_ROLE_ARTILLERY = 3, /* it stands off and fires from afar */
    VH_SQUAD_ROLE_UNARMED = 4    /* it starts no fight, or has nothing left to fight with */
};

enum {
    VH_TASK_WAIT = 0,     /* it has no orders */
    VH_TASK_FORM_UP = 1,  /* it keeps its place in the fleet, at `position` */
    VH_TASK_ATTACK = 2,   /* `target`, or the enemies round it */
    VH_TASK_FLANK = 3,    /* it goes by `position`, round the enemies that cover `target` */
    VH_TASK_GUARD = 4,    /* `target` */
    VH_TASK_SCOUT = 5,    /* toward `position` */
    VH_TASK_WITHDRAW = 6, /* toward `position`, or through the gate `target` */
    VH_TASK_OVERRULED = 7 /* it has orders from the host, and is left alone until they are done */
};

/* One squad's part in its commander's plan. */
typedef struct vh_squad_task {
    uint32_t kind; /* VH_TASK_* */
    uint32_t role; /* VH_SQUAD_ROLE_* */
    vh_id squad;
    vh_id target; /* or 0; may be stale */
    vh_vec3 position;
} vh_squad_task;

/* A task for each squad that the faction's commander leads; empty if it has no commander. */
VH_API vh_status vh_commander_read_plan(vh_world *world, vh_id faction, vh_squad_task *tasks,
                                        uint32_t capacity, uint32_t size, uint32_t *count);

/* Why the commander gave that squad its task or, if `squad` is 0, what it means to do with the
 * whole fleet. The topic is VH_TOPIC_ORDER. There is no reason if it does not lead the squad.
 * Optional: `squad`. */
VH_API vh_status vh_commander_get_decision(vh_world *world, vh_id faction, vh_id squad,
                                           vh_decision *decision, uint32_t size);

/* All of those decisions, one a line. The text is returned as by vh_decision_text(). */
VH_API vh_status vh_commander_explain(vh_world *world, vh_id faction, char *text, uint32_t capacity,
                                      uint32_t *length);

/* "bomber", "form_up" and so on; "" for a value that is not listed. */
VH_API const char *vh_squad_role_name(uint32_t role);
VH_API const char *vh_task_name(uint32_t kind);

#ifdef __cplusplus
}
#endif
#endif
