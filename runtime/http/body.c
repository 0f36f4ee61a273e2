#include "http/body.h"

#include "base/fail.h"
#include "base/posix.h"
#include "loop/descriptor.h"

#include <inttypes.h>
#include <string.h>

/* A larger body goes through the read callback, whose calls show that the upload is moving. */
enum {
    LARGEST_IN_ONE_PIECE = 64 * 1024
};

typedef struct e2b__segment {
    struct e2b__segment *next;
    e2b_source source;
    int64_t size;       /* -1 if unknown. */
    int64_t file_start; /* -1 unless it is a regular file. */
    int64_t position;
} segment;

static bool has_fd(const e2b_source *source) {
    return source->fd.present || source->fd.value != 0;
}

static e2b_status measure_file(segment *part, e2b_error *error) {
    struct stat file;
    if (fstat(part->source.fd.value, &file) != 0) {
        return E2B__FAIL_ERRNO(error, "use the source's descriptor");
    }
    part->file_start = S_ISREG(file.st_mode) ? lseek(part->source.fd.value, 0, SEEK_CUR) : -1;
    /* Files under /proc claim to be empty. */
    if (part->size < 0 && part->file_start >= 0 && file.st_size > part->file_start) {
        part->size = file.st_size - part->file_start;
    }
    return E2B_OK;
}

static e2b_status measure(segment *part, e2b_error *error) {
    const e2b_source *source = &part->source;
    if ((source->bytes.data != NULL) + has_fd(source) + (source->read != NULL) > 1) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "a source takes only one of bytes, fd and read");
    }
    if ((!source->bytes.data && source->bytes.size > 0) || source->size.value < 0) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "a source's size does not fit its data");
    }
    if (!has_fd(source) && !source->read) {
        part->size = (int64_t)source->bytes.size;
        return E2B_OK;
    }
    part->size = source->size.present || source->size.value > 0 ? source->size.value : -1;
    return source->read ? E2B_OK : measure_file(part, error);
}

e2b_status e2b__body_add(e2b__body *body, e2b__arena *arena, const e2b_source *source,
                         e2b_error *error) {
    segment *part = e2b__arena_alloc(arena, sizeof *part);
    if (!part) {
        return E2B__FAIL_MEMORY(error);
    }
    *part = (segment){.source = *source, .file_start = -1};
    E2B__TRY(measure(part, error));
    *(body->last ? &body->last->next : &body->first) = part;
    body->last = part;
    body->current = body->first;
    return E2B_OK;
}

int64_t e2b__body_size(const e2b__body *body) {
    int64_t total = 0;
    for (const segment *part = body->first; part; part = part->next) {
        if (part->size < 0 || __builtin_add_overflow(total, part->size, &total)) {
            return -1;
        }
    }
    return total;
}

e2b_bytes e2b__body_in_memory(const e2b__body *body) {
    if (body->gzip) {
        return (e2b_bytes){0};
    }
    if (e2b__body_size(body) == 0) {
        return (e2b_bytes){"", 0};
    }
    bool is_small = body->first == body->last && body->first->size <= LARGEST_IN_ONE_PIECE;
    return is_small ? body->first->source.bytes : (e2b_bytes){0};
}

static e2b_status read_file(int fd, char *buffer, size_t capacity, size_t *size, e2b_flow *flow,
                            e2b_error *error) {
    bool would_block;
    E2B__TRY(e2b__descriptor_read(fd, buffer, capacity, size, &would_block, error));
    *flow = would_block ? E2B_PAUSE : *size > 0 ? E2B_CONTINUE : E2B_STOP;
    return E2B_OK;
}

static e2b_status read_callback(const e2b_source *source, char *buffer, size_t capacity,
                                size_t *size, e2b_flow *flow, e2b_error *error) {
    *flow = source->read(source->context, buffer, capacity, size);
    if (*flow == E2B_ABORT) {
        return E2B__FAIL(error, E2B_ERROR_CANCELLED, "the source gave up");
    }
    if (*size > capacity || (*size == 0 && *flow == E2B_CONTINUE)) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE,
                         "a source must give from 1 to `capacity` bytes, or pause or stop");
    }
    return E2B_OK;
}

static e2b_status read_segment(segment *part, char *buffer, size_t capacity, size_t *size,
                               e2b_flow *flow, e2b_error *error) {
    if (part->size >= 0 && (uint64_t)(part->size - part->position) < capacity) {
        capacity = (size_t)(part->size - part->position);
    }
    *flow = capacity > 0 ? E2B_CONTINUE : E2B_STOP;
    if (capacity == 0) {
        return E2B_OK;
    }
    if (part->source.read) {
        return read_callback(&part->source, buffer, capacity, size, flow, error);
    }
    if (has_fd(&part->source)) {
        return read_file(part->source.fd.value, buffer, capacity, size, flow, error);
    }
    memcpy(buffer, part->source.bytes.data + part->position, capacity);
    *size = capacity;
    return E2B_OK;
}

static e2b_status read_sources(e2b__body *body, char *buffer, size_t capacity, size_t *size,
                               bool *paused, e2b_error *error) {
    *size = 0;
    *paused = false;
    while (body->current && *size == 0 && !*paused) {
        segment *part = body->current;
        e2b_flow flow;
        E2B__TRY(read_segment(part, buffer, capacity, size, &flow, error));
        part->position += (int64_t)*size;
        body->position += (int64_t)*size;
        if (flow == E2B_STOP && part->position < part->size) {
            return E2B__FAIL(error, E2B_ERROR_INCOMPLETE,
                             "the source ended after %" PRId64 " of its %" PRId64 " bytes",
                             part->position, part->size);
        }
        body->current = flow == E2B_STOP ? part->next : part;
        *paused = flow == E2B_PAUSE;
    }
    return E2B_OK;
}

static e2b_status refill_gzip(e2b__body *body, bool *paused, e2b_error *error) {
    size_t capacity;
    size_t size;
    char *space = e2b__gzip_space(body->gzip, &capacity);
    if (space) {
        E2B__TRY(read_sources(body, space, capacity, &size, paused, error));
        if (size > 0 || !*paused) {
            e2b__gzip_put(body->gzip, size);
        }
    }
    return E2B_OK;
}

e2b_status e2b__body_read(e2b__body *body, char *buffer, size_t capacity, size_t *size,
                          bool *paused, e2b_error *error) {
    if (!body->gzip) {
        return read_sources(body, buffer, capacity, size, paused, error);
    }
    *size = 0;
    *paused = false;
    while (*size == 0 && !*paused && !e2b__gzip_has_ended(body->gzip)) {
        E2B__TRY(refill_gzip(body, paused, error));
        *size = e2b__gzip_take(body->gzip, buffer, capacity);
    }
    return E2B_OK;
}

int e2b__body_descriptor(const e2b__body *body) {
    return body->current && has_fd(&body->current->source) ? body->current->source.fd.value : -1;
}

bool e2b__body_rewind(e2b__body *body) {
    for (segment *part = body->first; part; part = part->next) {
        if (part->position > 0 && !part->source.bytes.data &&
            (part->file_start < 0 ||
             lseek(part->source.fd.value, part->file_start, SEEK_SET) < 0)) {
            return false;
        }
        part->position = 0;
    }
    body->current = body->first;
    body->position = 0;
    if (body->gzip) {
        e2b__gzip_reset(body->gzip);
    }
    return true;
}
