/* Applying PATH=VALUE edits: finding, among a scenario and its includes, the document in which the
 * value that counts is written. */
#include "scenario/edit/editor.h"
#include "scenario/read/words.h"

#include <string.h>

/* A pair of a top-level mapping, or an item of a top-level list. */
typedef struct location {
    uint32_t document, index;
} location;

static const location nowhere = {VHR_NONE, VHR_NONE};

static const vhr_node *section_in(const vhr_editor *e, const vhr_key *key, uint32_t document)
{
    const vhr_node *section = vhr_lookup(e->reader->documents.items[document], key->name);
    return key->type == VHR_DEFINITIONS && section && section->kind != VHR_MAPPING ? NULL : section;
}

static uint32_t entry_count(const vhr_editor *e, const vhr_key *key, uint32_t document)
{
    const vhr_node *section = section_in(e, key, document);
    return section && key->type == VHR_DEFINITIONS ? section->count : vhr_item_count(section);
}

/* "" if it has none. */
static const char *entry_name(const vhr_key *key, const vhr_node *section, uint32_t index)
{
    if (key->type == VHR_DEFINITIONS)
        return vhr_key_at(section, index)->text;
    const vhr_node *entry = vhr_item_at(section, index);
    const vhr_node *name = entry->kind == VHR_MAPPING ? vhr_lookup(entry, "name") : NULL;
    return name && name->kind == VHR_SCALAR ? name->text : "";
}

static bool put_section(vhr_editor *e, const vhr_key *key, uint32_t document, const vhr_node *value)
{
    const vhr_node **root = &e->reader->documents.items[document];
    const vhr_node *changed = vhr_with_key(e, *root, key->name, value);
    if (changed)
        *root = changed;
    return changed != NULL;
}

/* Takes the longest name with which the path goes on, and of equal ones the latest. */
static location take_name(vhr_editor *e, const vhr_key *key)
{
    location found = nowhere;
    size_t longest = 0;
    for (uint32_t d = 0; d < e->reader->documents.count; d++) {
        const vhr_node *section = section_in(e, key, d);
        for (uint32_t i = 0, count = entry_count(e, key, d); i < count; i++) {
            size_t reach = vhr_name_length_in_path(e, entry_name(key, section, i));
            if (reach && reach >= longest) {
                found = (location){d, i};
                longest = reach;
            }
        }
    }
    if (longest)
        vhr_skip_path(e, longest);
    return found;
}

static void consider_names(const vhr_editor *e, const vhr_key *key, vhr_guess *guess)
{
    for (uint32_t d = 0; d < e->reader->documents.count; d++) {
        const vhr_node *section = section_in(e, key, d);
        for (uint32_t i = 0, count = entry_count(e, key, d); i < count; i++)
            if (*entry_name(key, section, i))
                vhr_guess_consider(guess, entry_name(key, section, i));
    }
}

static bool refuse_entry(const vhr_editor *e, const vhr_key *key, const vhr_node *step,
                         uint32_t total)
{
    vhr_fault *fault = e->reader->fault;
    vhr_guess guess;
    vhr_guess_start(&guess, step->text);
    consider_names(e, key, &guess);
    bool by_number =
        key->type == VHR_ENTRIES && (!*guess.list || vhr_index_of_step(step) != VHR_NONE);
    if (total && by_number)
        return VHR_MISTAKE(fault, e->place,
                           "`%s` has no entry `%.80s`; its entries are numbered from 0 to %u",
                           key->name, step->text, (unsigned)total - 1);
    return VHR_MISTAKE(fault, e->place, "`%s` has no entry `%.80s`%s", key->name, step->text,
                       total ? vhr_guess_advice(&guess) : "; it is empty");
}

/* By name, or else by its number in a list, counted through all documents. */
static bool take_entry(vhr_editor *e, const vhr_key *key, location *found)
{
    *found = take_name(e, key);
    if (found->document != VHR_NONE)
        return true;
    const vhr_node *step = vhr_take_step(e);
    if (!step)
        return false;
    uint32_t wanted = key->type == VHR_ENTRIES ? vhr_index_of_step(step) : VHR_NONE, total = 0;
    for (uint32_t d = 0; d < e->reader->documents.count; d++) {
        *found = (location){d, wanted - total};
        total += entry_count(e, key, d);
        if (wanted < total)
            return true;
    }
    return refuse_entry(e, key, step, total);
}

static const vhr_node *definition_at(const vhr_editor *e, const vhr_key *key, location at)
{
    return vhr_value_at(section_in(e, key, at.document), at.index);
}

/* What a definition extends: the latest of that name, or an included one if the name is its own. A
 * faction always extends its own name. */
static location parent_of(const vhr_editor *e, const vhr_key *key, location child)
{
    const vhr_node *name = key->table_id == VHR_FACTION_TABLE
                               ? vhr_key_at(section_in(e, key, child.document), child.index)
                               : vhr_lookup(definition_at(e, key, child), "extends");
    if (!name || name->kind != VHR_SCALAR)
        return nowhere;
    const char *own = entry_name(key, section_in(e, key, child.document), child.index);
    uint32_t end = strcmp(name->text, own) ? e->reader->documents.count : child.document;
    for (uint32_t d = end; d--;) {
        const vhr_node *section = section_in(e, key, d);
        for (uint32_t i = 0; section && i < section->count; i++)
            if (!strcmp(entry_name(key, section, i), name->text))
                return (location){d, i};
    }
    return nowhere;
}

