/* Checks that a node is the kind of thing that its key takes, and says what it is instead. */
#include "scenario/read/reader.h"

#include <stdio.h>

vhr_shown vhr_show(const vhr_node *node)
{
    static const char *const nouns[] = {[VHR_BLANK] = "empty",
                                        [VHR_NULL] = "null",
                                        [VHR_LIST] = "a list",
                                        [VHR_MAPPING] = "a mapping"};
    vhr_shown shown;
    if (node->kind == VHR_SCALAR)
        (void)snprintf(shown.text, sizeof shown.text, "`%.80s`", node->text);
    else
        (void)snprintf(shown.text, sizeof shown.text, "%s", nouns[node->kind]);
    return shown;
}

bool vhr_refuse_value(vhr_reader *reader, const vhr_node *node, const char *key, const char *wanted,
                      const char *advice)
{
    return VHR_MISTAKE(reader->fault, node->place, "`%s` must be %s, not %s%s", key, wanted,
                       vhr_show(node).text, advice);
}

bool vhr_expect_name(vhr_reader *reader, const vhr_node *node, const char *key)
{
    if (node->kind != VHR_SCALAR || !*node->text)
        return vhr_refuse_value(reader, node, key, "a name", "");
    return true;
}

bool vhr_expect_mapping(vhr_reader *reader, const vhr_node *node, const char *what)
{
    if (node->kind == VHR_SCALAR || node->kind == VHR_LIST)
        return VHR_MISTAKE(reader->fault, node->place,
                           "%s must be a mapping of `key: value` pairs, not %s", what,
                           vhr_show(node).text);
    return true;
}
