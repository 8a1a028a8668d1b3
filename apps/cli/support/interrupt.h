/* Lets a long command finish tidily after Ctrl-C or SIGTERM, in place of dying at once. */
#ifndef VOIDHELM_CLI_SUPPORT_INTERRUPT_H
#define VOIDHELM_CLI_SUPPORT_INTERRUPT_H

#include <stdbool.h>

/* From now on those signals only make is_interrupted() true. */
void defer_interrupts(void);

/* Any thread may ask. */
bool is_interrupted(void);

/* Gives the signals back to their earlier handlers, and raises one that came meanwhile. */
void deliver_interrupts(void);

#endif