/* The value of a key that a definition has or inherits, or null. */
static const vhr_node *inherited(const vhr_editor *e, const vhr_key *key, location at,
                                 const char *name)
{
    /* A circle of `extends` is refused later. Here Brent's cycle detection only ends the loop. */
    location mark = at;
    for (uint32_t steps = 1; at.document != VHR_NONE; steps++) {
        const vhr_node *definition = definition_at(e, key, at);
        if (definition->kind == VHR_LIST || definition->kind == VHR_SCALAR)
            break;
        if (vhr_lookup(definition, name))
            return vhr_lookup(definition, name);
        at = parent_of(e, key, at);
        if (at.document == mark.document && at.index == mark.index)
            break;
        if (!(steps & (steps - 1)))
            mark = at;
    }
    return NULL;
}

/* A list is inherited whole, so a definition gets its own copy before one entry of it changes. */
static const vhr_node *with_inherited_list(vhr_editor *e, const vhr_key *key, location at)
{
    const vhr_node *definition = definition_at(e, key, at);
    vhr_editor ahead = *e;
    const vhr_node *step = vhr_take_step(&ahead);
    uint32_t row = 0;
    if (!step || !vhr_find_row(e->reader, key->table, step, &row))
        return NULL;
    const vhr_key *inner = &key->table->keys[row];
    bool is_list = inner->type == VHR_ENTRIES || inner->type == VHR_REFERENCES;
    const vhr_node *list = is_list ? inherited(e, key, at, inner->name) : NULL;
    return list ? vhr_with_key(e, definition, inner->name, list) : definition;
}

static const vhr_node *edit_definition(vhr_editor *e, const vhr_key *key, location at)
{
    const vhr_node *definition = e->value;
    if (e->path) {
        definition = with_inherited_list(e, key, at);
        definition = definition ? vhr_edit_mapping(e, key->table, definition) : NULL;
    }
    return definition ? vhr_with_pair(e, section_in(e, key, at.document), at.index, definition)
                      : NULL;
}

static bool edit_entry(vhr_editor *e, const vhr_key *key)
{
    location at = nowhere;
    if (!take_entry(e, key, &at))
        return false;
    const vhr_node *section =
        key->type == VHR_DEFINITIONS
            ? edit_definition(e, key, at)
            : vhr_edit_item(e, key, section_in(e, key, at.document), at.index);
    return section && put_section(e, key, at.document, section);
}

/* No included document may keep what the edit replaces: a list would be appended to, and `null`
 * would let the included value through. */
static bool edit_everywhere(const vhr_editor *start, const vhr_key *key)
{
    uint32_t count = start->reader->documents.count;
    for (uint32_t d = 0; d < count; d++) {
        vhr_editor e = *start;
        const vhr_node *value = NULL;
        if (e.path || d == count - 1) {
            value = vhr_edit_value(&e, key, section_in(&e, key, d));
            if (!value)
                return false;
        }
        if (!put_section(&e, key, d, value))
            return false;
    }
    return true;
}

/* A pile replaces an included one whole, so the latest is the one to change. */
static bool edit_latest(vhr_editor *e, const vhr_key *key)
{
    uint32_t d = e->reader->documents.count - 1;
    while (d && !section_in(e, key, d))
        d--;
    const vhr_node *value = vhr_edit_value(e, key, section_in(e, key, d));
    return value && put_section(e, key, d, value);
}

static bool apply_edit(vhr_reader *reader, const char *text)
{
    vhr_editor e;
    if (!vhr_editor_open(&e, reader, text))
        return false;
    const vhr_node *step = vhr_take_step(&e);
    uint32_t row = 0;
    if (!step || !vhr_find_row(reader, &reader->tables[VHR_SCENARIO_TABLE], step, &row))
        return false;
    const vhr_key *key = &reader->tables[VHR_SCENARIO_TABLE].keys[row];
    if (!strcmp(key->name, "include"))
        return VHR_MISTAKE(reader->fault, e.place,
                           "`include` cannot be edited, since its files are read first");
    if (key->type == VHR_PILE && e.path)
        return edit_latest(&e, key);
    bool has_entries = key->type == VHR_DEFINITIONS || key->type == VHR_ENTRIES;
    return has_entries && e.path ? edit_entry(&e, key) : edit_everywhere(&e, key);
}

bool vhr_apply_edits(vhr_reader *reader, vhr_edits edits)
{
    for (uint32_t i = 0; i < edits.count; i++) {
        if (!edits.texts || !edits.texts[i])
            return VHR_FAIL(reader->fault, VH_ERROR_ARGUMENT, VHR_NOWHERE, "an edit is null");
        if (!apply_edit(reader, edits.texts[i]))
            return false;
    }
    return true;
}
