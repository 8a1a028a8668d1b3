/* Reading one value as the type that its key has. */
#include "scenario/read/number.h"
#include "scenario/read/reader.h"
#include "scenario/read/words.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static bool read_name(vhr_reader *reader, const vhr_node *node, const char *key, const char **name)
{
    if (node->kind != VHR_SCALAR)
        return vhr_refuse_value(reader, node, key, "text", "");
    size_t length = strlen(node->text);
    if (length > VH_MAX_NAME)
        return VHR_TOO_MUCH(reader->fault, node->place, "a name can be at most %d bytes long",
                            VH_MAX_NAME);
    *name = vhr_arena_text(&reader->scenario->strings, node->text, length);
    return *name || VHR_NO_MEMORY(reader->fault);
}

bool vhr_takes_light_seconds(const vhr_key *key)
{
    return key->type == VHR_DISTANCE || key->type == VHR_POSITION || key->type == VHR_OFFSET;
}

static bool refuse_number(vhr_reader *reader, const vhr_node *node, const vhr_key *key,
                          const char *rest)
{
    char advice[96] = "";
    if (rest && *rest == ',')
        (void)snprintf(advice, sizeof advice, "; write numbers without commas, as 1500 or 1.5");
    else if (vhr_takes_light_seconds(key))
        (void)snprintf(advice, sizeof advice, "; a distance is written as 300 or 30 ls");
    else if (rest && *key->unit)
        (void)snprintf(advice, sizeof advice, "; it is in %s, written without the unit", key->unit);
    return vhr_refuse_value(reader, node, key->name, "a number", advice);
}

static bool check_range(vhr_reader *reader, const vhr_node *node, const vhr_key *key, double value)
{
    if (key->flags & VHR_POSITIVE && value <= 0)
        return vhr_refuse_value(reader, node, key->name, "above 0", "");
    if (key->flags & VHR_BELOW_MAXIMUM && value >= key->maximum)
        return VHR_MISTAKE(reader->fault, node->place, "`%s` must be below %s, not %s", key->name,
                           vhr_numeral_of(key->maximum).text, vhr_show(node).text);
    double least = key->flags & VHR_POSITIVE ? VH_LEAST_POSITIVE : key->minimum;
    if (value >= least && value <= key->maximum)
        return true;
    bool too_high = value > key->maximum;
    /* A large maximum is one of the library's limits; a small one belongs to the key's meaning. */
    vh_status status = too_high && key->maximum >= VH_MAX_SHIPS ? VH_ERROR_LIMIT : VH_ERROR_FORMAT;
    return VHR_FAIL(reader->fault, status, node->place, "`%s` must be %s %s, not %s", key->name,
                    too_high ? "at most" : "at least",
                    vhr_numeral_of(too_high ? key->maximum : least).text, vhr_show(node).text);
}

bool vhr_read_number(vhr_reader *reader, const vhr_node *node, const vhr_key *key, double *value)
{
    const char *rest = node->kind == VHR_SCALAR ? vhr_scan_number(node->text, value) : NULL;
    if (rest && *rest && vhr_takes_light_seconds(key) && vhr_text_is(rest, "ls")) {
        vhr_header *header = &reader->scenario->header;
        *value *= header->light_second;
        if (!header->has_light_second)
            header->leaves_scale_to_world = false;
    } else if (!rest || *rest) {
        return refuse_number(reader, node, key, rest);
    }
    if ((key->type == VHR_WHOLE || key->type == VHR_AMMO || key->type == VHR_PAIR) &&
        *value != floor(*value))
        return vhr_refuse_value(reader, node, key->name, "a whole number", "");
    return check_range(reader, node, key, *value);
}

static bool read_whole(vhr_reader *reader, const vhr_node *node, const vhr_key *key, int32_t *value)
{
    double number = VH_UNLIMITED_AMMO;
    bool unlimited =
        key->type == VHR_AMMO && node->kind == VHR_SCALAR && vhr_text_is(node->text, "unlimited");
    if (!unlimited && !vhr_read_number(reader, node, key, &number))
        return false;
    *(uint32_t *)value = (uint32_t)(int64_t)number;
    return true;
}

static bool read_seed(vhr_reader *reader, const vhr_node *node, const char *key, uint64_t *seed)
{
    if (node->kind == VHR_SCALAR) {
        if (vhr_scan_digits(node->text, seed))
            return true;
        double number = 0;
        const char *rest = vhr_scan_number(node->text, &number);
        if (rest && !*rest && number >= 0 && number < 0x1p53 && number == floor(number)) {
            *seed = (uint64_t)number;
            return true;
        }
    }
    return vhr_refuse_value(reader, node, key, "a whole number from 0 to 18446744073709551615", "");
}

static bool read_switch(vhr_reader *reader, const vhr_node *node, const char *key, uint32_t *value)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    /* Words ignore hyphens, but -1 is not 1. */
    bool is_word = node->kind == VHR_SCALAR && *node->text != '-';
    for (uint32_t i = 0; is_word && i < VHR_COUNT_OF(words); i++) {
        if (vhr_text_is(node->text, words[i])) {
            *value = i % 2;
            return true;
        }
    }
    return vhr_refuse_value(reader, node, key, "true or false", "");
}

