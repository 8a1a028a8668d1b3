/* Reads a finished battle's statistics, and formats them as JSON or as a table. */
#include "battle/result.h"

#include "support/table.h"
#include "support/text.h"

#include "voidhelm/missions.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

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

/* Names in a game's snapshot need not be UTF-8, which JSON must be. */
static json_t *sentence_json(char *text, size_t length)
{
    json_t *sentence = json_stringn(text, length);
    for (size_t i = 0; !sentence && i < length; i++)
        if (text[i] & 0x80)
            text[i] = '?';
    return sentence ? sentence : json_stringn(text, length);
}

json_t *read_sentences(vh_sim *sim, vh_status (*call)(vh_sim *, char *, uint32_t, uint32_t *))
{
    /* Far more than the simulator's limit on notes allows. */
    char text[1 << 16];
    uint32_t length = 0;
    if (call(sim, text, sizeof text, &length) != VH_OK)
        return NULL;
    json_t *lines = json_array();
    for (char *at = text; at < text + length; at += strcspn(at, "\n") + 1)
        lines = array_with(lines, sentence_json(at, strcspn(at, "\n")));
    return lines;
}

exit_status result_read(result *ending, const battle *fight)
{
    *ending = (result){.fight = fight,
                       .time = rounded(vh_sim_time(fight->sim), 1e6),
                       .outcome = vh_sim_outcome(fight->sim),
                       .winner = vh_sim_winner(fight->sim)};
    snprintf(ending->hash, sizeof ending->hash, "%016" PRIx64, vh_sim_hash(fight->sim));
    ending->reason = read_sentences(fight->sim, vh_sim_reason);
    ending->notes = read_sentences(fight->sim, vh_sim_notes);
    if (ending->reason && ending->notes &&
        read_stats(fight->sim, VH_STATS_BY_FACTION, &ending->factions) &&
        read_stats(fight->sim, VH_STATS_BY_CLASS, &ending->classes) &&
        read_stats(fight->sim, VH_STATS_BY_WEAPON, &ending->weapons))
        return EXIT_DONE;
    complain("there is no memory for the result");
    return EXIT_FAILED;
}

void result_release(result *ending)
{
    json_decref(ending->reason);
    json_decref(ending->notes);
    free(ending->factions.rows);
    free(ending->classes.rows);
    free(ending->weapons.rows);
}

static json_t *with_count(json_t *object, const char *key, uint64_t count)
{
    return object_with(object, key, json_integer((json_int_t)count));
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
    figures = object_with(figures, "damage_dealt", json_real(rounded(row->damage_dealt, 1e3)));
    if (!row->weapon)
        figures = object_with(figures, "damage_taken", json_real(rounded(row->damage_taken, 1e3)));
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
        parts = object_with(parts, key, figures_json(row));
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
        faction =
            object_with(faction, "classes", breakdown_json(world, &ending->classes, row->faction));
        faction =
            object_with(faction, "weapons", breakdown_json(world, &ending->weapons, row->faction));
        factions = object_with(factions, vh_world_name(world, row->faction), faction);
    }
    return factions;
}

static uint32_t count_objectives(vh_world *world)
{
    vh_mission_info mission = {0};
    vh_mission_get(world, &mission, sizeof mission);
    return mission.objectives;
}

static json_t *objectives_json(vh_world *world)
{
    json_t *list = json_array();
    for (uint32_t number = 1; number <= count_objectives(world); number++) {
        vh_objective objective = {.name = ""};
        char name[VH_MAX_NAME + 1];
        vh_mission_get_objective(world, number, &objective, sizeof objective);
        snprintf(name, sizeof name, "%s", objective.name);
        json_t *entry = object_with(json_object(), "name", sentence_json(name, strlen(name)));
        entry = object_with(entry, "faction", json_string(vh_world_name(world, objective.faction)));
        entry = object_with(entry, "state", json_string(vh_objective_state_name(objective.state)));
        entry =
            object_with(entry, "time",
                        objective.time < 0 ? json_null() : json_real(rounded(objective.time, 1e6)));
        list = array_with(list, entry);
    }
    return list;
}

