/* Runs the built program as a user would, in an empty folder that holds duel.yaml. */
#ifndef VOIDHELM_TESTS_CLI_PROGRAM_H
#define VOIDHELM_TESTS_CLI_PROGRAM_H

#include <criterion/criterion.h>
#include <jansson.h>
#include <string.h>
#include <sys/types.h>

/* Whatever these functions return lasts until leave_folder(). */
void enter_folder(void);
void leave_folder(void);

typedef struct reply {
    int status;
    const char *out, *err;
} reply;

/* A shell command, in which `voidhelm` is the program. */
reply shell(const char *command);

/* The output of a command that must succeed and say nothing on standard error. */
const char *output_of(const char *command);

/* The command must exit with `status`, print no result, and say `words` on standard error. */
void expect_refusal(const char *command, int status, const char *words);

/* Starts `voidhelm run endless.yaml --trace trace.jsonl` on two threads, and returns at once. */
pid_t start_endless_run(int error_descriptor);

void write_file(const char *path, const char *text);
const char *read_file(const char *path);
json_t *parse(const char *text);

/* The lines of a JSON Lines text, as an array. */
json_t *parse_lines(const char *text);

/* A scenario in which two factions of `count` ships each are bound to fight. */
void write_battle(const char *path, const char *blue, const char *red, int count);

#endif
