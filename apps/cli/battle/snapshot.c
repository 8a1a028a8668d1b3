/* Writes and reads the snapshot files of `run --save` and `resume`.
 *
 * The run's chunk holds the behaviour version, the length of the battle's name, and the name. A
 * later version may add more after them. The chunk is optional, because a game's snapshot has none.
 * It comes first, so that a file cut between two chunks always lacks a required one and is refused.
 */
#include "battle/snapshot.h"

#include "support/bytes.h"
#include "support/text.h"
#include "system/files.h"

#include "voidhelm/state.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char run_tag[] = "VHRN";

enum { RUN_FORMAT = 1, READ_BLOCK = 1 << 16, MARK_SIZE = 4 };

static const uint64_t largest_file = (uint64_t)8 << 30;

typedef struct run_head {
    uint32_t behaviour_version, name_length;
} run_head;

exit_status snapshot_write(const battle *fight, output *file)
{
    run_head head = {vh_behaviour_version(), (uint32_t)strlen(fight->plan.name)};
    uint64_t payload = sizeof head + head.name_length, own = vh_chunk_size(payload), rest = 0;
    vh_sim_save(fight->sim, NULL, 0, &rest);
    char *data = own + rest < SIZE_MAX ? malloc((size_t)(own + rest)) : NULL;
    if (!data || vh_sim_save(fight->sim, data + own, rest, &rest) != VH_OK) {
        complain("cannot save the battle: %s", data ? vh_sim_error(fight->sim) : "out of memory");
        free(data);
        return EXIT_FAILED;
    }
    memcpy(data + VH_CHUNK_HEAD, &head, sizeof head);
    memcpy(data + VH_CHUNK_HEAD + sizeof head, fight->plan.name, head.name_length);
    vh_chunk_seal(data, run_tag, RUN_FORMAT, payload);
    output_write(file, data, (size_t)(own + rest));
    free(data);
    return output_commit(file);
}

static bool may_be_a_snapshot(const bytes *data)
{
    char empty[VH_CHUNK_HEAD + sizeof(uint64_t)];
    vh_chunk_seal(empty, run_tag, RUN_FORMAT, 0);
    return data->length < MARK_SIZE || memcmp(data->data, empty, MARK_SIZE) == 0;
}

/* Any other kind of file is read only far enough to be refused. */
static exit_status read_stream(FILE *stream, const char *path, bytes *data)
{
    while (!feof(stream) && may_be_a_snapshot(data)) {
        unsigned char *room = bytes_room(data, READ_BLOCK);
        if (!room) {
            complain("there is no memory to read '%s'", path);
            return EXIT_FAILED;
        }
        data->length += fread(room, 1, READ_BLOCK, stream);
        if (ferror(stream) || data->length > largest_file) {
            complain("cannot read '%s': %s", path,
                     ferror(stream) ? strerror(errno) : "it is over 8 GB");
            return EXIT_BAD_INPUT;
        }
    }
    return EXIT_DONE;
}

static exit_status read_file(const char *path, bytes *data)
{
    if (strcmp(path, "-") == 0)
        return read_stream(stdin, path, data);
    FILE *stream = open_to_read(path);
    if (!stream) {
        complain("cannot read '%s': %s", path, strerror(errno));
        return EXIT_BAD_INPUT;
    }
    exit_status status = read_stream(stream, path, data);
    fclose(stream);
    return status;
}

static exit_status refuse(const char *path, const char *cause)
{
    complain("cannot resume '%s': %s", path, cause);
    return EXIT_BAD_INPUT;
}

static exit_status load(battle *fight, const char *path, const bytes *data)
{
    static const char lead_in[] = "snapshot: ";
    vh_status status = vh_sim_create(fight->world, NULL, 0, &fight->sim);
    if (status == VH_OK)
        status = vh_sim_load(fight->sim, data->data, data->length);
    if (status == VH_ERROR_MEMORY) {
        complain("there is no memory to load '%s'", path);
        return EXIT_FAILED;
    }
    if (status == VH_OK)
        return EXIT_DONE;
    const char *error = vh_sim_error(fight->sim), *cause = strstr(error, lead_in);
    return refuse(path, cause ? cause + sizeof lead_in - 1 : error);
}

static exit_status read_run_chunk(battle *fight, const char *path, const bytes *data)
{
    vh_chunk chunk;
    if (!data->data ||
        vh_chunk_find(data->data, data->length, run_tag, &chunk, sizeof chunk) != VH_OK)
        return battle_take_name(fight, file_name_of(path), strlen(file_name_of(path)));
    if (chunk.version < 1 || chunk.version > RUN_FORMAT)
        return refuse(path, "it was saved by a newer voidhelm");
    const char *payload = (const char *)data->data + chunk.offset;
    run_head head = {0};
    if (chunk.length >= sizeof head)
        memcpy(&head, payload, sizeof head);
    if (chunk.length < sizeof head + (uint64_t)head.name_length)
        return refuse(path, "it is damaged: the battle's name is cut short");
    if (head.behaviour_version != vh_behaviour_version())
        complain("'%s' was saved under behaviour version %u, and this is %u: the battle may go "
                 "otherwise than it would have",
                 path, head.behaviour_version, vh_behaviour_version());
    return battle_take_name(fight, payload + sizeof head, head.name_length);
}

exit_status snapshot_resume(battle *fight, const char *path, const battle_plan *plan)
{
    *fight = (battle){.plan.threads = plan->threads};
    vh_world_def world;
    vh_world_def_init(&world, sizeof world);
    bytes data = {0};
    exit_status status = read_file(path, &data);
    if (status == EXIT_DONE)
        status = battle_create_world(fight, &world);
    if (status == EXIT_DONE)
        status = load(fight, path, &data);
    if (status == EXIT_DONE)
        status = read_run_chunk(fight, path, &data);
    bytes_release(&data);
    if (status != EXIT_DONE)
        return status;
    vh_sim_def rules;
    vh_sim_get(fight->sim, &rules, sizeof rules);
    vh_world_get(fight->world, &world, sizeof world);
    fight->plan.seed = world.seed;
    fight->plan.duration = rules.duration;
    return EXIT_DONE;
}
