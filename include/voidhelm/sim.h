/* The simulator: flight, shots, damage and collisions, for a host with no physics of its own. It is
 * a separate library (voidhelm::sim), and uses the world only through the public API.
 *
 * The caller fills a world and keeps it. The simulator simulates every ship and object there,
 * follows later additions, changes and removals, removes what is destroyed, and leaves the world
 * current after each step. It makes the calls of a frame (think, facts, commands, events)
 * itself. */
#ifndef VOIDHELM_SIM_H
#define VOIDHELM_SIM_H

#include "voidhelm/base.h"
#include "voidhelm/commands.h"
#include "voidhelm/orders.h"
#include "voidhelm/parts.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct vh_sim vh_sim;

/* What ends a run before its duration is up. */
enum {
    VH_UNTIL_VICTORY = 0,   /* no two enemy factions both have ships left or still to arrive */
    VH_UNTIL_DURATION = 1,  /* nothing */
    VH_UNTIL_DESTROYED = 2, /* `until_target` is gone; if by a gate, its faction wins */
    VH_UNTIL_GATED = 3,     /* the same, for a ship that is meant to reach a gate */
    /* A faction has met all its objectives (see missions.h), and wins. Or one has failed, and the
     * strongest enemy that has none of its own wins. */
    VH_UNTIL_OBJECTIVES = 4
};

/* Which events are queued, as flags. One that is not wanted costs nothing. */
enum {
    VH_SIM_REPORT_SHOTS = 1,  /* fired, shot ended and blast */
    VH_SIM_REPORT_HITS = 2,   /* hit */
    VH_SIM_REPORT_BODIES = 4, /* destroyed, collided, rammed, arrived, gated, cargo, parts */
    VH_SIM_REPORT_MINDS = 8,  /* the world's own VH_EVENT_* */
    VH_SIM_REPORT_ALL = 15
};

typedef struct vh_sim_def {
    double tick_rate; /* steps a second, 1 to 10,000; default 60 */
    double duration;  /* seconds; negative is endless; default 600 */
    /* Under VH_UNTIL_VICTORY, the seconds without damage, after the first hit and the last arrival,
     * that make a draw once no ship is closing with an enemy; 0 is never; default 120. */
    double stalemate;
    /* Hit points that each of two equal masses loses for each length_scale a second of closing
     * speed. Between unequal masses the lighter takes more of the same total. Default 0.5. */
    double collision_damage;
    uint32_t until;       /* VH_UNTIL_*; default victory */
    vh_switch collisions; /* default 1; 0 lets hulls pass through each other */
    vh_id until_target;   /* a ship; under VH_UNTIL_DESTROYED it may be an object */
    uint32_t report;      /* VH_SIM_REPORT_* flags; default all */
    uint32_t max_events;  /* unread events to keep (see VH_EVENT_LOST); default 1,048,576 */
    /* At a friendly port: the share of its whole hull that a ship regains in a second (default
     * 0.05), and the seconds after which its ammunition is refilled (default 5). */
    double repair_rate;
    double rearm_time;
    double
        wreck_time; /* seconds for which a laden ship's wreck or a shed part lasts; default 600 */
} vh_sim_def;

VH_API void vh_sim_def_init(vh_sim_def *def, uint32_t size);

/* `def` may be null for the defaults. The allocator, seed, axes and parallel_for are the world's,
 * which must outlive the simulator. vh_world_error() gives the cause of a refusal. */
VH_API vh_status vh_sim_create(vh_world *world, const vh_sim_def *def, uint32_t size, vh_sim **sim);
VH_API void vh_sim_destroy(vh_sim *sim);

VH_API vh_status vh_sim_get(vh_sim *sim, vh_sim_def *def, uint32_t size);

/* Changes the rules from the next step on; `tick_rate` only before the first. A run that has ended
 * goes on if the new rules allow. */
VH_API vh_status vh_sim_update(vh_sim *sim, const vh_sim_def *def, uint32_t size);

VH_API vh_world *vh_sim_world(const vh_sim *sim);

/* Why the latest refused vh_sim_* call was refused. Valid until the next refusal. */
VH_API const char *vh_sim_error(const vh_sim *sim);

/* Plays one tick; once the run has ended it does nothing. If memory runs out in mid-tick, this and
 * every later step return VH_ERROR_MEMORY. */
VH_API vh_status vh_sim_step(vh_sim *sim);

/* The simulated seconds: the steps taken, divided by tick_rate. */
VH_API double vh_sim_time(const vh_sim *sim);

