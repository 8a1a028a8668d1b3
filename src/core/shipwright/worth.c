/* Values a part by what it adds to the ship's totals. Each total counts by its square root, so more
 * of the same is worth less and less. */
#include "core/shipwright/worth.h"

static void quantities_of(const vh_part *part, double amount[VH_QUANTITIES])
{
    amount[0] = part->role == VH_ROLE_ENGINE ? part->thrust : 0;
    amount[1] = part->role == VH_ROLE_WEAPON ? part->damage_rate : 0;
    amount[2] = part->role == VH_ROLE_WEAPON ? part->range : 0;
    amount[3] = part->role == VH_ROLE_ARMOUR ? part->hull : 0;
    amount[4] = part->along * part->across;
}

/* The cap keeps sums finite where a catalogue spans hundreds of orders of magnitude. */
static double in_units(double amount, double unit)
{
    return amount > 0 ? vh_min(amount / unit, VH_ENDLESS) : 0;
}

vh_preferences vh_preferences_of(const vh_strategy *strategy, const vh_slots *kinds,
                                 const vh_layout *layout)
{
    vh_preferences preferences = {.weight = {strategy->speed, strategy->damage, strategy->range,
                                             strategy->defence, strategy->size}};
    double amount[VH_QUANTITIES];
    for (uint32_t kind = 0; kind < kinds->slots.count; kind++) {
        if (!vh_slots_owner(kinds, kind))
            continue;
        quantities_of(&layout->catalogue[kind], amount);
        for (int i = 0; i < VH_QUANTITIES; i++)
            if (amount[i] > 0 && (preferences.unit[i] == 0 || amount[i] < preferences.unit[i]))
                preferences.unit[i] = amount[i];
    }
    for (uint32_t index = 0; index < layout->count; index++) {
        quantities_of(vh_part_at(layout, index), amount);
        for (int i = 0; i < VH_QUANTITIES; i++)
            preferences.total[i] += in_units(amount[i], preferences.unit[i]);
    }
    return preferences;
}

vh_worth vh_worth_of(const vh_preferences *preferences, const vh_part *part)
{
    vh_worth worth = {.motive = VH_MOTIVE_SIZE};
    double amount[VH_QUANTITIES];
    quantities_of(part, amount);
    for (uint32_t i = 0; i < VH_QUANTITIES; i++) {
        double total = preferences->total[i], added = in_units(amount[i], preferences->unit[i]);
        double term = preferences->weight[i] * (sqrt(total + added) - sqrt(total));
        worth.sum += term;
        if (term > worth.largest) {
            worth.largest = term;
            worth.motive = VH_MOTIVE_SPEED + i;
        }
    }
    return worth;
}
