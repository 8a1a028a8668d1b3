/* Ships that are built from parts: their layouts, and what their engines are doing. */
#include "trace/writer.h"

vh_id vht_origin(const vh_trace *trace, vh_id ship_class)
{
    vh_id origin = ship_class;
    vh_class_get_origin(trace->world, ship_class, &origin);
    return origin;
}

void vht_put_placement(vh_trace *trace, const char *before, const vh_placement *place)
{
    vht_text(&trace->out, before);
    vht_name(trace, "\"part\":", place->part);
    vht_number(&trace->out, ",\"cell\":[", place->x, 0);
    vht_number(&trace->out, ",", place->y, 0);
    vht_integer(&trace->out, "],\"facing\":", place->facing);
}

/* Null if the class or the ship is not built. It lasts until the next is read. */
static const vh_placement *read_layout(vh_trace *trace, vh_id id, uint32_t *count)
{
    *count = 0;
    vh_world_read_layout(trace->world, id, NULL, 0, sizeof(vh_placement), count);
    vh_placement *layout = *count ? vht_room(&trace->layout, *count * sizeof *layout) : NULL;
    if (layout)
        vh_world_read_layout(trace->world, id, layout, *count, sizeof *layout, count);
    return layout;
}

uint64_t vht_put_layout(vh_trace *trace, vh_id id)
{
    uint32_t count;
    const vh_placement *layout = read_layout(trace, id, &count);
    if (!layout)
        return 0;
    size_t start = trace->out.length;
    for (uint32_t i = 0; i < count; i++)
        vht_put_placement(trace, i ? "},{" : ",\"layout\":[{", &layout[i]);
    vht_text(&trace->out, "}]");
    return vht_digest(&trace->out, start) | 1;
}

/* A reader takes a ship to have its class's layout until it is told another. */
static void put_layout_if_changed(vh_trace *trace, vh_id ship, vh_id ship_class)
{
    size_t start = trace->out.length;
    const trace_label *known = vht_find_label(&trace->labels, ship);
    uint64_t before = known ? known->state : 0;
    if (!before) {
        before = vht_put_layout(trace, vht_origin(trace, ship_class));
        trace->out.length = start;
    }
    uint64_t now = vht_put_layout(trace, ship);
    if (now == before)
        trace->out.length = start;
    trace_label *label = vht_find_label(&trace->labels, ship);
    if (label)
        label->state = now;
}

trace_throttles vht_read_throttles(vh_trace *trace)
{
    uint32_t count = 0;
    if (trace->ids[VH_ID_PART].length)
        vh_world_read_throttles(trace->world, NULL, 0, sizeof(vh_throttle), &count);
    vh_throttle *all = count ? vht_room(&trace->throttles, count * sizeof *all) : NULL;
    if (!all || vh_world_read_throttles(trace->world, all, count, sizeof *all, &count) != VH_OK)
        count = 0;
    return (trace_throttles){all, count, 0};
}

/* The list is sorted by ship and then by part, and so are the calls, so one pass serves them all.
 */
static double thrust_of(trace_throttles *list, vh_id ship, uint32_t part)
{
    for (; list->next < list->count; list->next++) {
        const vh_throttle *throttle = &list->items[list->next];
        if (throttle->ship == ship && throttle->part >= part)
            return throttle->part == part ? throttle->thrust : 0;
        if (vh_id_index(throttle->ship) > vh_id_index(ship))
            break;
    }
    return 0;
}

static void put_engines(vh_trace *trace, vh_id ship, const vh_placement *layout, uint32_t count,
                        trace_throttles *throttles)
{
    size_t start = trace->out.length;
    bool any = false;
    vht_text(&trace->out, ",\"engines\":[");
    for (uint32_t i = 0; i < count; i++) {
        vh_part_def part = {0};
        vh_part_get(trace->world, layout[i].part, &part, sizeof part);
        if (part.role != VH_ROLE_ENGINE)
            continue;
        double percent = 100 * thrust_of(throttles, ship, i);
        any |= percent >= 0.5;
        vht_next_item(&trace->out);
        vht_number(&trace->out, "", percent, 0);
    }
    vht_text(&trace->out, "]");
    if (!any)
        trace->out.length = start;
}

void vht_put_build(vh_trace *trace, vh_id ship, vh_id ship_class, trace_throttles *throttles)
{
    uint32_t count;
    const vh_placement *layout =
        trace->ids[VH_ID_PART].length ? read_layout(trace, ship, &count) : NULL;
    if (!layout)
        return;
    vh_layout_figures figures = {0};
    if (vh_layout_measure(trace->world, layout, count, sizeof *layout, &figures, sizeof figures) ==
        VH_ERROR_MEMORY)
        trace->memory.failed = true;
    vht_number(&trace->out, ",\"centre\":[", figures.centre.x, trace->length_decimals);
    vht_number(&trace->out, ",", figures.centre.y, trace->length_decimals);
    vht_number(&trace->out, "],\"radius\":", figures.radius, trace->length_decimals);
    vht_number(&trace->out, ",\"max_hull\":", figures.hull, AMOUNT_DECIMALS);
    put_engines(trace, ship, layout, count, throttles);
    put_layout_if_changed(trace, ship, ship_class);
}
