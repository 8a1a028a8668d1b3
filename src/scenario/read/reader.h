/* Interprets document trees as a scenario. Each file below calls only those listed before it. Every
 * function that returns false has recorded why. */
#ifndef VH_SCENARIO_READ_READER_H
#define VH_SCENARIO_READ_READER_H

#include "scenario/read/keys.h"
#include "scenario/read/model.h"
#include "scenario/yaml/document.h"

/* A mapping's pairs, sorted into the rows of its table. One that is absent or `null` is null. */
typedef struct vhr_pairs {
    const vhr_table *table;
    vhr_place place;

    const vhr_node *keys[VHR_MAX_KEYS];
    const vhr_node *values[VHR_MAX_KEYS];
} vhr_pairs;

/* With the path of a group counted once for each of its ships, and squads' slots too. */
enum { VHR_MAX_WAYPOINTS_IN_ALL = 4000000 };

typedef struct vhr_reader {
    vhr_fault *fault;
    vh_scenario *scenario;
    const vhr_table *tables; /* by vhr_table_id */
    vhr_forest forest;
    VHR_ARRAY(const vhr_node *) documents;       /* each after those that it includes */
    vhr_index weapons, parts, classes, factions; /* a name to its latest definition */
    VHR_ARRAY(const vhr_node *) ship_entries;    /* the mapping of each entry of ships */
    VHR_ARRAY(const vhr_node *) squad_entries;   /* and of each squad */
    vh_world *test_world; /* on which layouts are checked; null until there is one */
    vh_id *test_parts;    /* the id there of each of the scenario's parts */
    uint32_t armed_stations;
    uint64_t orders_given, waypoints_given; /* counted for each ship of a group */
} vhr_reader;

/* expect.c */

/* How a message refers to a value: "`12x`", "a list". */
typedef struct vhr_shown {
    char text[88];
} vhr_shown;
vhr_shown vhr_show(const vhr_node *node);

bool vhr_expect_name(vhr_reader *reader, const vhr_node *node, const char *key);
bool vhr_expect_mapping(vhr_reader *reader, const vhr_node *node, const char *what);

/* Records "`KEY` must be WANTED, not VALUE", followed by the advice. */
bool vhr_refuse_value(vhr_reader *reader, const vhr_node *node, const char *key, const char *wanted,
                      const char *advice);

/* references.c */

vhr_index *vhr_names_of(vhr_reader *reader, vhr_type kind);

/* `kind` is VHR_WEAPON, VHR_PART, VHR_CLASS or VHR_FACTION. */
vhr_definition *vhr_definition_at(const vh_scenario *scenario, vhr_type kind, uint32_t index);
uint32_t vhr_definition_count(const vh_scenario *scenario, vhr_type kind);
const char *vhr_kind_noun(vhr_type kind);
bool vhr_find_definition(vhr_reader *reader, const vhr_node *name, const char *key, vhr_type kind,
                         uint32_t *index);

/* As vhr_find_definition(), but refuses one that serves only to be extended. */
bool vhr_read_definition(vhr_reader *reader, const vhr_node *name, const vhr_key *key,
                         uint32_t *index);
bool vhr_read_body(vhr_reader *reader, const vhr_node *name, const char *key, uint32_t *body);

/* The group that a name such as `wing` or `wing-9` was probably aiming at; or null. */
const vhr_ship *vhr_intended_group(const vh_scenario *scenario, const char *name);

/* Gives the name, which `node` holds, to the object or the entry of ships that is appended next. */
bool vhr_claim_name(vhr_reader *reader, const vhr_node *node, const char *name);

/* Claims the object's name, and appends it. */
bool vhr_add_object(vhr_reader *reader, const vhr_node *node, const vhr_object *object);

/* values.c */

bool vhr_takes_light_seconds(const vhr_key *key);
bool vhr_read_number(vhr_reader *reader, const vhr_node *node, const vhr_key *key, double *value);

bool vhr_read_choice(vhr_reader *reader, const vhr_node *node, const vhr_key *key, uint32_t *value);

/* Does nothing for the types that a table leaves to its own code. */
bool vhr_read_value(vhr_reader *reader, const vhr_node *node, const vhr_key *key, void *value);

/* mappings.c */

/* Refuses a key that the table lacks, or that is given twice in different spellings. */
bool vhr_match(vhr_reader *reader, const vhr_node *mapping, const vhr_table *table,
               vhr_pairs *pairs);

bool vhr_find_row(vhr_reader *reader, const vhr_table *table, const vhr_node *key, uint32_t *row);

/* Of two spellings of one key, the earlier stands if a merge brought in the later. */
bool vhr_check_repeat(vhr_reader *reader, const vhr_node *earlier, const vhr_node *later);

/* The row of a key that the table is known to have. */
uint32_t vhr_row(const vhr_table *table, const char *name);
const vhr_node *vhr_value_of(const vhr_pairs *pairs, const char *name);

/* The value of one key, from a mapping that has not been matched; or null. */
const vhr_node *vhr_lookup(const vhr_node *mapping, const char *name);

