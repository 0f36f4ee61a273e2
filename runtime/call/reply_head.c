/* A reply's status line and headers. */
#include "call/reply.h"

#include "base/ascii.h"
#include "base/fail.h"

#include <string.h>

static e2b_status begin_head(e2b__reply *reply, const char *line, e2b_error *error) {
    const char *code = line + strcspn(line, " ");
    code += strspn(code, " ");
    e2b__reply_reset(reply); /* An interim reply may have gone before. */
    if (strspn(code, "0123456789") != 3) {
        return E2B__FAIL(error, E2B_ERROR_MALFORMED, "malformed reply: no HTTP status");
    }
    reply->announced_status = (code[0] - '0') * 100 + (code[1] - '0') * 10 + (code[2] - '0');
    const e2b__schema *schema = reply->plan.operation->result;
    reply->result = e2b__owner_new(schema->size);
    if (!reply->result) {
        return E2B__FAIL_MEMORY(error);
    }
    e2b__value_init(schema, reply->result);
    *(int32_t *)reply->result = reply->announced_status;
    return E2B_OK;
}

static bool parse_header(e2b__kind kind, const char *text, void *value) {
    e2b__integer integer;
    switch (kind) {
    case E2B__KIND_BOOL:
        *(bool *)value = e2b__caseless_equals(text, "true");
        return *(bool *)value || e2b__caseless_equals(text, "false");
    case E2B__KIND_DOUBLE:
        return e2b__double_parse(text, value);
    case E2B__KIND_TIME:
        return e2b__time_parse(text, value);
    default:
        return e2b__integer_parse(text, &integer) && e2b__integer_set(kind, value, integer);
    }
}

static e2b_status store_header(e2b__reply *reply, const e2b__parameter *header, const char *text,
                               e2b_error *error) {
    const e2b__field *field = header->field;
    e2b__arena *arena = e2b__owner_arena(reply->result);
    void *value = e2b__field_put(reply->plan.operation->result, field, reply->result, arena);
    if (field->schema->kind == E2B__KIND_STRING) {
        *(const char **)value = e2b__arena_text(arena, text);
        return *(const char **)value ? E2B_OK : E2B__FAIL_MEMORY(error);
    }
    return parse_header(field->schema->kind, text, value)
               ? E2B_OK
               : E2B__FAIL(error, E2B_ERROR_MALFORMED,
                           "malformed reply: the header %s has the wrong type", header->name);
}

static void note_retry_after(e2b__reply *reply, const char *text) {
    int32_t seconds;
    if (parse_header(E2B__KIND_INT32, text, &seconds) && seconds >= 0) {
        E2B_SET(reply->retry_after_ms, (int64_t)seconds * 1000);
    }
}

static e2b_status note_header(e2b__reply *reply, const char *name, const char *value,
                              e2b_error *error) {
    const e2b__operation *operation = reply->plan.operation;
    if (e2b__caseless_equals(name, "Content-Type")) {
        reply->codec = strstr(value, "json")    ? E2B__CODEC_JSON
                       : strstr(value, "proto") ? E2B__CODEC_PROTO
                                                : E2B__CODEC_OTHER;
    } else if (e2b__caseless_equals(name, "Should-Retry")) {
        E2B_SET(reply->should_retry, e2b__caseless_equals(value, "true"));
    } else if (e2b__caseless_equals(name, "Retry-After")) {
        note_retry_after(reply, value);
    }
    for (size_t i = 0; *value && i < operation->parameter_count; i++) {
        const e2b__parameter *header = &operation->parameters[i];
        if (header->location == E2B__IN_RESPONSE && e2b__caseless_equals(name, header->name)) {
            return store_header(reply, header, value, error);
        }
    }
    return E2B_OK;
}

static e2b_status end_head(e2b__reply *reply, e2b_error *error) {
    reply->status = reply->announced_status >= 200 ? reply->announced_status : 0;
    reply->splitter.limit = reply->plan.max_size;
    if (e2b__reply_is_success(reply) && e2b__is_rpc(reply->plan.operation) &&
        reply->codec == E2B__CODEC_OTHER) {
        return E2B__FAIL(error, E2B_ERROR_MALFORMED,
                         "malformed reply: its content type is neither protobuf nor JSON");
    }
    return E2B_OK;
}

static e2b_status take_line(e2b__reply *reply, char *line, e2b_error *error) {
    if (strncmp(line, "HTTP/", strlen("HTTP/")) == 0) {
        return begin_head(reply, line, error);
    }
    if (!*line) {
        return end_head(reply, error);
    }
    char *value = strchr(line, ':');
    if (!value || !reply->result) {
        return E2B_OK;
    }
    *value++ = '\0';
    return note_header(reply, line, value + strspn(value, " \t"), error);
}

e2b_status e2b__reply_header(e2b__reply *reply, const char *line, size_t size, e2b_error *error) {
    if (reply->status != 0) {
        return E2B_OK; /* A trailer. */
    }
    while (size > 0 && (unsigned char)line[size - 1] <= ' ') {
        size--;
    }
    e2b__buffer copy = {0};
    char *text = e2b__buffer_extend(&copy, size);
    e2b_status status =
        text ? take_line(reply, memcpy(text, line, size), error) : E2B__FAIL_MEMORY(error);
    e2b__buffer_release(&copy);
    return status;
}
