/* Describes a command and its flags. A command is one file in commands/ that defines a `command`,
 * and one entry in main.c's list. Its table of flags drives both the parsing and the help. */
#ifndef VOIDHELM_CLI_SUPPORT_COMMAND_H
#define VOIDHELM_CLI_SUPPORT_COMMAND_H

#include "support/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Functions that return one of these have already said why on standard error. */
typedef enum exit_status { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_INPUT = 2 } exit_status;

static inline exit_status out_of_memory(void)
{
    complain("out of memory");
    return EXIT_FAILED;
}

/* A list is text that may be given any number of times. */
typedef enum flag_type { FLAG_SWITCH, FLAG_TEXT, FLAG_WHOLE, FLAG_NUMBER, FLAG_LIST } flag_type;

typedef struct flag {
    const char *name; /* without the dashes */
    flag_type type;
    const char *value_name; /* for the help; null for a switch */
    const char *meaning;
    uint64_t least, most;   /* of a whole number */
    double lowest, highest; /* of any other number */
} flag;

typedef struct flag_value {
    bool given;
    const char *text; /* null if it is not given */
    uint64_t whole;
    double number;
    const char **items; /* of a list, in the order given */
    size_t count;
} flag_value;

enum { MAX_FLAGS = 24 };

typedef struct arguments {
    const char *operand; /* the first of `operands`, or null */
    const char **operands;
    size_t operand_count;
    flag_value flags[MAX_FLAGS]; /* in the order of the command's table */
} arguments;

typedef struct command {
    const char *name;
    const char *operand; /* what its one operand is called; null if it takes none */
    bool operand_is_optional;
    bool many_operands;
    const char *summary;
    const char *examples;
    const flag *flags;
    size_t flag_count;
    exit_status (*run)(const arguments *given);
} command;

/* Reads the words after the command's name (argv[0]), and then runs it or prints its help. */
exit_status command_main(const command *chosen, int argc, char **argv);

void command_print_help(const command *chosen);

#endif
