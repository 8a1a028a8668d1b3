/* Adding a scenario's contents to a world. */
#include "scenario/populate/definitions.h"
#include "scenario/populate/header.h"
#include "scenario/populate/mission.h"
#include "scenario/populate/settings.h"
#include "scenario/populate/strategy.h"

#include "voidhelm/vector.h"

#include <stdlib.h>

/* Ends the search for a starting position among ships that are docked with each other in a ring.
 * The world then refuses the ring. */
enum { MOST_HOSTS = 8 };

typedef struct builder {
    vhr_instance instance;

    vh_id *armaments;    /* for each object, the class that arms it; or 0 */
    vhr_sphere *spheres; /* one for each body; null unless there is a field of scrap */
} builder;

static bool add_objects(builder *b)
{
    vhr_instance *instance = &b->instance;
    for (uint32_t i = 0; i < instance->scenario->objects.count; i++) {
        const vhr_object *object = &instance->scenario->objects.items[i];
        if (object->hardpoints.count && !vhr_put_armament(instance, object, NULL, &b->armaments[i]))
            return false;
        vh_object_def def = object->def;
        if (b->spheres)
            def.position = b->spheres[i].centre;
        vhr_translate(instance, VH_TABLE_OBJECT, &def);
        def.armament = b->armaments[i];
        if (!vhr_accepted(instance, object->place,
                          vh_object_add(instance->world, &def, sizeof def, &instance->bodies[i])) ||
            !vhr_apply_tags(instance, object->place, instance->bodies[i], VHR_TAGS_CARRIED,
                            object->tags, VHR_NO_TAGS))
            return false;
    }
    return true;
}

/* Whole quarter turns are made by swapping, so that opposed fleets start exactly mirrored. */
static vh_vec3 direction_of(double heading)
{
    double quarters = floor(heading / 90), sine = 0, cosine = 1;
    if (heading != 90 * quarters)
        vh_sin_cos(vh_radians(heading - 90 * quarters), &sine, &cosine);
    vh_vec3 direction = {cosine, sine, 0};
    for (int turns = (int)(quarters - 4 * floor(quarters / 4)); turns > 0; turns--)
        direction = vh_vec(0 - direction.y, direction.x, 0);
    return direction;
}

static vh_vec3 position_in_group(const vhr_instance *instance, const vhr_ship *entry, uint32_t side,
                                 uint32_t member)
{
    uint32_t row = member / side, layer = row / side;
    double middle = (side - 1) / 2.0;
    vh_vec3 cell = {member % side - middle, row % side - middle,
                    instance->scenario->header.dimensions == 3 ? layer - middle : 0};
    return vh_add_scaled(entry->position, cell, entry->spacing);
}

/* A ship without a position starts in the middle of its host, or of that one's host. */
static vh_vec3 start_of(const vhr_instance *instance, const vhr_ship *entry, uint32_t side,
                        uint32_t member)
{
    const vh_scenario *scenario = instance->scenario;
    for (uint32_t hosts = 0; !entry->has_position && hosts < MOST_HOSTS; hosts++) {
        uint32_t host = entry->docked.body;
        entry = vhr_entry_of_body(scenario, host);
        if (!entry)
            return scenario->objects.items[host].def.position;
        side = vhr_group_side(scenario, entry);
        member = host - entry->first_body;
    }
    return position_in_group(instance, entry, side, member);
}

static bool scatter_scrap(builder *b)
{
    const vh_scenario *scenario = b->instance.scenario;
    if (!scenario->scrap_fields.count)
        return true;
    b->spheres = calloc((size_t)scenario->objects.count + scenario->ship_count, sizeof *b->spheres);
    if (!b->spheres)
        return VHR_NO_MEMORY(&b->instance.fault);
    for (uint32_t i = 0; i < scenario->objects.count; i++) {
        const vh_object_def *def = &scenario->objects.items[i].def;
        b->spheres[i] = (vhr_sphere){def->position, def->radius};
    }
    for (uint32_t i = 0; i < scenario->ships.count; i++) {
        const vhr_ship *entry = &scenario->ships.items[i];
        const vh_class_def *hull = &scenario->classes.items[entry->ship_class].def;
        uint32_t side = vhr_group_side(scenario, entry);
        for (uint32_t member = 0; member < (uint32_t)entry->count; member++)
            b->spheres[entry->first_body + member] = (vhr_sphere){
                start_of(&b->instance, entry, side, member), hull->radius + hull->length / 2};
    }
    return vhr_scatter(&b->instance, b->spheres);
}

