/* The world: plain data in arrays, linked by index. Ships and objects are both entities, and one
 * slot indexes all of an entity's arrays, which keep hot fields apart from cold ones. */
#ifndef VH_WORLD_WORLD_H
#define VH_WORLD_WORLD_H

#include "core/base/ids.h"
#include "core/base/map.h"
#include "core/layout/drive.h"
#include "core/shipwright/shipwright.h"
#include "core/world/catalogue.h"
#include "core/world/fire_control_state.h"
#include "core/world/forces.h"
#include "core/world/grid.h"
#include "core/world/mind.h"
#include "core/world/mission.h"
#include "core/world/own_flight.h"
#include "core/world/pace.h"
#include "core/world/planning.h"
#include "core/world/settings.h"
#include "core/world/tag_state.h"
#include "shared/simd.h"
#include "voidhelm/voidhelm.h"

/* Ships think in chunks of this many slots, however many threads there are. */
enum { VH_CHUNK = 128 };

enum {
    VH_IN_PLAY = 1,
    VH_IS_SHIP = 2,
    VH_THINKS = 4, /* a ship or an armed station */
    VH_IS_LARGE_HULL = 8,
    VH_IS_CAPITAL = 16,
    VH_HAS_THOUGHT = 32,
    VH_HAS_SIGHT_RULES = 64,
    VH_IS_SOLID = 128,
    VH_HOST_STEERS = 256 * VH_HOST_HELM,
    VH_HOST_FIRES = 256 * VH_HOST_TRIGGERS,
    VH_IGNORES_TRAFFIC = 1024, /* its settings keep it from dodging */
    VH_IS_DOCKED = 2048,
    VH_IS_BUILT = 4096,
    VH_WAS_SWARMED = 8192, /* so its locks are worth counting: see vh_is_swarmed() */
    VH_IS_DISABLED = 32768
};

/* Every point within `radius` of a spine that reaches `half_length` fore and aft. */
typedef struct vh_capsule {
    double radius, half_length;
} vh_capsule;

/* What others see of a ship or an object. */
typedef struct vh_entity {
    vh_id id; /* 0 in a free slot */
    vh_vec3 position, velocity;
    vh_capsule shape; /* read only through shape.h */
    uint16_t faction, flags;
    uint16_t ship_class; /* if it thinks */
    uint16_t full_for;   /* vh_faction_bit() of those that may take no more locks on it */
} vh_entity;

typedef struct vh_attitude {
    vh_vec3 forward, up, spin;
    vh_vec3 sorted_at; /* its position when the grid was built */
} vh_attitude;

/* A lock gives up its place under the attacker cap to one of a kind that comes before its own. */
typedef enum vh_yielding {
    VH_YIELDS_TO_NONE,     /* the ship can hurt the target alone, or was ordered to attack it */
    VH_YIELDS_TO_STRONGER, /* as many such ships as the cap allows can hurt it together */
    VH_YIELDS_TO_ANY       /* not even they can */
} vh_yielding;

/* The rest of what the host has said about it, and what the serial step keeps for it. */
typedef struct vh_record {
    double hull, shield, cargo;
    double fired_at;
    vh_id counted_lock; /* the lock that stands in the counts */
    double whole_hull;  /* of an object */
    vh_id carrier;      /* of a ship */
    vh_id part;         /* that a piece of scrap is */
    vh_slice builder;   /* one vh_builder, once a built ship has a strategy */
    vh_id left_by;      /* the gate, once it has jumped */
    vh_id alarm_foe;    /* that last hit it, or about which it was last called */
    double alarm_at, angry_until;
    vh_wing wing;
    uint32_t claim;                     /* one more than the index of its claim to a port; or 0 */
    uint32_t ports_taken, queue_length; /* at its own ports */
    uint32_t lock_yields;               /* a vh_yielding: to whom its counted lock gives way */
    vh_slice name, overrides, last_order;
    vh_slice standing;   /* one vh_standing, if any faction treats it specially */
    vh_slice definition; /* of an object: one vh_object_def, as the host last gave it; or none */
    uint32_t order_count;
    uint32_t first_salvo;
    uint32_t object_kind;
    int32_t ports;
} vh_record;

/* How each faction regards one ship. */
typedef struct vh_standing {
    uint8_t sight[VH_MAX_FACTIONS]; /* VH_SIGHT_* */
    uint8_t is_blacklisted[VH_MAX_FACTIONS];
    double friendly_hit_times[8]; /* its latest hits on friends, the newest first */
    uint64_t friendly_hits;
} vh_standing;

typedef struct vh_builder {
    vh_strategy strategy;
    vh_build_step step; /* for which it has asked */
} vh_builder;

