/* Asks the world about a ship: its class, its status, and whether its orders take it to a fight. */
#ifndef VOIDHELM_SIM_STATE_PLANS_H
#define VOIDHELM_SIM_STATE_PLANS_H

#include "sim/state/state.h"

vh_class_def vhs_class_def_of(const vh_sim *sim, uint32_t ship);
vh_ship_status vhs_status_of(const vh_sim *sim, uint32_t ship);

/* The longest queue that is read. */
enum { SIM_ORDERS_READ = 16 };

typedef struct sim_plan {
    uint32_t target;     /* the enemy that it is to attack after any journeys; or SIM_NONE */
    bool leads_to_enemy; /* it has a `target`, or its journeys end within sensor range of one */
    bool is_travelling;  /* its present order is one of those journeys */
} sim_plan;

/* A ship that repeats its orders, or returns, has no plan, since it would never come to an end. */
sim_plan vhs_plan_of(const vh_sim *sim, uint32_t ship);

/* The body that an order's target stands for: of a squad or a group, one member in play. */
uint32_t vhs_find_target(const vh_sim *sim, vh_id target, bool prefers_disabled);

#endif
