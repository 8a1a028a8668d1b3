/* Why a ship does what it does. Each decision stores its reason, and the numbers behind it, when
 * it is made. Reading them changes nothing. */
#ifndef VOIDHELM_DECISIONS_H
#define VOIDHELM_DECISIONS_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A ship keeps its latest decision on each topic. */
enum {
    VH_TOPIC_ORDER = 0,
    VH_TOPIC_LOCK = 1,
    VH_TOPIC_ACTIVITY = 2,
    VH_TOPIC_RANGE = 3,
    VH_TOPIC_FLANK = 4,
    VH_TOPIC_FIRE = 5,
    VH_TOPIC_COURSE = 6, /* giving way and avoidance */
    VH_TOPIC_ROUTE = 7,
    VH_TOPIC_REACTION = 8
};

/* A reason's comment says what the decision holds: first its `subject`, then `other` and `values`
 * by name. A note such as "as for all of these" applies up to the next blank line. */
enum {
    VH_REASON_NONE = 0,

    VH_REASON_ORDER_BEGUN = 100, /* the target; values: the VH_ORDER_* (as for all of these) */
    VH_REASON_ARRIVED = 101,
    VH_REASON_TIME_UP = 102,
    VH_REASON_TARGET_GONE = 103, /* the target */
    VH_REASON_DISTANCE_FLOWN = 104,
    VH_REASON_CANNOT_MOVE = 105,
    VH_REASON_OUT_OF_AMMUNITION = 106,
    VH_REASON_REPLACED = 107,
    VH_REASON_INTERRUPTED = 108,
    VH_REASON_NO_ROUTE = 109,
    VH_REASON_DOCKED = 110,
    VH_REASON_JUMPED = 111,
    VH_REASON_FACING = 112,
    VH_REASON_NONE_LEFT = 113,
    VH_REASON_CARGO_TAKEN = 114,
    VH_REASON_CARGO_DELIVERED = 115,
    VH_REASON_HOLD_FULL = 116,
    VH_REASON_SIGHTED = 117,      /* other: whom */
    VH_REASON_WAS_ATTACKED = 118, /* other: by whom */
    VH_REASON_STATION_ALARMED = 119,
    VH_REASON_HAS_UNDOCKED = 120,
    VH_REASON_NO_GATE = 121,
    VH_REASON_NO_PORT = 122, /* none came free in time */
    VH_REASON_REFUSED = 123,
    VH_REASON_UNANSWERED = 124,
    VH_REASON_ENDED_BY_HOST = 125,
    VH_REASON_CANNOT_TURN = 126,
    VH_REASON_CANNOT_CATCH = 127,
    VH_REASON_NOT_BUILT = 128,
    VH_REASON_FULLY_BUILT = 129,
    VH_REASON_NO_SCRAP = 130,
    VH_REASON_PART_CHOSEN = 131,    /* the scrap; values: the order, the VH_MOTIVE_* */
    VH_REASON_CHANGED_SIDES = 132,  /* the target */
    VH_REASON_ARRIVED_NEARBY = 133, /* other ships left no room any nearer */
    VH_REASON_DISABLED = 150, /* the ship itself is; also on the topics of lock and activity */
    VH_REASON_TARGET_DISABLED = 151,
    VH_REASON_BOARDED = 152,
    VH_REASON_NEVER_DISABLED = 153,   /* the target's class has no `disabled_below` */
    VH_REASON_CANNOT_DISABLE = 154,   /* no shot would hurt the target without destroying it */
    VH_REASON_CANNOT_MATCH = 155,     /* it cannot keep beside the target */
    VH_REASON_COMING_ALONGSIDE = 156, /* the target; on the topic of activity */
    VH_REASON_BOARDING = 157,         /* the same; values: boarding_time */

