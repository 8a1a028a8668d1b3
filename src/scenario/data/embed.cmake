# Writes OUTPUT, a C file whose FUNCTION returns the text of INPUT. The text is
# an array of numbers, since compilers limit the length of a string.
file(READ ${INPUT} digits HEX)
string(REGEX REPLACE "(................................)" "\\1\n" digits "${digits}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${digits}")
file(WRITE ${OUTPUT} "/* Made by embed.cmake. */
#include \"voidhelm/scenario.h\"

static const unsigned char text[] = {
${bytes}0};

const char *${FUNCTION}(void)
{
    return (const char *)text;
}
")
