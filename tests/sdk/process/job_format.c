/* Jobs as each version of their format stores them. A sandbox outlives the program that used it, so
 * every later release must read these: add to them, and never change them. */
#include "scene.h"

#define FILE_OF(path, text)                     \
    {                                           \
        path, {                                 \
            .bytes = { text, sizeof(text) - 1 } \
        }                                       \
    }
#define STORED(path, text) FILE_OF(".e2b/jobs/v1/" path, text)

static const e2b_part VERSION_1[] = {
    /* Segments of four bytes, of which the second and third have made room. */
    STORED("j01/started", "1700000001 4\n"),
    STORED("j01/command", "echo 'é'\nexit 7"),
    STORED("j01/lock", ""),
    STORED("j01/pid", "41\n"),
    STORED("j01/exit", "7\n"),
    STORED("j01/out.000000000000", "0123"),
    STORED("j01/out.000000000003", "cdef"),
    STORED("j01/out.000000000004", "gh"),
    STORED("j01/err.000000000000", "e\n"),

    STORED("j02/started", "1700000002 4096\n"),
    STORED("j02/command", "killed"),
    STORED("j02/lock", ""),
    STORED("j02/stopped", "killed\n"),
    STORED("j02/exit", "137\n"),

    STORED("j03/started", "1700000003 4096\n"),
    STORED("j03/command", "timed out, with a full disk"),
    STORED("j03/lock", ""),
    STORED("j03/stopped", "timed-out\n"),
    STORED("j03/exit", "137\n"),
    STORED("j03/gap", ""),

    STORED("j04/started", "1700000004 4096\n"),
    STORED("j04/command", "lost"),
    STORED("j04/lock", ""),

    /* Its start never came, so it is no job. */
    STORED("j05/input", "unread"),
};

static scene open_with_stored_jobs(void) {
    scene test = scene_open();
    SUCCEEDS(&test, e2b_file_write_parts(test.sandbox, VERSION_1, COUNT(VERSION_1), NULL, NULL,
                                         &test.error));
    return test;
}

TEST(version_1_states_are_listed) {
    static const e2b_job_info expected[] = {
        {"j01", "echo 'é'\nexit 7", 1700000001, E2B_JOB_EXITED, 7, false, false},
        {"j02", "killed", 1700000002, E2B_JOB_KILLED, 137, false, false},
        {"j03", "timed out, with a full disk", 1700000003, E2B_JOB_TIMED_OUT, 137, false, false},
        {"j04", "lost", 1700000004, E2B_JOB_LOST, -1, false, false},
    };
    scene test = open_with_stored_jobs();
    e2b_job_info_list *jobs;
    SUCCEEDS(&test, e2b_job_list(test.sandbox, NULL, &jobs, &test.error));
    REQUIRE(jobs->count == COUNT(expected));
    for (size_t i = 0; i < jobs->count; i++) {
        const e2b_job_info *job = &jobs->items[i];
        CHECK_TEXT(job->id, expected[i].id);
        CHECK_TEXT(job->command, expected[i].command);
        CHECK(job->started_at == expected[i].started_at && job->state == expected[i].state);
        CHECK(job->exit_code == expected[i].exit_code);
    }
    e2b_free(jobs);

    e2b_job_report *report;
    SUCCEEDS(&test, e2b_job_read(test.sandbox, "j03", NULL, &report, &test.error));
    CHECK(report->has_gap && report->out.total == 0);
    e2b_free(report);
    scene_close(&test);
}

