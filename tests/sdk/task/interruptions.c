/* Calls of several steps, given up at each of them. */
#include "scene.h"

typedef e2b_status start_fn(scene *test, transcript *seen, e2b_call **call);

/* A call, and the request in which it is to be caught. */
typedef struct stage {
    start_fn *start;
    const char *operation;
    int skip;
    /* A fault that leads there, or NULL. */
    const char *fault;
} stage;

#define DROP(name) "{\"operation\": \"" name "\", \"action\": \"reset\", \"afterFrames\": 1}"

DEFINE_DONE(on_created, e2b_sandbox)
DEFINE_DONE(on_listed, e2b_api_listed_sandbox_list)
DEFINE_DONE(on_found, e2b_lookup_result)
DEFINE_DONE(on_forked, e2b_fork_list)
DEFINE_DONE(on_read, e2b_file_content)
DEFINE_DONE(on_diff, e2b_workspace_diff_result)
DEFINE_DONE(on_pulled, e2b_workspace_pull_result)

static e2b_status create(scene *test, transcript *seen, e2b_call **call) {
    return e2b_sandbox_create_async(test->client, NULL, on_created, seen, call, &test->error);
}

static e2b_status list(scene *test, transcript *seen, e2b_call **call) {
    SUCCEEDS(test, e2b_sandbox_create(test->client, NULL, NULL, &test->error));
    mock_let_lists_catch_up();
    e2b_sandboxes_list_request filter = {.limit = E2B_SOME(1)};
    return e2b_sandbox_list_async(test->client, &filter, on_listed, seen, call, &test->error);
}

static e2b_status find_label(scene *test, transcript *seen, e2b_call **call) {
    return e2b_sandbox_lookup_async(test->client, "absent", NULL, on_found, seen, call,
                                    &test->error);
}

static e2b_status lengthen(scene *test, transcript *seen, e2b_call **call) {
    e2b_lookup_options options = {.min_seconds = 100000};
    return e2b_sandbox_lookup_async(test->client, e2b_sandbox_id(test->sandbox), &options, on_found,
                                    seen, call, &test->error);
}

static e2b_status fork_it(scene *test, transcript *seen, e2b_call **call) {
    return e2b_sandbox_fork_async(test->sandbox, NULL, on_forked, seen, call, &test->error);
}

static e2b_status run_with(scene *test, e2b_command_options options, transcript *seen,
                           e2b_call **call) {
    return e2b_command_run_async(test->sandbox, "sleep 60", &options, keep_command_result, seen,
                                 call, &test->error);
}

static e2b_status run(scene *test, transcript *seen, e2b_call **call) {
    return run_with(test, (e2b_command_options){0}, seen, call);
}

static e2b_status run_fed(scene *test, transcript *seen, e2b_call **call) {
    return run_with(test, (e2b_command_options){.input = {"x", 1}}, seen, call);
}

static uint32_t start_victim(scene *test) {
    e2b_command *victim;
    SUCCEEDS(test, e2b_command_start(test->sandbox, "sleep 60", NULL, &victim, &test->error));
    uint32_t pid = e2b_command_pid(victim);
    e2b_command_detach(victim);
    return pid;
}

static e2b_status kill_it(scene *test, transcript *seen, e2b_call **call) {
    return e2b_command_kill_async(test->sandbox, start_victim(test), note_done, seen, call,
                                  &test->error);
}

static e2b_status interrupt_it(scene *test, transcript *seen, e2b_call **call) {
    return e2b_command_interrupt_async(test->sandbox, start_victim(test), note_done, seen, call,
                                       &test->error);
}

static e2b_status stop_it(scene *test, transcript *seen, e2b_call **call) {
    return e2b_command_stop_async(test->sandbox, start_victim(test), NULL, note_done, seen, call,
                                  &test->error);
}

static e2b_status stop_job(scene *test, transcript *seen, e2b_call **call) {
    return e2b_job_stop_async(test->sandbox, "j1", NULL, NULL, keep_job_report, seen, call,
                              &test->error);
}

