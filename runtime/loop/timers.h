/* Timers in a pairing heap. Its links live inside the timers, so setting one cannot fail. */
#ifndef E2B_LOOP_TIMERS_H
#define E2B_LOOP_TIMERS_H

#include <stdint.h>

/* Nanoseconds on the monotonic clock. */
typedef int64_t e2b__instant;
#define E2B__NEVER INT64_MAX

/* Zero it and set `fire`. */
typedef struct e2b__timer {
    void (*fire)(struct e2b__timer *timer);
    e2b__instant due;
    struct e2b__timer *child;
    struct e2b__timer *sibling;
    struct e2b__timer *previous; /* The sibling before it, or else its parent. */
} e2b__timer;

typedef struct e2b__timers {
    e2b__timer *earliest;
} e2b__timers;

e2b__instant e2b__now(void);
/* E2B__NEVER for a negative or an enormous delay. */
e2b__instant e2b__after(e2b__instant start, int64_t delay_ms);
/* A timeout that ends no sooner than `due`: at least 1, or -1 for E2B__NEVER. */
int64_t e2b__ms_until(e2b__instant due);

/* Sets or moves a timer, which then fires once. E2B__NEVER stops it. */
void e2b__timer_set(e2b__timers *timers, e2b__timer *timer, e2b__instant due);

/* Milliseconds until the next timer, rounded up, or -1. */
int e2b__timers_wait_ms(const e2b__timers *timers);
/* Fires the timers that are due. Those that they set wait for the next turn. */
void e2b__timers_run(e2b__timers *timers);

#endif
