/* Copies a host's JSON object into a line. It checks the syntax, so that no host can make a trace
 * unreadable. */
#include "trace/json.h"

enum { MAX_DEPTH = 64 };

typedef struct copier {
    trace_buffer *out;
    const char *at;
    const char *const *reserved;
} copier;

static void skip_space(copier *copy)
{
    copy->at += strspn(copy->at, " \t\r\n");
}

static bool take(copier *copy, size_t length)
{
    vht_append(copy->out, copy->at, length);
    copy->at += length;
    return length > 0;
}

static bool take_text(copier *copy, const char *text)
{
    return strncmp(copy->at, text, strlen(text)) == 0 && take(copy, strlen(text));
}

static bool take_mark(copier *copy, const char *mark)
{
    skip_space(copy);
    return take_text(copy, mark);
}

static bool take_digits(copier *copy)
{
    return take(copy, strspn(copy->at, "0123456789"));
}

static bool take_number(copier *copy)
{
    take_text(copy, "-");
    if (!take_text(copy, "0") && !take_digits(copy))
        return false;
    if (take_text(copy, ".") && !take_digits(copy))
        return false;
    if (!take_text(copy, "e") && !take_text(copy, "E"))
        return true;
    if (!take_text(copy, "+"))
        take_text(copy, "-");
    return take_digits(copy);
}

static bool take_character(copier *copy)
{
    if (take_text(copy, "\\u"))
        return strspn(copy->at, "0123456789abcdefABCDEF") >= 4 && take(copy, 4);
    if (take_text(copy, "\\"))
        return strspn(copy->at, "\"\\/bfnrt") > 0 && take(copy, 1);
    size_t length = vht_character_length(copy->at);
    if (length == 0 || (unsigned char)*copy->at < 0x20)
        return false;
    vht_character(copy->out, copy->at, length);
    copy->at += length;
    return true;
}

static bool take_string(copier *copy)
{
    if (!take_mark(copy, "\""))
        return false;
    while (!take_text(copy, "\""))
        if (!take_character(copy))
            return false;
    return true;
}

static bool take_key(copier *copy, int depth)
{
    skip_space(copy);
    for (const char *const *name = copy->reserved; depth == 1 && *name; name++)
        if (strncmp(copy->at, *name, strlen(*name)) == 0)
            return false;
    return take_string(copy) && take_mark(copy, ":");
}

static bool take_value(copier *copy, int depth)
{
    bool is_object = take_mark(copy, "{");
    if (is_object || take_mark(copy, "[")) {
        const char *close = is_object ? "}" : "]";
        if (take_mark(copy, close))
            return true;
        do {
            if (depth > MAX_DEPTH || (is_object && !take_key(copy, depth)) ||
                !take_value(copy, depth + 1))
                return false;
        } while (take_mark(copy, ","));
        return take_mark(copy, close);
    }
    if (*copy->at == '"')
        return take_string(copy);
    return take_text(copy, "true") || take_text(copy, "false") || take_text(copy, "null") ||
           take_number(copy);
}

bool vht_members(trace_buffer *out, const char *object, const char *const *reserved)
{
    copier copy = {out, object, reserved};
    size_t start = out->length;
    skip_space(&copy);
    bool valid = *copy.at == '{' && take_value(&copy, 1);
    skip_space(&copy);
    valid = valid && *copy.at == '\0';
    if (valid && out->length > start + 2) {
        ((char *)out->data)[start] = ','; /* in place of the opening brace */
        out->length--;
    } else {
        out->length = start;
    }
    return valid;
}
