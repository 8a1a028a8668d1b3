#include "reel.h"

#include <string.h>

/* A record is stored as its rank in one byte, its length, and its bytes. */

unsigned reel_rank(uint64_t number)
{
    unsigned rank = 0;
    while (rank < REEL_TOP_RANK && !(number >> rank & 1))
        rank++;
    return rank;
}

bool reel_next(const reel *film, size_t *at, const unsigned char **start, const unsigned char **end)
{
    if (*at >= film->records.length || film->records.failed)
        return false;
    *start = film->records.data + *at + 1;
    int64_t length = bytes_take_number(start);
    *end = *start + length;
    *at = (size_t)(*end - film->records.data);
    return true;
}

static unsigned rank_at(const reel *film, size_t at)
{
    return film->keeps_last && at == film->last ? REEL_TOP_RANK : film->records.data[at];
}

static unsigned lowest_rank(const reel *film)
{
    const unsigned char *start, *end;
    unsigned lowest = REEL_TOP_RANK;
    for (size_t at = 0, next = 0; reel_next(film, &next, &start, &end); at = next)
        if (rank_at(film, at) < lowest)
            lowest = rank_at(film, at);
    return lowest;
}

bool reel_thin(reel *film)
{
    unsigned lowest = lowest_rank(film);
    if (lowest >= REEL_TOP_RANK)
        return false;
    film->level = lowest + 1;
    const unsigned char *start, *end;
    size_t kept = 0, last = 0;
    for (size_t at = 0, next = 0; reel_next(film, &next, &start, &end); at = next) {
        if (rank_at(film, at) < film->level)
            continue;
        memmove(film->records.data + kept, film->records.data + at, next - at);
        last = kept;
        kept += next - at;
    }
    film->records.length = kept;
    film->last = last;
    return true;
}

void reel_add(reel *film, unsigned rank, const bytes *record)
{
    bytes *records = &film->records;
    film->offered++;
    if (rank < film->level && !film->keeps_last)
        return;
    if (film->keeps_last && records->length && records->data[film->last] < film->level)
        records->length = film->last;
    film->last = records->length;
    unsigned char rank_byte = (unsigned char)rank;
    bytes_add(records, &rank_byte, 1);
    bytes_add_number(records, (int64_t)record->length);
    bytes_add(records, record->data, record->length);
    if (records->length > film->budget)
        reel_thin(film);
}
