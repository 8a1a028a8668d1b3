/* Runs a method for a script: converts its arguments and its result, and reports a failure. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "values.h"

/* The room that a list or a text has at first. A longer one takes a second try. */
enum { FIRST_ROOM = 16384 };

typedef struct vhg_block {
    struct vhg_block *next;
    double data[];
} vhg_block;

static _Thread_local char last_error[VHG_MAX_MESSAGE];
static _Thread_local bool is_quiet;

const char *vhg_last_error(void)
{
    return last_error;
}

void vhg_set_printing_errors(bool on)
{
    is_quiet = !on;
}

vh_status vhg_fail(vhg_call *call, vh_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(call->message, VHG_MAX_MESSAGE, format, arguments);
    va_end(arguments);
    return status;
}

static bool out_of_memory(vhg_call *call)
{
    vhg_fail(call, VH_ERROR_MEMORY, "%s", vh_status_text(VH_ERROR_MEMORY));
    return false;
}

void *vhg_allocate(vhg_call *call, size_t count, size_t size)
{
    vhg_block *block = calloc(1, sizeof *block + count * size);
    if (!block) {
        out_of_memory(call);
        return NULL;
    }
    block->next = call->kept;
    call->kept = block;
    return block->data;
}

bool vhg_reserve(vhg_call *call, uint64_t count)
{
    size_t size = vhg_size_of(&call->method->result);
    if (count <= call->capacity || size == 0)
        return true;
    void *out = count <= UINT32_MAX ? realloc(call->out, count * size) : NULL;
    if (!out)
        return out_of_memory(call);
    call->out = out;
    call->capacity = (uint32_t)count;
    return true;
}

static void release(vhg_call *call)
{
    free(call->out);
    for (vhg_block *block = call->kept, *next = NULL; block; block = next) {
        next = block->next;
        free(block);
    }
}

/* The number of Godot's Error that is nearest in meaning. */
static int64_t godot_error(vh_status status)
{
    static const uint8_t errors[] = {
        [VH_ERROR_ARGUMENT] = 31, /* ERR_INVALID_PARAMETER */
        [VH_ERROR_ID] = 33,       /* ERR_DOES_NOT_EXIST */
        [VH_ERROR_LIMIT] = 5,     /* ERR_PARAMETER_RANGE_ERROR */
        [VH_ERROR_MEMORY] = 6,    /* ERR_OUT_OF_MEMORY */
        [VH_ERROR_IN_USE] = 22,   /* ERR_ALREADY_IN_USE */
        [VH_ERROR_CAPACITY] = 5,  /* ERR_PARAMETER_RANGE_ERROR */
        [VH_ERROR_IO] = 12,       /* ERR_FILE_CANT_OPEN */
        [VH_ERROR_FORMAT] = 30,   /* ERR_INVALID_DATA */
    };
    return (size_t)status < sizeof errors ? errors[status] : 1; /* FAILED */
}

static vh_status run(vhg_call *call)
{
    const vhg_value *result = &call->method->result;
    bool is_list =
        result->form != VHG_ONE || result->type == VHG_CHARS || result->type == VHG_BYTES;
    if (!vhg_reserve(call, is_list ? FIRST_ROOM / vhg_size_of(result) : 1))
        return VH_ERROR_MEMORY;
    vh_status status = call->method->run(call);
    if (status != VH_ERROR_CAPACITY || !is_list)
        return status;
    /* One more, for a text's terminator. */
    return vhg_reserve(call, call->count + call->length + 1) ? call->method->run(call)
                                                             : VH_ERROR_MEMORY;
}

static void report(const vhg_call *call, vh_status status)
{
    const vhg_handle *handle = call->handle;
    const char *cause = call->message;
    if (!*cause)
        cause = handle && handle->type->error ? handle->type->error(handle) : "";
    snprintf(last_error, sizeof last_error, "%s", *cause ? cause : vh_status_text(status));
    if (is_quiet)
        return;
    char text[VHG_MAX_MESSAGE + 100];
    snprintf(text, sizeof text, "Voidhelm: %s(): %s", call->method->name, last_error);
    vhg_godot.print_error(text, call->method->name, "voidhelm.gdextension", 0, false);
}