bool vhr_read_choice(vhr_reader *reader, const vhr_node *node, const vhr_key *key, uint32_t *value)
{
    const char *text = node->kind == VHR_SCALAR ? node->text : "";
    vhr_word word;
    vhr_fold(text, &word);
    for (*value = (uint32_t)key->minimum; *vhr_word_of(key, *value); ++*value)
        if (vhr_word_is(&word, vhr_word_of(key, *value)))
            return true;
    vhr_guess guess;
    vhr_guess_start(&guess, text);
    for (uint32_t i = (uint32_t)key->minimum; *vhr_word_of(key, i); i++)
        vhr_guess_consider(&guess, vhr_word_of(key, i));
    return VHR_MISTAKE(reader->fault, node->place, "`%s` cannot be %s%s", key->name,
                       vhr_show(node).text, vhr_guess_advice(&guess));
}

static bool read_vector(vhr_reader *reader, const vhr_node *node, const vhr_key *key,
                        vh_vec3 *vector)
{
    if (node->kind != VHR_LIST)
        return vhr_refuse_value(reader, node, key->name, "a list such as [100, 40]", "");
    if (node->count < 2 || node->count > 3)
        return VHR_MISTAKE(reader->fault, node->place, "`%s` must have 2 or 3 numbers, not %u",
                           key->name, (unsigned)node->count);
    double parts[3] = {0, 0, 0};
    for (uint32_t i = 0; i < node->count; i++)
        if (!vhr_read_number(reader, node->items[i], key, &parts[i]))
            return false;
    /* A class may serve in both 2D and 3D, so its hardpoints can keep their height. */
    if (parts[2] != 0 && key->type != VHR_OFFSET && reader->scenario->header.dimensions == 2)
        return VHR_MISTAKE(reader->fault, node->items[2]->place,
                           "with `dimensions: 2`, the third number of `%s` must be 0", key->name);
    *vector = (vh_vec3){parts[0], parts[1], parts[2]};
    return true;
}

static bool read_pair(vhr_reader *reader, const vhr_node *node, const vhr_key *key, int32_t *pair)
{
    if (node->kind != VHR_LIST)
        return vhr_refuse_value(reader, node, key->name, "a list such as [2, 1]", "");
    if (node->count != 2)
        return VHR_MISTAKE(reader->fault, node->place, "`%s` must have 2 numbers, not %u",
                           key->name, (unsigned)node->count);
    return read_whole(reader, node->items[0], key, &pair[0]) &&
           read_whole(reader, node->items[1], key, &pair[1]);
}

static bool read_weight(vhr_reader *reader, const vhr_node *node, const vhr_key *key,
                        vhr_range *range)
{
    bool is_range = node->kind == VHR_LIST;
    if (is_range && node->count != 2)
        return VHR_MISTAKE(reader->fault, node->place,
                           "`%s` must be one number, or two as [low, high]", key->name);
    if (!vhr_read_number(reader, is_range ? node->items[0] : node, key, &range->low) ||
        !vhr_read_number(reader, is_range ? node->items[1] : node, key, &range->high))
        return false;
    range->given = true;
    return range->low <= range->high ||
           VHR_MISTAKE(reader->fault, node->place, "the lower end of `%s` must come first",
                       key->name);
}

static bool read_reference(vhr_reader *reader, const vhr_node *node, const vhr_key *key,
                           void *value)
{
    uint32_t index = 0;
    if (key->type == VHR_BODY ? !vhr_read_body(reader, node, key->name, &index)
                              : !vhr_read_definition(reader, node, key, &index))
        return false;
    if (key->flags & VHR_AS_ID)
        *(vh_id *)value = vhr_id_for(index);
    else
        *(uint32_t *)value = index;
    return true;
}

bool vhr_read_value(vhr_reader *reader, const vhr_node *node, const vhr_key *key, void *value)
{
    switch (key->type) {
    case VHR_NUMBER:
    case VHR_DISTANCE:
        return vhr_read_number(reader, node, key, value);
    case VHR_WHOLE:
    case VHR_AMMO:
        return read_whole(reader, node, key, value);
    case VHR_SEED:
        return read_seed(reader, node, key->name, value);
    case VHR_SWITCH:
        return read_switch(reader, node, key->name, value);
    case VHR_CHOICE:
        return vhr_read_choice(reader, node, key, value);
    case VHR_NAME:
        return read_name(reader, node, key->name, value);
    case VHR_POSITION:
    case VHR_VELOCITY:
    case VHR_OFFSET:
        return read_vector(reader, node, key, value);
    case VHR_PAIR:
        return read_pair(reader, node, key, value);
    case VHR_WEIGHT:
        return read_weight(reader, node, key, value);
    case VHR_WEAPON:
    case VHR_PART:
    case VHR_CLASS:
    case VHR_FACTION:
    case VHR_BODY:
        return read_reference(reader, node, key, value);
    default:
        return true;
    }
}
