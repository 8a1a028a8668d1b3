/* Files on Windows. Only its wide calls reach every name, whatever the code page is. */
#include "system/files.h"

#ifdef _WIN32
#include "system/wide_windows.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>

enum { UNIQUE_LETTERS = 6, MAX_NAMES_TRIED = 1000 };

/* Sets errno from the last of Windows' errors, and returns false. */
static bool fail(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        errno = ENOENT;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        errno = EACCES;
        break;
    case ERROR_FILE_EXISTS:
        errno = EEXIST;
        break;
    case ERROR_DISK_FULL:
        errno = ENOSPC;
        break;
    case ERROR_FILENAME_EXCED_RANGE:
        errno = ENAMETOOLONG;
        break;
    case ERROR_INVALID_NAME:
        errno = EINVAL;
        break;
    default:
        errno = EIO;
    }
    return false;
}

/* Returns null if it fails. The file may be deleted while it is open. */
static HANDLE open_handle(const char *path, DWORD access, DWORD creation)
{
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    const DWORD folders_too = FILE_FLAG_BACKUP_SEMANTICS;
    wchar_t *wide = to_wide(path);
    if (!wide)
        return NULL;
    HANDLE handle = CreateFileW(wide, access, sharing, NULL, creation, folders_too, NULL);
    bool opened = handle != INVALID_HANDLE_VALUE || fail();
    free(wide);
    return opened ? handle : NULL;
}

const char *file_name_of(const char *path)
{
    const char *name = path[0] && path[1] == ':' ? path + 2 : path;
    for (const char *at = name; *at; at++)
        if (*at == '/' || *at == '\\')
            name = at + 1;
    return name;
}

bool is_same_name(const char *one, const char *other)
{
    wchar_t *first = to_wide(one), *second = to_wide(other);
    bool same = first && second && CompareStringOrdinal(first, -1, second, -1, TRUE) == CSTR_EQUAL;
    free(first);
    free(second);
    return same;
}

char *follow_links(const char *path)
{
    HANDLE handle = open_handle(path, 0, OPEN_EXISTING);
    if (!handle)
        return _strdup(path);
    DWORD count = GetFinalPathNameByHandleW(handle, NULL, 0, 0) + 1;
    wchar_t *wide = calloc(count, sizeof *wide);
    bool found = wide && GetFinalPathNameByHandleW(handle, wide, count, 0);
    char *target = found ? from_wide(wide) : _strdup(path);
    free(wide);
    CloseHandle(handle);
    return target;
}

static bool inspect_handle(HANDLE handle, file_facts *facts)
{
    DWORD type = GetFileType(handle);
    *facts = (file_facts){.kind = type == FILE_TYPE_CHAR ? KIND_DEVICE : KIND_PIPE};
    if (type != FILE_TYPE_DISK)
        return true;
    BY_HANDLE_FILE_INFORMATION about;
    if (!GetFileInformationByHandle(handle, &about))
        return fail();
    *facts = (file_facts){
        about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? KIND_FOLDER : KIND_REGULAR,
        about.dwVolumeSerialNumber, (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow};
    return true;
}

/* NUL, CON and named pipes. Opening a pipe only to look at it would use up its connection. */
static bool is_device(const char *path)
{
    wchar_t *wide = to_wide(path), full[MAX_PATH] = L"";
    if (wide)
        GetFullPathNameW(wide, MAX_PATH, full, NULL);
    free(wide);
    return wcsncmp(full, L"\\\\.\\", 4) == 0 && full[5] != L':';
}

bool inspect_path(const char *path, file_facts *facts)
{
    *facts = (file_facts){.kind = KIND_DEVICE};
    if (is_device(path))
        return true;
    HANDLE handle = open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (!handle)
        return false;
    bool known = inspect_handle(handle, facts);
    CloseHandle(handle);
    return known;
}

bool inspect_stream(FILE *stream, file_facts *facts)
{
    return inspect_handle((HANDLE)_get_osfhandle(_fileno(stream)), facts);
}

static FILE *open_stream(const char *path, const wchar_t *mode)
{
    wchar_t *wide = to_wide(path);
    FILE *stream = wide ? _wfopen(wide, mode) : NULL;
    free(wide);
    return stream;
}

FILE *open_to_read(const char *path)
{
    return open_stream(path, L"rb");
}

FILE *open_to_write(const char *path)
{
    return open_stream(path, L"wb");
}

/* This also finds out early that another program, such as a spreadsheet, has the file locked. */
static bool may_replace(const char *target)
{
    HANDLE handle = open_handle(target, GENERIC_WRITE, OPEN_EXISTING);
    return handle ? CloseHandle(handle) : errno == ENOENT;
}

static HANDLE create_unique(char *path)
{
    char *letters = path + strlen(path) - UNIQUE_LETTERS;
    for (DWORD i = 0; i < MAX_NAMES_TRIED; i++) {
        snprintf(letters, UNIQUE_LETTERS + 1, "%06lx", (GetCurrentProcessId() + i) & 0xffffff);
        HANDLE handle = open_handle(path, GENERIC_WRITE, CREATE_NEW);
        if (handle || errno != EEXIST)
            return handle;
    }
    return NULL;
}

FILE *create_replacement(char *path, const char *target)
{
    HANDLE handle = may_replace(target) ? create_unique(path) : NULL;
    if (!handle)
        return NULL;
    int descriptor = _open_osfhandle((intptr_t)handle, _O_WRONLY | _O_BINARY);
    FILE *stream = descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
    if (stream)
        return stream;
    if (descriptor < 0)
        CloseHandle(handle);
    else
        _close(descriptor);
    remove_file(path);
    return NULL;
}

bool sync_file(FILE *stream)
{
    return _commit(_fileno(stream)) == 0;
}

bool replace_file(const char *path, const char *target)
{
    wchar_t *from = to_wide(path), *to = to_wide(target);
    bool moved = from && to && (MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING) || fail());
    free(from);
    free(to);
    return moved;
}

void remove_file(const char *path)
{
    wchar_t *wide = to_wide(path);
    if (wide)
        DeleteFileW(wide);
    free(wide);
}
#endif
