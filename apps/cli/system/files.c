/* The calls on files that are the same on every system. */
#include "system/files.h"

#include <stdlib.h>
#include <string.h>

char *path_beside(const char *path, const char *name)
{
    int folder = (int)(file_name_of(path) - path);
    size_t size = (size_t)folder + strlen(name) + 1;
    char *joined = malloc(size);
    if (joined)
        snprintf(joined, size, "%.*s%s", folder, path, name);
    return joined;
}

static bool is_same(const file_facts *one, const file_facts *other)
{
    return (one->volume || one->number) && one->volume == other->volume &&
           one->number == other->number;
}

bool is_same_file(const char *one, const char *other)
{
    file_facts first, second;
    return inspect_path(one, &first) && inspect_path(other, &second) && is_same(&first, &second);
}

bool is_file_of(FILE *stream, const char *path)
{
    file_facts open, named;
    return inspect_stream(stream, &open) && inspect_path(path, &named) && is_same(&open, &named);
}
