/* Frees what a reader holds while it reads. */
#include "scenario/read/reader.h"

#include <stdlib.h>

void vhr_free_reader(vhr_reader *reader)
{
    vhr_arena_free(&reader->forest.arena);
    vh_world_destroy(reader->test_world);
    free(reader->test_parts);
    free(reader->documents.items);
    free(reader->ship_entries.items);
    free(reader->squad_entries.items);
    vhr_index_free(&reader->weapons);
    vhr_index_free(&reader->parts);
    vhr_index_free(&reader->classes);
    vhr_index_free(&reader->factions);
}
