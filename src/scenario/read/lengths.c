/* Settles `length_scale`, `light_second` and `cell_size`. Every distance may depend on them, so
 * this comes before any is read. */
#include "scenario/read/number.h"
#include "scenario/read/reader.h"
#include "shared/length_scale.h"

#include <stdlib.h>

static void fill_in_lengths(vhr_header *header, double length_scale)
{
    header->length_scale = length_scale;
    header->has_light_second = header->light_second > 0;
    if (!header->has_light_second)
        header->light_second = VH_DEFAULT_LIGHT_SECOND * length_scale;
}

/* A mistake is left for the real reading to report. */
static bool note_class(vhr_reader *draft, const vhr_node *ship)
{
    const vhr_node *name = ship->kind == VHR_MAPPING ? vhr_lookup(ship, "class") : NULL;
    const vhr_node *count = name ? vhr_lookup(ship, "count") : NULL;
    double ships = 1;
    if (count && count->kind == VHR_SCALAR)
        vhr_scan_number(count->text, &ships);
    uint32_t index = 0;
    if (name && ships > 0 && vhr_find_definition(draft, name, "class", VHR_CLASS, &index))
        draft->scenario->classes.items[index].has_ships = true;
    return true;
}

static double scale_of_classes(const vh_scenario *scenario, bool need_ships)
{
    vh_scale_votes votes = {0};
    for (uint32_t i = 0; i < scenario->classes.count; i++) {
        const vhr_class *own = &scenario->classes.items[i];
        if (vhr_is_in_use(&own->head) && (own->has_ships || !need_ships))
            vh_vote_on_scale(&votes, &own->def);
    }
    return vh_voted_scale(&votes);
}

/* The classes are read into a draft first, since they may themselves have distances in `ls`. */
static bool take_scale_from_ships(vhr_reader *reader)
{
    vhr_fault fault = {0};
    vhr_reader draft = {
        .fault = &fault, .tables = reader->tables, .scenario = calloc(1, sizeof(vh_scenario))};
    if (!draft.scenario)
        return VHR_NO_MEMORY(reader->fault);
    vhr_header *header = &reader->scenario->header;
    draft.scenario->header = *header;
    fill_in_lengths(&draft.scenario->header, 1);
    draft.documents.items = reader->documents.items;
    draft.documents.count = reader->documents.count;
    double scale = 0;
    if (vhr_read_definitions(&draft) && vhr_read_each(&draft, "ships", note_class)) {
        scale = scale_of_classes(draft.scenario, true);
        header->leaves_scale_to_world = scale == 0;
        if (scale == 0)
            scale = scale_of_classes(draft.scenario, false);
    }
    fill_in_lengths(header, scale > 0 ? scale : 1);
    draft.documents.items = NULL;
    vhr_free_reader(&draft);
    vh_scenario_destroy(draft.scenario);
    return fault.status != VH_ERROR_MEMORY || VHR_NO_MEMORY(reader->fault);
}

bool vhr_resolve_lengths(vhr_reader *reader)
{
    vhr_header *header = &reader->scenario->header;
    bool has_scale = header->length_scale > 0;
    if (header->cell_size == 0)
        header->cell_size = VH_DEFAULT_CELL_SIZE * (has_scale ? header->length_scale : 1);
    if (!has_scale)
        return take_scale_from_ships(reader);
    fill_in_lengths(header, header->length_scale);
    for (uint32_t i = reader->documents.count; header->light_second > VH_MAX_MAGNITUDE && i--;) {
        const vhr_node *scale = vhr_lookup(reader->documents.items[i], "length_scale");
        if (scale)
            return VHR_TOO_MUCH(reader->fault, scale->place,
                                "this `length_scale` makes a light-second longer than 1e12");
    }
    return true;
}
