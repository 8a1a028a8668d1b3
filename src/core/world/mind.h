/* What a ship remembers from tick to tick. Only the ship itself touches this while ships think in
 * parallel. The structs have no padding, so that they can be hashed and stored as they are. */
#ifndef VH_WORLD_MIND_H
#define VH_WORLD_MIND_H

#include "core/world/avoidance.h"
#include "core/world/queued_order.h"
#include "core/world/routing.h"
#include "shared/pool.h"
#include "voidhelm/decisions.h"
#include "voidhelm/orders.h"

enum { VH_TOPIC_COUNT = VH_TOPIC_REACTION + 1 };

/* What a ship has to tell the serial step at the end of the tick. */
enum {
    VH_NEWS_ORDER_STARTED = 1,
    VH_NEWS_ORDER_ENDED = 2,
    VH_NEWS_LOCK_CHANGED = 4,
    VH_NEWS_LOCK_PROPOSED = 8,
    VH_NEWS_ROLLED = 16,
    VH_NEWS_REQUEST = 32,
    VH_NEWS_LAUNCH = 64,
    VH_NEWS_GAVE_WAY = 128,
    VH_NEWS_ROUTE = 256,
    VH_NEWS_SPOT = 512,
    VH_NEWS_PORT = 1024,
    VH_NEWS_CALL = 2048,
    VH_NEWS_SALVAGE = 4096,
    VH_NEWS_TARGET = 32768,
    VH_NEWS_DECISION = 0x10000 /* shifted left by the topic */
};

/* The `ammo` of a mount that is empty while the host reloads it. It is not spent: see magazines.h.
 */
enum { VH_AMMO_AWAITED = -2 };

/* One hardpoint of one ship. */
typedef struct vh_mount {
    double ready_at;
    double next_check; /* it does not try to fire again before this */
    vh_id target;
    uint64_t guided_shot;
    vh_vec3 barrel; /* in the ship frame */
    int32_t ammo;
    uint32_t shots;
} vh_mount;

/* A summary of the weapons that still have ammunition. */
typedef struct vh_arms {
    double ideal_range;
    double reach, secondary_reach; /* of the longest, and the longest secondary */
    double rest_until;             /* no gun has work before this; endless with no target */
    float main_reach;              /* within which most of its damage reaches its lock */
    uint8_t is_spent;              /* its main weapons all are; or, if it has none, the others */
    uint8_t needs_rearming;        /* it is spent, or the weapons that do most of its damage are */
    uint8_t is_current, has_secondaries, has_mains;
    uint8_t aiming_gun;    /* the hardpoint that the hull is turned for, plus one; or 0 */
    uint8_t flank_guns[3]; /* the same among those abeam, by VH_SIDE_* */
    uint8_t reserved[3];
} vh_arms;

typedef struct vh_helm_memory {
    vh_vec3 last_spin; /* in the ship frame */
    double turn_lag;   /* how late the host's physics has been seen to answer */
} vh_helm_memory;

/* The present manoeuvre. */
typedef struct vh_plan {
    vh_id opponent;
    double ends_at;
    double range, juke, altitude;
    vh_vec3 direction; /* from the opponent to the station; or of a break, or of an escape */
    float skill;
    int8_t way;    /* round the opponent: 1 is counter-clockwise, -1 clockwise */
    uint8_t flank; /* VH_SIDE_* */
    uint8_t phase; /* the style's own */
    uint8_t has_rolled;
} vh_plan;

