/* Versions, ids, and the fixed words for the API's constants. */
#include "core/api/checks.h"

const char *vh_version(void)
{
    return VH_VERSION;
}

uint32_t vh_behaviour_version(void)
{
    return 4;
}

uint32_t vh_id_kind(vh_id id)
{
    return vh_kind_of(id);
}

uint32_t vh_id_index(vh_id id)
{
    return vh_index_of(id);
}

const char *vh_status_text(vh_status status)
{
    static const char *const TEXTS[] = {
        "no error",         "bad argument",           "stale or wrong id",
        "over a limit",     "out of memory",          "still in use",
        "buffer too small", "input or output failed", "badly formed document"};
    const char *text = VH_NAME_IN(TEXTS, (uint32_t)status);
    return *text ? text : "unknown status";
}

const char *vh_activity_name(uint32_t activity)
{
    static const char *const NAMES[] = {
        "idle",       "travel",   "head_on", "broadside", "flyby", "stand_off", "deter",
        "clear_shot", "reserve",  "search",  "shelter",   "flee",  "ram",       "trail",
        "queue",      "docking",  "docked",  "mining",    "orbit", "formation", "roam",
        "salvage",    "dogfight", "line",    "kite",      "evade", "recharge",  "drag",
        "hunt",       "disabled", "boarding"};
    return VH_NAME_IN(NAMES, activity);
}

const char *vh_side_name(uint32_t side)
{
    static const char *const NAMES[] = {"", "port", "starboard", "fore", "aft"};
    return VH_NAME_IN(NAMES, side);
}

const char *vh_outcome_name(uint32_t outcome)
{
    static const char *const NAMES[] = {"", "done", "failed", "cancelled"};
    return VH_NAME_IN(NAMES, outcome);
}

const char *vh_topic_name(uint32_t topic)
{
    static const char *const NAMES[] = {"order", "lock",   "activity", "range",   "flank",
                                        "fire",  "course", "route",    "reaction"};
    return VH_NAME_IN(NAMES, topic);
}

const char *vh_reaction_name(uint32_t reaction)
{
    static const char *const NAMES[] = {"none", "mark", "deter_with_secondaries", "deter", "chase"};
    return VH_NAME_IN(NAMES, reaction);
}

const char *vh_request_name(uint32_t request)
{
    static const char *const NAMES[] = {"",           "ram",           "jump",     "dock", "undock",
                                        "take_cargo", "deliver_cargo", "fit_part", "board"};
    return VH_NAME_IN(NAMES, request);
}

const char *vh_message_name(uint32_t message)
{
    static const char *const NAMES[] = {"", "attack_deter"};
    return VH_NAME_IN(NAMES, message);
}
