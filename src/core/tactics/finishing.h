/* Finishing: running a beaten enemy down, and closing in when both sides wait. */
#ifndef VH_TACTICS_FINISHING_H
#define VH_TACTICS_FINISHING_H

#include "core/sense/contact.h"

void vh_finish(const vh_ship *ship, const vh_contact *foe, vh_intent *intent);

#endif
