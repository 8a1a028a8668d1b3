/* The entry point of the voidhelm program: it picks a command, or prints the help. */
#include "support/command.h"
#include "support/output.h"
#include "support/text.h"
#include "system/process.h"

#include "voidhelm/base.h"

#include <stdio.h>
#include <string.h>

extern const command run_command, resume_command, view_command, explain_command, check_command,
    settings_command, schema_command, studio_command;
extern const command balance_command, roster_command, tune_command, build_command;

static const command *const commands[] = {&run_command,
                                          &resume_command,
                                          &view_command,
                                          &studio_command,
                                          &explain_command,
                                          &check_command,
                                          &balance_command,
                                          &roster_command,
                                          &tune_command,
                                          &build_command,
                                          &settings_command,
                                          &schema_command,
                                          NULL};

static void print_help(FILE *stream)
{
    fputs("Voidhelm flies and fights fleets of spaceships, from a scenario in YAML or JSON.\n\n"
          "Usage: voidhelm COMMAND [ARGUMENTS]\n\nCommands:\n",
          stream);
    for (const command *const *entry = commands; *entry; entry++)
        fprintf(stream, "  %-10s %s\n", (*entry)->name, (*entry)->summary);
    fputs("\nFlags:\n"
          "  -h, --help Print this help; after a command, its own\n"
          "  --version  Print the version\n\nExamples:\n",
          stream);
    for (const command *const *entry = commands; *entry; entry++)
        fputs((*entry)->examples, stream);
    fputs("\nExit status: 0 done, 2 bad input or usage, 1 any other failure.\n", stream);
}

/* Returns null, with a complaint, if there is no such command. */
static const command *find_command(const char *name)
{
    suggestion nearest = {.typed = name + strspn(name, "-")};
    for (const command *const *entry = commands; *entry; entry++) {
        if (strcmp(name, (*entry)->name) == 0)
            return *entry;
        suggest(&nearest, (*entry)->name);
    }
    suggest(&nearest, "--help");
    suggest(&nearest, "--version");
    if (strpbrk(name, "./\\"))
        complain("there is no command '%s'; did you mean 'voidhelm run %s'?", name, name);
    else if (nearest.best)
        complain("there is no command '%s'; did you mean '%s'?", name, nearest.best);
    else
        complain("there is no command '%s'", name);
    fputs("See 'voidhelm --help'.\n", stderr);
    return NULL;
}

static exit_status dispatch(int argc, char **argv)
{
    if (argc < 2) {
        print_help(stderr);
        return EXIT_BAD_INPUT;
    }
    const char *first = argv[1];
    if (strcmp(first, "--version") == 0) {
        printf("voidhelm %s (behaviour version %u)\n", vh_version(), vh_behaviour_version());
        return EXIT_DONE;
    }
    bool help = !strcmp(first, "--help") || !strcmp(first, "-h") || !strcmp(first, "help");
    if (help && argc == 2) {
        print_help(stdout);
        return EXIT_DONE;
    }
    const command *chosen = find_command(help ? argv[2] : first);
    if (!chosen)
        return EXIT_BAD_INPUT;
    if (!help)
        return command_main(chosen, argc - 1, argv + 1);
    command_print_help(chosen);
    return EXIT_DONE;
}

int main(int argc, char **argv)
{
    if (!process_start(&argc, &argv, output_remove_unfinished)) {
        complain("out of memory");
        return EXIT_FAILED;
    }
    exit_status status = dispatch(argc, argv);
    if (status == EXIT_DONE)
        status = output_end();
    return (int)status;
}
