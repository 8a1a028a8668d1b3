/* The size of the pages that hold the program's memory. */
#ifndef VOIDHELM_CLI_SYSTEM_PAGES_H
#define VOIDHELM_CLI_SYSTEM_PAGES_H

/* Asks Linux to move the memory that is in use into huge pages, and does nothing elsewhere. A large
 * fleet spans far more ordinary pages than the processor's TLB holds, which can double the cost of
 * a cache miss. Room that was reserved and never touched stays free. */
void use_huge_pages(void);

#endif
