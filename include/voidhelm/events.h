/* Events: changes of order and target, and the requests that ships make to the host. */
#ifndef VOIDHELM_EVENTS_H
#define VOIDHELM_EVENTS_H

#include "voidhelm/decisions.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Later versions add kinds: skip those that you do not know. */
enum {
    VH_EVENT_LOST = 1,          /* `amount` events were dropped here, beyond max_events unread */
    VH_EVENT_ORDER_STARTED = 2, /* `detail` is the VH_ORDER_*, `other` its target */
    VH_EVENT_ORDER_ENDED = 3,   /* `detail` is the VH_ORDER_*; also `other`, `outcome`, `reason` */
    VH_EVENT_LOCK_CHANGED = 4,  /* `other` is the new lock or 0, with `reason` */
    VH_EVENT_ROLLED = 5,        /* `detail` is the VH_SIDE_* now presented */
    VH_EVENT_REQUEST = 6,       /* `detail` is the VH_REQUEST_*; see vh_ship_answer() */
    VH_EVENT_DECISION = 7,      /* `detail` is the VH_TOPIC_*; see vh_world_set_decision_events() */
    VH_EVENT_GAVE_WAY = 8,      /* to `other`; `reason` says by which rule */
    VH_EVENT_DOCKED = 9,        /* with `other` */
    VH_EVENT_UNDOCKED = 10,     /* from `other`, which may be gone */
    VH_EVENT_MESSAGE = 11,      /* to `other`; `detail` is the VH_MESSAGE_* */
    VH_EVENT_BLACKLISTED = 12,  /* by the faction `other`, for hitting its ships */
    /* Its hull is under its class's `disabled_below`. `other` is the last enemy to hit it, or 0. */
    VH_EVENT_DISABLED = 13,
    VH_EVENT_OVERHEATED = 14, /* `amount` is its heat; its weapons are dead until half the limit */
    /* The mission's step number `detail` speaks: see vh_mission_step_text(). `ship` may be 0. */
    VH_EVENT_SAID = 30,
    /* The objective number `detail`, of the faction `other`, has the `outcome` done or failed. */
    VH_EVENT_OBJECTIVE = 31,
    /* The mission asks the host to bring the ship into play, docked with `other` unless that is 0
     * or gone. In this and the next three, `detail` numbers the step. */
    VH_EVENT_ARRIVAL_DUE = 32,
    VH_EVENT_HIT_DUE = 33,         /* it asks for `amount` damage to `ship`, from `other` or 0 */
    VH_EVENT_DESTRUCTION_DUE = 34, /* it asks the host to destroy `ship`, which may be an object */
    /* A step for `other` was not carried out in full: vh_mission_step_text() says why. */
    VH_EVENT_STEP_FAILED = 35
};

/* A call for help: the guards, patrols and sentries of the base react as if they had been hit. */
enum { VH_MESSAGE_ATTACK_DETER = 1 };

enum { VH_OUTCOME_NONE = 0, VH_OUTCOME_DONE = 1, VH_OUTCOME_FAILED = 2, VH_OUTCOME_CANCELLED = 3 };

enum {
    VH_REQUEST_NONE = 0,
    /* The ship is about to strike `other`. A host that confirms does `amount` damage to that, and
     * removes the ship. */
    VH_REQUEST_RAM = 1,
    /* The ship touches the gate `other`. A host that confirms then takes it out of the world. */
    VH_REQUEST_JUMP = 2,
    /* The ship has a port at `other`, and lies beside it nearly at rest. From when the host
     * confirms, it counts as docked; the host holds it there, and repairs and rearms it. */
    VH_REQUEST_DOCK = 3,
    VH_REQUEST_UNDOCK = 4,
    /* A host that confirms moves up to `amount` of cargo from `other` to the ship, or the other
     * way, and reports both holds through vh_world_set_conditions(). */
    VH_REQUEST_TAKE_CARGO = 5,
    VH_REQUEST_DELIVER_CARGO = 6,
    /* The ship would build the scrap `other` in, as vh_ship_get_build_step() says. A host that
     * confirms then removes the scrap, and calls vh_ship_set_layout() with the step added. */
    VH_REQUEST_FIT_PART = 7,
    /* The ship has lain beside the disabled ship `other` for boarding_time. A host that confirms
     * decides what becomes of that, such as with vh_ship_set_faction(). */
    VH_REQUEST_BOARD = 8
};

typedef struct vh_event {
    uint32_t kind; /* VH_EVENT_* */
    uint32_t detail;
    uint32_t outcome; /* VH_OUTCOME_* */
    uint32_t reason;  /* VH_REASON_* */
    double time;
    vh_id ship;   /* or the squad, for its orders and decisions */
    uint64_t tag; /* the ship's */
    vh_id other;
    double amount;
} vh_event;

/* Takes the oldest unread event. Returns 0 if there is none. */
VH_API vh_switch vh_world_next_event(vh_world *world, vh_event *event, uint32_t size);

/* The details of an event: the decision behind it, with its numbers, for vh_decision_text(). Events
 * of orders, locks, rolls, giving way and decisions have one. A ship keeps only its latest on each
 * topic, so ask before the next think. The decision's `reason` is none if there is no such
 * decision, or a later one has replaced it; that of an order's start or end is never lost. */
VH_API vh_status vh_event_get_decision(vh_world *world, const vh_event *event, uint32_t event_size,
                                       vh_decision *decision, uint32_t size);

typedef struct vh_open_request {
    uint32_t kind; /* VH_REQUEST_*; none, with all else 0, if the ship awaits no answer */
    uint32_t reserved;
    vh_id other;
    double amount;
    double expires_in; /* seconds until it counts as refused */
} vh_open_request;

/* What the ship's latest VH_EVENT_REQUEST asked, while that is unanswered: for a host that answers
 * later, or has just loaded a snapshot. */
VH_API vh_status vh_ship_get_request(vh_world *world, vh_id ship, vh_open_request *request,
                                     uint32_t size);

/* Confirms or refuses the ship's open request. One that stays unanswered for the setting
 * request_timeout counts as refused. A refusal fails the order that asked. */
VH_API vh_status vh_ship_answer(vh_world *world, vh_id ship, vh_switch confirmed);

/* "done" and so on; "" for a value that is not listed. */
VH_API const char *vh_outcome_name(uint32_t outcome);
VH_API const char *vh_request_name(uint32_t request);
VH_API const char *vh_message_name(uint32_t message);

#ifdef __cplusplus
}
#endif
#endif
