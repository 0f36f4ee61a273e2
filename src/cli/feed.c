/* Input is read at most a block ahead of what has been taken, so a slow process holds its writer
 * back, and memory stays flat. */
#include "cli/feed.h"

#include <stdio.h>
#include <string.h>

#define CTRL_D "\x04"

enum {
    BLOCK_SIZE = 256 * 1024,
    /* A keyboard is read much further ahead, so that ~. is heard behind a long paste. */
    TYPED_BACKLOG = 64 * BLOCK_SIZE,
    PATIENCE_MS = 3000
};

e2b_status cli_feed_open(cli_feed *feed, event_loop *loop, e2b_error *error) {
    feed->is_open = true;
    return input_open(&feed->input, loop, error);
}

/* A process may end, or close its input, without reading it all. That is no failure. envd calls
 * the second an internal error. */
static void on_sent(void *context, const e2b_error *error) {
    cli_feed *feed = context;
    feed->is_sending = false;
    feed->is_open = feed->is_open && error->kind == E2B_OK;
    if (error->kind != E2B_ERROR_NOT_FOUND && strcmp(error->code, "internal") != 0) {
        feed->error = *error;
    }
}

static cli_typing place_after(char key) {
    return key == '\r' || key == '\n' ? CLI_AT_LINE_START : CLI_IN_LINE;
}

static void take_key(cli_feed *feed, char key) {
    if (feed->typing == CLI_AT_LINE_START && key == '~') {
        feed->typing = CLI_AFTER_TILDE;
        return;
    }
    if (feed->typing == CLI_AFTER_TILDE && key == '.') {
        feed->wants_to_leave = true;
    } else if (feed->typing == CLI_AFTER_TILDE && key != '~') {
        e2b__buffer_add_char(&feed->outgoing, '~');
    }
    e2b__buffer_add_char(&feed->outgoing, key);
    feed->typing = place_after(key);
}

static void take_input(cli_feed *feed) {
    e2b__buffer *read = &feed->input.data;
    if (feed->is_typed) {
        for (size_t i = 0; i < read->size; i++) {
            take_key(feed, read->data[i]);
        }
    } else if (read->size > 0) {
        e2b__buffer_add(&feed->outgoing, read->data, read->size);
        feed->typing = place_after(read->data[read->size - 1]);
    }
    e2b__buffer_truncate(read, 0);
}

/* It sends all that has come meanwhile, since each block costs a round trip. */
static e2b_status send_block(cli_feed *feed, uint32_t pid, e2b_error *error) {
    e2b__buffer *block = &feed->outgoing;
    E2B__TRY(block->failed ? E2B__FAIL_MEMORY(error) : E2B_OK);
    feed->is_sending = true;
    feed->complain_at = feed->is_typed ? e2b__after(e2b__now(), PATIENCE_MS) : E2B__NEVER;
    e2b_status status =
        (feed->to_terminal ? e2b_terminal_send_input_async : e2b_command_send_input_async)(
            feed->sandbox, pid, block->data, block->size, on_sent, feed, NULL, error);
    e2b__buffer_truncate(block, 0);
    return status;
}

static e2b_status send_end(cli_feed *feed, uint32_t pid, e2b_error *error) {
    if (feed->is_typed) {
        return E2B__FAIL(error, E2B_ERROR_SYSTEM, "the terminal has closed");
    }
    E2B__TRY(input_check(&feed->input, error));
    feed->is_open = false;
    if (feed->to_terminal) {
        /* Within a line, the first only hands that line over. */
        e2b__buffer_add_text(&feed->outgoing, feed->typing == CLI_IN_LINE ? CTRL_D CTRL_D : CTRL_D);
        return send_block(feed, pid, error);
    }
    feed->is_sending = true;
    feed->complain_at = E2B__NEVER;
    return e2b_command_close_input_async(feed->sandbox, pid, on_sent, feed, NULL, error);
}

e2b__instant cli_feed_prepare(cli_feed *feed, uint32_t pid) {
    size_t waiting = feed->outgoing.size;
    if (feed->is_typed) {
        input_allow(&feed->input, waiting < TYPED_BACKLOG ? BLOCK_SIZE : 0);
    } else {
        input_allow(&feed->input, feed->is_open && pid != 0 ? BLOCK_SIZE - waiting : 0);
    }
    return feed->is_sending ? feed->complain_at : E2B__NEVER;
}

void cli_feed_forward(cli_feed *feed, uint32_t pid) {
    take_input(feed);
    if (feed->is_sending && e2b__now() >= feed->complain_at) {
        feed->complain_at = E2B__NEVER;
        (void)fputs("\r\ne2bc: the sandbox is not taking what you type. To leave, press Enter and "
                    "type ~.\r\n",
                    stderr);
    }
    if (!feed->is_open || feed->is_sending || feed->wants_to_leave || pid == 0) {
        return;
    }
    if (feed->outgoing.size > 0 || feed->outgoing.failed) {
        send_block(feed, pid, &feed->error);
    } else if (feed->input.end != 0) {
        send_end(feed, pid, &feed->error);
    }
}

bool cli_feed_is_over(const cli_feed *feed) {
    return !feed->is_open && !feed->is_sending;
}

void cli_feed_release(cli_feed *feed) {
    input_release(&feed->input);
    e2b__buffer_release(&feed->outgoing);
}
