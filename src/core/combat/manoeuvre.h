/* The stage that decides how a ship moves in a fight, and the styles that it chooses from. */
#ifndef VH_COMBAT_MANOEUVRE_H
#define VH_COMBAT_MANOEUVRE_H

#include "core/combat/bearing.h"

/* A ship and its intent's foe. The contact is not read if there is none. */
typedef struct vh_duel {
    const vh_ship *ship;
    const vh_contact *foe;
    vh_motion *motion;
    bool backs_away; /* it stands off */
    bool coasts;     /* it keeps pace with the foe, and adds vh_come_on() to that */
} vh_duel;

/* Returns whether it has left the rest of the motion to vh_fight_duels(). */
bool vh_manoeuvre(vh_duel *duel, vh_intent *intent);

/* Then this lends the bow to a reaction, if the intent turns aside. */
void vh_turn_aside(const vh_ship *ship, vh_intent *intent);

/* head_on.c. The first returns as vh_manoeuvre() does. */
bool vh_fight_head_on(vh_duel *duel);
void vh_come_on(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);

/* duels.c. The list has room for VH_BATCH. */
void vh_fight_duels(vh_duel *duels, uint32_t count);
VH_DECLARE_AVX2(vh_fight_duels);

/* broadside_station.c: whether the ship can travel round its target with its guns bearing, and the
 * flank that it must present if it has no choice. */
bool vh_can_circle(const vh_ship *ship);
uint32_t vh_forced_flank(const vh_ship *ship);

/* broadside_station.c, broadside.c, roll.c */
void vh_choose_station(const vh_ship *ship, const vh_contact *foe);
void vh_plan_juke(const vh_ship *ship, const vh_entity *foe, double mastery);
void vh_fight_broadside(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);
void vh_consider_roll(const vh_ship *ship, const vh_contact *foe);

/* flyby.c. Returns whether the ship is breaking off. */
bool vh_fight_flyby(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);

/* clear_shot.c, for a ship whose line is or was blocked. Returns whether it has set the motion. */
bool vh_move_for_clear_shot(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);

/* out_of_ammo.c */
void vh_ram(const vh_ship *ship, const vh_contact *foe, vh_motion *motion);
void vh_fall_back(const vh_ship *ship, vh_motion *motion);

/* standby.c. Returns whether it has set the motion. */
bool vh_stand_by(const vh_ship *ship, vh_motion *motion);

#endif
