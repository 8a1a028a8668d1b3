/* Reading `tags`, `priorities` and `versus`. */
#include "scenario/read/reader.h"

#include <string.h>

static bool read_tag(vhr_reader *reader, const vhr_node *node, const char *key, vhr_tag *tag)
{
    const vhr_key as_name = {.name = key, .type = VHR_NAME};
    return vhr_expect_name(reader, node, key) && vhr_read_value(reader, node, &as_name, &tag->name);
}

/* Adds a tag to a span at the end of the scenario's, or changes its weight there. */
static bool put_tag(vhr_reader *reader, vhr_place place, vhr_span *span, vhr_tag tag)
{
    vh_scenario *scenario = reader->scenario;
    for (uint32_t i = span->first; i < scenario->tags.count; i++) {
        if (!strcmp(scenario->tags.items[i].name, tag.name)) {
            scenario->tags.items[i] = tag;
            return true;
        }
    }
    if (++span->count > VH_MAX_TAGS)
        return VHR_TOO_MUCH(reader->fault, place, "more than %d tags", VH_MAX_TAGS);
    return VHR_APPEND(scenario->tags, tag) || VHR_NO_MEMORY(reader->fault);
}

bool vhr_read_tags(vhr_reader *reader, const vhr_pairs *pairs, vhr_span *tags)
{
    const vhr_node *list = vhr_value_of(pairs, "tags");
    if (list)
        *tags = (vhr_span){reader->scenario->tags.count, 0};
    for (uint32_t i = 0; i < vhr_item_count(list); i++) {
        const vhr_node *item = vhr_item_at(list, i);
        vhr_tag tag = {.weight = 1};
        if (!read_tag(reader, item, "tags", &tag) || !put_tag(reader, item->place, tags, tag))
            return false;
    }
    return true;
}

static bool read_weight(vhr_reader *reader, const char *list, const vhr_node *name,
                        const vhr_node *weight, vhr_span *weights)
{
    vhr_tag tag = {0};
    if (weight->kind == VHR_BLANK && strchr(name->text, ':'))
        return VHR_MISTAKE(reader->fault, name->place,
                           "`%.80s` has no weight; put a space after the colon", name->text);
    if (weight->kind == VHR_NULL)
        return true;
    if (!read_tag(reader, name, list, &tag))
        return false;
    vhr_key key = vhr_key_of_weight(tag.name);
    return vhr_read_number(reader, weight, &key, &tag.weight) &&
           put_tag(reader, name->place, weights, tag);
}

static bool read_weights(vhr_reader *reader, const char *list, const char *expected,
                         const vhr_node *mapping, vhr_span *weights)
{
    if (!mapping || mapping->kind == VHR_NULL || mapping->kind == VHR_BLANK)
        return true;
    if (mapping->kind != VHR_MAPPING)
        return vhr_refuse_value(reader, mapping, list, expected, "");
    vhr_span inherited = *weights;
    *weights = (vhr_span){reader->scenario->tags.count, 0};
    for (uint32_t i = 0; i < inherited.count; i++)
        if (!put_tag(reader, mapping->place, weights,
                     reader->scenario->tags.items[inherited.first + i]))
            return false;
    for (uint32_t i = 0; i < mapping->count; i++)
        if (!read_weight(reader, list, vhr_key_at(mapping, i), vhr_value_at(mapping, i), weights))
            return false;
    return true;
}

bool vhr_read_priorities(vhr_reader *reader, const vhr_node *mapping, vhr_span *priorities)
{
    return read_weights(reader, "priorities", "a mapping such as {bomber: 4}", mapping, priorities);
}

bool vhr_read_versus(vhr_reader *reader, const vhr_node *mapping, vhr_span *factors)
{
    return read_weights(reader, "versus", "a mapping such as {shield: 3}", mapping, factors);
}
