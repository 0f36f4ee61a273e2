#include "base/arena.h"

#include <e2b/base.h>

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_BLOCK_SIZE = 1000,
    LARGEST_SHARED_BLOCK = 128 * 1024
};

struct e2b__arena_block {
    struct e2b__arena_block *older;
    size_t size;
    size_t used;
    alignas(max_align_t) char data[];
};

typedef struct owner_header {
    e2b__arena arena;
    void *note;
    void (*on_free)(void *owner);
    alignas(max_align_t) char value[];
} owner_header;

static size_t next_block_size(const e2b__arena *arena, size_t needed) {
#ifdef E2B_EXACT_ALLOCATIONS
    /* A block for each allocation lets a sanitizer see overruns between neighbours. */
    (void)arena;
    return needed;
#else
    /* The first block may be one large struct, which says nothing of what will follow it. */
    bool has_grown = arena->newest && arena->newest->older;
    size_t size = has_grown ? arena->newest->size : FIRST_BLOCK_SIZE / 2;
    size = size < LARGEST_SHARED_BLOCK / 2 ? size * 2 : LARGEST_SHARED_BLOCK;
    /* What is large tends to be followed by small things that belong with it. */
    return size >= needed ? size : needed + FIRST_BLOCK_SIZE / 2;
#endif
}

static void *alloc_in_new_block(e2b__arena *arena, size_t size) {
    size_t block_size = next_block_size(arena, size);
    struct e2b__arena_block *block = malloc(sizeof *block + block_size);
    if (!block) {
        return NULL;
    }
    *block = (struct e2b__arena_block){.older = arena->newest, .size = block_size, .used = size};
    arena->newest = block;
    return block->data;
}

void *e2b__arena_alloc(e2b__arena *arena, size_t size) {
    if (size > SIZE_MAX / 2) {
        return NULL;
    }
    struct e2b__arena_block *block = arena->newest;
    if (block) {
        size_t start = (block->used + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
        if (start + size <= block->size) {
            block->used = start + size;
            return block->data + start;
        }
    }
    return alloc_in_new_block(arena, size);
}

void *e2b__arena_array(e2b__arena *arena, size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total)) {
        return NULL;
    }
    void *items = e2b__arena_alloc(arena, total);
    return items ? memset(items, 0, total) : NULL;
}

char *e2b__arena_copy(e2b__arena *arena, const void *data, size_t size) {
    char *copy = size < SIZE_MAX ? e2b__arena_alloc(arena, size + 1) : NULL;
    if (!copy) {
        return NULL;
    }
    if (size > 0) {
        memcpy(copy, data, size);
    }
    copy[size] = '\0';
    return copy;
}

char *e2b__arena_text(e2b__arena *arena, const char *text) {
    return e2b__arena_copy(arena, text, strlen(text));
}

char *e2b__arena_take(e2b__arena *arena, e2b__buffer *buffer) {
    char *copy = buffer->failed ? NULL : e2b__arena_copy(arena, buffer->data, buffer->size);
    e2b__buffer_release(buffer);
    return copy;
}

static void free_blocks(struct e2b__arena_block *block) {
    while (block) {
        struct e2b__arena_block *older = block->older;
        free(block);
        block = older;
    }
}

void e2b__arena_reset(e2b__arena *arena) {
    struct e2b__arena_block *kept = arena->newest;
    if (!kept || kept->size > LARGEST_SHARED_BLOCK) {
        e2b__arena_release(arena);
        return;
    }
    free_blocks(kept->older);
    kept->older = NULL;
    kept->used = 0;
}

void e2b__arena_release(e2b__arena *arena) {
    struct e2b__arena_block *newest = arena->newest;
    arena->newest = NULL; /* First, since the arena may live in one of its own blocks. */
    free_blocks(newest);
}

static owner_header *header_of(void *owner) {
    return (void *)((char *)owner - offsetof(owner_header, value));
}

void *e2b__owner_new(size_t size) {
    e2b__arena arena = {0};
    owner_header *header =
        size < SIZE_MAX / 2 ? e2b__arena_array(&arena, 1, sizeof *header + size) : NULL;
    if (!header) {
        return NULL;
    }
    header->arena = arena;
    return header->value;
}

e2b__arena *e2b__owner_arena(void *owner) {
    return &header_of(owner)->arena;
}

void e2b__owner_adopt(void *owner, void *other) {
    if (!other) {
        return;
    }
    /* Its blocks go in behind the newest, which is the one that has room. */
    struct e2b__arena_block *newest = e2b__owner_arena(owner)->newest;
    struct e2b__arena_block *last = e2b__owner_arena(other)->newest;
    while (last->older) {
        last = last->older;
    }
    last->older = newest->older;
    newest->older = e2b__owner_arena(other)->newest;
}

void **e2b__owner_note(void *owner) {
    return &header_of(owner)->note;
}

void e2b__owner_on_free(void *owner, void (*on_free)(void *owner)) {
    header_of(owner)->on_free = on_free;
}

void e2b__owner_release(void *owner) {
    e2b__arena_release(e2b__owner_arena(owner));
}

void e2b_free(void *result) {
    if (result) {
        const owner_header *header = header_of(result);
        (header->on_free ? header->on_free : e2b__owner_release)(result);
    }
}
