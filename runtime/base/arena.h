/* Memory that is released all at once. */
#ifndef E2B_BASE_ARENA_H
#define E2B_BASE_ARENA_H

#include "base/buffer.h"

/* A zeroed arena is empty and ready. Every allocator here returns NULL when memory runs out. */
typedef struct e2b__arena {
    struct e2b__arena_block *newest;
} e2b__arena;

/* Uninitialized memory, aligned for any type. */
void *e2b__arena_alloc(e2b__arena *arena, size_t size);
/* A zeroed array, which is not NULL even when `count` is 0. */
void *e2b__arena_array(e2b__arena *arena, size_t count, size_t size);
/* A copy with a NUL after it. */
char *e2b__arena_copy(e2b__arena *arena, const void *data, size_t size);
char *e2b__arena_text(e2b__arena *arena, const char *text);
/* A copy of the buffer, which is released either way. NULL if the buffer had failed, too. */
char *e2b__arena_take(e2b__arena *arena, e2b__buffer *buffer);

/* Forgets every allocation, but keeps a block of modest size for the next ones. */
void e2b__arena_reset(e2b__arena *arena);
void e2b__arena_release(e2b__arena *arena);

/* A zeroed value that owns an arena and is released, with it, by e2b_free. */
void *e2b__owner_new(size_t size);
e2b__arena *e2b__owner_arena(void *owner);
/* Makes another owner, or NULL, part of this one. It is no longer freed by itself. */
void e2b__owner_adopt(void *owner, void *other);
/* For an owner that holds more than memory: e2b_free calls this instead, and it ends, then or
 * later, with e2b__owner_release. Such an owner cannot be adopted. */
void e2b__owner_on_free(void *owner, void (*on_free)(void *owner));
void e2b__owner_release(void *owner);
/* A word kept beside the value, out of its user's sight. */
void **e2b__owner_note(void *owner);

#endif