    VH_REASON_NEAREST = 200,         /* the lock; values: its distance (as for all new locks) */
    VH_REASON_NEARER_IS_FULL = 201,  /* other: the one passed over; values: its distance, locks */
    VH_REASON_MUCH_NEARER = 202,     /* other: the old lock; values: its distance */
    VH_REASON_LARGE_HULL = 203,      /* the nearest capital or utility hull */
    VH_REASON_CAME_CLOSE = 204,      /* small craft, while no larger hull is free */
    VH_REASON_LEAST_CONTESTED = 205, /* values: the locks that it had */
    VH_REASON_ORDERED = 206,
    VH_REASON_ATTACKED_BY = 207,
    VH_REASON_LOCK_GONE = 208, /* the old lock (as for all dropped locks) */
    VH_REASON_LOST_SIGHT = 209,
    VH_REASON_NO_PROGRESS = 210, /* values: its distance, the seconds without progress */
    VH_REASON_MOVED_AWAY = 211,  /* small craft that left; values: its distance */
    VH_REASON_STOOD_DOWN = 212,  /* the ship's order, stance or ammunition ended the fight */
    VH_REASON_NO_LONGER_ENEMY = 213,
    VH_REASON_REACTING = 214,      /* to a threat or a call; values: its distance */
    VH_REASON_ON_WATCH = 215,      /* a sentry's; values: the same */
    VH_REASON_CANNOT_HURT = 216,   /* the old lock, which it left to a ship that can */
    VH_REASON_BETTER_SHOT = 217,   /* other: the old lock, which is doomed or screened */
    VH_REASON_CANNOT_ESCAPE = 218, /* the pursuer; values: its distance */

    VH_REASON_SOONEST_KILL = 240,   /* the lock; values: its distance, the seconds to destroy it */
    VH_REASON_IGNORING_BAIT = 241,  /* the lock; other: the bait; values: the lock's distance */
    VH_REASON_FRIENDS_CHASER = 242, /* the lock; other: the friend; values: the same */
    VH_REASON_JOINING_IN = 243,     /* the lock; values: its distance, the locks that it had */
    VH_REASON_SHAKEN_OFF = 244,     /* the old lock; values: its distance */
    VH_REASON_OUTRUN = 245,         /* the same */

    VH_REASON_PRIORITY = 250, /* other: the one passed over; values: the distance, both weights */
    VH_REASON_SPARED = 251,   /* the old lock */
    VH_REASON_IMMUNE = 260,   /* the old lock */
    VH_REASON_LOCK_DISABLED = 265, /* the old lock */

    VH_REASON_NOTHING_TO_DO = 300,
    VH_REASON_UNDER_ORDERS = 301,
    VH_REASON_GUNS_AHEAD = 302, /* the one that it fights (as for most of these) */
    VH_REASON_GUNS_ABEAM = 303,
    VH_REASON_STYLE_CHOSEN = 304, /* values: the VH_ACTIVITY_* */
    VH_REASON_BREAKING_OFF = 305, /* values: its distance */
    VH_REASON_STANDING_GROUND = 306,
    VH_REASON_CLEARING_LINE = 307, /* other: what is in the line */
    VH_REASON_ALL_FULL = 308,      /* the nearest; values: its distance, its locks */
    VH_REASON_LOOKING_FOR = 309,
    VH_REASON_SHELTERING = 310, /* the capital beside which it shelters */
    VH_REASON_NO_SHELTER = 311, /* the enemy from which it runs */
    VH_REASON_SPENT_DRONE = 312,
    VH_REASON_SUICIDAL = 313,
    VH_REASON_COWARD = 314,        /* the enemy that it saw; other: the gate, if there is one */
    VH_REASON_WOUNDED = 315,       /* the same; values: its hull, the hull below which it flees */
    VH_REASON_ON_THE_TRAIL = 316,  /* other: what is in the straight way */
    VH_REASON_AWAITING_PORT = 317, /* the host (as for the next three); values: the ships ahead */
    VH_REASON_CLEARED_TO_DOCK = 318,
    VH_REASON_IN_PORT = 319,
    VH_REASON_REARMING = 320,
    VH_REASON_MINING = 321,       /* the asteroid */
    VH_REASON_CIRCLING = 322,     /* the centre; values: the radius */
    VH_REASON_KEEPING_SLOT = 323, /* the leader; values: the slot's bearing and distance */
    VH_REASON_ROAMING = 324,
    VH_REASON_BOUND_FOR = 325,     /* where */
    VH_REASON_AWAITING_WING = 326, /* values: the speed that it keeps to */
    VH_REASON_SALVAGING = 327,     /* the scrap; values: its parts, the most */
    VH_REASON_BEST_SIDE = 328,
    VH_REASON_TARGET_HIDDEN = 329,  /* the target */
    VH_REASON_MAKING_ROOM = 330,    /* the dock that it has left */
    VH_REASON_BOUND_FOR_SPOT = 331, /* values: from the free spot to the goal */