bool vhr_try_scatter(vhr_fault *fault, const vh_scenario *scenario)
{
    builder b = {.instance = {.scenario = scenario, .world_def.seed = scenario->header.seed}};
    bool fits = scatter_scrap(&b);
    free(b.spheres);
    if (!fits)
        *fault = b.instance.fault;
    return fits;
}

static bool apply_strategy(vhr_instance *instance, const vhr_ship *entry, uint32_t body)
{
    const vh_scenario *scenario = instance->scenario;
    const vhr_class *hull = &scenario->classes.items[entry->ship_class];
    if (!hull->layout.count)
        return true;
    const vhr_shipwright *layers[3] = {&scenario->header.shipwright, &hull->shipwright};
    uint32_t count = 2;
    if (entry->shipwright != VHR_NONE)
        layers[count++] = &scenario->shipwrights.items[entry->shipwright];
    uint64_t seed = vh_random_stream(instance->world_def.seed,
                                     VHR_STRATEGY_STREAMS + body - scenario->objects.count);
    vh_strategy strategy = vhr_draw_strategy(layers, count, seed);
    return vhr_accepted(
        instance, entry->place,
        vh_ship_set_strategy(instance->world, instance->bodies[body], &strategy, sizeof strategy));
}

static bool apply_condition(vhr_instance *instance, const vhr_ship *entry, vh_id ship)
{
    if (entry->hull < 0 && entry->shield < 0 && entry->cargo == 0)
        return true;
    const vh_class_def *whole = &instance->scenario->classes.items[entry->ship_class].def;
    vh_condition condition = {.id = ship,
                              .hull = entry->hull < 0 ? whole->hull : entry->hull,
                              .shield = entry->shield < 0 ? whole->shield : entry->shield,
                              .cargo = entry->cargo};
    return vhr_accepted(instance, entry->place,
                        vh_world_set_conditions(instance->world, &condition, 1, sizeof condition));
}

static bool add_entry(builder *b, const vhr_ship *entry)
{
    vhr_instance *instance = &b->instance;
    vh_ship_def def;
    vh_ship_def_init(&def, sizeof def);
    def.ship_class = b->instance.classes[entry->ship_class];
    def.faction = b->instance.factions[entry->faction];
    def.velocity = vhr_to_world(instance, entry->velocity);
    def.forward = vhr_to_world(instance, direction_of(entry->heading));
    def.in_play = entry->arrives == 0;
    uint32_t side = vhr_group_side(instance->scenario, entry);
    for (uint32_t member = 0; member < (uint32_t)entry->count; member++) {
        vhr_name name;
        vh_id *id = &instance->bodies[entry->first_body + member];
        def.name = vhr_ship_name(entry, member, &name);
        def.position = vhr_to_world(instance, start_of(instance, entry, side, member));
        if (!vhr_accepted(instance, entry->place,
                          vh_ship_add(instance->world, &def, sizeof def, id)) ||
            !apply_condition(instance, entry, *id) ||
            !apply_strategy(instance, entry, entry->first_body + member) ||
            !vhr_apply_ai(instance, entry->place, *id, entry->ai, VHR_NO_AI) ||
            !vhr_apply_tags(instance, entry->place, *id, VHR_TAGS_CARRIED, entry->tags,
                            VHR_NO_TAGS))
            return false;
    }
    return true;
}

/* A late ship is docked when it arrives, so that it holds no port meanwhile. */
static bool link_ship(builder *b, const vhr_ship *entry, vh_id ship)
{
    vhr_instance *instance = &b->instance;
    vh_world *world = instance->world;
    vh_id carrier = vhr_body_id(instance, entry->carrier.body);
    vh_id host = entry->arrives > 0 ? 0 : vhr_body_id(instance, entry->docked.body);
    bool linked =
        (!carrier ||
         vhr_accepted(instance, entry->carrier.place, vh_ship_set_carrier(world, ship, carrier))) &&
        (!host ||
         vhr_accepted(instance, entry->docked.place, vh_ship_set_docked(world, ship, host))) &&
        vhr_accepted(instance, entry->place, vh_ship_set_repeat(world, ship, entry->repeats));
    for (uint32_t i = 0; linked && i < entry->blacklists.count; i++) {
        vh_id faction =
            b->instance.factions[instance->scenario->blacklists.items[entry->blacklists.first + i]];
        linked =
            vhr_accepted(instance, entry->place, vh_ship_set_blacklisted(world, ship, faction, 1));
    }
    return linked;
}

