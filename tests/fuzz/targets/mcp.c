/* One session's messages, a line each. Calls begin, but their client is never driven. Each message
 * must be finished exactly once, and all that is sent back must be one line of JSON. */
#include "fuzz.h"

#include "mcp/protocol/session.h"

static size_t unfinished;

static void on_send(mcp_channel *channel, const char *message, size_t size) {
    (void)channel;
    fuzz_check_json((e2b_bytes){message, size});
}

static void on_finish(mcp_channel *channel, const char *reply, size_t size, int error_code) {
    REQUIRE(unfinished-- > 0 && (size > 0 || error_code == 0));
    if (size > 0) {
        on_send(channel, reply, size);
    }
}

static const mcp_options *options(void) {
    static mcp_options parsed;
    static char *flags[] = {"--toolsets=agent,lifecycle", "--max-calls=4", "--deny=pause", NULL};
    e2b_error error;
    REQUIRE(parsed.max_calls > 0 || mcp_options_parse(&parsed, flags, &error) == E2B_OK);
    return &parsed;
}

void fuzz(e2b_bytes input) {
    mcp_server server;
    mcp_server_open(&server, options(), NULL);
    server.account = fuzz_account();
    mcp_session session;
    mcp_session_open(&session, &server);
    mcp_channel channel = {.send = on_send, .finish = on_finish};
    while (input.size > 0) {
        e2b_bytes line = fuzz_take_line(&input);
        unfinished++;
        mcp_session_receive(&session, &channel, line.data, line.size);
    }
    mcp_session_end(&session);
    mcp_server_close(&server);
    REQUIRE(unfinished == 0 && server.call_count == 0);
}
