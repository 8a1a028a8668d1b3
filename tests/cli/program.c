/* Runs shell commands in a temporary folder, and reads what they write. */
#include "program.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[4096];
static json_t *kept; /* owns all that is handed out */

static json_t *keep(json_t *value)
{
    json_array_append_new(kept, value);
    return value;
}

void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    cr_assert_not_null(file);
    fputs(text, file);
    cr_assert_eq(fclose(file), 0);
}

const char *read_file(const char *path)
{
    struct stat about;
    cr_assert_eq(stat(path, &about), 0, "%s is missing", path);
    char *text = malloc((size_t)about.st_size + 1);
    FILE *file = fopen(path, "r");
    cr_assert(text && file);
    json_t *copy = json_stringn_nocheck(text, fread(text, 1, (size_t)about.st_size, file));
    fclose(file);
    free(text);
    return json_string_value(keep(copy));
}

void write_battle(const char *path, const char *blue, const char *red, int count)
{
    char text[2048];
    snprintf(
        text, sizeof text,
        "duration: 60\n"
        "weapons:\n"
        "  cannon: {kind: projectile, damage: 5, reload: 0.25, range: 120, speed: 400, "
        "spread: 2}\n"
        "classes:\n"
        "  dart: {radius: 2, hull: 60, max_speed: 60, acceleration: 60, turn_rate: 220,\n"
        "         sensor_range: 900, hardpoints: [{weapon: cannon}]}\n"
        "  wreck: {extends: dart, hull: 10}\n"
        "factions: {\"%s\": {enemies: [\"%s\"]}, \"%s\": {}}\n"
        "ships:\n"
        "  - {name: a, class: dart, faction: \"%s\", position: [0, 0], count: %d, spacing: 20}\n"
        "  - {name: b, class: wreck, faction: \"%s\", position: [300, 40], count: %d, "
        "spacing: 20}\n",
        blue, red, red, blue, count, red, count);
    write_file(path, text);
}

void enter_folder(void)
{
    const char *base = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/voidhelm-test-XXXXXX", base ? base : "/tmp");
    cr_assert(mkdtemp(folder) && chdir(folder) == 0 && mkdir("work", 0700) == 0 &&
              chdir("work") == 0);
    setenv("VOIDHELM", VOIDHELM_PROGRAM, 1);
    setenv("TEST_FOLDER", folder, 1);
    kept = json_array();
    write_battle("duel.yaml", "blue", "red", 2);
}

void leave_folder(void)
{
    if (*folder && system("rm -rf \"$TEST_FOLDER\"") != 0)
        cr_log_warn("could not remove %s", folder);
    json_decref(kept);
}

reply shell(const char *command)
{
    char line[2048];
    snprintf(line, sizeof line, "voidhelm() { \"$VOIDHELM\" \"$@\"; }; (%s) >../out 2>../err",
             command);
    int status = system(line);
    cr_assert(WIFEXITED(status));
    reply got = {WEXITSTATUS(status), read_file("../out"), read_file("../err")};
    if (strstr(got.err, "built without: Node.js") && strstr(got.err, "too old"))
        cr_skip_test("%s", got.err);
    return got;
}

const char *output_of(const char *command)
{
    reply got = shell(command);
    cr_assert(got.status == 0 && !*got.err, "`%s` exited %d: %s", command, got.status, got.err);
    return got.out;
}

void expect_refusal(const char *command, int status, const char *words)
{
    reply got = shell(command);
    cr_expect(got.status == status && !*got.out && strstr(got.err, words),
              "`%s` exited %d, printed '%s' and said: %s", command, got.status, got.out, got.err);
}

pid_t start_endless_run(int error_descriptor)
{
    output_of("{ echo 'until: duration'; cat duel.yaml; } >endless.yaml");
    pid_t child = fork();
    cr_assert_geq(child, 0);
    if (child > 0)
        return child;
    signal(SIGINT, SIG_DFL); /* a shell ignores it in background jobs, as the tests may be */
    signal(SIGHUP, SIG_DFL);
    setenv("TERM", "xterm", 1);
    dup2(error_descriptor, STDERR_FILENO);
    alarm(60); /* so that it cannot outlive a test that fails */
    execl(VOIDHELM_PROGRAM, "voidhelm", "run", "endless.yaml", "--duration", "1e9", "--threads",
          "2", "--trace", "trace.jsonl", "--trace-rate", "0.01", (char *)NULL);
    _exit(127);
}

json_t *parse(const char *text)
{
    json_error_t error;
    json_t *value = json_loads(text, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &error);
    cr_assert_not_null(value, "%s in %.300s", error.text, text);
    return keep(value);
}

json_t *parse_lines(const char *text)
{
    json_t *lines = keep(json_array());
    while (*text) {
        size_t length = strcspn(text, "\n");
        cr_assert_eq(text[length], '\n', "the last line has no end");
        json_array_append(lines,
                          parse(json_string_value(keep(json_stringn_nocheck(text, length)))));
        text += length + 1;
    }
    return lines;
}
