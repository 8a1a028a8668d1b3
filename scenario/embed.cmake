# Writes OUTPUT, a C file whose vh_scenario_standard_fleet() returns the text of INPUT. The text is
# an array of numbers, since compilers limit the length of a string.
file(READ ${INPUT} digits HEX)
string(REGEX REPLACE "(................................)" "\\1\n" digits "${digits}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${digits}")
file(WRITE ${OUTPUT} "/* Made from standard.yaml by embed.cmake. */
#include \"voidhelm/scenario.h\"

static const unsigned char text[] = {
${bytes}0};

const char *vh_scenario_standard_fleet(void)
{
    return (const char *)text;
}
")
