/* What a task keeps: copies of its inputs, and its result. */
#include "sdk/task/task.h"

#include <string.h>

static void *checked(e2b_task *task, void *memory) {
    task->out_of_memory = task->out_of_memory || !memory;
    return memory;
}

const char *e2b_task_text(e2b_task *task, const char *text) {
    return text ? checked(task, e2b_arena_text(task->arena, text)) : NULL;
}

e2b_string_map e2b_task_map(e2b_task *task, e2b_string_map map) {
    if (!map.items) {
        return map;
    }
    e2b_string_entry *entries =
        checked(task, e2b_arena_array(task->arena, map.count, sizeof *entries));
    for (size_t i = 0; entries && i < map.count; i++) {
        entries[i].key = e2b_task_text(task, map.items[i].key);
        entries[i].value = e2b_task_text(task, map.items[i].value);
    }
    return (e2b_string_map){entries, entries ? map.count : 0};
}

e2b_bytes e2b_task_bytes(e2b_task *task, e2b_bytes bytes) {
    if (bytes.data && !task->listener.is_blocking) {
        bytes.data = checked(task, e2b_arena_copy(task->arena, bytes.data, bytes.size));
    }
    return bytes;
}

const char *e2b_task_take(e2b_task *task, e2b_buffer *text) {
    const char *kept = checked(task, e2b_arena_take(task->arena, text));
    return kept ? kept : "";
}

const char *e2b_task_format(e2b_task *task, const char *format, ...) {
    e2b_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    e2b_buffer_vformat(&text, format, arguments);
    va_end(arguments);
    return e2b_task_take(task, &text);
}

e2b_status e2b_task_give(e2b_task *task, const void *value, size_t size) {
    void *result = e2b_owner_new(size);
    if (!result) {
        return E2B_FAIL_MEMORY(&task->error);
    }
    memcpy(result, value, size);
    e2b_owner_adopt(result, task->reply);
    task->reply = NULL;
    e2b_free(task->result);
    task->result = result;
    return E2B_OK;
}

e2b_status e2b_task_answer(e2b_task *task, bool answer) {
    return answer ? e2b_task_give(task, &answer, sizeof answer) : E2B_OK;
}

void e2b_answer_store(void *result, bool *answer) {
    if (answer) {
        *answer = result != NULL;
    }
    e2b_free(result);
}
