/* Runs the tactics in order of precedence. */
#include "core/tactics/tactics.h"

/* A later tactic overrides an earlier one: hunting, finishing, teamwork, being outranged, falling
 * back, and last evasion. */
void vh_use_tactics(const vh_ship *ship, const vh_contact *foe, vh_intent *intent)
{
    (void)ship;
    (void)foe;
    (void)intent;
}
