/* Keeping output within a bound: its first half, and the latest of the rest. */
#ifndef E2B_SDK_PROCESS_CAPTURE_H
#define E2B_SDK_PROCESS_CAPTURE_H

#include "base/arena.h"

#include <e2b/command.h>

/* Both channels. Zero it and set `limit`, which holds for each. */
typedef struct e2b__capture {
    size_t limit;
    struct e2b__captured {
        e2b__buffer kept;
        uint64_t total;
    } channels[2];
} e2b__capture;

/* The bound that options with this `max_output` ask for. */
size_t e2b__capture_limit(size_t max_output, bool is_streamed);
void e2b__capture_add(e2b__capture *capture, e2b_channel channel, e2b_bytes bytes);
/* Moves what was kept into the arena. False if memory ran out, now or before. */
bool e2b__capture_finish(e2b__capture *capture, e2b__arena *arena, e2b_output *out,
                         e2b_output *err);
/* The same, but they are copies, and it goes on keeping. */
bool e2b__capture_copy(const e2b__capture *capture, e2b__arena *arena, e2b_output *out,
                       e2b_output *err);
void e2b__capture_release(e2b__capture *capture);

#endif
