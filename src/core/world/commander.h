/* What a commander remembers: its latest census of both sides, its aim, and each squad's task. */
#ifndef VH_WORLD_COMMANDER_H
#define VH_WORLD_COMMANDER_H

#include "core/world/world.h"

/* These bound a commander's work. A larger fleet has larger squads and clusters, not more. */
enum { VH_MOST_SQUADS_LED = 64, VH_MOST_CLUSTERS = 48, VH_MOST_WARDS = 4 };

/* The count of a scout's legs starts again here, which bounds the work of finding the next. */
enum { VH_MOST_LEGS_SCOUTED = 1024 };

enum { VH_SMALL_CRAFT, VH_LARGE_HULLS, VH_HULL_SIZES };

/* One side's armed ships, added up. */
typedef struct vh_strength {
    double health[VH_HULL_SIZES];                   /* hull and shield */
    double firepower[VH_HULL_SIZES][VH_HULL_SIZES]; /* of each size, against each */
    vh_id samples[VH_HULL_SIZES];                   /* that stand for each size as a target */
    uint64_t count;
} vh_strength;

/* Enemies of one role that are near each other. In a small battle each has a cluster to itself. */
typedef struct vh_cluster {
    vh_id sample; /* the one that stands for all */
    double health;
    double reach;  /* of the sample's guns */
    double threat; /* the share of the commander's strength that they destroy in a second */
    uint32_t count;
    uint16_t role;
    uint16_t is_near; /* it is about to reach some ship that the commander leads or guards */
} vh_cluster;

typedef struct vh_census {
    vh_strength own, enemy;
    vh_slice clusters;          /* VH_MOST_CLUSTERS of vh_cluster */
    vh_id wards[VH_MOST_WARDS]; /* unarmed ships, each of which stands for those round it */
    vh_id last_lost;            /* of the enemies that are out of sight */
    double enemy_speed;         /* the top speed of the fastest armed enemy */
    uint32_t cluster_count, ward_count;
    uint32_t enemies_seen;
    uint32_t is_enemy_moving; /* some armed one is */
} vh_census;

/* A squad that the commander leads. */
typedef struct vh_assignment {
    vh_squad_task task;
    vh_decision_record why;
    vh_id ward;   /* that it has to guard; or 0 */
    vh_id sample; /* the member that stands for all */

    /* The squad as of its last review. The speed is that of its slowest member. */
    vh_vec3 centre;
    double radius, speed, reach, health;
    double firepower; /* against its target */
    double reviewed_at;
    uint32_t members;

    /* The order that it was given, by which one from the host can be told. */
    uint32_t order_kind;
    vh_id order_target;
    vh_vec3 order_position;
    double order_speed;

    uint32_t legs_scouted;
    uint32_t is_adopted; /* the host made the squad, so its members are left as they are */
} vh_assignment;

typedef struct vh_commander {
    vh_id faction; /* 0 if there is no commander */
    vh_census census, next_census;
    vh_slice assignments;   /* VH_MOST_SQUADS_LED of vh_assignment */
    vh_decision_record aim; /* its reason is one of VH_REASON_FLEET_* */

    vh_vec3 centre, heading;             /* of the fleet, and from there toward the enemy */
    vh_vec3 rally_point;                 /* round which the squads take their places */
    double pace;                         /* that its slowest squad can keep */
    double best_distance, progressed_at; /* of its approach to the enemy */
    double searched_until; /* it has looked for the enemies that it lost before this */
    double beaten_with;    /* its health when it last pulled out */

    uint32_t assignment_count, next_assignment;
    uint32_t next_slot, squads_formed;
} vh_commander;

static inline const char *vh_name_of_role(uint32_t role)
{
    static const char *const NAMES[] = {"fighter", "bomber", "capital", "artillery", "unarmed"};
    return role < sizeof NAMES / sizeof *NAMES ? NAMES[role] : "";
}

static inline const char *vh_name_of_task(uint32_t kind)
{
    static const char *const NAMES[] = {"wait",  "form_up", "attack",   "flank",
                                        "guard", "scout",   "withdraw", "overruled"};
    return kind < sizeof NAMES / sizeof *NAMES ? NAMES[kind] : "";
}

/* Null if the faction has none. */
static inline vh_commander *vh_commander_of(const vh_world *world, vh_id faction)
{
    uint32_t index = vh_index_of(faction);
    bool exists = index < world->commanders.count && world->commanders.at[index].faction == faction;
    return faction && exists ? &world->commanders.at[index] : NULL;
}

/* These lie in the pool, which moves when a squad is made, joined or given an order. */
static inline vh_assignment *vh_assignments_of(const vh_world *world, const vh_commander *commander)
{
    return vh_pool_at(&world->pool, commander->assignments);
}

static inline vh_cluster *vh_clusters_of(const vh_world *world, const vh_census *census)
{
    return vh_pool_at(&world->pool, census->clusters);
}

/* Null if the commander does not lead that squad. */
static inline vh_assignment *vh_assignment_of(const vh_world *world, const vh_commander *commander,
                                              vh_id squad)
{
    vh_assignment *all = vh_assignments_of(world, commander);
    for (uint32_t i = 0; i < commander->assignment_count; i++)
        if (all[i].task.squad == squad)
            return &all[i];
    return NULL;
}

/* Whether the commander has the say over the squad, and it can fight. */
static inline bool vh_is_at_hand(const vh_assignment *squad)
{
    return squad->members > 0 && squad->task.kind != VH_TASK_OVERRULED &&
           squad->task.role != VH_SQUAD_ROLE_UNARMED;
}

#endif