    VH_REASON_SMALL_CRAFT = 340,     /* its foe (as for most of these) */
    VH_REASON_CIRCLE_STRAFING = 341, /* values: the range that it keeps */
    VH_REASON_GIVING_GROUND = 342,   /* the enemy that comes on; values: the same */
    VH_REASON_LEAD_PURSUIT = 343,
    VH_REASON_PURE_PURSUIT = 344,
    VH_REASON_LAG_PURSUIT = 345,
    VH_REASON_BREAK_TURN = 346, /* the enemy on its tail (as for the next two) */
    VH_REASON_FORCING_OVERSHOOT = 347,
    VH_REASON_SCISSORS = 348,
    VH_REASON_EXTENDING = 349,

    VH_REASON_UNDER_WAY = 350, /* its foe (as for the next six); values: the range that it keeps */
    VH_REASON_IN_LINE = 351,   /* other: the friend ahead; values: the same */
    VH_REASON_CROSSING_BOW = 352, /* values: the foe's firepower on it, and at the foe's best */
    VH_REASON_COMING_UP = 353,    /* values: the range that it makes for */
    VH_REASON_BEST_RANGE = 354,   /* values: the range, its own firepower there, the foe's */
    VH_REASON_PRESSING = 355,     /* values: the range */
    VH_REASON_BETTER_SIDE = 356,  /* values: the VH_SIDE_* presented */
    VH_REASON_REGROUPING = 357,   /* the enemy that it cannot catch */

    VH_REASON_SIDESTEPPING = 360,
    VH_REASON_JINKING = 361, /* the ship that points at it */
    VH_REASON_TURNING_ACROSS_MISSILE = 362,

    VH_REASON_KEEPING_WITH_WING = 370, /* its foe; values: the speed that it keeps to */
    VH_REASON_DRAGGING = 371,          /* the chaser; other: the friend */
    VH_REASON_RUNNING_DOWN = 372,      /* its foe; values: its distance */
    VH_REASON_ENDING_STALEMATE = 373,  /* the same */
    VH_REASON_YET_TO_NOTICE = 374,
    VH_REASON_LEVEL_WITH_WING = 375, /* its foe; values: the range that it keeps */
    VH_REASON_STALKING = 376,        /* its foe */

    VH_REASON_HUNTING_QUARRY = 380, /* the enemy that it saw */
    VH_REASON_LOOKING_BEHIND = 381, /* the asteroid or planet */
    VH_REASON_SWEEPING = 382,       /* values: how far it may go */
    VH_REASON_SWEEPING_AGAIN = 383, /* the same */

    VH_REASON_RECHARGING = 390,     /* the enemy that it left; values: its shield, the most */
    VH_REASON_TO_THE_REAR = 391,    /* the same; other: the friend behind which it goes */
    VH_REASON_KITING = 392,         /* its foe; values: its own reach, the foe's */
    VH_REASON_CLOSING_IN = 393,     /* the enemy that outranges it; values: the same */
    VH_REASON_TAKING_COVER = 394,   /* the same; other: the obstacle */
    VH_REASON_REFUSING_CHASE = 395, /* the same */
    VH_REASON_ATTACK_RUN = 396,     /* its foe */
    VH_REASON_COMING_ROUND = 397,   /* the same */
    VH_REASON_AWAITING_SALVO = 398, /* the target; on the topic of fire */