/* A digest of the simulator's state and the world's: the same on every platform, and cheap enough
 * for every tick. It does not depend on `report`. */
VH_API uint64_t vh_sim_hash(const vh_sim *sim);

/* Writes a snapshot (see state.h): the world's chunk, and then the simulator's, "VHSM", with its
 * rules, script, shots, statistics and unread events. `length` gets the size. If that is over
 * `capacity` the call returns VH_ERROR_CAPACITY; a null `buffer` gets only the size. It changes
 * nothing. */
VH_API vh_status vh_sim_save(vh_sim *sim, void *buffer, uint64_t capacity, uint64_t *length);

/* Makes the simulator and its world, which may be empty, what the snapshot holds; the world keeps
 * its hooks. The run goes on with the same bits. A snapshot that is damaged, cut short or from a
 * newer format is refused with VH_ERROR_FORMAT, and both stay as they were. */
VH_API vh_status vh_sim_load(vh_sim *sim, const void *snapshot, uint64_t length);

/* Makes `to` and its world equal to `from` and its world, all but the hooks: for rollback. It
 * allocates only if `from` has ever held more than `to`. A refusal leaves `to` as it was. */
VH_API vh_status vh_sim_copy(vh_sim *to, const vh_sim *from);

/* Takes the body and the condition of a ship or an object from the world again, after the caller
 * has set them there (to teleport or to repair it). Otherwise the next step overwrites them. */
VH_API vh_status vh_sim_refresh(vh_sim *sim, vh_id id);

/* As vh_world_shift_origin(), with the simulator's shots, script and unread events too. If that is
 * called in its place, these follow only at the next step or the next call that schedules. */
VH_API vh_status vh_sim_shift_origin(vh_sim *sim, const vh_vec3 *origin);

/* Steps at fixed times. The simulator also carries out the world's mission (see missions.h), whose
 * steps can wait for conditions. A step happens at the first tick at or after its `time`, before
 * ships think; steps of equal time happen in the order given. One whose ship or object is gone does
 * nothing, and neither does one whose orders the world refuses: see vh_sim_notes(). */

/* Brings a ship that was added with `in_play` 0 into play. Until then it counts as a survivor. */
VH_API vh_status vh_sim_schedule_arrival(vh_sim *sim, vh_id ship, double time);

/* The same, but it arrives docked with `host`, and is put beside that unless it is there already.
 * If no port is free it only lies beside it; if the host is gone it arrives as any ship does. */
VH_API vh_status vh_sim_schedule_docked_arrival(vh_sim *sim, vh_id ship, double time, vh_id host);

/* As vh_ship_give_orders(). Paths are copied. A waypoint whose ship or object is gone by then is
 * left out, and so is an order whose target or whole path is gone. `how` is a VH_QUEUE_*.
 * Optional: `how`. */
VH_API vh_status vh_sim_schedule_orders(vh_sim *sim, double time, vh_id ship, uint32_t how,
                                        const vh_order *orders, uint32_t count, uint32_t size);

/* As if `attacker`, which may be 0, had fired from where it is. */
VH_API vh_status vh_sim_schedule_hit(vh_sim *sim, double time, vh_id victim, vh_id attacker,
                                     double damage);
VH_API vh_status vh_sim_schedule_destroy(vh_sim *sim, double time, vh_id target);

/* Whenever the ship has jumped out or been destroyed, an undamaged one with its name, class and
 * settings arrives `delay` seconds later: where the ship is now, with the cargo and the carrier
 * that it has now, docked with `host` unless that is 0, and with these orders. It has a new id, and
 * counts as a survivor meanwhile. Where the orders name a ship that returns too, they mean its
 * latest id. Optional: `host` and `orders`. */
VH_API vh_status vh_sim_schedule_return(vh_sim *sim, vh_id ship, double delay, vh_id host,
                                        const vh_order *orders, uint32_t count, uint32_t size);

/* From now on the object gains `rate` cargo a second, in whole units, while it has less than
 * `most`. */
VH_API vh_status vh_sim_schedule_regrowth(vh_sim *sim, vh_id object, double rate, double most);

/* Controls for a ship that a player flies. */

/* Holds the controls of `command->ship`, which must have VH_HOST_HELM, until they are set again.
 * Reads only throttle, strafe, yaw, pitch, roll and boost. A built ship gets the throttles that
 * vh_layout_steer() finds for them. */
VH_API vh_status vh_sim_steer(vh_sim *sim, const vh_command *command, uint32_t size);

