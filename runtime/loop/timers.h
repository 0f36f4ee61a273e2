/* Timers in a pairing heap. Its links live inside the timers, so setting one cannot fail. */
#ifndef E2B_LOOP_TIMERS_H
#define E2B_LOOP_TIMERS_H

#include <stdint.h>

/* Nanoseconds on the monotonic clock. */
typedef int64_t e2b_instant;
#define E2B_NEVER INT64_MAX

/* Zero it and set `fire`. */
typedef struct e2b_timer {
    void (*fire)(struct e2b_timer *timer);
    e2b_instant due;
    struct e2b_timer *child;
    struct e2b_timer *sibling;
    struct e2b_timer *previous; /* The sibling before it, or else its parent. */
} e2b_timer;

typedef struct e2b_timers {
    e2b_timer *earliest;
} e2b_timers;

e2b_instant e2b_now(void);
/* E2B_NEVER for a negative or an enormous delay. */
e2b_instant e2b_after(e2b_instant start, int64_t delay_ms);
/* A timeout that ends no sooner than `due`: at least 1, or -1 for E2B_NEVER. */
int64_t e2b_ms_until(e2b_instant due);

/* Sets or moves a timer, which then fires once. E2B_NEVER stops it. */
void e2b_timer_set(e2b_timers *timers, e2b_timer *timer, e2b_instant due);

/* Milliseconds until the next timer, rounded up, or -1. */
int e2b_timers_wait_ms(const e2b_timers *timers);
/* Fires the timers that are due. Those that they set wait for the next turn. */
void e2b_timers_run(e2b_timers *timers);

#endif
