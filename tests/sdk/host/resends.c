/* What is safe to do twice is sent again after a reset or a gateway's failure. */
#include "scene.h"

static const char *const MISHAPS[] = {
    "\"action\": \"reset\"",
    "\"action\": \"reset\", \"afterEffect\": true",
    "\"action\": \"reply\", \"status\": 502, \"body\": \"Bad Gateway\"",
    "\"action\": \"reply\", \"status\": 502, \"body\": \"Bad Gateway\", \"afterEffect\": true",
};

/* Twice, since libcurl tries once more by itself on a connection that it has reused. */
static void stage(const char *operation, const char *mishap) {
    char fault[256];
    snprintf(fault, sizeof fault, "{\"operation\": \"%s\", \"times\": 2, %s}", operation, mishap);
    mock_send("DELETE", "faults", NULL);
    mock_fault(fault);
}

TEST(a_sandbox_is_killed_all_the_same) {
    for (size_t i = 0; i < COUNT(MISHAPS); i++) {
        scene test = scene_open();
        stage("sandboxes.kill", MISHAPS[i]);
        CHECK_STATUS(e2b_sandbox_kill(test.sandbox, NULL), E2B_OK);
        CHECK_STATUS(e2b_sandbox_get_info(test.sandbox, NULL, NULL), E2B_ERROR_NOT_FOUND);
        CHECK_STATUS(e2b_sandbox_kill(test.sandbox, NULL), E2B_ERROR_NOT_FOUND);
        scene_leave(&test);
    }
}

TEST(files_are_made_written_and_removed_all_the_same) {
    scene test = scene_open();
    for (size_t i = 0; i < COUNT(MISHAPS); i++) {
        stage("filesystem.createDir", MISHAPS[i]);
        CHECK_STATUS(e2b_file_make_dir(test.sandbox, "made/empty", NULL, NULL), E2B_OK);
        stage("files.upload", MISHAPS[i]);
        CHECK_STATUS(e2b_file_write(test.sandbox, "made/file", "once", 4, NULL, NULL), E2B_OK);
        CHECK_PRINTS(&test, "ls made; cat made/file", "empty\nfile\nonce");
        stage("filesystem.remove", MISHAPS[i]);
        CHECK_STATUS(e2b_file_remove(test.sandbox, "made", NULL, NULL), E2B_OK);
        CHECK_PRINTS(&test, "test ! -e made", "");
    }
    scene_close(&test);
}

TEST(a_volumes_files_are_too) {
    scene test = scene_open();
    for (size_t i = 0; i < COUNT(MISHAPS); i++) {
        mock_send("DELETE", "faults", NULL);
        SUCCEEDS(&test, e2b_volume_create(test.client, "resent", NULL, &test.error));
        stage("volumeContent.createDir", MISHAPS[i]);
        CHECK_STATUS(e2b_volume_file_make_dir(test.client, "resent", "/made", NULL, NULL), E2B_OK);
        stage("volumeContent.writeFile", MISHAPS[i]);
        CHECK_STATUS(e2b_volume_file_write(test.client, "resent", "/file",
                                           &(e2b_source){.bytes = {"once", 4}}, NULL, NULL),
                     E2B_OK);
        stage("volumeContent.remove", MISHAPS[i]);
        CHECK_STATUS(e2b_volume_file_remove(test.client, "resent", "/file", NULL, NULL), E2B_OK);
        stage("volumes.delete", MISHAPS[i]);
        SUCCEEDS(&test, e2b_volume_delete(test.client, "resent", &test.error));
    }
    scene_close(&test);
}

TEST(a_port_is_waited_for_all_the_same) {
    scene test = scene_open();
    for (size_t i = 0; i < COUNT(MISHAPS); i++) {
        stage("process.start", MISHAPS[i]);
        FAILS(&test, e2b_sandbox_wait_for_port(test.sandbox, 1, 0, &test.error),
              E2B_ERROR_PORT_CLOSED, "nothing listened");
    }
    scene_close(&test);
}

TEST(a_command_is_killed_all_the_same) {
    scene test = scene_open();
    for (size_t i = 0; i < COUNT(MISHAPS); i++) {
        e2b_command *command;
        mock_send("DELETE", "faults", NULL);
        SUCCEEDS(&test, e2b_file_remove(test.sandbox, "held", NULL, &test.error));
        SUCCEEDS(&test,
                 e2b_command_start(test.sandbox, HOLD_THE_LOCK "sleep 600 & touch held; wait", NULL,
                                   &command, &test.error));
        await_file(&test, "held");
        stage("process.s*", MISHAPS[i]);
        SUCCEEDS(&test, e2b_command_kill(test.sandbox, e2b_command_pid(command), &test.error));
        check_none_holds_the_lock(&test);
        e2b_command_detach(command);
    }
    scene_close(&test);
}

static e2b_flow give_one_byte(void *context, char *buffer, size_t capacity, size_t *size) {
    (void)context, (void)capacity;
    *buffer = 'x';
    *size = 1;
    return E2B_STOP;
}

TEST(a_write_whose_source_cannot_be_read_twice_is_not_sent_again) {
    scene test = scene_open();
    stage("files.upload", MISHAPS[1]);
    e2b_part file = {"file", {.read = give_one_byte}};
    FAILS(&test, e2b_file_write_parts(test.sandbox, &file, 1, NULL, NULL, &test.error),
          E2B_ERROR_NETWORK, "");
    CHECK(test.error.may_have_taken_effect);
    CHECK(mock_count_requests("files.upload") == 1);
    scene_close(&test);
}

TEST(a_kill_that_fails_at_its_last_step_owns_up_to_the_first) {
    scene test = scene_open();
    e2b_command *command;
    SUCCEEDS(&test, e2b_command_start(test.sandbox, "sleep 600", NULL, &command, &test.error));
    mock_fault(JSON({"operation" : "process.sendSignal", "action" : "reply", "status" : 403}));
    FAILS(&test, e2b_command_kill(test.sandbox, e2b_command_pid(command), &test.error),
          E2B_ERROR_PERMISSION, "may have taken effect");
    CHECK(test.error.may_have_taken_effect);
    e2b_command_detach(command);
    scene_close(&test);
}
