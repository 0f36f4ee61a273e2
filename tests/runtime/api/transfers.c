/* Sources and sinks: memory, descriptors and callbacks. */
#include "pattern.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    SIZE = 700000 /* Several of libcurl's buffers. */
};

static char contents[SIZE];

static e2b_bytes fill_contents(void) {
    size_t size;
    pattern_read(&(pattern){.size = SIZE}, contents, SIZE, &size);
    return (e2b_bytes){contents, size};
}

static e2b_status upload(const scene *test, e2b_source source) {
    e2b_files_upload_request request = upload_from(test, source);
    return e2b_files_upload(test->client, &request, NULL, NULL);
}

static e2b_status download(const scene *test, e2b_sink sink) {
    e2b_files_download_request request = download_to(test, sink);
    return e2b_files_download(test->client, &request, NULL, NULL);
}

DEFINE_DONE(on_uploaded, e2b_files_upload_result)
DEFINE_DONE(on_downloaded, e2b_files_download_result)

TEST(memory_is_copied_at_the_start_and_comes_back_with_a_nul) {
    scene test = scene_open();
    ending end = {0};
    e2b_files_upload_request put = upload_from(&test, (e2b_source){.bytes = fill_contents()});
    REQUIRE(e2b_files_upload_async(test.client, &put, on_uploaded, &end, NULL, NULL) == E2B_OK);
    memset(contents, 0, SIZE);
    drive_until(test.client, &end.count, 1);

    e2b_files_download_request get = download_to(&test, (e2b_sink){0});
    e2b_files_download_result *got;
    REQUIRE(e2b_files_download(test.client, &get, &got, NULL) == E2B_OK);
    REQUIRE(got->body.size == SIZE);
    CHECK(memcmp(got->body.data, fill_contents().data, SIZE) == 0 && !got->body.data[SIZE]);
    e2b_free(got);
    scene_close_at_rest(&test);
}

TEST(a_descriptor_is_used_from_where_it_stands_and_left_open) {
    scene test = scene_open();
    FILE *file = tmpfile();
    REQUIRE(file);
    int fd = fileno(file);
    CHECK_STATUS(upload(&test, (e2b_source){.bytes = fill_contents()}), E2B_OK);
    CHECK(write(fd, "skip", 4) == 4);
    CHECK_STATUS(download(&test, (e2b_sink){.fd = E2B_SOME(fd)}), E2B_OK);
    CHECK(lseek(fd, 0, SEEK_CUR) == SIZE + 4 && lseek(fd, 4, SEEK_SET) == 4);

    CHECK_STATUS(upload(&test, (e2b_source){.bytes = {"other", 5}}), E2B_OK);
    CHECK_STATUS(upload(&test, (e2b_source){.fd = E2B_SOME(fd)}), E2B_OK);
    pattern_check_file(&test, SIZE);
    CHECK(fclose(file) == 0);
    scene_close_at_rest(&test);
}

TEST(a_pipe_is_read_to_its_end) {
    scene test = scene_open();
    int ends[2];
    REQUIRE(pipe(ends) == 0);
    CHECK(write(ends[1], fill_contents().data, 1000) == 1000);
    close(ends[1]);
    CHECK_STATUS(upload(&test, (e2b_source){.fd = E2B_SOME(ends[0])}), E2B_OK);
    pattern_check_file(&test, 1000);
    close(ends[0]);
    scene_close_at_rest(&test);
}

TEST(parts_may_mix_their_sources_but_not_go_with_a_body) {
    scene test = scene_open();
    pattern source = {.size = SIZE};
    e2b_files_upload_request request = {
        .sandbox = scene_access(&test),
        .parts =
            E2B_LIST(e2b_part, {"a \"é\".txt", {.bytes = {"x", 1}}},
                     {"file", {.read = pattern_read, .context = &source}}, {.filename = "nil"})};
    e2b_files_upload_result *written;
    REQUIRE(e2b_files_upload(test.client, &request, &written, NULL) == E2B_OK);
    REQUIRE(written->body.count == 3);
    CHECK_TEXT(written->body.items[0].name, "a \"é\".txt");
    pattern_check_file(&test, SIZE);
    e2b_free(written);

    request.body.fd.value = STDERR_FILENO;
    CHECK_STATUS(e2b_files_upload(test.client, &request, NULL, NULL), E2B_ERROR_INVALID_ARGUMENT);
    scene_close_at_rest(&test);
}

static void resume_piece_by_piece(e2b_client *client, e2b_call *call, pattern *self) {
    for (int expected = 1; self->position < SIZE; expected++) {
        drive_until(client, &self->pieces, expected);
        drive_a_while(client);
        REQUIRE(self->pieces == expected);
        e2b_call_resume(self->end.count == 0 ? call : NULL);
    }
    drive_until(client, &self->end.count, 1);
    CHECK_TEXT(self->end.error.message, "");
    CHECK(self->position == SIZE && !self->differs);
}

TEST(a_source_and_a_sink_can_pause) {
    scene test = scene_open();
    e2b_call *call;
    pattern source = {.size = SIZE, .answer = E2B_PAUSE};
    e2b_files_upload_request put =
        upload_from(&test, (e2b_source){.read = pattern_read, .context = &source});
    REQUIRE(e2b_files_upload_async(test.client, &put, on_uploaded, &source, &call, NULL) == E2B_OK);
    resume_piece_by_piece(test.client, call, &source);

    pattern sink = {.answer = E2B_PAUSE};
    e2b_files_download_request get =
        download_to(&test, (e2b_sink){.write = pattern_write, .context = &sink});
    REQUIRE(e2b_files_download_async(test.client, &get, on_downloaded, &sink, &call, NULL) ==
            E2B_OK);
    resume_piece_by_piece(test.client, call, &sink);
    scene_close_at_rest(&test);
}

TEST(a_source_that_fails_fails_the_call) {
    scene test = scene_open();
    pattern aborting = {.size = SIZE, .answer = E2B_ABORT};
    e2b_source source = {.read = pattern_read, .context = &aborting};
    CHECK_STATUS(upload(&test, source), E2B_ERROR_CANCELLED);

    source.context = &(pattern){.size = 10};
    E2B_SET(source.size, 11);
    CHECK_STATUS(upload(&test, source), E2B_ERROR_INCOMPLETE);

    source.bytes = fill_contents();
    CHECK_STATUS(upload(&test, source), E2B_ERROR_INVALID_ARGUMENT);
    CHECK_STATUS(upload(&test, (e2b_source){.fd = E2B_SOME(-1)}), E2B_ERROR_SYSTEM);
    scene_close_at_rest(&test);
}

TEST(a_sink_gets_no_error_body_and_can_stop_or_fail) {
    scene test = scene_open();
    pattern stopping = {.answer = E2B_STOP};
    e2b_sink sink = {.write = pattern_write, .context = &stopping};
    CHECK_STATUS(download(&test, sink), E2B_ERROR_NOT_FOUND);
    CHECK(stopping.pieces == 0);

    CHECK_STATUS(upload(&test, (e2b_source){.bytes = fill_contents()}), E2B_OK);
    CHECK_STATUS(download(&test, sink), E2B_OK);
    CHECK(stopping.pieces == 1);

    int full = open("/dev/full", O_WRONLY | O_CLOEXEC);
    CHECK_STATUS(download(&test, (e2b_sink){.fd = E2B_SOME(full)}), E2B_ERROR_SYSTEM);
    close(full);
    scene_close_at_rest(&test);
}
