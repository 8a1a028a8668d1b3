/* The stage that decides how a ship moves in a fight, and the styles that it chooses from. */
#ifndef VH_COMBAT_MANOEUVRE_H
#define VH_COMBAT_MANOEUVRE_H

#include "combat/bearing.h"

/* `foe` is the contact with the intent's foe, and is not read if there is none. */
void vh_manoeuvre(const vh_ship *ship, const vh_contact *foe, vh_intent *intent);

/* head_on.c. With `backs_away` this is standing off. */
void vh_fight_head_on(const vh_ship *ship, const vh_contact *foe, bool backs_away,
                      vh_motion *motion);

/* station.c: whether the ship can travel round its target with its guns bearing, and the flank that
 * it must present if it has no choice. */
bool vh_can_circle(const vh_ship *ship);
uint32_t vh_forced_flank(const vh_ship *ship);

/* station.c, broadside.c, roll.c */
void vh_choose_station(const vh_ship *ship, const vh_contact *foe);
void vh_plan_juke(const vh_ship *ship, const vh_entity *foe, double mastery);
void vh_fight_broadside(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);
void vh_consider_roll(const vh_ship *ship, const vh_contact *foe);

/* flyby.c. Returns whether the ship is breaking off. */
bool vh_fight_flyby(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);

/* clear_shot.c. Returns whether it has set the motion. */
bool vh_move_for_clear_shot(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);

/* spent.c */
void vh_ram(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);
void vh_fall_back(const vh_ship *ship, vh_motion *motion);

/* quest.c. Returns whether it has set the motion. */
bool vh_pursue_quest(const vh_ship *ship, vh_motion *motion);

#endif
