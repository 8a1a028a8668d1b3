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

/* A second fight, far from the first, between hulls with a game's own flight and weapons. */
void add_arena(vh_world *world);

vh_id add_weapon(vh_world *world, uint32_t kind, double damage, double reload, double range);
vh_id add_class(vh_world *world, uint32_t pursuit, const vh_hardpoint_def *hardpoints,
                uint32_t count);
vh_id add_object(vh_world *world, uint32_t kind, vh_vec3 position, double radius, vh_id part);
vh_id add_ship(vh_world *world, vh_id ship_class, vh_id faction, vh_vec3 position);
void give_order(vh_world *world, vh_id ship, uint32_t kind, vh_id target, double duration);

/* Runs the jobs on four threads in a build with THREADS, and otherwise backwards on one. */
void share_jobs(void *context, vh_job_fn job, void *job_context, uint32_t count);

#endif
