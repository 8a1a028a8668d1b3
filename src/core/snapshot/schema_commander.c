/* The schemas of a faction's picture and of its commander. */
#include "core/snapshot/schema.h"
#include "core/world/commander.h"
#include "core/world/picture.h"
#include "shared/schema_rows.h"

#define REAL_LIMIT VH_REAL_LIMIT

/* clang-format off */
#define OWNER vh_known_enemy
static const vh_member known_enemy_members[] = {
    BITS("enemy", enemy, 0),
    BITS("spotter", spotter, 0),
    REAL("position", position, 0, SHIFTED),
    REAL("time", time, 0),
};
static const vh_schema known_enemy_schema = SCHEMA("KNOWN_ENEMY", known_enemy_members);
#undef OWNER

#define OWNER vh_picture
static const vh_member picture_members[] = {
    SLICE("enemies", enemies, &known_enemy_schema, 2 * (VH_MAX_SHIPS + VH_MAX_OBJECTS)),
    BITS("faction", faction, 0),
    BITS("last_lost", last_lost, 0),
    BITS("lookouts", lookouts, 0),
    BITS("stations", stations, 0),
    BITS("latest_seen", latest_seen, 0),
    BITS("next_slot", next_slot, 0),
    BITS("sightings", sightings, 0),
    BITS("rounds", rounds, 0),
    BITS("last_spotter", last_spotter, 0),
    BITS("seen_in_round", seen_in_round, 0),
};
const vh_schema vh_picture_schema = SCHEMA("PICTURE", picture_members);
#undef OWNER

#define OWNER vh_commander
static const vh_member commander_members[] = {
    BITS("faction", faction, 0),
};
const vh_schema vh_commander_schema = SCHEMA("COMMANDER", commander_members);
#undef OWNER
/* clang-format on */
