/* Writes built ships for a terminal, or as JSON, YAML or SVG. */
#ifndef VOIDHELM_CLI_BUILD_FORMATS_H
#define VOIDHELM_CLI_BUILD_FORMATS_H

#include "build/designs.h"

#include <stdio.h>

/* Each returns false if memory ran out. */
bool write_ships_as_text(FILE *stream, const build_job *job);
bool write_ships_as_json(FILE *stream, const build_job *job);
bool write_ships_as_yaml(FILE *stream, const build_job *job);
bool write_ships_as_svg(FILE *stream, const build_job *job);

#endif
