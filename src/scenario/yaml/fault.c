/* Records an error as one printable line, with its file, line and column. */
#include "scenario/yaml/fault.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static int utf8_width(unsigned char lead)
{
    if (lead < 0x80)
        return 1;
    if (lead < 0xC2 || lead > 0xF4)
        return 0;
    return 2 + (lead >= 0xE0) + (lead >= 0xF0);
}

/* A cause stays one line of whole characters, whatever it quotes and wherever that was cut. */
static void make_printable(char *text)
{
    unsigned char *at = (unsigned char *)text;
    while (*at) {
        int width = utf8_width(*at), present = 1;
        while (present < width && (at[present] & 0xC0) == 0x80)
            present++;
        if (present != width || *at < ' ' || *at == 0x7F)
            memset(at, '?', (size_t)present);
        at += present;
    }
}

void vhr_record_fault(vhr_fault *fault, vh_status status, vhr_place place, const char *format, ...)
{
    vh_scenario_error *error = &fault->error;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
    make_printable(error->cause);

    fault->status = status;
    error->line = place.line;
    error->column = place.column;
    (void)snprintf(error->file, sizeof error->file, "%s", place.file ? place.file : "");
    char where[32] = "";
    if (place.line)
        (void)snprintf(where, sizeof where, ":%lu:%lu: ", (unsigned long)place.line,
                       (unsigned long)place.column);
    else if (place.file)
        memcpy(where, ": ", 3);
    (void)snprintf(error->message, sizeof error->message, "%s%s%s", error->file, where,
                   error->cause);
}

void vhr_copy_sized(void *to, uint32_t to_size, const void *from, uint32_t from_size)
{
    memset(to, 0, to_size);
    memcpy(to, from, to_size < from_size ? to_size : from_size);
}

vh_status vhr_report_fault(const vhr_fault *fault, vh_scenario_error *error, uint32_t size)
{
    if (error)
        vhr_copy_sized(error, size, &fault->error, sizeof fault->error);
    return fault->status;
}
