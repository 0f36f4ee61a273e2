/* A successful reply's body: buffered, streamed as bytes, or cut into events. */
#include "call/reply.h"

#include "base/fail.h"
#include "base/utf8.h"
#include "codec/json_model.h"
#include "codec/json_python.h"
#include "codec/protobuf.h"

/* Enough for any message; the rest of a failure's body is dropped. */
enum {
    LARGEST_ERROR_BODY = 64 * 1024
};

static bool has_pieces(const e2b__operation *operation) {
    return e2b__is_stream(&operation->receives) || e2b__is_stream(&operation->sends);
}

static e2b_status decode(const e2b__reply *reply, e2b_bytes encoded, e2b__arena *arena, void *value,
                         e2b_error *error) {
    const e2b__payload *receives = &reply->plan.operation->receives;
    e2b__decoder decoder = {arena, E2B__DIALECT_WIRE, reply->plan.max_depth, error};
    e2b__budget budget = e2b__budget_for_reply(reply->plan.max_size);
    e2b_status status =
        receives->message && reply->codec == E2B__CODEC_PROTO
            ? e2b__protobuf_decode_within(&budget, receives->schema, receives->message, encoded,
                                          arena, value, error)
            : e2b__json_decode_within(&budget, &decoder, receives->schema, encoded, value);
    if (status == E2B_ERROR_MALFORMED) {
        e2b__error_prefix(error, "malformed reply");
    } else if (budget.is_spent) {
        e2b__error_append(error, ", which grows with max_reply_size");
    }
    return status;
}

static void *result_body(const e2b__reply *reply) {
    return (char *)reply->result + reply->plan.operation->receives.offset;
}

static e2b_status deliver(e2b__reply *reply, const void *item, e2b_error *error) {
    e2b_flow flow = E2B_CONTINUE;
    reply->delivered = true;
    E2B__TRY(reply->plan.consume(reply->plan.context, item, &flow, error));
    reply->paused = flow == E2B_PAUSE;
    reply->stopped = flow == E2B_STOP;
    return flow == E2B_ABORT ? E2B__FAIL(error, E2B_ERROR_CANCELLED, "a callback gave the call up")
                             : E2B_OK;
}

/* Lines come from Python, and one that shows a NaN must not cost the rest of the stream. */
static e2b_status decode_event(e2b__reply *reply, e2b_bytes encoded, void *event,
                               e2b_error *error) {
    e2b_status status = decode(reply, encoded, &reply->event_arena, event, error);
    e2b__buffer mended = {0};
    if (status == E2B_ERROR_MALFORMED &&
        reply->plan.operation->receives.format == E2B__FORMAT_LINES &&
        e2b__json_from_python(&mended, encoded)) {
        status = mended.failed ? E2B__FAIL_MEMORY(error)
                               : decode(reply, (e2b_bytes){mended.data, mended.size},
                                        &reply->event_arena, event, error);
        status = status == E2B_OK ? e2b__succeed(error) : status;
    }
    e2b__buffer_release(&mended);
    return status;
}

static e2b_status take_piece(e2b__reply *reply, e2b__piece piece, e2b_error *error) {
    const e2b__payload *receives = &reply->plan.operation->receives;
    if (piece.ends_stream) {
        reply->ended = true;
        return e2b__reply_explain_end(reply, piece.payload, error);
    }
    if (!e2b__is_stream(receives)) {
        if (reply->has_message) {
            return E2B__FAIL(error, E2B_ERROR_MALFORMED, "malformed reply: more than one message");
        }
        reply->has_message = true;
        return decode(reply, piece.payload, e2b__owner_arena(reply->result), result_body(reply),
                      error);
    }
    e2b__arena_reset(&reply->event_arena);
    void *event = e2b__arena_array(&reply->event_arena, 1, receives->schema->size);
    if (!event) {
        return E2B__FAIL_MEMORY(error);
    }
    e2b__value_init(receives->schema, event);
    E2B__TRY(decode_event(reply, piece.payload, event, error));
    return deliver(reply, event, error);
}

static e2b_status drain(e2b__reply *reply, e2b_error *error) {
    bool by_line = reply->plan.operation->receives.format == E2B__FORMAT_LINES;
    while (!reply->paused && !reply->stopped && !reply->ended) {
        e2b__piece piece;
        E2B__TRY((by_line ? e2b__splitter_next_line : e2b__splitter_next_frame)(&reply->splitter,
                                                                                &piece, error));
        if (!piece.payload.data) {
            break;
        }
        E2B__TRY(take_piece(reply, piece, error));
    }
    return E2B_OK;
}

