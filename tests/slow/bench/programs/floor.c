/* The floor's orders. `script`, `request`, `header` and `body` describe requests, and the others
 * send them. */
#include "floor.h"
#include "orders.h"

#include <stdlib.h>
#include <string.h>

typedef struct client {
    request *first;
    request *last;
    /* Scripts that are over, though held transfers may still point into them. */
    request *retired;
    CURL *easy;
    uint64_t received;
    loop loop;
} client;

static uint64_t begin_script(void *context, const char *unused) {
    (void)unused;
    client *self = context;
    if (self->last) {
        self->last->next = self->retired;
        self->retired = self->first;
    }
    self->first = self->last = NULL;
    return 1;
}

static uint64_t add_request(void *context, const char *url) {
    client *self = context;
    request *added = needed(calloc(1, sizeof *added));
    added->url = needed(strdup(url));
    *(self->last ? &self->last->next : &self->first) = added;
    self->last = added;
    return 1;
}

static uint64_t add_header(void *context, const char *line) {
    request *last = ((client *)context)->last;
    last->headers = needed(curl_slist_append(last->headers, line));
    return 1;
}

static uint64_t set_body(void *context, const char *path) {
    request_set_body(((client *)context)->last, path);
    return 1;
}

static uint64_t enlarge_buffers(void *context, const char *unused) {
    (void)unused;
    handle_enlarge(((client *)context)->easy);
    return 1;
}

static uint64_t repeat_script(client *self, const char *count, bool in_loop) {
    self->received = 0;
    for (uint64_t left = count_in(count); left > 0; left--) {
        for (request *next = self->first; next; next = next->next) {
            handle_aim(self->easy, next);
            if (in_loop) {
                loop_perform(&self->loop, self->easy);
            } else {
                handle_check(self->easy, curl_easy_perform(self->easy));
            }
        }
    }
    return self->received;
}

static uint64_t repeat(void *context, const char *count) {
    return repeat_script(context, count, false);
}

static uint64_t repeat_in_loop(void *context, const char *count) {
    return repeat_script(context, count, true);
}

static uint64_t hold(void *context, const char *count) {
    client *self = context;
    loop_hold(&self->loop, self->first, count_in(count));
    return self->loop.answered;
}

static uint64_t finish(void *context, const char *unused) {
    (void)unused;
    client *self = context;
    loop_finish(&self->loop);
    return self->loop.ended;
}

int main(void) {
    static const order orders[] = {
        {"script", begin_script},
        {"request", add_request},
        {"header", add_header},
        {"body", set_body},
        {"enlarge", enlarge_buffers},
        {"repeat", repeat},
        {"repeat-in-loop", repeat_in_loop},
        {"hold", hold},
        {"finish", finish},
        {0},
    };
    client self = {0};
    self.easy = handle_new(&self.received);
    loop_open(&self.loop);
    follow_orders(orders, &self);
    curl_easy_cleanup(self.easy);
    loop_close(&self.loop);
    requests_free(self.first);
    requests_free(self.retired);
    return 0;
}
