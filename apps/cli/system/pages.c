/* Huge pages on Linux. A block that is marked for them in advance would have its unused room made
 * resident too, so pages are joined only once they have been filled. */
#define _DEFAULT_SOURCE /* NOLINT: the C library's own name, for madvise() and mincore() */

#include "system/pages.h"

#ifdef __linux__
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Since Linux 6.1; an older kernel refuses it, and nothing changes. */
#ifndef MADV_COLLAPSE
#define MADV_COLLAPSE 25
#endif

enum { HUGE_PAGE = 2 * 1024 * 1024, SMALLEST_PAGE = 4096 };

/* A huge page may add one part in this many to the memory that is resident. */
enum { WASTE_DIVISOR = 16 };

/* A mapping of which less than one part in this many is in use is not worth searching. */
enum { SPARSE_DIVISOR = 8 };

static void collapse_if_full(void *start)
{
    unsigned char is_resident[HUGE_PAGE / SMALLEST_PAGE];
    size_t pages = HUGE_PAGE / (size_t)sysconf(_SC_PAGESIZE), absent = 0;
    if (mincore(start, HUGE_PAGE, is_resident) != 0)
        return;
    for (size_t i = 0; i < pages; i++)
        absent += !(is_resident[i] & 1);
    if (absent <= pages / WASTE_DIVISOR)
        madvise(start, HUGE_PAGE, MADV_COLLAPSE);
}

static void collapse_mapping(uint64_t begin, uint64_t end, uint64_t used)
{
    if (used < HUGE_PAGE || used < (end - begin) / SPARSE_DIVISOR)
        return;
    for (uint64_t at = (begin + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE; at + HUGE_PAGE <= end;
         at += HUGE_PAGE)
        collapse_if_full((void *)(uintptr_t)at); /* NOLINT(performance-no-int-to-ptr) */
}

/* Each mapping has a line "BEGIN-END ...", and further down "Anonymous: N kB". */
void use_huge_pages(void)
{
    static const char label[] = "Anonymous:";
    FILE *mappings = fopen("/proc/self/smaps", "r");
    if (!mappings)
        return;
    uint64_t begin = 0, end = 0;
    for (char line[BUFSIZ], *rest = NULL; fgets(line, sizeof line, mappings);) {
        uint64_t address = strtoull(line, &rest, 16);
        if (*rest == '-') {
            begin = address;
            end = strtoull(rest + 1, NULL, 16);
        } else if (strncmp(line, label, sizeof label - 1) == 0) {
            collapse_mapping(begin, end, 1024 * strtoull(line + sizeof label - 1, NULL, 10));
        }
    }
    fclose(mappings);
}
#else
void use_huge_pages(void)
{
}
#endif
