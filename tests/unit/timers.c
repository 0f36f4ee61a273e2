#include "loop/timers.h"

#include "harness.h"

#include <limits.h>

static e2b_timers timers;
static e2b_instant latest_fired;
static size_t fired;

static void fire_in_order(e2b_timer *timer) {
    CHECK(timer->due >= latest_fired && timer->due != E2B_NEVER);
    latest_fired = timer->due;
    fired++;
}

static uint32_t next_random(uint32_t *state) {
    *state = *state * 1664525 + 1013904223;
    return *state >> 8;
}

static e2b_instant earliest_of(const e2b_timer *all, size_t count) {
    e2b_instant earliest = E2B_NEVER;
    for (size_t i = 0; i < count; i++) {
        earliest = all[i].due < earliest ? all[i].due : earliest;
    }
    return earliest;
}

/* The instants are just after boot, so all of them have passed. */
TEST(the_heap_keeps_its_order_through_any_moves_and_stops) {
    e2b_timer all[200];
    for (size_t i = 0; i < COUNT(all); i++) {
        all[i] = (e2b_timer){.fire = fire_in_order, .due = E2B_NEVER};
    }
    uint32_t state = 1;
    for (int step = 0; step < 5000; step++) {
        e2b_instant due = next_random(&state) % 4 == 0 ? E2B_NEVER : next_random(&state) % 500;
        e2b_timer_set(&timers, &all[next_random(&state) % COUNT(all)], due);
        CHECK((timers.earliest ? timers.earliest->due : E2B_NEVER) == earliest_of(all, COUNT(all)));
    }
    size_t running = 0;
    for (size_t i = 0; i < COUNT(all); i++) {
        running += all[i].due != E2B_NEVER;
    }
    fired = 0;
    e2b_timers_run(&timers);
    CHECK(fired == running && !timers.earliest);
}

static void fire_and_set_again(e2b_timer *timer) {
    fired++;
    e2b_timer_set(&timers, timer, e2b_now());
}

TEST(a_timer_that_sets_itself_waits_for_the_next_turn) {
    e2b_timer timer = {.fire = fire_and_set_again};
    e2b_timer_set(&timers, &timer, 1);
    fired = 0;
    e2b_timers_run(&timers);
    CHECK(fired == 1 && e2b_timers_wait_ms(&timers) == 0);

    e2b_timer_set(&timers, &timer, E2B_NEVER - 1);
    e2b_timers_run(&timers);
    CHECK(fired == 1 && e2b_timers_wait_ms(&timers) == INT_MAX);
    e2b_timer_set(&timers, &timer, E2B_NEVER);
    CHECK(e2b_timers_wait_ms(&timers) == -1);
}

TEST(a_delay_cannot_overflow) {
    CHECK(e2b_after(5, 2) == 2000005);
    CHECK(e2b_after(5, -1) == E2B_NEVER);
    CHECK(e2b_after(5, INT64_MAX) == E2B_NEVER);
}
