/* Puts a scenario's objectives, arrivals and script into the world's mission. */
#include "scenario/populate/mission.h"

#include <stdlib.h>

typedef struct mission_writer {
    vhr_instance *instance;
    vh_mission_info before; /* what the world had already, after which the file's are numbered */
} mission_writer;

static uint32_t number_of(const mission_writer *w, uint32_t condition)
{
    return condition ? w->before.conditions + condition : 0;
}

static vh_id id_of_subject(const vhr_instance *instance, vhr_subject subject)
{
    const vh_scenario *scenario = instance->scenario;
    if (subject.kind == VHR_OF_GROUP)
        subject = (vhr_subject){VHR_OF_SQUAD, scenario->ships.items[subject.index].group - 1};
    if (subject.kind == VHR_OF_FACTION)
        return instance->factions[subject.index];
    return subject.kind ? instance->bodies[vhr_bodies_of(scenario, subject).first] : 0;
}

static bool add_combination(const mission_writer *w, const vhr_condition *condition)
{
    vhr_instance *instance = w->instance;
    uint32_t *parts = calloc(condition->parts.count, sizeof *parts), number = 0;
    if (!parts)
        return VHR_NO_MEMORY(&instance->fault);
    for (uint32_t i = 0; i < condition->parts.count; i++)
        parts[i] =
            number_of(w, instance->scenario->condition_parts.items[condition->parts.first + i]);
    vh_status status = vh_mission_combine(instance->world, condition->def.kind, parts,
                                          condition->parts.count, &number);
    free(parts);
    return vhr_accepted(instance, condition->place, status);
}

static bool add_condition(const mission_writer *w, const vhr_condition *condition)
{
    vhr_instance *instance = w->instance;
    vh_mission_condition def = condition->def;
    uint32_t number = 0;
    def.position = vhr_to_world(instance, def.position);
    def.objective += w->before.objectives;
    def.amount += def.kind == VH_WHEN_TIME ? vh_world_time(instance->world) : 0;
    def.subject = id_of_subject(instance, condition->subject);
    def.other = id_of_subject(instance, condition->other);
    return vhr_accepted(instance, condition->place,
                        vh_mission_add_condition(instance->world, &def, sizeof def, &number));
}

static bool add_conditions_and_objectives(const mission_writer *w)
{
    vhr_instance *instance = w->instance;
    const vh_scenario *scenario = instance->scenario;
    const vhr_objective *objectives = scenario->objectives.items;
    bool added = true;
    for (uint32_t i = 0, number = 0; added && i < scenario->objectives.count; i++)
        added = vhr_accepted(instance, objectives[i].place,
                             vh_mission_add_objective(instance->world, objectives[i].name,
                                                      instance->factions[objectives[i].faction],
                                                      &number));
    for (uint32_t i = 0; added && i < scenario->conditions.count; i++) {
        const vhr_condition *condition = &scenario->conditions.items[i];
        added = (condition->parts.count ? add_combination : add_condition)(w, condition);
    }
    for (uint32_t i = 0; added && i < scenario->objectives.count; i++)
        added = vhr_accepted(instance, objectives[i].place,
                             vh_mission_set_objective(instance->world, w->before.objectives + i + 1,
                                                      number_of(w, objectives[i].when),
                                                      number_of(w, objectives[i].fails_when)));
    return added;
}

/* A file's times count from when it is put into the world. */
static double delay_of(const mission_writer *w, uint32_t when, double seconds)
{
    return when ? seconds : vh_world_time(w->instance->world) + seconds;
}

static bool add_arrival(const mission_writer *w, uint32_t index)
{
    vhr_instance *instance = w->instance;
    const vhr_ship *entry = &instance->scenario->ships.items[index];
    vhr_subject ships = entry->is_group ? (vhr_subject){VHR_OF_GROUP, index}
                                        : (vhr_subject){VHR_OF_BODY, entry->first_body};
    uint32_t when = number_of(w, entry->arrives_when);
    vh_id id = id_of_subject(instance, ships);
    return vhr_accepted(instance, entry->place,
                        vh_mission_schedule_arrival(instance->world, when,
                                                    delay_of(w, when, when ? 0 : entry->arrives),
                                                    id, vhr_body_id(instance, entry->docked.body)));
}

static vh_status add_settings(const vhr_instance *instance, uint32_t when, double delay,
                              vh_id scope, vhr_ai ai)
{
    vh_status status = VH_OK;
    for (uint32_t i = 0; status == VH_OK && i < ai.settings.count; i++) {
        const vhr_setting *setting = &instance->scenario->settings.items[ai.settings.first + i];
        status = vh_mission_schedule_setting(instance->world, when, delay, scope, setting->name,
                                             setting->value);
    }
    for (uint32_t i = 0; status == VH_OK && i < ai.priorities.count; i++) {
        const vhr_tag *tag = &instance->scenario->tags.items[ai.priorities.first + i];
        status = vh_mission_schedule_priority(instance->world, when, delay, scope, tag->name,
                                              tag->weight);
    }
    return status;
}

static vh_status add_step(const mission_writer *w, const vhr_step *step)
{
    vhr_instance *instance = w->instance;
    vh_world *world = instance->world;
    const vh_id subject = id_of_subject(instance, step->subject);
    const uint32_t when = number_of(w, step->when);
    const double delay = delay_of(w, when, step->at);
    switch (step->action) {
    case VHR_DO_ORDERS:
        vhr_prepare_queue(instance, step->orders);
        return vh_mission_schedule_orders(world, when, delay, subject, step->how, instance->queue,
                                          step->orders.count, sizeof *instance->queue);
    case VHR_DO_HIT:
        return vh_mission_schedule_hit(world, when, delay, subject, vhr_body_id(instance, step->by),
                                       step->damage);
    case VHR_DO_DESTROY:
        return vh_mission_schedule_destroy(world, when, delay, subject);
    case VHR_DO_SET:
        return add_settings(instance, when, delay, subject, step->ai);
    case VHR_DO_RELATION:
        return vh_mission_schedule_relation(
            world, when, delay, subject, instance->factions[step->other_faction], step->relation);
    default:
        return vh_mission_schedule_say(world, when, delay, step->text, subject);
    }
}

static bool add_steps(const mission_writer *w)
{
    vhr_instance *instance = w->instance;
    const vh_scenario *scenario = instance->scenario;
    bool added = true;
    /* Docked ships come second, so that a carrier is there for those that arrive with it. */
    for (uint32_t docked = 0; docked < 2; docked++)
        for (uint32_t i = 0; added && i < scenario->ships.count; i++)
            if (scenario->ships.items[i].arrives > 0 &&
                (scenario->ships.items[i].docked.body != VHR_NONE) == docked)
                added = add_arrival(w, i);
    for (uint32_t i = 0; added && i < scenario->script.count; i++) {
        const vhr_step *step = &scenario->script.items[i];
        added = vhr_accepted(instance, step->place, add_step(w, step));
    }
    return added;
}

bool vhr_add_mission(vhr_instance *instance)
{
    mission_writer w = {.instance = instance};
    if (!instance->scenario->is_mission)
        return true;
    vh_mission_get(instance->world, &w.before, sizeof w.before);
    if (add_conditions_and_objectives(&w) && add_steps(&w))
        return true;
    if (!w.before.conditions && !w.before.steps && !w.before.objectives)
        vh_mission_clear(instance->world);
    return false;
}
