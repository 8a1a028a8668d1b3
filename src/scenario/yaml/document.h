/* A YAML document as a tree that knows nothing of scenarios. Aliases and merge keys are resolved,
 * so what reads the tree sees only scalars, lists and mappings. An alias shares its node: an edit
 * must copy the nodes on its path. */
#ifndef VH_SCENARIO_YAML_DOCUMENT_H
#define VH_SCENARIO_YAML_DOCUMENT_H

#include "scenario/yaml/containers.h"
#include "scenario/yaml/fault.h"

/* All but the depth hold for a scenario and its includes together. */
enum {
    VHR_MAX_DEPTH = 64,
    VHR_MAX_BYTES = 32 * 1024 * 1024,
    VHR_MAX_VALUES = 2000000 /* keys count too, and an alias as all that it stands for */
};

typedef enum vhr_node_kind {
    VHR_BLANK, /* nothing was written */
    VHR_NULL,  /* `null` or `~` */
    VHR_SCALAR,
    VHR_LIST,
    VHR_MAPPING
} vhr_node_kind;

typedef struct vhr_node {
    vhr_place place;
    union {
        const char *text;        /* of any but a list or a mapping */
        struct vhr_node **items; /* a mapping's are key, value, key, value: its own, then merged */
    };
    uint32_t count;   /* of a list's items or a mapping's pairs */
    uint32_t weight;  /* the values that a walk over it meets */
    uint32_t owner;   /* of a key: tells the mapping in which it was written from any other */
    uint8_t kind;     /* a vhr_node_kind */
    uint8_t height;   /* levels of lists and mappings, its own included */
    bool is_unspaced; /* a plain scalar with only a comma between it and the scalar before */
} vhr_node;

/* Holds the trees of a scenario and its includes, and what they have used of the limits. */
typedef struct vhr_forest {
    vhr_arena arena;
    uint64_t bytes, values;
    uint32_t mappings, anchors;
} vhr_forest;

/* `file` must outlive the tree. */
bool vhr_parse(vhr_fault *fault, vhr_forest *forest, const char *file, const void *bytes,
               uint64_t length, vhr_node **root);

static inline bool vhr_is_collection(const vhr_node *node)
{
    return node->kind == VHR_LIST || node->kind == VHR_MAPPING;
}

static inline vhr_node *vhr_key_at(const vhr_node *mapping, uint32_t pair)
{
    return mapping->items[(size_t)pair * 2];
}

static inline vhr_node *vhr_value_at(const vhr_node *mapping, uint32_t pair)
{
    return mapping->items[(size_t)pair * 2 + 1];
}

/* Where a list is expected, nothing (or `{}`) is an empty list and any other value a list of one.
 */
static inline uint32_t vhr_item_count(const vhr_node *node)
{
    if (!node || node->kind == VHR_BLANK || node->kind == VHR_NULL)
        return 0;
    if (node->kind == VHR_MAPPING)
        return node->count > 0;
    return node->kind == VHR_LIST ? node->count : 1;
}

static inline const vhr_node *vhr_item_at(const vhr_node *node, uint32_t index)
{
    return node->kind == VHR_LIST ? node->items[index] : node;
}

#endif
