#include "common/system/terminal.h"

#include <locale.h>
#include <signal.h>
#include <wchar.h>

/* While we were stopped, the shell may have changed its mode, and the user its size. */
const int TERMINAL_SIGNALS[] = {SIGWINCH, SIGCONT, 0};

int terminal_make_raw(uv_tty_t *input) {
    /* libuv would not set the mode that it believes the terminal has. */
    (void)uv_tty_set_mode(input, UV_TTY_MODE_NORMAL);
    return uv_tty_set_mode(input, UV_TTY_MODE_IO);
}

void terminal_restore(void) {
    (void)uv_tty_reset_mode();
}

/* The second name is macOS's. */
void terminal_load_widths(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8")) {
        (void)setlocale(LC_CTYPE, "UTF-8");
    }
}

int terminal_columns_of(uint32_t code_point) {
    int columns = wcwidth((wchar_t)code_point);
    return columns >= 0 ? columns : 1;
}
