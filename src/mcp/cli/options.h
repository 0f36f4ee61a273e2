/* e2b-mcp's command line. */
#ifndef E2B_MCP_CLI_OPTIONS_H
#define E2B_MCP_CLI_OPTIONS_H

#include "common/options/line.h"
#include "mcp/policy/policy.h"

/* A text that is not set is NULL. */
typedef struct mcp_oauth_options {
    const char *issuer;
    const char *jwks_url;
    const char *audience;
    const char *scopes; /* With spaces between. */
    const char *advertised_scopes;
    const char *groups_claim;
    const char *client_id;
    const char *login_scopes;
} mcp_oauth_options;

typedef struct mcp_options {
    e2b__arena arena;
    opt_line line;
    mcp_policy policy;
    /* Absolute, and with symlinks resolved. */
    char **roots;
    size_t root_count;
    const char *http_address; /* NULL for stdio. */
    const char *metrics_address;
    const char *links_path;
    const char *public_url; /* With no slash at its end. */
    const char *hosted_url; /* For `config`. */
    const char *state_url;
    const char *client_origin; /* The last of them. */
    bool waits_for_approval;
    bool signs_in;
    bool is_for_gemini;
    mcp_oauth_options oauth;
    size_t max_connections;
    size_t max_header_size;
    size_t max_idle_seconds;
    size_t max_message_size;
    size_t max_calls;
    size_t max_output;
    size_t max_reply_size; /* 0 is the library's default. */
    size_t max_json_depth;
    size_t max_sandboxes;
    size_t max_wait_ms;
    size_t approval_seconds;
    int32_t link_rate;
} mcp_options;

static inline bool mcp_has_pages(const mcp_options *options) {
    return options->waits_for_approval || options->signs_in;
}

/* Release the options whatever it returns. They borrow from `arguments`, which ends with NULL. */
e2b_status mcp_options_parse(mcp_options *options, char **arguments, e2b_error *error);
void mcp_options_release(mcp_options *options);

#endif
