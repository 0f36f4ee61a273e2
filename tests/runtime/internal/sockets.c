#include "http/sockets.h"

#include "harness.h"

#include <sys/socket.h>
#include <unistd.h>

enum {
    BOTH = E2B__READABLE | E2B__WRITABLE,
    MANY_TURNS = 100
};

/* A socket that can be read and written all along, so its events are those that are watched. */
typedef struct scene {
    e2b__loop loop;
    e2b__sockets sockets;
    int ends[2];
} scene;

static void open_scene(scene *self) {
    CHECK(e2b__loop_open(&self->loop, NULL) == E2B_OK);
    CHECK(socketpair(AF_UNIX, SOCK_STREAM, 0, self->ends) == 0);
    CHECK(write(self->ends[1], "a", 1) == 1);
    e2b__sockets_init(&self->sockets, &self->loop);
    e2b__sockets_watch(&self->sockets, self->ends[0], BOTH);
}

static void close_scene(scene *self) {
    e2b__sockets_release(&self->sockets);
    CHECK(e2b__timers_wait_ms(&self->loop.timers) == -1);
    e2b__loop_close(&self->loop);
    close(self->ends[0]);
    close(self->ends[1]);
}

static void note_events(void *context, int fd, unsigned events) {
    (void)fd;
    *(unsigned *)context = events;
}

static unsigned watched(scene *self) {
    unsigned events = 0;
    CHECK(e2b__loop_wait(&self->loop, 0, note_events, &events, NULL) == E2B_OK);
    return events;
}

static void idle(scene *self, int turns) {
    for (int i = 0; i < turns; i++) {
        e2b__sockets_note_turn(&self->sockets, self->ends[0], false);
    }
}

static void run_out_timers(scene *self) {
    while (e2b__timers_wait_ms(&self->loop.timers) >= 0) {
        e2b__timers_run(&self->loop.timers);
    }
}

TEST(an_idle_sender_rests_until_its_time_is_up_or_it_is_of_use) {
    scene self;
    open_scene(&self);
    idle(&self, MANY_TURNS);
    CHECK(watched(&self) == E2B__READABLE);
    run_out_timers(&self);
    CHECK(watched(&self) == BOTH);

    idle(&self, 1);
    CHECK(watched(&self) == E2B__READABLE);
    e2b__sockets_note_turn(&self.sockets, self.ends[0], true);
    CHECK(watched(&self) == BOTH);
    idle(&self, MANY_TURNS);
    close_scene(&self);
}

TEST(a_sender_that_is_often_of_use_never_rests) {
    scene self;
    open_scene(&self);
    for (int i = 0; i < MANY_TURNS; i++) {
        idle(&self, 8);
        CHECK(watched(&self) == BOTH);
        e2b__sockets_note_turn(&self.sockets, self.ends[0], true);
    }
    close_scene(&self);
}

TEST(the_end_of_a_rest_does_not_undo_a_later_wish) {
    for (unsigned events = 0; events < BOTH; events++) {
        scene self;
        open_scene(&self);
        idle(&self, MANY_TURNS);
        e2b__sockets_watch(&self.sockets, self.ends[0], events);
        idle(&self, MANY_TURNS);
        run_out_timers(&self);
        CHECK(watched(&self) == events);
        close_scene(&self);
    }
}
