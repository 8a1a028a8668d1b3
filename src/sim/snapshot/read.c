/* Reads the tables of a snapshot, and holds each number to its limits. */
#include "sim/snapshot/read.h"

#include "sim/snapshot/draft.h"
#include "sim/snapshot/schema.h"
#include "sim/state/errors.h"
#include "sim/state/memory.h"

#include <string.h>

static const char too_new[] = "it holds something that needs a newer library";

/* A stored item counts as at least this share of one in memory, so that a short snapshot cannot ask
 * for much memory. */
enum { SIM_MOST_SWELLING = 16 };

typedef struct sim_reader {
    sim_draft *draft;
    const char *at;
    uint64_t left;
} sim_reader;

/* A table's fields as the snapshot has them. A row of values may have been shorter then. */
typedef struct sim_stored {
    const sim_field *fields[SIM_MOST_FIELDS];
    uint32_t sizes[SIM_MOST_FIELDS];
    uint32_t count, item_size;
} sim_stored;

static bool take_bytes(sim_reader *in, void *bytes, uint32_t size)
{
    if (size > in->left)
        return sim_reject(in->draft, "it is cut short", "in the simulator's chunk");
    memcpy(bytes, in->at, size);
    in->at += size;
    in->left -= size;
    return true;
}

static bool take_field_entry(sim_reader *in, const sim_table *table, sim_stored *stored)
{
    uint32_t entry[2];
    if (!take_bytes(in, entry, sizeof entry))
        return false;
    const sim_field *field = table->fields, *last = field + table->field_count;
    while (field < last && vhs_name_code(field->name) != entry[0])
        field++;
    if (field == last || entry[1] > field->size)
        return sim_reject(in->draft, too_new, table->name);
    for (uint32_t i = 0; i < stored->count; i++) {
        if (stored->fields[i] == field)
            return sim_reject(in->draft, "it is damaged: a field comes twice", table->name);
    }
    stored->fields[stored->count] = field;
    stored->sizes[stored->count++] = entry[1];
    stored->item_size += entry[1];
    return true;
}

static bool is_within_limits(const sim_field *field, const char *value)
{
    if (field->kind == SIM_FIELD_WHOLE) {
        uint64_t whole = 0;
        memcpy(&whole, value, field->size);
        return (double)whole <= field->most;
    }
    for (uint32_t at = 0; field->kind == SIM_FIELD_REAL && at < field->size; at += sizeof(double)) {
        double real = 0;
        memcpy(&real, value + at, sizeof real);
        if (!vhs_is_number(real, field->least, field->most))
            return false;
    }
    return true;
}

static bool take_item(sim_reader *in, const sim_stored *stored, char *item)
{
    for (uint32_t i = 0; i < stored->count; i++) {
        const sim_field *field = stored->fields[i];
        if (!take_bytes(in, item + field->offset, stored->sizes[i]) ||
            !sim_require(in->draft, is_within_limits(field, item + field->offset), field->name))
            return false;
    }
    return true;
}

static bool take_array(sim_reader *in, const sim_table *table, const sim_stored *stored,
                       uint32_t count)
{
    vh_sim *sim = &in->draft->sim;
    sim_any_array array = sim_array_of(sim, table);
    bool is_small = (uint64_t)count * stored->item_size <= in->left &&
                    (uint64_t)count * table->item_size <= in->left * SIM_MOST_SWELLING;
    if (!sim_require(in->draft, is_small && !array.count, table->name))
        return false;
    array.items =
        vhs_extend(sim, array.items, &array.count, &array.capacity, count, table->item_size);
    sim_put_array(sim, table, array);
    for (uint32_t i = 0; i < array.count; i++) {
        if (!take_item(in, stored, array.items + (size_t)i * table->item_size))
            return false;
    }
    return array.count == count;
}

static const sim_table *find_table(uint32_t code)
{
    const sim_table *table = vhs_own_table();
    for (uint32_t i = 0; table && (!table->fields || vhs_name_code(table->name) != code); i++)
        table = vhs_table(i);
    return table;
}

static bool take_table(sim_reader *in)
{
    struct {
        uint32_t code, field_count, count;
    } head;
    if (!take_bytes(in, &head, sizeof head))
        return false;
    const sim_table *table = find_table(head.code);
    if (!table)
        return sim_reject(in->draft, too_new, "a table");
    sim_stored stored = {.count = 0};
    while (stored.count < head.field_count) {
        if (!take_field_entry(in, table, &stored))
            return false;
    }
    if (table != vhs_own_table())
        return take_array(in, table, &stored, head.count);
    return sim_require(in->draft, head.count == 1, table->name) &&
           take_item(in, &stored, (char *)&in->draft->sim);
}

bool vhs_read_tables(sim_draft *draft, const char *payload, uint64_t length)
{
    sim_reader in = {draft, payload, length};
    while (in.left) {
        if (!take_table(&in))
            return false;
    }
    for (uint32_t i = 0; vhs_table(i); i++) {
        const sim_table *table = vhs_table(i);
        bool is_whole = sim_array_of(&draft->sim, table).count == draft->sim.bodies.count;
        if (!sim_require(draft, !table->follows_bodies || is_whole, table->name))
            return false;
    }
    return true;
}
