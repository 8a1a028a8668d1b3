/* Prints a squad, a commander's plan or the mission. */
#include "commands/explain_fleet.h"

#include "commands/explain_orders.h"
#include "commands/explain_text.h"

#include "voidhelm/voidhelm.h"

#include <stdlib.h>

enum { MAX_MEMBERS_SHOWN = 12 };

static bool print_members(vh_world *world, vh_id squad, const vh_squad_status *status)
{
    uint32_t count = status->member_count;
    vh_id *members = calloc((size_t)count + 1, sizeof *members);
    if (!members)
        return false;
    if (vh_squad_read_members(world, squad, members, count, &count) != VH_OK)
        count = 0;
    fputs(count ? "  Members     " : "  Members     none", stdout);
    for (uint32_t i = 0; i < count && i < MAX_MEMBERS_SHOWN; i++)
        print_name(i ? ", " : "", world, members[i]);
    if (count > MAX_MEMBERS_SHOWN)
        printf(" and %u more", (unsigned)count - MAX_MEMBERS_SHOWN);
    if (status->in_play_count < count)
        printf("; %u in play", (unsigned)status->in_play_count);
    putchar('\n');
    free(members);
    return true;
}

/* Prints nothing for a squad that no commander leads. */
static bool print_task(vh_world *world, vh_id faction, vh_id squad)
{
    vh_decision decision;
    uint32_t length = 0;
    if (!faction ||
        vh_commander_get_decision(world, faction, squad, &decision, sizeof decision) != VH_OK ||
        decision.reason == VH_REASON_NONE)
        return true;
    vh_decision_text(world, &decision, sizeof decision, NULL, 0, &length);
    char *text = calloc((size_t)length + 1, 1);
    if (!text)
        return false;
    vh_decision_text(world, &decision, sizeof decision, text, length + 1, &length);
    fputs("  Commander   ", stdout);
    print_safely(stdout, text);
    putchar('\n');
    free(text);
    return true;
}

static void print_stance(vh_world *world, const vh_squad_status *status)
{
    vh_vec3 at = status->position;
    if (status->in_play_count)
        printf("  Position    %.6g, %.6g, %.6g, with all within %.4g\n", at.x, at.y, at.z,
               status->radius);
    printf("  Formation   %s%s\n", vh_formation_name(status->formation),
           status->is_fighting ? ", loosened to fight" : "");
    if (vh_world_has(world, status->foe)) {
        print_name("  Foe         ", world, status->foe);
        putchar('\n');
    }
}

exit_status print_squad(vh_world *world, const char *name, double time)
{
    vh_id squad = vh_world_find(world, VH_ID_SQUAD, name);
    if (!squad)
        return refuse_unknown(world, VH_ID_SQUAD, "squad", name);
    vh_squad_status status = {0};
    vh_squad_get_status(world, squad, &status, sizeof status);
    print_name("", world, squad);
    fputs(status.is_group ? " (group" : " (squad", stdout);
    if (status.faction)
        print_name(", ", world, status.faction);
    printf(") at %.2f s\n", time);
    if (!print_members(world, squad, &status))
        return lack_memory_to_explain();
    if (status.is_group) {
        puts("\nA group makes no decisions; ask one of its members.");
        return EXIT_DONE;
    }
    print_stance(world, &status);
    if (!print_orders(world, squad) || !print_task(world, status.faction, squad))
        return lack_memory_to_explain();
    return print_reasons(world, squad);
}

static void print_plan(vh_world *world, const vh_squad_task *tasks, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        vh_squad_status status = {0};
        vh_squad_get_status(world, tasks[i].squad, &status, sizeof status);
        print_name(i ? "              " : "  Squads      ", world, tasks[i].squad);
        printf(" (%u, %s): %s", (unsigned)status.member_count, vh_squad_role_name(tasks[i].role),
               vh_task_name(tasks[i].kind));
        if (vh_world_has(world, tasks[i].target))
            print_name(" ", world, tasks[i].target);
        putchar('\n');
    }
    fputs(count ? "" : "  Squads      none\n", stdout);
}

static void print_known_enemies(const vh_known_enemy *enemies, uint32_t count)
{
    unsigned seen = 0;
    for (uint32_t i = 0; i < count; i++)
        seen += enemies[i].spotter != 0;
    printf("  Enemies     %u in sight, %u lost from sight\n", seen, (unsigned)count - seen);
}

exit_status print_commander(vh_world *world, const char *faction_name, double time)
{
    vh_id faction = vh_world_find(world, VH_ID_FACTION, faction_name);
    if (!faction)
        return refuse_unknown(world, VH_ID_FACTION, "faction", faction_name);
    double kind = 0;
    vh_setting_get(world, faction, "commander", &kind);
    if (kind == 0) {
        print_name("", world, faction);
        printf(" has no commander at %.2f s; the setting `commander` gives it one.\n", time);
        return EXIT_DONE;
    }
    uint32_t task_count = 0, enemy_count = 0;
    vh_commander_read_plan(world, faction, NULL, 0, sizeof(vh_squad_task), &task_count);
    vh_faction_read_known_enemies(world, faction, NULL, 0, sizeof(vh_known_enemy), &enemy_count);
    vh_squad_task *tasks = calloc((size_t)task_count + 1, sizeof *tasks);
    vh_known_enemy *enemies = calloc((size_t)enemy_count + 1, sizeof *enemies);
    bool has_room = tasks && enemies;
    if (has_room) {
        vh_commander_read_plan(world, faction, tasks, task_count, sizeof *tasks, &task_count);
        vh_faction_read_known_enemies(world, faction, enemies, enemy_count, sizeof *enemies,
                                      &enemy_count);
        print_name("The commander of ", world, faction);
        printf(" at %.2f s\n", time);
        print_known_enemies(enemies, enemy_count);
        print_plan(world, tasks, task_count);
    }
    free(tasks);
    free(enemies);
    return has_room ? print_reasons(world, faction) : lack_memory_to_explain();
}

exit_status print_mission(vh_world *world, double time)
{
    printf("The mission at %.2f s\n", time);
    return print_reasons(world, 0);
}
