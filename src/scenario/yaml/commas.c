/* Finds numbers that were written with a thousands comma or a decimal comma. Between brackets YAML
 * splits them in two without complaint, so `[1,500, 200]` would be three numbers. */
#include "scenario/yaml/commas.h"

#include <string.h>

/* Digits in a group of thousands. */
enum { GROUP = 3 };

static size_t count_digits(const char *text)
{
    return strspn(text, "0123456789");
}

static bool is_whole_number(const char *text)
{
    static const char typographic_minus[] = "\xE2\x88\x92";
    if (!strncmp(text, typographic_minus, 3))
        text += 3;
    else if (*text == '-' || *text == '+')
        text++;
    return *text && !text[count_digits(text)];
}

/* Whether the two would also make sense as one number: 1,500 or 1,5 or 1,500.25. */
static bool could_be_one_number(const vhr_node *first, const vhr_node *second)
{
    if (!second->is_unspaced || first->kind != VHR_SCALAR || !is_whole_number(first->text))
        return false;
    /* In `[0,0, 50]` it is a coordinate, since a decimal comma and a 0 would add nothing. */
    if (!strcmp(second->text, "0"))
        return false;
    size_t digits = count_digits(second->text);
    return digits == GROUP || (digits > 0 && second->text[digits] != '.');
}

/* Nobody writes a number of its own as 000 or 050. */
static bool is_padded_group(const char *text)
{
    return *text == '0' && count_digits(text) == GROUP;
}

/* A list with no spaces at all, as in compact JSON, uses its commas in only one way. */
static bool has_spaced_item(vhr_node *const *items, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++)
        if (!items[i]->is_unspaced)
            return true;
    return false;
}

static bool check_list(vhr_fault *fault, vhr_node *const *items, uint32_t count)
{
    bool is_spaced = has_spaced_item(items, count);
    for (uint32_t i = 1; i < count; i++)
        if (could_be_one_number(items[i - 1], items[i]) &&
            (is_spaced || is_padded_group(items[i]->text)))
            return VHR_MISTAKE(fault, items[i - 1]->place,
                               "`%.40s,%.40s` may be one number or two; write one without a comma, "
                               "as 1500 or 1.5, or put a space after the comma between two",
                               items[i - 1]->text, items[i]->text);
    return true;
}

/* In `{hull: 1,500}` the 500 has become a key with no value. */
static bool check_mapping(vhr_fault *fault, vhr_node *const *children, uint32_t count)
{
    for (uint32_t key = 2; key < count; key += 2)
        if (children[key + 1]->kind == VHR_BLANK &&
            could_be_one_number(children[key - 1], children[key]))
            return VHR_MISTAKE(fault, children[key]->place,
                               "`%.40s,%.40s` is not one value; a comma ends a value, so write "
                               "numbers as 1500 or 1.5",
                               children[key - 1]->text, children[key]->text);
    return true;
}

bool vhr_check_commas(vhr_fault *fault, vhr_node_kind kind, vhr_node *const *children,
                      uint32_t count)
{
    return (kind == VHR_LIST ? check_list : check_mapping)(fault, children, count);
}
