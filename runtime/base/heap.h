/* Sorting that is done one item at a time, so that it can be spread over slices. */
#ifndef E2B_BASE_HEAP_H
#define E2B_BASE_HEAP_H

#include "base/buffer.h"

/* Zero it, and set the first two. Release its `items`. */
typedef struct e2b__heap {
    size_t item_size;
    bool (*precedes)(const void *left, const void *right);
    e2b__buffer items;
} e2b__heap;

/* False if memory runs out. */
bool e2b__heap_push(e2b__heap *heap, const void *item);
/* Moves the earliest item, which must exist, to `item`. */
void e2b__heap_pop(e2b__heap *heap, void *item);

#endif