    VH_REASON_RANGE_CHOSEN = 400, /* values: the fighting range, the ideal range, the skill */

    VH_REASON_NEARER_STATION = 500, /* values: the VH_SIDE_* presented (as for all of these) */
    VH_REASON_LESS_TURNING = 501,
    VH_REASON_ONLY_ARMED_FLANK = 502,
    VH_REASON_FLANK_BATTERED = 503, /* values: the hits by which the other flank led */
    VH_REASON_CAME_ABOUT = 504,     /* so that its engine slows its drift round the target */
    VH_REASON_SAME_WAY = 505,       /* so that it runs beside a target that it has had to catch */
    VH_REASON_HEMMED_IN = 506,      /* it does not circle; other: the obstacle; no values */
    VH_REASON_STRONGER_SHIELD =
        510, /* values: the side, its shield, that of the side turned away */

    VH_REASON_FIRING = 600,       /* the target (as for all of these); values: its distance */
    VH_REASON_INTERCEPTING = 601, /* values: the guided shot's distance */
    VH_REASON_OUT_OF_REACH = 602, /* values: its distance, the weapon's range */
    VH_REASON_OUT_OF_ARC = 603,
    VH_REASON_LINE_BLOCKED = 604,    /* other: what is in the line */
    VH_REASON_BLAST_ENDANGERS = 605, /* other: what is in the blast */
    VH_REASON_OVERKILL = 606,        /* values: the damage in flight, the hit points left */
    VH_REASON_WOULD_OUTRUN = 607,    /* values: the target's speed, the shot's */
    VH_REASON_SAVING_TORPEDOES = 608,
    VH_REASON_FIRING_INSTEAD = 609,        /* other: the one passed over; values: the distance */
    VH_REASON_FIRING_THROUGH_SCRAP = 610,  /* other: the scrap; values: the distance */
    VH_REASON_INTERCEPTOR_IN_FLIGHT = 611, /* values: the guided shot's distance */
    VH_REASON_IGNORING_STRAY = 612,        /* values: the guided shot's distance */
    VH_REASON_SAVING_INTERCEPTORS = 613,
    VH_REASON_TAKING_AIM = 614,
    VH_REASON_LOW_ON_ENERGY = 620, /* values: the energy that it has, that of a shot */
    VH_REASON_SAVING_ENERGY = 621, /* values: the same */
    VH_REASON_TOO_HOT = 622,       /* values: its heat, the limit */
    VH_REASON_SAVING_HEAT = 623,   /* values: the same */
    VH_REASON_OVERHEATED = 624,    /* values: the same */
    VH_REASON_LOCKING_ON = 625,    /* values: the seconds to go, the weapon's lock_time */
    VH_REASON_NO_EFFECT = 626,
    VH_REASON_SAVING_AMMUNITION = 627,
    VH_REASON_HOLDING_LOCK = 628,  /* an activity's: the target; values: the seconds to go */
    VH_REASON_WOULD_DESTROY = 640, /* a target that its side means to disable */