enum { VH_CLAIM_QUEUED, VH_CLAIM_CLEARED, VH_CLAIM_DOCKED, VH_CLAIM_RELEASED };

/* A ship's place in the queue for a host's ports, or the port that it has. */
typedef struct vh_claim {
    vh_id ship, dock;
    vh_vec3 side; /* of the host on which the port lies; in a carrier's own frame */
    double since;
    uint32_t state; /* VH_CLAIM_QUEUED and so on */
    uint32_t ahead; /* of it in the queue */
} vh_claim;

typedef struct vh_missile {
    uint64_t key;
    vh_id target;
    vh_vec3 position, velocity;
    double damage;
    uint64_t faction;
    double hull;  /* 0 if any hit stops it */
    vh_id weapon; /* or 0 */
} vh_missile;

/* An unguided shot in flight. */
typedef struct vh_projectile {
    vh_vec3 position, velocity;
    double damage, radius;
    double life; /* the seconds for which it flies on; 0 if the host has not said */
    uint64_t faction;
} vh_projectile;

/* The guided damage that one faction has in flight at one target. */
typedef struct vh_salvo {
    double damage;
    uint32_t target, faction, next, reserved;
} vh_salvo;

/* The shots that point defence has fired at the guided shot of that key. */
typedef struct vh_interception {
    uint64_t key;
    double until;     /* by when they have hit or missed */
    double hull_left; /* to the guided shot, if they all hit */
} vh_interception;

/* The sides of one ship's shield, as the host last reported them. */
typedef struct vh_shield_sides {
    vh_id ship;          /* any but the slot's present owner means that they are not known */
    double strengths[4]; /* by VH_SIDE_*, less one */
} vh_shield_sides;

/* A ship that some side has been ordered to disable or board. */
typedef struct vh_prize {
    vh_id ship;
    uint64_t faction; /* that was given the order; its friends spare the ship too */
    double wanted_at; /* when such an order last named it */
} vh_prize;

/* A shot on its way to a prize. */
typedef struct vh_shot_at_prize {
    vh_id target, shooter, weapon;
    double until; /* by when it has hit or missed */
} vh_shot_at_prize;

/* The slots in one chunk whose ships have news. */
typedef struct vh_outbox {
    uint32_t count;
    uint8_t offsets[VH_CHUNK];
} vh_outbox;

typedef struct vh_span {
    double low, high;
} vh_span;

enum { VH_PLANE_UNKNOWN, VH_PLANE_RIGHT, VH_PLANE_WRONG };

/* How the host's places are spread in a 2D world, before their heights are dropped. It changes no
 * decision, so it is neither hashed nor saved. */
typedef struct vh_plane_watch {
    vh_span width, depth, height;
    uint32_t places;  /* seen so far */
    uint32_t verdict; /* VH_PLANE_* */
} vh_plane_watch;

struct vh_world {
    vh_world_def def; /* read its length_scale and light_second through vh_lengths_of() */
    vh_allocator allocator;
    double time;
    double last_dt, previous_dt; /* of the latest think, and of the one before it */
    uint64_t revision;
    uint64_t ships_ever;  /* numbers their random streams */
    vh_vec3 first_origin; /* where its zero before any shift lies now */
    vh_pool pool;

    vh_slots faction_ids, weapon_ids, class_ids, part_ids, entity_ids;
    VH_ARRAY(vh_faction) factions;
    VH_ARRAY(vh_weapon) weapons;
    VH_ARRAY(vh_class) classes;
    VH_ARRAY(vh_part) parts;
    VH_ARRAY(vh_entity) entities;
    VH_ARRAY(vh_attitude) attitudes;
    VH_ARRAY(vh_record) records;
    VH_ARRAY(vh_mind) minds;
    VH_ARRAY(vh_memory) memories;
    VH_ARRAY(vh_decision_log) decision_logs;
    VH_ARRAY(vh_steering) steerings;
    VH_ARRAY(uint64_t) tags;     /* the host's */
    VH_ARRAY(uint64_t) triggers; /* a bit for each hardpoint that fires */
    uint32_t ship_count, object_count;
    VH_ARRAY(vh_own_flight_link) own_flights; /* by slot, as far as the last ship that has one */
    vh_arena arena;

    vh_slots squad_ids;
    VH_ARRAY(struct vh_squad) squads;           /* and groups */
    VH_ARRAY(struct vh_membership) memberships; /* by slot, as far as the last ship in a squad */

    vh_slice overrides;
    vh_settings settings;           /* the world's own */
    VH_ARRAY(vh_settings) profiles; /* shared by all ships whose layers are equal */
    vh_map profile_of_layers;

