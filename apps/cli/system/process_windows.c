/* The program's surroundings on Windows. */
#include "system/process.h"

#ifdef _WIN32
#include "system/files.h"
#include "system/wide_windows.h"

#include <fcntl.h>
#include <io.h>
#include <malloc.h>
#include <shellapi.h>
#include <stdatomic.h>
#include <string.h>

enum { STREAM_BUFFER = 1 << 16 };

static void (*before_dying)(void);
static UINT earlier_code_page;
static atomic_bool is_deferring, was_interrupted;

/* Windows reports Ctrl-C on a thread of its own, so a lock does the work of a signal mask. */
static SRWLOCK signal_lock = SRWLOCK_INIT;

/* The console outlives the program, and keeps its code page. */
static void restore_console(void)
{
    if (earlier_code_page)
        SetConsoleOutputCP(earlier_code_page);
}

static void leave_console(void)
{
    fflush(NULL);
    restore_console();
}

static void die_of_interrupt(void)
{
    block_signals();
    before_dying();
    restore_console();
    TerminateProcess(GetCurrentProcess(), CONTROL_C_EXIT);
}

static BOOL WINAPI take_event(DWORD event)
{
    if (is_deferring && (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT))
        was_interrupted = true;
    else
        die_of_interrupt();
    return TRUE;
}

/* Ends with a null, as argv does. */
typedef struct word_list {
    char **words;
    int count;
} word_list;

static bool add_word(word_list *list, char *word)
{
    char **words = word ? realloc(list->words, ((size_t)list->count + 2) * sizeof *words) : NULL;
    if (!words) {
        free(word);
        return false;
    }
    list->words = words;
    words[list->count++] = word;
    words[list->count] = NULL;
    return true;
}

/* Windows' shells leave wildcards to the program. A pattern that matches no file stays as it is. */
static bool add_argument(word_list *list, const wchar_t *wide)
{
    char *word = from_wide(wide);
    WIN32_FIND_DATAW match;
    bool is_pattern = word && strpbrk(file_name_of(word), "*?");
    HANDLE search = is_pattern ? FindFirstFileW(wide, &match) : INVALID_HANDLE_VALUE;
    int before = list->count;
    bool added = true;
    if (search != INVALID_HANDLE_VALUE) {
        do {
            char *name = from_wide(match.cFileName);
            added = name && (name[0] == '.' || add_word(list, path_beside(word, name)));
            free(name);
        } while (added && FindNextFileW(search, &match));
        FindClose(search);
    }
    if (added && list->count == before)
        return add_word(list, word);
    free(word);
    return added;
}

/* main() is given its arguments in the system's code page, which lacks most characters. */
static bool read_arguments(int *argc, char ***argv)
{
    int count;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    word_list list = {0};
    bool read = wide != NULL;
    for (int i = 0; read && i < count; i++)
        read = add_argument(&list, wide[i]);
    LocalFree(wide);
    *argc = list.count;
    *argv = list.words;
    return read;
}

bool process_start(int *argc, char ***argv, void (*clean_up)(void))
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* A console is otherwise written a byte at a time, which is slow and tears characters apart. */
    setvbuf(stdout, NULL, _IOFBF, STREAM_BUFFER);
    setvbuf(stderr, NULL, _IOFBF, STREAM_BUFFER);
    if (is_terminal(stdout) || is_terminal(stderr)) {
        earlier_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        atexit(leave_console);
    }
    before_dying = clean_up;
    SetConsoleCtrlHandler(take_event, TRUE);
    return read_arguments(argc, argv);
}

void block_signals(void)
{
    AcquireSRWLockExclusive(&signal_lock);
}

void unblock_signals(void)
{
    ReleaseSRWLockExclusive(&signal_lock);
}

void defer_interrupts(void)
{
    is_deferring = true;
}

bool is_interrupted(void)
{
    return was_interrupted;
}

void deliver_interrupts(void)
{
    is_deferring = false;
    if (was_interrupted)
        die_of_interrupt();
}

/* _isatty() would also say so of NUL. */
bool is_terminal(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

char *quote_for_shell(const char *word)
{
    if (word[strspn(word, PLAIN_IN_ANY_SHELL "\\")] == '\0')
        return _strdup(word);
    char *quoted = calloc(2 * strlen(word) + sizeof "\"\"", 1), *end = quoted;
    if (!quoted)
        return NULL;
    *end++ = '"';
    for (; *word; word++) {
        /* Backslashes are escapes only in front of a quote, such as the closing one. */
        char after = word[strspn(word, "\\")];
        if (after == '"' || after == '\0')
            *end++ = '\\';
        *end++ = *word;
    }
    *end = '"';
    return quoted;
}

double monotonic_time(void)
{
    return (double)GetTickCount64() * 1e-3;
}

void trim_heap(void)
{
    _heapmin();
}
#endif