/* Reads the entries of a top-level list, through all documents. */
bool vhr_read_each(vhr_reader *reader, const char *section,
                   bool (*read)(vhr_reader *reader, const vhr_node *entry));

/* Sets `given` for each row that has a value. */
void vhr_mark_given(const vhr_pairs *pairs, bool *given);

/* The first key that every entry of the table needs and `given` lacks, or null. Keys that have any
 * of the flags in `excused` are not needed. */
const char *vhr_first_lacking(const vhr_table *table, const bool *given, uint32_t excused);
bool vhr_store(vhr_reader *reader, const vhr_pairs *pairs, void *record);

/* Matches, checks for required keys and stores. */
bool vhr_read_entry(vhr_reader *reader, const vhr_node *mapping, const vhr_table *table,
                    vhr_pairs *pairs, void *record);

/* includes.c: parses the source and all that it includes into `documents`. */
bool vhr_gather(vhr_reader *reader, const vh_scenario_source *source);

/* tags.c: each span holds what is inherited. A list of tags replaces that, and priorities go on top
 * of it. */
bool vhr_read_tags(vhr_reader *reader, const vhr_pairs *pairs, vhr_span *tags);
bool vhr_read_priorities(vhr_reader *reader, const vhr_node *mapping, vhr_span *priorities);
bool vhr_read_versus(vhr_reader *reader, const vhr_node *mapping, vhr_span *factors);

/* settings.c: `ai` holds what is inherited, and gets that with the entry's own on top. */
bool vhr_read_settings(vhr_reader *reader, const vhr_pairs *pairs, vhr_ai *ai);
bool vhr_find_setting(vhr_reader *reader, const vhr_node *key, vh_setting_info *info);

/* parts.c. `own` holds what it inherits. */
vhr_part vhr_default_part(void);
bool vhr_read_part(vhr_reader *reader, const vhr_pairs *pairs, vhr_part *own);
bool vhr_read_pile(vhr_reader *reader, const vhr_node *mapping, vhr_span *pile);

/* layouts.c: reads a class's `layout`, and refuses the keys that a layout decides. */
bool vhr_read_layout(vhr_reader *reader, const vhr_pairs *pairs, vhr_class *own);

/* shipwright.c: lays the entry's `shipwright`, if it has one, over `own`. */
bool vhr_read_shipwright(vhr_reader *reader, const vhr_pairs *pairs, vhr_shipwright *own);

/* definitions.c */
bool vhr_read_definitions(vhr_reader *reader);
bool vhr_read_hardpoints(vhr_reader *reader, const vhr_node *list, vhr_span *hardpoints);

/* scrap.c: adds an object that has a `part`, or each piece of one that has a `pile`. */
bool vhr_read_scrap(vhr_reader *reader, const vhr_pairs *pairs, const vhr_object *object);

/* bodies.c: objects, and ships but for their links and orders. */
bool vhr_read_bodies(vhr_reader *reader);

/* ship_links.c */
bool vhr_read_ship_links(vhr_reader *reader);
bool vhr_has_ports(const vh_scenario *scenario, uint32_t body);

/* squads.c: all but their orders. */
bool vhr_read_squads(vhr_reader *reader);

/* The body number of the squad, or of the entry with a `count`, that has this name; else VHR_NONE.
 * Such an entry becomes a group in the world. */
bool vhr_find_group(vhr_reader *reader, const vhr_node *name, uint32_t *body);

/* orders.c: the orders of ships and squads, which may name any body. */
bool vhr_read_ship_orders(vhr_reader *reader);
bool vhr_read_squad_orders(vhr_reader *reader);

/* `ships` are the bodies that get the orders: ships, or one squad. */
bool vhr_read_queue(vhr_reader *reader, const vhr_node *list, vhr_span ships, vhr_span *orders);

/* Checks the keys that depend on the entry's kind, which `word` names. */
bool vhr_check_parameters(vhr_reader *reader, const vhr_pairs *pairs, const char *word,
                          uint32_t taken, uint32_t needed);

/* conditions.c. Of several things with one name, the first of these is meant: a ship, an object or
 * a group; a squad; a faction. */
bool vhr_read_subject(vhr_reader *reader, const vhr_node *name, const char *key,
                      vhr_subject *subject);
bool vhr_read_condition(vhr_reader *reader, const vhr_node *mapping, uint32_t *number);

/* objectives.c: objectives, and then the conditions on which ships arrive. Once the script is
 * read, the last checks those, and makes a group of each entry with a `count` in a mission. */
bool vhr_read_objectives(vhr_reader *reader);
bool vhr_read_arrivals(vhr_reader *reader);
bool vhr_finish_mission(vhr_reader *reader);

/* script.c */
bool vhr_read_script(vhr_reader *reader);

/* lengths.c */
bool vhr_resolve_lengths(vhr_reader *reader);

/* header.c: reads all of `documents` into the scenario. */
bool vhr_interpret(vhr_reader *reader);
void vhr_header_init(vhr_header *header);

/* Frees all but the fault, the scenario and the tables. */
void vhr_free_reader(vhr_reader *reader);

#endif
