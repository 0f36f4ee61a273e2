#include "cli/terminal.h"

#include "cli/print.h"
#include "common/loop/streams.h"

e2b_terminal_size cli_window_size(void) {
    int columns;
    int rows;
    streams_window_size(&columns, &rows);
    return (e2b_terminal_size){(uint16_t)columns, (uint16_t)rows};
}

void cli_terminal_reset_screen(void) {
    static const char reset[] = "\x1B[?1047l" /* The main screen. */
                                "\x1B[?1000l\x1B[?1002l\x1B[?1003l\x1B[?1006l" /* No mouse. */
                                "\x1B[?2004l"                                  /* Plain pasting. */
                                "\x1B[?25h"                                    /* The cursor. */
                                "\x1B[0m\n";
    if (cli_can_draw(stdout)) {
        (void)fputs(reset, stdout);
        (void)fflush(stdout);
        clearerr(stdout); /* The terminal may have gone. */
    }
}
