/* Decimal numbers, read and written alike in every locale. */
#ifndef VH_SCENARIO_READ_NUMBER_H
#define VH_SCENARIO_READ_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

/* Reads the number with which `text` starts, rounded to the nearest double; one too large is an
 * infinity. Returns what follows it and any spaces, or null if there is no number. */
const char *vhr_scan_number(const char *text, double *value);

/* The whole of `text` as digits, with none of the 64 bits lost. */
bool vhr_scan_digits(const char *text, uint64_t *value);

typedef struct vhr_numeral {
    char text[40];
} vhr_numeral;

/* For messages. */
vhr_numeral vhr_numeral_of(double value);

#endif
