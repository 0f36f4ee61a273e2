/* The order that decodes a recorded reply with no socket, cut up in many ways. */
#include "driver.h"

#include "base/fail.h"
#include "call/reply.h"

#include <string.h>

typedef struct recording {
    const e2b__operation *operation;
    const cJSON *head;
    e2b_bytes body;
    e2b__buffer *out;
} recording;

static e2b_status on_event(void *context, const void *event, e2b_flow *flow, e2b_error *error) {
    (void)error;
    const recording *played = context;
    e2b__json_encode(played->out, E2B__DIALECT_WIRE, played->operation->receives.schema, event);
    *flow = E2B_CONTINUE;
    return E2B_OK;
}

static e2b_status feed(e2b__reply *reply, const recording *played, size_t first, size_t others,
                       e2b_error *error) {
    for (const cJSON *line = played->head->child; line; line = line->next) {
        E2B__TRY(e2b__reply_header(reply, line->valuestring, strlen(line->valuestring), error));
    }
    for (size_t at = 0, size = first; at < played->body.size; at += size, size = others) {
        size = size < played->body.size - at ? size : played->body.size - at;
        E2B__TRY(e2b__reply_feed(reply, played->body.data + at, size, error));
    }
    return e2b__reply_finish(reply, error);
}

/* Writes what comes of feeding `first` bytes and then `others` at a time. */
static void play(recording played, size_t first, size_t others, e2b__buffer *out) {
    static const e2b__secrets no_secrets;
    played.out = out;
    e2b__reply reply = {.plan = {played.operation, SIZE_MAX, E2B__DEFAULT_JSON_DEPTH, &no_secrets,
                                 e2b__is_stream(&played.operation->receives) ? on_event : NULL,
                                 &played}};
    e2b_error error;
    e2b__json_put_open(out, "events", '[');
    e2b_status status = feed(&reply, &played, first, others, &error);
    e2b__json_close(out, ']');
    if (status == E2B_OK) {
        driver_write_result(out, played.operation, reply.result);
    } else {
        driver_write_error(out, &error);
    }
    e2b__reply_reset(&reply);
}

static bool plays_alike(recording played, size_t first, size_t others, const e2b__buffer *whole) {
    e2b__buffer out = {0};
    play(played, first, others, &out);
    bool alike = strcmp(e2b__buffer_text(&out), e2b__buffer_text(whole)) == 0;
    e2b__buffer_release(&out);
    return alike;
}

e2b_status driver_replay(const e2b__operation *operation, const cJSON *order, e2b__arena *scratch,
                         e2b__buffer *answer, e2b_error *error) {
    void *body;
    E2B__TRY(
        driver_read(&e2b__bytes_schema, e2b__json_member(order, "body"), scratch, &body, error));
    recording played = {operation, e2b__json_member(order, "head"), *(e2b_bytes *)body, NULL};
    e2b__buffer whole = {0};
    play(played, SIZE_MAX, SIZE_MAX, &whole);
    e2b__json_raw(answer, e2b__buffer_text(&whole));
    e2b__json_put_open(answer, "splits_that_differ", '[');
    for (size_t size = 1; size < played.body.size; size++) {
        if (!plays_alike(played, size, SIZE_MAX, &whole) ||
            !plays_alike(played, size, size, &whole)) {
            e2b__json_int(answer, (int64_t)size);
        }
    }
    e2b__json_close(answer, ']');
    e2b__buffer_release(&whole);
    return E2B_OK;
}
