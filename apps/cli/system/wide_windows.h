/* Converts between the program's UTF-8 and the UTF-16 of Windows' own calls. */
#ifndef VOIDHELM_CLI_SYSTEM_WIDE_WINDOWS_H
#define VOIDHELM_CLI_SYSTEM_WIDE_WINDOWS_H

#include <stdlib.h>
#include <windows.h>

/* The caller frees what each returns, which is null if there is no memory. */
static inline wchar_t *to_wide(const char *text)
{
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = calloc((size_t)count + 1, sizeof *wide);
    if (wide)
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

static inline char *from_wide(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = calloc((size_t)size + 1, 1);
    if (text)
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

#endif