/* Fires a hardpoint of `aim->ship`, which must have VH_HOST_TRIGGERS, in the next step if it is
 * ready then. Reads only hardpoint, target, guided_shot and direction, so an entry from
 * vh_world_read_aims() will do. The direction is held within the arc; zero is the arc's middle. */
VH_API vh_status vh_sim_fire(vh_sim *sim, const vh_aim *aim, uint32_t size);

/* Events. Kinds below 1000 are the world's VH_EVENT_*. Skip those that you do not know. */
enum {
    /* `ship` fired `weapon` from hardpoint `detail` at `other` (0 for a guided shot, or for
     * nothing). `position` is the muzzle; `vector` is the shot's velocity, or where a beam ends. */
    VH_SIM_EVENT_FIRED = 1000,
    /* A projectile or a guided shot of `ship` ended at `position`. `detail` is the VH_SHOT_*, and
     * `other` what it struck or who shot it down. A beam has no such event. */
    VH_SIM_EVENT_SHOT_ENDED = 1001,
    /* A shot of `ship` burst at `position`; `amount` is the radius. */
    VH_SIM_EVENT_BLAST = 1002,
    /* `ship` took `amount` damage from `other` at `position`. `vector` is the shot's direction.
     * A scripted hit has no weapon and no shot. */
    VH_SIM_EVENT_HIT = 1003,
    /* `ship` was destroyed by `other` (or 0) at `position`, moving at `vector`; `amount` is its
     * radius. Its id is stale, but vh_world_name() knows it until something is added. A station
     * keeps its id, and is a wreck from then on. */
    VH_SIM_EVENT_DESTROYED = 1004,
    /* `ship` and `other` began to touch at `position`; `amount` is the closing speed, and `vector`
     * the unit normal toward `other`. Once for the pair. */
    VH_SIM_EVENT_COLLIDED = 1005,
    /* `ship`, at `position`, rammed `other` for `amount` damage; in place of hit and collided. */
    VH_SIM_EVENT_RAMMED = 1006,
    /* `ship` came into play at `position`, moving at `vector`. */
    VH_SIM_EVENT_ARRIVED = 1007,
    /* `ship` jumped out through the gate `other` at `position`, moving at `vector`; `amount` is its
     * radius. Its id is stale, as after VH_SIM_EVENT_DESTROYED. */
    VH_SIM_EVENT_GATED = 1008,
    /* `ship` took `amount` of cargo from `other`; or, if that is negative, delivered it. */
    VH_SIM_EVENT_CARGO = 1009,
    /* `ship` built `scrap` in as `placement`, now the last of its layout, whose middle is at
     * `position`. The scrap's id is stale. */
    VH_SIM_EVENT_PART_ADDED = 1010,
    /* `ship` lost `placement` to `other` (or 0) at `position`. `detail` is the VH_PART_*, and
     * `scrap` what the part has become, or 0. A ship that is destroyed has no such events. */
    VH_SIM_EVENT_PART_LOST = 1011,
    /* `ship` boarded `other`, which is of its faction from now on. */
    VH_SIM_EVENT_BOARDED = 1013
};

enum { VH_PART_DESTROYED = 1, VH_PART_CUT_OFF = 2 };

enum { VH_SHOT_STRUCK = 1, VH_SHOT_EXPIRED = 2, VH_SHOT_INTERCEPTED = 3 };

/* Its first fields are those of a vh_event. `ship` and `other` may be objects, and may be stale. */
typedef struct vh_sim_event {
    uint32_t kind; /* VH_SIM_EVENT_* or VH_EVENT_* */
    uint32_t detail;
    uint32_t outcome;
    uint32_t reason;
    double time; /* as vh_sim_time(): the start or the end of a tick; never falls */
    vh_id ship;
    uint64_t tag; /* the ship's; 0 for a shooter that is gone */
    vh_id other;
    double amount;
    vh_id weapon;  /* or 0 */
    uint64_t shot; /* the shot's key, which no other shot of the run has; or 0 */
    vh_vec3 position;
    vh_vec3 vector;
    vh_placement placement;
    vh_id scrap;
} vh_sim_event;

/* Takes the oldest unread event. Returns 0 if there is none. */
VH_API vh_switch vh_sim_next_event(vh_sim *sim, vh_sim_event *event, uint32_t size);

/* A projectile or a guided shot in flight. */
typedef struct vh_sim_shot {
    uint64_t key;
    vh_id ship; /* that fired it; may be stale */
    vh_id faction;
    vh_id weapon;
    vh_id target; /* that a guided shot pursues; else 0 */
    vh_vec3 position;
    vh_vec3 velocity;
} vh_sim_shot;

