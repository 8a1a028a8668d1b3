/* A weapon's factors are a list of weights by tag, in which two names stand for the layers of any
 * target. */
#include "core/world/versus.h"

#include <string.h>

static const char SHIELD[] = "shield", HULL[] = "hull";

static bool is_layer(const char *name)
{
    return strcmp(name, SHIELD) == 0 || strcmp(name, HULL) == 0;
}

vh_weighing vh_versus_tags(const vh_world *world, vh_id weapon, const vh_entity *target)
{
    vh_weighing result = {1, 1};
    if (!world->weapons.at[vh_index_of(weapon)].has_versus_tags)
        return result;
    vh_tags factors = vh_tags_of(world, weapon, VH_LIST_VERSUS);
    vh_carried_tags carried = vh_tags_carried_by(world, target->id);
    for (uint32_t i = 0; i < factors.count; i++) {
        const char *name = vh_text_of(world, factors.at[i].name);
        if (is_layer(name))
            continue;
        double factor = factors.at[i].weight;
        result.greatest = vh_min(result.greatest * vh_max(factor, 1), VH_MAX_MAGNITUDE);
        if (vh_carries(world, &carried, name))
            result.weight = vh_min(result.weight * factor, VH_MAX_MAGNITUDE);
    }
    return result;
}

vh_versus vh_versus_of(const vh_world *world, vh_id weapon, const vh_entity *target)
{
    const vh_weapon *kept = &world->weapons.at[vh_index_of(weapon)];
    double tags = vh_versus_tags(world, weapon, target).weight;
    return (vh_versus){tags * kept->versus_shield, tags * kept->versus_hull};
}

double vh_plain_damage(vh_versus factors, double damage, double shield)
{
    if (shield <= 0)
        return damage * factors.hull;
    if (damage * factors.shield <= shield || factors.shield == factors.hull)
        return damage * factors.shield;
    return shield + vh_max(0, damage - shield / factors.shield) * factors.hull;
}

double vh_shot_damage(const vh_world *world, vh_id weapon, const vh_entity *target, double shield)
{
    const vh_weapon *kept = &world->weapons.at[vh_index_of(weapon)];
    return kept->has_versus
               ? vh_plain_damage(vh_versus_of(world, weapon, target), kept->def.damage, shield)
               : kept->def.damage;
}

void vh_summarise_versus(vh_world *world, vh_id weapon)
{
    vh_weapon *kept = &world->weapons.at[vh_index_of(weapon)];
    vh_tags factors = vh_tags_of(world, weapon, VH_LIST_VERSUS);
    const vh_tag_entry *shield = vh_find_tag(world, factors, SHIELD);
    const vh_tag_entry *hull = vh_find_tag(world, factors, HULL);
    kept->versus_shield = shield ? shield->weight : 1;
    kept->versus_hull = hull ? hull->weight : 1;
    kept->has_versus = factors.count > 0;
    kept->has_versus_tags = factors.count > (shield ? 1U : 0U) + (hull ? 1U : 0U);
}
