/* Gives JavaScript C function pointers to its callbacks, which it cannot make by itself. */
#include "voidhelm/scenario.h"
#include "voidhelm/trace.h"

void vhjs_on_log(void *context, uint32_t level, const char *message);
vh_status vhjs_on_include(void *context, const char *path, const void **bytes, uint64_t *length);
vh_status vhjs_on_write(void *context, const void *bytes, uint64_t length);

vh_log_fn vhjs_log_hook(void)
{
    return vhjs_on_log;
}

vh_include_fn vhjs_include_hook(void)
{
    return vhjs_on_include;
}

vh_trace_write_fn vhjs_write_hook(void)
{
    return vhjs_on_write;
}
