/* A small world, and a trace of it that is kept in memory and read back with Jansson. */
#ifndef VOIDHELM_TESTS_TRACE_FIXTURE_H
#define VOIDHELM_TESTS_TRACE_FIXTURE_H

#include "voidhelm/trace.h"
#include "voidhelm/voidhelm.h"

#include <criterion/criterion.h>
#include <jansson.h>

typedef struct recording {
    vh_world *world;
    vh_id blue, red, laser, cannon, torpedo, frigate;
    uint32_t layers; /* for the trace that is started next */
    vh_trace *trace;
    char *text;
    size_t length;
    size_t room; /* writing fails past this many bytes; 0 is no limit */
    json_t *lines;
} recording;

/* Each test runs in a process of its own, and so has its own. */
extern recording tape;

/* Two enemy factions, a weapon of each kind and a class. `def` may be null. */
void make_world(const vh_world_def *def);
vh_id add_ship(const char *name, vh_id faction, vh_vec3 position);
vh_id add_rock(const char *name, vh_vec3 position);
vh_status try_to_start(double frame_rate);
void start(void);
void tear_down(void);

void write_frame(double time);
void write_event(vh_trace_event event);

/* The last line so far whose type, or whose event, has this name; null if there is none. */
json_t *last(const char *name);
size_t count_of(const char *name);

/* Follows keys and indices, as in "ships.0.name". */
json_t *at(json_t *root, const char *path);

/* `expected` is JSON with ' for ". An object may have more members than it lists. */
void expect(json_t *actual, const char *expected);

#endif
