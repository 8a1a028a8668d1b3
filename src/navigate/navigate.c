#include "navigate/navigate.h"

#include "flight/arrival.h"
#include "navigate/way.h"

void vh_navigate(const vh_ship *ship, vh_intent *intent, vh_course *course)
{
    if (ship->settings->avoid_collisions)
        vh_find_way(ship, intent);
    *course = vh_course_for(ship, &intent->motion);
    ship->steering->goal = intent->motion.goal;
}
