/* A host's own loop, which is told of the client's sockets. */
#include "scene.h"

#include <fcntl.h>
#include <poll.h>

enum {
    MOST_SOCKETS = 32,
    PATIENCE_MS = 60000
};

typedef struct host {
    struct pollfd sockets[MOST_SOCKETS];
    size_t count;
} host;

static void on_watch(void *context, e2b_socket socket, unsigned events) {
    host *self = context;
    size_t at = 0;
    while (at < self->count && self->sockets[at].fd != socket) {
        at++;
    }
    CHECK(fcntl((int)socket, F_GETFD) >= 0);
    REQUIRE(at < MOST_SOCKETS && (events || at < self->count));
    self->count += at == self->count;
    self->sockets[at] =
        (struct pollfd){.fd = (int)socket,
                        .events = (short)((events & E2B_SOCKET_READABLE ? POLLIN : 0) |
                                          (events & E2B_SOCKET_WRITABLE ? POLLOUT : 0))};
    if (!events) {
        self->sockets[at] = self->sockets[--self->count];
    }
}

/* Only a socket ends a long wait, and the client runs only when it has asked to. */
static void take_turn(host *self, e2b_client *client) {
    int timeout = e2b_client_timeout(client);
    bool is_long = timeout < 0 || timeout > PATIENCE_MS / 2;
    REQUIRE(poll(self->sockets, self->count, is_long ? PATIENCE_MS : timeout) > 0 || !is_long);
    REQUIRE(e2b_client_process(client, 0, NULL) == E2B_OK);
}

TEST(the_watched_sockets_are_enough_to_drive_calls) {
    scene test = scene_open();
    host loop = {0};
    transcript seen[3] = {0};
    e2b_client_watch_sockets(test.client, on_watch, &loop);
    for (size_t i = 0; i < COUNT(seen); i++) {
        SUCCEEDS(&test, e2b_command_run_async(test.sandbox, "echo hello", NULL, keep_command_result,
                                              &seen[i], NULL, &test.error));
    }
    while (e2b_client_pending(test.client) > 0) {
        take_turn(&loop, test.client);
    }
    for (size_t i = 0; i < COUNT(seen); i++) {
        REQUIRE(seen[i].result);
        CHECK_TEXT(((e2b_command_result *)seen[i].result)->out.data, "hello\n");
        e2b_free(seen[i].result);
    }
    scene_close(&test);
    CHECK(loop.count == 0);
}

TEST(a_wake_is_seen_once_and_a_new_watcher_takes_over) {
    e2b_client *client;
    host first = {0};
    host second = {0};
    REQUIRE(e2b_client_new(NULL, &client, NULL) == E2B_OK);
    e2b_client_watch_sockets(client, on_watch, &first);
    e2b_client_watch_sockets(client, on_watch, &second);
    CHECK(first.count == 0 && second.count == 1);
    CHECK(e2b_client_timeout(client) == -1 && poll(second.sockets, second.count, 0) == 0);
    e2b_client_wake(client);
    CHECK(poll(second.sockets, second.count, 0) == 1);
    CHECK_STATUS(e2b_client_process(client, 0, NULL), E2B_OK);
    CHECK(poll(second.sockets, second.count, 0) == 0);
    e2b_client_watch_sockets(client, NULL, NULL);
    CHECK(second.count == 0);
    e2b_client_free(client);
}
