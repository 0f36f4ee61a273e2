#include "loop/timers.h"

#include "base/posix.h"

#include <limits.h>
#include <stddef.h>

enum {
    NANOSECONDS_PER_MS = 1000000
};

e2b__instant e2b__now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (e2b__instant)now.tv_sec * 1000 * NANOSECONDS_PER_MS + now.tv_nsec;
}

e2b__instant e2b__after(e2b__instant start, int64_t delay_ms) {
    if (delay_ms < 0 || delay_ms >= (E2B__NEVER - start) / NANOSECONDS_PER_MS) {
        return E2B__NEVER;
    }
    return start + delay_ms * NANOSECONDS_PER_MS;
}

int64_t e2b__ms_until(e2b__instant due) {
    if (due == E2B__NEVER) {
        return -1;
    }
    int64_t left = due - e2b__now();
    return left > 0 ? (left - 1) / NANOSECONDS_PER_MS + 1 : 1;
}

/* Joins two roots, either of which may be NULL. */
static e2b__timer *meld(e2b__timer *left, e2b__timer *right) {
    if (!left || !right) {
        return left ? left : right;
    }
    e2b__timer *root = right->due < left->due ? right : left;
    e2b__timer *child = root == left ? right : left;
    child->previous = root;
    child->sibling = root->child;
    if (root->child) {
        root->child->previous = child;
    }
    root->child = child;
    return root;
}

static e2b__timer *take_first(e2b__timer **siblings) {
    e2b__timer *first = *siblings;
    if (first) {
        *siblings = first->sibling;
        first->sibling = first->previous = NULL;
    }
    return first;
}

/* In pairs, and then from last to first: the two passes keep the heap shallow. */
static e2b__timer *meld_siblings(e2b__timer *siblings) {
    e2b__timer *pairs = NULL;
    while (siblings) {
        e2b__timer *first = take_first(&siblings);
        e2b__timer *pair = meld(first, take_first(&siblings));
        pair->sibling = pairs;
        pairs = pair;
    }
    e2b__timer *root = NULL;
    while (pairs) {
        root = meld(root, take_first(&pairs));
    }
    return root;
}

static void stop(e2b__timers *timers, e2b__timer *timer) {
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

void e2b__timer_set(e2b__timers *timers, e2b__timer *timer, e2b__instant due) {
    stop(timers, timer);
    timer->due = due;
    if (due != E2B__NEVER) {
        timers->earliest = meld(timers->earliest, timer);
    }
}

int e2b__timers_wait_ms(const e2b__timers *timers) {
    if (!timers->earliest) {
        return -1;
    }
    int64_t left = timers->earliest->due - e2b__now();
    int64_t wait_ms = left > 0 ? (left - 1) / NANOSECONDS_PER_MS + 1 : 0;
    return wait_ms < INT_MAX ? (int)wait_ms : INT_MAX;
}

void e2b__timers_run(e2b__timers *timers) {
    e2b__instant now = timers->earliest ? e2b__now() : 0;
    while (timers->earliest && timers->earliest->due < now) {
        e2b__timer *timer = timers->earliest;
        stop(timers, timer);
        timer->fire(timer);
    }
}