/* Oldest first. `capacity` and `count` work as in vh_world_read_commands(). */
VH_API vh_status vh_sim_read_shots(vh_sim *sim, vh_sim_shot *shots, uint32_t capacity,
                                   uint32_t size, uint32_t *count);

/* The result of a run, and its statistics. */

enum { VH_SIM_RUNNING = 0, VH_SIM_VICTORY = 1, VH_SIM_DRAW = 2, VH_SIM_TIMEOUT = 3 };

/* Returns a VH_SIM_*, from VH_SIM_RUNNING to VH_SIM_TIMEOUT. */
VH_API uint32_t vh_sim_outcome(const vh_sim *sim);

/* The faction that won; 0 without a victory. Enemies of whom half or more escaped, counted by their
 * hulls' hit points, are not beaten. */
VH_API vh_id vh_sim_winner(const vh_sim *sim);

/* The faction's margin of victory so far, from -1 to 1: the share of its side's worth that is left,
 * less that of its enemies. Its side is itself and its friends. It is 0 if either has had no ships.
 *
 * A ship is worth its class's `cost`, times the share of its hull that is left. If any ship of
 * those sides is unpriced, each class's hull plus shield stands for its cost. A ship that escaped
 * or is yet to arrive is whole, and one that is disabled or captured is lost. Stations do not
 * count. It looks at every ship, so do not call it in each tick. */
VH_API vh_status vh_sim_margin(vh_sim *sim, vh_id faction, double *margin);

/* "running", "victory", "draw" or "timeout"; "" for a value that is not listed. `outcome` is a
 * VH_SIM_*. */
VH_API const char *vh_sim_outcome_name(uint32_t outcome);

/* Why the run ended, as a sentence in English; "" while it goes on. `length` gets the text's length
 * without its terminator. If that does not fit in `capacity` the call returns VH_ERROR_CAPACITY; a
 * null `text` gets only the length. */
VH_API vh_status vh_sim_reason(vh_sim *sim, char *text, uint32_t capacity, uint32_t *length);

/* What a designer would want explained about the run so far, one note a line: failed orders, steps
 * of the script that were refused, ships that never fired, fleets out of sensor range and so on.
 * Like cases share a note, and there are at most 42. It looks at every ship, so do not call it in
 * each tick. The text is returned as by vh_sim_reason(), and its wording may change. */
VH_API vh_status vh_sim_notes(vh_sim *sim, char *text, uint32_t capacity, uint32_t *length);

/* The same for what can be seen before the first step: no enemies, fleets that will never see each
 * other, orders that cannot be carried out, ships that start inside things and so on. */
VH_API vh_status vh_sim_warnings(vh_sim *sim, char *text, uint32_t capacity, uint32_t *length);

enum {
    VH_STATS_BY_FACTION = 0, /* a row for every faction, its stations' fire included */
    VH_STATS_BY_CLASS = 1,   /* a row for each faction and class that it has fielded */
    VH_STATS_BY_WEAPON = 2   /* a row for each faction and weapon that it has carried */
};

/* Damage is what shields and hulls really lost. A weapon's row has no ships and takes no damage. */
typedef struct vh_sim_stats {
    vh_id faction;
    vh_id ship_class;   /* by class; else 0. A station counts under its armament, as no ship, and a
                           built ship under vh_class_get_origin() */
    vh_id weapon;       /* by weapon; else 0 */
    uint64_t ships;     /* survivors + escaped + losses */
    uint64_t survivors; /* still in the world, those yet to arrive included */
    uint64_t escaped;   /* left the world undestroyed, by a gate, or removed by the caller */
    uint64_t losses;
    uint64_t kills; /* enemy ships and objects to which it dealt the last blow */
    uint64_t shots;
    uint64_t hits;          /* shots that struck an enemy or its guided shot, each counted once */
    uint64_t friendly_hits; /* shots that struck a friend, each counted once */
    double damage_dealt;    /* to enemies, by shots and rams */
    double damage_taken;    /* from any cause */
} vh_sim_stats;

/* `by` is a VH_STATS_BY_*. Rows come by rising vh_id_index() of the faction, then of the class or
 * weapon. `capacity` and `count` work as in vh_world_read_commands(). Optional: `by`. */
VH_API vh_status vh_sim_read_stats(vh_sim *sim, uint32_t by, vh_sim_stats *rows, uint32_t capacity,
                                   uint32_t size, uint32_t *count);

#ifdef __cplusplus
}
#endif
#endif
