#include "codec/framing.h"

#include "base/fail.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    FRAME_HEADER_SIZE = 5,
    FRAME_COMPRESSED = 1,
    FRAME_ENDS_STREAM = 2,
    GZIP_WINDOW_BITS = 16 + MAX_WBITS,
    INFLATE_STEP = 16 * 1024
};

static e2b_status too_large(const e2b__splitter *splitter, const char *what, e2b_error *error) {
    return E2B__FAIL(error, E2B_ERROR_LIMIT,
                     "%s is larger than the limit of %zu bytes (max_reply_size)", what,
                     splitter->limit);
}

e2b_status e2b__splitter_feed(e2b__splitter *splitter, const char *data, size_t size,
                              e2b_error *error) {
    e2b__buffer_consume(&splitter->pending, splitter->taken);
    splitter->taken = 0;
    e2b__buffer_add(&splitter->pending, data, size);
    return splitter->pending.failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}

/* Returns zlib's last answer, which is Z_OK only if the output has passed `limit`. */
static int inflate_up_to(z_stream *stream, e2b__buffer *out, size_t limit) {
    int outcome = Z_OK;
    while (outcome == Z_OK && out->size <= limit) {
        stream->next_out = (Bytef *)e2b__buffer_extend(out, INFLATE_STEP);
        stream->avail_out = INFLATE_STEP;
        if (!stream->next_out) {
            return Z_MEM_ERROR;
        }
        outcome = inflate(stream, Z_NO_FLUSH);
        e2b__buffer_truncate(out, out->size - stream->avail_out);
    }
    return outcome;
}

static e2b_status decompress(e2b__splitter *splitter, e2b_bytes *payload, e2b_error *error) {
    z_stream stream = {.next_in = (const Bytef *)payload->data, .avail_in = (uInt)payload->size};
    if (inflateInit2(&stream, GZIP_WINDOW_BITS) != Z_OK) {
        return E2B__FAIL_MEMORY(error);
    }
    e2b__buffer_truncate(&splitter->inflated, 0);
    int outcome = inflate_up_to(&stream, &splitter->inflated, splitter->limit);
    inflateEnd(&stream);
    if (outcome == Z_MEM_ERROR) {
        return E2B__FAIL_MEMORY(error);
    }
    if (splitter->inflated.size > splitter->limit) {
        return too_large(splitter, "a decompressed Connect frame", error);
    }
    if (outcome != Z_STREAM_END) {
        return E2B__FAIL(error, E2B_ERROR_MALFORMED, "a Connect frame holds invalid gzip");
    }
    *payload = (e2b_bytes){splitter->inflated.data, splitter->inflated.size};
    return E2B_OK;
}

e2b_status e2b__splitter_next_frame(e2b__splitter *splitter, e2b__piece *frame, e2b_error *error) {
    size_t available = splitter->pending.size - splitter->taken;
    *frame = (e2b__piece){0};
    if (available < FRAME_HEADER_SIZE) {
        return E2B_OK;
    }
    const char *start = splitter->pending.data + splitter->taken;
    const uint8_t *header = (const uint8_t *)start;
    size_t size = (size_t)header[1] << 24 | (size_t)header[2] << 16 | (size_t)header[3] << 8 |
                  (size_t)header[4];
    if (header[0] & ~(FRAME_COMPRESSED | FRAME_ENDS_STREAM)) {
        return E2B__FAIL(error, E2B_ERROR_MALFORMED, "not a Connect frame (its flags are 0x%02x)",
                         header[0]);
    }
    if (size > splitter->limit) {
        return too_large(splitter, "a Connect frame", error);
    }
    if (size > available - FRAME_HEADER_SIZE) {
        return E2B_OK;
    }
    splitter->taken += FRAME_HEADER_SIZE + size;
    *frame = (e2b__piece){{start + FRAME_HEADER_SIZE, size}, header[0] & FRAME_ENDS_STREAM};
    return header[0] & FRAME_COMPRESSED ? decompress(splitter, &frame->payload, error) : E2B_OK;
}

static bool is_empty(const e2b__splitter *splitter) {
    return splitter->taken == splitter->pending.size;
}

e2b_status e2b__splitter_next_line(e2b__splitter *splitter, e2b__piece *line, e2b_error *error) {
    *line = (e2b__piece){0};
    while (!line->payload.data && !is_empty(splitter)) {
        const char *start = splitter->pending.data + splitter->taken;
        size_t available = splitter->pending.size - splitter->taken;
        const char *end = memchr(start + splitter->searched, '\n', available - splitter->searched);
        size_t size = end ? (size_t)(end - start) : available;
        if (size > splitter->limit) {
            return too_large(splitter, "a line", error);
        }
        splitter->searched = end ? 0 : available;
        if (!end) {
            break;
        }
        splitter->taken += size + 1;
        if (strspn(start, " \t\r") < size) {
            line->payload = (e2b_bytes){start, size};
        }
    }
    return E2B_OK;
}

void e2b__splitter_release(e2b__splitter *splitter) {
    e2b__buffer_release(&splitter->pending);
    e2b__buffer_release(&splitter->inflated);
    splitter->taken = splitter->searched = 0;
}

e2b_status e2b__frame_write(e2b__buffer *out, e2b_bytes message, e2b_error *error) {
    size_t size = message.size;
    if (size > INT32_MAX) {
        return E2B__FAIL(error, E2B_ERROR_LIMIT, "a message of over 2 GiB does not fit a frame");
    }
    uint8_t header[FRAME_HEADER_SIZE] = {0, (uint8_t)(size >> 24), (uint8_t)(size >> 16),
                                         (uint8_t)(size >> 8), (uint8_t)size};
    e2b__buffer_add(out, header, sizeof header);
    e2b__buffer_add(out, message.data, size);
    return out->failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}
