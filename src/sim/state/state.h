/* Everything that a simulator holds: plain data in flat arrays, linked by index. Each member is
 * also listed in snapshot/schema.c. */
#ifndef VOIDHELM_SIM_STATE_STATE_H
#define VOIDHELM_SIM_STATE_STATE_H

#include "shared/array.h"
#include "shared/prefetch.h"
#include "voidhelm/sim.h"
#include "voidhelm/vector.h"
#include "voidhelm/voidhelm.h"

#include <stdbool.h>
#include <stddef.h>

#define SIM_NONE UINT32_MAX

typedef struct sim_faction {
    vh_id id;             /* 0 for a free index */
    uint32_t ships;       /* in play or not */
    uint32_t has_met;     /* whether it and an enemy have ever had ships at the same time */
    double hull_removed;  /* the hit points, when whole, of its ships that the game has removed */
    double captured;      /* its ships that were boarded */
    double hull_captured; /* their hit points when whole */
} sim_faction;

typedef struct sim_weapon {
    double damage, range, speed, blast_radius;
    double spread, turn_rate; /* radians, and radians a second */
    double hull;              /* of a guided shot */
    uint32_t kind, inherits_velocity;
    uint32_t has_versus;
    uint32_t is_limited; /* by energy, heat, a magazine or a lock time */
} sim_weapon;

/* Angles are in radians. */
typedef struct sim_class {
    double max_speed, acceleration, strafe;
    double reverse, lateral, drag;
    double min_speed, boost_factor;
    double turn_rate, roll_rate, turn_acceleration;
    double radius, half_length, mass;
    double hull, shield, shield_regen, cargo_space;
    double disabled_hull; /* the hit points under which a ship is disabled */
    uint32_t flight, hardpoint_count, ports, shield_sides;
    uint32_t has_forces; /* drag, or thrusters that differ by direction */
    uint32_t reserved;
} sim_class;

enum {
    SIM_SHIP = 1,
    SIM_IN_PLAY = 2,
    SIM_MOVES = 4, /* its body goes to the world after each step */
    SIM_BREAKABLE = 8,
    SIM_CHANGED = 16,          /* it is listed in `changed` */
    SIM_DYING = 32,            /* it is listed in `dying` */
    SIM_JUMPING = 64,          /* it is removed because it leaves by a gate, not destroyed */
    SIM_DOCKED = 128,          /* it is listed in `docks` */
    SIM_BUILT = 256,           /* it has an entry in `builds` */
    SIM_LOOSE = 512,           /* a part adrift as scrap: it can be pushed, and slows to a stop */
    SIM_OWN_HANDLING = 1 << 20 /* it has a boost, or the host has changed its handling */
};

/* The fields of a ship or an object that every pass reads. */
typedef struct sim_role {
    uint32_t flags;      /* SIM_*; 0 for a free index */
    uint32_t ship_class; /* an index: an object's armament, or SIM_NONE */
    double speed_bound;  /* the speed that the BVH assumes it will not exceed */
} sim_role;

/* A hull's path through this tick, and its shape: a sphere, or a capsule whose axis lies along the
 * bow. A box has half its shortest edge as `radius`, and the rest of its bounding radius as
 * `half_length`. The rules ask physics/shape.h about the shape. */
typedef struct sim_sweep {
    vh_vec3 start, step;
    double radius; /* 0 for whatever is not solid, or not there */
    double half_length;
} sim_sweep;

/* Whether a ship has been nearing the enemy while a stalemate is due. */
enum { SIM_APPROACH_NOT_BEGUN, SIM_APPROACH_UNDER_WAY, SIM_APPROACH_OVER };

/* What is needed only when a body fires or is hurt. */
typedef struct sim_record {
    double hull, shield, cargo;
    uint64_t random;
    uint32_t faction;           /* an index, or SIM_NONE */
    uint32_t tally;             /* its faction's and class's, or SIM_NONE */
    uint32_t ports, next_place; /* the second is the spot for the next ship placed beside it */
    uint32_t dock;              /* an index, while it is docked */
    uint32_t respawn;           /* an index into `respawns` plus 1; 0 if it does not respawn */
    float enemy_gap;            /* to its nearest enemy, at the last check for a stalemate */
    uint8_t approach;           /* SIM_APPROACH_* */
    uint8_t has_fired;
    uint16_t object_kind; /* VH_OBJECT_*; UINT16_MAX for a ship */
} sim_record;

