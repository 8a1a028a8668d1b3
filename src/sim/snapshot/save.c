/* Writes a snapshot. */
#include "sim/snapshot/draft.h"
#include "sim/snapshot/schema.h"
#include "sim/state/errors.h"
#include "voidhelm/state.h"

#include <string.h>

/* With a null `payload` it only measures. */
typedef struct sim_scribe {
    char *payload;
    uint64_t length;
} sim_scribe;

static void put_bytes(sim_scribe *out, const void *bytes, uint32_t size)
{
    if (out->payload)
        memcpy(out->payload + out->length, bytes, size);
    out->length += size;
}

static void put_table(sim_scribe *out, const sim_table *table, const char *items, uint32_t begin,
                      uint32_t end)
{
    const sim_field *last = table->fields + table->field_count;
    const uint32_t head[] = {vhs_name_code(table->name), table->field_count, end - begin};
    put_bytes(out, head, sizeof head);
    for (const sim_field *field = table->fields; field < last; field++) {
        const uint32_t entry[] = {vhs_name_code(field->name), field->size};
        put_bytes(out, entry, sizeof entry);
    }
    for (uint32_t i = begin; i < end; i++) {
        for (const sim_field *field = table->fields; field < last; field++)
            put_bytes(out, items + (size_t)i * table->item_size + field->offset, field->size);
    }
}

static uint64_t put_tables(const vh_sim *sim, sim_scribe out)
{
    put_table(&out, vhs_own_table(), (const char *)sim, 0, 1);
    for (uint32_t i = 0; vhs_table(i); i++) {
        const sim_table *table = vhs_table(i);
        sim_any_array array = sim_array_of(sim, table);
        uint32_t begin = sim_spent_items(sim, table);
        uint32_t end = table->follows_bodies ? sim->bodies.count : array.count;
        if (table->fields && end > begin)
            put_table(&out, table, array.items, begin, end);
    }
    return out.length;
}

/* It does not sync with the world first, since saving must not alter the run. */
vh_status vh_sim_save(vh_sim *sim, void *buffer, uint64_t capacity, uint64_t *length)
{
    if (!sim || sim->failure)
        return sim ? sim->failure : VH_ERROR_ARGUMENT;
    if (!length)
        return vhs_refuse(sim, VH_ERROR_ARGUMENT, __func__, "length is null");
    uint64_t world_length = 0, payload = put_tables(sim, (sim_scribe){NULL, 0});
    vh_world_save(sim->world, NULL, 0, &world_length);
    *length = world_length + vh_chunk_size(payload);
    if (!buffer)
        return VH_OK;
    if (*length > capacity)
        return vhs_refuse(sim, VH_ERROR_CAPACITY, __func__, "the buffer is too small; see length");
    vh_status status = vh_world_save(sim->world, buffer, capacity, &world_length);
    if (status)
        return vhs_refuse(sim, status, __func__, vh_world_error(sim->world));
    char *chunk = (char *)buffer + world_length;
    put_tables(sim, (sim_scribe){chunk + VH_CHUNK_HEAD, 0});
    vh_chunk_seal(chunk, SIM_CHUNK_TAG, SIM_FORMAT, payload);
    return VH_OK;
}
