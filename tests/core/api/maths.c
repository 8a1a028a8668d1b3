/* The library's own trigonometry and random streams. */
#include "support/game.h"

Test(api_maths, the_functions_agree_with_the_c_library)
{
    for (int i = 0; i < 50000; i++) {
        double angle = i < 2000 ? (i - 1000) * VH_PI / 4 : game_between(-1000, 1000), s, c;
        vh_sin_cos(angle, &s, &c);
        HOLDS(fabs(s - sin(angle)) < 1e-12 && fabs(c - cos(angle)) < 1e-12);
        vh_vec3 v = game_point(1);
        v.y *= exp(30 * v.z);
        HOLDS(fabs(vh_atan2(v.y, v.x) - atan2(v.y, v.x)) < 1e-12);
        double power = game_between(-708, 709);
        HOLDS(fabs(vh_exp(power) / exp(power) - 1) < 1e-12);
    }
}

Test(api_maths, edges_have_defined_values)
{
    HOLDS(vh_atan2(0, 0) == 0 && vh_atan2(0, -1) == VH_PI && vh_atan2(-1, 0) == -VH_PI / 2);
    HOLDS(vh_exp(0) == 1 && vh_exp(-1e9) == 0 && isinf(vh_exp(1e9)) && isnan(vh_exp(NAN)));
    double s, c;
    vh_sin_cos(INFINITY, &s, &c);
    HOLDS(isnan(s) && isnan(c));
}

Test(api_maths, neighbouring_streams_are_even_and_unrelated)
{
    uint64_t one = vh_random_stream(1, 0), other = vh_random_stream(1, 1);
    int cells[4][4] = {{0}};
    for (int i = 0; i < 16000; i++) {
        double x = vh_random(&one), y = vh_random(&other);
        HOLDS(x >= 0 && x < 1 && y >= 0 && y < 1);
        cells[(int)(4 * x)][(int)(4 * y)]++;
    }
    for (int i = 0; i < 16; i++)
        HOLDS(cells[i / 4][i % 4] > 850 && cells[i / 4][i % 4] < 1150);
}
