/* Reads --rival, and hands the ships of those factions to their scripts. */
#include "rivals/rivals.h"

#include "rivals/controls.h"

#include <stdlib.h>
#include <string.h>

/* Each scripted ship looks at every other in each tick, so the cost is the square of this. */
enum { MAX_RIVAL_SHIPS = 1000 };

struct rivals {
    contacts seen;
    const script *scripts[VH_MAX_FACTIONS]; /* by the faction's vh_id_index() */
    bool needs_aims;
    double dt;
};

const char *rival_name(uint32_t index)
{
    return script_at(index) ? script_at(index)->name : NULL;
}

static const script *find_script(const char *name)
{
    for (uint32_t i = 0; script_at(i); i++)
        if (strcmp(name, script_at(i)->name) == 0)
            return script_at(i);
    complain("there is no rival '%s'; they are charge, focus, kite, jink and bait", name);
    return NULL;
}

void rivals_assign(rivals *all, vh_id faction, const char *name)
{
    const script *rules = all->scripts[vh_id_index(faction)] = find_script(name);
    all->needs_aims |= rules && (rules->baits || rules->recharges);
}

static exit_status read_choice(rivals *all, const char *choice)
{
    const char *equals = strrchr(choice, '=');
    if (!equals) {
        complain("--rival takes FACTION=NAME, such as red=bait, not '%s'", choice);
        return EXIT_BAD_INPUT;
    }
    if (!find_script(equals + 1))
        return EXIT_BAD_INPUT;
    char *name = copy_text(choice, (size_t)(equals - choice));
    if (!name)
        return out_of_memory();
    vh_id faction = vh_world_find(all->seen.world, VH_ID_FACTION, name);
    bool is_free = faction && !all->scripts[vh_id_index(faction)];
    if (is_free)
        rivals_assign(all, faction, equals + 1);
    else
        complain(faction ? "--rival names the faction '%s' twice"
                         : "--rival: the scenario has no faction '%s'",
                 name);
    free(name);
    return is_free ? EXIT_DONE : EXIT_BAD_INPUT;
}

exit_status rivals_create(vh_sim *sim, const char *const *choices, size_t count, rivals **made)
{
    rivals *all = *made = calloc(1, sizeof *all);
    if (!all)
        return out_of_memory();
    vh_sim_def rules;
    vh_sim_get(sim, &rules, sizeof rules);
    all->seen = (contacts){.world = vh_sim_world(sim), .sim = sim};
    all->dt = 1 / rules.tick_rate;
    uint32_t ships;
    vh_world_list(all->seen.world, VH_ID_SHIP, NULL, 0, &ships);
    if (ships > MAX_RIVAL_SHIPS) {
        complain("rivals fight in battles of at most %d ships, and this has %u", MAX_RIVAL_SHIPS,
                 ships);
        return EXIT_BAD_INPUT;
    }
    exit_status status = EXIT_DONE;
    for (size_t i = 0; status == EXIT_DONE && i < count; i++)
        status = read_choice(all, choices[i]);
    return status;
}

/* A script has the ship only while it has an enemy in sight. At other times the ship follows its
 * orders, so that it leaves its port and finds the battle. */
static vh_status hand_over(vh_world *world, contact *ship, bool has_target)
{
    vh_ship_status state = {0};
    if (has_target && !ship->is_flown)
        vh_ship_get_status(world, ship->id, &state, sizeof state);
    if (has_target == ship->is_flown || state.docked)
        return VH_OK;
    ship->is_flown = has_target;
    vh_status status = vh_setting_set_word(world, ship->id, "pilot", "basic");
    return status ? status
                  : vh_ship_set_host_control(world, ship->id,
                                             has_target ? VH_HOST_HELM | VH_HOST_TRIGGERS : 0);
}

static vh_status fly(rivals *all, const script *rules, contact *ship)
{
    course plan = plan_course(rules, &all->seen, ship);
    vh_status status = hand_over(all->seen.world, ship, plan.target != NULL);
    if (status || !plan.target || !ship->is_flown)
        return status;
    status = work_helm(&all->seen, ship, &plan, all->dt);
    return status ? status : work_triggers(&all->seen, ship, plan.target);
}

vh_status rivals_fly(rivals *all)
{
    vh_status status = contacts_refresh(&all->seen);
    if (status == VH_OK && all->needs_aims)
        contacts_guess_aims(&all->seen);
    EACH_CONTACT(ship, &all->seen)
    {
        bool can_fight = vh_id_kind(ship->id) == VH_ID_SHIP && ship->gun.range > 0 &&
                         ship->design.pursuit_class != VH_PURSUIT_UTILITY;
        const script *rules = can_fight ? all->scripts[vh_id_index(ship->faction)] : NULL;
        if (status == VH_OK && rules)
            status = fly(all, rules, ship);
    }
    return status;
}

void rivals_destroy(rivals *all)
{
    if (all)
        free(all->seen.at);
    free(all);
}