    VH_REASON_WAY_CLEAR = 700,
    VH_REASON_DODGING = 701,    /* the other (as for all of these); values: the seconds to go */
    VH_REASON_CROSSING = 702,   /* values: the seconds to go, the speed that it takes */
    VH_REASON_HEAD_ON = 703,    /* values: the seconds to go, the degrees that it turns */
    VH_REASON_OVERTAKING = 704, /* values: as for head-on (and for the next two) */
    VH_REASON_PASSING_STILL = 705,
    VH_REASON_CROWD = 706,          /* values: the speed that it takes, the degrees that it turns */
    VH_REASON_STANDING_ON = 707,    /* values: the seconds to go */
    VH_REASON_PRESSING_ON = 708,    /* values: the seconds for which it was stuck */
    VH_REASON_BACKING_OFF = 709,    /* values: the same */
    VH_REASON_PASSING_ASTERN = 710, /* values: as for head-on */
    VH_REASON_AGAINST_GRAVITY = 720,   /* values: the pull, its percentage of the ship's thrust */
    VH_REASON_AGAINST_DRAG = 721,      /* values: the ship's real top speed */
    VH_REASON_MEASURED_FORCE = 722,    /* values: the push, the drag */
    VH_REASON_KEEPING_FROM_WELL = 723, /* the object; values: the distance from its centre */
    VH_REASON_COASTING_IN_ORBIT = 724, /* the object; values: the size of the orbit */
    VH_REASON_WELL_TOO_DEEP = 725,     /* the object; values: as for keeping from it */

    VH_REASON_OUT_OF_BOUNDS = 730, /* on the topic of the order; values: the VH_ORDER_* */
    VH_REASON_AT_THE_EDGE = 731,
    VH_REASON_COMING_INSIDE = 732,
    VH_REASON_HOLDING_PATTERN = 733, /* values: its least speed (as for the next four) */
    VH_REASON_MAKING_PASS = 734,
    VH_REASON_OPENING_RANGE = 735,
    VH_REASON_LINING_UP = 736,
    VH_REASON_FINAL_APPROACH = 737,
    VH_REASON_BOOSTING_TO_CATCH = 738, /* values: its reserve (as for the next three) */
    VH_REASON_BOOSTING_TO_FLEE = 739,
    VH_REASON_BOOSTING_TO_DODGE = 740,
    VH_REASON_BOOSTING_TO_BREAK = 741,

    VH_REASON_STRAIGHT = 800,
    VH_REASON_AWAITING_ROUTE = 801, /* what is in the straight way (as for all of these) */
    VH_REASON_BY_BEACONS = 802,     /* values: the route's length, its waypoints */
    VH_REASON_OWN_WAY = 803,        /* values: the same */
    VH_REASON_NO_WAY = 804,
    VH_REASON_BY_TRAIL = 805,         /* other: whose; values: the samples in it */
    VH_REASON_BEACONS_TO_TRAIL = 806, /* values: as for beacons */
    VH_REASON_SEEKING_LINE = 820,     /* the target that a box hides */

    /* The enemy; values: the VH_ORDER_* (0 for the stance), the VH_REACTION_*, and 1 if a setting
     * chose that in place of the order's own rule (as for all of these). */
    VH_REASON_ANSWERING_ATTACK = 900,
    VH_REASON_ANSWERING_THREAT = 901,
    VH_REASON_ANSWERING_CALL = 902, /* other: the base or the leader */
    VH_REASON_BEYOND_LEASH = 903,
    VH_REASON_IGNORING_ATTACK = 904,
    VH_REASON_UNSEEN_ATTACKER = 905,
    VH_REASON_NO_BETTER_FOE = 906, /* other: the one that it has */
    VH_REASON_NOT_THIS_HIT = 907,  /* the rule answers one hit in three */
    VH_REASON_SHIELD_DOWN = 908,
    VH_REASON_REACTION_OVER = 909,
    VH_REASON_IGNORING_THREAT = 910,
    VH_REASON_TOO_FAR_TO_DETER = 911,
    VH_REASON_SPARING_ATTACKER = 912,

    /* A squad's activity. */
    VH_REASON_SQUAD_IN_PLACE = 1000,  /* values: its ships */
    VH_REASON_SQUAD_UNDER_WAY = 1001, /* values: its ships, the distance left */
    VH_REASON_SQUAD_CLOSING = 1002,   /* the foe; values: its ships, the foe's distance */
    VH_REASON_SQUAD_FIGHTING = 1003,  /* the same */
    VH_REASON_SQUAD_DISPERSED = 1004, /* values: the VH_ORDER_*, its ships */
    VH_REASON_SQUAD_ABSENT = 1005,    /* no member is with it */
    VH_REASON_SQUAD_STAYING = 1006,   /* after a move; values: its ships */
    VH_REASON_SQUAD_AWAITING = 1007,  /* the target, which is not in play yet */

