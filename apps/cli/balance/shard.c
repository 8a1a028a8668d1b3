/* Writes, checks and merges shard files. */
#include "balance/shard.h"

#include "support/json.h"
#include "support/text.h"
#include "system/files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Format 1 lacks the sums of the margin of victory, which then read as 0. */
enum { OLDEST_SHARD_FORMAT = 1, SHARD_FORMAT = 2, MAX_SHARDS = 1000000 };

/* Keeps the complaint about missing shards to one line. */
enum { MAX_MISSING_SHOWN = 8 };

exit_status shard_parse(const char *text, shard *part)
{
    char *slash, *end = NULL;
    unsigned long number = strtoul(text, &slash, 10);
    unsigned long count = *slash == '/' ? strtoul(slash + 1, &end, 10) : 0;
    if (text[strspn(text, "0123456789/")] || !end || *end || number < 1 || number > count ||
        count > MAX_SHARDS) {
        complain("--shard takes K/N, with K from 1 to N and N at most %d, not '%s'", MAX_SHARDS,
                 text);
        return EXIT_BAD_INPUT;
    }
    *part = (shard){(uint32_t)number, (uint32_t)count};
    return EXIT_DONE;
}

/* FNV-1a. */
uint64_t shard_digest(uint64_t digest, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        digest = (digest ^ (unsigned char)bytes[i]) * UINT64_C(0x100000001b3);
    return digest;
}

static int digest_piece(const char *bytes, size_t length, void *digest)
{
    *(uint64_t *)digest = shard_digest(*(uint64_t *)digest, bytes, length);
    return 0;
}

static json_t *checksum_of(const json_t *contents)
{
    uint64_t digest = UINT64_C(0xcbf29ce484222325);
    if (json_dump_callback(contents, digest_piece, &digest, JSON_COMPACT) != 0)
        return NULL;
    return json_sprintf("%016" PRIx64, digest);
}

static json_t *counts_json(const int64_t *counts, size_t length)
{
    while (length > 0 && counts[length - 1] == 0)
        length--;
    json_t *list = json_array();
    for (size_t i = 0; i < length; i++)
        list = array_with(list, json_integer(counts[i]));
    return list;
}

static json_t *row_json(uint32_t variant_index, const tally_row *row)
{
    return json_pack("[iiiisoio]", (int)variant_index, (int)row->key.by, (int)row->key.faction,
                     (int)row->key.item, row->name, counts_json(row->sums, SUM_COUNT),
                     (int)row->losses.doublings, counts_json(row->losses.bins, TIME_BINS));
}

json_t *shard_json(const study *work, shard part)
{
    json_t *outcomes = json_array(), *rows = json_array();
    for (uint32_t i = part.number - 1; i < work->runs * work->variant_count; i += part.count) {
        const battle_outcome *end = &work->outcomes[i];
        outcomes = array_with(outcomes, json_pack("[Iii]", (json_int_t)end->microseconds,
                                                  (int)end->outcome, (int)end->winner));
    }
    for (uint32_t i = 0; i < work->variant_count; i++)
        for (size_t k = 0; k < work->variants[i].totals.count; k++)
            rows = array_with(rows, row_json(i, work->variants[i].totals.rows[k]));
    json_t *contents =
        json_pack("{si si sO sO so so}", "number", (int)part.number, "count", (int)part.count,
                  "file", work->file, "study", work->about, "endings", outcomes, "rows", rows);
    return json_pack("{si so so}", "voidhelm_shard", SHARD_FORMAT, "checksum",
                     checksum_of(contents), "contents", contents);
}

typedef struct merger {
    study *work;
    const char *first_path;
    const char **paths; /* of the shards that have been read, by number */
    uint32_t count;
} merger;

static exit_status damaged(const char *path)
{
    complain("the shard '%s' is damaged, or has been edited; fight it again", path);
    return EXIT_BAD_INPUT;
}

