/* Cutting a stream of bytes into Connect frames or NDJSON lines, however it arrives. */
#ifndef E2B_CODEC_FRAMING_H
#define E2B_CODEC_FRAMING_H

#include "base/buffer.h"

#include <e2b/error.h>
#include <e2b/values.h>

/* Zero it and set `limit`, the largest frame or line. */
typedef struct e2b__splitter {
    size_t limit;
    e2b__buffer pending;
    size_t taken;    /* Bytes of `pending` that have been handed out. */
    size_t searched; /* Bytes after those that hold no line break. */
    e2b__buffer inflated;
} e2b__splitter;

/* `payload.data` is NULL if no whole piece is there yet. It lasts until the splitter is next used.
 */
typedef struct e2b__piece {
    e2b_bytes payload;
    bool ends_stream;
} e2b__piece;

e2b_status e2b__splitter_feed(e2b__splitter *splitter, const char *data, size_t size,
                              e2b_error *error);
e2b_status e2b__splitter_next_frame(e2b__splitter *splitter, e2b__piece *frame, e2b_error *error);
/* Only LF ends a line, and blank lines are skipped. */
e2b_status e2b__splitter_next_line(e2b__splitter *splitter, e2b__piece *line, e2b_error *error);
void e2b__splitter_release(e2b__splitter *splitter);

/* Adds `message` as one Connect frame. */
e2b_status e2b__frame_write(e2b__buffer *out, e2b_bytes message, e2b_error *error);

#endif