TEST(version_1_output_is_read_from_any_offset) {
    static const struct {
        e2b_job_read_options view;
        uint64_t offset;
        const char *data, *tail;
    } reads[] = {
        {{.tail = 3}, 0, "0123", "fgh"},
        {{.out_offset = 3, .tail = 100}, 3, "3", "cdefgh"},
        {{.out_offset = 4, .limit = 5, .tail = 3}, 12, "cdefg", "h"},
        {{.out_offset = 11, .tail = 3}, 12, "cdefgh", ""},
        {{.out_offset = 15, .limit = 2}, 15, "fg", ""},
        {{.out_offset = 18, .tail = 3}, 18, "", ""},
        {{.out_offset = 99}, 99, "", ""},
    };
    scene test = open_with_stored_jobs();
    for (size_t i = 0; i < COUNT(reads); i++) {
        e2b_job_report *report;
        SUCCEEDS(&test, e2b_job_read(test.sandbox, "j01", &reads[i].view, &report, &test.error));
        CHECK(report->out.offset == reads[i].offset && report->out.total == 18);
        CHECK_TEXT(report->out.data, reads[i].data);
        CHECK_TEXT(report->out.tail.data, reads[i].tail);
        CHECK_TEXT(report->err.data, "e\n");
        e2b_free(report);
    }
    scene_close(&test);
}

/* As a released supervisor leaves it: it holds the lock, and stores the exit code. */
TEST(a_running_job_of_version_1_is_waited_for_killed_and_removed) {
    scene test = open_with_stored_jobs();
    CHECK_PRINTS(&test,
                 "cd .e2b/jobs/v1/j04; exec 9>lock; flock 9; "
                 "{ setsid sleep 300 9>&- & echo $! >pid; wait $!; echo $? >exit; } &>/dev/null & "
                 "until [ -s pid ]; do sleep 0.01; done",
                 "");
    e2b_job_report *report;
    e2b_job_read_options briefly = {.wait_ms = 50};
    SUCCEEDS(&test, e2b_job_read(test.sandbox, "j04", &briefly, &report, &test.error));
    CHECK(report->job.state == E2B_JOB_RUNNING);
    e2b_free(report);
    CHECK_STATUS(e2b_job_remove(test.sandbox, "j04", NULL), E2B_ERROR_CONFLICT);
    SUCCEEDS(&test, e2b_job_kill(test.sandbox, "j04", NULL, &report, &test.error));
    CHECK(report->job.state == E2B_JOB_KILLED && report->job.exit_code == 137);
    e2b_free(report);
    SUCCEEDS(&test, e2b_job_remove(test.sandbox, "j04", &test.error));
    CHECK_PRINTS(&test, "echo .e2b/jobs/v1/j0[45]", ".e2b/jobs/v1/j05\n");
    scene_close(&test);
}

#define STORED_2(path, text) FILE_OF("v2/" path, text)

static const e2b_part VERSION_2[] = {
    STORED_2("j00/state", "1700000000 4 40 0badb007-17 41 7          \n"),
    STORED_2("j00/command", "echo 'é'\nexit 7"),
    STORED_2("j00/cwd", "/app"),
    STORED_2("j00/auto-remove", ""),
    STORED_2("j00/out.000000000000", "0123"),
    STORED_2("j00/out.000000000003", "c\0ef"),
    STORED_2("j00/out.000000000004", "gh"),
    STORED_2("j00/err.000000000000", "e\n"),

    STORED_2("j06/state", "1700000006 4096 40 0badb007-17 41 137\n"),
    STORED_2("j06/command", "killed"),
    STORED_2("j06/killed", ""),

    STORED_2("j07/state", "1700000007 4096 40 0badb007-17 41 137\n"),
    STORED_2("j07/command", "timed out, with a full disk"),
    STORED_2("j07/timed-out", ""),
    STORED_2("j07/gap", ""),

    /* A process has its supervisor's pid, but was born at another time. */
    STORED_2("j08/state", "1700000008 4096 1 0badb007-17 41 -1\n"),
    STORED_2("j08/command", "lost"),

    /* Neither is a job. */
    STORED_2("j09/command", "its start was cut short"),
    STORED_2("j10.input", "unread"),
};

