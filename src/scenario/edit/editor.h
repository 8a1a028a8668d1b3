/* Applies PATH=VALUE edits to document trees. Nodes may be aliased, so none is changed: an edit
 * makes new nodes along its path. Every function that returns null or false has recorded why. */
#ifndef VH_SCENARIO_EDIT_EDITOR_H
#define VH_SCENARIO_EDIT_EDITOR_H

#include "scenario/read/reader.h"

typedef struct vhr_editor {
    vhr_reader *reader;
    vhr_place place;  /* the edit's text as the file, and no line */
    const char *path; /* the steps that are still to be taken; null after the last */
    const vhr_node *value;
} vhr_editor;

/* edits.c: changes the reader's documents, between gathering and interpreting. */

typedef struct vhr_edits {
    const char *const *texts; /* each is PATH=VALUE */
    uint32_t count;
} vhr_edits;

bool vhr_apply_edits(vhr_reader *reader, vhr_edits edits);

/* path.c */

/* Splits "PATH=VALUE", and parses the value. */
bool vhr_editor_open(vhr_editor *e, vhr_reader *reader, const char *text);

/* The next step of the path, as a scalar. */
const vhr_node *vhr_take_step(vhr_editor *e);

/* The length of the path that this name would use up, or 0. A name may hold dots. */
size_t vhr_name_length_in_path(const vhr_editor *e, const char *name);
void vhr_skip_path(vhr_editor *e, size_t length);

/* The number that a step spells, or VHR_NONE. */
uint32_t vhr_index_of_step(const vhr_node *step);

/* nodes.c: a `mapping` or a `list` may be null, which is an empty one. */

const vhr_node *vhr_new_scalar(vhr_editor *e, const char *text, size_t length);

/* A copy in which `key`, however it was spelt, has this value. A null `value` removes it. */
const vhr_node *vhr_with_key(vhr_editor *e, const vhr_node *mapping, const char *key,
                             const vhr_node *value);

/* A copy with one more pair. */
const vhr_node *vhr_with_new_pair(vhr_editor *e, const vhr_node *mapping, const char *key,
                                  const vhr_node *value);

/* A copy with another value for one of its pairs. */
const vhr_node *vhr_with_pair(vhr_editor *e, const vhr_node *mapping, uint32_t pair,
                              const vhr_node *value);

/* A copy with one item replaced, or added if `index` is the count. A null `item` removes it. */
const vhr_node *vhr_with_item(vhr_editor *e, const vhr_node *list, uint32_t index,
                              const vhr_node *item);

/* values.c */

/* What `old`, a value of that key or null, becomes by the rest of the path. */
const vhr_node *vhr_edit_value(vhr_editor *e, const vhr_key *key, const vhr_node *old);

/* The same for a mapping by that table. */
const vhr_node *vhr_edit_mapping(vhr_editor *e, const vhr_table *table, const vhr_node *old);

/* The same for one item of a list of that key. The result is the list. */
const vhr_node *vhr_edit_item(vhr_editor *e, const vhr_key *key, const vhr_node *list,
                              uint32_t index);

#endif