/* A docked ship. The vectors are in its host's frame. */
typedef struct sim_dock {
    vh_id host;
    vh_vec3 offset, forward, up;
    double since;
    uint32_t ship, is_rearmed;
} sim_dock;

typedef struct sim_part {
    vh_placement place;
    double hull, whole; /* its hit points now, and when undamaged */
    double thrust, torque;
    int32_t wide, high; /* cells, along the ship's x and y */
    uint32_t ship;      /* an index; SIM_NONE in a gap between runs */
    uint32_t loss;      /* VH_PART_*, until the tick is settled; else 0 */
} sim_part;

/* A built ship. The vectors are in its own frame. */
typedef struct sim_build {
    vh_vec3 centre;               /* of mass, from the middle of the cell 0, 0 */
    double mass, inertia, thrust; /* the last is that of all its engines together */
    vh_vec3 force;                /* in this tick */
    double torque;                /* to port */
    double acceleration;          /* the most that it has without turning */
    vh_id broken_by;
    uint32_t first, count;        /* its run of `parts`, in layout order */
    uint32_t is_broken, reserved; /* a part was destroyed in this tick */
} sim_build;

/* A ship's request to build a piece of scrap in, which waits until the tick is settled. */
typedef struct sim_part_request {
    vh_id ship, scrap;
} sim_part_request;

/* The wreck of a ship, or a part that it shed; the wreck of a station stays for ever. */
typedef struct sim_wreck {
    vh_id id;
    double until;
} sim_wreck;

/* An object whose cargo grows back. */
typedef struct sim_regrowth {
    vh_id id;
    double rate, most;
    double grown; /* toward the next whole unit */
} sim_regrowth;

/* How a ship is replaced each time it is destroyed or leaves. */
typedef struct sim_respawn {
    vh_body start; /* where each begins; the id is the original ship's */
    vh_id latest, host, carrier;
    double delay, cargo;
    uint32_t first_order, order_count; /* among the script's */
} sim_respawn;

/* The leading fields of a vh_command. Reading only these saves two thirds of the memory traffic. */
typedef struct sim_controls {
    vh_id ship;
    uint64_t tag;
    double throttle;
    vh_vec3 strafe;
    double yaw, pitch, roll;
} sim_controls;
_Static_assert(sizeof(sim_controls) == offsetof(vh_command, acceleration), "not a command's head");

/* A solid body's entry in the BVH: its bounding sphere, and a speed that it will not exceed. */
typedef struct sim_sphere {
    vh_vec3 centre;
    double radius, speed;
    uint32_t body, is_ship;
} sim_sphere;

typedef struct sim_node {
    vh_vec3 low, high;
    double radius, speed; /* the largest among its spheres */
    uint32_t begin, end;  /* its spheres */
    uint32_t child;       /* the first of two; 0 in a leaf */
    uint32_t depth;
} sim_node;

enum { SIM_NODE_WIDTH = 8 };

/* Three levels of the binary tree flattened into one node, so that a search tests its eight boxes
 * at once. */
typedef struct sim_wide_node {
    vh_vec3 origin;
    double size, radius; /* its extent, which scales the rounding margin; its largest sphere */
    float centres[3][SIM_NODE_WIDTH], halves[3][SIM_NODE_WIDTH], speeds[SIM_NODE_WIDTH];
    uint32_t links[SIM_NODE_WIDTH];  /* a wide node, or a leaf's first sphere */
    uint8_t spheres[SIM_NODE_WIDTH]; /* how many the leaf has; 0 for a wide node */
    uint32_t node, count;
} sim_wide_node;

typedef struct sim_bvh {
    VH_ARRAY(sim_sphere) spheres;
    VH_ARRAY(sim_node) nodes;
    VH_ARRAY(sim_wide_node) wide_nodes;
    uint64_t fitted;   /* the tick whose positions it holds */
    uint32_t refits;   /* since it was last rebuilt */
    uint32_t is_stale; /* a body appeared, was moved or passed its speed bound: rebuild */
} sim_bvh;

