/* Converts between C values and Godot's variants, as the tables describe them. */
#ifndef VHG_VALUES_H
#define VHG_VALUES_H

#include "call.h"

/* Of one C value, or one entry of a list. */
size_t vhg_size_of(const vhg_value *value);

/* What scripts are told; GD_NIL stands for more than one type. */
gd_type vhg_parameter_type(const vhg_value *parameter);
gd_type vhg_result_type(const vhg_value *result);

uint32_t vhg_parameter_count(const vhg_method *method);

/* What an optional parameter is when it is left out. */
gd_variant vhg_default_of(const vhg_value *parameter);

/* Returns false, and gives the call a message, if the variant does not suit the parameter. */
bool vhg_read_argument(vhg_call *call, const vhg_value *parameter, const gd_variant *variant,
                       vhg_argument *argument);

/* `count` is that of a list, or of bytes. */
gd_variant vhg_to_variant(const vhg_value *value, const void *data, uint64_t count);

#endif