/* One at a time, so that a refusal points at its order. */
static bool give_orders(vhr_instance *instance, vhr_span orders, vh_id receiver)
{
    bool is_squad = vh_id_kind(receiver) == VH_ID_SQUAD;
    for (uint32_t i = 0; i < orders.count; i++)
        if (!vhr_accepted(instance, instance->scenario->orders.items[orders.first + i].place,
                          (is_squad ? vh_squad_give_orders : vh_ship_give_orders)(
                              instance->world, receiver, VH_QUEUE_APPEND, &instance->queue[i], 1,
                              sizeof *instance->queue)))
            return false;
    return true;
}

/* All that may name another ship, and so waits until every one is there. */
static bool link_and_order(builder *b, const vhr_ship *entry)
{
    vhr_prepare_queue(&b->instance, entry->orders);
    for (uint32_t member = 0; member < (uint32_t)entry->count; member++) {
        vh_id ship = b->instance.bodies[entry->first_body + member];
        if (!link_ship(b, entry, ship) || !give_orders(&b->instance, entry->orders, ship))
            return false;
    }
    return true;
}

static bool order_squads(vhr_instance *instance)
{
    const vh_scenario *scenario = instance->scenario;
    for (uint32_t i = 0; i < scenario->squads.count; i++) {
        vhr_span orders = scenario->squads.items[i].orders;
        vhr_prepare_queue(instance, orders);
        if (!give_orders(instance, orders, instance->bodies[vhr_first_squad_body(scenario) + i]))
            return false;
    }
    return true;
}

static bool add_everything(builder *b)
{
    const vh_scenario *scenario = b->instance.scenario;
    bool added = vhr_put_definitions(&b->instance) && scatter_scrap(b) && add_objects(b);
    for (uint32_t i = 0; added && i < scenario->ships.count; i++)
        added = add_entry(b, &scenario->ships.items[i]);
    added = added && vhr_add_squads(&b->instance) && order_squads(&b->instance);
    for (uint32_t i = 0; added && i < scenario->ships.count; i++)
        added = link_and_order(b, &scenario->ships.items[i]);
    /* These come last, since removing what was added would not undo them. */
    return added && vhr_apply_header(&b->instance) && vhr_add_mission(&b->instance);
}

static void remove_all(vh_world *world, const vh_id *ids, uint32_t count,
                       vh_status (*remove_one)(vh_world *world, vh_id id))
{
    while (count--)
        if (ids[count])
            remove_one(world, ids[count]);
}

static void remove_everything(const builder *b)
{
    const vh_scenario *scenario = b->instance.scenario;
    vh_world *world = b->instance.world;
    uint32_t objects = scenario->objects.count;
    remove_all(world, b->instance.bodies + vhr_first_squad_body(scenario), scenario->squads.count,
               vh_squad_remove);
    remove_all(world, b->instance.bodies + objects, scenario->ship_count, vh_ship_remove);
    remove_all(world, b->instance.bodies, objects, vh_object_remove);
    remove_all(world, b->armaments, objects, vh_class_remove);
    remove_all(world, b->instance.classes, scenario->classes.count, vh_class_remove);
    remove_all(world, b->instance.parts, scenario->parts.count, vh_part_remove);
    remove_all(world, b->instance.weapons, scenario->weapons.count, vh_weapon_remove);
    remove_all(world, b->instance.factions, scenario->factions.count, vh_faction_remove);
}

static void populate(builder *b)
{
    b->armaments = calloc((size_t)b->instance.scenario->objects.count + 1, sizeof(vh_id));
    if (!b->armaments) {
        (void)VHR_NO_MEMORY(&b->instance.fault);
        return;
    }
    if (!add_everything(b))
        remove_everything(b);
    free(b->spheres);
    free(b->armaments);
}

bool vhr_populate(vhr_fault *fault, const vh_scenario *scenario, vh_world *world)
{
    builder b = {0};
    if (vhr_instance_open(&b.instance, scenario, world))
        populate(&b);
    *fault = b.instance.fault;
    return vhr_instance_close(&b.instance, NULL, 0) == VH_OK;
}

vh_status vh_scenario_populate(const vh_scenario *scenario, vh_world *world,
                               vh_scenario_error *error, uint32_t error_size)
{
    vhr_fault fault;
    vhr_populate(&fault, scenario, world);
    return vhr_report_fault(&fault, error, error_size);
}