    VH_REASON_IN_FORMATION = 1030, /* the squad; values: the slot's number, the squad's speed */
    VH_REASON_FORMING_UP = 1031,   /* the squad; values: the slot's number and distance */
    VH_REASON_NARROWING = 1032,    /* the squad; values: the ships abreast, the width of the gap */

    /* A commander has these, for its whole fleet and then for one squad. */
    VH_REASON_FLEET_SCOUTING = 1100,
    VH_REASON_FLEET_SEARCHING = 1101, /* the enemy that it saw last; values: the seconds since */
    VH_REASON_FLEET_ADVANCING = 1102, /* the nearest enemy; values: the odds, the fleet's pace */
    VH_REASON_FLEET_HOLDING = 1103, /* the nearest enemy; values: the odds (also the next three) */
    VH_REASON_FLEET_ENGAGING = 1104,
    VH_REASON_FLEET_PURSUING = 1105,
    VH_REASON_FLEET_OUTMATCHED = 1106,
    VH_REASON_FLEET_IDLE = 1107,

    VH_REASON_KEEPING_WITH_FLEET = 1110, /* values: its speed */
    VH_REASON_BEST_MATCH = 1111, /* the enemy; values: the seconds to destroy it, other squads */
    VH_REASON_FLANKING_ARTILLERY = 1112, /* the artillery; other: what covers it */
    VH_REASON_GUARDING_UNARMED = 1113,   /* the ship */
    VH_REASON_SCOUTING = 1114,           /* values: how far from where the search began */
    VH_REASON_PULLING_OUT = 1115,        /* the enemy that it outruns */
    VH_REASON_LEAVING_BY_GATE = 1116,    /* the gate */
    VH_REASON_STAYING_BEHIND = 1117,
    VH_REASON_OVERRULED = 1118,
    VH_REASON_COVERING_BOMBERS = 1119, /* the target of the bombers */
};

typedef struct vh_decision {
    uint32_t topic;  /* VH_TOPIC_* */
    uint32_t reason; /* VH_REASON_*; none if the ship has nothing to say on the topic */
    double time;     /* when it was made */
    vh_id subject;   /* or 0; may be stale */
    vh_id other;     /* or 0; may be stale */
    double values[3];
} vh_decision;

/* Topics run from 0 up to but not including this. */
VH_API uint32_t vh_topic_count(void);

VH_API vh_status vh_ship_get_decision(vh_world *world, vh_id ship, uint32_t topic,
                                      vh_decision *decision, uint32_t size);

/* One decision as a sentence in English, such as "Locked red-4 at 312: red-2 is nearer (240) but
 * has 3 attackers." It is made from the record alone, and is UTF-8 if the names are.
 *
 * `length` gets the text's length without its terminator. If that does not fit in `capacity` the
 * call returns VH_ERROR_CAPACITY, with as many whole characters as fit; a null `text` gets only the
 * length. */
VH_API vh_status vh_decision_text(vh_world *world, const vh_decision *decision, uint32_t size,
                                  char *text, uint32_t capacity, uint32_t *length);

/* What the ship is doing and why: its latest decision on each topic that still matters, one a line,
 * each with the time at which it was made. The text is returned as by vh_decision_text(). */
VH_API vh_status vh_ship_explain(vh_world *world, vh_id ship, char *text, uint32_t capacity,
                                 uint32_t *length);

/* Turns VH_EVENT_DECISION on or off: one for each new decision. It starts off. */
VH_API vh_status vh_world_set_decision_events(vh_world *world, vh_switch on);

/* "lock", "target_gone" and so on; "" for a value that is not listed. */
VH_API const char *vh_topic_name(uint32_t topic);
VH_API const char *vh_reason_name(uint32_t reason);

#ifdef __cplusplus
}
#endif
#endif
