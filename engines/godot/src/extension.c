/* The extension's entry point. It registers the classes with Godot, and makes their objects. */
#include <stdlib.h>

#include "help.h"
#include "node.h"
#include "values.h"

#ifdef _WIN32
#define VHG_EXPORT __declspec(dllexport)
#else
#define VHG_EXPORT __attribute__((visibility("default")))
#endif

static const vhg_class *const classes[] = {&vhg_library_class,   &vhg_world_class,
                                           &vhg_simulator_class, &vhg_scenario_class,
                                           &vhg_trace_class,     &vhg_bodies_class};
enum { CLASS_COUNT = sizeof classes / sizeof classes[0] };

vhg_handle *vhg_give_handle(vhg_call *call, const vhg_class *type, const vhg_handle *world)
{
    static const gd_function no_callbacks[3] = {0};
    vhg_handle *handle = calloc(1, sizeof *handle);
    if (!handle)
        return NULL;
    gd_string base = gd_name("RefCounted"), name = gd_name(type->name);
    handle->type = type;
    handle->object = vhg_godot.classdb_construct_object(&base);
    vhg_godot.object_set_instance(handle->object, &name, handle);
    vhg_godot.object_set_instance_binding(handle->object, vhg_godot.library, handle, no_callbacks);
    gd_free(GD_STRING_NAME, &base);
    gd_free(GD_STRING_NAME, &name);
    if (world)
        handle->world = gd_wrap(GD_OBJECT, &world->object);
    call->result = gd_wrap(GD_OBJECT, &handle->object);
    return handle;
}

vhg_handle *vhg_handle_in(const gd_variant *variant, const vhg_class *type)
{
    gd_object *object = gd_live_object(variant);
    vhg_handle *handle =
        object ? vhg_godot.object_get_instance_binding(object, vhg_godot.library, NULL) : NULL;
    return handle && handle->type == type ? handle : NULL;
}

static void free_handle(void *context, void *instance)
{
    (void)context;
    vhg_handle *handle = instance;
    if (handle->self)
        handle->type->destroy(handle);
    vhg_godot.variant_destroy(&handle->world);
    free(handle->bytes);
    free(handle);
}

/* The strings to which a gd_property_info points. */
typedef struct property_names {
    gd_string name, class_name, hint;
} property_names;

static gd_property_info describe(const vhg_value *value, gd_type type, property_names *names)
{
    const vhg_class *handle_class = value->type == VHG_HANDLE ? value->of : NULL;
    bool is_error = value->type == VHG_STATUS;
    const char *class_name = handle_class ? handle_class->name : is_error ? "Error" : "";
    *names = (property_names){gd_name(value->name ? value->name : ""), gd_name(class_name), {0}};
    uint32_t usage = is_error ? GD_USAGE_ENUM : type == GD_NIL ? GD_USAGE_ANY_TYPE : 0;
    return (gd_property_info){type, &names->name, &names->class_name,
                              0,    &names->hint, GD_USAGE_DEFAULT | usage};
}

static void register_method(const gd_string *class_name, const vhg_method *method)
{
    /* The result follows the parameters. */
    property_names names[VHG_MAX_PARAMETERS + 1];
    gd_property_info properties[VHG_MAX_PARAMETERS + 1];
    gd_variant defaults[VHG_MAX_PARAMETERS] = {0}, *default_list[VHG_MAX_PARAMETERS];
    uint32_t count = vhg_parameter_count(method), default_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const vhg_value *parameter = &method->parameters[i];
        properties[i] = describe(parameter, vhg_parameter_type(parameter), &names[i]);
        defaults[i] = vhg_default_of(parameter);
        default_list[default_count] = &defaults[i];
        default_count = parameter->is_optional ? default_count + 1 : 0;
    }
    properties[count] = describe(&method->result, vhg_result_type(&method->result), &names[count]);

    gd_string name = gd_name(method->name);
    gd_method_info info = {.name = &name,
                           .context = method,
                           .call = vhg_call_with_variants,
                           .ptrcall = vhg_call_with_pointers,
                           .flags = GD_METHOD_NORMAL | (method->is_static ? GD_METHOD_STATIC : 0),
                           .has_result = true,
                           .result = &properties[count],
                           .argument_count = count,
                           .arguments = properties,
                           .argument_metadata = (int32_t[VHG_MAX_PARAMETERS]){0},
                           .default_count = default_count,
                           .defaults = default_list};
    vhg_godot.classdb_register_extension_class_method(vhg_godot.library, class_name, &info);

    gd_free(GD_STRING_NAME, &name);
    for (uint32_t i = 0; i <= count; i++) {
        gd_free(GD_STRING_NAME, &names[i].name);
        gd_free(GD_STRING_NAME, &names[i].class_name);
        if (i < count)
            vhg_godot.variant_destroy(&defaults[i]);
    }
}

static void register_enum(const gd_string *class_name, const vhg_enum *group)
{
    gd_string enum_name = gd_name(group->name);
    for (const vhg_member *member = group->members; member->name; member++) {
        gd_string name = gd_name(member->name);
        vhg_godot.classdb_register_extension_class_integer_constant(
            vhg_godot.library, class_name, &enum_name, &name, member->value, group->is_flags);
        gd_free(GD_STRING_NAME, &name);
    }
    gd_free(GD_STRING_NAME, &enum_name);
}

/* Each is abstract, so that an object comes only from a call that can say why it failed. */
static void register_class(const vhg_class *type)
{
    gd_string name = gd_name(type->name), base = gd_name("RefCounted");
    gd_class_info info = {.is_abstract = true, .is_exposed = true, .free_instance = free_handle};
    vhg_godot.classdb_register_extension_class2(vhg_godot.library, &name, &base, &info);
    for (const vhg_method *method = type->by_hand; method->name; method++)
        register_method(&name, method);
    for (const vhg_method *method = type->generated; method && method->name; method++)
        register_method(&name, method);
    for (size_t i = 0; type == &vhg_library_class && vhg_enums[i]; i++)
        register_enum(&name, vhg_enums[i]);
    gd_free(GD_STRING_NAME, &name);
    gd_free(GD_STRING_NAME, &base);
}

static void initialize(void *context, int32_t level)
{
    (void)context;
    for (size_t i = 0; level == GD_LEVEL_EDITOR && i < CLASS_COUNT; i++)
        vhg_give_help(classes[i]);
    if (level != GD_LEVEL_SCENE)
        return;
    gd_start();
    vhg_find_node_methods();
    for (size_t i = 0; i < CLASS_COUNT; i++)
        register_class(classes[i]);
}

static void deinitialize(void *context, int32_t level)
{
    (void)context;
    if (level != GD_LEVEL_SCENE)
        return;
    for (size_t i = CLASS_COUNT; i-- > 0;) {
        gd_string name = gd_name(classes[i]->name);
        vhg_godot.classdb_unregister_extension_class(vhg_godot.library, &name);
        gd_free(GD_STRING_NAME, &name);
    }
    gd_stop();
}

VHG_EXPORT bool voidhelm_godot_init(gd_lookup lookup, void *library, gd_initialization *hooks)
{
    *hooks = (gd_initialization){GD_LEVEL_SCENE, NULL, initialize, deinitialize};
    return gd_load_interface(lookup, library);
}
