/* Builds a document's tree from libyaml's events, and enforces the limits on its size. */
#include "scenario/yaml/document.h"

#include "scenario/yaml/commas.h"
#include "scenario/yaml/encoding.h"
#include "scenario/yaml/syntax_hints.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

/* Up to this many pairs, searching a mapping is quicker than hashing its keys. */
enum { FEW_PAIRS = 16 };

/* Far more than a scenario needs, and few enough to be refused quickly. */
enum { MOST_ANCHORS = 200000 };

/* A value counts for more toward the limit when it costs more: a long text at each alias to it, and
 * a deep value because libyaml looks at every open level for each token. */
enum { BYTES_PER_VALUE = 64, LEVELS_PER_VALUE = 12 };

typedef struct tree_builder {
    vhr_fault *fault;
    vhr_forest *forest;
    const char *file;
    vhr_text text;
    yaml_parser_t parser;
    VHR_ARRAY(vhr_node *) pending; /* the children of every open collection, outermost first */
    VHR_ARRAY(vhr_node *) anchored;
    vhr_index anchors;
    struct {
        vhr_node *node;
        uint32_t first_child;
    } open[VHR_MAX_DEPTH];
    uint32_t depth;
    size_t scalar_end; /* where the latest scalar ended, in characters */
    vhr_node *root;
} tree_builder;

static vhr_place place_of(const tree_builder *b, yaml_mark_t mark)
{
    return (vhr_place){b->file, (uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

/* For a bad character libyaml gives only a byte's offset, which may lie inside the character. */
static bool refuse_character(const tree_builder *b)
{
    const yaml_parser_t *parser = &b->parser;
    vhr_place place = {b->file, 1, 1};
    for (const char *at = b->text.bytes; at < b->text.bytes + parser->problem_offset; at++) {
        place.line += *at == '\n';
        place.column = *at == '\n' ? 1 : place.column + !vhr_is_continuation(*at);
    }
    if (strstr(parser->problem, "trailing"))
        place.column--;
    if (!strstr(parser->problem, "control"))
        return VHR_MISTAKE(b->fault, place,
                           "this is not valid UTF-8 or UTF-16 text; save the file as UTF-8");
    if (parser->problem_value == 0)
        return VHR_MISTAKE(b->fault, place,
                           "a NUL byte: this file is damaged, or is neither UTF-8 nor UTF-16 text");
    return VHR_MISTAKE(b->fault, place, "the control character U+%04X is not allowed",
                       (unsigned)parser->problem_value);
}

static bool refuse_syntax(const tree_builder *b)
{
    const yaml_parser_t *parser = &b->parser;
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        return VHR_NO_MEMORY(b->fault);
    if (parser->error == YAML_READER_ERROR)
        return refuse_character(b);
    vhr_place place = place_of(b, parser->problem_mark);
    const char *hint = vhr_syntax_hint(&b->text, &place);
    if (hint)
        return VHR_MISTAKE(b->fault, place, "%s", hint);
    if (!parser->context)
        return VHR_MISTAKE(b->fault, place, "bad YAML: %s", parser->problem);
    return VHR_MISTAKE(b->fault, place, "bad YAML: %s (%s from line %u)", parser->problem,
                       parser->context, (unsigned)place_of(b, parser->context_mark).line);
}

static bool spend_values(tree_builder *b, vhr_place place, uint32_t values)
{
    b->forest->values += values;
    if (b->forest->values > VHR_MAX_VALUES)
        return VHR_TOO_MUCH(b->fault, place,
                            "more than %d keys and values, with aliases written out",
                            VHR_MAX_VALUES);
    return true;
}

static bool check_depth(const tree_builder *b, vhr_place place, uint32_t height)
{
    if (b->depth + height > VHR_MAX_DEPTH)
        return VHR_TOO_MUCH(b->fault, place, "nested deeper than %d levels", VHR_MAX_DEPTH);
    return true;
}

static bool attach(tree_builder *b, vhr_node *node)
{
    if (b->depth)
        return VHR_APPEND(b->pending, node) || VHR_NO_MEMORY(b->fault);
    if (!b->root || b->root->kind == VHR_BLANK)
        b->root = node;
    else if (node->kind != VHR_BLANK)
        return VHR_MISTAKE(b->fault, node->place,
                           "a second YAML document; a file holds one, so remove the `---`");
    return true;
}

static bool check_tag(const tree_builder *b, vhr_place place, const char *tag)
{
    static const char *const known[] = {
        YAML_STR_TAG, YAML_INT_TAG, YAML_FLOAT_TAG, YAML_BOOL_TAG,
        YAML_SEQ_TAG, YAML_MAP_TAG, YAML_NULL_TAG,  "tag:yaml.org,2002:merge",
        "!"};
    for (uint32_t i = 0; i < VHR_COUNT_OF(known); i++)
        if (!strcmp(tag, known[i]))
            return true;
    return VHR_MISTAKE(b->fault, place, "the tag `%.80s` means nothing in a scenario", tag);
}

static bool set_anchor(tree_builder *b, const char *anchor, vhr_node *node)
{
    if (++b->forest->anchors > MOST_ANCHORS)
        return VHR_TOO_MUCH(b->fault, node->place, "more than %d anchors", MOST_ANCHORS);
    const char *name = vhr_arena_text(&b->forest->arena, anchor, strlen(anchor));
    return (name && vhr_index_put(&b->anchors, name, b->anchored.count) &&
            VHR_APPEND(b->anchored, node)) ||
           VHR_NO_MEMORY(b->fault);
}

/* Its weight stays 0 until it is complete. */
static vhr_node *new_node(tree_builder *b, const yaml_event_t *event, const yaml_char_t *anchor,
                          const yaml_char_t *tag)
{
    vhr_node *node = vhr_arena_take(&b->forest->arena, sizeof *node);
    if (!node) {
        (void)VHR_NO_MEMORY(b->fault);
        return NULL;
    }
    node->place = place_of(b, event->start_mark);
    bool accepted = spend_values(b, node->place, 1 + b->depth / LEVELS_PER_VALUE) &&
                    (!tag || check_tag(b, node->place, (const char *)tag)) &&
                    (!anchor || set_anchor(b, (const char *)anchor, node));
    return accepted ? node : NULL;
}

/* Drops the NUL with which vhr_decode() pads a surrogate pair, and finds any other. */
static bool drop_padding(char *text, size_t length)
{
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i])
            text[kept++] = text[i];
        else if (kept < 4 || (unsigned char)text[kept - 4] < 0xF0)
            return false;
    }
    text[kept] = 0;
    return true;
}

