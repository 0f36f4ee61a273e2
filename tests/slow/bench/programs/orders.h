/* How a measured client is driven. It reads orders, one to a line, and answers each with a number
 * that shows the work was done. The benchmark reads its clocks from outside, between orders. */
#ifndef BENCH_ORDERS_H
#define BENCH_ORDERS_H

#include <stdint.h>

typedef struct order {
    const char *name;
    uint64_t (*carry_out)(void *client, const char *argument);
} order;

/* Until the input ends. The last of `orders` has no name. */
void follow_orders(const order *orders, void *client);

uint64_t count_in(const char *argument);
_Noreturn void die(const char *reason);
/* Returns `memory`, or dies if it is NULL. */
void *needed(void *memory);

#endif
