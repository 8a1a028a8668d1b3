/* Files on Linux and macOS. */
#include "system/files.h"

#ifndef _WIN32
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

const char *file_name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool is_same_name(const char *one, const char *other)
{
    return strcmp(one, other) == 0;
}

/* realpath() would refuse a link to a file that does not exist yet. */
char *follow_links(const char *path)
{
    char *current = strdup(path), link[PATH_MAX];
    for (int step = 0; current && step < MAX_LINKS; step++) {
        ssize_t length = readlink(current, link, sizeof link - 1);
        if (length < 0)
            break;
        link[length] = '\0';
        char *next = link[0] == '/' ? strdup(link) : path_beside(current, link);
        free(current);
        current = next;
    }
    return current;
}

static file_facts facts_of(const struct stat *status)
{
    file_kind kind = S_ISREG(status->st_mode)   ? KIND_REGULAR
                     : S_ISDIR(status->st_mode) ? KIND_FOLDER
                     : S_ISCHR(status->st_mode) ? KIND_DEVICE
                                                : KIND_PIPE;
    return (file_facts){kind, (uint64_t)status->st_dev, status->st_ino};
}

bool inspect_path(const char *path, file_facts *facts)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    *facts = facts_of(&status);
    return true;
}

bool inspect_stream(FILE *stream, file_facts *facts)
{
    struct stat status;
    if (fstat(fileno(stream), &status) != 0)
        return false;
    *facts = facts_of(&status);
    return true;
}

FILE *open_to_read(const char *path)
{
    return fopen(path, "rb");
}

FILE *open_to_write(const char *path)
{
    return fopen(path, "wb");
}

static mode_t new_file_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

FILE *create_replacement(char *path, const char *target)
{
    struct stat old;
    bool exists = stat(target, &old) == 0;
    int descriptor = exists && access(target, W_OK) != 0 ? -1 : mkstemp(path);
    if (descriptor < 0)
        return NULL;
    /* Some file systems have no modes, which is no reason to stop. */
    fchmod(descriptor, exists ? old.st_mode & 0777 : new_file_mode());
    FILE *stream = fdopen(descriptor, "wb");
    if (!stream) {
        close(descriptor);
        unlink(path);
    }
    return stream;
}

bool sync_file(FILE *stream)
{
    return fsync(fileno(stream)) == 0 || errno == EINVAL; /* a file system that cannot do it */
}

bool replace_file(const char *path, const char *target)
{
    return rename(path, target) == 0;
}

void remove_file(const char *path)
{
    unlink(path);
}
#endif
