#include "loop/timers.h"

#include "harness.h"

#include <limits.h>

static e2b__timers timers;
static e2b__instant latest_fired;
static size_t fired;

static void fire_in_order(e2b__timer *timer) {
    CHECK(timer->due >= latest_fired && timer->due != E2B__NEVER);
    latest_fired = timer->due;
    fired++;
}

static uint32_t next_random(uint32_t *state) {
    *state = *state * 1664525 + 1013904223;
    return *state >> 8;
}

static e2b__instant earliest_of(const e2b__timer *all, size_t count) {
    e2b__instant earliest = E2B__NEVER;
    for (size_t i = 0; i < count; i++) {
        earliest = all[i].due < earliest ? all[i].due : earliest;
    }
    return earliest;
}

/* The instants are just after boot, so all of them have passed. */
TEST(the_heap_keeps_its_order_through_any_moves_and_stops) {
    e2b__timer all[200];
    for (size_t i = 0; i < COUNT(all); i++) {
        all[i] = (e2b__timer){.fire = fire_in_order, .due = E2B__NEVER};
    }
    uint32_t state = 1;
    for (int step = 0; step < 5000; step++) {
        e2b__instant due = next_random(&state) % 4 == 0 ? E2B__NEVER : next_random(&state) % 500;
        e2b__timer_set(&timers, &all[next_random(&state) % COUNT(all)], due);
        CHECK((timers.earliest ? timers.earliest->due : E2B__NEVER) ==
              earliest_of(all, COUNT(all)));
    }
    size_t running = 0;
    for (size_t i = 0; i < COUNT(all); i++) {
        running += all[i].due != E2B__NEVER;
    }
    fired = 0;
    e2b__timers_run(&timers);
    CHECK(fired == running && !timers.earliest);
}

static void fire_and_set_again(e2b__timer *timer) {
    fired++;
    e2b__timer_set(&timers, timer, e2b__now());
}

TEST(a_timer_that_sets_itself_waits_for_the_next_turn) {
    e2b__timer timer = {.fire = fire_and_set_again};
    e2b__timer_set(&timers, &timer, 1);
    fired = 0;
    e2b__timers_run(&timers);
    CHECK(fired == 1 && e2b__timers_wait_ms(&timers) == 0);

    e2b__timer_set(&timers, &timer, E2B__NEVER - 1);
    e2b__timers_run(&timers);
    CHECK(fired == 1 && e2b__timers_wait_ms(&timers) == INT_MAX);
    e2b__timer_set(&timers, &timer, E2B__NEVER);
    CHECK(e2b__timers_wait_ms(&timers) == -1);
}

TEST(a_delay_cannot_overflow) {
    CHECK(e2b__after(5, 2) == 2000005);
    CHECK(e2b__after(5, -1) == E2B__NEVER);
    CHECK(e2b__after(5, INT64_MAX) == E2B__NEVER);
}
