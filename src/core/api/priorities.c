/* Adds, removes and reads tags, their weights, and a weapon's factors of damage. */
#include "core/api/checks.h"
#include "core/world/tags.h"
#include "core/world/versus.h"

/* A class that one ship has to itself shares the lists of the class that it came from. */
static vh_id owner_of_lists(const vh_world *world, vh_id id)
{
    if (vh_kind_of(id) != VH_ID_CLASS)
        return id;
    return vh_slots_owner(&world->class_ids, vh_origin_of(world, vh_index_of(id)));
}

static bool check_owner(vh_check *check, vh_id owner, uint32_t list)
{
    uint32_t kind = vh_kind_of(owner);
    if (list == VH_LIST_CARRIED)
        return vh_check_id(check, "the owner", owner, kind == VH_ID_CLASS ? kind : VH_ID_ENTITY);
    if (list == VH_LIST_VERSUS)
        return vh_check_id(check, "the weapon", owner, VH_ID_WEAPON);
    return kind == VH_ID_WEAPON ? vh_check_id(check, "the scope", owner, kind)
                                : vh_check_scope(check, owner);
}

static bool check_tag(vh_check *check, vh_id owner, uint32_t list, const char *tag,
                      vh_name_copy name)
{
    return vh_check_pointer(check, tag) && check_owner(check, owner, list) &&
           vh_check_name(check, tag, name) &&
           (*name || vh_fail(check, VH_ERROR_ARGUMENT, "the tag is empty"));
}

static vh_status put(vh_check check, vh_id owner, uint32_t list, const char *tag, double weight)
{
    vh_world *world = check.world;
    vh_name_copy name;
    if (!check_tag(&check, owner, list, tag, name) ||
        !vh_check_range(&check, list == VH_LIST_VERSUS ? "the factor" : "the weight", weight, 0,
                        VH_MAX_WEIGHT))
        return check.status;
    owner = owner_of_lists(world, owner);
    vh_tags own = vh_tags_of(world, owner, list);
    if (!vh_check_room(&check, own.count + !vh_find_tag(world, own, name), VH_MAX_TAGS, "tags"))
        return check.status;
    return vh_put_tag(world, owner, list, name, weight + 0) ? VH_OK : vh_refuse_memory(world);
}

static vh_status take_out(vh_check check, vh_id owner, uint32_t list, const char *tag)
{
    vh_world *world = check.world;
    vh_name_copy name;
    if (!check_tag(&check, owner, list, tag, name))
        return check.status;
    return vh_take_tag_out(world, owner_of_lists(world, owner), list, name)
               ? VH_OK
               : vh_refuse_memory(world);
}

static const char *name_at(const vh_world *world, vh_id owner, uint32_t list, uint32_t index)
{
    if (!world || world->tag_lists.count == 0 || (owner && !vh_id_exists(world, owner)))
        return "";
    vh_tags own = vh_tags_of(world, owner_of_lists(world, owner), list);
    return index < own.count ? vh_text_of(world, own.at[index].name) : "";
}

vh_status vh_world_add_tag(vh_world *world, vh_id owner, const char *tag)
{
    return put(vh_checking(world, "tag"), owner, VH_LIST_CARRIED, tag, 1);
}

vh_status vh_world_remove_tag(vh_world *world, vh_id owner, const char *tag)
{
    return take_out(vh_checking(world, "tag"), owner, VH_LIST_CARRIED, tag);
}

static bool carries(const vh_world *world, vh_id owner, const char *tag)
{
    if (!vh_entity_of(world, owner) && !vh_slots_have(&world->class_ids, owner))
        return false;
    vh_carried_tags carried = vh_tags_carried_by(world, owner);
    return vh_carries(world, &carried, tag);
}

static bool does_anything_carry(const vh_world *world, const char *tag)
{
    for (uint32_t i = 0; i < world->class_ids.slots.count; i++)
        if (carries(world, vh_slots_owner(&world->class_ids, i), tag))
            return true;
    for (uint32_t i = 0; i < world->tag_lists.count; i++) {
        const vh_tag_list *list = &world->tag_lists.at[i];
        if (list->kind == VH_LIST_CARRIED && vh_find_tag(world, vh_tags_in(world, list), tag))
            return true;
    }
    return false;
}