static bool read_counts(const json_t *list, int64_t *counts, size_t length)
{
    if (!json_is_array(list) || json_array_size(list) > length)
        return false;
    for (size_t i = 0; i < json_array_size(list); i++) {
        counts[i] = json_integer_value(json_array_get(list, i));
        if (counts[i] < 0)
            return false;
    }
    return true;
}

static exit_status read_row(study *work, json_t *entry, const char *path)
{
    int index, by, faction, item, doublings;
    json_t *sums, *bins;
    tally_row row = {0};
    if (json_unpack(entry, "[iiiisoio!]", &index, &by, &faction, &item, &row.name, &sums,
                    &doublings, &bins) != 0 ||
        (uint32_t)index >= work->variant_count || (uint32_t)by > VH_STATS_BY_WEAPON ||
        (uint32_t)faction >= VH_MAX_FACTIONS || (by == VH_STATS_BY_FACTION && item != faction) ||
        (uint32_t)doublings > MAX_DOUBLINGS || !read_counts(sums, row.sums, SUM_COUNT) ||
        !read_counts(bins, row.losses.bins, TIME_BINS))
        return damaged(path);
    row.key = (tally_key){(uint32_t)by, (uint32_t)faction, (uint32_t)item};
    row.losses.doublings = (uint32_t)doublings;
    return tally_add_row(&work->variants[index].totals, &row) ? EXIT_DONE : study_out_of_memory();
}

static bool read_outcomes(study *work, const json_t *list, shard part)
{
    size_t read = 0;
    for (uint32_t i = part.number - 1; i < work->runs * work->variant_count; i += part.count) {
        json_int_t time;
        int outcome, winner;
        if (json_unpack(json_array_get(list, read++), "[Iii!]", &time, &outcome, &winner) != 0 ||
            time < 0 || outcome < VH_SIM_VICTORY || outcome > VH_SIM_TIMEOUT ||
            (outcome == VH_SIM_VICTORY && (uint32_t)winner >= VH_MAX_FACTIONS))
            return false;
        work->outcomes[i] = (battle_outcome){time, (uint32_t)outcome, (uint32_t)winner};
    }
    return read == json_array_size(list);
}

/* The first shard says what the study is. */
static exit_status begin_merge(merger *merge, json_t *about, uint32_t count, const char *path)
{
    const json_t *variants = json_object_get(about, "variants");
    json_int_t runs = json_integer_value(json_object_get(about, "runs"));
    size_t variant_count = json_array_size(variants);
    if (variant_count < 1 || variant_count > MAX_VARIANTS || runs < 1 ||
        (uint64_t)runs > MAX_BATTLES / variant_count)
        return damaged(path);
    merge->work->about = json_incref(about);
    merge->first_path = path;
    merge->count = count;
    merge->paths = calloc(count, sizeof *merge->paths);
    if (!merge->paths)
        return study_out_of_memory();
    exit_status status = study_allocate(merge->work, (uint32_t)runs, (uint32_t)variant_count);
    for (size_t i = 0; status == EXIT_DONE && i < variant_count; i++)
        merge->work->variants[merge->work->variant_count++] =
            (variant){.about = json_array_get(variants, i), .runs = (uint32_t)runs};
    return status;
}

static exit_status accept_shard(merger *merge, json_t *about, shard part, const char *path)
{
    if (!json_equal(about, merge->work->about))
        complain("'%s' and '%s' are shards of different studies: the scenario, the flags or the "
                 "version of voidhelm differ",
                 merge->first_path, path);
    else if (part.count != merge->count)
        complain("'%s' is one of %u shards, but '%s' is one of %u", merge->first_path, merge->count,
                 path, part.count);
    else if (merge->paths[part.number - 1])
        complain("shard %u/%u is repeated: in '%s' and in '%s'", part.number, part.count,
                 merge->paths[part.number - 1], path);
    else {
        merge->paths[part.number - 1] = path;
        return EXIT_DONE;
    }
    return EXIT_BAD_INPUT;
}

