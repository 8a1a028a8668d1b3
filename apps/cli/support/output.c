/* Writes each output to a temporary file, and renames it once it is complete. */
#include "support/output.h"

#include "support/text.h"
#include "system/files.h"
#include "system/process.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_OPEN = 8 };

/* Changed only while signals are blocked. */
static const char *volatile unfinished[MAX_OPEN];

void output_remove_unfinished(void)
{
    for (size_t i = 0; i < MAX_OPEN; i++)
        if (unfinished[i])
            remove_file(unfinished[i]);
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

static const char *volatile *place_of(const char *temporary)
{
    for (size_t i = 0; i < MAX_OPEN; i++)
        if (unfinished[i] == temporary)
            return &unfinished[i];
    return NULL;
}

bool is_same_output(const output *one, const output *other)
{
    if (!one->target || !other->target)
        return one->stream && one->stream == other->stream;
    /* The files need not exist yet, but their folders do. */
    char *first = path_beside(one->target, "."), *second = path_beside(other->target, ".");
    bool same = first && second && is_same_file(first, second) &&
                is_same_name(file_name_of(one->target), file_name_of(other->target));
    free(first);
    free(second);
    return same;
}

/* In the target's own folder, because a rename is atomic only within one file system. */
static FILE *open_temporary(output *file)
{
    file->target = follow_links(file->path);
    file->temporary = file->target ? path_beside(file->target, ".voidhelm-XXXXXX") : NULL;
    const char *volatile *place = place_of(NULL);
    if (!file->temporary || !place) {
        errno = place ? ENOMEM : EMFILE;
        return NULL;
    }
    block_signals();
    FILE *stream = create_replacement(file->temporary, file->target);
    int error = errno;
    if (stream)
        *place = file->temporary;
    unblock_signals();
    errno = error;
    return stream;
}

static FILE *open_stream(output *file)
{
    file_facts existing;
    if (strcmp(file->path, "-") == 0)
        return stdout;
    if (!inspect_path(file->path, &existing))
        return errno == ENOENT ? open_temporary(file) : NULL;
    if (existing.kind == KIND_FOLDER) {
        errno = EISDIR;
        return NULL;
    }
    if (existing.kind != KIND_DEVICE && is_file_of(stdout, file->path))
        return stdout;
    return existing.kind == KIND_REGULAR ? open_temporary(file) : open_to_write(file->path);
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
    block_signals();
    const char *volatile *place = file->temporary ? place_of(file->temporary) : NULL;
    if (place) {
        if (keep && !file->error)
            note_failure(file, !replace_file(file->temporary, file->target));
        if (!keep || file->error)
            remove_file(file->temporary);
        *place = NULL;
    }
    unblock_signals();
    free(file->temporary);
    free(file->target);
    *file = (output){.path = file->path, .error = file->error};
}

exit_status output_commit(output *file)
{
    note_failure(file, fflush(file->stream) != 0 || ferror(file->stream));
    /* Otherwise a crash could leave the new name on data that never reached the disk. */
    if (file->temporary && !file->error)
        note_failure(file, !sync_file(file->stream));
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
