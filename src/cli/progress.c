#include "cli/progress.h"

#include <stdio.h>

#define ERASE_LINE "\r\x1B[K"

enum {
    BAR_WIDTH = 30,
    /* With no total, a block of this width travels along the bar. */
    BLOCK_WIDTH = 5,
    REDRAW_MS = 100,
    MIB = 1 << 20
};

static void draw_bar(unsigned from, unsigned to) {
    (void)fputs(ERASE_LINE "[", stderr);
    for (unsigned i = 0; i < BAR_WIDTH; i++) {
        (void)fputc(i >= from && i < to ? '#' : ' ', stderr);
    }
    (void)fputs("] ", stderr);
}

void cli_progress_draw(void *context, int64_t done, int64_t total) {
    cli_progress *progress = context;
    if (e2b__now() < progress->next_draw && done != total) {
        return;
    }
    if (total < 0) {
        unsigned position = progress->draws % (BAR_WIDTH - BLOCK_WIDTH + 1);
        draw_bar(position, position + BLOCK_WIDTH);
    } else {
        double share = done < total ? (double)done / (double)total : 1;
        draw_bar(0, (unsigned)(share * BAR_WIDTH));
        (void)fprintf(stderr, "%3d%% ", (int)(share * 100));
    }
    (void)fprintf(stderr, "%.1f MiB", (double)done / MIB);
    (void)fflush(stderr);
    progress->next_draw = e2b__after(e2b__now(), REDRAW_MS);
    progress->draws++;
}

void cli_progress_erase(const cli_progress *progress) {
    if (progress->draws > 0) {
        (void)fputs(ERASE_LINE, stderr);
    }
}
