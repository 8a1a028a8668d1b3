/* What a pilot above `basic` remembers. It is a slice of the pool, so that a fleet of basic pilots
 * pays nothing for it. The structs have no padding. */
#ifndef VH_WORLD_PILOT_H
#define VH_WORLD_PILOT_H

#include "voidhelm/base.h"

#include <stddef.h>

/* A pilot keeps track of only so many ships, which bounds the cost of every tactic. */
enum { VH_MOST_ENEMIES_TRACKED = 8, VH_MOST_FRIENDS_TRACKED = 6 };

/* The ships round it as of its last scan, the nearest first. Any of them may be gone since. */
typedef struct vh_surroundings {
    uint32_t friend_count, enemy_count;
    vh_id friends[VH_MOST_FRIENDS_TRACKED], enemies[VH_MOST_ENEMIES_TRACKED];
    double enemies_kept_until, friends_kept_until; /* if the list is full */
} vh_surroundings;

/* How the pilot last chose to fly against its foe, to which it keeps for a moment. */
typedef struct vh_held_motion {
    vh_id foe; /* 0 if it holds nothing */
    double until;
    vh_vec3 sight;    /* the direction of the foe when it chose */
    vh_vec3 velocity; /* of an inertial hull, less the velocity that it had then */
    vh_vec3 goal, facing, up;
    double tolerance, cruise, slack;
    vh_id alongside;
    vh_id subject, other; /* these and the next two are its reason */
    float values[3];
    uint32_t reason;
    uint32_t activity;
    uint16_t keeps_way, halts;
} vh_held_motion;

/* When the pilot will have noticed each thing that is new to it; 0 if there is none. */
typedef struct vh_attention {
    double target_at, attacker_at, threat_at;
    double loses_lock_at; /* unless that comes back into view */
    double glanced_at;    /* round for a target, on behalf of a gun that cannot fire at the foe */
} vh_attention;

typedef struct vh_teamwork {
    vh_id bait;           /* a target that it has stopped following */
    vh_id chaser, helper; /* it drags the first across the guns of the second */
    uint64_t chasers;     /* a bit for each tracked enemy from which it backs away */
    double backs_away_at; /* when it will have noticed those; 0 if there are none */
    double bait_until, drag_until;
    double lured_for; /* the seconds for which its lock has kept out of reach */
    double pace;      /* the speed to which it keeps for its wing; 0 if it need not */
} vh_teamwork;

typedef struct vh_finishing {
    double quiet_since;   /* when it last saw the fight go on */
    double presses_until; /* it closes in, to end a stalemate */
} vh_finishing;

enum { VH_RUN_COMING_ROUND, VH_RUN_GOING_IN, VH_RUN_PASSING, VH_RUN_TURNING_BACK };

typedef struct vh_attack_run {
    vh_id target;
    vh_vec3 side;       /* of the target from which it comes in, in the target's frame; or zero */
    vh_vec3 way_out;    /* once it has broken off */
    double until;       /* when this phase ends at the latest */
    double salvo_until; /* when it stops waiting for its friends' launches; 0 if it does not wait */
    uint64_t phase;     /* VH_RUN_* */
} vh_attack_run;

typedef struct vh_kiting {
    vh_id foe;           /* that it has weighed up */
    vh_vec3 velocity;    /* that keeps it out of reach, as of its last scan */
    double foe_reach;    /* 0 if that foe cannot be kited */
    uint32_t is_running; /* it has turned its guns away to gain room */
    uint32_t is_clockwise;
} vh_kiting;

enum { VH_OUTRANGED_CLOSES, VH_OUTRANGED_HIDES, VH_OUTRANGED_REFUSES };

typedef struct vh_outranged {
    vh_id enemy, cover; /* the first is 0 unless it is outranged */
    double best_range;  /* of its chase */
    double until;       /* when it thinks again about its answer */
    uint64_t answer;    /* VH_OUTRANGED_* */
} vh_outranged;

typedef struct vh_retreat {
    vh_id threat;      /* 0 unless it is falling back */
    vh_id screen;      /* the friend behind which it goes; 0 if it leaves to recharge */
    vh_vec3 velocity;  /* as of its last scan */
    double until;      /* when it comes back at the latest; after that, when it may leave again */
    double pressed_at; /* when an enemy last had it under its guns */
} vh_retreat;

