/* Plays one battle and tallies it, without affecting it. */
#ifndef VOIDHELM_CLI_BALANCE_MEASURE_H
#define VOIDHELM_CLI_BALANCE_MEASURE_H

#include "balance/tally.h"
#include "battle/battle.h"

/* The events that the battle must report. */
enum { MEASURED_EVENTS = VH_SIM_REPORT_SHOTS | VH_SIM_REPORT_BODIES | VH_SIM_REPORT_MINDS };

/* Steps it to its end, and adds to `totals`. Says nothing if it fails. */
vh_status measure_battle(const battle *fight, tally *totals);

#endif
