/* Output files, signals and the terminal. */
#include "program.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

TestSuite(files, .init = enter_folder, .fini = leave_folder, .timeout = 120);

Test(files, no_input_is_overwritten)
{
    const char *before = read_file("duel.yaml");
    write_file("outer.yaml", "include: [duel.yaml]\n");
    expect_refusal("voidhelm run duel.yaml --trace ./duel.yaml", 2, "will not overwrite");
    expect_refusal("ln -s duel.yaml link; voidhelm run duel.yaml --trace link", 2, "overwrite");
    expect_refusal("voidhelm run outer.yaml --trace duel.yaml", 2, "will not overwrite");
    cr_expect_str_eq(read_file("duel.yaml"), before);
}

Test(files, a_replaced_file_keeps_its_mode_and_its_link)
{
    const char *listing = output_of("echo old >real; chmod 640 real; ln -s real link; umask 022; "
                                    "voidhelm run duel.yaml --trace link >/dev/null; "
                                    "voidhelm run duel.yaml --trace new >/dev/null; "
                                    "ls -l real new | cut -c1-10; readlink link");
    cr_expect_str_eq(listing, "-rw-r--r--\n-rw-r-----\nreal\n");
    cr_expect_str_eq(read_file("real"), read_file("new"));
}

Test(files, a_trace_can_go_to_standard_output_or_a_pipe)
{
    output_of("voidhelm run duel.yaml --trace file");
    const char *trace = read_file("file");
    cr_expect_str_eq(output_of("voidhelm run duel.yaml --trace -"), trace);
    cr_expect_str_eq(output_of("voidhelm run duel.yaml --trace /dev/stdout"), trace);
    cr_expect_str_eq(output_of("mkfifo pipe; cat pipe & "
                               "voidhelm run duel.yaml --trace pipe >/dev/null; wait"),
                     trace);
}

Test(files, a_place_that_cannot_be_written_is_named)
{
    expect_refusal("voidhelm run duel.yaml --trace no/t", 1, "'no/t': No such file");
    expect_refusal("mkdir folder; voidhelm run duel.yaml --trace folder", 1, "Is a directory");
}

Test(files, a_failed_write_keeps_the_old_file)
{
    write_file("trace", "old");
    expect_refusal("ulimit -f 4; voidhelm run duel.yaml --trace trace", 1, "File too large");
    cr_expect_str_eq(read_file("trace"), "old");
    cr_expect_str_eq(output_of("ls -A"), "duel.yaml\ntrace\n");
}

Test(files, a_full_disk_is_reported)
{
    if (access("/dev/full", W_OK) != 0)
        cr_skip_test("this system has no /dev/full");
    expect_refusal("voidhelm run duel.yaml --trace /dev/full", 1, "No space left");
    expect_refusal("voidhelm run duel.yaml --json >/dev/full", 1, "standard output: No space");
    expect_refusal("voidhelm --help >/dev/full", 1, "standard output: No space");
}

Test(files, a_closed_pipe_ends_the_run)
{
    reply got = shell("echo 'until: duration' >>duel.yaml; "
                      "{ voidhelm run duel.yaml --duration 1e9 --trace -; echo $? >&2; } | true");
    cr_expect_str_eq(got.err, "voidhelm: cannot write to standard output: Broken pipe\n1\n");
}

Test(files, a_signal_leaves_no_half_written_file)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    write_file("trace.jsonl", "old");
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        int status;
        pid_t child = start_endless_run(STDERR_FILENO);
        output_of("until [ -e .voidhelm-* ]; do sleep 0.01; done");
        kill(child, signals[i]);
        waitpid(child, &status, 0);
        cr_expect(WIFSIGNALED(status) && WTERMSIG(status) == signals[i]);
        cr_expect_str_eq(output_of("ls -A"), "duel.yaml\nendless.yaml\ntrace.jsonl\n");
        cr_expect_str_eq(read_file("trace.jsonl"), "old");
    }
}

Test(files, a_long_run_shows_progress_on_a_terminal)
{
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    cr_assert(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    int screen = open(ptsname(terminal), O_RDWR | O_NOCTTY);
    pid_t child = start_endless_run(screen);
    close(screen);
    char shown[256] = "";
    for (size_t i = 0; i + 1 < sizeof shown && !strstr(shown, " s\r"); i++)
        if (read(terminal, &shown[i], 1) != 1)
            break;
    kill(child, SIGTERM);
    waitpid(child, NULL, 0);
    cr_expect(strstr(shown, "\r[---") && strstr(shown, "of 1000000000 s"), "%s", shown);
}
