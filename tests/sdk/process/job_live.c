/* A job's id before it starts, and its output while it runs. */
#include "scene.h"

#define FOLLOWING(seen) .wait_ms = E2B_NO_TIMEOUT, .on_output = transcribe, .context = (seen)

static e2b_job_report *await_report(scene *test, transcript *seen) {
    drive_until(test->client, &seen->end.count, 1);
    check_success(seen->end.error.kind, &seen->end.error, __FILE__, __LINE__);
    return seen->result;
}

TEST(an_id_that_was_made_first_finds_a_job_whose_start_was_cancelled) {
    scene test = scene_open();
    char *id;
    SUCCEEDS(&test, e2b_job_make_id(NULL, &id, &test.error));
    transcript seen = {0};
    e2b_call *call;
    e2b_job_options options = {.id = id, .read.wait_ms = E2B_NO_TIMEOUT};
    const char *line = "echo ran >>runs; " GATE "cat runs";
    SUCCEEDS(&test, e2b_job_start_async(test.sandbox, line, &options, keep_job_report, &seen, &call,
                                        &test.error));
    await_file(&test, "runs");
    e2b_call_cancel(call);
    drive_until(test.client, &seen.end.count, 1);
    CHECK_ERROR(seen.end.error, E2B_ERROR_CANCELLED, id);
    open_gate(&test);

    e2b_job_report *report;
    SUCCEEDS(&test, e2b_job_start(test.sandbox, line, &options, &report, &test.error));
    CHECK_TEXT(report->job.id, id);
    CHECK_TEXT(report->out.data, "ran\n");
    e2b_free(report);
    options.user = "root";
    FAILS(&test, e2b_job_start(test.sandbox, line, &options, &report, &test.error),
          E2B_ERROR_INVALID_ARGUMENT, "that user");
    e2b_free(id);
    scene_close(&test);
}

TEST(output_comes_as_it_is_printed_and_once_across_dropped_streams) {
    scene test = scene_open_with(JSON({"maxFrameBytes" : 7}), NULL);
    mock_fault(
        JSON({"operation" : "process.start", "action" : "reset", "afterFrames" : 60, "times" : 3}));
    transcript seen = {0};
    e2b_job_options options = {.read = {FOLLOWING(&seen), .limit = 4, .tail = 8}};
    SUCCEEDS(&test,
             e2b_job_start_async(test.sandbox, "seq 400; echo no >&2; " GATE "echo end; exit 3",
                                 &options, keep_job_report, &seen, NULL, &test.error));
    await_output(test.client, &seen, "400\n");
    CHECK(mock_count_requests("process.start") == 4);
    open_gate(&test);
    e2b_job_report *report = await_report(&test, &seen);
    char expected[2000] = "";
    size_t size = 0;
    for (int i = 1; i <= 400; i++) {
        size += (size_t)snprintf(expected + size, sizeof expected - size, "%d\n", i);
    }
    snprintf(expected + size, sizeof expected - size, "end\n");
    CHECK_TEXT(seen.out, expected);
    CHECK_TEXT(seen.err, "no\n");
    CHECK(report->job.exit_code == 3 && report->out.total == strlen(expected));
    CHECK_TEXT(report->out.data, "1\n2\n");
    CHECK_TEXT(report->out.tail.data, "400\nend\n");
    e2b_free(report);
    scene_close(&test);
}

static void note_dropped(void *context, e2b_channel channel, uint64_t size) {
    ((transcript *)context)->gaps += channel == E2B_STDOUT ? (int)size : 0;
}

TEST(a_follower_can_pause_and_stop_and_hears_of_what_was_dropped) {
    scene test = scene_open();
    e2b_job_report *job, *report;
    e2b_job_options options = {.max_kept = 32768, .read.wait_ms = E2B_NO_TIMEOUT};
    SUCCEEDS(&test, e2b_job_start(test.sandbox, "yes | head -c 100000; echo no >&2", &options, &job,
                                  &test.error));
    transcript seen = {.answer = E2B_PAUSE};
    e2b_job_read_options read = {FOLLOWING(&seen), .on_dropped = note_dropped, .may_pause = true};
    e2b_call *call;
    SUCCEEDS(&test, e2b_job_read_async(test.sandbox, job->job.id, &read, keep_job_report, &seen,
                                       &call, &test.error));
    drive_until(test.client, &seen.pieces, 1);
    drive_a_while(test.client);
    CHECK(seen.pieces == 1 && seen.end.count == 0);
    seen.answer = E2B_CONTINUE;
    e2b_call_resume(call);
    report = await_report(&test, &seen);
    CHECK(seen.gaps > 0 && seen.gaps + seen.size == 100003 && report->out.size == 4096);
    e2b_free(report);

    seen = (transcript){.answer = E2B_STOP};
    SUCCEEDS(&test, e2b_job_read(test.sandbox, job->job.id, &read, &report, &test.error));
    CHECK(seen.pieces == 1 && report->out.size == (size_t)seen.size);
    e2b_free(report);
    seen.answer = E2B_PAUSE;
    FAILS(&test, e2b_job_read(test.sandbox, job->job.id, &read, &report, &test.error),
          E2B_ERROR_MISUSE, "cannot pause");
    e2b_free(job);
    scene_close(&test);
}

TEST(a_blocking_conversation_is_carried_on_by_another_client) {
    scene test = scene_open();
    e2b_job_report *job, *report;
    e2b_job_options options = {.input = {"a\0b\n", 4},
                               .interactive = true,
                               .user = "root",
                               .read = {.wait_ms = E2B_NO_TIMEOUT, .until = "b$"}};
    SUCCEEDS(&test, e2b_job_start(test.sandbox, "cat", &options, &job, &test.error));
    CHECK(job->matched && job->job.is_interactive && !job->job.has_terminal);
    CHECK(job->out.size == 4 && memcmp(job->out.data, "a\0b\n", 4) == 0);

    scene other = scene_join(&test);
    e2b_job_input_options input = {.text = {"c\n", 2}, .eof = true, .read.wait_ms = E2B_NO_TIMEOUT};
    SUCCEEDS(&other, e2b_job_input(other.sandbox, job->job.id, &input, &report, &other.error));
    CHECK_TEXT(report->out.data, "c\n");
    CHECK(report->out.offset == 4 && report->out.lead.size == 4 && report->job.exit_code == 0);
    e2b_free(report);
    FAILS(&other, e2b_job_input(other.sandbox, job->job.id, &input, &report, &other.error),
          E2B_ERROR_CONFLICT, "has ended");
    CHECK(!other.error.may_have_taken_effect);
    scene_leave(&other);
    e2b_free(job);
    scene_close(&test);
}