static e2b_status forward_port(scene *test, transcript *seen, e2b_call **call) {
    e2b_port_pair_list ports = {&(e2b_port_pair){0, 1}, 1};
    return e2b_sandbox_forward_async(test->sandbox, ports, NULL, note_done, seen, call,
                                     &test->error);
}

static e2b_status start_job_fed(scene *test, e2b_bytes input, transcript *seen, e2b_call **call) {
    e2b_job_options options = {.input = input, .read.wait_ms = E2B_NO_TIMEOUT};
    return e2b_job_start_async(test->sandbox, "sleep 60", &options, keep_job_report, seen, call,
                               &test->error);
}

static e2b_status start_job(scene *test, transcript *seen, e2b_call **call) {
    return start_job_fed(test, (e2b_bytes){"x", 1}, seen, call);
}

/* Only a large input is uploaded. */
static e2b_status start_large_job(scene *test, transcript *seen, e2b_call **call) {
    static const char input[200000];
    return start_job_fed(test, (e2b_bytes){input, sizeof input}, seen, call);
}

static e2b_status send_to_job(scene *test, transcript *seen, e2b_call **call) {
    e2b_job_input_options options = {.text = {"x", 1}, .read.until = "y"};
    return e2b_job_input_async(test->sandbox, "j1", &options, keep_job_report, seen, call,
                               &test->error);
}

static e2b_status read_file(scene *test, transcript *seen, e2b_call **call) {
    return e2b_file_read_async(test->sandbox, "file", NULL, on_read, seen, call, &test->error);
}

static e2b_status watch(scene *test, transcript *seen, e2b_call **call) {
    e2b_file_watch_options options = {.on_event = ignore_event};
    return e2b_file_watch_async(test->sandbox, ".", &options, note_done, seen, call, &test->error);
}

static e2b_status run_code(scene *test, transcript *seen, e2b_call **call) {
    return e2b_code_run_async(test->sandbox, "1", NULL, keep_code_result, seen, call, &test->error);
}

static e2b_status wait_for_port(scene *test, transcript *seen, e2b_call **call) {
    return e2b_sandbox_wait_for_port_async(test->sandbox, 1, 0, note_done, seen, call,
                                           &test->error);
}

static e2b_status fork_labelled(scene *test, transcript *seen, e2b_call **call) {
    return e2b_sandbox_fork_labelled_async(test->sandbox, NULL, NULL, NULL, on_found, seen, call,
                                           &test->error);
}

static e2b_status restart_code(scene *test, transcript *seen, e2b_call **call) {
    return e2b_code_restart_async(test->sandbox, NULL, note_done, seen, call, &test->error);
}

static e2b_status pull(scene *test, transcript *seen, e2b_call **call) {
    return e2b_workspace_pull_async(test->sandbox, "project", ".", NULL, on_pulled, seen, call,
                                    &test->error);
}

DEFINE_DONE(on_lines, e2b_file_lines)
DEFINE_DONE(on_searched, e2b_file_search_result)
DEFINE_DONE(on_edited, e2b_edit_report)

static e2b_status read_lines(scene *test, transcript *seen, e2b_call **call) {
    return e2b_file_read_lines_async(test->sandbox, "f", NULL, on_lines, &seen->end, call,
                                     &test->error);
}

static e2b_status search_files(scene *test, transcript *seen, e2b_call **call) {
    return e2b_file_search_async(test->sandbox, NULL, on_searched, &seen->end, call, &test->error);
}

static e2b_status edit_files(scene *test, transcript *seen, e2b_call **call) {
    e2b_path_edit edits[] = {{"f", {.old_text = {"a", 1}}}, {"g", {.old_text = {"a", 1}}}};
    return e2b_file_edit_many_async(test->sandbox, edits, COUNT(edits), NULL, on_edited, &seen->end,
                                    call, &test->error);
}

static e2b_status diff(scene *test, transcript *seen, e2b_call **call) {
    return e2b_workspace_diff_async(test->sandbox, "project", NULL, on_diff, seen, call,
                                    &test->error);
}

DEFINE_KEEP(keep_text, char)
DEFINE_KEEP(keep_volume, e2b_volume_handle)

