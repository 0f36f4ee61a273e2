#include "http/sockets.h"

#include <stdlib.h>

enum {
    /* Sending one buffer of a body may take several turns, with nothing to show for them. */
    IDLE_TURNS_BEFORE_REST = 16,
    /* A rest is a guess, so it ends by itself. A wrong one costs no more than this. */
    REST_MS = 2
};

typedef struct sender {
    e2b__ring node;
    e2b__timer rest;
    e2b__loop *loop;
    int fd;
    int idle_turns;
} sender;

void e2b__sockets_init(e2b__sockets *sockets, e2b__loop *loop) {
    sockets->loop = loop;
    e2b__ring_init(&sockets->senders);
}

static sender *find(e2b__sockets *sockets, int fd) {
    E2B__FOR_EACH(sender, found, &sockets->senders, node) {
        if (found->fd == fd) {
            return found;
        }
    }
    return NULL;
}

static void forget(sender *self) {
    e2b__timer_set(&self->loop->timers, &self->rest, E2B__NEVER);
    e2b__ring_remove(&self->node);
    free(self);
}

void e2b__sockets_release(e2b__sockets *sockets) {
    for (e2b__ring *node = sockets->senders.next, *next; node != &sockets->senders; node = next) {
        next = node->next;
        forget(E2B__CONTAINER_OF(node, sender, node));
    }
}

static void end_rest(e2b__timer *timer) {
    sender *self = E2B__CONTAINER_OF(timer, sender, rest);
    e2b__timer_set(&self->loop->timers, timer, E2B__NEVER);
    (void)e2b__loop_watch(self->loop, self->fd, E2B__READABLE | E2B__WRITABLE);
}

void e2b__sockets_watch(e2b__sockets *sockets, int fd, unsigned events) {
    sender *known = find(sockets, fd);
    if (known) {
        forget(known);
    }
    /* Failing here would end every transfer for good. Unwatched, this one meets its timeout. */
    (void)e2b__loop_watch(sockets->loop, fd, events);
    /* Without memory it only goes without rest. */
    sender *made = events == (E2B__READABLE | E2B__WRITABLE) ? malloc(sizeof *made) : NULL;
    if (made) {
        *made = (sender){.rest.fire = end_rest, .loop = sockets->loop, .fd = fd};
        e2b__ring_append(&sockets->senders, &made->node);
    }
}

void e2b__sockets_note_turn(e2b__sockets *sockets, int fd, bool was_of_use) {
    sender *self = find(sockets, fd);
    if (!self) {
        return;
    }
    if (self->idle_turns < IDLE_TURNS_BEFORE_REST) {
        self->idle_turns = was_of_use ? 0 : self->idle_turns + 1;
    } else if (was_of_use) {
        self->idle_turns = 0;
        end_rest(&self->rest);
    } else {
        (void)e2b__loop_watch(self->loop, fd, E2B__READABLE);
        e2b__timer_set(&self->loop->timers, &self->rest, e2b__after(e2b__now(), REST_MS));
    }
}
