#include "common/system/terminal.h"

#include "common/system/console_windows.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    INPUT_SIDE,
    OUTPUT_SIDE,
    SIDE_COUNT,
    SHOWS_ESCAPES = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING,
    FIRST_EMOJI = 0x1F300
};

/* As we found them. A side that none of our streams leads to has no handle, and is left alone. */
static struct {
    HANDLE handle;
    DWORD mode;
} sides[SIDE_COUNT];
static UINT code_page;

const int TERMINAL_SIGNALS[] = {SIGWINCH, 0, 0};

static void find_side(int side, DWORD stream) {
    HANDLE handle = GetStdHandle(stream);
    if (!sides[side].handle && GetConsoleMode(handle, &sides[side].mode)) {
        sides[side].handle = handle;
    }
}

static bool set_mode(int side, DWORD mode) {
    return sides[side].handle && SetConsoleMode(sides[side].handle, mode);
}

void console_put_back(void) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        set_mode(side, sides[side].mode);
    }
    if (code_page != 0) {
        SetConsoleOutputCP(code_page);
    }
}

static void at_exit(void) {
    (void)fflush(stdout);
    console_put_back();
}

/* As the first handler, it is the last to be asked: nothing else has caught the event. */
static BOOL WINAPI on_fatal_event(DWORD event) {
    (void)event;
    console_put_back();
    return FALSE;
}

static LONG WINAPI on_crash(EXCEPTION_POINTERS *exception) {
    (void)exception;
    console_put_back();
    return EXCEPTION_CONTINUE_SEARCH;
}

void console_take(void) {
    find_side(INPUT_SIDE, STD_INPUT_HANDLE);
    find_side(OUTPUT_SIDE, STD_OUTPUT_HANDLE);
    find_side(OUTPUT_SIDE, STD_ERROR_HANDLE);
    (void)atexit(at_exit);
    SetConsoleCtrlHandler(on_fatal_event, TRUE);
    SetUnhandledExceptionFilter(on_crash);
    if (sides[OUTPUT_SIDE].handle) {
        code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        set_mode(OUTPUT_SIDE, sides[OUTPUT_SIDE].mode | SHOWS_ESCAPES);
    }
}

/* Where the console cannot spell keys as a terminal does, libuv does it for the usual ones. */
int terminal_make_raw(uv_tty_t *input) {
    int outcome = uv_tty_set_mode(input, UV_TTY_MODE_RAW);
    if (outcome == 0) {
        set_mode(INPUT_SIDE, ENABLE_WINDOW_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT);
        set_mode(OUTPUT_SIDE,
                 sides[OUTPUT_SIDE].mode | SHOWS_ESCAPES | DISABLE_NEWLINE_AUTO_RETURN);
    }
    return outcome;
}

void terminal_restore(void) {
    set_mode(INPUT_SIDE, sides[INPUT_SIDE].mode);
    set_mode(OUTPUT_SIDE, sides[OUTPUT_SIDE].mode | SHOWS_ESCAPES);
}

void terminal_load_widths(void) {
}

/* The system's tables cover only the first plane. Past it, what is common is wide. */
int terminal_columns_of(uint32_t code_point) {
    WORD kind = 0;
    if (code_point > WCHAR_MAX) {
        return code_point >= FIRST_EMOJI ? 2 : 1;
    }
    GetStringTypeW(CT_CTYPE3, &(WCHAR){(WCHAR)code_point}, 1, &kind);
    bool is_wide = (kind & (C3_FULLWIDTH | C3_IDEOGRAPH | C3_HIRAGANA | C3_KATAKANA)) &&
                   !(kind & C3_HALFWIDTH);
    return is_wide ? 2 : (kind & C3_NONSPACING) && !(kind & C3_ALPHA) ? 0 : 1;
}
