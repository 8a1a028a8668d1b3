/* The state of the mission: its conditions, steps and objectives, and what has happened to the
 * ships that it watches. Records refer to each other by number, which is one more than the index.
 */
#ifndef VH_WORLD_MISSION_H
#define VH_WORLD_MISSION_H

#include "shared/pool.h"
#include "voidhelm/missions.h"

/* What has happened to a ship or an object, each as the bit 1 << VH_WHEN_*. */
typedef struct vh_history {
    uint8_t ever;
    uint8_t on_this_side; /* since it last changed sides */
} vh_history;

/* What conditions are about. Those who are still in it are looked up; the rest are counted here. */
typedef struct vh_subject {
    vh_id id;
    vh_id side;    /* the faction of all its ships, if it is more than one ship and has one */
    vh_slice name; /* kept for explanations, since a ship's goes with it */
    uint32_t removed, changed_sides;
    uint32_t fates[VH_WHEN_ATTACKED]; /* of those, to how many each VH_WHEN_* less one happened */
} vh_subject;

/* Of how many of a subject's ships something is true. */
typedef struct vh_share {
    uint32_t found, total;
} vh_share;

typedef struct vh_condition_state {
    vh_slice parts; /* of uint32_t: the earlier conditions that it combines */
    vh_vec3 position;
    double amount;
    uint32_t kind, count;
    uint32_t subject, other; /* subjects; or 0 */
    uint32_t objective;
    vh_share share;
    vh_share sweep; /* so far, of a test between two fleets that takes several ticks */
    uint8_t holds;
    uint8_t is_marked; /* scratch, for walks through the conditions */
    uint8_t reserved[2];
} vh_condition_state;

enum {
    VH_STEP_ARRIVAL,
    VH_STEP_ORDERS,
    VH_STEP_HIT,
    VH_STEP_DESTROY,
    VH_STEP_SETTING,
    VH_STEP_PRIORITY,
    VH_STEP_RELATION,
    VH_STEP_SAY
};

enum { VH_STEP_WAITING, VH_STEP_TIMED, VH_STEP_REFUSED_ONCE, VH_STEP_OVER };

typedef struct vh_step {
    vh_slice text;   /* what it says; the name of its setting or tag; or why it failed */
    vh_slice orders; /* the first vh_queued_order */
    vh_id subject, other;
    double amount;
    double delay;
    double due; /* once it is timed */
    uint32_t action, stage;
    uint32_t when;
    uint32_t how; /* a VH_QUEUE_*, or a relation */
} vh_step;

typedef struct vh_objective_state {
    vh_slice name;
    vh_id faction;
    double time;
    uint32_t when, fails_when;
    uint32_t state;     /* VH_OBJECTIVE_* */
    uint32_t is_marked; /* scratch, as in a condition */
} vh_objective_state;

typedef struct vh_mission {
    VH_ARRAY(vh_subject) subjects;
    VH_ARRAY(vh_condition_state) conditions;
    VH_ARRAY(vh_step) steps;
    VH_ARRAY(vh_objective_state) objectives;
    VH_ARRAY(vh_history) histories; /* by slot; empty until there is a subject */
    double last_arrival;
    uint32_t steps_left;
    uint32_t is_updated; /* since the last think */

    /* Scratch. */
    VH_ARRAY(uint32_t) slots, other_slots;
    VH_ARRAY(vh_order) queue;
    VH_ARRAY(vh_waypoint) paths;
} vh_mission;

static inline bool vh_has_mission(const vh_mission *mission)
{
    return mission->conditions.count || mission->steps.count || mission->objectives.count;
}

/* `what` is one of the VH_WHEN_* up to VH_WHEN_ATTACKED. */
static inline void vh_note_history(vh_mission *mission, uint32_t slot, uint32_t what)
{
    if (slot >= mission->histories.count)
        return;
    mission->histories.at[slot].ever |= (uint8_t)(1U << what);
    mission->histories.at[slot].on_this_side |= (uint8_t)(1U << what);
}

#endif
