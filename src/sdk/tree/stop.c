#include "sdk/tree/stop.h"

#include "sdk/sandbox/handle.h"
#include "sdk/task/undo.h"

#include <string.h>

typedef struct stopping {
    e2b__task task;
    const char *mark;
    e2b_process_selector_params process;
} stopping;

static bool find_script(stopping *self) {
    const e2b_process_list_result *reply = self->task.reply;
    for (size_t i = 0; i < reply->body.processes.count; i++) {
        const e2b_process_info *listed = &reply->body.processes.items[i];
        const char *mark = e2b_string_map_get(listed->config.envs, E2B__DOWNLOAD_MARK);
        if (mark && strcmp(mark, self->mark) == 0) {
            E2B_SET(self->process.pid, listed->pid);
            return true;
        }
    }
    return false;
}

static e2b_status list_processes(e2b__task *task) {
    e2b_process_list_request request = {.options = E2B__UNDO_OPTIONS,
                                        .sandbox = task->sandbox->access};
    return E2B__CALL(task, process_list, &request);
}

static e2b_status kill_script(stopping *self) {
    e2b_process_send_signal_request request = {
        .options = E2B__UNDO_OPTIONS,
        .sandbox = self->task.sandbox->access,
        .body = {.process = &self->process, .signal = E2B_PROCESS_SIGNAL_SIGKILL}};
    return E2B__CALL(&self->task, process_send_signal, &request);
}

static e2b_status step(e2b__task *task) {
    stopping *self = (stopping *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, list_processes(task));
    if (find_script(self)) {
        E2B__AWAIT(task, kill_script(self));
    }
    E2B__END(task);
}

e2b_status e2b__download_stop(const e2b_sandbox *sandbox, const char *mark, e2b__listener listener,
                              e2b_error *error) {
    stopping *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->mark = e2b__task_text(&self->task, mark);
    return e2b__task_start(&self->task, step, error);
}