static vhr_node_kind plain_kind(const char *text)
{
    if (!*text)
        return VHR_BLANK;
    bool null = !strcmp(text, "~") || !strcmp(text, "null") || !strcmp(text, "Null") ||
                !strcmp(text, "NULL");
    return null ? VHR_NULL : VHR_SCALAR;
}

static bool add_scalar(tree_builder *b, const yaml_event_t *event)
{
    vhr_node *node = new_node(b, event, event->data.scalar.anchor, event->data.scalar.tag);
    if (!node)
        return false;
    size_t length = event->data.scalar.length;
    char *text = vhr_arena_text(&b->forest->arena, (const char *)event->data.scalar.value, length);
    if (!text)
        return VHR_NO_MEMORY(b->fault);
    if (!drop_padding(text, length))
        return VHR_MISTAKE(b->fault, node->place, "text cannot hold a NUL character");
    node->text = text;
    node->kind = (uint8_t)(event->data.scalar.plain_implicit ? plain_kind(text) : VHR_SCALAR);
    node->weight = 1 + (uint32_t)(length / BYTES_PER_VALUE);
    node->is_unspaced =
        event->data.scalar.plain_implicit && event->start_mark.index == b->scalar_end + 1;
    b->scalar_end = event->end_mark.index;
    return attach(b, node);
}

