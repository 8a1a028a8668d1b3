/* A battle that uses most of the library, set up without a scenario file or a test framework so
 * that it builds for any platform. */
#ifndef PORTABLE_BATTLE_H
#define PORTABLE_BATTLE_H

#ifdef DROP_IN
#include "voidhelm.h"
#else
#include "voidhelm/sim.h"
#include "voidhelm/vector.h"
#include "voidhelm/voidhelm.h"
#endif

/* Ends the program if the library refuses. */
#define MUST(call) must(call, #call)
void must(vh_status status, const char *call);

/* `fighters` is the number on each side. */
void set_up_battle(vh_world *world, uint32_t fighters);

/* Runs the jobs on four threads in a build with THREADS, and otherwise backwards on one. */
void share_jobs(void *context, vh_job_fn job, void *job_context, uint32_t count);

#endif
