/* Composing text in a caller's buffer, alike in every locale. */
#ifndef VH_BASE_TEXT_H
#define VH_BASE_TEXT_H

#include <stdint.h>

/* `length` counts all that was written, also what did not fit. */
typedef struct vh_text {
    char *buffer; /* may be null */
    uint32_t capacity, length;
} vh_text;

void vh_write_char(vh_text *text, char c);
void vh_write(vh_text *text, const char *words);

/* To three significant digits or the nearest whole number, without trailing zeros. */
void vh_write_number(vh_text *text, double number);
void vh_write_decimals(vh_text *text, double number, int decimals);

/* Terminates the buffer, after the last whole UTF-8 character that fits. */
void vh_end_text(vh_text *text);

#endif
