#include "sdk/process/script.h"

#include "codec/scalar_text.h"

#define ZLIB_CONST
#include <zlib.h>

enum {
    GZIP_WINDOW = MAX_WBITS + 16,
    MEMORY_LEVEL = 8
};

/* It runs before the prelude, so it has to set the environment aside for itself. */
#define BEFORE                                 \
    "_text=$(unset -v GZIP; set -o pipefail; " \
    "PATH=/run/current-system/sw/bin:/usr/bin:/bin:/usr/sbin:/sbin:/usr/local/bin; echo "
#define AFTER " | base64 -d | gzip -d) && eval \"$_text\""

const char *e2b__script_compress(e2b__task *task, const char *text) {
    z_stream stream = {.next_in = (const Bytef *)text, .avail_in = (uInt)strlen(text)};
    e2b__buffer script = {.failed = true};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) == Z_OK) {
        stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
        char *packed = e2b__arena_alloc(task->arena, stream.avail_out);
        stream.next_out = (Bytef *)packed;
        if (packed && deflate(&stream, Z_FINISH) == Z_STREAM_END) {
            script.failed = false;
            e2b__buffer_add_text(&script, BEFORE);
            e2b__base64_write(&script, packed, stream.total_out);
            e2b__buffer_add_text(&script, AFTER);
        }
        deflateEnd(&stream);
    }
    return e2b__task_take(task, &script);
}
