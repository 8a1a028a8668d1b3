/* Choosing one squad's task. */
#ifndef VH_COMMAND_TASKS_H
#define VH_COMMAND_TASKS_H

#include "core/world/commander.h"

/* A task, and the order that carries it out. */
typedef struct vh_task_choice {
    uint32_t kind;  /* VH_TASK_* */
    uint32_t order; /* VH_ORDER_*; none to leave the squad without */
    vh_id target;
    vh_vec3 position;
    double speed; /* a cap on cruising; 0 for none */
    vh_decision_record why;
} vh_task_choice;

/* The squad must have been measured in this tick, and have members. */
vh_task_choice vh_choose_task(const vh_world *world, const vh_commander *commander,
                              vh_assignment *squad);

#endif
