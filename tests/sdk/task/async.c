/* Each `_async` form completes once, and needs neither its inputs nor its sandbox after it returns.
 * The inputs are wiped and freed at once, so this holds without a sanitizer too. */
#include "scene.h"

typedef struct lender {
    scene test;
    transcript seen;
    e2b_sandbox *sandbox;
    struct {
        void *data;
        size_t size;
    } loans[16];
    size_t count;
} lender;

static void *lend(lender *self, const void *data, size_t size) {
    REQUIRE(self->count < COUNT(self->loans));
    void *copy = self->loans[self->count].data = malloc(size);
    REQUIRE(copy);
    self->loans[self->count++].size = size;
    return memcpy(copy, data, size);
}

#define LEND(self, type, ...) ((type *)lend(self, &(type){__VA_ARGS__}, sizeof(type)))

static const char *text(lender *self, const char *value) {
    return lend(self, value, strlen(value) + 1);
}

static e2b_string_map map(lender *self, const char *key, const char *value) {
    return (e2b_string_map){LEND(self, e2b_string_entry, text(self, key), text(self, value)), 1};
}

static const e2b_sandbox *sandbox(lender *self) {
    scene *test = &self->test;
    SUCCEEDS(test, e2b_sandbox_find(test->client, e2b_sandbox_id(test->sandbox), &self->sandbox,
                                    &test->error));
    return self->sandbox;
}

/* Takes everything back, and waits for the call to succeed. */
static void settle(lender *self, e2b_status started) {
    for (; self->count > 0; self->count--) {
        memset(self->loans[self->count - 1].data, '?', self->loans[self->count - 1].size);
        free(self->loans[self->count - 1].data);
    }
    e2b_free(self->sandbox);
    e2b_free(self->seen.result);
    self->sandbox = NULL;
    self->seen = (transcript){0};
    SUCCEEDS(&self->test, started);
    drive_until(self->test.client, &self->seen.end.count, 1);
    SUCCEEDS(&self->seen.end, self->seen.end.error.kind);
}

/* Calls `function` with these arguments and then `done`. Its result is kept until the next one. */
#define SETTLE(self, done, function, ...) \
    settle(self, function(__VA_ARGS__, done, &(self)->seen, NULL, &(self)->test.error))

static void lender_close(lender *self) {
    e2b_free(self->seen.result);
    scene_close(&self->test);
}

DEFINE_KEEP(keep_sandboxes, e2b_api_listed_sandbox_list)
DEFINE_KEEP(keep_info, e2b_api_sandbox_detail)
DEFINE_KEEP(keep_forks, e2b_fork_list)
DEFINE_KEEP(keep_snapshot, e2b_api_snapshot_info)
DEFINE_KEEP(keep_logs, e2b_api_sandbox_log_entry_list)
DEFINE_KEEP(keep_metrics, e2b_api_sandbox_metric_list)
DEFINE_KEEP(keep_processes, e2b_process_info_list)
DEFINE_KEEP(keep_jobs, e2b_job_info_list)
DEFINE_KEEP(keep_entry, e2b_filesystem_entry_info)
DEFINE_KEEP(keep_entries, e2b_filesystem_entry_info_list)
DEFINE_KEEP(keep_content, e2b_file_content)
DEFINE_KEEP(keep_written, e2b_envd_entry_info_list)
DEFINE_KEEP(keep_context, e2b_interpreter_context)
DEFINE_KEEP(keep_contexts, e2b_interpreter_context_list)

static const void *result_of(const lender *self) {
    REQUIRE(self->seen.result);
    return self->seen.result;
}

#define RESULT(self, type) ((const type *)result_of(self))

static void keep_answer(void *context, bool answer, const e2b_error *error) {
    ((transcript *)context)->pieces = answer;
    note_done(context, error);
}

