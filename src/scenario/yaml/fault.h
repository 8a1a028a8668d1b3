/* Errors in a scenario: their status, their cause and their place in a file. */
#ifndef VH_SCENARIO_YAML_FAULT_H
#define VH_SCENARIO_YAML_FAULT_H

#include "voidhelm/scenario.h"

#include <stdbool.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define VHR_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define VHR_PRINTF(format_at)
#endif

typedef struct vhr_place {
    const char *file; /* or null */
    uint32_t line, column;
} vhr_place;

#define VHR_NOWHERE ((vhr_place){NULL, 0, 0})

typedef struct vhr_fault {
    vh_status status;
    vh_scenario_error error;
} vhr_fault;

/* Quote the user's text as `%.80s`, so that a long value cannot push the cause out. */
void vhr_record_fault(vhr_fault *fault, vh_status status, vhr_place place, const char *format, ...)
    VHR_PRINTF(4);

/* Each records the fault and is false, so that a check can end in `return VHR_MISTAKE(...)`. */
#define VHR_FAIL(fault, ...) (vhr_record_fault(fault, __VA_ARGS__), false)
#define VHR_MISTAKE(fault, ...) VHR_FAIL(fault, VH_ERROR_FORMAT, __VA_ARGS__)
#define VHR_TOO_MUCH(fault, ...) VHR_FAIL(fault, VH_ERROR_LIMIT, __VA_ARGS__)
#define VHR_NO_MEMORY(fault) VHR_FAIL(fault, VH_ERROR_MEMORY, VHR_NOWHERE, "out of memory")

/* Hands the fault, or a blank if there was none, to the caller of the API. Returns its status. */
vh_status vhr_report_fault(const vhr_fault *fault, vh_scenario_error *error, uint32_t size);

/* Copies between two sizes of one struct, and zeroes what `from` lacks. */
void vhr_copy_sized(void *to, uint32_t to_size, const void *from, uint32_t from_size);

#endif
