/* Expands --vary into every combination of values, and loads the scenario for each. */
#include "balance/variants.h"

#include "balance/shard.h"
#include "support/json.h"
#include "support/text.h"
#include "system/files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A comma inside brackets, braces or quotes belongs to the value. */
static size_t value_length(const char *text)
{
    size_t length = 0;
    int depth = 0;
    char quote = 0;
    for (; text[length] && (text[length] != ',' || depth > 0 || quote); length++) {
        char letter = text[length];
        if (quote == '"' && letter == '\\' && text[length + 1])
            length++;
        else if (quote)
            quote = (char)(letter == quote ? 0 : quote);
        else if (strchr("\"'", letter) && (length == 0 || strchr(" [{,:'", text[length - 1])))
            quote = letter;
        else
            depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
    }
    return length;
}

/* Adds PATH: [A, B, C] to `axes`. */
static exit_status read_axis(json_t *axes, const char *text)
{
    size_t path_length = strcspn(text, "=");
    if (path_length == 0 || !text[path_length]) {
        complain("--vary takes PATH=A,B,C, such as classes.frigate.hull=600,900, not '%s'", text);
        return EXIT_BAD_INPUT;
    }
    if (json_object_getn(axes, text, path_length)) {
        complain("--vary names '%.*s' twice", (int)path_length, text);
        return EXIT_BAD_INPUT;
    }
    json_t *values = json_array();
    bool stored = json_object_setn_new(axes, text, path_length, values) == 0;
    for (const char *at = text + path_length; stored && *at;) {
        at += 1 + strspn(at + 1, " ");
        size_t length = value_length(at);
        if (length == 0) {
            complain("--vary '%s' has an empty value", text);
            return EXIT_BAD_INPUT;
        }
        if (at[-1] == ',' && *at == '0' && strspn(at, "0123456789") == 3) {
            complain("--vary '%s' has a comma inside a number; commas separate values, so write "
                     "1000, not 1,000",
                     text);
            return EXIT_BAD_INPUT;
        }
        stored = json_array_append_new(values, json_stringn(at, length)) == 0;
        at += length;
    }
    if (!stored)
        complain("--vary '%s' is not UTF-8", text);
    return stored ? EXIT_DONE : EXIT_BAD_INPUT;
}

static exit_status read_axes(json_t *axes, const study_request *request, uint32_t *points)
{
    uint64_t product = 1;
    for (size_t i = 0; i < request->vary->count; i++) {
        const char *text = request->vary->items[i];
        exit_status status = read_axis(axes, text);
        if (status != EXIT_DONE)
            return status;
        product *= json_array_size(json_object_getn(axes, text, strcspn(text, "=")));
        if (product > MAX_VARIANTS || product * request->runs > MAX_BATTLES) {
            complain("--vary and --runs ask for more than %d variants or %d battles", MAX_VARIANTS,
                     MAX_BATTLES);
            return EXIT_BAD_INPUT;
        }
    }
    *points = (uint32_t)product;
    return EXIT_DONE;
}

/* Each path's value at one point of the grid. The last path changes fastest. */
static json_t *values_at(json_t *axes, size_t point, size_t points)
{
    json_t *values = json_object(), *choices;
    const char *path;
    json_object_foreach(axes, path, choices)
    {
        points /= json_array_size(choices);
        json_t *choice = json_array_get(choices, point / points % json_array_size(choices));
        values = object_with(values, path, json_incref(choice));
    }
    return values;
}

/* The fewest digits that read back as the same number. */
static json_t *exact_text(double value)
{
    char text[32];
    snprintf(text, sizeof text, "%.15g", value);
    return json_sprintf(strtod(text, NULL) == value ? "%.15g" : "%.17g", value);
}

static json_t *add_flag(json_t *flags, const char *name, json_t *value)
{
    return array_with(array_with(flags, json_string(name)), value);
}

/* The flags with which `voidhelm run` replays the variant. Its edits are the values of the "--set"
 * pairs. */
static json_t *flags_for(const study_request *request, double jitter, json_t *values)
{
    json_t *flags = json_array(), *value;
    flags = add_flag(flags, "--jitter", exact_text(jitter));
    if (request->duration->given)
        flags = add_flag(flags, "--duration", exact_text(request->duration->number));
    for (size_t i = 0; i < request->set->count; i++)
        flags = add_flag(flags, "--set", json_string(request->set->items[i]));
    for (size_t i = 0; i < request->rival->count; i++)
        flags = add_flag(flags, "--rival", json_string(request->rival->items[i]));
    const char *path;
    json_object_foreach(values, path, value)
    {
        flags = add_flag(flags, "--set", json_sprintf("%s=%s", path, json_string_value(value)));
    }
    return flags;
}

