/* What the host tells the world, each frame or when it changes. The host owns every fact: the
 * library never moves a ship, fires a shot or takes a hit point by itself.
 *
 * A bulk call may list any subset, in any order. One bad entry refuses the whole call. */
#ifndef VOIDHELM_FACTS_H
#define VOIDHELM_FACTS_H

#include "voidhelm/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Where a ship or an object is. `forward` and `up` need not be unit or exactly perpendicular. */
typedef struct vh_body {
    vh_id id;
    vh_vec3 position;
    vh_vec3 velocity;
    vh_vec3 forward; /* along the bow; ignored for a round object. Zero leaves a box as it lies */
    vh_vec3 up;      /* ignored in 2D, and for a round object */
    /* Radians a second, such that `forward` changes at cross(spin, forward). Left at zero, it is
     * worked out from how `forward` and `up` changed. */
    vh_vec3 spin;
} vh_body;

VH_API vh_status vh_world_set_bodies(vh_world *world, const vh_body *bodies, uint32_t count,
                                     uint32_t size);
VH_API vh_status vh_world_get_body(vh_world *world, vh_id id, vh_body *body, uint32_t size);

typedef struct vh_condition {
    vh_id id;
    double hull; /* a ship at 0 fights on until the host removes it */
    double shield;
    double cargo;
} vh_condition;

VH_API vh_status vh_world_set_conditions(vh_world *world, const vh_condition *conditions,
                                         uint32_t count, uint32_t size);
VH_API vh_status vh_world_get_condition(vh_world *world, vh_id id, vh_condition *condition,
                                        uint32_t size);

enum { VH_GAUGE_ENERGY = 1, VH_GAUGE_HEAT = 2, VH_GAUGE_BOOST = 4, VH_GAUGE_SHIELD_SIDES = 8 };

/* What a ship or an armed station has in reserve. */
typedef struct vh_gauges {
    vh_id id;
    uint32_t given;          /* VH_GAUGE_*: the members that count. When read, those that it has */
    vh_switch is_overheated; /* it goes with `heat`: the weapons are dead until that is at half */
    double energy, heat;
    double boost; /* the seconds of it that are left */
    double shield_port, shield_starboard, shield_fore, shield_aft;
} vh_gauges;

/* Overrides the library's count, which goes on from there by the class's rates and the shots that
 * are reported. The values are those after the shots of the last think, whichever of the two is
 * reported first. A gauge that the class lacks is ignored. */
VH_API vh_status vh_world_set_gauges(vh_world *world, const vh_gauges *gauges, uint32_t count,
                                     uint32_t size);
VH_API vh_status vh_world_get_gauges(vh_world *world, vh_id id, vh_gauges *gauges, uint32_t size);

typedef struct vh_hit {
    vh_id victim;
    vh_id attacker; /* or 0. A shot can outlive its shooter, so a stale id counts as 0 */
    double damage;
    vh_vec3 direction; /* in which the shot travelled; zero: straight from the attacker */
    vh_id weapon;      /* that made it; or 0. It may have been removed since */
    /* Where it struck, from the victim's centre. It tells which flank was hit; zero leaves that to
     * `direction`. */
    vh_vec3 offset;
} vh_hit;

/* Tells the victim of a hit, so that it can react. Report its new hull and shield with
 * vh_world_set_conditions(). */
VH_API vh_status vh_world_report_hit(vh_world *world, const vh_hit *hit, uint32_t size);

/* The same for many, which is quicker in a large battle. */
VH_API vh_status vh_world_report_hits(vh_world *world, const vh_hit *hits, uint32_t count,
                                      uint32_t size);

typedef struct vh_shot {
    vh_id ship;
    uint32_t hardpoint;
    uint32_t shots;
} vh_shot;

/* Shots that were really fired since the last think, a player's too. The library counts
 * ammunition and reloading from them; a hardpoint whose shot is not reported stays ready. While
 * a `ready_in` that the host gave is running, a shot changes neither that nor the ammunition. */
VH_API vh_status vh_world_report_shots(vh_world *world, const vh_shot *shots, uint32_t count,
                                       uint32_t size);

typedef struct vh_hardpoint_state {
    vh_id ship;
    uint32_t hardpoint;
    int32_t ammo;    /* or VH_UNLIMITED_AMMO */
    double ready_in; /* seconds until it can fire; 0 if it can now */
} vh_hardpoint_state;

/* Overrides the library's count, for a host with its own rules of heat, energy or rearming.
 *
 * An `ammo` of 0 with a `ready_in` above 0 is a magazine that is being reloaded, and the ship
 * fights on. It counts as spent if no ammunition is reported by 1 s after that time. */
VH_API vh_status vh_world_set_hardpoints(vh_world *world, const vh_hardpoint_state *states,
                                         uint32_t count, uint32_t size);
VH_API vh_status vh_world_get_hardpoint(vh_world *world, vh_id ship, uint32_t hardpoint,
                                        vh_hardpoint_state *state, uint32_t size);

typedef struct vh_guided_shot {
    uint64_t key;  /* the host's own id for it: not 0, and the same for its whole flight */
    vh_id faction; /* that launched it */
    vh_id target;  /* or 0; a stale id counts as 0 */
    vh_vec3 position;
    vh_vec3 velocity;
    double damage;
    double hull;  /* the hit points that it has left; at 0, any hit stops it */
    vh_id weapon; /* whose `versus` applies to its damage; or 0. A stale id counts as 0 */
} vh_guided_shot;

/* Replaces the list of guided shots in flight, which point defence shoots at and launchers count
 * so as not to overkill. */
VH_API vh_status vh_world_set_guided_shots(vh_world *world, const vh_guided_shot *shots,
                                           uint32_t count, uint32_t size);

typedef struct vh_unguided_shot {
    vh_id faction; /* that fired it */
    vh_vec3 position;
    vh_vec3 velocity;
    double damage;
    double radius; /* within which it strikes a hull; 0 is a point */
    double life;   /* the seconds for which it flies on; 0 if that is not known */
} vh_unguided_shot;

/* Replaces the list of unguided shots in flight, which pilots with `evasion` sidestep. A host that
 * reports them does so before every think, also when there are none. Until the first call, pilots
 * go by who is pointing at them. */
VH_API vh_status vh_world_set_unguided_shots(vh_world *world, const vh_unguided_shot *shots,
                                             uint32_t count, uint32_t size);

/* Whether some ship may have `evasion`, as of the last think. If none has, the host can save itself
 * the work of reporting unguided shots. */
VH_API vh_switch vh_world_wants_unguided_shots(const vh_world *world);

#ifdef __cplusplus
}
#endif
#endif