    VH_ARRAY(vh_tag_list) tag_lists;
    vh_map tag_list_of_key; /* by owner and kind; one more than its index */
    vh_priority_summary priorities;

    VH_ARRAY(vh_fire_control) fire_controls; /* by slot, as far as the last ship that needs one */
    uint64_t guns_rated_at;                  /* one more than the revision; 0 if they never were */

    vh_grid ship_grid, object_grid, missile_grid, projectile_grid;
    double next_sort;
    double fastest; /* ship, when they were sorted */
    double fastest_of[VH_AGILITIES], fastest_object;
    VH_ARRAY(uint32_t) revealed; /* slots of the ships in play that have sight rules */

    /* By faction, as far as the last that has one. */
    VH_ARRAY(struct vh_picture) pictures;
    VH_ARRAY(struct vh_commander) commanders;

    vh_gravity gravity;
    vh_force_sample force_probe;                 /* one ship at a time is tested for a force */
    VH_ARRAY(vh_force_estimate) force_estimates; /* by slot; empty until the probe finds one */

    VH_ARRAY(vh_claim) claims;  /* in the order in which they were made */
    VH_ARRAY(uint32_t) escorts; /* scratch */
    vh_shipwright_scratch workshop;
    VH_ARRAY(vh_thruster) thrusters; /* scratch */

    vh_map lock_counts; /* by target and attacking faction */
    VH_ARRAY(vh_missile) missiles;
    VH_ARRAY(vh_projectile) projectiles;
    VH_ARRAY(vh_salvo) salvos;
    VH_ARRAY(vh_interception) interceptions;
    vh_map interception_of_key;                 /* one more than its index */
    VH_ARRAY(vh_shield_sides) shield_sides;     /* by slot, as far as the last that has any */
    VH_ARRAY(vh_prize) prizes;                  /* by rising id */
    VH_ARRAY(vh_shot_at_prize) shots_at_prizes; /* by rising target */
    VH_ARRAY(vh_outbox) outboxes;
    vh_route_queue route_queue;
    vh_mission mission;
    vh_pacing pacing;

    VH_ARRAY(vh_event) events;
    uint32_t events_read;
    bool reports_decisions;

    /* What must be brought up to date before ships next think. */
    bool all_profiles_stale, some_profile_missing;
    bool ships_unsorted, objects_unsorted;
    bool ports_stale, wings_stale;
    bool own_flights_stale;

    bool has_blacklists;
    bool awaits_ammo;  /* some mount may have VH_AMMO_AWAITED */
    bool can_disable;  /* some ship has had a class with `disabled_below` */
    bool spares_ships; /* there is a prize or a disabled ship */
    bool has_avx2;
    bool has_evaders;         /* some ship may have the setting `evasion` */
    bool knows_projectiles;   /* the host reports them */
    bool has_think_intervals; /* some ship may have the setting `think_interval` */
    uint8_t reserved[4];

    vh_plane_watch plane;
    char error[256];
};

static inline uint32_t vh_slot_count(const vh_world *world)
{
    return world->entity_ids.slots.count;
}

/* The ship or object, in play or not; null if the id is 0 or stale. */
static inline const vh_entity *vh_entity_of(const vh_world *world, vh_id id)
{
    uint32_t slot = vh_index_of(id);
    bool exists = id && slot < vh_slot_count(world) && world->entities.at[slot].id == id;
    return exists ? &world->entities.at[slot] : NULL;
}

static inline const vh_entity *vh_entity_in_play(const vh_world *world, vh_id id)
{
    const vh_entity *entity = vh_entity_of(world, id);
    return entity && (entity->flags & VH_IN_PLAY) ? entity : NULL;
}

static inline const vh_record *vh_record_of(const vh_world *world, const vh_entity *entity)
{
    return &world->records.at[vh_index_of(entity->id)];
}

static inline const vh_attitude *vh_attitude_of(const vh_world *world, const vh_entity *entity)
{
    return &world->attitudes.at[vh_index_of(entity->id)];
}

/* Null for most ships. */
static inline vh_own_flight *vh_own_flight_of(const vh_world *world, const vh_entity *ship)
{
    if (world->own_flights.count == 0 || vh_index_of(ship->id) >= world->own_flights.count)
        return NULL;
    return vh_pool_at(&world->pool, world->own_flights.at[vh_index_of(ship->id)].slice);
}

/* What this ship can do now. Rules never read the handling of a class, since a ship's may differ.
 */
static inline const vh_handling *vh_handling_of(const vh_world *world, const vh_entity *ship)
{
    const vh_own_flight *own = vh_own_flight_of(world, ship);
    return own ? &own->handling : &world->classes.at[ship->ship_class].handling;
}

