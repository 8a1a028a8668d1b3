#include "navigate/way.h"

void vh_find_way(const vh_ship *ship, vh_intent *intent)
{
    (void)ship;
    (void)intent;
}

void vh_ask_for_detour(const vh_ship *ship)
{
    (void)ship;
}

void vh_settle_ways(vh_world *world)
{
    (void)world;
}
