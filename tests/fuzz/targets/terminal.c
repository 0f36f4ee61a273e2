/* A terminal's output, played whole and with its first half as the lead. */
#include "fuzz.h"

#include "base/utf8.h"
#include "sdk/text/screen.h"

#include <e2b/job.h>

static void check_render(e2b_bytes lead, e2b_bytes output) {
    char *text;
    REQUIRE(e2b_terminal_render(lead, output, &text, NULL) == E2B_OK);
    size_t size = strlen(text);
    REQUIRE(e2b__utf8_is_valid(text, size));
    REQUIRE(size <= (lead.size + output.size) * 2 * E2B__SCREEN_COLUMNS);
    for (size_t i = 0; i < size; i++) {
        REQUIRE(((unsigned char)text[i] >= ' ' && text[i] != 0x7F) || text[i] == '\n' ||
                text[i] == '\t');
    }
    e2b_free(text);
}

void fuzz(e2b_bytes input) {
    size_t half = input.size / 2;
    check_render((e2b_bytes){NULL, 0}, input);
    if (half > 0) {
        check_render((e2b_bytes){input.data, half},
                     (e2b_bytes){input.data + half, input.size - half});
    }
}
