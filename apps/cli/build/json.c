/* Built ships as JSON, one a line, with the keys that a scenario reads. */
#include "support/json.h"
#include "build/formats.h"

static json_t *strategy_of(const vh_strategy *own)
{
    const double *sides = own->direction;
    return json_pack("{sf sf sf sf sf sf ss s[ffff] sf}", "speed", own->speed, "damage",
                     own->damage, "range", own->range, "defence", own->defence, "size", own->size,
                     "symmetry", own->symmetry, "preferred_symmetry",
                     vh_symmetry_name(own->preferred_symmetry), "direction",
                     sides[VH_DIRECTION_FORE], sides[VH_DIRECTION_PORT], sides[VH_DIRECTION_AFT],
                     sides[VH_DIRECTION_STARBOARD], "random_part", own->random_part);
}

static json_t *layout_of(const build_job *job, const design *ship)
{
    json_t *layout = json_array();
    for (uint32_t i = 0; i < ship->count; i++) {
        const vh_build_step *step = &ship->steps[i];
        const char *motive = job->with_motives && i ? vh_motive_name(step->motive) : NULL;
        json_t *entry =
            json_pack("{ss s[ii] si ss*}", "part", job->kinds[ship->kinds[i]].name, "cell", step->x,
                      step->y, "facing", (int)step->facing, "motive", motive);
        layout = array_with(layout, entry);
    }
    return layout;
}

bool write_ships_as_json(FILE *stream, const build_job *job)
{
    for (const design *ship = job->ships; ship < job->ships + job->ship_count; ship++) {
        json_t *line = json_pack("{so so}", "strategy", strategy_of(&ship->strategy), "layout",
                                 layout_of(job, ship));
        if (!line)
            return false;
        json_dumpf(line, stream, JSON_REAL_PRECISION(15));
        fputc('\n', stream);
        json_decref(line);
    }
    return true;
}
