/* Playing a program's output on a screen, as xterm would. */
#ifndef E2B_SDK_TEXT_TERMINAL_H
#define E2B_SDK_TEXT_TERMINAL_H

#include "sdk/text/screen.h"
#include "text/decoder.h"

#include <e2b/call.h>

/* Zero it, and then initialize its screen. */
typedef struct e2b__terminal {
    e2b__screen screen;

    /* The rest is for terminal.c. */
    e2b__utf8_decoder decoder;
    enum e2b__terminal_state {
        E2B__IN_TEXT,
        E2B__IN_ESCAPE,
        E2B__IN_LONG_ESCAPE,
        E2B__IN_CONTROL_SEQUENCE,
        E2B__IN_STRING
    } state;
    int numbers[2];
    size_t number_index;
    uint32_t qualifier; /* Such as the "?" of a private sequence. */
    uint32_t latest;
    e2b__screen_place saved;
    bool is_alternate;
} e2b__terminal;

/* The output may begin and end anywhere. */
void e2b__terminal_play(e2b__terminal *terminal, e2b_bytes output);

#endif
