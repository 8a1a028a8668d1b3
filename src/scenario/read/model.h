/* A scenario once it is read: plain records that refer to each other by index. A group of ships
 * stays one record. Each record keeps its place, for when a world refuses it. */
#ifndef VH_SCENARIO_READ_MODEL_H
#define VH_SCENARIO_READ_MODEL_H

#include "scenario/read/keys.h"
#include "scenario/yaml/containers.h"
#include "scenario/yaml/fault.h"

#include "voidhelm/sim.h"
#include "voidhelm/voidhelm.h"

/* A scenario has no ids, since it serves many worlds. In the library's structs a vh_id therefore
 * holds one more than the index of a record or a body, and 0 for none. */
static inline vh_id vhr_id_for(uint32_t index)
{
    return (vh_id)index + 1;
}

/* VHR_NONE for 0. */
static inline uint32_t vhr_index_in(vh_id id)
{
    return (uint32_t)id - 1;
}

/* A stretch of one of the scenario's arrays. */
typedef struct vhr_span {
    uint32_t first, count;
} vhr_span;

/* A shipwright's reach is how many parts of the pile it may choose among at each step. */
enum { VHR_DEFAULT_REACH = 8, VHR_MAX_REACH = 1024 };

/* Kinds of part in one pile, and parts of one kind. */
enum { VHR_MAX_PILE_ENTRIES = 1024, VHR_MAX_PILE_COUNT = 1000000 };

typedef struct vhr_range {
    double low, high;
    bool given;
} vhr_range;

/* One `shipwright` mapping. What it leaves unset is 0 for a count, and VHR_NONE for a choice. */
typedef struct vhr_shipwright {
    int32_t max_parts, reach;
    uint32_t core, playstyle, preferred_symmetry;
    vhr_range speed, damage, range, defence, size, symmetry, random_part, direction[4];
} vhr_shipwright;

#define VHR_UNSET_SHIPWRIGHT                                                                       \
    ((vhr_shipwright){.core = VHR_NONE, .playstyle = VHR_NONE, .preferred_symmetry = VHR_NONE})

/* The parts of one kind in a pile. */
typedef struct vhr_pile_entry {
    uint32_t part, count;
} vhr_pile_entry;

/* A tag that is carried, or given a weight. */
typedef struct vhr_tag {
    const char *name;
    double weight;
} vhr_tag;

/* What one entry has under `ai`. */
typedef struct vhr_ai {
    vhr_span settings;
    vhr_span priorities; /* tags */
} vhr_ai;

typedef struct vhr_header {
    const char *name;
    uint64_t seed;
    int32_t version, dimensions;
    double length_scale, light_second, cell_size;
    bool has_light_second;      /* of its own, and not from the scale */
    bool leaves_scale_to_world; /* it gives none, and has no ship that moves and nothing in `ls` */
    vh_vec3 gravity;
    vh_sim_def rules;
    uint32_t until_body;
    bool has_bounds;
    vh_vec3 bounds_min, bounds_max;
    vh_vec3 points_of_interest[VH_MAX_POINTS_OF_INTEREST];
    uint32_t point_count;
    vhr_ai ai;
    vhr_span pile;
    vhr_shipwright shipwright;
} vhr_header;

typedef struct vhr_setting {
    const char *name; /* the library's own string */
    double value;
} vhr_setting;

/* How every weapon, part, class and faction starts. */
typedef struct vhr_definition {
    vhr_place place;
    const char *name;
    bool given[VHR_MAX_KEYS]; /* whether it has or inherits each key of its table */
    uint32_t earlier;         /* the included definition of the same name, or VHR_NONE */
    bool replaced;            /* by a later one of the same name */
    bool extended;            /* by any other */
    const char *lacking;      /* a key without which it serves only to be extended; or null */
} vhr_definition;

typedef struct vhr_weapon {
    vhr_definition head;
    vh_weapon_def def;
    vhr_span priorities, versus; /* tags */
} vhr_weapon;

typedef struct vhr_part {
    vhr_definition head;
    vh_part_def def;
    int32_t size[2];

} vhr_part;

