/* Prints names and reasons for `voidhelm explain`, and refuses names that it does not know. */
#include "commands/explain_text.h"

#include "voidhelm/voidhelm.h"

#include <stdlib.h>
#include <string.h>

exit_status lack_memory_to_explain(void)
{
    complain("there is no memory for the explanation");
    return EXIT_FAILED;
}

void print_name(const char *before, const vh_world *world, vh_id id)
{
    fputs(before, stdout);
    print_safely(stdout, vh_world_name(world, id));
}

static vh_status read_reasons(vh_world *world, vh_id id, char *text, uint32_t capacity,
                              uint32_t *length)
{
    if (!id)
        return vh_mission_explain(world, text, capacity, length);
    return vh_id_kind(id) == VH_ID_FACTION ? vh_commander_explain(world, id, text, capacity, length)
                                           : vh_ship_explain(world, id, text, capacity, length);
}

exit_status print_reasons(vh_world *world, vh_id id)
{
    uint32_t length = 0;
    read_reasons(world, id, NULL, 0, &length);
    char *text = malloc((size_t)length + 1);
    if (!text)
        return lack_memory_to_explain();
    vh_status status = read_reasons(world, id, text, length + 1, &length);
    if (status == VH_OK) {
        puts(length ? ""
             : id   ? "\nIt has made no decision yet."
                    : "\nIt has no objectives, and no steps are left.");
        char *rest = NULL;
        for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
            print_safely(stdout, line);
            putchar('\n');
        }
    } else {
        complain("%s", vh_world_error(world));
    }
    free(text);
    return status == VH_OK ? EXIT_DONE : EXIT_FAILED;
}

exit_status refuse_unknown(vh_world *world, uint32_t kind, const char *noun, const char *name)
{
    uint32_t count = 0;
    vh_world_list(world, kind, NULL, 0, &count);
    vh_id *ids = calloc((size_t)count + 1, sizeof *ids);
    if (!ids)
        return lack_memory_to_explain();
    vh_world_list(world, kind, ids, count, &count);
    suggestion nearest = {.typed = name};
    for (uint32_t i = 0; i < count; i++)
        suggest(&nearest, vh_world_name(world, ids[i]));
    if (kind == VH_ID_SHIP && vh_world_find(world, VH_ID_OBJECT, name))
        complain("'%s' is an object, and only ships make decisions", name);
    else if (nearest.best)
        complain("there is no %s '%s'; did you mean '%s'?", noun, name, nearest.best);
    else if (count)
        complain("there is no %s '%s'; the scenario's first is '%s'", noun, name,
                 vh_world_name(world, ids[0]));
    else
        complain("there is no %s '%s', nor any other", noun, name);
    free(ids);
    return EXIT_BAD_INPUT;
}
