/* A swarm is many ships on one target. They have to fight close together, and each dodge turns a
 * bow away for longer than it takes to drift into the next ship. So they avoid each other by
 * different figures than ships that meet by chance. */
#ifndef VH_NAVIGATE_SWARM_H
#define VH_NAVIGATE_SWARM_H

#include "core/navigate/candidates.h"

bool vh_is_in_swarm(const vh_ship *ship, const vh_intent *intent);

/* Ranks the candidates anew, by how soon the ship could touch each. In a swarm, those that keep
 * pace beside it would otherwise crowd out the one that is rushing at it. */
void vh_rank_in_swarm(vh_candidates *candidates);

/* If the neighbour is in the ship's swarm, this sets its margin and its expected velocity. */
void vh_allow_for_swarm(const vh_neighbourhood *nearby, vh_neighbour *other);

#endif
