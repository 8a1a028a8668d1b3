/* The program's surroundings: its arguments, its terminal, its shell, the clock and Ctrl-C. */
#ifndef VOIDHELM_CLI_SYSTEM_PROCESS_H
#define VOIDHELM_CLI_SYSTEM_PROCESS_H

#include <stdbool.h>
#include <stdio.h>

/* Call once, first. Afterwards the arguments are UTF-8 with their wildcards expanded, the standard
 * streams carry bytes unchanged, and a closed pipe or a file-size limit is an error that can be
 * reported. `clean_up` is called, as a signal handler is, if a signal ends the program. Returns
 * false if there is no memory. Standard error may be buffered, so flush what must show at once. */
bool process_start(int *argc, char ***argv, void (*clean_up)(void));

/* Between these two `clean_up` cannot run, so its data may be changed. They do not nest. */
void block_signals(void);
void unblock_signals(void);

/* From now on Ctrl-C and SIGTERM only make is_interrupted() true, so that a long command can finish
 * tidily. Any thread may ask. */
void defer_interrupts(void);
bool is_interrupted(void);

/* Ends the deferral, and the program too if it was interrupted meanwhile. */
void deliver_interrupts(void);

bool is_terminal(FILE *stream);

#define PLAIN_IN_ANY_SHELL "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./:"

/* The word as it must be typed for the system's shell to pass it on whole. The caller frees it. */
char *quote_for_shell(const char *word);

/* Seconds, on a clock that is never set back. */
double monotonic_time(void);

/* Gives freed memory back to the system, where the C library would keep it. */
void trim_heap(void);

#endif
