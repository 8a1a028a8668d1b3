/* Decisions in words, and whether one has been written before. */
#include "trace/writer.h"

const char *vht_sentence(vh_trace *trace, const vh_decision *decision)
{
    uint32_t length = 255;
    for (vh_status status = VH_ERROR_CAPACITY; status == VH_ERROR_CAPACITY;) {
        char *text = vht_room(&trace->sentence, (size_t)length + 1);
        if (!text)
            break;
        status = vh_decision_text(trace->world, decision, sizeof *decision, text,
                                  (uint32_t)trace->sentence.capacity, &length);
        if (status == VH_OK)
            return text;
    }
    return NULL;
}

void vht_end_decision(vh_trace *trace, const vh_decision *decision)
{
    vht_word(&trace->out, ",\"text\":", vht_sentence(trace, decision));
    vht_text(&trace->out, "}\n");
}

bool vht_is_news(vh_trace *trace, vh_id owner, unsigned decision, size_t start)
{
    trace_label *label = vht_find_label(&trace->labels, owner);
    uint32_t digest = (uint32_t)vht_digest(&trace->out, start) | 1;
    if (!label || label->decisions[decision] == digest)
        return false;
    label->decisions[decision] = digest;
    return true;
}
