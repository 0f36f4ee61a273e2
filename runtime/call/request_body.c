/* A call's body and its content type: JSON, Connect messages, raw bytes or multipart. */
#include "call/exchange.h"

#include "base/fail.h"
#include "base/random.h"
#include "base/utf8.h"
#include "codec/json_model.h"
#include "codec/protobuf.h"
#include "codec/validate.h"

#include <string.h>

static e2b_status set_type(e2b__exchange *call, const char *type, e2b_error *error) {
    return e2b__headers_replace(&call->transfer.headers, "Content-Type", type, error);
}

static e2b_status add_bytes(e2b__exchange *call, e2b_bytes bytes, e2b_error *error) {
    return bytes.data ? e2b__body_add(&call->transfer.body, call->arena,
                                      &(e2b_source){.bytes = bytes}, error)
                      : E2B__FAIL_MEMORY(error);
}

static e2b_bytes keep(e2b__exchange *call, e2b__buffer *buffer) {
    size_t size = buffer->size;
    return (e2b_bytes){e2b__arena_take(call->arena, buffer), size};
}

static e2b_status add_source(e2b__exchange *call, e2b_source source, e2b_error *error) {
    if (source.bytes.data && !call->observer.is_blocking) {
        source.bytes.data = e2b__arena_copy(call->arena, source.bytes.data, source.bytes.size);
        if (!source.bytes.data) {
            return E2B__FAIL_MEMORY(error);
        }
    }
    return e2b__body_add(&call->transfer.body, call->arena, &source, error);
}

static e2b_status add_part(e2b__exchange *call, const char *boundary, const e2b_part *part,
                           size_t index, e2b_error *error) {
    if (!e2b__text_is_set(part->filename) || !e2b__is_header_value(part->filename)) {
        e2b__path list = {.name = "parts"};
        e2b__path item = {.parent = &list, .index = index};
        return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, &item,
                            "needs a filename with no line breaks or other control characters");
    }
    e2b__buffer head = {0};
    e2b__buffer_format(&head, "%s--%s\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"",
                       index > 0 ? "\r\n" : "", boundary, call->operation->part_name);
    for (const char *at = part->filename; *at; at++) {
        e2b__buffer_add_text(&head, *at == '"' || *at == '\\' ? "\\" : "");
        e2b__buffer_add_char(&head, *at);
    }
    e2b__buffer_add_text(&head, "\"\r\nContent-Type: application/octet-stream\r\n\r\n");
    E2B__TRY(add_bytes(call, keep(call, &head), error));
    return add_source(call, part->content, error);
}

static e2b_status build_multipart(e2b__exchange *call, const e2b_part_list *parts,
                                  e2b_error *error) {
    static const char prefix[] = "multipart/form-data; boundary=";
    if (!parts->items || parts->count == 0) {
        return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, &(e2b__path){.name = "parts"},
                            "must not be empty");
    }
    e2b__buffer text = {0};
    e2b__buffer_add_text(&text, prefix);
    e2b_status status = e2b__random_token(&text, error);
    const char *type = e2b__arena_take(call->arena, &text);
    E2B__TRY(status);
    E2B__TRY(type ? set_type(call, type, error) : E2B__FAIL_MEMORY(error));
    const char *boundary = type + strlen(prefix);
    for (size_t i = 0; i < parts->count; i++) {
        E2B__TRY(add_part(call, boundary, &parts->items[i], i, error));
    }
    e2b__buffer_format(&text, "\r\n--%s--\r\n", boundary);
    return add_bytes(call, keep(call, &text), error);
}

static e2b_status build_bytes(e2b__exchange *call, const void *request, e2b_error *error) {
    const e2b__operation *operation = call->operation;
    const e2b_part_list *parts = (const void *)((const char *)request + operation->parts_offset);
    if (operation->flags & E2B__OPERATION_MULTIPART_ONLY) {
        return build_multipart(call, parts, error);
    }
    const e2b_source *body = (const void *)((const char *)request + operation->sends.offset);
    if (operation->parts_offset == 0 || (!parts->items && parts->count == 0)) {
        E2B__TRY(set_type(call, "application/octet-stream", error));
        return add_source(call, *body, error);
    }
    if (body->bytes.data || body->fd.present || body->fd.value || body->read) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "give either body or parts, not both");
    }
    return build_multipart(call, parts, error);
}

/* Only a sandbox is known to undo it. Another host might store the compressed bytes. */
static e2b_status compress_if_asked(e2b__exchange *call, const e2b_call_options *options,
                                    e2b_error *error) {
    if (!options->compress_upload || call->operation->host->kind != E2B__HOST_SANDBOX) {
        return E2B_OK;
    }
    call->transfer.body.gzip = e2b__gzip_new(call->arena);
    return call->transfer.body.gzip
               ? e2b__headers_replace(&call->transfer.headers, "Content-Encoding", "gzip", error)
               : E2B__FAIL_MEMORY(error);
}

