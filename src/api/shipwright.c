#include "api/layouts.h"

void vh_strategy_init(vh_strategy *strategy, uint32_t size, uint64_t seed)
{
    vh_copy_out(strategy, size, &(vh_strategy){.seed = seed, .max_parts = 24}, sizeof *strategy);
}

bool vh_read_strategy(vh_check *check, const vh_strategy *given, uint32_t size, vh_strategy *whole)
{
    (void)check;
    vh_copy_in(whole, sizeof *whole, given, size);
    return true;
}

const char *vh_motive_text(uint32_t motive)
{
    return motive ? "it fits" : "";
}
