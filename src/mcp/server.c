#include "mcp/server.h"

#include <e2b/label.h>

void mcp_server_open(mcp_server *server, const mcp_options *options) {
    *server = (mcp_server){.options = options,
                           .policy = &options->policy,
                           .owner = E2B_LOCAL_OWNER,
                           .account = {.user_agent = "e2b-mcp/" E2B_VERSION,
                                       .max_json_depth = (int32_t)options->max_json_depth,
                                       .max_reply_size = options->max_reply_size}};
    e2b__ring_init(&server->locks);
}

void mcp_server_close(mcp_server *server) {
    e2b_client_free(server->client);
    server->client = NULL;
    mcp_access_cache_release(&server->cache);
    mcp_tickets_release(&server->tickets);
}

e2b_status mcp_server_need_client(mcp_server *server, e2b_error *error) {
    return server->client ? E2B_OK : e2b_client_new(&server->account, &server->client, error);
}

const char *mcp_server_how_to_set(const mcp_server *server) {
    return server->link ? "have the link set to" : "start the server with";
}

struct pollfd mcp_server_watch(const mcp_server *server) {
    return (struct pollfd){server->client ? e2b_client_fd(server->client) : -1, POLLIN, 0};
}

int mcp_server_wait_ms(const mcp_server *server, int longest_ms) {
    int wait_ms = server->client ? e2b_client_timeout(server->client) : -1;
    return wait_ms >= 0 && (longest_ms < 0 || wait_ms < longest_ms) ? wait_ms : longest_ms;
}

e2b_status mcp_server_process(mcp_server *server, e2b_error *error) {
    return server->client ? e2b_client_process(server->client, 0, error) : E2B_OK;
}
