#include "http/gzip.h"

#include <limits.h>
#include <zlib.h>

enum {
    GZIP_WINDOW = MAX_WBITS + 16,
    MEMORY_LEVEL = 8,
    /* At the fastest level, a block holds the loop for a millisecond or two. */
    BLOCK_SIZE = 64 * 1024
};

struct e2b__gzip {
    z_stream stream;
    /* How the block in hand is to end, or Z_NO_FLUSH if there is none. */
    int flush;
    bool has_ended;
    char block[BLOCK_SIZE];
};

static void *allocate(void *arena, uInt count, uInt size) {
    return e2b__arena_array(arena, count, size);
}

static void leave_to_arena(void *arena, void *memory) {
    (void)arena, (void)memory;
}

e2b__gzip *e2b__gzip_new(e2b__arena *arena) {
    e2b__gzip *gzip = e2b__arena_array(arena, 1, sizeof *gzip);
    if (!gzip) {
        return NULL;
    }
    gzip->stream = (z_stream){.zalloc = allocate, .zfree = leave_to_arena, .opaque = arena};
    int outcome = deflateInit2(&gzip->stream, Z_BEST_SPEED, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                               Z_DEFAULT_STRATEGY);
    return outcome == Z_OK ? gzip : NULL;
}

char *e2b__gzip_space(e2b__gzip *gzip, size_t *capacity) {
    *capacity = sizeof gzip->block;
    return gzip->flush == Z_NO_FLUSH ? gzip->block : NULL;
}

/* Each block is flushed, so that no run of input, however well it shrinks, yields nothing to send.
 */
void e2b__gzip_put(e2b__gzip *gzip, size_t size) {
    gzip->stream.next_in = (Bytef *)gzip->block;
    gzip->stream.avail_in = (uInt)size;
    gzip->flush = size > 0 ? Z_SYNC_FLUSH : Z_FINISH;
}

size_t e2b__gzip_take(e2b__gzip *gzip, char *buffer, size_t capacity) {
    if (gzip->flush == Z_NO_FLUSH || gzip->has_ended) {
        return 0;
    }
    uInt room = capacity < UINT_MAX ? (uInt)capacity : UINT_MAX;
    gzip->stream.next_out = (Bytef *)buffer;
    gzip->stream.avail_out = room;
    gzip->has_ended = deflate(&gzip->stream, gzip->flush) == Z_STREAM_END;
    if (gzip->flush == Z_SYNC_FLUSH && gzip->stream.avail_out > 0) {
        gzip->flush = Z_NO_FLUSH;
    }
    return room - gzip->stream.avail_out;
}

bool e2b__gzip_has_ended(const e2b__gzip *gzip) {
    return gzip->has_ended;
}

void e2b__gzip_reset(e2b__gzip *gzip) {
    (void)deflateReset(&gzip->stream);
    gzip->flush = Z_NO_FLUSH;
    gzip->has_ended = false;
}