typedef struct vhr_placement {
    uint32_t part;
    int32_t cell[2], facing;
} vhr_placement;

typedef struct vhr_hardpoint {
    vh_hardpoint_def def;
} vhr_hardpoint;

typedef struct vhr_class {
    vhr_definition head;
    vh_class_def def;
    vhr_ai ai;
    vhr_span hardpoints, tags;
    vhr_span layout; /* placements; `def` then has the radius and hull that they give */
    vhr_shipwright shipwright;
    bool has_ships; /* known only in the draft that lengths.c reads */
} vhr_class;

typedef struct vhr_faction {
    vhr_definition head;
    vhr_ai ai;
} vhr_faction;

typedef struct vhr_relation {
    uint32_t one, other, relation;
} vhr_relation;

typedef struct vhr_object {
    vhr_place place;
    vh_object_def def;

    double sensor_range, regrows, spread;
    double energy, energy_regen, heat_limit, cooling; /* of an armed station */
    vhr_span hardpoints, tags;
} vhr_object;

/* Pieces of scrap that all have its middle as their position, until a world's seed scatters them.
 */
typedef struct vhr_scrap_field {
    vhr_span pieces; /* objects */
    double spread;
    double radius; /* of the largest piece */
} vhr_scrap_field;

/* A body that a ship's entry names, and where it does so. */
typedef struct vhr_link {
    vhr_place place;
    uint32_t body; /* or VHR_NONE */
} vhr_link;

/* Bodies are numbered through: first the objects, then every ship of every entry. */
typedef struct vhr_ship {
    vhr_place place;
    const char *name;
    vh_vec3 position, velocity;
    double heading, spacing;
    double arrives;        /* VH_MAX_MAGNITUDE if it waits for a condition */
    uint32_t arrives_when; /* that condition's number; or 0 */
    double hull, shield;   /* negative: the class's */
    double cargo;
    double returns; /* negative: never */
    vhr_link docked, carrier;
    uint32_t ship_class, faction, repeats;
    int32_t count;
    bool is_group;     /* its ships are NAME-1, NAME-2 and so on */
    bool has_position; /* else it starts at its host */
    uint32_t first_body;
    uint32_t squad, group; /* among the scenario's squads, plus one; or 0 */
    uint32_t shipwright;   /* among the scenario's, or VHR_NONE */
    vhr_ai ai;
    vhr_span orders, tags, blacklists;
} vhr_ship;

/* A squad; or a group, which is made of an entry of ships when something names that. Where an order
 * may name either, they are numbered as bodies, after the last ship. */
typedef struct vhr_squad {
    vhr_place place;
    const char *name;
    double spacing;
    uint32_t formation, repeats;
    uint32_t ship_count;
    bool is_group;
    vhr_span slots; /* waypoints */
    vhr_span orders;
} vhr_squad;

typedef struct vhr_waypoint {
    vh_vec3 position;
    uint32_t body; /* or VHR_NONE */
} vhr_waypoint;

typedef struct vhr_order {
    vhr_place place;
    vh_order def;

    vhr_span path; /* waypoints */
} vhr_order;

enum { VHR_OF_NOTHING, VHR_OF_BODY, VHR_OF_GROUP, VHR_OF_SQUAD, VHR_OF_FACTION };

/* What a condition or a step is about. A group's index is that of its entry of ships. */
typedef struct vhr_subject {
    uint32_t kind; /* VHR_OF_* */
    uint32_t index;
} vhr_subject;

/* Conditions and objectives are numbered from 1, and a condition comes after its parts. */
typedef struct vhr_condition {
    vhr_place place;
    vh_mission_condition def;
    vhr_subject subject, other;
    vhr_span parts;
} vhr_condition;

typedef struct vhr_objective {
    vhr_place place;
    const char *name;
    uint32_t faction;
    uint32_t when, fails_when; /* or 0 */
    vhr_span conditions;       /* those two with all their parts */
} vhr_objective;

