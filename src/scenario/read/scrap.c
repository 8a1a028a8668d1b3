/* Reads objects that are parts: one piece of scrap, or a whole scrap field. */
#include "scenario/read/reader.h"

#include "voidhelm/vector.h"

#include <stdio.h>
#include <string.h>

/* A field's default radius is this times its largest piece's radius times the square root of the
 * count. That leaves a ship room to pass between pieces. */
enum { DEFAULT_SPREAD = 8 };

static vhr_object piece_of(const vhr_reader *reader, const vhr_pairs *pairs, vhr_object piece,
                           uint32_t part)
{
    const vh_part_def *def = &reader->scenario->parts.items[part].def;
    piece.def.part = vhr_id_for(part);
    if (!vhr_value_of(pairs, "radius"))
        piece.def.radius = reader->scenario->header.cell_size / 2 *
                           sqrt(def->along * def->along + def->across * def->across);
    if (!vhr_value_of(pairs, "hull"))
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

static bool read_scrap_field(vhr_reader *reader, const vhr_pairs *pairs, const vhr_object *object)
{
    vh_scenario *scenario = reader->scenario;
    const vhr_node *stem = vhr_value_of(pairs, "name");
    vhr_scrap_field field = {.pieces = {scenario->objects.count, 0}, .spread = object->spread};
    vhr_span pile;
    if (!vhr_read_pile(reader, vhr_value_of(pairs, "pile"), &pile))
        return false;
    for (uint32_t i = 0; i < pile.count; i++) {
        vhr_pile_entry entry = scenario->pile_entries.items[pile.first + i];
        for (uint32_t n = 0; n < entry.count; n++)
            if (!add_piece(reader, stem, piece_of(reader, pairs, *object, entry.part), &field))
                return false;
    }
    if (field.spread == 0)
        field.spread = DEFAULT_SPREAD * field.radius * sqrt(field.pieces.count);
    vh_vec3 centre = object->def.position;
    if (vh_max(fabs(centre.x), fabs(centre.y)) + field.spread > VH_MAX_MAGNITUDE)
        return VHR_TOO_MUCH(reader->fault, pairs->place, "this field of scrap reaches beyond 1e12");
    return !field.pieces.count || VHR_APPEND(scenario->scrap_fields, field) ||
           VHR_NO_MEMORY(reader->fault);
}

bool vhr_read_scrap(vhr_reader *reader, const vhr_pairs *pairs, const vhr_object *object)
{
    const vhr_node *part = vhr_value_of(pairs, "part"), *pile = vhr_value_of(pairs, "pile");
    const vhr_node *spread = vhr_value_of(pairs, "spread");
    if (spread && !pile)
        return VHR_MISTAKE(reader->fault, spread->place,
                           "`spread` is only for a field of scrap, which needs a `pile`");
    if (object->def.kind != VH_OBJECT_SCRAP)
        return VHR_MISTAKE(reader->fault, pairs->place, "among objects, only scrap can have a `%s`",
                           part ? "part" : "pile");
    if (part && pile)
        return VHR_MISTAKE(reader->fault, pile->place, "scrap takes `part` or `pile`, not both");
    if (pile)
        return read_scrap_field(reader, pairs, object);
    vhr_object piece = piece_of(reader, pairs, *object, vhr_index_in(object->def.part));
    return vhr_add_object(reader, vhr_value_of(pairs, "name"), &piece);
}
