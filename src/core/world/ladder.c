/* The rows of the ladder. The lower rungs are weak on purpose. docs/how-to/tuning.md says how the
 * rows were searched, and how the ace fares on other hulls. */
#include "core/world/ladder.h"

/* clang-format off */
static const vh_ladder_column COLUMNS[] = {
    /*                          rookie  regular veteran ace */
    {VH_KEY_reaction_time,     {1.0,    0.5,    0.25,   0.05}},
    {VH_KEY_aim_error,         {5.5,    3.2,    1.8,    0}},
    {VH_KEY_lead_acceleration, {0,      0,      0,      1}},
    {VH_KEY_dogfight,          {1,      1,      1,      1}},
    {VH_KEY_dogfight_range,    {0.9,    0.9,    0.9,    1}},
    {VH_KEY_dogfight_effort,   {0.4,    0.75,   0.9,    1}},
    {VH_KEY_anticipation,      {0,      0,      0.6,    1}},
    {VH_KEY_attack_runs,       {1,      1,      1,      1}},
    {VH_KEY_run_flanking,      {0,      90,     180,    180}},
    {VH_KEY_salvo_wait,        {0,      3,      6,      6}},
    {VH_KEY_line_of_battle,    {1,      1,      1,      1}},
    {VH_KEY_reach_margin,      {0.3,    0.15,   0.06,   0.01}},
    {VH_KEY_arc_margin,        {0.6,    0.4,    0.2,    0.04}},
    {VH_KEY_both_flanks,       {0,      1,      1,      1}},
    {VH_KEY_evasion,           {0,      0,      1,      1}},
    {VH_KEY_evasion_caution,   {1,      1,      0.6,    1}},
    {VH_KEY_evasion_margin,    {0.5,    0.5,    0.2,    0.5}},
    {VH_KEY_kiting,            {0,      0,      1,      1}},
    {VH_KEY_kite_range,        {0.3,    0.4,    0.55,   0.7}},
    {VH_KEY_falling_back,      {0,      0,      1,      1}},
    {VH_KEY_retreat_margin,    {0.4,    0.6,    0.9,    1.3}},
    {VH_KEY_concentration,     {0,      0,      1,      1}},
    {VH_KEY_switch_margin,     {1,      1,      0.5,    0.2}},
    {VH_KEY_shake_off_time,    {1,      0,      0,      0}},
    {VH_KEY_teamwork,          {0,      1,      1,      1}},
    {VH_KEY_wing_lead,         {4,      2,      1,      0}},
    {VH_KEY_drag_range,        {0,      0,      0.9,    1.06}},
    {VH_KEY_bait_patience,     {8,      4,      2,      0.5}},
    {VH_KEY_finishing,         {0,      1,      1,      1}},
};
/* clang-format on */

const vh_ladder_column *vh_ladder_column_at(uint32_t index)
{
    return index < sizeof COLUMNS / sizeof *COLUMNS ? &COLUMNS[index] : NULL;
}