/* The same in the tick that has just been decided, with its boost if that is on. While ships think,
 * a ship may ask this only of itself. */
static inline const vh_handling *vh_handling_in_tick(const vh_world *world, const vh_entity *ship)
{
    const vh_own_flight *own = vh_own_flight_of(world, ship);
    return own && own->is_boosting ? &own->boosted : vh_handling_of(world, ship);
}

/* Null while every ship decides in every tick. */
static inline vh_pace *vh_pace_at(const vh_world *world, uint32_t slot)
{
    return slot < world->pacing.paces.count ? &world->pacing.paces.at[slot] : NULL;
}

/* Has a ship that decides only now and then do so in the next tick. */
static inline void vh_wake(const vh_world *world, uint32_t slot)
{
    vh_pace *pace = vh_pace_at(world, slot);
    if (!pace)
        return;
    pace->flags |= VH_PACE_IS_WOKEN;
    world->pacing.alarms.at[slot].time = 0;
}

/* Has it work its guns in the next tick, whether or not it decides. */
static inline void vh_wake_guns(const vh_world *world, uint32_t slot)
{
    if (slot < world->pacing.alarms.count)
        world->pacing.alarms.at[slot].time = 0;
}

/* As vh_wake(), for a hit by `attacker`, which may be 0, unless the ship would only fight on. */
static inline void vh_wake_by_hit(const vh_world *world, uint32_t slot, vh_id attacker)
{
    const vh_pace *pace = vh_pace_at(world, slot);
    if (pace && !(pace->flags & VH_PACE_IGNORES_HITS) && pace->foe != (uint32_t)attacker)
        vh_wake(world, slot);
}

static inline const vh_weapon *vh_weapon_of(const vh_world *world, const vh_hardpoint *hardpoint)
{
    return &world->weapons.at[vh_index_of(hardpoint->def.weapon)];
}

static inline const vh_standing *vh_standing_of(const vh_world *world, const vh_entity *entity)
{
    return entity->flags & VH_HAS_SIGHT_RULES
               ? vh_pool_at(&world->pool, vh_record_of(world, entity)->standing)
               : NULL;
}

static inline bool vh_is_blacklisted(const vh_world *world, const vh_entity *entity,
                                     uint32_t faction)
{
    return (entity->flags & VH_HAS_SIGHT_RULES) && faction != VH_NO_FACTION &&
           vh_standing_of(world, entity)->is_blacklisted[faction];
}

static inline const vh_claim *vh_claim_of(const vh_world *world, const vh_entity *ship)
{
    uint32_t number = vh_record_of(world, ship)->claim;
    return number ? &world->claims.at[number - 1] : NULL;
}

/* With what the ship is docked; or 0. */
static inline vh_id vh_dock_of(const vh_world *world, const vh_entity *ship)
{
    return ship->flags & VH_IS_DOCKED ? vh_claim_of(world, ship)->dock : 0;
}

static inline bool vh_is_object(const vh_world *world, const vh_entity *entity, uint32_t kind)
{
    return !(entity->flags & VH_IS_SHIP) && vh_record_of(world, entity)->object_kind == kind;
}

static inline uint32_t vh_ports_of(const vh_world *world, const vh_entity *dock)
{
    return dock->flags & VH_IS_SHIP ? world->classes.at[dock->ship_class].def.ports
                                    : (uint32_t)vh_record_of(world, dock)->ports;
}

/* The gate by which a ship has just left; null if it has not, or its slot has been reused. */
static inline const vh_entity *vh_gate_taken_by(const vh_world *world, vh_id ship)
{
    return vh_slots_remember(&world->entity_ids, ship)
               ? vh_entity_in_play(world, world->records.at[vh_index_of(ship)].left_by)
               : NULL;
}

/* The class whose name and settings this one has. */
static inline uint32_t vh_origin_of(const vh_world *world, uint32_t ship_class)
{
    vh_id origin = world->classes.at[ship_class].origin;
    return origin ? vh_index_of(origin) : ship_class;
}

/* `one` must be a real faction. */
static inline uint32_t vh_relation(const vh_world *world, uint32_t one, uint32_t other)
{
    return world->factions.at[one].relations[other];
}

static inline const char *vh_text_of(const vh_world *world, vh_slice name)
{
    return name.count ? (const char *)vh_pool_at(&world->pool, name) : "";
}

static inline void vh_prefetch_entity(const vh_world *world, uint32_t slot)
{
    VH_PREFETCH(&world->entities.at[slot]);
    VH_PREFETCH(&world->entities.at[slot].full_for);
}

#endif
