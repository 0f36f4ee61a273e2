#include "common/loop/loop.h"

#include "common/loop/ending.h"

e2b_status loop_open(event_loop *loop, e2b_error *error) {
    static const char action[] = "set up the event loop";
    E2B__TRY(loop_check(uv_loop_init(&loop->uv), action, error));
    uv_timer_init(&loop->uv, &loop->alarm);
    int outcome = uv_async_init(&loop->uv, &loop->waker, NULL);
    if (outcome == 0) {
        ending_wakes(&loop->waker);
    } else {
        loop_close(loop);
    }
    return loop_check(outcome, action, error);
}

/* A timer may fire before the turn's wait, which would then go ahead. */
static void on_alarm(uv_timer_t *alarm) {
    uv_stop(alarm->loop);
}

void loop_turn(event_loop *loop, e2b__instant due) {
    bool is_due = due <= e2b__now();
    if (is_due || due == E2B__NEVER) {
        uv_timer_stop(&loop->alarm);
    } else {
        uv_update_time(&loop->uv);
        uv_timer_start(&loop->alarm, on_alarm, (uint64_t)e2b__ms_until(due), 0);
    }
    uv_run(&loop->uv, is_due ? UV_RUN_NOWAIT : UV_RUN_ONCE);
}

static void close_handle(uv_handle_t *handle, void *context) {
    (void)context;
    if (!uv_is_closing(handle)) {
        uv_close(handle, NULL);
    }
}

void loop_close(event_loop *loop) {
    ending_wakes(NULL);
    uv_walk(&loop->uv, close_handle, NULL);
    uv_run(&loop->uv, UV_RUN_DEFAULT);
    (void)uv_loop_close(&loop->uv);
}

e2b_status loop_catch(uv_loop_t *loop, uv_signal_t *handle, int signal_number,
                      uv_signal_cb on_signal, e2b_error *error) {
    int outcome = uv_signal_init(loop, handle);
    return loop_check(outcome < 0 ? outcome : uv_signal_start(handle, on_signal, signal_number),
                      "catch signals", error);
}
