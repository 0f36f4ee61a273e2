#include "loop/timers.h"

#include <limits.h>
#include <stddef.h>
#include <time.h>

enum {
    NANOSECONDS_PER_MS = 1000000
};

e2b_instant e2b_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (e2b_instant)now.tv_sec * 1000 * NANOSECONDS_PER_MS + now.tv_nsec;
}

e2b_instant e2b_after(e2b_instant start, int64_t delay_ms) {
    if (delay_ms < 0 || delay_ms >= (E2B_NEVER - start) / NANOSECONDS_PER_MS) {
        return E2B_NEVER;
    }
    return start + delay_ms * NANOSECONDS_PER_MS;
}

int64_t e2b_ms_until(e2b_instant due) {
    if (due == E2B_NEVER) {
        return -1;
    }
    int64_t left = due - e2b_now();
    return left > 0 ? (left - 1) / NANOSECONDS_PER_MS + 1 : 1;
}

/* Joins two roots, either of which may be NULL. */
static e2b_timer *meld(e2b_timer *left, e2b_timer *right) {
    if (!left || !right) {
        return left ? left : right;
    }
    e2b_timer *root = right->due < left->due ? right : left;
    e2b_timer *child = root == left ? right : left;
    child->previous = root;
    child->sibling = root->child;
    if (root->child) {
        root->child->previous = child;
    }
    root->child = child;
    return root;
}

static e2b_timer *take_first(e2b_timer **siblings) {
    e2b_timer *first = *siblings;
    if (first) {
        *siblings = first->sibling;
        first->sibling = first->previous = NULL;
    }
    return first;
}

/* In pairs, and then from last to first: the two passes keep the heap shallow. */
static e2b_timer *meld_siblings(e2b_timer *siblings) {
    e2b_timer *pairs = NULL;
    while (siblings) {
        e2b_timer *first = take_first(&siblings);
        e2b_timer *pair = meld(first, take_first(&siblings));
        pair->sibling = pairs;
        pairs = pair;
    }
    e2b_timer *root = NULL;
    while (pairs) {
        root = meld(root, take_first(&pairs));
    }
    return root;
}

static void stop(e2b_timers *timers, e2b_timer *timer) {
    if (timer == timers->earliest) {
        timers->earliest = NULL;
    } else if (timer->previous) {
        *(timer->previous->child == timer ? &timer->previous->child : &timer->previous->sibling) =
            timer->sibling;
        if (timer->sibling) {
            timer->sibling->previous = timer->previous;
        }
    }
    timers->earliest = meld(timers->earliest, meld_siblings(timer->child));
    timer->child = timer->sibling = timer->previous = NULL;
}

void e2b_timer_set(e2b_timers *timers, e2b_timer *timer, e2b_instant due) {
    stop(timers, timer);
    timer->due = due;
    if (due != E2B_NEVER) {
        timers->earliest = meld(timers->earliest, timer);
    }
}

int e2b_timers_wait_ms(const e2b_timers *timers) {
    if (!timers->earliest) {
        return -1;
    }
    int64_t left = timers->earliest->due - e2b_now();
    int64_t wait_ms = left > 0 ? (left - 1) / NANOSECONDS_PER_MS + 1 : 0;
    return wait_ms < INT_MAX ? (int)wait_ms : INT_MAX;
}

void e2b_timers_run(e2b_timers *timers) {
    e2b_instant now = timers->earliest ? e2b_now() : 0;
    while (timers->earliest && timers->earliest->due < now) {
        e2b_timer *timer = timers->earliest;
        stop(timers, timer);
        timer->fire(timer);
    }
}