static bool add_alias(tree_builder *b, const yaml_event_t *event)
{
    const char *name = (const char *)event->data.alias.anchor;
    vhr_place place = place_of(b, event->start_mark);
    uint32_t found = vhr_index_get(&b->anchors, name);
    if (found == VHR_NONE)
        return VHR_MISTAKE(b->fault, place, "the alias `*%.80s` has no anchor before it", name);
    vhr_node *node = b->anchored.items[found];
    if (!node->weight)
        return VHR_MISTAKE(b->fault, place, "the alias `*%.80s` lies inside its own anchor", name);
    if (!check_depth(b, place, node->height) || !spend_values(b, place, node->weight))
        return false;
    if (vhr_is_collection(node))
        return attach(b, node);
    /* A scalar can be right in one place and wrong in another, so each use has its own place. */
    vhr_node *copy = vhr_arena_take(&b->forest->arena, sizeof *copy);
    if (!copy)
        return VHR_NO_MEMORY(b->fault);
    *copy = *node;
    copy->place = place;
    copy->is_unspaced = false;
    return attach(b, copy);
}

static bool open_collection(tree_builder *b, vhr_node *node, vhr_node_kind kind)
{
    if (!node || !check_depth(b, node->place, 1))
        return false;
    node->kind = (uint8_t)kind;
    b->open[b->depth].node = node;
    b->open[b->depth++].first_child = b->pending.count;
    return true;
}

/* A mapping that is being put together. Only a large one needs the index. */
typedef struct pair_set {
    vhr_node *mapping;
    bool indexed;
    vhr_index keys;
} pair_set;

static const vhr_node *find_key(const pair_set *set, const char *text)
{
    if (set->indexed) {
        uint32_t found = vhr_index_get(&set->keys, text);
        return found == VHR_NONE ? NULL : vhr_key_at(set->mapping, found);
    }
    for (uint32_t i = 0; i < set->mapping->count; i++)
        if (!strcmp(vhr_key_at(set->mapping, i)->text, text))
            return vhr_key_at(set->mapping, i);
    return NULL;
}

static bool add_pair(tree_builder *b, pair_set *set, vhr_node *key, vhr_node *value)
{
    vhr_node *mapping = set->mapping;
    if (set->indexed && !vhr_index_put(&set->keys, key->text, mapping->count))
        return VHR_NO_MEMORY(b->fault);
    mapping->items[(size_t)mapping->count * 2] = key;
    mapping->items[(size_t)mapping->count++ * 2 + 1] = value;
    return true;
}

static bool is_merge_key(const vhr_node *key)
{
    return !strcmp(key->text, "<<");
}

/* Checks the keys, and counts the pairs that there can be once merges are done. */
static bool count_pairs(tree_builder *b, vhr_node *const *children, uint32_t count, size_t *most)
{
    uint32_t owner = ++b->forest->mappings;
    for (uint32_t i = 0; i < count; i += 2) {
        vhr_node *key = children[i];
        if (vhr_is_collection(key))
            return VHR_MISTAKE(b->fault, key->place, "a key must be text, not a list or a mapping");
        key->owner = owner;
        ++*most;
        for (uint32_t j = 0; is_merge_key(key) && j < vhr_item_count(children[i + 1]); j++) {
            const vhr_node *source = vhr_item_at(children[i + 1], j);
            if (source->kind != VHR_MAPPING)
                return VHR_MISTAKE(b->fault, key->place,
                                   "the merge key `<<` takes a mapping, or a list of mappings");
            *most += source->count;
        }
    }
    return true;
}

static bool add_own_pairs(tree_builder *b, pair_set *set, vhr_node *const *children, uint32_t count)
{
    for (uint32_t i = 0; i < count; i += 2) {
        vhr_node *key = children[i];
        if (is_merge_key(key))
            continue;
        const vhr_node *earlier = find_key(set, key->text);
        if (earlier)
            return VHR_MISTAKE(b->fault, key->place, "`%.80s` is given twice, first on line %u",
                               key->text, (unsigned)earlier->place.line);
        if (!add_pair(b, set, key, children[i + 1]))
            return false;
    }
    return true;
}

static bool merge(tree_builder *b, pair_set *set, const vhr_node *sources)
{
    for (uint32_t i = 0; i < vhr_item_count(sources); i++) {
        const vhr_node *source = vhr_item_at(sources, i);
        for (uint32_t j = 0; j < source->count; j++)
            if (!find_key(set, vhr_key_at(source, j)->text) &&
                !add_pair(b, set, vhr_key_at(source, j), vhr_value_at(source, j)))
                return false;
    }
    return true;
}

