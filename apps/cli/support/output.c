/* Writes each output to a temporary file, and renames it once it is complete. */
#include "support/output.h"

#include "support/text.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_OPEN = 8, MAX_LINKS = 40 };

/* Changed only while signals are blocked; no other thread takes signals. */
static const char *volatile unfinished[MAX_OPEN];

static void remove_unfinished_and_die(int number)
{
    for (size_t i = 0; i < MAX_OPEN; i++)
        if (unfinished[i])
            unlink(unfinished[i]);
    /* Raising the signal again, unlike exiting, also stops a shell loop that runs this program. */
    signal(number, SIG_DFL);
    raise(number);
}

void output_start(void)
{
    static const int fatal[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU};
    struct sigaction action = {.sa_handler = remove_unfinished_and_die}, before;
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        if (sigaction(fatal[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(fatal[i], &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static void complain_of(const char *path, int error)
{
    if (strcmp(path, "-") == 0)
        complain("cannot write to standard output: %s", strerror(error));
    else
        complain("cannot write '%s': %s", path, strerror(error));
}

exit_status output_end(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_DONE;
    complain_of("-", errno);
    return EXIT_FAILED;
}

static sigset_t block_signals(void)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    return before;
}

static const char *volatile *place_of(const char *temporary)
{
    for (size_t i = 0; i < MAX_OPEN; i++)
        if (unfinished[i] == temporary)
            return &unfinished[i];
    return NULL;
}

static bool is_same(const struct stat *one, const struct stat *other)
{
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

bool is_same_file(const char *one, const char *other)
{
    struct stat first, second;
    return stat(one, &first) == 0 && stat(other, &second) == 0 && is_same(&first, &second);
}

/* `name` as seen from the folder that holds `path`. The caller frees it. */
static char *beside(const char *path, const char *name)
{
    const char *slash = name[0] == '/' ? NULL : strrchr(path, '/');
    int folder = slash ? (int)(slash - path) + 1 : 0;
    size_t size = (size_t)folder + strlen(name) + 1;
    char *joined = malloc(size);
    if (joined)
        snprintf(joined, size, "%.*s%s", folder, path, name);
    return joined;
}

const char *file_name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool is_same_output(const output *one, const output *other)
{
    if (!one->target || !other->target)
        return one->stream && one->stream == other->stream;
    /* The files need not exist yet, but their folders do. */
    char *first = beside(one->target, "."), *second = beside(other->target, ".");
    bool same = first && second && is_same_file(first, second) &&
                strcmp(file_name_of(one->target), file_name_of(other->target)) == 0;
    free(first);
    free(second);
    return same;
}

/* Where the path leads, so that a symbolic link is written through and not replaced. */
static char *follow_links(const char *path)
{
    char *current = strdup(path), link[PATH_MAX];
    for (int step = 0; current && step < MAX_LINKS; step++) {
        ssize_t length = readlink(current, link, sizeof link - 1);
        if (length < 0)
            break;
        link[length] = '\0';
        char *next = beside(current, link);
        free(current);
        current = next;
    }
    return current;
}

static mode_t new_file_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* In the target's own folder, because a rename is atomic only within one file system. */
static FILE *open_temporary(output *file, mode_t mode)
{
    file->target = follow_links(file->path);
    file->temporary = file->target ? beside(file->target, ".voidhelm-XXXXXX") : NULL;
    const char *volatile *place = place_of(NULL);
    if (!file->temporary || !place) {
        errno = place ? ENOMEM : EMFILE;
        return NULL;
    }
    sigset_t before = block_signals();
    int descriptor = mkstemp(file->temporary), error = errno;
    if (descriptor >= 0)
        *place = file->temporary;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = error;
    if (descriptor < 0)
        return NULL;
    fchmod(descriptor, mode); /* some file systems have no modes, which is no reason to stop */
    FILE *stream = fdopen(descriptor, "w");
    if (!stream)
        close(descriptor);
    return stream;
}

static FILE *open_stream(output *file)
{
    struct stat existing, standard;
    if (strcmp(file->path, "-") == 0)
        return stdout;
    if (stat(file->path, &existing) != 0)
        return errno == ENOENT ? open_temporary(file, new_file_mode()) : NULL;
    if (S_ISCHR(existing.st_mode))
        return fopen(file->path, "w");
    if (fstat(STDOUT_FILENO, &standard) == 0 && is_same(&existing, &standard))
        return stdout;
    if (!S_ISREG(existing.st_mode))
        return fopen(file->path, "w");
    return access(file->path, W_OK) == 0 ? open_temporary(file, existing.st_mode & 0777) : NULL;
}

exit_status output_open(output *file, const char *path)
{
    *file = (output){.path = path};
    file->stream = open_stream(file);
    if (file->stream)
        return EXIT_DONE;
    complain_of(path, errno);
    output_discard(file);
    return EXIT_FAILED;
}

static void note_failure(output *file, bool failed)
{
    if (failed && !file->error)
        file->error = errno ? errno : EIO;
}

bool output_write(output *file, const void *bytes, size_t length)
{
    note_failure(file, !file->error && fwrite(bytes, 1, length, file->stream) != length);
    return !file->error;
}

static void close_and_rename(output *file, bool keep)
{
    if (file->stream && file->stream != stdout)
        note_failure(file, fclose(file->stream) != 0);
    sigset_t before = block_signals();
    const char *volatile *place = file->temporary ? place_of(file->temporary) : NULL;
    if (place) {
        if (keep && !file->error)
            note_failure(file, rename(file->temporary, file->target) != 0);
        if (!keep || file->error)
            unlink(file->temporary);
        *place = NULL;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    free(file->temporary);
    free(file->target);
    *file = (output){.path = file->path, .error = file->error};
}

exit_status output_commit(output *file)
{
    note_failure(file, fflush(file->stream) != 0 || ferror(file->stream));
    /* Without this, a crash could leave the new name on a file whose data never reached the disk.
     * EINVAL is a file system that cannot do it. */
    if (file->temporary && !file->error)
        note_failure(file, fsync(fileno(file->stream)) != 0 && errno != EINVAL);
    close_and_rename(file, true);
    if (!file->error)
        return EXIT_DONE;
    complain_of(file->path, file->error);
    return EXIT_FAILED;
}

void output_discard(output *file)
{
    close_and_rename(file, false);
}
