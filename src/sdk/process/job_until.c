#include "sdk/process/job_until.h"

/* On a screen of one row, a line is looked at as soon as it ends, and again if it is redrawn. */
void e2b__until_use_terminal(e2b__until *until) {
    if (!until->has_terminal && !until->out_of_memory) {
        until->has_terminal = e2b__screen_init(&until->terminal.screen, 1);
        until->out_of_memory = !until->has_terminal;
    }
}

void e2b__until_feed(e2b__until *until, e2b_bytes output, bool is_old) {
    e2b__screen *screen = &until->terminal.screen;
    if (until->has_terminal) {
        e2b__terminal_play(&until->terminal, output);
        output = (e2b_bytes){screen->text.data, screen->text.size};
        until->out_of_memory |= screen->text.failed;
    }
    if (!is_old) {
        e2b__pattern_feed(&until->search, output);
    } else if (until->has_terminal) {
        e2b__screen_mark_seen(screen);
    }
    e2b__buffer_truncate(&screen->text, 0);
}

bool e2b__until_matches(e2b__until *until) {
    e2b__buffer shown = {0};
    if (until->has_terminal) {
        e2b__screen_print(&until->terminal.screen, &shown);
    }
    bool matches = e2b__pattern_would_match(&until->search, (e2b_bytes){shown.data, shown.size});
    until->out_of_memory |= shown.failed;
    e2b__buffer_release(&shown);
    return matches;
}

void e2b__until_release(e2b__until *until) {
    e2b__screen_release(&until->terminal.screen);
}