static bool fill_mapping(tree_builder *b, vhr_node *node, vhr_node *const *children, uint32_t count)
{
    size_t most = 0;
    if (!count_pairs(b, children, count, &most))
        return false;
    node->items = vhr_arena_take(&b->forest->arena, most * 2 * sizeof(vhr_node *));
    if (!node->items)
        return VHR_NO_MEMORY(b->fault);
    pair_set set = {node, most > FEW_PAIRS, {0}};
    bool filled = add_own_pairs(b, &set, children, count);
    for (uint32_t i = 0; filled && i < count; i += 2)
        filled = !is_merge_key(children[i]) || merge(b, &set, children[i + 1]);
    vhr_index_free(&set.keys);
    return filled;
}

static bool fill_list(tree_builder *b, vhr_node *node, vhr_node *const *children, uint32_t count)
{
    node->items = vhr_arena_take(&b->forest->arena, count * sizeof(vhr_node *));
    if (!node->items)
        return VHR_NO_MEMORY(b->fault);
    memcpy(node->items, children, count * sizeof(vhr_node *));
    node->count = count;
    return true;
}

static bool close_collection(tree_builder *b)
{
    vhr_node *node = b->open[--b->depth].node;
    uint32_t first = b->open[b->depth].first_child, count = b->pending.count - first;
    bool is_list = node->kind == VHR_LIST;
    if (count && !(vhr_check_commas(b->fault, node->kind, b->pending.items + first, count) &&
                   (is_list ? fill_list : fill_mapping)(b, node, b->pending.items + first, count)))
        return false;
    b->pending.count = first;
    node->weight = 1;
    for (uint32_t i = 0; i < node->count * (is_list ? 1 : 2); i++) {
        node->weight += node->items[i]->weight;
        if (node->items[i]->height > node->height)
            node->height = node->items[i]->height;
    }
    node->height++;
    return attach(b, node);
}

static bool take_event(tree_builder *b, const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return add_scalar(b, event);
    case YAML_ALIAS_EVENT:
        return add_alias(b, event);
    case YAML_SEQUENCE_START_EVENT:
        return open_collection(
            b,
            new_node(b, event, event->data.sequence_start.anchor, event->data.sequence_start.tag),
            VHR_LIST);
    case YAML_MAPPING_START_EVENT:
        return open_collection(
            b, new_node(b, event, event->data.mapping_start.anchor, event->data.mapping_start.tag),
            VHR_MAPPING);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        return close_collection(b);
    default:
        return true;
    }
}

static bool take_events(tree_builder *b)
{
    for (bool ended = false; !ended;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&b->parser, &event))
            return refuse_syntax(b);
        bool taken = take_event(b, &event);
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
        if (!taken)
            return false;
    }
    if (!b->root || b->root->kind == VHR_BLANK)
        return VHR_MISTAKE(b->fault, (vhr_place){b->file, 1, 1}, "the file is empty");
    return true;
}

static bool build_tree(tree_builder *b)
{
    if (!yaml_parser_initialize(&b->parser))
        return VHR_NO_MEMORY(b->fault);
    yaml_parser_set_encoding(&b->parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&b->parser, (const unsigned char *)b->text.bytes, b->text.length);
    bool built = take_events(b);
    yaml_parser_delete(&b->parser);
    return built;
}

bool vhr_parse(vhr_fault *fault, vhr_forest *forest, const char *file, const void *bytes,
               uint64_t length, vhr_node **root)
{
    if (length > VHR_MAX_BYTES - forest->bytes)
        return VHR_TOO_MUCH(fault, (vhr_place){file, 1, 1},
                            "a scenario and its includes can be at most %d MiB",
                            VHR_MAX_BYTES >> 20);
    forest->bytes += length;
    tree_builder b = {.fault = fault, .forest = forest, .file = file};
    bool built =
        vhr_decode(fault, file, length ? bytes : "", (size_t)length, &b.text) && build_tree(&b);
    free(b.text.bytes);
    free(b.pending.items);
    free(b.anchored.items);
    vhr_index_free(&b.anchors);
    *root = b.root;
    return built;
}