enum { VHR_DO_ORDERS, VHR_DO_HIT, VHR_DO_DESTROY, VHR_DO_SET, VHR_DO_RELATION, VHR_DO_SAY };

typedef struct vhr_step {
    vhr_place place;
    double at; /* with the delay in it; counted from `when`, if it has that */
    double delay, damage;
    const char *text;
    uint32_t action; /* VHR_DO_* */
    uint32_t when;   /* a condition; or 0 */
    uint32_t how;    /* VH_QUEUE_* */
    uint32_t by;     /* a body, or VHR_NONE */
    uint32_t other_faction, relation;
    vhr_subject subject;
    vhr_span orders;
    vhr_ai ai;
} vhr_step;

struct vh_scenario {
    vhr_arena strings;
    vhr_header header;
    VHR_ARRAY(const char *) paths; /* of its documents, but for embedded ones */
    VHR_ARRAY(vhr_setting) settings;
    VHR_ARRAY(vhr_tag) tags;
    VHR_ARRAY(vhr_weapon) weapons;
    VHR_ARRAY(vhr_hardpoint) hardpoints;
    VHR_ARRAY(vhr_part) parts;
    VHR_ARRAY(vhr_placement) placements;
    VHR_ARRAY(vhr_pile_entry) pile_entries;
    VHR_ARRAY(vhr_shipwright) shipwrights;
    VHR_ARRAY(vhr_scrap_field) scrap_fields;
    VHR_ARRAY(vhr_class) classes;
    VHR_ARRAY(vhr_faction) factions;
    VHR_ARRAY(vhr_relation) relations;
    VHR_ARRAY(vhr_object) objects;
    VHR_ARRAY(vhr_ship) ships;
    VHR_ARRAY(vhr_squad) squads;
    vhr_index squad_names;          /* of the squads, but not the groups */
    VHR_ARRAY(uint32_t) blacklists; /* factions */
    VHR_ARRAY(vhr_order) orders;
    VHR_ARRAY(vhr_waypoint) waypoints;
    VHR_ARRAY(vhr_step) script;
    VHR_ARRAY(vhr_condition) conditions;
    VHR_ARRAY(uint32_t) condition_parts;
    VHR_ARRAY(vhr_objective) objectives;
    bool is_mission; /* it has more than vh_sim_schedule_*() takes, so the world plays its script */
    vhr_index entries; /* a name to its place among the objects followed by the entries of ships */
    uint32_t ship_count, late_count;
};

static inline bool vhr_is_in_use(const vhr_definition *definition)
{
    return !definition->replaced && !definition->lacking;
}

static inline uint32_t vhr_first_squad_body(const vh_scenario *scenario)
{
    return scenario->objects.count + scenario->ship_count;
}

/* The entry of ships that has this name, as a group or as one ship; or null. */
const vhr_ship *vhr_find_entry(const vh_scenario *scenario, const char *name);

/* The group of which NAME-N is a ship, with N - 1 in `member`; or null. */
const vhr_ship *vhr_find_member(const vh_scenario *scenario, const char *name, uint32_t *member);

/* The number of the one ship or object that has this name, or VHR_NONE. */
uint32_t vhr_find_body(const vh_scenario *scenario, const char *name);

/* The entry to which a body belongs; null for an object. */
const vhr_ship *vhr_entry_of_body(const vh_scenario *scenario, uint32_t body);

/* The bodies of a group, or the one that stands for a ship, an object or a squad; else none. */
vhr_span vhr_bodies_of(const vh_scenario *scenario, vhr_subject subject);

typedef struct vhr_name {
    char text[VH_MAX_NAME + 16];
} vhr_name;

const char *vhr_ship_name(const vhr_ship *entry, uint32_t member, vhr_name *buffer);

/* A layout in a world's ids, which the caller frees; null if memory ran out. `parts` has the id of
 * each of the scenario's parts. */
vh_placement *vhr_layout_in(const vh_scenario *scenario, vhr_span layout, const vh_id *parts);

/* Ships along one edge of the square or cube in which a group stands. */
uint32_t vhr_group_side(const vh_scenario *scenario, const vhr_ship *entry);

#endif