TEST(sandboxes_are_opened_and_listed) {
    lender *self = &(lender){.test = scene_open()};
    e2b_client *client = self->test.client;
    const char *id = e2b_sandbox_id(self->test.sandbox);
    for (int i = 0; i < 2; i++) {
        SETTLE(self, keep_sandbox, e2b_sandbox_create_async, client,
               LEND(self, e2b_sandbox_options, .metadata = map(self, "made", "async")));
    }
    mock_let_lists_catch_up();
    e2b_api_sandbox_state_list running = {
        LEND(self, e2b_api_sandbox_state, E2B_API_SANDBOX_STATE_RUNNING), 1};
    SETTLE(self, keep_sandboxes, e2b_sandbox_list_async, client,
           LEND(self, e2b_sandboxes_list_request, .metadata = map(self, "made", "async"),
                .state = running, .template_ = text(self, "base"), .limit = E2B_SOME(1)));
    CHECK(RESULT(self, e2b_api_listed_sandbox_list)->count == 2);
    SETTLE(self, keep_sandbox, e2b_sandbox_connect_async, client, text(self, id), NULL);
    CHECK_TEXT(e2b_sandbox_id(self->seen.result), id);
    SETTLE(self, keep_sandbox, e2b_sandbox_find_async, client, text(self, id));
    CHECK_TEXT(e2b_sandbox_id(self->seen.result), id);
    SETTLE(self, keep_forks, e2b_sandbox_fork_async, sandbox(self), NULL);
    CHECK(RESULT(self, e2b_fork_list)->count == 1);
    lender_close(self);
}

TEST(a_sandbox_is_managed) {
    lender *self = &(lender){.test = scene_open()};
    SETTLE(self, keep_snapshot, e2b_sandbox_snapshot_async, sandbox(self),
           LEND(self, e2b_api_sandbox_snapshot_request_params, .name = text(self, "lent")));
    CHECK_HAS(RESULT(self, e2b_api_snapshot_info)->snapshot_id, "lent");
    SETTLE(self, note_done, e2b_sandbox_update_network_async, sandbox(self), NULL);
    SETTLE(self, note_done, e2b_sandbox_set_timeout_async, sandbox(self), 600);
    SETTLE(self, keep_logs, e2b_sandbox_get_logs_async, sandbox(self), NULL);
    CHECK(RESULT(self, e2b_api_sandbox_log_entry_list)->count > 0);
    SETTLE(self, keep_metrics, e2b_sandbox_get_metrics_async, sandbox(self), NULL);
    CHECK(RESULT(self, e2b_api_sandbox_metric_list)->count > 0);
    SETTLE(self, note_done, e2b_sandbox_pause_async, sandbox(self), NULL);
    SETTLE(self, keep_info, e2b_sandbox_get_info_async, sandbox(self));
    CHECK(RESULT(self, e2b_api_sandbox_detail)->state == E2B_API_SANDBOX_STATE_PAUSED);
    SETTLE(self, note_done, e2b_sandbox_resume_async, sandbox(self), NULL);
    SETTLE(self, keep_answer, e2b_sandbox_is_running_async, sandbox(self));
    CHECK(self->seen.pieces == 1);
    SETTLE(self, note_done, e2b_sandbox_kill_async, sandbox(self));
    SETTLE(self, keep_answer, e2b_sandbox_is_running_async, self->test.sandbox);
    CHECK(self->seen.pieces == 0);
    lender_close(self);
}

