/* The public calls that load a scenario: they read its files, apply edits and interpret the result.
 */
#include "scenario/api/open_file.h"
#include "scenario/edit/editor.h"
#include "scenario/populate/instance.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_READ = 65536 + 1 }; /* bytes; doubling it passes VHR_MAX_BYTES by only a little */

static bool interpret(vhr_reader *reader)
{
    return vhr_interpret(reader) && vhr_try_scatter(reader->fault, reader->scenario);
}

/* Whether the original documents, with only these edits, meet the same fault. */
static bool fails_the_same_way(const vhr_reader *failed, const vhr_node *const *originals,
                               vhr_edits edits)
{
    vhr_fault fault = {0};
    vhr_reader trial = {
        .fault = &fault, .tables = failed->tables, .scenario = calloc(1, sizeof(vh_scenario))};
    bool ready = trial.scenario != NULL;
    for (uint32_t i = 0; ready && i < failed->documents.count; i++)
        ready = VHR_APPEND(trial.documents, originals[i]);
    if (ready && vhr_apply_edits(&trial, edits))
        interpret(&trial);
    vhr_free_reader(&trial);
    vh_scenario_destroy(trial.scenario);
    return !strcmp(fault.error.message, failed->fault->error.message);
}

/* An edit can make a line of a file wrong, as a smaller `count` does to an order that names the
 * last of the group. The fault then keeps its place, and names that edit too. */
static void blame_edit(vhr_reader *reader, const vhr_node *const *originals, vhr_edits edits)
{
    vh_scenario_error error = reader->fault->error;
    while (error.line && edits.count) {
        const char *last = edits.texts[--edits.count];
        if (!fails_the_same_way(reader, originals, edits)) {
            vhr_record_fault(reader->fault, reader->fault->status,
                             (vhr_place){error.file, error.line, error.column}, "with `%.200s`, %s",
                             last, error.cause);
            return;
        }
    }
}

static bool edit_and_interpret(vhr_reader *reader, vhr_edits edits)
{
    size_t size = reader->documents.count * sizeof(vhr_node *);
    const vhr_node **originals = vhr_arena_take(&reader->forest.arena, size);
    if (!originals)
        return VHR_NO_MEMORY(reader->fault);
    memcpy(originals, reader->documents.items, size);
    if (!vhr_apply_edits(reader, edits))
        return false;
    if (interpret(reader))
        return true;
    blame_edit(reader, originals, edits);
    return false;
}

static bool load(vhr_fault *fault, const vh_scenario_source *source, vhr_edits edits,
                 vh_scenario **scenario)
{
    vhr_table *tables = vhr_create_tables();
    vhr_reader reader = {
        .fault = fault, .tables = tables, .scenario = calloc(1, sizeof(vh_scenario))};
    bool loaded = (tables && reader.scenario) || VHR_NO_MEMORY(fault);
    loaded = loaded && vhr_gather(&reader, source) && edit_and_interpret(&reader, edits);
    vhr_free_reader(&reader);
    free(tables);
    if (loaded)
        *scenario = reader.scenario;
    else
        vh_scenario_destroy(reader.scenario);
    return loaded;
}

vh_status vh_scenario_load(const vh_scenario_source *source, uint32_t size, vh_scenario **scenario,
                           vh_scenario_error *error, uint32_t error_size)
{
    return vh_scenario_load_edited(source, size, NULL, 0, scenario, error, error_size);
}

vh_status vh_scenario_load_edited(const vh_scenario_source *source, uint32_t size,
                                  const char *const *edits, uint32_t edit_count,
                                  vh_scenario **scenario, vh_scenario_error *error,
                                  uint32_t error_size)
{
    vhr_fault fault = {0};
    vh_scenario_source whole = {0};
    if (source)
        vhr_copy_sized(&whole, sizeof whole, source, size);
    if (scenario)
        *scenario = NULL;
    if (!source || !scenario || (!whole.bytes && whole.length))
        vhr_record_fault(&fault, VH_ERROR_ARGUMENT, VHR_NOWHERE,
                         "the source, its bytes or the place for the scenario is null");
    else
        load(&fault, &whole, (vhr_edits){edits, edit_count}, scenario);
    return vhr_report_fault(&fault, error, error_size);
}

typedef struct file_buffer {
    char *bytes;
    size_t length, capacity;
} file_buffer;

/* Stops just past the limit, since a pipe or a device need never end. */
static vh_status read_stream(FILE *file, file_buffer *buffer)
{
    for (buffer->length = 0; buffer->length <= VHR_MAX_BYTES;) {
        if (buffer->length == buffer->capacity) {
            size_t capacity = buffer->capacity ? buffer->capacity * 2 : FIRST_READ;
            char *bytes = realloc(buffer->bytes, capacity);
            if (!bytes)
                return VH_ERROR_MEMORY;
            *buffer = (file_buffer){bytes, buffer->length, capacity};
        }
        size_t room = buffer->capacity - buffer->length;
        size_t got = fread(buffer->bytes + buffer->length, 1, room, file);
        buffer->length += got;
        if (got < room)
            return ferror(file) ? VH_ERROR_IO : VH_OK;
    }
    return VH_OK;
}

/* A vh_include_fn over a file_buffer. A failure's cause is left in errno. */
static vh_status read_file(void *context, const char *path, const void **bytes, uint64_t *length)
{
    file_buffer *buffer = context;
    FILE *file = vhr_open_file(path);
    if (!file)
        return VH_ERROR_IO;
    vh_status status = read_stream(file, buffer);
    int cause = errno;
    (void)fclose(file);
    errno = cause;
    *bytes = buffer->bytes;
    *length = buffer->length;
    return status;
}

static bool load_file(vhr_fault *fault, const char *path, vhr_edits edits, vh_scenario **scenario)
{
    /* A document is parsed before its includes are read, so one buffer serves them all. */
    file_buffer buffer = {0};
    vh_scenario_source source = {.name = path, .include = read_file, .context = &buffer};
    vh_status status = read_file(&buffer, path, &source.bytes, &source.length);
    bool loaded = status == VH_OK ? load(fault, &source, edits, scenario)
                                  : VHR_FAIL(fault, status, (vhr_place){path, 0, 0},
                                             "cannot read it: %s", strerror(errno));
    free(buffer.bytes);
    return loaded;
}

vh_status vh_scenario_load_file(const char *path, vh_scenario **scenario, vh_scenario_error *error,
                                uint32_t error_size)
{
    return vh_scenario_load_file_edited(path, NULL, 0, scenario, error, error_size);
}

vh_status vh_scenario_load_file_edited(const char *path, const char *const *edits,
                                       uint32_t edit_count, vh_scenario **scenario,
                                       vh_scenario_error *error, uint32_t error_size)
{
    vhr_fault fault = {0};
    if (scenario)
        *scenario = NULL;
    if (!path || !scenario)
        vhr_record_fault(&fault, VH_ERROR_ARGUMENT, VHR_NOWHERE,
                         "the path or the place for the scenario is null");
    else
        load_file(&fault, path, (vhr_edits){edits, edit_count}, scenario);
    return vhr_report_fault(&fault, error, error_size);
}
