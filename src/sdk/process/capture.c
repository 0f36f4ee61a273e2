/* Once a channel's buffer is full, its second half is a ring. */
#include "sdk/process/capture.h"

#include <string.h>

enum {
    DEFAULT_LIMIT = 8 << 20
};

size_t e2b__capture_limit(size_t max_output, bool is_streamed) {
    return max_output > 0 || is_streamed ? max_output : DEFAULT_LIMIT;
}

static size_t smaller(size_t left, size_t right) {
    return left < right ? left : right;
}

/* Where in the ring the next byte goes, which is also where its oldest byte is. */
static size_t ring_position(const struct e2b__captured *channel, size_t limit) {
    return (size_t)((channel->total - limit) % (limit - limit / 2));
}

void e2b__capture_add(e2b__capture *capture, e2b_channel channel, e2b_bytes bytes) {
    struct e2b__captured *into = &capture->channels[channel == E2B_STDERR];
    size_t limit = capture->limit;
    size_t done = smaller(bytes.size, limit - into->kept.size);
    e2b__buffer_add(&into->kept, bytes.data, done);
    into->total += done;
    while (done < bytes.size && limit > 0 && !into->kept.failed) {
        size_t at = limit / 2 + ring_position(into, limit);
        size_t size = smaller(bytes.size - done, limit - at);
        memcpy(into->kept.data + at, bytes.data + done, size);
        into->total += size;
        done += size;
    }
    into->total += bytes.size - done;
}

static bool copy(const struct e2b__captured *channel, size_t limit, e2b__arena *arena,
                 e2b_output *out) {
    const e2b__buffer *kept = &channel->kept;
    char *data = kept->failed ? NULL : e2b__arena_copy(arena, kept->data, kept->size);
    if (!data) {
        return false;
    }
    uint64_t omitted = channel->total - kept->size;
    size_t head = limit / 2;
    if (omitted > 0 && limit > 0) {
        size_t newest = ring_position(channel, limit);
        memcpy(data + head, kept->data + head + newest, limit - head - newest);
        memcpy(data + limit - newest, kept->data + head, newest);
    }
    *out = (e2b_output){data, kept->size, omitted, omitted > 0 ? head : 0};
    return true;
}

static bool finish(struct e2b__captured *channel, size_t limit, e2b__arena *arena,
                   e2b_output *out) {
    bool is_copied = copy(channel, limit, arena, out);
    if (is_copied) {
        e2b__buffer_release(&channel->kept);
    }
    return is_copied;
}

bool e2b__capture_copy(const e2b__capture *capture, e2b__arena *arena, e2b_output *out,
                       e2b_output *err) {
    return copy(&capture->channels[0], capture->limit, arena, out) &&
           copy(&capture->channels[1], capture->limit, arena, err);
}

bool e2b__capture_finish(e2b__capture *capture, e2b__arena *arena, e2b_output *out,
                         e2b_output *err) {
    return finish(&capture->channels[0], capture->limit, arena, out) &&
           finish(&capture->channels[1], capture->limit, arena, err);
}

void e2b__capture_release(e2b__capture *capture) {
    e2b__buffer_release(&capture->channels[0].kept);
    e2b__buffer_release(&capture->channels[1].kept);
}
