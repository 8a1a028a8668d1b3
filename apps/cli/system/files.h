/* Files and their paths, which are UTF-8 on every system. A call that fails sets errno. */
#ifndef VOIDHELM_CLI_SYSTEM_FILES_H
#define VOIDHELM_CLI_SYSTEM_FILES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* The part of the path after its folder. */
const char *file_name_of(const char *path);

/* `name` in the folder that holds `path`. The caller frees it. */
char *path_beside(const char *path, const char *name);

/* Whether two names in one folder would be one file. Windows ignores their case. */
bool is_same_name(const char *one, const char *other);

/* Where the path leads, past any symbolic links. The caller frees it. */
char *follow_links(const char *path);

typedef enum file_kind { KIND_REGULAR, KIND_FOLDER, KIND_DEVICE, KIND_PIPE } file_kind;

typedef struct file_facts {
    file_kind kind;
    uint64_t volume, number; /* together they identify it; both are 0 if the system cannot */
} file_facts;

bool inspect_path(const char *path, file_facts *facts);
bool inspect_stream(FILE *stream, file_facts *facts);

/* Whether both paths lead to one file that exists. */
bool is_same_file(const char *one, const char *other);

/* Whether the stream is open on the file at that path. */
bool is_file_of(FILE *stream, const char *path);

/* Line ends are read and written as they are. */
FILE *open_to_read(const char *path);
FILE *open_to_write(const char *path);

/* Makes a new file that is to replace `target`, and fails if that is read-only. `path` ends in
 * XXXXXX, which is changed to make the name unique. */
FILE *create_replacement(char *path, const char *target);

/* Waits until what has been flushed is on the disk. */
bool sync_file(FILE *stream);

/* Renames a file, and in the same step replaces any that has the new name. */
bool replace_file(const char *path, const char *target);

/* Works on a replacement that is still open, and in a signal handler. */
void remove_file(const char *path);

#endif
