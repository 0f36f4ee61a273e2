/* Input is read only as fast as the queue makes room, so a slow process holds its writer
 * back, and memory stays flat. */
#include "cli/feed.h"

#include <stdio.h>
#include <string.h>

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
static void give_up(cli_feed *feed, const e2b_error *error) {
    feed->is_open = false;
    if (error->kind != E2B_ERROR_NOT_FOUND && strcmp(error->code, "internal") != 0) {
        feed->error = *error;
    }
}

static void on_sent(void *context, const e2b_error *error) {
    cli_feed *feed = context;
    feed->waits--;
    if (error->kind != E2B_OK) {
        give_up(feed, error);
    }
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
    feed->typing = key == '\r' || key == '\n' ? CLI_AT_LINE_START : CLI_IN_LINE;
}

static void take_input(cli_feed *feed) {
    e2b__buffer *read = &feed->input.data;
    if (feed->is_typed) {
        for (size_t i = 0; i < read->size; i++) {
            take_key(feed, read->data[i]);
        }
    } else {
        e2b__buffer_add(&feed->outgoing, read->data, read->size);
    }
    e2b__buffer_truncate(read, 0);
}

static e2b_status send_block(cli_feed *feed, e2b_error *error) {
    e2b__buffer *block = &feed->outgoing;
    E2B__TRY(block->failed ? E2B__FAIL_MEMORY(error) : E2B_OK);
    E2B__TRY(e2b_command_input_write_async(feed->queue, block->data, block->size, NULL, NULL, NULL,
                                           error));
    e2b__buffer_truncate(block, 0);
    feed->needs_flush = true;
    return E2B_OK;
}

/* So that a failure or a stall is heard of, even if nothing more is written. */
static e2b_status flush(cli_feed *feed, e2b_error *error) {
    feed->needs_flush = false;
    feed->waits++;
    feed->complain_at = e2b__after(e2b__now(), PATIENCE_MS);
    return e2b_command_input_flush_async(feed->queue, on_sent, feed, NULL, error);
}

static e2b_status send_end(cli_feed *feed, e2b_error *error) {
    if (feed->is_typed) {
        return E2B__FAIL(error, E2B_ERROR_SYSTEM, "the terminal has closed");
    }
    E2B__TRY(input_check(&feed->input, error));
    feed->is_open = false;
    feed->waits++;
    return e2b_command_input_close_async(feed->queue, on_sent, feed, NULL, error);
}

static e2b_status pass_on(cli_feed *feed, uint32_t pid, e2b_error *error) {
    e2b_command_input_options options = {.terminal = feed->to_terminal};
    E2B__TRY(feed->queue
                 ? E2B_OK
                 : e2b_command_input_open(feed->sandbox, pid, &options, &feed->queue, error));
    bool has_block = feed->outgoing.size > 0 || feed->outgoing.failed;
    E2B__TRY(has_block && e2b_command_input_room(feed->queue) > 0 ? send_block(feed, error)
                                                                  : E2B_OK);
    E2B__TRY(feed->needs_flush && feed->waits == 0 ? flush(feed, error) : E2B_OK);
    return feed->input.end != 0 && feed->outgoing.size == 0 ? send_end(feed, error) : E2B_OK;
}

e2b__instant cli_feed_prepare(cli_feed *feed, uint32_t pid) {
    size_t waiting = feed->outgoing.size;
    if (feed->is_typed) {
        input_allow(&feed->input, waiting < TYPED_BACKLOG ? BLOCK_SIZE : 0);
    } else {
        input_allow(&feed->input, feed->is_open && pid != 0 ? BLOCK_SIZE - waiting : 0);
    }
    return feed->is_typed && feed->waits > 0 ? feed->complain_at : E2B__NEVER;
}

void cli_feed_forward(cli_feed *feed, uint32_t pid) {
    take_input(feed);
    if (feed->is_typed && feed->waits > 0 && e2b__now() >= feed->complain_at) {
        feed->complain_at = E2B__NEVER;
        (void)fputs("\r\ne2bc: the sandbox is not taking what you type. To leave, press Enter and "
                    "type ~.\r\n",
                    stderr);
    }
    e2b_error error;
    if (feed->is_open && !feed->wants_to_leave && pid != 0 &&
        pass_on(feed, pid, &error) != E2B_OK) {
        give_up(feed, &error);
    }
}

bool cli_feed_is_over(const cli_feed *feed) {
    return !feed->is_open && feed->waits == 0;
}

void cli_feed_release(cli_feed *feed) {
    e2b_free(feed->queue);
    input_release(&feed->input);
    e2b__buffer_release(&feed->outgoing);
}