/* The hot part of a ship's state, which is read in every tick. */
typedef struct vh_mind {
    vh_slice order; /* the first in its queue */
    vh_slice mounts;
    vh_slice pilot; /* one vh_pilot, if its settings need one */
    vh_id lock;
    vh_id foe;     /* the attacker or the threat that it answers */
    vh_id nearest; /* visible enemy ship, if anything that the ship does depends on that */
    double next_scan;
    double rolled_at;
    double blocked_since, blocked_until;     /* its line of fire */
    uint32_t profile;                        /* index in world->profiles; VH_NO_INDEX until known */
    uint32_t news;                           /* VH_NEWS_* */
    uint32_t last_decisions[VH_TOPIC_COUNT]; /* hashes, to spot a repeat without reading the log */
    uint8_t activity, has_begun_order, lock_is_own, hunts_by_order;
    uint8_t enemy_hits, was_struck; /* since its last tick; `was_struck` counts friends too */
    uint8_t reaction, causes;       /* VH_REACTION_* and VH_CAUSE_*, toward its foe */
    uint8_t must_scan, skips_seek, is_fleeing, is_rearming;
    uint8_t standby; /* VH_STANDBY_* */
    uint8_t flanks_were_hit, line_is_blocked, is_clearing_line;
    uint8_t has_claim, repeats;
    uint8_t lacks_profile;
    uint8_t crowding;     /* how often it has shortened its look-ahead to see all traffic in it */
    uint8_t port_use;     /* a vh_port_use */
    uint8_t is_cornered;  /* it would flee, but has turned on the pursuer in memory->danger */
    uint8_t clearing_way; /* VH_CLEARS_*, until its line of fire is clear */
    uint8_t is_burning;   /* the hull is turned to thrust, not to aim */
    uint8_t is_braking;   /* for its goal */
    uint8_t has_settled;  /* it will stop near enough to its goal */
    uint8_t finishes_disabled; /* it sees no active enemy to fight first */
    uint8_t shown_side;        /* VH_SIDE_*: the side of its shield that it turns to the enemy */
    vh_arms arms;
    vh_helm_memory helm;
    vh_plan plan;
    vh_avoidance avoidance;
    vh_routing routing;
} vh_mind;

/* Why a ship has a foe, and whether it has gone after that one yet. */
enum { VH_CAUSE_ATTACK = 1, VH_CAUSE_THREAT = 2, VH_CAUSE_CALL = 4, VH_HAS_CHASED = 8 };

/* Which way round its target a ship has set out for a clear shot. */
enum { VH_CLEARS_EITHER_WAY, VH_CLEARS_COUNTER_CLOCKWISE, VH_CLEARS_CLOCKWISE };

/* What the host has said to a request. */
enum { VH_ANSWER_AWAITED, VH_ANSWER_YES, VH_ANSWER_NO, VH_ANSWER_NEVER_CAME };

/* What a ship that would fight, but has no lock, is doing about that. */
enum { VH_STANDBY_NONE, VH_STANDBY_RESERVE, VH_STANDBY_SEARCH };

typedef struct vh_decision_record {
    double time;
    vh_id subject, other;
    float values[3];
    uint32_t reason;
} vh_decision_record;

/* The cold part of a ship's state, which is read only now and then. */
typedef struct vh_memory {
    uint64_t random;
    vh_id attacker;    /* the last enemy to hit it */
    vh_id hit_weapon;  /* with which it did, if the host said */
    vh_id last_hitter; /* the last of any side */
    double hit_at, provoked_at, threatened_at;
    vh_vec3 anchor;          /* where its chase or its attack_move began */
    vh_id station_kept_from; /* the enemy station that it keeps clear of */
    vh_id wanted_port;
    double flank_hits[3], flank_hits_at; /* by VH_SIDE_* */
    vh_id given_up;
    double given_up_until;
    vh_id standby_target; /* what it waits for or searches for, on standby */
    vh_vec3 last_seen;
    double best_chase_range, progressed_at; /* of its chase */
    double search_until;
    double break_until; /* when it turns back for another attack run at the latest */
    vh_id shelter;      /* the friend that it runs to when it is spent */
    vh_id danger, gate; /* from which it flees, and through which */
    vh_id blocker;      /* in its line of fire */
    vh_traffic traffic;
    vh_id request_target;
    double request_until; /* it does not ask again before this */
    double request_amount;
    uint16_t request, answer;
    uint32_t order_outcome;
    vh_decision_record proposal; /* the lock that it asks for, with its reason */
} vh_memory;

typedef struct vh_decision_log {
    vh_decision_record latest[VH_TOPIC_COUNT];
} vh_decision_log;

/* What the helm and the guns decided. */
typedef struct vh_steering {
    vh_vec3 spin, strafe; /* in the ship frame; the strafe is an acceleration */
    double throttle;
    vh_vec3 velocity, forward;
    union {
        vh_vec3 up;
        vh_vec3 effect; /* a built ship, which stays level, keeps here what it asks of its drive */
    };
    vh_vec3 goal;
} vh_steering;

#endif
