#include "result.h"

#include "text.h"

#include <inttypes.h>
#include <jansson.h>
#include <math.h>
#include <stdlib.h>

static double rounded(double value, double parts)
{
    return floor(value * parts + 0.5) / parts;
}

static bool read_stats(vh_sim *sim, uint32_t by, stats_rows *stats)
{
    vh_sim_read_stats(sim, by, NULL, 0, sizeof *stats->rows, &stats->count);
    stats->rows = calloc((size_t)stats->count + 1, sizeof *stats->rows);
    return stats->rows && vh_sim_read_stats(sim, by, stats->rows, stats->count, sizeof *stats->rows,
                                            &stats->count) == VH_OK;
}

exit_status result_read(result *ending, const battle *fight)
{
    *ending = (result){.fight = fight,
                       .time = rounded(vh_sim_time(fight->sim), 1e6),
                       .outcome = vh_sim_outcome(fight->sim),
                       .winner = vh_sim_winner(fight->sim)};
    snprintf(ending->hash, sizeof ending->hash, "%016" PRIx64, vh_sim_hash(fight->sim));
    if (read_stats(fight->sim, VH_STATS_BY_FACTION, &ending->factions) &&
        read_stats(fight->sim, VH_STATS_BY_CLASS, &ending->classes) &&
        read_stats(fight->sim, VH_STATS_BY_WEAPON, &ending->weapons))
        return EXIT_DONE;
    complain("there is no memory for the result");
    return EXIT_FAILED;
}

void result_release(result *ending)
{
    free(ending->factions.rows);
    free(ending->classes.rows);
    free(ending->weapons.rows);
}

/* Takes over `value`. Any failure frees the object and gives null, which later calls pass on. */
static json_t *with(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

static json_t *with_count(json_t *object, const char *key, uint64_t count)
{
    return with(object, key, json_integer((json_int_t)count));
}

static json_t *figures_json(const vh_sim_stats *row)
{
    json_t *figures = json_object();
    if (!row->weapon) {
        figures = with_count(figures, "ships", row->ships);
        figures = with_count(figures, "survivors", row->survivors);
        figures = with_count(figures, "escaped", row->escaped);
        figures = with_count(figures, "losses", row->losses);
    }
    figures = with_count(figures, "kills", row->kills);
    figures = with_count(figures, "shots", row->shots);
    figures = with_count(figures, "hits", row->hits);
    figures = with_count(figures, "friendly_hits", row->friendly_hits);
    figures = with(figures, "damage_dealt", json_real(rounded(row->damage_dealt, 1e3)));
    if (!row->weapon)
        figures = with(figures, "damage_taken", json_real(rounded(row->damage_taken, 1e3)));
    return figures;
}

/* The faction's rows among those by class or by weapon. */
static json_t *breakdown_json(const vh_world *world, const stats_rows *stats, vh_id faction)
{
    json_t *parts = json_object();
    for (const vh_sim_stats *row = stats->rows; row < stats->rows + stats->count; row++) {
        if (row->faction != faction)
            continue;
        /* A station's guns count under its own name, which a class may have too. */
        const char *name = vh_world_name(world, row->weapon ? row->weapon : row->ship_class);
        char key[VH_MAX_NAME + 16];
        snprintf(key, sizeof key, "%s%s", name, json_object_get(parts, name) ? " (station)" : "");
        parts = with(parts, key, figures_json(row));
    }
    return parts;
}

static json_t *factions_json(const result *ending)
{
    const vh_world *world = ending->fight->world;
    json_t *factions = json_object();
    for (uint32_t i = 0; i < ending->factions.count; i++) {
        const vh_sim_stats *row = &ending->factions.rows[i];
        json_t *faction = figures_json(row);
        faction = with(faction, "classes", breakdown_json(world, &ending->classes, row->faction));
        faction = with(faction, "weapons", breakdown_json(world, &ending->weapons, row->faction));
        factions = with(factions, vh_world_name(world, row->faction), faction);
    }
    return factions;
}

char *result_json(const result *ending, bool whole)
{
    json_t *root = json_object();
    if (whole) {
        const char *winner = vh_world_name(ending->fight->world, ending->winner);
        root = with(root, "time", json_real(ending->time));
        root = with(root, "outcome", json_string(vh_sim_outcome_name(ending->outcome)));
        root = with(root, "winner", ending->winner ? json_string(winner) : json_null());
    }
    root = with(root, "hash", json_string(ending->hash));
    root = with(root, "factions", factions_json(ending));
    char *text = root ? json_dumps(root, JSON_REAL_PRECISION(15)) : NULL;
    json_decref(root);
    if (!text)
        complain("there is no memory for the result");
    return text;
}
