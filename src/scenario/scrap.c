/* Objects that are parts: one piece of scrap, or a whole field. */
#include "reader.h"

#include "voidhelm/vector.h"

#include <stdio.h>
#include <string.h>

/* In radii of its largest piece, for each square root of a piece: room for a ship to pass. */
enum { DEFAULT_SPREAD = 8 };

static vhr_object piece_of(const vhr_reader *reader, const vhr_fields *fields, vhr_object piece,
                           uint32_t part)
{
    const vh_part_def *def = &reader->scenario->parts.items[part].def;
    piece.part = part;
    if (!vhr_field(fields, "radius"))
        piece.def.radius = reader->scenario->header.cell_size / 2 *
                           sqrt(def->along * def->along + def->across * def->across);
    if (!vhr_field(fields, "hull"))
        piece.def.hull = def->hull;
    piece.def.radius = vh_min(piece.def.radius, VH_MAX_MAGNITUDE);
    return piece;
}

static bool add_piece(vhr_reader *reader, const vhr_node *stem, vhr_object piece,
                      vhr_scrap_field *field)
{
    vhr_name name;
    (void)snprintf(name.text, sizeof name.text, "%s-%u", piece.def.name,
                   (unsigned)++field->pieces.count);
    size_t length = strlen(name.text);
    if (length > VH_MAX_NAME)
        return VHR_TOO_MUCH(reader->fault, stem->place,
                            "a name can be at most %d bytes long, with its number", VH_MAX_NAME);
    piece.def.name = vhr_arena_text(&reader->scenario->strings, name.text, length);
    field->radius = vh_max(field->radius, piece.def.radius);
    return piece.def.name ? vhr_add_object(reader, stem, &piece) : VHR_NO_MEMORY(reader->fault);
}

static bool read_field(vhr_reader *reader, const vhr_fields *fields, const vhr_object *object)
{
    vh_scenario *scenario = reader->scenario;
    const vhr_node *stem = vhr_field(fields, "name");
    vhr_scrap_field field = {.pieces = {scenario->objects.count, 0}, .spread = object->spread};
    vhr_span pile;
    if (!vhr_read_pile(reader, vhr_field(fields, "pile"), &pile))
        return false;
    for (uint32_t i = 0; i < pile.count; i++) {
        vhr_heap heap = scenario->heaps.items[pile.first + i];
        for (uint32_t n = 0; n < heap.count; n++)
            if (!add_piece(reader, stem, piece_of(reader, fields, *object, heap.part), &field))
                return false;
    }
    if (field.spread == 0)
        field.spread = DEFAULT_SPREAD * field.radius * sqrt(field.pieces.count);
    vh_vec3 centre = object->def.position;
    if (vh_max(fabs(centre.x), fabs(centre.y)) + field.spread > VH_MAX_MAGNITUDE)
        return VHR_TOO_MUCH(reader->fault, fields->place,
                            "this field of scrap reaches beyond 1e12");
    return !field.pieces.count || VHR_APPEND(scenario->scrap_fields, field) ||
           VHR_NO_MEMORY(reader->fault);
}

bool vhr_read_scrap(vhr_reader *reader, const vhr_fields *fields, const vhr_object *object)
{
    const vhr_node *part = vhr_field(fields, "part"), *pile = vhr_field(fields, "pile");
    const vhr_node *spread = vhr_field(fields, "spread");
    if (spread && !pile)
        return VHR_MISTAKE(reader->fault, spread->place,
                           "`spread` is only for a field of scrap, which needs a `pile`");
    if (object->def.kind != VH_OBJECT_SCRAP)
        return VHR_MISTAKE(reader->fault, fields->place,
                           "among objects, only scrap can have a `%s`", part ? "part" : "pile");
    if (part && pile)
        return VHR_MISTAKE(reader->fault, pile->place, "scrap takes `part` or `pile`, not both");
    if (pile)
        return read_field(reader, fields, object);
    vhr_object piece = piece_of(reader, fields, *object, object->part);
    return vhr_add_object(reader, vhr_field(fields, "name"), &piece);
}
