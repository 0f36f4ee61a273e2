/* Passing our standard input on to a process in a sandbox. */
#ifndef E2B_CLI_FEED_H
#define E2B_CLI_FEED_H

#include "common/loop/input.h"

#include <e2b/command.h>

/* Where the typist is, since ~ is an escape only at the start of a line. */
typedef enum cli_typing {
    CLI_AT_LINE_START,
    CLI_IN_LINE,
    CLI_AFTER_TILDE
} cli_typing;

/* Zero it, and set the first three. It must last as long as the client. */
typedef struct cli_feed {
    const e2b_sandbox *sandbox;
    bool to_terminal;
    /* It comes from a raw terminal, where Ctrl-C is only a byte. So as in ssh, ~. leaves. */
    bool is_typed;

    /* For its user to act on. */
    bool wants_to_leave;
    e2b_error error;

    standard_input input;
    e2b__buffer outgoing;
    cli_typing typing;
    bool is_open;
    e2b_command_input *queue;
    bool needs_flush;
    int waits; /* For a flush, and for the close. */
    e2b__instant complain_at;
} cli_feed;

e2b_status cli_feed_open(cli_feed *feed, event_loop *loop, e2b_error *error);
/* Call these around each turn of the loop. `pid` is 0 until the process has started. The first
 * returns when the turn must end. */
e2b__instant cli_feed_prepare(cli_feed *feed, uint32_t pid);
void cli_feed_forward(cli_feed *feed, uint32_t pid);
/* Whether there is nothing more to pass on. */
bool cli_feed_is_over(const cli_feed *feed);
/* Once the loop is closed. */
void cli_feed_release(cli_feed *feed);

#endif