char *result_json(const result *ending, bool whole)
{
    json_t *root = json_object();
    if (whole) {
        const char *winner = vh_world_name(ending->fight->world, ending->winner);
        root = object_with(root, "time", json_real(ending->time));
        root = object_with(root, "outcome", json_string(vh_sim_outcome_name(ending->outcome)));
        root = object_with(root, "winner", ending->winner ? json_string(winner) : json_null());
    }
    root = object_with(root, "reason", json_incref(json_array_get(ending->reason, 0)));
    root = object_with(root, "notes", json_incref(ending->notes));
    if (count_objectives(ending->fight->world))
        root = object_with(root, "objectives", objectives_json(ending->fight->world));
    root = object_with(root, "hash", json_string(ending->hash));
    root = object_with(root, "factions", factions_json(ending));
    char *text = root ? json_dumps(root, JSON_REAL_PRECISION(15)) : NULL;
    json_decref(root);
    if (!text)
        complain("there is no memory for the result");
    return text;
}

static void print_outcome(const result *ending)
{
    const battle *fight = ending->fight;
    print_safely(stdout, fight->plan.name);
    printf(", seed %" PRIu64 "\n", fight->plan.seed);
    if (ending->winner) {
        fputs("Victory for ", stdout);
        print_safely(stdout, vh_world_name(fight->world, ending->winner));
    } else {
        fputs(ending->outcome == VH_SIM_TIMEOUT ? "Timeout" : "Draw", stdout);
    }
    printf(" after %.1f s.\n", ending->time);
    print_safely(stdout, json_string_value(json_array_get(ending->reason, 0)));
    fputs("\n\n", stdout);
}

static void print_objectives(vh_world *world)
{
    for (uint32_t number = 1; number <= count_objectives(world); number++) {
        char text[1024] = "";
        uint32_t length = 0;
        vh_mission_explain_objective(world, number, text, sizeof text, &length);
        fputs(number > 1 ? "- " : "\nObjectives:\n- ", stdout);
        print_safely(stdout, text);
        putchar('\n');
    }
}

static void print_notes(const json_t *notes)
{
    for (size_t i = 0; i < json_array_size(notes); i++) {
        fputs(i ? "- " : "\nNotes:\n- ", stdout);
        print_safely(stdout, json_string_value(json_array_get(notes, i)));
        putchar('\n');
    }
}

static void add_row(table *listing, const char *indent, const char *name, const vh_sim_stats *row,
                    bool shows_escaped)
{
    table_add(listing, "%s%s", indent, name);
    table_add(listing, "%" PRIu64, row->ships);
    table_add(listing, "%" PRIu64, row->losses);
    table_add(listing, "%" PRIu64, row->kills);
    table_add(listing, "%.0f", row->damage_dealt);
    table_add(listing, "%.0f", row->damage_taken);
    table_add(listing, "%" PRIu64, row->shots);
    table_add(listing, "%" PRIu64, row->hits);
    if (row->shots)
        table_add(listing, "%.0f%%", 100 * (double)row->hits / (double)row->shots);
    else
        table_add(listing, "-");
    if (shows_escaped)
        table_add(listing, "%" PRIu64, row->escaped);
}

exit_status result_print_report(const result *ending)
{
    static const char *const headings[] = {"Faction, class", "Ships",  "Lost",  "Kills",
                                           "Damage dealt",   "Taken",  "Shots", "Hits",
                                           "Accuracy",       "Escaped"};
    const vh_world *world = ending->fight->world;
    bool any_escaped = false;
    for (uint32_t f = 0; f < ending->factions.count; f++)
        any_escaped |= ending->factions.rows[f].escaped > 0;
    table listing = {.columns = sizeof headings / sizeof *headings - !any_escaped};
    for (size_t i = 0; i < listing.columns; i++)
        table_add(&listing, "%s", headings[i]);
    for (uint32_t f = 0; f < ending->factions.count; f++) {
        const vh_sim_stats *faction = &ending->factions.rows[f];
        add_row(&listing, "", vh_world_name(world, faction->faction), faction, any_escaped);
        for (uint32_t c = 0; c < ending->classes.count; c++) {
            const vh_sim_stats *row = &ending->classes.rows[c];
            if (row->faction == faction->faction)
                add_row(&listing, "  ", vh_world_name(world, row->ship_class), row, any_escaped);
        }
    }
    print_outcome(ending);
    if (!table_finish(&listing)) {
        complain("there is no memory for the report");
        return EXIT_FAILED;
    }
    print_objectives(ending->fight->world);
    print_notes(ending->notes);
    printf("\nState hash: %s\n", ending->hash);
    return EXIT_DONE;
}
