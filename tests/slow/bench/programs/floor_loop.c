/* libcurl's socket interface on epoll, the cheapest way that it has to hold many streams. */
#include "floor.h"
#include "orders.h"

#include <sys/epoll.h>
#include <unistd.h>

enum {
    /* Unpaced, libcurl opens a connection for nearly every stream. */
    OPENING_AT_ONCE = 4,
    EVENTS_PER_WAIT = 64
};

static int watch(CURL *easy, curl_socket_t socket, int what, void *context, void *is_known) {
    (void)easy;
    loop *self = context;
    struct epoll_event event = {.events = (what & CURL_POLL_IN ? EPOLLIN : 0) |
                                          (what & CURL_POLL_OUT ? EPOLLOUT : 0),
                                .data.fd = socket};
    int change = is_known ? EPOLL_CTL_MOD : EPOLL_CTL_ADD;
    epoll_ctl(self->poll_fd, what == CURL_POLL_REMOVE ? EPOLL_CTL_DEL : change, socket, &event);
    curl_multi_assign(self->multi, socket, self);
    return 0;
}

static int set_timeout(CURLM *multi, long timeout_ms, void *context) {
    (void)multi;
    ((loop *)context)->timeout_ms = timeout_ms;
    return 0;
}

void loop_open(loop *self) {
    *self = (loop){needed(curl_multi_init()), epoll_create1(0), .timeout_ms = -1};
    curl_multi_setopt(self->multi, CURLMOPT_SOCKETFUNCTION, watch);
    curl_multi_setopt(self->multi, CURLMOPT_SOCKETDATA, self);
    curl_multi_setopt(self->multi, CURLMOPT_TIMERFUNCTION, set_timeout);
    curl_multi_setopt(self->multi, CURLMOPT_TIMERDATA, self);
}

void loop_close(loop *self) {
    curl_multi_cleanup(self->multi);
    close(self->poll_fd);
}

/* Returns whether `awaited` has ended. Any other handle that ends was a held one. */
static bool take_turn(loop *self, const CURL *awaited) {
    struct epoll_event events[EVENTS_PER_WAIT];
    int left;
    int count = self->timeout_ms == 0
                    ? 0
                    : epoll_wait(self->poll_fd, events, EVENTS_PER_WAIT, (int)self->timeout_ms);
    if (count == 0) {
        self->timeout_ms = -1;
        curl_multi_socket_action(self->multi, CURL_SOCKET_TIMEOUT, 0, &left);
    }
    for (int i = 0; i < count; i++) {
        curl_multi_socket_action(self->multi, events[i].data.fd, 0, &left);
    }
    bool has_ended = false;
    for (const CURLMsg *message; (message = curl_multi_info_read(self->multi, &left));) {
        CURL *easy = message->easy_handle;
        handle_check(easy, message->data.result);
        curl_multi_remove_handle(self->multi, easy);
        has_ended = has_ended || easy == awaited;
        if (easy != awaited) {
            curl_easy_cleanup(easy);
            self->ended++;
        }
    }
    return has_ended;
}

static size_t count_answer(char *header, size_t unit, size_t count, void *context) {
    ((loop *)context)->answered += *header == '\r';
    return unit * count;
}

void loop_hold(loop *self, request *target, uint64_t count) {
    for (uint64_t added = 0; self->answered < count; take_turn(self, NULL)) {
        for (; added < count && added < self->answered + OPENING_AT_ONCE; added++) {
            CURL *easy = handle_new(&self->received);
            handle_aim(easy, target);
            curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, count_answer);
            curl_easy_setopt(easy, CURLOPT_HEADERDATA, self);
            curl_multi_add_handle(self->multi, easy);
        }
    }
}

void loop_perform(loop *self, CURL *easy) {
    curl_multi_add_handle(self->multi, easy);
    while (!take_turn(self, easy)) {
    }
}

void loop_finish(loop *self) {
    while (self->ended < self->answered) {
        take_turn(self, NULL);
    }
}
