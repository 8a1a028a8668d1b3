/* The SVG picture of each kind of part. It is centred, faces +x, and takes its trim from
 * currentColor. */
#ifndef VOIDHELM_CLI_BUILD_PART_ART_H
#define VOIDHELM_CLI_BUILD_PART_ART_H

#include "voidhelm/parts.h"

#include <stdio.h>

enum { CELL = 10 }; /* units of a picture */

/* The styles and gradients that the pictures use, for <defs>. */
void draw_palette(FILE *stream);
void draw_part(FILE *stream, vh_world *world, const vh_part_def *def);

#endif
