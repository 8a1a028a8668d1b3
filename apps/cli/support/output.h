/* Output files that appear whole or not at all, whatever fails and whenever Ctrl-C comes. */
#ifndef VOIDHELM_CLI_SUPPORT_OUTPUT_H
#define VOIDHELM_CLI_SUPPORT_OUTPUT_H

#include "support/command.h"

#include <stdio.h>

/* Call once, first: a signal that ends the program removes unfinished files, and a closed pipe or
 * a file-size limit becomes an error that can be reported. */
void output_start(void);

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

/* Whether both paths lead to one file that exists. */
bool is_same_file(const char *one, const char *other);

/* The part of the path after its last slash. */
const char *file_name_of(const char *path);

#endif