enum { SIM_MAX_NEIGHBOURS = 8, SIM_MAX_CANDIDATES = 4 };

/* The bodies that one may touch before the tree is next fitted. The smaller of a pair lists it. */
typedef struct sim_neighbours {
    uint8_t count;
    uint8_t close;    /* a bit for each that needs an exact test this tick */
    uint8_t touching; /* a bit for each whose contact has begun and not ended */
    uint8_t piled;    /* in a pile: the bit of the ship from which it separates this tick */
    uint32_t bodies[SIM_MAX_NEIGHBOURS];
} sim_neighbours;

/* Who is credited with damage. It stays valid after that ship is gone, since its shots fly on. */
typedef struct sim_source {
    vh_id ship;
    uint32_t tally, weapon_tally; /* or SIM_NONE */
} sim_source;

/* A body that a shot may strike, and the ticks in which it may, counted from the listing. */
typedef struct sim_candidate {
    uint32_t body;
    uint16_t first, last;
} sim_candidate;

/* A beam is a shot that lasts one step, and whose `velocity` is its whole ray. */
typedef struct sim_shot {
    vh_vec3 position, velocity;
    double life;     /* seconds left */
    double share;    /* of this tick, or of a beam's ray, at which it ends */
    uint32_t struck; /* a body; or SIM_NONE */
    uint8_t kind;    /* VH_WEAPON_* */
    uint8_t ending;  /* VH_SHOT_*; 0 while it flies on */
    uint8_t hardpoint;
    uint8_t is_interceptor; /* `target` is the key of a guided shot */
    uint16_t known_ticks;   /* for which `candidates` holds all that it can strike */
    uint16_t used_ticks;
    uint16_t due_ticks;       /* until it should meet its target; 0 if that is past or unknown */
    uint16_t candidate_count; /* above SIM_MAX_CANDIDATES if they did not fit */
    sim_candidate candidates[SIM_MAX_CANDIDATES];
    uint64_t key;
    uint64_t target;
    sim_source source;
    double damage, blast_radius;
    double turn_rate;   /* of a guided shot */
    double fuse_radius; /* of an interceptor */
    double hull;        /* that a guided shot has left; at 0 any hit stops it */
} sim_shot;

/* A body that is to be removed at the end of the tick. */
typedef struct sim_death {
    vh_id by;               /* the killer, or the gate */
    uint32_t body, faction; /* the killer's, as an index; or SIM_NONE */
} sim_death;

enum { SIM_DO_ARRIVE, SIM_DO_ORDERS, SIM_DO_HIT, SIM_DO_DESTROY, SIM_DO_RESPAWN };

/* Something that the script does at a set time. */
typedef struct sim_cue {
    double time;
    uint64_t serial;      /* orders cues of equal time */
    vh_id subject, other; /* the attacker, or the host with which it arrives docked */
    double damage;
    uint32_t action; /* SIM_DO_* */
    uint32_t first_order, order_count;
    uint32_t how;     /* VH_QUEUE_* */
    uint32_t respawn; /* of a return: as in sim_record */
    uint32_t waits;   /* how often that has been put off for traffic */
} sim_cue;

/* An order of the script. Its pointers are null: the path is a run of the script's waypoints. */
typedef struct sim_order {
    vh_order order;
    uint32_t first_waypoint, waypoint_count;
} sim_order;

typedef struct sim_script {
    VH_ARRAY(sim_cue) cues; /* a binary heap, the soonest first */
    VH_ARRAY(sim_order) orders;
    VH_ARRAY(vh_waypoint) waypoints;
    uint64_t serial;
    double last_arrival;
    uint32_t lasting_orders, lasting_waypoints; /* so many are kept, for ships that return */
} sim_script;