typedef struct vh_dogfight {
    vh_id attacker;        /* the enemy that it has on its tail, or gives ground to; or 0 */
    double attacked_since; /* when that began */
    double move_until, next_break;
    vh_id foe;               /* as of its last scan */
    double fought_for;       /* seconds, since a foe of its own last left play */
    double impatience;       /* from 0 to 1, as that fight drags on */
    double range, foe_reach; /* at which it fights, and to which its foe's guns reach */
    vh_vec3 side;            /* to which it circles, breaks or passes; or zero */
    uint32_t move;           /* VH_MOVE_* */
    uint32_t guns_on_it;     /* the enemies that point at it */
} vh_dogfight;

/* The moves of a dogfight. */
enum { VH_MOVE_PURSUE, VH_MOVE_LAG, VH_MOVE_BREAK, VH_MOVE_SCISSORS, VH_MOVE_EXTEND };

/* How a capital means to fight in the next moments. */
typedef struct vh_line {
    vh_id nearest; /* another enemy from which it also keeps its range; or 0 */
    vh_id ahead;   /* the friend that it follows; or 0 */
    double plans_at, presses_until;
    double reach;          /* of the guns that it presents */
    double fore, aft;      /* the angles from the bow between which they all bear */
    double side_y, side_z; /* the way that those angles open, in the ship frame */
    double pace;           /* its speed round the foe */
} vh_line;

/* What the pilot has seen of one ship that it aims at. */
typedef struct vh_target_track {
    vh_id target;
    double since;          /* it has been tracked */
    double in_reach_since; /* of the pilot's guns */
    double seen_at;        /* when `velocity` was taken */
    double steady_since;   /* its acceleration has kept its direction */
    vh_vec3 velocity, acceleration;
} vh_target_track;

typedef struct vh_evasion {
    double next_look;
    /* Shots are told apart by when they arrive. It answers those due by `noticed_until`, and from
     * `notices_at` on those due by `seen_until`. */
    double noticed_until, seen_until, notices_at;
    vh_vec3 dodge; /* the velocity that it flies until `dodges_until` */
    double dodges_until;
    vh_vec3 jink;       /* the direction in which it pushes until `jinks_until` */
    double jinks_until; /* or, if `jink` is zero, until when it has yet to notice the aim */
    vh_id gunner;       /* under whose aim it jinks */
    uint64_t missile;   /* the key of the last guided shot that it recognised */
    double missile_turn_rate;
    double guns_off; /* seconds spent evading with its guns off, less those with them on */
    uint16_t dodge_burns, jink_burns; /* it turns the hull for that, and its guns away */
    uint32_t dodges_missile;
} vh_evasion;

enum { VH_MOST_LEADS = 3, VH_COVERS_REMEMBERED = 4 };

/* What kind of place a hunting ship is bound for. */
enum { VH_HUNT_NOWHERE, VH_HUNT_LEAD, VH_HUNT_COVER, VH_HUNT_RING };

typedef struct vh_hunt {
    uint32_t leg;        /* VH_HUNT_NOWHERE and so on */
    uint32_t ring, step; /* of the sweep, and along that ring */
    uint8_t hunters;     /* that share the rings; 0 until the sweep begins */
    uint8_t looks;       /* behind cover, since its last step */
    uint8_t passes;      /* over its share of the rings */
    uint8_t sees_enemy;
    /* Its leads: enemies, where it last saw each, and the way that each was going. */
    vh_id quarries[VH_MOST_LEADS];
    vh_vec3 last_seen[VH_MOST_LEADS], courses[VH_MOST_LEADS];
    vh_id covers[VH_COVERS_REMEMBERED]; /* behind which it has looked, the latest first */
    vh_vec3 origin;                     /* of its sweep */
    vh_vec3 place;                      /* that it is bound for */
    vh_id subject;                      /* the quarry or the cover there */
    double until;                       /* when it gives that place up */
} vh_hunt;

/* The members before `surroundings` are read in every tick, so they lie together. */
typedef struct vh_pilot {
    vh_held_motion held;
    vh_attention attention;
    vh_evasion evasion;
    vh_target_track foe_track, nearest_track;
    vh_surroundings surroundings;
    vh_teamwork teamwork;
    vh_finishing finishing;
    vh_attack_run run;
    vh_kiting kiting;
    vh_outranged outranged;
    vh_retreat retreat;
    vh_dogfight dogfight;
    vh_line line;
    vh_hunt hunt;
} vh_pilot;

/* The bytes to prefetch for those and the nearest friend, wherever in a cache line they begin. */
#define VH_PILOT_HOT_SIZE (offsetof(vh_pilot, surroundings.enemies) + 32)

#endif