TEST(commands_are_run_and_fed) {
    lender *self = &(lender){.test = scene_open()};
    SETTLE(self, keep_command_result, e2b_command_run_async, sandbox(self),
           text(self, "cat; echo $NAME"),
           LEND(self, e2b_command_options, .cwd = text(self, "."), .user = text(self, "root"),
                .envs = map(self, "NAME", "value"), .input = {text(self, "fed "), 4}));
    CHECK_TEXT(RESULT(self, e2b_command_result)->out.data, "fed value\n");
    const char *argv[] = {text(self, "echo"), text(self, "lent"), NULL};
    SETTLE(self, keep_command_result, e2b_command_run_argv_async, sandbox(self),
           lend(self, argv, sizeof argv), NULL);
    CHECK_TEXT(RESULT(self, e2b_command_result)->out.data, "lent\n");

    e2b_command *counter;
    e2b_command_options open = {.keep_input_open = true};
    REQUIRE(e2b_command_start(self->test.sandbox, "tr -dc x | wc -c >count", &open, &counter,
                              NULL) == E2B_OK);
    uint32_t pid = e2b_command_pid(counter);
    e2b_command_detach(counter);
    static char chunks[600000];
    memset(chunks, 'x', sizeof chunks);
    SETTLE(self, note_done, e2b_command_send_input_async, sandbox(self), pid,
           lend(self, chunks, sizeof chunks), sizeof chunks);
    SETTLE(self, keep_processes, e2b_command_list_async, sandbox(self));
    CHECK(RESULT(self, e2b_process_info_list)->count == 1);
    SETTLE(self, note_done, e2b_command_close_input_async, sandbox(self), pid);
    SETTLE(self, keep_command_result, e2b_command_follow_async, sandbox(self), pid, NULL);
    CHECK_PRINTS(&self->test, "cat count", "600000\n");
    lender_close(self);
}

TEST(a_terminal_is_used) {
    lender *self = &(lender){.test = scene_open()};
    e2b_command *terminal;
    e2b_terminal_size size = {100, 30};
    REQUIRE(e2b_terminal_create(self->test.sandbox, (e2b_terminal_size){0}, NULL, &terminal,
                                NULL) == E2B_OK);
    uint32_t pid = e2b_command_pid(terminal);
    const char *keys = "stty size >size; touch ready\n";
    SETTLE(self, note_done, e2b_terminal_resize_async, sandbox(self), pid, size);
    SETTLE(self, note_done, e2b_terminal_send_input_async, sandbox(self), pid, text(self, keys),
           strlen(keys));
    await_file(&self->test, "ready");
    CHECK_PRINTS(&self->test, "cat size", "30 100\n");
    SETTLE(self, note_done, e2b_command_kill_async, sandbox(self), pid);
    CHECK_STATUS(e2b_command_wait(terminal, NULL, NULL), E2B_OK);
    e2b_command_detach(terminal);
    lender_close(self);
}

TEST(a_job_is_started_again_from_its_own_copies) {
    lender *self = &(lender){.test = scene_open()};
    mock_fault(JSON({"operation" : "process.start", "action" : "reset"}));
    SETTLE(self, keep_job_report, e2b_job_start_async, sandbox(self), text(self, "cat; echo $NAME"),
           LEND(self, e2b_job_options, .cwd = text(self, "."), .user = text(self, "root"),
                .envs = map(self, "NAME", "value"), .input = {text(self, "fed "), 4}));
    char id[64];
    snprintf(id, sizeof id, "%s", RESULT(self, e2b_job_report)->job.id);
    SETTLE(self, keep_job_report, e2b_job_read_async, sandbox(self), text(self, id),
           LEND(self, e2b_job_read_options, .wait_ms = E2B_NO_TIMEOUT));
    CHECK_TEXT(RESULT(self, e2b_job_report)->out.data, "fed value\n");
    SETTLE(self, keep_job_report, e2b_job_input_async, sandbox(self), text(self, id),
           LEND(self, e2b_job_input_options, .read.until = text(self, "value")));
    CHECK_TEXT(RESULT(self, e2b_job_report)->out.data, "fed value\n");
    CHECK(RESULT(self, e2b_job_report)->matched);
    SETTLE(self, keep_job_report, e2b_job_kill_async, sandbox(self), text(self, id), NULL);
    SETTLE(self, keep_jobs, e2b_job_list_async, sandbox(self), text(self, "root"));
    CHECK_TEXT(RESULT(self, e2b_job_info_list)->items[0].id, id);
    SETTLE(self, note_done, e2b_job_remove_async, sandbox(self), text(self, id));
    lender_close(self);
}

