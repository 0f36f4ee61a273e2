#include "base/heap.h"

static char *at(const e2b__heap *heap, size_t place) {
    return heap->items.data + place * heap->item_size;
}

bool e2b__heap_push(e2b__heap *heap, const void *item) {
    size_t place = heap->items.size / heap->item_size;
    if (!e2b__buffer_extend(&heap->items, heap->item_size)) {
        return false;
    }
    for (; place > 0 && heap->precedes(item, at(heap, (place - 1) / 2)); place = (place - 1) / 2) {
        memcpy(at(heap, place), at(heap, (place - 1) / 2), heap->item_size);
    }
    memcpy(at(heap, place), item, heap->item_size);
    return true;
}

void e2b__heap_pop(e2b__heap *heap, void *item) {
    memcpy(item, at(heap, 0), heap->item_size);
    size_t last = heap->items.size / heap->item_size - 1;
    size_t place = 0;
    for (size_t child = 1; child < last; place = child, child = 2 * child + 1) {
        child += child + 1 < last && heap->precedes(at(heap, child + 1), at(heap, child));
        if (!heap->precedes(at(heap, child), at(heap, last))) {
            break;
        }
        memcpy(at(heap, place), at(heap, child), heap->item_size);
    }
    memmove(at(heap, place), at(heap, last), heap->item_size);
    e2b__buffer_truncate(&heap->items, last * heap->item_size);
}
