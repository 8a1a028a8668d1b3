/* Saves, loads, hashes, copies and frees a whole world, by its schema. */
#include "core/snapshot/snapshot.h"

#include "core/snapshot/audit.h"
#include "core/snapshot/schema.h"
#include "shared/schema_arrays.h"
#include "shared/schema_hash.h"
#include "shared/schema_write.h"

void vh_world_release(vh_world *world)
{
    vh_allocator allocator = world->allocator;
    vh_free_arrays(&vh_world_schema, &allocator, world);
    vh_release(&allocator, world, 1, sizeof *world);
}

uint64_t vh_world_digest(const vh_world *world)
{
    return vh_hash_state(&vh_world_schema, world, &world->pool);
}

uint64_t vh_write_world(const vh_world *world, char *payload)
{
    return vh_write_state(&vh_world_schema, world, &world->pool, payload);
}

static bool read_draft(vh_world *draft, const char *payload, uint64_t length, vh_load_fault *fault)
{
    vh_reader in = {.format = &vh_world_format,
                    .state = draft,
                    .allocator = &draft->allocator,
                    .pool = &draft->pool,
                    .at = payload,
                    .left = length,
                    .fault = fault};
    return vh_read_state(&in);
}

/* The snapshot goes into a second world, which replaces the first only if it passes every check. */
bool vh_read_world(vh_world *world, const char *payload, uint64_t length, vh_load_fault *fault)
{
    vh_world *draft = vh_reallocate(&world->allocator, NULL, 0, sizeof *draft);
    if (!draft)
        return false;
    *draft =
        (vh_world){.def = world->def, .allocator = world->allocator, .has_avx2 = world->has_avx2};
    bool is_valid = read_draft(draft, payload, length, fault) && vh_audit_world(draft, fault);
    if (is_valid) {
        vh_world old = *world;
        *world = *draft;
        *draft = old;
    }
    vh_world_release(draft);
    return is_valid;
}

bool vh_copy_world(vh_world *to, const vh_world *from)
{
    vh_allocator allocator = to->allocator;
    vh_world_def own = to->def;
    vh_array_list arrays;
    vh_list_arrays(&vh_world_schema, &arrays);
    if (!vh_match_capacities(&arrays, &allocator, to, from))
        return false;
    vh_copy_state(&arrays, to, from);
    to->allocator = allocator;
    to->def.allocate = own.allocate;
    to->def.log = own.log;
    to->def.parallel_for = own.parallel_for;
    to->def.context = own.context;
    return true;
}
