/* Reads the simulator's chunk in format 1. */
#include "sim/snapshot/format_1.h"

/* The code of a key in this format. */
static uint32_t fnv_1a(const char *key)
{
    uint32_t code = 2166136261U;
    while (*key)
        code = (code ^ (unsigned char)*key++) * 16777619U;
    return code;
}

static bool read_table(vh_reader *in)
{
    const vh_schema *root = in->format->root;
    struct {
        uint32_t code, member_count, count;
    } head;
    if (!vh_read_bytes(in, &head, sizeof head))
        return false;
    if (head.code == fnv_1a(root->key))
        return vh_require(in->fault, head.count == 1, root->key) &&
               vh_read_schema(in, root, head.member_count) && vh_read_root(in);
    for (const vh_member *array = root->members; array < root->members + root->count; array++) {
        if (array->element && head.code == fnv_1a(array->key))
            return vh_read_schema(in, array->element, head.member_count) &&
                   vh_read_array(in, array, head.count);
    }
    return vh_reject(in->fault, VH_TOO_NEW, "a table");
}

bool vhs_read_format_1(vh_reader *in)
{
    vh_begin_reading(in, fnv_1a);
    while (in->left > 0) {
        if (!read_table(in))
            return false;
    }
    return vh_finish_reading(in);
}
