/* Jobs as version 1 of their format stores them. A sandbox outlives the program that used it, so
 * every later release must read these: add to them, and never change them. */
#include "scene.h"

#define STORED(path, text)                      \
    {                                           \
        ".e2b/jobs/v1/" path, {                 \
            .bytes = { text, sizeof(text) - 1 } \
        }                                       \
    }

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
        {"j01", "echo 'é'\nexit 7", 1700000001, E2B_JOB_EXITED, 7},
        {"j02", "killed", 1700000002, E2B_JOB_KILLED, 137},
        {"j03", "timed out, with a full disk", 1700000003, E2B_JOB_TIMED_OUT, 137},
        {"j04", "lost", 1700000004, E2B_JOB_LOST, -1},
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

TEST(a_new_job_is_stored_as_version_1) {
    scene test = scene_open();
    e2b_job_options options = {.read.wait_ms = E2B_NO_TIMEOUT};
    SUCCEEDS(&test, e2b_job_start(test.sandbox, "echo hi; exit 7", &options, NULL, &test.error));
    CHECK_PRINTS(&test,
                 "cd .e2b/jobs/v1/j*; cut -d' ' -f2 started; cat out.000000000000 exit command",
                 "2097152\nhi\n7\necho hi; exit 7");
    scene_close(&test);
}

TEST(damaged_records_are_an_error) {
    scene test = open_with_stored_jobs();
    CHECK_PRINTS(&test, "echo seven >.e2b/jobs/v1/j01/exit", "");
    CHECK_STATUS(e2b_job_read(test.sandbox, "j01", NULL, NULL, NULL), E2B_ERROR_MALFORMED);
    SUCCEEDS(&test, e2b_job_remove(test.sandbox, "j01", &test.error));
    scene_close(&test);
}
