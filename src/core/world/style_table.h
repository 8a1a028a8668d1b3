/* The one table of combat styles. A row STYLE(name) makes `name` a word of the setting
 * combat_style, and stands for the vh_style_NAME that combat/style_NAME.c defines.
 *
 * Add rows only at the end: a snapshot stores a style by its place. Under `auto` a ship takes the
 * last style that suits it. */
#ifndef VH_WORLD_STYLE_TABLE_H
#define VH_WORLD_STYLE_TABLE_H

/* clang-format off */
#define VH_STYLES(STYLE) \
    STYLE(head_on) \
    STYLE(broadside) \
    STYLE(flyby) \
    STYLE(stand_off) \
    STYLE(line) \
    STYLE(dogfight) \
    STYLE(kite)
/* clang-format on */

/* The setting's words: `auto`, and then the rows. */
#define VH_STYLE_WORD(name) VH_STYLE_##name,
enum { VH_STYLE_AUTO, VH_STYLES(VH_STYLE_WORD) };

#endif