static exit_status read_contents(merger *merge, json_t *contents, const char *path)
{
    int number, count;
    json_t *file, *about, *outcomes, *rows;
    if (json_unpack(contents, "{si si so so so so}", "number", &number, "count", &count, "file",
                    &file, "study", &about, "endings", &outcomes, "rows", &rows) != 0 ||
        number < 1 || number > count || count > MAX_SHARDS || !json_is_string(file))
        return damaged(path);
    shard part = {(uint32_t)number, (uint32_t)count};
    exit_status status = merge->paths ? EXIT_DONE : begin_merge(merge, about, part.count, path);
    if (status == EXIT_DONE && merge->paths)
        status = accept_shard(merge, about, part, path);
    if (status == EXIT_DONE && !read_outcomes(merge->work, outcomes, part))
        return damaged(path);
    for (size_t i = 0; status == EXIT_DONE && i < json_array_size(rows); i++)
        status = read_row(merge->work, json_array_get(rows, i), path);
    if (status == EXIT_DONE && part.number == 1)
        merge->work->file = json_incref(file);
    return status;
}

/* A file whose first bytes have been read, to see its encoding. It may be a pipe. */
typedef struct shard_file {
    FILE *stream;
    char start[3];
    size_t length, used;
} shard_file;

static size_t read_piece(void *buffer, size_t capacity, void *context)
{
    shard_file *file = context;
    if (file->used == file->length)
        return fread(buffer, 1, capacity, file->stream);
    *(char *)buffer = file->start[file->used++];
    return 1;
}

static exit_status read_shard(merger *merge, const char *path)
{
    FILE *stream = open_to_read(path);
    if (!stream) {
        complain("cannot read the shard '%s': %s", path, strerror(errno));
        return EXIT_BAD_INPUT;
    }
    shard_file file = {.stream = stream};
    file.length = fread(file.start, 1, sizeof file.start, stream);
    file.used = byte_order_mark_length(file.start, file.length);
    json_t *root = json_load_callback(read_piece, &file, 0, NULL);
    json_t *contents = json_object_get(root, "contents");
    fclose(stream);
    json_t *checksum = checksum_of(contents);
    json_int_t format = json_integer_value(json_object_get(root, "voidhelm_shard"));
    exit_status status = EXIT_BAD_INPUT;
    if (is_utf16(file.start, file.length))
        complain("the shard '%s' is in UTF-16; save it as UTF-8, or write it with --out", path);
    else if (format < OLDEST_SHARD_FORMAT || format > SHARD_FORMAT)
        complain(
            "'%s' is not a whole shard from 'voidhelm balance --shard', or is from a later version",
            path);
    else if (!json_equal(checksum, json_object_get(root, "checksum")))
        status = damaged(path);
    else
        status = read_contents(merge, contents, path);
    json_decref(checksum);
    json_decref(root);
    return status;
}

static exit_status require_all(const merger *merge)
{
    char numbers[80] = "";
    size_t length = 0, missing = 0;
    for (uint32_t i = 0; i < merge->count; i++)
        if (!merge->paths[i] && missing++ < MAX_MISSING_SHOWN)
            length += (size_t)snprintf(numbers + length, sizeof numbers - length, "%s%u",
                                       length ? ", " : "", i + 1);
    if (missing)
        complain("%zu of the %u shards %s missing: %s%s", missing, merge->count,
                 missing == 1 ? "is" : "are", numbers,
                 missing > MAX_MISSING_SHOWN ? " and more" : "");
    return missing ? EXIT_BAD_INPUT : EXIT_DONE;
}

exit_status shard_merge(study *work, const char *const *paths, size_t count)
{
    merger merge = {.work = work};
    exit_status status = EXIT_DONE;
    for (size_t i = 0; status == EXIT_DONE && i < count; i++)
        status = read_shard(&merge, paths[i]);
    if (status == EXIT_DONE)
        status = require_all(&merge);
    free(merge.paths);
    return status;
}
