#include "mcp/server.h"

#include "common/request_log.h"

#include <e2b/label.h>

void mcp_server_open(mcp_server *server, const mcp_options *options, event_loop *loop) {
    *server = (mcp_server){.options = options,
                           .loop = loop,
                           .policy = &options->policy,
                           .owner = E2B_LOCAL_OWNER,
                           .identity = E2B_LOCAL_OWNER,
                           .max_sandboxes = options->max_sandboxes,
                           .account = {.user_agent = "e2b-mcp/" E2B_VERSION,
                                       .max_json_depth = (int32_t)options->max_json_depth,
                                       .max_reply_size = options->max_reply_size}};
    request_log_set_up(&server->account, "e2b-mcp");
    e2b__ring_init(&server->calls);
    e2b__ring_init(&server->waiters);
}

bool mcp_server_is_quiet(const mcp_server *server) {
    return !server->client || e2b_client_pending(server->client) == 0;
}

static void free_client(mcp_server *server) {
    driver_stop(server->driver);
    server->driver = NULL;
    e2b_client_free(server->client);
    server->client = NULL;
}

void mcp_server_close(mcp_server *server) {
    free_client(server);
    mcp_volume_tokens_release(&server->volume_tokens);
    e2b__text_set_release(&server->running.ids);
    mcp_tickets_release(&server->tickets);
}

bool mcp_server_lacks_key(const mcp_server *server) {
    return server->link && !*server->account.api_key;
}

e2b_status mcp_server_need_client(mcp_server *server, e2b_error *error) {
    if (server->client) {
        return E2B_OK;
    }
    /* The client would take the key in the server's own environment. */
    if (mcp_server_lacks_key(server)) {
        return E2B__FAIL(error, E2B_ERROR_CONFIGURATION,
                         "the link has no E2B key yet; its owner adds one on the page /links");
    }
    E2B__TRY(e2b_client_new(&server->account, &server->client, error));
    e2b_status status =
        server->loop ? driver_start(server->loop, server->client, &server->driver, error) : E2B_OK;
    if (status != E2B_OK) {
        free_client(server);
    }
    return status;
}

const char *mcp_server_how_to_set(const mcp_server *server) {
    return server->link ? "have the link set to" : "start the server with";
}