TEST(files_are_handled) {
    lender *self = &(lender){.test = scene_open()};
    SETTLE(self, note_done, e2b_file_make_dir_async, sandbox(self), text(self, "dir"), NULL);
    SETTLE(self, note_done, e2b_file_write_async, sandbox(self), text(self, "a"),
           text(self, "first"), 5,
           LEND(self, e2b_file_write_options, .metadata = map(self, "key", "value")));
    SETTLE(self, keep_written, e2b_file_write_parts_async, sandbox(self),
           LEND(self, e2b_part, text(self, "dir/b"), {.bytes = {text(self, "second"), 6}}), 1,
           NULL);
    SETTLE(self, note_done, e2b_file_rename_async, sandbox(self), text(self, "a"),
           text(self, "dir/a"), NULL);
    SETTLE(self, keep_entry, e2b_file_get_info_async, sandbox(self), text(self, "dir/a"), NULL);
    CHECK_TEXT(e2b_string_map_get(RESULT(self, e2b_filesystem_entry_info)->metadata, "key"),
               "value");
    SETTLE(self, keep_content, e2b_file_read_async, sandbox(self), text(self, "dir/b"),
           LEND(self, e2b_file_read_options, .user = text(self, "user"), .offset = 3));
    CHECK_TEXT(RESULT(self, e2b_file_content)->data, "ond");
    SETTLE(self, keep_entries, e2b_file_list_async, sandbox(self), text(self, "dir"), NULL);
    CHECK(RESULT(self, e2b_filesystem_entry_info_list)->count == 2);
    SETTLE(self, keep_answer, e2b_file_exists_async, sandbox(self), text(self, "dir"), NULL);
    CHECK(self->seen.pieces == 1);
    SETTLE(self, note_done, e2b_file_remove_async, sandbox(self), text(self, "dir"), NULL);
    CHECK_PRINTS(&self->test, "ls", "");
    lender_close(self);
}

TEST(code_is_run_in_a_context) {
    e2b_sandbox_options options = {.template_id = E2B_CODE_TEMPLATE};
    lender *self = &(lender){.test = scene_open_with(NULL, &options)};
    SETTLE(self, keep_context, e2b_code_create_context_async, sandbox(self),
           LEND(self, e2b_interpreter_context_request_params, .language = text(self, "bash")));
    char id[64];
    snprintf(id, sizeof id, "%s", RESULT(self, e2b_interpreter_context)->id);
    SETTLE(self, note_done, e2b_code_restart_context_async, sandbox(self), text(self, id));
    SETTLE(self, keep_code_result, e2b_code_run_async, sandbox(self), text(self, "echo $NAME"),
           LEND(self, e2b_code_options, .context_id = text(self, id),
                .envs = map(self, "NAME", "value")));
    CHECK_TEXT(RESULT(self, e2b_code_result)->out.data, "value\n");
    SETTLE(self, keep_contexts, e2b_code_list_contexts_async, sandbox(self));
    CHECK(RESULT(self, e2b_interpreter_context_list)->count > 0);
    SETTLE(self, note_done, e2b_code_remove_context_async, sandbox(self), text(self, id));
    lender_close(self);
}

TEST(a_call_needs_no_callback_and_one_that_cannot_start_runs_none) {
    scene test = scene_open();
    ending end = {0};
    e2b_call *call = (e2b_call *)&end;
    CHECK_STATUS(e2b_file_remove_async(test.sandbox, NULL, NULL, note_done, &end, &call, NULL),
                 E2B_ERROR_INVALID_ARGUMENT);
    CHECK_STATUS(e2b_job_start_async(test.sandbox, "touch ran", NULL, NULL, NULL, NULL, NULL),
                 E2B_OK);
    await_file(&test, "ran");
    drive_until_idle(test.client);
    CHECK(end.count == 0 && call == NULL);
    scene_close(&test);
}
