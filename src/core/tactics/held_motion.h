/* Lets a pilot in a fight keep to the motion that it has chosen, for a moment. */
#ifndef VH_TACTICS_HELD_MOTION_H
#define VH_TACTICS_HELD_MOTION_H

#include "core/sense/contact.h"

/* Notes the motion and the activity that the pilot has just chosen. */
void vh_hold_motion(const vh_ship *ship, const vh_contact *foe, const vh_intent *intent);

/* Takes those up again, unless it is time to choose anew. Returns whether it did. */
bool vh_resume_motion(const vh_ship *ship, const vh_contact *foe, vh_intent *intent);

#endif