/* A failure gives an empty value of the declared type, on which typed GDScript relies. */
static gd_variant result_of(vhg_call *call, vh_status status)
{
    const vhg_value *result = &call->method->result;
    if (status == VH_OK && result->type >= VHG_HANDLE)
        return call->result;
    vhg_godot.variant_destroy(&call->result);
    if (result->type == VHG_STATUS)
        return gd_int(godot_error(status));
    if (status == VH_OK)
        return vhg_to_variant(result, call->out, call->count + call->length);
    return result->form == VHG_COLUMNS ? vhg_to_variant(result, NULL, 0)
                                       : gd_empty(vhg_result_type(result));
}

static gd_variant perform(const vhg_method *method, vhg_handle *handle,
                          const gd_variant *const *arguments, uint32_t count)
{
    char message[VHG_MAX_MESSAGE];
    message[0] = '\0';
    vhg_call call = {.method = method, .handle = handle, .message = message};
    call.self = handle ? handle->self : NULL;
    vh_status status = VH_OK;
    for (uint32_t i = 0; i < count && status == VH_OK; i++)
        if (!vhg_read_argument(&call, &method->parameters[i], arguments[i], &call.in[i]))
            status = VH_ERROR_ARGUMENT;
    if (status == VH_OK)
        status = run(&call);
    gd_variant result = result_of(&call, status);
    if (status != VH_OK && status != VHG_NOTHING)
        report(&call, status);
    else if (strcmp(method->name, "last_error") != 0)
        last_error[0] = '\0';
    release(&call);
    return result;
}

static void destroy_all(gd_variant *variants, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        vhg_godot.variant_destroy(&variants[i]);
}

/* Moving a node can run a script that lets go of the object, so the call holds it too. */
static gd_variant perform_holding(const vhg_method *method, vhg_handle *handle,
                                  const gd_variant *const *arguments, uint32_t count)
{
    if (method->is_static)
        return perform(method, NULL, arguments, count);
    gd_variant held = gd_wrap(GD_OBJECT, &handle->object);
    gd_variant result = perform(method, handle, arguments, count);
    vhg_godot.variant_destroy(&held);
    return result;
}

void vhg_call_with_variants(const void *context, void *instance, const gd_variant *const *arguments,
                            int64_t count, gd_variant *result, gd_call_error *error)
{
    const vhg_method *method = context;
    uint32_t most = vhg_parameter_count(method), least = most;
    while (least > 0 && method->parameters[least - 1].is_optional)
        least--;
    if (count < least || count > most) {
        *error = count < least ? (gd_call_error){GD_TOO_FEW_ARGUMENTS, 0, (int32_t)least}
                               : (gd_call_error){GD_TOO_MANY_ARGUMENTS, 0, (int32_t)most};
        return;
    }
    gd_variant defaults[VHG_MAX_PARAMETERS];
    const gd_variant *all[VHG_MAX_PARAMETERS];
    uint32_t missing = 0;
    for (uint32_t i = 0; i < most; i++) {
        if (i >= count)
            defaults[missing] = vhg_default_of(&method->parameters[i]);
        all[i] = i < count ? arguments[i] : &defaults[missing++];
    }
    error->error = 0;
    *result = perform_holding(method, instance, all, most);
    destroy_all(defaults, missing);
}

/* `to` holds a value of that type already. */
static void assign(gd_type type, const gd_variant *value, void *to)
{
    if (type == GD_NIL) {
        vhg_godot.variant_destroy(to);
        vhg_godot.variant_new_copy(to, value);
    } else if (type == GD_OBJECT) {
        vhg_godot.ref_set_object(to, gd_live_object(value));
    } else {
        gd_free(type, to);
        gd_unwrap(type, value, to);
    }
}

void vhg_call_with_pointers(const void *context, void *instance, const void *const *arguments,
                            void *result)
{
    const vhg_method *method = context;
    gd_variant wrapped[VHG_MAX_PARAMETERS] = {0};
    const gd_variant *all[VHG_MAX_PARAMETERS];
    uint32_t count = vhg_parameter_count(method);
    for (uint32_t i = 0; i < count; i++) {
        gd_type type = vhg_parameter_type(&method->parameters[i]);
        if (type != GD_NIL && arguments[i])
            wrapped[i] = gd_wrap(type, arguments[i]);
        all[i] = type == GD_NIL && arguments[i] ? arguments[i] : &wrapped[i];
    }
    gd_variant value = perform_holding(method, instance, all, count);
    if (result)
        assign(vhg_result_type(&method->result), &value, result);
    vhg_godot.variant_destroy(&value);
    destroy_all(wrapped, count);
}