static void encode(const e2b__exchange *call, e2b__buffer *out, const void *value) {
    const e2b__payload *sends = &call->operation->sends;
    if (call->sends_json) {
        e2b__json_encode(out, E2B__DIALECT_WIRE, sends->schema, value);
    } else {
        e2b__protobuf_encode(out, sends->schema, sends->message, value);
    }
}

/* If either direction streams, both are framed. */
static bool is_framed(const e2b__operation *operation) {
    return operation->receives.format == E2B__FORMAT_FRAMES ||
           operation->sends.format == E2B__FORMAT_FRAMES;
}

static e2b_status set_codec_type(e2b__exchange *call, e2b_error *error) {
    if (is_framed(call->operation)) {
        return set_type(call,
                        call->sends_json ? "application/connect+json" : "application/connect+proto",
                        error);
    }
    return set_type(call, call->sends_json ? "application/json" : "application/proto", error);
}

static e2b_status build_message(e2b__exchange *call, const void *value, e2b_error *error) {
    e2b__buffer text = {0};
    encode(call, &text, value);
    call->message = keep(call, &text);
    E2B__TRY(call->message.data ? set_codec_type(call, error) : E2B__FAIL_MEMORY(error));
    if (!is_framed(call->operation)) {
        return add_bytes(call, call->message, error);
    }
    e2b_status status = e2b__frame_write(&text, call->message, error);
    e2b_bytes frame = keep(call, &text);
    return status == E2B_OK ? add_bytes(call, frame, error) : status;
}

static e2b_status frame_message(e2b__exchange *call, const void *message, e2b_error *error) {
    E2B__TRY(e2b__validate(call->operation->sends.schema, message,
                           call->base.client->settings.max_json_depth, NULL, error));
    e2b__buffer text = {0};
    encode(call, &text, message);
    e2b_status status =
        text.failed ? E2B__FAIL_MEMORY(error)
                    : e2b__frame_write(&call->outbox, (e2b_bytes){text.data, text.size}, error);
    e2b__buffer_release(&text);
    return status;
}

static e2b_flow fill_outbox(e2b__exchange *call) {
    e2b_error *error = call->source_failure;
    void *message = e2b__owner_new(call->operation->sends.schema->size);
    e2b_status status = message ? E2B_OK : E2B__FAIL_MEMORY(error);
    e2b_flow flow = !message ? E2B_ABORT
                    : call->observer.next_message
                        ? call->observer.next_message(call->observer.context, message)
                        : call->operation->produce(call->request, message);
    e2b__buffer_truncate(&call->outbox, 0);
    call->outbox_sent = 0;
    if (flow == E2B_CONTINUE) {
        status = frame_message(call, message, error);
    }
    e2b_free(message);
    return status == E2B_OK ? flow : E2B_ABORT;
}

/* The source behind a client stream. */
static e2b_flow read_messages(void *context, char *buffer, size_t capacity, size_t *size) {
    e2b__exchange *call = context;
    e2b_flow flow = call->outbox_sent < call->outbox.size ? E2B_CONTINUE : fill_outbox(call);
    if (flow == E2B_CONTINUE) {
        size_t left = call->outbox.size - call->outbox_sent;
        *size = left < capacity ? left : capacity;
        memcpy(buffer, call->outbox.data + call->outbox_sent, *size);
        call->outbox_sent += *size;
    }
    return flow;
}

e2b_status e2b__exchange_build_body(e2b__exchange *call, const void *request, e2b_error *error) {
    const e2b__payload *sends = &call->operation->sends;
    const e2b_client *client = call->base.client;
    call->sends_json = !e2b__is_rpc(call->operation) || client->settings.json_rpc;
    switch (sends->format) {
    case E2B__FORMAT_NONE:
        return set_type(call, NULL, error);
    case E2B__FORMAT_BYTES:
        E2B__TRY(compress_if_asked(call, request, error));
        return build_bytes(call, request, error);
    case E2B__FORMAT_FRAMES:
        /* Its messages cannot be asked for twice, so it cannot afford to be refused. */
        call->sends_json = call->sends_json || !client->binary_works;
        E2B__TRY(set_codec_type(call, error));
        return add_source(call, (e2b_source){.read = read_messages, .context = call}, error);
    default:
        return build_message(call, (const char *)request + sends->offset, error);
    }
}

/* The caller's struct is gone by now, but what we sent holds all of it. */
e2b_status e2b__exchange_switch_to_json(e2b__exchange *call, e2b_error *error) {
    const e2b__payload *sends = &call->operation->sends;
    void *value = e2b__arena_array(call->arena, 1, sends->schema->size);
    E2B__TRY(value ? e2b__protobuf_decode(sends->schema, sends->message, call->message, call->arena,
                                          value, error)
                   : E2B__FAIL_MEMORY(error));
    call->sends_json = true;
    call->transfer.body = (e2b__body){0};
    return build_message(call, value, error);
}
