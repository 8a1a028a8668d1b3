/* The state of squads and groups, and who is in them. Only the serial steps write any of it.
 *
 * A squad's orders say where it is to go (`goal`) and whether it fights. orders/squad_travel.h
 * takes it there, and reports back in `formation`. */
#ifndef VH_WORLD_SQUAD_H
#define VH_WORLD_SQUAD_H

#include "core/world/squad_formation.h"
#include "core/world/world.h"

/* What a squad's formation is to do. */
enum {
    VH_GOAL_STAND,    /* form up where it is, and stay */
    VH_GOAL_STOP_AT,  /* it has arrived once it stands in formation within `radius` */
    VH_GOAL_PASS,     /* it has arrived once it is within `radius`, and need not slow down */
    VH_GOAL_DISPERSED /* the members fly the order singly, and the formation only goes along */
};

typedef struct vh_squad_goal {
    vh_vec3 position, velocity; /* a goal that moves is brought up to date in every tick */
    vh_vec3 facing;             /* once it stands; or zero for the way that it came */
    double radius;
    double speed;    /* a cap on its pace; 0 for none */
    vh_id body;      /* that lies at the goal, so that the squad must stop clear of it; or 0 */
    uint32_t kind;   /* VH_GOAL_* */
    uint32_t is_new; /* it is another goal than in the last tick */
} vh_squad_goal;

typedef struct vh_squad {
    vh_slice name;
    vh_slice members; /* of vh_id, rising, with room to spare after `member_count` */
    vh_slice slots;   /* of vh_vec3: the host's own shape, if any */
    vh_slice order;   /* the first vh_queued_order */
    uint32_t member_count, order_count;
    uint32_t shape;       /* VH_FORMATION_* */
    uint32_t revision;    /* rises when a member joins or leaves, or the shape changes */
    double spacing;       /* 0 for what suits the hulls */
    vh_vec3 centre;       /* of the members that are with it, at the start of the tick */
    double spread;        /* from there to the furthest of them */
    double formed_spread; /* the same, when it last had no foe */
    vh_vec3 post;         /* where it was when its last order began or ended */
    vh_id foe;            /* that it fights, or closes on */
    double foe_met_at;    /* when a member last had one */
    vh_squad_goal goal;
    vh_squad_formation formation;
    vh_decision_record order_decision, activity_decision;
    uint32_t share_outcome, share_reason; /* the best with which a member has ended its part */
    uint8_t is_group, has_begun_order, repeats;
    uint8_t is_fighting; /* armed members leave their slots for enemies near the squad */
    uint8_t was_moved;   /* its last order was a move, so it stays where it was sent */
    uint8_t reserved[3];
} vh_squad;

/* What a ship has as a member of a squad. */
typedef struct vh_membership {
    vh_squad_slot slot;
    vh_id ship;       /* any but the slot's present owner means that this is in no squad */
    uint32_t squad;   /* its index */
    uint32_t faction; /* of the ship, when it joined */
    uint32_t outcome; /* VH_OUTCOME_*, once it has ended its part in the squad's order */

    uint32_t reserved;
} vh_membership;

/* The squad or group; null if the id is 0, stale or of another kind. */
static inline vh_squad *vh_squad_of(const vh_world *world, vh_id id)
{
    return vh_slots_have(&world->squad_ids, id) ? &world->squads.at[vh_index_of(id)] : NULL;
}

static inline vh_id vh_id_of_squad(const vh_world *world, const vh_squad *squad)
{
    return world->squad_ids.slots.at[squad - world->squads.at].id;
}

/* `member_count` ids. A removed member's stale id stays until the next think drops it. */
static inline vh_id *vh_members_of(const vh_world *world, const vh_squad *squad)
{
    return vh_pool_at(&world->pool, squad->members);
}

/* Null unless the ship is in a squad. */
static inline vh_membership *vh_membership_of(const vh_world *world, vh_id ship)
{
    uint32_t slot = vh_index_of(ship);
    bool is_member =
        ship && slot < world->memberships.count && world->memberships.at[slot].ship == ship;
    return is_member ? &world->memberships.at[slot] : NULL;
}

static inline vh_squad *vh_squad_of_ship(const vh_world *world, vh_id ship)
{
    const vh_membership *membership = vh_membership_of(world, ship);
    return membership ? &world->squads.at[membership->squad] : NULL;
}

/* The member at this index if it is with the squad: in play, not disabled, and without orders of
 * its own. Else null. */
static inline const vh_entity *vh_present_member(const vh_world *world, const vh_squad *squad,
                                                 uint32_t index)
{
    const vh_entity *ship = vh_entity_in_play(world, vh_members_of(world, squad)[index]);
    if (!ship || (ship->flags & VH_IS_DISABLED))
        return NULL;
    const vh_queued_order *queued =
        vh_pool_at(&world->pool, world->minds.at[vh_index_of(ship->id)].order);
    return !queued || queued->duty ? ship : NULL;
}

/* A goal that has moved by this share of the way to it gets a new route. */
#define VH_GOAL_DRIFT 0.2

static inline bool vh_has_goal_drifted(const vh_squad *squad)
{
    const vh_squad_formation *formation = &squad->formation;
    double way = vh_distance(squad->goal.position, formation->position);
    return vh_distance(squad->goal.position, formation->planned_for) >
           vh_max(formation->spacing, VH_GOAL_DRIFT * way);
}

/* The order's target if that is a squad or a group; else 0. */
static inline vh_id vh_group_in(const vh_order *order)
{
    return vh_kind_of(order->target) == VH_ID_SQUAD ? order->target : 0;
}

bool vh_has_member(const vh_world *world, const vh_squad *squad, vh_id id);

/* These return 0 or false if memory runs out, and have then changed nothing. */
vh_id vh_add_squad(vh_world *world, const char *name, bool is_group);
bool vh_reserve_member(vh_world *world, vh_squad *squad);
bool vh_add_member(vh_world *world, vh_squad *squad, vh_id id);

/* Takes from a ship its share of its squad's order, if it has one. */
void vh_drop_share(vh_world *world, uint32_t slot);
void vh_note_share_ended(vh_world *world, vh_id ship, uint32_t outcome, uint32_t reason);

/* The id must be a member's. */
void vh_drop_member(vh_world *world, vh_squad *squad, vh_id id);
void vh_drop_removed_members(vh_world *world, vh_squad *squad);
void vh_pop_squad_order(vh_world *world, vh_squad *squad);
void vh_remove_squad(vh_world *world, vh_squad *squad);

#endif
