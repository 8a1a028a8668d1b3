/* Opens a file by a path in UTF-8, on any system. */
#ifndef VHR_OPEN_FILE_H
#define VHR_OPEN_FILE_H

#include <stdio.h>

/* For reading bytes. Returns null, with errno set, if it cannot. */
FILE *vhr_open_file(const char *path);

#endif
