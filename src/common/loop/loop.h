/* The programs' event loop. */
#ifndef E2B_COMMON_LOOP_LOOP_H
#define E2B_COMMON_LOOP_LOOP_H

#include "base/fail.h"
#include "loop/timers.h"

#include <uv.h>

/* Callbacks only take notes, and whoever turns the loop acts on them between turns. */
typedef struct event_loop {
    uv_loop_t uv;
    uv_timer_t alarm;
    uv_async_t waker;
} event_loop;

/* Close it only if it succeeds. A program has one open at a time. */
e2b_status loop_open(event_loop *loop, e2b_error *error);
/* Waits until something happens, an ending signal included, or until `due`. */
void loop_turn(event_loop *loop, e2b__instant due);
/* Closes the handles that are still open too, so their memory must last until now. */
void loop_close(event_loop *loop);

/* For a signal that needs no answer while the loop is not turning. */
e2b_status loop_catch(uv_loop_t *loop, uv_signal_t *handle, int signal_number,
                      uv_signal_cb on_signal, e2b_error *error);

/* For what libuv returned: E2B_OK, or "cannot <action>: <cause>". */
static inline e2b_status loop_check(int outcome, const char *action, e2b_error *error) {
    return outcome >= 0
               ? E2B_OK
               : E2B__FAIL(error, E2B_ERROR_SYSTEM, "cannot %s: %s", action, uv_strerror(outcome));
}

#endif
