/* The windows on a desktop. */
#include "base/excerpt.h"
#include "base/utf8.h"
#include "sdk/desktop/run.h"
#include "sdk/task/export.h"

extern const char e2b__guest_desktop_windows[];

/* An application may give its window any bytes as a title. */
static e2b_status parse(e2b__task *task, const char *record, e2b_window *window) {
    int32_t numbers[5];
    E2B__TRY(e2b__desktop_read_numbers(&record, numbers, E2B__COUNT(numbers), &task->error));
    e2b__buffer text = {0};
    e2b__excerpt_add(&text, (e2b_bytes){record, strlen(record)}, SIZE_MAX);
    const char *title = e2b__arena_take(e2b__owner_arena(task->reply), &text);
    *window =
        (e2b_window){(uint32_t)numbers[0], title, numbers[1], numbers[2], numbers[3], numbers[4]};
    return title ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}

static e2b_status read_one(e2b__task *task, e2b_bytes printed) {
    e2b_window window;
    E2B__TRY(parse(task, printed.data, &window));
    return e2b__task_give(task, &window, sizeof window);
}

static e2b_status read_list(e2b__task *task, e2b_bytes printed) {
    size_t count = 0;
    for (size_t i = 0; i < printed.size; i++) {
        count += printed.data[i] == '\0';
    }
    e2b_window *windows = e2b__arena_array(e2b__owner_arena(task->reply), count, sizeof *windows);
    if (!windows) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    const char *record = printed.data;
    for (size_t i = 0; i < count; i++, record += strlen(record) + 1) {
        E2B__TRY(parse(task, record, &windows[i]));
    }
    return e2b__task_give(task, &(e2b_window_list){windows, count}, sizeof(e2b_window_list));
}

/* A regular expression that matches just that text, and cannot pass for an option or a command. */
static const char *pattern_for(e2b__task *task, const char *text) {
    e2b__buffer pattern = {0};
    e2b__buffer_add_char(&pattern, '(');
    for (; *text; text++) {
        e2b__buffer_format(&pattern, "%s%c", strchr("\\^$.|?*+()[{", *text) ? "\\" : "", *text);
    }
    e2b__buffer_add_char(&pattern, ')');
    return e2b__task_take(task, &pattern);
}

static e2b_status prepare_list(e2b__desktop_run *run, const void *application) {
    enum {
        LONGEST_CLASS = 1000
    };
    const e2b__path path = {.name = "application"};
    bool wants_all = !e2b__text_is_set(application);
    if (!wants_all && strlen(application) > LONGEST_CLASS) {
        return E2B__FAIL_AT(&run->task.error, E2B_ERROR_LIMIT, &path, "is longer than %d bytes",
                            LONGEST_CLASS);
    }
    E2B__TRY(wants_all ? E2B_OK : e2b__desktop_check_text(application, &path, &run->task.error));
    run->script = e2b__guest_desktop_windows;
    run->read = read_list;
    run->only_looks = true;
    e2b__desktop_add(run, "class");
    e2b__desktop_add(run, wants_all ? "." : pattern_for(&run->task, application));
    return E2B_OK;
}

static e2b_status prepare_one(e2b__desktop_run *run, const void *id) {
    run->script = e2b__guest_desktop_windows;
    run->read = read_one;
    run->only_looks = true;
    e2b__desktop_add(run, "id");
    e2b__desktop_add_number(run, *(const uint32_t *)id);
    return E2B_OK;
}

E2B__EXPORT_GIVING(e2b_window_list, e2b_desktop_list_windows,
                   (const e2b_sandbox *sandbox, const char *application), e2b__desktop_start_run,
                   (sandbox, prepare_list, application))

E2B__EXPORT_GIVING(e2b_window, e2b_desktop_get_window, (const e2b_sandbox *sandbox, uint32_t id),
                   e2b__desktop_start_run, (sandbox, prepare_one, &id))