vh_switch vh_world_has_tag(const vh_world *world, vh_id owner, const char *tag)
{
    if (!world || !tag || !*tag)
        return false;
    return owner ? carries(world, owner, tag) : does_anything_carry(world, tag);
}

const char *vh_world_own_tag(const vh_world *world, vh_id owner, uint32_t index)
{
    return name_at(world, owner, VH_LIST_CARRIED, index);
}

vh_status vh_priority_set(vh_world *world, vh_id scope, const char *tag, double weight)
{
    return put(vh_checking(world, "priority"), scope, VH_LIST_PRIORITIES, tag, weight);
}

vh_status vh_priority_clear(vh_world *world, vh_id scope, const char *tag)
{
    return take_out(vh_checking(world, "priority"), scope, VH_LIST_PRIORITIES, tag);
}

vh_status vh_priority_get(vh_world *world, vh_id scope, const char *tag, double *weight)
{
    vh_check check = vh_checking(world, "priority");
    vh_name_copy name;
    if (!vh_check_pointer(&check, weight) ||
        !check_tag(&check, scope, VH_LIST_PRIORITIES, tag, name))
        return check.status;
    vh_tag_weights weights = vh_tag_weights_at(world, scope, VH_LIST_PRIORITIES);
    const vh_tag_entry *entry = vh_weight_of_tag(world, &weights, name);
    *weight = entry ? entry->weight : 1;
    return VH_OK;
}

const char *vh_priority_get_tag(const vh_world *world, vh_id scope, uint32_t index)
{
    return name_at(world, scope, VH_LIST_PRIORITIES, index);
}

vh_status vh_world_weigh_target(vh_world *world, vh_id scope, vh_id target, double *weight)
{
    vh_check check = vh_checking(world, "priority");
    if (!vh_check_pointer(&check, weight) || !check_owner(&check, scope, VH_LIST_PRIORITIES) ||
        !vh_check_id(&check, "the target", target, VH_ID_ENTITY))
        return check.status;
    vh_tag_weights weights = vh_tag_weights_at(world, scope, VH_LIST_PRIORITIES);
    *weight = vh_weigh(world, &weights, vh_entity_of(world, target)).weight;
    return VH_OK;
}

vh_status vh_weapon_set_versus(vh_world *world, vh_id weapon, const char *what, double factor)
{
    vh_check check = vh_checking(world, "versus");
    vh_status status = factor == 1 ? take_out(check, weapon, VH_LIST_VERSUS, what)
                                   : put(check, weapon, VH_LIST_VERSUS, what, factor);
    if (status != VH_OK)
        return status;
    vh_summarise_versus(world, weapon);
    world->revision++;
    return VH_OK;
}

vh_status vh_weapon_get_versus(vh_world *world, vh_id weapon, const char *what, double *factor)
{
    vh_check check = vh_checking(world, "versus");
    vh_name_copy name;
    if (!vh_check_pointer(&check, factor) || !check_tag(&check, weapon, VH_LIST_VERSUS, what, name))
        return check.status;
    const vh_tag_entry *entry = vh_find_tag(world, vh_tags_of(world, weapon, VH_LIST_VERSUS), name);
    *factor = entry ? entry->weight : 1;
    return VH_OK;
}

const char *vh_weapon_get_versus_name(const vh_world *world, vh_id weapon, uint32_t index)
{
    return name_at(world, weapon, VH_LIST_VERSUS, index);
}

vh_status vh_weapon_get_damage(vh_world *world, vh_id weapon, vh_id target, double damage,
                               double shield, double *result)
{
    vh_check check = vh_checking(world, "versus");
    if (!vh_check_pointer(&check, result) || !check_owner(&check, weapon, VH_LIST_VERSUS) ||
        !vh_check_id(&check, "the target", target, VH_ID_ENTITY) ||
        !vh_check_amount(&check, "damage", damage) || !vh_check_amount(&check, "shield", shield))
        return check.status;
    *result =
        vh_plain_damage(vh_versus_of(world, weapon, vh_entity_of(world, target)), damage, shield);
    return VH_OK;
}
