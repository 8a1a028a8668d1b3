/* Parses a command's flags and operands, and prints its help. */
#include "support/command.h"

#include "support/text.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What getopt_long returns for an operand, and for the first flag of the table. */
enum { OPERAND = 1, FIRST_FLAG = 256 };

void command_print_help(const command *chosen)
{
    printf("%s.\n\nUsage: voidhelm %s%s%s%s\n\nFlags:\n", chosen->summary, chosen->name,
           chosen->operand ? " " : "", chosen->operand ? chosen->operand : "",
           chosen->flag_count ? " [FLAGS]" : "");
    for (size_t i = 0; i < chosen->flag_count; i++) {
        const flag *entry = &chosen->flags[i];
        char usage[64];
        snprintf(usage, sizeof usage, "--%s %s", entry->name,
                 entry->value_name ? entry->value_name : "");
        printf("  %-19s %s\n", usage, entry->meaning);
    }
    printf("  %-19s %s\n\nExamples:\n%s", "-h, --help", "Print this help", chosen->examples);
}

static bool read_whole(const flag *entry, flag_value *value)
{
    const char *text = value->text;
    errno = 0;
    value->whole = strtoull(text, NULL, 10);
    if (*text && text[strspn(text, "0123456789")] == '\0' && errno == 0 &&
        value->whole >= entry->least && value->whole <= entry->most)
        return true;
    complain("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", entry->name,
             entry->least, entry->most, text);
    return false;
}

static bool read_number(const flag *entry, flag_value *value)
{
    const char *text = value->text;
    char *end;
    value->number = strtod(text, &end);
    /* strtod alone would also take "nan", hexadecimal and leading spaces. */
    if (*text && text[strspn(text, "0123456789+-.eE")] == '\0' && *end == '\0' &&
        value->number >= entry->lowest && value->number <= entry->highest)
        return true;
    complain("--%s takes a number from %.15g to %.15g, not '%s'", entry->name, entry->lowest,
             entry->highest, text);
    return false;
}

static bool add_item(const char ***list, size_t *count, const char *item)
{
    const char **items = realloc(*list, (*count + 1) * sizeof *items);
    if (!items) {
        complain("out of memory");
        return false;
    }
    *list = items;
    items[(*count)++] = item;
    return true;
}

static bool read_value(const flag *entry, const char *text, flag_value *value)
{
    value->given = true;
    value->text = text;
    if (entry->type == FLAG_SWITCH)
        return true;
    /* In "--trace --json" the file name is missing; it is not "--json". */
    if (!text || !*text || strncmp(text, "--", 2) == 0) {
        complain("--%s needs a value: --%s %s", entry->name, entry->name, entry->value_name);
        return false;
    }
    if (entry->type == FLAG_LIST)
        return add_item(&value->items, &value->count, text);
    if (entry->type == FLAG_WHOLE)
        return read_whole(entry, value);
    return entry->type != FLAG_NUMBER || read_number(entry, value);
}

static bool read_operand(const command *chosen, const char *word, arguments *given)
{
    if (chosen->operand && (!given->operand || chosen->many_operands)) {
        given->operand = given->operand ? given->operand : word;
        return add_item(&given->operands, &given->operand_count, word);
    }
    if (chosen->operand)
        complain("%s takes one %s, but got both '%s' and '%s'", chosen->name, chosen->operand,
                 given->operand, word);
    else
        complain("%s takes only flags, but got '%s'", chosen->name, word);
    return false;
}

/* Takes the flag that `word` spells out. Abbreviations are refused, although getopt_long knows
 * them, because a later flag would break the scripts that used them. */
static bool read_flag(const command *chosen, const char *word, const char *value, arguments *given)
{
    char name[64];
    size_t dashes = strspn(word, "-");
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word + dashes, "="), word + dashes);
    suggestion nearest = {.typed = name};
    suggest(&nearest, "help");
    for (size_t i = 0; i < chosen->flag_count; i++) {
        const flag *entry = &chosen->flags[i];
        suggest(&nearest, entry->name);
        if (dashes != 2 || strcmp(name, entry->name) != 0)
            continue;
        if (entry->type != FLAG_SWITCH || !strchr(word, '='))
            return read_value(entry, value, &given->flags[i]);
        complain("--%s takes no value", name);
        return false;
    }
    if (nearest.best)
        complain("%s has no flag '%s'; did you mean '--%s'?", chosen->name, word, nearest.best);
    else
        complain("%s has no flag '%s'", chosen->name, word);
    return false;
}

static bool read_arguments(const command *chosen, int argc, char **argv, arguments *given)
{
    struct option options[MAX_FLAGS + 1] = {{0}};
    for (size_t i = 0; i < chosen->flag_count; i++) {
        int takes = chosen->flags[i].type == FLAG_SWITCH ? no_argument : required_argument;
        options[i] = (struct option){chosen->flags[i].name, takes, NULL, FIRST_FLAG + (int)i};
    }
    for (;;) {
        const char *word = argv[optind];
        /* "-" returns operands in their place, and ":" leaves the complaining to us. */
        int found = getopt_long(argc, argv, "-:", options, NULL);
        if (found == -1)
            break;
        if (found == OPERAND ? !read_operand(chosen, word, given)
                             : !read_flag(chosen, word, found >= FIRST_FLAG ? optarg : NULL, given))
            return false;
    }
    for (int i = optind; i < argc; i++)
        if (!read_operand(chosen, argv[i], given))
            return false;
    if (chosen->operand && !given->operand && !chosen->operand_is_optional) {
        complain("%s needs a %s", chosen->name, chosen->operand);
        return false;
    }
    return true;
}

exit_status command_main(const command *chosen, int argc, char **argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            command_print_help(chosen);
            return EXIT_DONE;
        }
    }
    arguments given = {0};
    exit_status status = EXIT_BAD_INPUT;
    if (read_arguments(chosen, argc, argv, &given))
        status = chosen->run(&given);
    else
        fprintf(stderr, "See 'voidhelm %s --help'.\n", chosen->name);
    for (size_t i = 0; i < chosen->flag_count; i++)
        free(given.flags[i].items);
    free(given.operands);
    return status;
}
