/* What a task keeps: copies of its inputs, and its result. */
#include "sdk/task/task.h"

#include "base/random.h"
#include "codec/copy.h"
#include "sdk/sandbox/handle.h"

#include <string.h>

static void *checked(e2b__task *task, void *memory) {
    task->out_of_memory = task->out_of_memory || !memory;
    return memory;
}

const char *e2b__task_text(e2b__task *task, const char *text) {
    return text ? checked(task, e2b__arena_text(task->arena, text)) : NULL;
}

void e2b__task_enter(e2b__task *task, const e2b_sandbox *sandbox) {
    e2b_sandbox *copy = e2b__arena_alloc(task->arena, sizeof *copy);
    task->sandbox =
        checked(task, copy && e2b__sandbox_copy(copy, sandbox, task->arena) ? copy : NULL);
}

static void *own(e2b__task *task, const e2b__schema *schema, void *value) {
    bool is_copied = value && e2b__value_copy(schema, value, value, task->arena, NULL) == E2B_OK;
    return checked(task, is_copied ? value : NULL);
}

e2b_string_map e2b__task_map(e2b__task *task, e2b_string_map map) {
    return own(task, &e2b__string_map_schema, &map) ? map : (e2b_string_map){0};
}

e2b_string_map e2b__task_overlay(e2b__task *task, e2b_string_map below, e2b_string_map above) {
    /* Left for the request's own check to refuse. */
    if (!below.items && below.count > 0) {
        return below;
    }
    e2b__buffer entries = {0};
    for (size_t i = 0; i < below.count; i++) {
        if (!below.items[i].key || !e2b_string_map_get(above, below.items[i].key)) {
            e2b__buffer_add(&entries, &below.items[i], sizeof *below.items);
        }
    }
    e2b__buffer_add(&entries, above.items, above.count * sizeof *above.items);
    size_t count = entries.size / sizeof *above.items;
    const void *items = e2b__task_take(task, &entries);
    return (e2b_string_map){items, task->out_of_memory ? 0 : count};
}

void *e2b__task_request(e2b__task *task, const e2b__operation *operation, const void *request) {
    e2b_call_options *copy = e2b__arena_array(task->arena, 1, operation->request->size);
    if (copy && request) {
        memcpy(copy, request, operation->request->size);
        copy->headers = e2b__task_map(task, copy->headers);
    }
    return own(task, operation->request, copy);
}

e2b_bytes e2b__task_bytes(e2b__task *task, e2b_bytes bytes) {
    if (bytes.data && !task->listener.is_blocking) {
        bytes.data = checked(task, e2b__arena_copy(task->arena, bytes.data, bytes.size));
    }
    return bytes;
}

const char *e2b__task_take(e2b__task *task, e2b__buffer *text) {
    const char *kept = checked(task, e2b__arena_take(task->arena, text));
    return kept ? kept : "";
}

const char *e2b__task_format(e2b__task *task, const char *format, ...) {
    e2b__buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    e2b__buffer_vformat(&text, format, arguments);
    va_end(arguments);
    return e2b__task_take(task, &text);
}

e2b_status e2b__task_token(e2b__task *task, const char **token) {
    e2b__buffer text = {0};
    e2b_status status = e2b__random_token(&text, &task->error);
    *token = e2b__task_take(task, &text);
    return status;
}

void *e2b__task_keep_reply(e2b__task *task, void *owner) {
    void *reply = task->reply;
    e2b__owner_adopt(owner, reply);
    task->reply = NULL;
    return reply;
}

e2b_status e2b__task_give(e2b__task *task, const void *value, size_t size) {
    void *result = e2b__owner_new(size);
    if (!result) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    memcpy(result, value, size);
    e2b__task_keep_reply(task, result);
    e2b_free(task->result);
    task->result = result;
    return E2B_OK;
}

e2b_status e2b__task_answer(e2b__task *task, bool answer) {
    return answer ? e2b__task_give(task, &answer, sizeof answer) : E2B_OK;
}

void e2b__answer_store(void *result, bool *answer) {
    if (answer) {
        *answer = result != NULL;
    }
    e2b_free(result);
}
