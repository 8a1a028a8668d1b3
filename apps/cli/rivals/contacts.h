/* What the rivals know of a battle: each ship and solid object, as a player would see it. */
#ifndef VOIDHELM_CLI_RIVALS_CONTACTS_H
#define VOIDHELM_CLI_RIVALS_CONTACTS_H

#include "voidhelm/sim.h"
#include "voidhelm/vector.h"
#include "voidhelm/voidhelm.h"

#include <stdbool.h>

/* The main weapon that does the most damage a second. A ship is flown so that this one bears. */
typedef struct main_gun {
    uint32_t hardpoint;
    double range;            /* 0 if it is unarmed */
    double facing, half_arc; /* radians; `facing` is from -pi to pi, and positive to port */
    bool on_both_sides;
} main_gun;

static inline bool fires_ahead(const main_gun *gun)
{
    return fabs(gun->facing) < gun->half_arc && gun->half_arc < VH_PI / 2;
}

typedef struct contact {
    vh_id id, faction,
        ship_class; /* `id` is 0 in a free place; a station's class is its armament */
    bool in_play, is_target;
    vh_class_def design;
    main_gun gun;
    vh_body body;
    double hull, shield;
    vh_id aims_at; /* the enemy that its gun seems to be meant for; or 0 */

    /* What a rival remembers of its own ship. */
    bool is_flown, is_recharging;
    uint64_t random;
    vh_vec3 jink;
    double jink_until;
} contact;

/* Set `world` and `sim`, and zero the rest. */
typedef struct contacts {
    vh_world *world;
    vh_sim *sim;
    contact *at; /* by vh_id_index() */
    uint32_t count;
    uint64_t revision;
} contacts;

#define EACH_CONTACT(one, seen)                                                                    \
    for (contact *one = (seen)->at; (one) < (seen)->at + (seen)->count; (one)++)                   \
        if ((one)->in_play)

vh_status contacts_refresh(contacts *seen);

/* Fills in every `aims_at`, from where the hulls point. */
void contacts_guess_aims(contacts *seen);

/* Whether `other` is an enemy that can be hurt, within the ship's sensor range. */
bool sees_enemy(const contacts *seen, const contact *ship, const contact *other);

/* From one's centre to the other's surface, as ranges are measured. */
static inline double gap_to(const contact *from, const contact *to)
{
    return vh_distance(from->body.position, to->body.position) - to->design.radius;
}

static inline vh_vec3 line_to(const contact *from, const contact *to)
{
    return vh_unit_or(vh_sub(to->body.position, from->body.position), from->body.forward);
}

static inline vh_vec3 port_of(const contact *ship)
{
    return vh_cross(ship->body.up, ship->body.forward);
}

#endif
