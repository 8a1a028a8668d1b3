/* Writes a class's help from the tables, as the XML that Godot's editor reads. The editor knows the
 * signatures already, so this adds the descriptions, and the keys of each Dictionary. */
#include "help.h"

#include <stdlib.h>
#include <string.h>

#include "values.h"

/* With no `text` it only measures. */
typedef struct page {
    char *text;
    size_t length;
} page;

static void put_some(page *out, const char *text, size_t length)
{
    if (out->text)
        memcpy(out->text + out->length, text, length);
    out->length += length;
}

static void put(page *out, const char *text)
{
    put_some(out, text, strlen(text));
}

/* Escapes what XML and BBCode would take for their own, and turns `code` into BBCode's. */
static void put_prose(page *out, const char *text)
{
    bool in_code = false;
    for (; text && *text; text++) {
        if (*text == '`')
            put(out, (in_code = !in_code) ? "[code]" : "[/code]");
        else if (*text == '<' || *text == '&')
            put(out, *text == '<' ? "&lt;" : "&amp;");
        else if (*text == '[' && !in_code)
            put(out, "[lb]");
        else
            put_some(out, text, 1);
    }
}

static void put_between(page *out, const char *before, const char *name, const char *after)
{
    put(out, before);
    put(out, name);
    put(out, after);
}

/* What a parameter or a result holds, where its type does not say. */
static void put_contents(page *out, const vhg_value *value)
{
    if (value->type != VHG_ENUM && value->type != VHG_FLAGS && value->type != VHG_STRUCT)
        return;
    if (value->name)
        put_between(out, "\n[param ", value->name, "]");
    else
        put(out, "\nThe result");
    if (value->type != VHG_STRUCT) {
        put_between(out, " is a [enum Voidhelm.", ((const vhg_enum *)value->of)->name, "].");
        return;
    }
    static const char *const forms[] = {
        [VHG_ONE] = " has these keys:",
        [VHG_LIST] = " is an Array of Dictionaries with these keys:",
        [VHG_COLUMNS] = " has a packed array for each of these keys:"};
    put(out, forms[value->form]);
    for (const vhg_value *field = ((const vhg_struct *)value->of)->fields; field->name; field++) {
        put_between(out, "\n- [code]", field->name, field->help ? "[/code]: " : "[/code]");
        put_prose(out, field->help);
    }
}

static void put_methods(page *out, const vhg_method *methods)
{
    for (const vhg_method *method = methods; method && method->name; method++) {
        put_between(out, "<method name=\"", method->name, "\"><description>");
        put_prose(out, method->help);
        for (uint32_t i = 0; i < vhg_parameter_count(method); i++)
            put_contents(out, &method->parameters[i]);
        put_contents(out, &method->result);
        put(out, "</description></method>");
    }
}

static void put_constants(page *out)
{
    for (size_t i = 0; vhg_enums[i]; i++)
        for (const vhg_member *member = vhg_enums[i]->members; member->name; member++) {
            put_between(out, "<constant value=\"\" name=\"", member->name, "\">");
            if (*vhg_enums[i]->name)
                put_between(out, "[code]\"", member->word, "\"[/code] ");
            put_prose(out, member->help);
            put(out, "</constant>");
        }
}

static void put_class(page *out, const vhg_class *type)
{
    put_between(out, "<class inherits=\"RefCounted\" name=\"", type->name,
                "\"><brief_description>");
    put_prose(out, type->help);
    put(out, "</brief_description><methods>");
    put_methods(out, type->by_hand);
    put_methods(out, type->generated);
    put(out, "</methods><constants>");
    if (type == &vhg_library_class)
        put_constants(out);
    put(out, "</constants></class>");
}

void vhg_give_help(const vhg_class *type)
{
    void (*load)(const char *) =
        (void (*)(const char *))vhg_godot.lookup("editor_help_load_xml_from_utf8_chars");
    page size = {0};
    put_class(&size, type);
    page out = {calloc(size.length + 1, 1), 0};
    if (out.text && load) {
        put_class(&out, type);
        load(out.text);
    }
    free(out.text);
}