static exit_status load_variant(variant *setup, const char *file, const json_t *flags)
{
    const char **edits = calloc(json_array_size(flags) + 1, sizeof *edits);
    if (!edits)
        return study_out_of_memory();
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(flags); i += 2)
        if (strcmp(json_string_value(json_array_get(flags, i)), "--set") == 0)
            edits[count++] = json_string_value(json_array_get(flags, i + 1));
    exit_status status = load_edited_scenario(file, edits, count, &setup->scenario);
    free(edits);
    return status;
}

static uint64_t digest_file(uint64_t digest, const char *path)
{
    /* A pipe has been drained already, and opening it again would wait for ever. */
    file_facts facts;
    FILE *stream =
        inspect_path(path, &facts) && facts.kind == KIND_REGULAR ? open_to_read(path) : NULL;
    if (!stream)
        return digest;
    /* Carriage returns are left out, so that a checkout on Windows is the same scenario. */
    for (int byte; (byte = getc(stream)) != EOF;)
        if (byte != '\r')
            digest = shard_digest(digest, &(char){(char)byte}, 1);
    fclose(stream);
    return digest;
}

/* The fingerprint tells shards of different scenarios apart. Taking it also checks that the variant
 * can start. */
static exit_status take_fingerprint(const variant *setup, uint64_t *fingerprint)
{
    battle fight;
    exit_status status = battle_start(&fight, setup->scenario, &setup->plan);
    *fingerprint = status == EXIT_DONE ? vh_sim_hash(fight.sim) : 0;
    battle_end(&fight);
    for (uint32_t i = 0; vh_scenario_document(setup->scenario, i); i++)
        *fingerprint = digest_file(*fingerprint, vh_scenario_document(setup->scenario, i));
    return status;
}

static exit_status plan_variant(variant *setup, const study_request *request, double jitter)
{
    json_t *flags = flags_for(request, jitter, json_object_get(setup->about, "values"));
    if (json_object_set_new(setup->about, "flags", flags) != 0)
        return study_out_of_memory();
    exit_status status = setup->scenario ? EXIT_DONE : load_variant(setup, request->file, flags);
    if (status != EXIT_DONE)
        return status;
    setup->plan = plan_battle(setup->scenario, request->file);
    setup->plan.jitter = jitter;
    setup->plan.rivals = request->rival->items;
    setup->plan.rival_count = request->rival->count;
    if (request->seed->given)
        setup->plan.seed = request->seed->whole;
    if (request->duration->given)
        setup->plan.duration = request->duration->number;
    uint64_t fingerprint;
    status = take_fingerprint(setup, &fingerprint);
    if (json_object_set_new(setup->about, "first_seed",
                            json_sprintf("%" PRIu64, setup->plan.seed)) != 0 ||
        json_object_set_new(setup->about, "fingerprint",
                            json_sprintf("%016" PRIx64, fingerprint)) != 0)
        return study_out_of_memory();
    return status;
}

/* The jitter comes from the scenario before it is varied, so that every variant has the same. */
static exit_status describe_study(study *work, const study_request *request)
{
    battle_plan plan = plan_battle(work->base, request->file);
    exit_status status = choose_jitter(work->base, request->jitter, &work->jitter);
    if (status != EXIT_DONE)
        return status;
    work->file = json_string(request->file);
    if (!work->file) {
        complain("the path '%s' is not UTF-8, so a report cannot hold it", request->file);
        return EXIT_BAD_INPUT;
    }
    work->about =
        json_pack("{ss si sf so s[]}", "scenario", plan.name, "runs", (int)request->runs, "jitter",
                  work->jitter, "version",
                  json_sprintf("%s/%u", vh_version(), vh_behaviour_version()), "variants");
    return work->about ? EXIT_DONE : study_out_of_memory();
}

exit_status open_study(study *work, const study_request *request, uint32_t capacity)
{
    exit_status status = study_allocate(work, request->runs, capacity);
    if (status == EXIT_DONE)
        status = load_edited_scenario(request->file, request->set->items, request->set->count,
                                      &work->base);
    return status == EXIT_DONE ? describe_study(work, request) : status;
}

exit_status add_variant(study *work, const study_request *request, json_t *values, double jitter)
{
    variant *setup = &work->variants[work->variant_count++];
    /* An unvaried scenario is not read twice, so it may come from a pipe. */
    if (values && json_object_size(values) == 0)
        setup->scenario = work->base;
    setup->runs = work->runs;
    setup->about = json_pack("{so}", "values", values);
    if (json_array_append_new(json_object_get(work->about, "variants"), setup->about) != 0)
        return study_out_of_memory();
    return plan_variant(setup, request, jitter);
}

exit_status plan_study(study *work, const study_request *request)
{
    json_t *axes = json_object();
    uint32_t points = 1;
    exit_status status = axes ? read_axes(axes, request, &points) : study_out_of_memory();
    if (status == EXIT_DONE)
        status = open_study(work, request, points);
    for (uint32_t i = 0; status == EXIT_DONE && i < points; i++)
        status = add_variant(work, request, values_at(axes, i, points), work->jitter);
    json_decref(axes);
    return status;
}
