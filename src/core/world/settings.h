/* Settings as the rules read them, and the layers from which they are worked out. */
#ifndef VH_WORLD_SETTINGS_H
#define VH_WORLD_SETTINGS_H

#include "core/world/settings_table.h"
#include "core/world/style_table.h"
#include "shared/pool.h"
#include "voidhelm/settings.h"
#include "voidhelm/squads.h"

enum { VH_STANCE_AGGRESSIVE, VH_STANCE_DEFENSIVE, VH_STANCE_PASSIVE };
enum { VH_COMMANDER_NONE, VH_COMMANDER_BALANCED, VH_COMMANDER_AGGRESSIVE, VH_COMMANDER_DEFENSIVE };
enum { VH_FEARLESS, VH_CAUTIOUS, VH_COWARD, VH_SUICIDAL };
enum { VH_REACT_DEFAULT, VH_REACT_CHASE, VH_REACT_DETER, VH_REACT_SECONDARIES, VH_REACT_NONE };
enum { VH_FULL_RESERVE, VH_FULL_JOIN };
enum { VH_PILOT_BASIC, VH_PILOT_ROOKIE, VH_PILOT_REGULAR, VH_PILOT_VETERAN, VH_PILOT_ACE };

#define VH_AS_BOOL(group, name, ...) bool name;
#define VH_AS_WHOLE(group, name, ...) uint32_t name;
#define VH_AS_REAL(group, name, ...) double name;
#define VH_AS_KEY(group, name, ...) VH_KEY_##name,
#define VH_AS_NOTHING(...)

/* Widest fields first, so that they pack. */
typedef struct vh_settings {
    VH_SETTINGS(VH_AS_NOTHING, VH_AS_NOTHING, VH_AS_NOTHING, VH_AS_REAL, VH_AS_REAL, VH_AS_REAL)
    VH_SETTINGS(VH_AS_NOTHING, VH_AS_WHOLE, VH_AS_WHOLE, VH_AS_NOTHING, VH_AS_NOTHING,
                VH_AS_NOTHING)
    VH_SETTINGS(VH_AS_BOOL, VH_AS_NOTHING, VH_AS_NOTHING, VH_AS_NOTHING, VH_AS_NOTHING,
                VH_AS_NOTHING)
    bool has_own_cap; /* max_attackers comes from the class or the ship */
    bool has_pilot;   /* something is in force that needs a vh_pilot */
} vh_settings;

enum { VH_SETTINGS(VH_AS_KEY, VH_AS_KEY, VH_AS_KEY, VH_AS_KEY, VH_AS_KEY, VH_AS_KEY) VH_KEY_COUNT };

/* One overridden setting. A layer is a pool slice of these, sorted by key. */
typedef struct vh_override {
    uint32_t key;
    uint32_t name; /* vh_name_code() of the setting, by which a snapshot knows it */
    double value;
} vh_override;

const vh_setting_info *vh_setting_row(uint32_t key);

/* VH_NO_INDEX if there is no such setting. */
uint32_t vh_setting_key(const char *name);

void vh_settings_reset(vh_settings *settings, double length_scale, double light_second);
void vh_settings_apply(vh_settings *settings, const vh_pool *pool, vh_slice layer);
double vh_settings_read(const vh_settings *settings, uint32_t key);

/* Whether anything is in force that keeps its state in a vh_pilot. */
bool vh_needs_pilot(const vh_settings *settings);

bool vh_layer_has(const vh_pool *pool, vh_slice layer, uint32_t key);

/* A null `value` takes the key out. */
bool vh_layer_put(vh_pool *pool, const vh_allocator *allocator, vh_slice *layer, uint32_t key,
                  const double *value);

#endif
