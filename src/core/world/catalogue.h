/* What ships are made from: factions, weapons and classes, with what follows from each. */
#ifndef VH_WORLD_CATALOGUE_H
#define VH_WORLD_CATALOGUE_H

#include "shared/pool.h"
#include "voidhelm/classes.h"
#include "voidhelm/weapons.h"

enum { VH_NO_FACTION = VH_MAX_FACTIONS };

typedef struct vh_faction {
    uint8_t relations[VH_MAX_FACTIONS + 8]; /* by index; VH_NO_FACTION is neutral to all */
    vh_slice name, overrides;
    vh_id biggest_capitals[2]; /* two, since the biggest cannot shelter beside itself */
    uint32_t members;
    uint32_t max_attackers;  /* in force for its ships */
    uint32_t enemy_bits;     /* vh_faction_bit() of each enemy */
    uint16_t commander;      /* VH_COMMANDER_* */
    uint16_t shares_sensors; /* some member may have that setting */
} vh_faction;

/* Searches tell the first factions apart by a bit each. The others share one bit, and are told
 * apart after the search. */
enum {
    VH_OWN_BITS = 14,
    VH_SHARED_BIT = 1 << VH_OWN_BITS,
    VH_FACTION_BITS = 2 * VH_SHARED_BIT - 1
};

static inline uint32_t vh_faction_bit(uint32_t faction)
{
    return faction < VH_OWN_BITS ? 1U << faction : VH_SHARED_BIT;
}

typedef struct vh_weapon {
    vh_weapon_def def; /* its pointers are null */
    vh_slice name;
    double scatter;                    /* how far a shot can stray for each unit that it flies */
    double versus_shield, versus_hull; /* as its list of VH_LIST_VERSUS has them */
    uint32_t has_versus;               /* that list is not empty */
    uint32_t has_versus_tags;          /* it names more than shield and hull */
} vh_weapon;

typedef struct vh_hardpoint {
    vh_vec3 axis;                /* of its arc, in the ship frame */
    double arc_cosine, arc_sine; /* of half the arc */
    uint64_t key;                /* identifies it across a change of layout */
    double price;      /* of the energy and heat of a shot, to compare the guns of its class */
    double idle_share; /* of its rate of fire, lost to magazines, energy and heat */
    vh_hardpoint_def def;
} vh_hardpoint;

/* Agility ranks: how soon a ship can get out of the way. Of two ships, the nimbler one has to. */
enum { VH_NIMBLE, VH_STEADY, VH_SLUGGISH, VH_NOT_AVOIDING, VH_AGILITIES };

/* What a hull's engines can do. Angles are in radians, and no limit is VH_ENDLESS. */
typedef struct vh_handling {
    double max_speed, acceleration;
    double strafe; /* what it has in every direction without turning; see flight/thrust.h */
    double ahead, reverse, lateral; /* what its thrusters give each way */
    double drag;
    double turn_rate, roll_rate, turn_acceleration;
    double min_speed; /* of a naval ship */
    double seconds_per_radian;
    uint16_t is_naval, can_move;
    uint32_t agility;    /* VH_NIMBLE and so on */
    uint32_t is_uneven;  /* its thrusters differ by direction */
    uint32_t has_forces; /* that, or it has drag */
} vh_handling;

/* The most acceleration along the bow: the main engine and the thrusters together. */
static inline double vh_forward_thrust(const vh_handling *handling)
{
    return handling->acceleration + handling->ahead;
}

/* Inside the library a built ship's `forward` is the way that it accelerates best, so that every
 * rule for inertial ships holds for it too. The API turns that from and to its bow. */
typedef struct vh_build {
    vh_slice layout, thrusters;
    double axis_x, axis_y; /* that way, in the frame of the layout */
    double lever;          /* of its drive */
    double retro;          /* its acceleration straight astern of that */
    double turn_gain;      /* how much more turn it must ask for than it gets */
    double turn_push;      /* the speed that it gains with each radian a second of spin */
} vh_build;

typedef struct vh_class {
    vh_handling handling;
    vh_slice hardpoints, name, overrides;
    vh_id origin; /* of a class that one ship has to itself; else 0 */
    vh_build build;
    uint32_t members;
    uint32_t has_default_sensors; /* its sensor_range follows its weapons, speed and size */
    uint32_t has_default_mass, has_default_roll_rate; /* they follow its size and its turn_rate */
    vh_class_def def;                                 /* its pointers are null */
} vh_class;

#endif
