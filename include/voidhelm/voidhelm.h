/* Voidhelm: ship AI for space games. This header gathers the whole core library; start with
 * world.h, facts.h and commands.h. The simulator, the trace writer and the scenario reader are
 * libraries of their own, with the headers sim.h, trace.h and scenario.h. */
#ifndef VOIDHELM_VOIDHELM_H
#define VOIDHELM_VOIDHELM_H

#include "voidhelm/base.h"
#include "voidhelm/classes.h"
#include "voidhelm/commander.h"
#include "voidhelm/commands.h"
#include "voidhelm/custom.h"
#include "voidhelm/decisions.h"
#include "voidhelm/detail.h"
#include "voidhelm/draw.h"
#include "voidhelm/events.h"
#include "voidhelm/factions.h"
#include "voidhelm/facts.h"
#include "voidhelm/fields.h"
#include "voidhelm/handling.h"
#include "voidhelm/maths.h"
#include "voidhelm/missions.h"
#include "voidhelm/objects.h"
#include "voidhelm/orders.h"
#include "voidhelm/parts.h"
#include "voidhelm/player.h"
#include "voidhelm/priorities.h"
#include "voidhelm/routes.h"
#include "voidhelm/settings.h"
#include "voidhelm/ships.h"
#include "voidhelm/shipwright.h"
#include "voidhelm/squads.h"
#include "voidhelm/state.h"
#include "voidhelm/transfer.h"
#include "voidhelm/weapons.h"
#include "voidhelm/world.h"

#endif
