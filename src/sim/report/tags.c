/* Looks through every scope's priorities, and every weapon's `versus`, for a misspelt tag. It is
 * only a warning, since a shared file may name tags that one battle does not use, and a game may
 * add them later. */
#include "sim/report/tags.h"

#include "shared/digest.h"
#include "sim/state/catalogue.h"
#include "sim/state/enemies.h"

/* A pursuit class is spelt right even if no class has it. */
static bool is_pursuit_class(const char *tag)
{
    vh_field_info field;
    for (uint32_t i = 0; vh_field_describe(VH_TABLE_CLASS, i, &field, sizeof field) == VH_OK; i++)
        for (uint32_t k = 0;
             field.offset == offsetof(vh_class_def, pursuit_class) && k < field.word_count; k++)
            if (!strcmp(field.words[k], tag))
                return true;
    return false;
}

/* The cause of the note stands for the tag, so that each is reported once. */
static void check_tag(vh_sim *sim, sim_notes *warnings, vh_id scope, const char *list,
                      const char *tag)
{
    if (is_pursuit_class(tag) || vh_world_has_tag(sim->world, 0, tag))
        return;
    sim_note *note = vhs_count_case(sim, warnings, SIM_NOTE_SHIP, SIM_NONE, vh_name_code(tag) / 2);
    vhs_write_note(note,
                   "The %s of %s name `%s`, but nothing has that tag and no class has that name. "
                   "Check its spelling.",
                   list, scope ? vhs_name(sim, scope).text : "the world", tag);
}

static void check_scope(vh_sim *sim, sim_notes *warnings, vh_id scope)
{
    const char *tag;
    for (uint32_t i = 0; *(tag = vh_priority_get_tag(sim->world, scope, i)); i++)
        check_tag(sim, warnings, scope, "priorities", tag);
    for (uint32_t i = 0; *(tag = vh_weapon_get_versus_name(sim->world, scope, i)); i++)
        if (strcmp(tag, "shield") != 0 && strcmp(tag, "hull") != 0)
            check_tag(sim, warnings, scope, "`versus` factors", tag);
}

void vhs_warn_of_unknown_tags(vh_sim *sim, sim_notes *warnings)
{
    static const uint32_t kinds[] = {VH_ID_FACTION, VH_ID_WEAPON, VH_ID_CLASS};
    check_scope(sim, warnings, 0);
    for (size_t k = 0; k < sizeof kinds / sizeof *kinds && vhs_list(sim, kinds[k]); k++)
        for (uint32_t i = 0; i < sim->ids.count; i++)
            check_scope(sim, warnings, sim->ids.at[i]);
    for (uint32_t body = 0; body < sim->bodies.count; body += vhs_sample_step(sim))
        if (sim->bodies.at[body].id)
            check_scope(sim, warnings, sim->bodies.at[body].id);
}
