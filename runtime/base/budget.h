/* The memory that reading one message may spend on its structure. Two bytes of JSON or protobuf can
 * ask for hundreds, so a limit on a message's size does not bound that. */
#ifndef E2B_BASE_BUDGET_H
#define E2B_BASE_BUDGET_H

#include "base/fail.h"

#include <stdint.h>

enum {
    /* What a value takes in a cJSON tree. Structs count as values of this size too. */
    E2B__VALUE_COST = 128,
    /* In a message to the MCP server, and in a tool's arguments. */
    E2B__MOST_ARGUMENT_VALUES = 100000
};

typedef struct e2b__budget {
    size_t most_values;
    size_t bytes_left;
    bool is_spent;
} e2b__budget;

static inline e2b__budget e2b__budget_of(size_t most_values) {
    bool is_endless = most_values > SIZE_MAX / E2B__VALUE_COST;
    return (e2b__budget){most_values, is_endless ? SIZE_MAX : most_values * E2B__VALUE_COST, false};
}

/* Three times the size that a reply may have, which is about what its text costs to read. */
static inline e2b__budget e2b__budget_for_reply(size_t max_reply_size) {
    size_t values = max_reply_size / E2B__VALUE_COST * 3;
    return e2b__budget_of(values > E2B__MOST_ARGUMENT_VALUES ? values : E2B__MOST_ARGUMENT_VALUES);
}

/* Takes room for `count` things of `size` bytes, or fails with E2B_ERROR_LIMIT. */
static inline e2b_status e2b__budget_spend(e2b__budget *budget, size_t count, size_t size,
                                           e2b_error *error) {
    size_t cost;
    if (__builtin_mul_overflow(count, size, &cost) || cost > budget->bytes_left) {
        budget->is_spent = true;
        return E2B__FAIL(error, E2B_ERROR_LIMIT,
                         "the message holds more than the limit of %zu values",
                         budget->most_values);
    }
    budget->bytes_left -= cost;
    return E2B_OK;
}

#endif
