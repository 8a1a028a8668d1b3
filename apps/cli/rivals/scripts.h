/* The rivals' scripts: whom a ship shoots at, and where it wants to go. */
#ifndef VOIDHELM_CLI_RIVALS_SCRIPTS_H
#define VOIDHELM_CLI_RIVALS_SCRIPTS_H

#include "rivals/contacts.h"

typedef struct script {
    const char *name;
    double range_share; /* the distance that it keeps, as a share of its gun's range */
    bool focuses;       /* it takes the weakest enemy in reach */
    bool recharges;     /* once hurt, it leaves until its shield is up */
    bool jinks;
    bool baits; /* it stays out of reach of whoever aims at it, and shoots the others */
} script;

/* Null past the last. */
const script *script_at(uint32_t index);

typedef struct course {
    const contact *target; /* null if it sees no enemy, and the rest is then zero */
    vh_vec3 velocity;
    vh_vec3 jink;    /* a direction in which to strafe; or zero */
    bool is_fleeing; /* the velocity matters more than the gun */
} course;

course plan_course(const script *rules, const contacts *seen, contact *ship);

#endif
