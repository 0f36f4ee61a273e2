#include "common/loop/ending.h"

#include "common/system/signals.h"

#include <stdatomic.h>

static atomic_int noted;
static atomic_bool needs_ctrl_c;
static atomic_bool spares_ctrl_c;
static atomic_bool has_spared_ctrl_c;
static e2b_client *_Atomic client_to_interrupt;
static uv_async_t *_Atomic loop_waker;

static bool note(int signal_number) {
    return atomic_compare_exchange_strong(&noted, &(int){0}, signal_number);
}

static bool on_signal(int signal_number) {
    bool is_spared = signal_number == SIGINT && atomic_exchange(&spares_ctrl_c, false);
    if (is_spared) {
        has_spared_ctrl_c = true;
    } else if (!note(signal_number)) {
        if (!needs_ctrl_c || signal_number == SIGINT) {
            signals_end_by(signal_number);
        }
        return false;
    }
    e2b_client *client = client_to_interrupt;
    uv_async_t *waker = loop_waker;
    if (client && !is_spared) {
        signals_disconnect_streams();
        e2b_client_interrupt(client);
    }
    if (waker) {
        uv_async_send(waker);
    }
    return !is_spared;
}

void ending_catch(ending_haste haste) {
    needs_ctrl_c = haste == ENDING_SECOND_CTRL_C;
    signals_catch_endings(on_signal);
}

void ending_interrupts(e2b_client *client) {
    client_to_interrupt = client;
    signals_await_handler();
}

void ending_wakes(uv_async_t *waker) {
    loop_waker = waker;
    signals_await_handler();
}

void ending_survive_lost_reader(bool is_on) {
    signals_ignore_lost_reader(is_on);
}

void ending_note_lost_reader(void) {
    (void)note(SIGNAL_LOST_READER);
}

void ending_note_ctrl_c(void) {
    (void)note(SIGINT);
}

bool ending_take_ctrl_c(void) {
    return atomic_exchange(&has_spared_ctrl_c, false);
}

void ending_spare_ctrl_c(bool is_on) {
    spares_ctrl_c = is_on;
    if (!is_on && ending_take_ctrl_c()) {
        ending_note_ctrl_c();
    }
}

int ending_signal(void) {
    return noted;
}

void ending_finish(void) {
    signals_catch_endings(NULL);
    if (noted != 0) {
        signals_end_by(noted);
    }
}
