#include "think/pen.h"

void vh_sketch_order(const vh_pen *with, const vh_ship *ship)
{
    (void)with;
    (void)ship;
}
