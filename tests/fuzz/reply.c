#include "fuzz.h"

#include "base/fail.h"
#include "call/reply.h"

#include <string.h>

/* Small enough for the fuzzer to pass. */
enum {
    MAX_REPLY_SIZE = 1500,
    MAX_DEPTH = 16
};

typedef struct playing {
    e2b__reply reply;
    size_t step;
    bool pauses;
    e2b__arena arena;
    e2b__buffer outcome;
} playing;

static void note(playing *play, const e2b__schema *schema, const void *value) {
    e2b__buffer_add_text(&play->outcome,
                         fuzz_json_of(schema, value, E2B__DIALECT_TOOL, &play->arena).data);
}

static e2b_status on_event(void *context, const void *event, e2b_flow *flow, e2b_error *error) {
    (void)error;
    playing *play = context;
    note(play, play->reply.plan.operation->receives.schema, event);
    *flow = play->pauses ? E2B_PAUSE : E2B_CONTINUE;
    return E2B_OK;
}

static e2b_status feed(playing *play, e2b_bytes rest, e2b_error *error) {
    while (rest.size > 0 && play->reply.status == 0) {
        e2b_bytes line = fuzz_take_line(&rest);
        E2B__TRY(e2b__reply_header(&play->reply, line.data, line.size, error));
    }
    for (size_t at = 0, size; at < rest.size; at += size) {
        size = play->step < rest.size - at ? play->step : rest.size - at;
        E2B__TRY(e2b__reply_feed(&play->reply, rest.data + at, size, error));
        while (play->reply.paused) {
            E2B__TRY(e2b__reply_resume(&play->reply, error));
        }
    }
    return e2b__reply_finish(&play->reply, error);
}

static e2b_bytes outcome_of(playing *play, const e2b__operation *operation, e2b_bytes reply) {
    e2b__secrets secrets = {0};
    e2b__secrets_add(&secrets, FUZZ_SECRET);
    play->reply.plan = (e2b__reply_plan){operation,
                                         MAX_REPLY_SIZE,
                                         MAX_DEPTH,
                                         &secrets,
                                         e2b__is_stream(&operation->receives) ? on_event : NULL,
                                         play};
    e2b_error error;
    e2b_status status = feed(play, reply, &error);
    fuzz_check_error(status, &error);
    if (status == E2B_OK) {
        note(play, operation->result, play->reply.result);
    } else {
        /* A key in a reply's data is the server's own affair, but not one in its complaint. */
        REQUIRE(e2b__reply_is_success(&play->reply) || !strstr(error.message, FUZZ_SECRET));
        e2b__buffer_add_text(&play->outcome, error.message);
    }
    e2b__reply_reset(&play->reply);
    e2b__secrets_release(&secrets);
    e2b_bytes outcome = {.size = play->outcome.size};
    outcome.data = e2b__arena_take(&play->arena, &play->outcome);
    REQUIRE(outcome.data);
    return outcome;
}

void fuzz_reply(const e2b__operation *operation, e2b_bytes reply) {
    playing whole = {.step = SIZE_MAX};
    playing in_pieces = {.step = 1 + reply.size % 16, .pauses = reply.size % 3 == 0};
    fuzz_check_same(outcome_of(&whole, operation, reply), outcome_of(&in_pieces, operation, reply));
    e2b__arena_release(&whole.arena);
    e2b__arena_release(&in_pieces.arena);
}