/* How the battle stands, and what is needed to decide it. */
typedef struct sim_outcome {
    uint32_t kind;    /* VH_SIM_RUNNING and so on */
    uint32_t recount; /* ships or relations changed since the sides were last counted */
    vh_id winner;
    vh_id target_faction, killer_faction; /* of `until_target` */
    vh_id target_gate;                    /* by which it left; or 0 */
    uint32_t target_is_gone, reserved;    /* a station is still there, as a wreck */
    double last_damage;                   /* negative before the first hit */
    uint32_t closing_checks;              /* made since the last damage */
    uint32_t is_closing;                  /* what the latest of them found */
} sim_outcome;

enum { SIM_NOTE_SIZE = 368 };

/* Something that the result should explain. Cases that agree in the first three members share one
 * note, whose text tells of the first. */
typedef struct sim_note {
    uint32_t kind; /* SIM_NOTE_*, in notes.h */
    uint32_t tally, cause;
    uint32_t count;
    char text[SIM_NOTE_SIZE];
} sim_note;

typedef VH_ARRAY(sim_note) sim_notes;

enum { SIM_HIT_BATCH = 32 };

/* Items in a chunk: enough that the work outweighs the cost of handing it to a thread. */
enum { SIM_CHUNK = 256 };

/* What the parallel passes found in a chunk of bodies, so that no serial pass need read them all.
 */
typedef struct sim_chunk_summary {
    bool all_move;
    uint16_t close_count;
    uint8_t close[SIM_CHUNK]; /* the offsets of those that have a close neighbour */
} sim_chunk_summary;

struct vh_sim {
    vh_world *world;
    vh_world_def host;
    vh_allocator allocator;
    vh_sim_def def;
    vh_vec3 up;
    double handedness; /* 1 or -1: port is this times cross(up, forward) */
    double dt;
    uint64_t tick;
    double now;           /* the time that events get: the tick's start, then its end */
    uint64_t revision;    /* the world's, at the last sync */
    vh_vec3 first_origin; /* the world's, when its positions were last shifted */
    vh_status failure;    /* once set, no further step is possible */
    bool has_avx2;
    bool has_gravity; /* in this step */
    uint8_t reserved[2];

    uint32_t spare_parts;                     /* how many of `parts` are gaps */
    uint32_t guided_count, interceptor_count; /* among `shots` */
    uint32_t has_published_guided;            /* the last list given to the world was not empty */
    uint32_t events_read;                     /* how many of `events` the host has had */
    uint32_t hit_count;                       /* in `hits` */

    /* By vh_id_index() of their kind. */
    VH_ARRAY(sim_faction) factions;
    VH_ARRAY(uint8_t) relations; /* a square of factions */
    VH_ARRAY(sim_weapon) weapons;
    VH_ARRAY(sim_class) classes;

    /* By vh_id_index() of ships and objects; those down to `neighbours` have the same count. */
    VH_ARRAY(sim_role) roles;
    VH_ARRAY(vh_body) bodies;
    VH_ARRAY(sim_sweep) sweeps;
    VH_ARRAY(sim_record) records;
    VH_ARRAY(sim_neighbours) neighbours;
    VH_ARRAY(sim_controls) player_controls; /* players' controls; empty until one steers */
    VH_ARRAY(vh_vec3) box_halves;           /* half the edges of each box; as far as the last one */
    VH_ARRAY(sim_build) builds;             /* as far as the last built ship */

    VH_ARRAY(sim_part) parts;
    VH_ARRAY(sim_part_request) part_requests;

    sim_bvh bvh;
    VH_ARRAY(sim_shot) shots; /* by rising key */
    uint64_t last_key;
    VH_ARRAY(vh_aim) player_triggers; /* players' triggers, for the next step */
    VH_ARRAY(uint32_t) changed;       /* bodies that are hurt or regaining shield */
    VH_ARRAY(sim_dock) docks;
    VH_ARRAY(sim_wreck) wrecks;
    VH_ARRAY(sim_regrowth) regrowths;
    VH_ARRAY(sim_respawn) respawns;
    VH_ARRAY(uint32_t) respawn_by_original; /* by its vh_id_index(); as in sim_record */
    sim_script script;
    sim_outcome outcome;
    sim_notes notes;
    VH_ARRAY(vh_sim_stats) tallies;
    VH_ARRAY(uint32_t) tally_order;
    VH_ARRAY(vh_sim_event) events;