static e2b_status buffer_body(e2b__reply *reply, const char *data, size_t size, e2b_error *error) {
    if (!e2b__reply_is_success(reply)) {
        size_t room = LARGEST_ERROR_BODY - reply->body.size;
        reply->stopped = size > room;
        size = size > room ? room : size;
    } else if (size > reply->plan.max_size - reply->body.size) {
        return E2B__FAIL(error, E2B_ERROR_LIMIT,
                         "the reply is larger than the limit of %zu bytes (max_reply_size)",
                         reply->plan.max_size);
    }
    e2b__buffer_add(&reply->body, data, size);
    return reply->body.failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}

e2b_status e2b__reply_feed(e2b__reply *reply, const char *data, size_t size, e2b_error *error) {
    if (size == 0 || reply->stopped || reply->ended) {
        return E2B_OK;
    }
    if (e2b__reply_is_success(reply) && has_pieces(reply->plan.operation)) {
        E2B__TRY(e2b__splitter_feed(&reply->splitter, data, size, error));
        return drain(reply, error);
    }
    if (e2b__reply_is_success(reply) && reply->plan.consume) {
        return deliver(reply, &(e2b_bytes){data, size}, error);
    }
    return buffer_body(reply, data, size, error);
}

e2b_status e2b__reply_resume(e2b__reply *reply, e2b_error *error) {
    reply->paused = false;
    return drain(reply, error);
}

static e2b_status finish_pieces(e2b__reply *reply, e2b_error *error) {
    const e2b__payload *receives = &reply->plan.operation->receives;
    if (receives->format == E2B__FORMAT_LINES) {
        /* The last line needs no line break, but if it cannot be read, it was cut short. */
        e2b_status status = e2b__reply_feed(reply, "\n", 1, error);
        return status == E2B_ERROR_MALFORMED
                   ? E2B__FAIL(error, E2B_ERROR_INCOMPLETE, "the stream ended inside a line")
                   : status;
    }
    if (!reply->ended) {
        return E2B__FAIL(error, E2B_ERROR_INCOMPLETE, "the stream ended before its closing frame");
    }
    return e2b__is_stream(receives) || reply->has_message
               ? E2B_OK
               : E2B__FAIL(error, E2B_ERROR_MALFORMED, "malformed reply: no message");
}

static e2b_status keep_bytes(e2b__reply *reply, e2b_error *error) {
    e2b_bytes bytes = {.size = reply->body.size};
    bytes.data = e2b__arena_take(e2b__owner_arena(reply->result), &reply->body);
    *(e2b_bytes *)result_body(reply) = bytes;
    return bytes.data ? E2B_OK : E2B__FAIL_MEMORY(error);
}

static e2b_status keep_text(e2b__reply *reply, e2b_bytes body, e2b_error *error) {
    if (!e2b__utf8_is_valid(body.data, body.size)) {
        return E2B__FAIL(error, E2B_ERROR_MALFORMED, "malformed reply: not UTF-8");
    }
    e2b__buffer text = {0};
    e2b__text_from_bytes(&text, body.data, body.size);
    const char *kept = e2b__arena_take(e2b__owner_arena(reply->result), &text);
    *(const char **)result_body(reply) = kept;
    return kept ? E2B_OK : E2B__FAIL_MEMORY(error);
}

e2b_status e2b__reply_finish(e2b__reply *reply, e2b_error *error) {
    e2b_bytes body = {e2b__buffer_text(&reply->body), reply->body.size};
    if (reply->status == 0) {
        return E2B__FAIL(error, E2B_ERROR_INCOMPLETE, "the reply was cut off inside its headers");
    }
    if (!e2b__reply_is_success(reply)) {
        return e2b__reply_explain(reply, error);
    }
    if (reply->stopped || reply->status == 204) {
        return E2B_OK;
    }
    if (has_pieces(reply->plan.operation)) {
        return finish_pieces(reply, error);
    }
    switch (reply->plan.operation->receives.format) {
    case E2B__FORMAT_NONE:
        return E2B_OK;
    case E2B__FORMAT_BYTES:
        return keep_bytes(reply, error);
    case E2B__FORMAT_TEXT:
        return keep_text(reply, body, error);
    default:
        return decode(reply, body, e2b__owner_arena(reply->result), result_body(reply), error);
    }
}

void e2b__reply_reset(e2b__reply *reply) {
    e2b__buffer_release(&reply->body);
    e2b__splitter_release(&reply->splitter);
    e2b__arena_release(&reply->event_arena);
    e2b_free(reply->result);
    *reply = (e2b__reply){.plan = reply->plan};
}
