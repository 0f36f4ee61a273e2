/* A call that waits for something local holds up no other. Were the loop to block in any of these,
 * the test could never go on to end the wait. */
#define _GNU_SOURCE /* NOLINT: for RTLD_NEXT. */
#include "scene.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <netdb.h>
#include <poll.h>
#include <stdatomic.h>
#include <unistd.h>

enum {
    LARGE = 1 << 20,
    PATIENCE_TURNS = 2000,
    TURN_MS = 10
};

DEFINE_KEEP(keep_written, e2b_envd_entry_info_list)
DEFINE_KEEP(keep_content, e2b_file_content)

TEST(a_silent_source_waits_beside_other_calls) {
    scene test = scene_open();
    int ends[2];
    transcript seen = {0};
    REQUIRE(pipe(ends) == 0);
    e2b_part file = {"piped", {.fd = E2B_SOME(ends[0])}};
    SUCCEEDS(&test, e2b_file_write_parts_async(test.sandbox, &file, 1, NULL, keep_written, &seen,
                                               NULL, &test.error));
    for (const char *at = "slow"; *at; at++) {
        CHECK_PRINTS(&test, "echo meanwhile", "meanwhile\n");
        REQUIRE(write(ends[1], at, 1) == 1);
    }
    close(ends[1]);
    drive_until(test.client, &seen.end.count, 1);
    CHECK_ERROR(seen.end.error, E2B_OK, "");
    CHECK_PRINTS(&test, "cat piped", "slow");
    e2b_free(seen.result);
    close(ends[0]);
    scene_close_at_rest(&test);
}

TEST(a_silent_source_meets_the_calls_timeout) {
    scene test = scene_open();
    int ends[2];
    REQUIRE(pipe(ends) == 0);
    e2b_part file = {"piped", {.fd = E2B_SOME(ends[0])}};
    FAILS(&test,
          e2b_file_write_parts(test.sandbox, &file, 1,
                               &(e2b_file_write_options){.call.timeout_ms = 500}, NULL,
                               &test.error),
          E2B_ERROR_TIMEOUT, "within 500 ms");
    close(ends[0]);
    close(ends[1]);
    scene_close_at_rest(&test);
}

TEST(a_full_sink_waits_beside_other_calls_and_loses_nothing) {
    static char sent[LARGE];
    static char received[LARGE];
    for (size_t i = 0; i < LARGE; i++) {
        sent[i] = (char)(i % 251);
    }
    scene test = scene_open();
    int ends[2];
    transcript seen = {0};
    size_t size = 0;
    REQUIRE(pipe(ends) == 0);
    SUCCEEDS(&test, e2b_file_write(test.sandbox, "large", sent, LARGE, NULL, &test.error));
    e2b_file_read_options options = {.sink.fd = E2B_SOME(ends[1])};
    SUCCEEDS(&test, e2b_file_read_async(test.sandbox, "large", &options, keep_content, &seen, NULL,
                                        &test.error));
    CHECK_PRINTS(&test, "sleep 0.2; echo meanwhile", "meanwhile\n");
    CHECK(seen.end.count == 0);
    for (struct pollfd ready = {ends[0], POLLIN, 0};
         poll(&ready, 1, 0) == 1 || seen.end.count == 0;) {
        size += ready.revents ? (size_t)read(ends[0], received + size, LARGE - size) : 0;
        e2b_client_process(test.client, ready.revents ? 0 : TURN_MS, NULL);
    }
    CHECK_ERROR(seen.end.error, E2B_OK, "");
    CHECK(size == LARGE && memcmp(sent, received, LARGE) == 0);
    e2b_free(seen.result);

    options.call.timeout_ms = 500;
    FAILS(&test, e2b_file_read(test.sandbox, "large", &options, NULL, &test.error),
          E2B_ERROR_TIMEOUT, "within 500 ms");
    close(ends[0]);
    close(ends[1]);
    scene_close_at_rest(&test);
}

TEST(a_terminal_that_nobody_reads_meets_the_calls_timeout) {
    scene test = scene_open();
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    REQUIRE(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    int terminal = open(ptsname(master), O_WRONLY | O_NOCTTY);
    CHECK_PRINTS(&test, "seq 100000 >lines", "");
    e2b_file_read_options options = {.sink.fd = E2B_SOME(terminal), .call.timeout_ms = 1000};
    FAILS(&test, e2b_file_read(test.sandbox, "lines", &options, NULL, &test.error),
          E2B_ERROR_TIMEOUT, "within 1000 ms");
    char shown[7] = "";
    CHECK(read(master, shown, sizeof shown - 1) > 0 && !(fcntl(terminal, F_GETFL) & O_NONBLOCK));
    CHECK_TEXT(shown, "1\r\n2\r\n");
    close(terminal);
    close(master);
    scene_close_at_rest(&test);
}

static atomic_int look_ups_begun;
static atomic_int look_ups_ended;
static atomic_bool may_answer;

/* Stands in for the C library's, as a resolver that is silent about one name. */
__attribute__((visibility("default"))) int
getaddrinfo(const char *name, const char *service, /* NOLINT(readability-inconsistent-*) */
            const struct addrinfo *hints, struct addrinfo **found) {
    if (!name || strcmp(name, "silent.invalid") != 0) {
        __typeof__(getaddrinfo) *usual;
        memcpy(&usual, &(void *){dlsym(RTLD_NEXT, "getaddrinfo")}, sizeof usual);
        return usual(name, service, hints, found);
    }
    look_ups_begun++;
    for (int turn = 0; !may_answer && turn < PATIENCE_TURNS; turn++) {
        poll(NULL, 0, TURN_MS);
    }
    look_ups_ended++;
    return EAI_NONAME;
}

DEFINE_DONE(on_listed, e2b_sandboxes_list_result)

TEST(a_cancel_does_not_wait_for_a_name) {
    e2b_client *client;
    e2b_call *call;
    ending end = {0};
    REQUIRE(e2b_client_new(&(e2b_client_options){.api_url = "http://silent.invalid"}, &client,
                           NULL) == E2B_OK);
    REQUIRE(e2b_sandboxes_list_async(client, NULL, on_listed, &end, &call, NULL) == E2B_OK);
    while (look_ups_begun == 0 && end.count == 0) {
        e2b_client_process(client, TURN_MS, NULL);
    }
    e2b_call_cancel(call);
    drive_until(client, &end.count, 1);
    CHECK_ERROR(end.error, E2B_ERROR_CANCELLED, "");
    e2b_client_free(client);
    CHECK(look_ups_begun == 1 && look_ups_ended == 0);
    may_answer = true;
    poll(NULL, 0, 10 * TURN_MS); /* For its thread to free what it holds. */
}
