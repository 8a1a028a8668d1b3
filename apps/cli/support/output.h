/* Output files that appear whole or not at all, whatever fails and whenever Ctrl-C comes. */
#ifndef VOIDHELM_CLI_SUPPORT_OUTPUT_H
#define VOIDHELM_CLI_SUPPORT_OUTPUT_H

#include "support/command.h"

#include <stdio.h>

/* For process_start(), to call when a signal ends the program. */
void output_remove_unfinished(void);

/* Call last: reports it if anything printed on standard output was lost. */
exit_status output_end(void);

/* A zeroed one is not open, and can be discarded. */
typedef struct output {
    FILE *stream;
    const char *path; /* as the user gave it */
    char *target;     /* the file that `temporary` replaces; both are null for a pipe or a device */
    char *temporary;
    int error; /* the errno of the first write that failed */
} output;

/* "-" is standard output. */
exit_status output_open(output *file, const char *path);

/* Returns false once any write has failed; output_commit() then says why. */
bool output_write(output *file, const void *bytes, size_t length);

/* Each closes it. Until the commit, a file that was there before is untouched. */
exit_status output_commit(output *file);
void output_discard(output *file);

/* Whether both are open, and one would spoil or replace the other. */
bool is_same_output(const output *one, const output *other);

#endif
