/* Starting a simulator over a populated world, with the scenario's arrivals, script and end. */
#include "scenario/populate/instance.h"

#include <stdlib.h>

static bool find_bodies_of_kind(vhr_instance *instance, uint32_t kind)
{
    uint32_t count = 0;
    vh_id *ids = vhr_list_ids(instance->world, kind, &count);
    if (!ids)
        return VHR_NO_MEMORY(&instance->fault);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t body = vhr_find_body(instance->scenario, vh_world_name(instance->world, ids[i]));
        if (body != VHR_NONE &&
            (body < instance->scenario->objects.count) == (kind == VH_ID_OBJECT))
            instance->bodies[body] = ids[i];
    }
    free(ids);
    return true;
}

static bool check_present(vhr_instance *instance, vh_id id, vhr_place place, const char *name)
{
    return id || VHR_FAIL(&instance->fault, VH_ERROR_ID, place,
                          "the world has no `%s`; fill it with vh_scenario_populate() first", name);
}

/* A scenario keeps no ids, since it serves many worlds; so its bodies are found by name. */
static bool find_bodies(vhr_instance *instance)
{
    const vh_scenario *scenario = instance->scenario;
    bool found = find_bodies_of_kind(instance, VH_ID_OBJECT) &&
                 find_bodies_of_kind(instance, VH_ID_SHIP) && vhr_find_squads(instance);
    for (uint32_t i = 0; found && i < scenario->objects.count; i++) {
        const vhr_object *object = &scenario->objects.items[i];
        found = check_present(instance, instance->bodies[i], object->place, object->def.name);
    }
    for (uint32_t i = 0; found && i < scenario->ships.count; i++) {
        const vhr_ship *entry = &scenario->ships.items[i];
        vhr_name name;
        for (uint32_t member = 0; found && member < (uint32_t)entry->count; member++)
            found = instance->bodies[entry->first_body + member] ||
                    check_present(instance, 0, entry->place, vhr_ship_name(entry, member, &name));
    }
    return found;
}

static vh_status schedule_arrivals(const vhr_instance *instance, vh_sim *sim, const vhr_ship *entry)
{
    vh_status status = VH_OK;
    for (uint32_t i = 0; entry->arrives > 0 && status == VH_OK && i < (uint32_t)entry->count; i++)
        status = vh_sim_schedule_docked_arrival(sim, instance->bodies[entry->first_body + i],
                                                entry->arrives,
                                                vhr_body_id(instance, entry->docked.body));
    return status;
}

static vh_status schedule_returns(vhr_instance *instance, vh_sim *sim, const vhr_ship *entry)
{
    vh_status status = VH_OK;
    vhr_prepare_queue(instance, entry->orders);
    for (uint32_t i = 0; entry->returns >= 0 && status == VH_OK && i < (uint32_t)entry->count; i++)
        status =
            vh_sim_schedule_return(sim, instance->bodies[entry->first_body + i], entry->returns,
                                   vhr_body_id(instance, entry->docked.body), instance->queue,
                                   entry->orders.count, sizeof *instance->queue);
    return status;
}

static vh_status schedule_step(vhr_instance *instance, vh_sim *sim, const vhr_step *step)
{
    vhr_span bodies = vhr_bodies_of(instance->scenario, step->subject);
    vh_id target = instance->bodies[bodies.first];
    if (step->action == VHR_DO_HIT)
        return vh_sim_schedule_hit(sim, step->at, target, vhr_body_id(instance, step->by),
                                   step->damage);
    if (step->action == VHR_DO_DESTROY)
        return vh_sim_schedule_destroy(sim, step->at, target);
    vh_status status = VH_OK;
    vhr_prepare_queue(instance, step->orders);
    for (uint32_t i = 0; status == VH_OK && i < bodies.count; i++)
        status =
            vh_sim_schedule_orders(sim, step->at, instance->bodies[bodies.first + i], step->how,
                                   instance->queue, step->orders.count, sizeof *instance->queue);
    return status;
}

/* The arrivals and script of a mission are in the world already. */
static bool schedule_everything(vhr_instance *instance, vh_sim *sim)
{
    const vh_scenario *scenario = instance->scenario;
    vh_status status = VH_OK;
    vhr_place place = VHR_NOWHERE;
    for (uint32_t i = 0; status == VH_OK && i < scenario->objects.count; i++) {
        const vhr_object *object = &scenario->objects.items[i];
        place = object->place;
        if (object->regrows > 0)
            status = vh_sim_schedule_regrowth(sim, instance->bodies[i], object->regrows,
                                              object->def.cargo);
    }
    /* Docked ships come second, so that a carrier is there for those that arrive with it. */
    for (uint32_t docked = 0; docked < 2; docked++) {
        for (uint32_t i = 0; status == VH_OK && i < scenario->ships.count; i++) {
            const vhr_ship *entry = &scenario->ships.items[i];
            if ((entry->docked.body != VHR_NONE) != docked)
                continue;
            place = entry->place;
            status = scenario->is_mission ? VH_OK : schedule_arrivals(instance, sim, entry);
            if (status == VH_OK)
                status = schedule_returns(instance, sim, entry);
        }
    }
    for (uint32_t i = 0; status == VH_OK && !scenario->is_mission && i < scenario->script.count;
         i++) {
        place = scenario->script.items[i].place;
        status = schedule_step(instance, sim, &scenario->script.items[i]);
    }
    return status == VH_OK || VHR_FAIL(&instance->fault, status, place, "%s", vh_sim_error(sim));
}

static bool create_sim(vhr_instance *instance, double duration, vh_sim **sim)
{
    if (!sim || !(duration <= VH_MAX_MAGNITUDE))
        return VHR_FAIL(&instance->fault, VH_ERROR_ARGUMENT, VHR_NOWHERE,
                        sim ? "the duration must be a number of at most 1e12"
                            : "the place for the simulator is null");
    if (!find_bodies(instance))
        return false;
    vh_sim_def rules = instance->scenario->header.rules;
    rules.until_target = vhr_body_id(instance, instance->scenario->header.until_body);
    if (duration >= 0)
        rules.duration = duration;
    vh_status status = vh_sim_create(instance->world, &rules, sizeof rules, sim);
    if (status != VH_OK)
        return VHR_FAIL(&instance->fault, status, VHR_NOWHERE, "cannot make the simulator: %s",
                        vh_status_text(status));
    if (schedule_everything(instance, *sim))
        return true;
    vh_sim_destroy(*sim);
    *sim = NULL;
    return false;
}

vh_status vh_scenario_create_sim(const vh_scenario *scenario, vh_world *world, double duration,
                                 vh_sim **sim, vh_scenario_error *error, uint32_t error_size)
{
    vhr_instance instance;
    if (sim)
        *sim = NULL;
    if (vhr_instance_open(&instance, scenario, world))
        create_sim(&instance, duration, sim);
    return vhr_instance_close(&instance, error, error_size);
}