TEST(version_2_is_read_and_listed_in_order_with_version_1) {
    static const e2b_job_state states[] = {E2B_JOB_EXITED,    E2B_JOB_EXITED, E2B_JOB_KILLED,
                                           E2B_JOB_TIMED_OUT, E2B_JOB_LOST,   E2B_JOB_KILLED,
                                           E2B_JOB_TIMED_OUT, E2B_JOB_LOST};
    scene test = open_with_stored_jobs();
    SUCCEEDS(&test, e2b_file_write_parts(test.sandbox, VERSION_2, COUNT(VERSION_2), NULL, NULL,
                                         &test.error));
    e2b_job_options options = {.read.wait_ms = E2B_NO_TIMEOUT};
    SUCCEEDS(&test, e2b_job_start(test.sandbox, "true", &options, NULL, &test.error));
    CHECK_PRINTS(&test, "rm -r " JOB_STORE "/*; mv v2/* " JOB_STORE, "");
    e2b_job_info_list *jobs;
    SUCCEEDS(&test, e2b_job_list(test.sandbox, NULL, &jobs, &test.error));
    REQUIRE(jobs->count == COUNT(states));
    for (size_t i = 0; i < jobs->count; i++) {
        CHECK(jobs->items[i].state == states[i]);
        CHECK(jobs->items[i].started_at == 1700000000 + (int64_t)(i < 5 ? i : i + 1));
    }
    e2b_free(jobs);

    e2b_job_report *report;
    options.read.tail = 100;
    SUCCEEDS(&test, e2b_job_read(test.sandbox, "j00", &options.read, &report, &test.error));
    CHECK(report->job.exit_code == 7 && report->out.total == 18 && !report->has_gap);
    CHECK_TEXT(report->job.command, "echo 'é'\nexit 7");
    CHECK_TEXT(report->cwd, "/app");
    CHECK_TEXT(report->out.data, "0123");
    CHECK(report->out.tail.size == 6 && memcmp(report->out.tail.data, "c\0efgh", 6) == 0);
    CHECK_TEXT(report->err.data, "e\n");
    e2b_free(report);
    SUCCEEDS(&test, e2b_job_read(test.sandbox, "j07", NULL, &report, &test.error));
    CHECK(report->has_gap && !report->cwd);
    e2b_free(report);
    scene_close(&test);
}

TEST(a_stored_conversation_goes_on_from_its_place) {
    static const e2b_part stored[] = {
        STORED_2("j11/state", "1700000011 4096 40 0badb007-17 41 0\n"),
        STORED_2("j11/command", "python3"),
        STORED_2("j11/interactive", ""),
        STORED_2("j11/terminal", ""),
        STORED_2("j11/call.j12", "0 0 0 0\n"),
        STORED_2("j11/place", "4 0 j12 0 settled      \n"),
        STORED_2("j11/out.000000000000", ">>> bye\r\n"),
    };
    scene test = scene_open();
    SUCCEEDS(&test,
             e2b_file_write_parts(test.sandbox, stored, COUNT(stored), NULL, NULL, &test.error));
    SUCCEEDS(&test, e2b_job_start(test.sandbox, "true", NULL, NULL, &test.error));
    CHECK_PRINTS(&test, "mv v2/* " JOB_STORE, "");
    e2b_job_report *report;
    SUCCEEDS(&test, e2b_job_input(test.sandbox, "j11", NULL, &report, &test.error));
    CHECK(report->job.has_terminal && report->out.offset == 4);
    CHECK_TEXT(report->out.lead.data, ">>> ");
    CHECK_TEXT(report->out.data, "bye\r\n");
    e2b_free(report);
    scene_close(&test);
}

TEST(a_new_job_is_stored_as_version_2) {
    scene test = scene_open();
    e2b_job_options options = {.read.wait_ms = E2B_NO_TIMEOUT};
    SUCCEEDS(&test, e2b_job_start(test.sandbox, "echo hi; exit 7", &options, NULL, &test.error));
    CHECK_PRINTS(&test, "cd " JOB_STORE "/j*; cut -d' ' -f2,6 state; cat out.000000000000 command",
                 "2097152 7\nhi\necho hi; exit 7");
    scene_close(&test);
}

TEST(damaged_records_are_an_error) {
    scene test = open_with_stored_jobs();
    CHECK_PRINTS(&test, "echo seven >.e2b/jobs/v1/j01/exit", "");
    CHECK_STATUS(e2b_job_read(test.sandbox, "j01", NULL, NULL, NULL), E2B_ERROR_MALFORMED);
    SUCCEEDS(&test, e2b_job_remove(test.sandbox, "j01", &test.error));
    scene_close(&test);
}
