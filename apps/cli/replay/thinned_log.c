/* Adds records to a thinned log, and drops those of the lowest rank when it is full. */
#include "replay/thinned_log.h"

#include <string.h>

/* A record is stored as its rank in one byte, its length, and its bytes. */

unsigned thinned_log_rank(uint64_t number)
{
    unsigned rank = 0;
    while (rank < TOP_RANK && !(number >> rank & 1))
        rank++;
    return rank;
}

bool thinned_log_next(const thinned_log *log, size_t *at, const unsigned char **start,
                      const unsigned char **end)
{
    if (*at >= log->records.length || log->records.failed)
        return false;
    *start = log->records.data + *at + 1;
    int64_t length = bytes_take_number(start);
    *end = *start + length;
    *at = (size_t)(*end - log->records.data);
    return true;
}

static unsigned rank_at(const thinned_log *log, size_t at)
{
    return log->keeps_last && at == log->last ? TOP_RANK : log->records.data[at];
}

static unsigned lowest_rank(const thinned_log *log)
{
    const unsigned char *start, *end;
    unsigned lowest = TOP_RANK;
    for (size_t at = 0, next = 0; thinned_log_next(log, &next, &start, &end); at = next)
        if (rank_at(log, at) < lowest)
            lowest = rank_at(log, at);
    return lowest;
}

bool thinned_log_thin(thinned_log *log)
{
    unsigned lowest = lowest_rank(log);
    if (lowest >= TOP_RANK)
        return false;
    log->level = lowest + 1;
    const unsigned char *start, *end;
    size_t kept = 0, last = 0;
    for (size_t at = 0, next = 0; thinned_log_next(log, &next, &start, &end); at = next) {
        if (rank_at(log, at) < log->level)
            continue;
        memmove(log->records.data + kept, log->records.data + at, next - at);
        last = kept;
        kept += next - at;
    }
    log->records.length = kept;
    log->last = last;
    return true;
}

void thinned_log_add(thinned_log *log, unsigned rank, const bytes *record)
{
    bytes *records = &log->records;
    log->offered++;
    if (rank < log->level && !log->keeps_last)
        return;
    if (log->keeps_last && records->length && records->data[log->last] < log->level)
        records->length = log->last;
    log->last = records->length;
    unsigned char rank_byte = (unsigned char)rank;
    bytes_add(records, &rank_byte, 1);
    bytes_add_number(records, (int64_t)record->length);
    bytes_add(records, record->data, record->length);
    if (records->length > log->budget)
        thinned_log_thin(log);
}