static e2b_status get_mcp_token(scene *test, transcript *seen, e2b_call **call) {
    return e2b_sandbox_get_mcp_token_async(test->sandbox, keep_text, seen, call, &test->error);
}

static e2b_status connect_volume(scene *test, transcript *seen, e2b_call **call) {
    return e2b_volume_connect_async(test->client, "data", keep_volume, seen, call, &test->error);
}

static const stage STAGES[] = {
    {create, "sandboxes.create", 0, NULL},
    {list, "sandboxes.list", 1, NULL},
    {find_label, "sandboxes.list", 0, NULL},
    {find_label, "sandboxes.get", 0, NULL},
    {lengthen, "sandboxes.connect", 0, NULL},
    {fork_it, "sandboxes.get", 0,
     JSON({"operation" : "sandboxes.fork", "action" : "reply", "status" : 404})},
    {fork_labelled, "sandboxes.listSnapshots", 0, NULL},
    {fork_labelled, "sandboxes.get", 0, NULL},
    {restart_code, "interpreter.listContexts", 0, NULL},
    {run, "process.start", 0, NULL},
    {run, "sandboxes.get", 0, DROP("process.start")},
    {run, "process.connect", 0, DROP("process.start")},
    {run_fed, "process.sendInput", 0, NULL},
    {run_fed, "process.closeStdin", 0, NULL},
    {kill_it, "process.list", 0, NULL},
    {kill_it, "process.start", 1, NULL},
    {kill_it, "process.start", 2, NULL},
    {kill_it, "process.sendSignal", 0, NULL},
    {interrupt_it, "process.start", 1, NULL},
    {stop_it, "process.start", 1, NULL},
    {stop_job, "process.start", 0, NULL},
    {forward_port, "process.start", 0, NULL},
    {start_large_job, "files.upload", 0, NULL},
    {start_job, "process.start", 0, NULL},
    {send_to_job, "process.start", 0, NULL},
    {start_job, "sandboxes.get", 0, DROP("process.start")},
    {pull, "process.start", 0, NULL},
    {read_file, "files.download", 0, NULL},
    {get_mcp_token, "files.download", 0, NULL},
    {connect_volume, "volumes.get", 0, NULL},
    {connect_volume, "volumes.list", 0, NULL},
    {read_lines, "process.start", 0, NULL},
    {search_files, "process.start", 0, NULL},
    {edit_files, "files.download", 1, NULL},
    {edit_files, "process.start", 0, NULL},
    {watch, "filesystem.watchDir", 0, NULL},
    {watch, "sandboxes.get", 0, DROP("filesystem.watchDir")},
    {run_code, "interpreter.execute", 0, NULL},
    {wait_for_port, "process.start", 0, NULL},
    {diff, "process.start", 0, NULL},
};

static e2b_call *reach(scene *test, const stage *wanted, transcript *seen) {
    char stall[128];
    snprintf(stall, sizeof stall, "{\"operation\": \"%s\", \"action\": \"stall\", \"skip\": %d}",
             wanted->operation, wanted->skip);
    mock_forget_requests();
    if (wanted->fault) {
        mock_fault(wanted->fault);
    }
    mock_fault(stall);
    e2b_call *call;
    SUCCEEDS(test, wanted->start(test, seen, &call));
    while (mock_count_requests(wanted->operation) <= wanted->skip) {
        REQUIRE(seen->end.count == 0);
        SUCCEEDS(test, e2b_client_process(test->client, 10, &test->error));
    }
    return call;
}

static void check_cancelled(const transcript *seen) {
    CHECK(seen->end.count == 1 && seen->result == NULL);
    CHECK_ERROR(seen->end.error, E2B_ERROR_CANCELLED, "");
}