    /* Scratch, with no meaning between steps. */
    VH_ARRAY(vh_id) ids;
    VH_ARRAY(sim_chunk_summary) summaries;
    VH_ARRAY(vh_aim) triggers;
    VH_ARRAY(vh_guided_shot) guided;
    VH_ARRAY(vh_unguided_shot) unguided;
    VH_ARRAY(sim_death) dying;
    vh_hit hits[SIM_HIT_BATCH];      /* of which the world has yet to be told */
    VH_ARRAY(vh_throttle) throttles; /* has room for every part */
    VH_ARRAY(vh_placement) layout;   /* this and the next have room for the largest ship */
    VH_ARRAY(uint32_t) flood_queue;
    VH_ARRAY(vh_order) queue;    /* has room for the longest in the script */
    VH_ARRAY(vh_waypoint) paths; /* has room for all of the script's */
    char error[512];
};

/* The index of a ship or an object that the simulator has; else SIM_NONE. */
static inline uint32_t sim_find(const vh_sim *sim, vh_id id)
{
    uint32_t index = id ? vh_id_index(id) : SIM_NONE;
    return index < sim->bodies.count && sim->bodies.at[index].id == id ? index : SIM_NONE;
}

/* Prefetches the body's id, position and velocity. The index may be out of range. */
static inline void sim_fetch_motion(const vh_sim *sim, uint32_t index)
{
    if (index >= sim->bodies.count)
        return;
    VH_PREFETCH(&sim->bodies.at[index].id);
    VH_PREFETCH(&sim->bodies.at[index].velocity.z);
}

/* Its role too. */
static inline void sim_fetch_body(const vh_sim *sim, uint32_t index)
{
    sim_fetch_motion(sim, index);
    VH_PREFETCH(&sim->roles.at[index]);
}

/* This asks the world, so it also knows of bodies that have not been synced yet. */
static inline bool sim_names_body(const vh_sim *sim, vh_id id)
{
    uint32_t kind = vh_id_kind(id);
    return (kind == VH_ID_SHIP || kind == VH_ID_OBJECT) && vh_world_has(sim->world, id);
}

static inline bool sim_is(const vh_sim *sim, uint32_t body, uint32_t flag)
{
    return (sim->roles.at[body].flags & flag) != 0;
}

static inline const sim_class *sim_class_of(const vh_sim *sim, uint32_t ship)
{
    return &sim->classes.at[sim->roles.at[ship].ship_class];
}

static inline bool sim_is_disabled(const vh_sim *sim, uint32_t body)
{
    return sim_is(sim, body, SIM_SHIP) &&
           sim->records.at[body].hull < sim_class_of(sim, body)->disabled_hull;
}

static inline uint32_t sim_relation(const vh_sim *sim, uint32_t one, uint32_t other)
{
    uint32_t count = sim->factions.count;
    return one < count && other < count ? sim->relations.at[one * count + other] : VH_NEUTRAL;
}

/* The index of the faction that a tally belongs to; SIM_NONE if that has been removed. */
static inline uint32_t sim_faction_of(const vh_sim *sim, uint32_t tally)
{
    if (tally == SIM_NONE)
        return SIM_NONE;
    vh_id faction = sim->tallies.at[tally].faction;
    uint32_t index = vh_id_index(faction);
    return sim->factions.at[index].id == faction ? index : SIM_NONE;
}

/* A time such as 0.1 is not exact in binary. This part of a tick keeps it from coming a tick late.
 */
#define SIM_TICK_TOLERANCE 1e-6

/* Seconds since the start, by the ticks that are complete. */
static inline double sim_elapsed(const vh_sim *sim)
{
    return (double)sim->tick / sim->def.tick_rate;
}

/* Whether the clock is at or past `time`. */
static inline bool sim_has_reached(const vh_sim *sim, double time)
{
    return (double)sim->tick >= time * sim->def.tick_rate - SIM_TICK_TOLERANCE;
}

static inline vh_vec3 sim_within_bounds(vh_vec3 v)
{
    const double most = VH_MAX_MAGNITUDE;
    return vh_vec(vh_clamp(v.x, -most, most), vh_clamp(v.y, -most, most),
                  vh_clamp(v.z, -most, most));
}

#endif
