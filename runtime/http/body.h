/* A request's body: a run of sources that is read piece by piece, and never gathered in memory. */
#ifndef E2B_HTTP_BODY_H
#define E2B_HTTP_BODY_H

#include "base/arena.h"
#include "http/gzip.h"

#include <e2b/call.h>

/* A zeroed body is empty. */
typedef struct e2b__body {
    struct e2b__segment *first;
    struct e2b__segment *last;
    struct e2b__segment *current;
    /* If it is set, reading gives the sources' bytes compressed. */
    e2b__gzip *gzip;
    /* How many of their bytes have been read. */
    int64_t position;
} e2b__body;

/* The source's bytes are borrowed. */
e2b_status e2b__body_add(e2b__body *body, e2b__arena *arena, const e2b_source *source,
                         e2b_error *error);

/* Of the sources, in bytes, or -1 if that is not known. */
int64_t e2b__body_size(const e2b__body *body);
/* The whole body, if it is one small piece of memory. Otherwise `data` is NULL. */
e2b_bytes e2b__body_in_memory(const e2b__body *body);

/* A `*size` of 0 is the end, unless `*paused`. Bytes may come together with a pause. */
e2b_status e2b__body_read(e2b__body *body, char *buffer, size_t capacity, size_t *size,
                          bool *paused, e2b_error *error);
/* The descriptor that is being read, for which a pause then waits, or -1. */
int e2b__body_descriptor(const e2b__body *body);
/* False if what has been read cannot be read again. */
bool e2b__body_rewind(e2b__body *body);

#endif