TEST(a_call_is_cancelled_at_each_stage) {
    scene test = scene_open();
    for (size_t i = 0; i < COUNT(STAGES); i++) {
        transcript seen = {0};
        e2b_call_cancel(reach(&test, &STAGES[i], &seen));
        CHECK(seen.end.count == 0);
        drive_until(test.client, &seen.end.count, 1);
        check_cancelled(&seen);
        /* A creation that has been sent is followed up, in case it has made a sandbox. */
        if (strcmp(STAGES[i].operation, "sandboxes.create") == 0) {
            CHECK(e2b_client_pending(test.client) > 0);
            mock_drop_streams();
            drive_until_idle(test.client);
        }
        /* What was uploaded for a job that never started is removed. */
        if (STAGES[i].start == start_large_job) {
            drive_until_idle(test.client);
            CHECK(mock_count_requests("filesystem.remove") == 1);
        }
        /* What a job printed for a call that was cancelled is left for the next. */
        if (STAGES[i].start == send_to_job || STAGES[i].start == stop_job) {
            drive_until_idle(test.client);
            CHECK(mock_count_requests("process.start") == 2);
        }
        CHECK(e2b_client_pending(test.client) == 0);
        mock_await_streams("process.start", 0);
    }
    scene_close(&test);
}

TEST(the_client_is_freed_at_each_stage) {
    scene test = scene_open();
    for (size_t i = 0; i < COUNT(STAGES); i++) {
        scene other = scene_join(&test);
        transcript seen = {0};
        reach(&other, &STAGES[i], &seen);
        e2b_free(other.sandbox);
        e2b_client_free(other.client);
        check_cancelled(&seen);
    }
    scene_close(&test);
}

TEST(a_call_is_cancelled_before_it_has_sent_anything) {
    scene test = scene_open();
    for (size_t i = 0; i < COUNT(STAGES); i++) {
        transcript seen = {0};
        e2b_call *call;
        SUCCEEDS(&test, STAGES[i].start(&test, &seen, &call));
        e2b_call_cancel(call);
        drive_until(test.client, &seen.end.count, 1);
        check_cancelled(&seen);
        CHECK(!seen.end.error.may_have_taken_effect);
    }
    scene_close(&test);
}

TEST(a_command_cancelled_while_it_waits_to_rejoin_gives_its_pid_and_output) {
    scene test = scene_open();
    mock_fault(JSON({"operation" : "process.start", "action" : "reset", "afterFrames" : 2}));
    transcript seen = {0};
    e2b_command_options options = transcribing(&seen);
    options.keep_partial = true;
    options.max_output = 100;
    e2b_call *call;
    SUCCEEDS(&test, e2b_command_run_async(test.sandbox, "echo 1; " GATE, &options,
                                          keep_command_result, &seen, &call, &test.error));
    drive_until(test.client, &seen.gaps, 1);
    e2b_call_cancel(call);
    drive_until(test.client, &seen.end.count, 1);
    CHECK_ERROR(seen.end.error, E2B_ERROR_CANCELLED, "process ");
    const e2b_command_result *result = seen.result;
    REQUIRE(result);
    CHECK(seen.end.error.may_have_taken_effect && result->pid == seen.pid);
    CHECK_TEXT(result->out.data, "1\n");
    e2b_free(seen.result);
    scene_close(&test);
}

static e2b_flow free_the_client(void *context, e2b_channel channel, const char *data, size_t size) {
    (void)channel, (void)data, (void)size;
    scene *test = context;
    CHECK_STATUS(e2b_sandbox_pause(test->sandbox, NULL, NULL), E2B_ERROR_MISUSE);
    e2b_client_free(test->client);
    test->client = NULL;
    return E2B_CONTINUE;
}

TEST(a_callback_cannot_block_but_can_free_the_client) {
    scene test = scene_open();
    scene other = scene_join(&test);
    e2b_command *bystander;
    SUCCEEDS(&other, e2b_command_start(other.sandbox, GATE, NULL, &bystander, &other.error));
    e2b_command_options options = {.on_output = free_the_client, .context = &other};
    CHECK_STATUS(e2b_command_run(other.sandbox, "echo; " GATE, &options, NULL, NULL),
                 E2B_ERROR_CANCELLED);
    CHECK_STATUS(e2b_command_wait(bystander, NULL, NULL), E2B_ERROR_CANCELLED);
    e2b_command_detach(bystander);
    scene_leave(&other);
    scene_close(&test);
}
