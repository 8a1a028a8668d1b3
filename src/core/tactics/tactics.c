/* Runs a pilot's style, and then its tactics in order of precedence. */
#include "core/tactics/tactics.h"

#include "core/combat/manoeuvre.h"
#include "core/tactics/falling_back.h"
#include "core/tactics/finishing.h"
#include "core/tactics/flying_on.h"
#include "core/tactics/held_motion.h"
#include "core/tactics/hunt.h"
#include "core/tactics/outranged.h"
#include "core/tactics/teamwork.h"
#include "core/world/pilot.h"

/* A later tactic overrides an earlier one. Evasion comes after them all: navigation calls it, to
 * bend the course. */
static void use_tactics(const vh_ship *ship, const vh_contact *foe, vh_intent *intent)
{
    if (ship->settings->hunt)
        vh_hunt_for_enemies(ship, intent);
    vh_fly_on(ship, intent);
    if (ship->settings->finishing)
        vh_finish(ship, foe, intent);
    bool is_level_with_wing = ship->settings->teamwork && vh_work_with_wing(ship, foe, intent);
    vh_answer_longer_guns(ship, intent);
    /* A ship that keeps level with its wing would break that up by beginning to fall back. */
    if (!is_level_with_wing || ship->pilot->retreat.threat)
        vh_consider_falling_back(ship, foe, intent);
}

void vh_manoeuvre_as_pilot(const vh_ship *ship, const vh_contact *foe, vh_intent *intent)
{
    if (vh_resume_motion(ship, foe, intent))
        return;
    vh_manoeuvre(ship, foe, intent);
    use_tactics(ship, foe, intent);
    vh_hold_motion(ship, foe, intent);
}
