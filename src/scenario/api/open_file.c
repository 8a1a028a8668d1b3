/* Opens a file. On Windows, fopen() would read the path in the code page of the game's process. */
#include "scenario/api/open_file.h"

#ifdef _WIN32
#include <stdlib.h>
#include <windows.h>

FILE *vhr_open_file(const char *path)
{
    int count = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, NULL, 0);
    if (count == 0) /* it is not UTF-8, so it is in that code page, as main()'s arguments are */
        return fopen(path, "rb");
    wchar_t *wide = malloc((size_t)count * sizeof *wide);
    if (!wide)
        return NULL;
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, count);
    FILE *file = _wfopen(wide, L"rb");
    free(wide);
    return file;
}
#else
FILE *vhr_open_file(const char *path)
{
    return fopen(path, "rb");
}
#endif
