/* The queue of orders of a ship or a squad. */
#include "trace/writer.h"

/* The viewer shows no more of a queue, and a long one would be repeated in every frame. */
enum { MOST_ORDERS_WRITTEN = 8 };

void vht_put_queue(vh_trace *trace, const vh_order *orders, uint32_t count, bool repeats)
{
    vht_text(&trace->out, ",\"queue\":[");
    for (uint32_t i = 0; i < count && i < MOST_ORDERS_WRITTEN; i++) {
        vht_word(&trace->out, i ? ",[" : "[", vh_order_name(orders[i].kind));
        vht_name(trace, ",", orders[i].target);
        vht_text(&trace->out, "]");
    }
    vht_text(&trace->out, repeats ? "],\"repeats\":true" : "]");
    if (count > MOST_ORDERS_WRITTEN)
        vht_integer(&trace->out, ",\"more_orders\":", count - MOST_ORDERS_WRITTEN);
}
