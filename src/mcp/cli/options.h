/* e2b-mcp's command line. */
#ifndef E2B_MCP_CLI_OPTIONS_H
#define E2B_MCP_CLI_OPTIONS_H

#include "mcp/policy/policy.h"

enum {
    MCP_MOST_WORDS = 3
};

/* A text that is not set is NULL. */
typedef struct mcp_oauth_options {
    const char *issuer;
    const char *jwks_url;
    const char *audience;
    const char *scopes; /* With spaces between. */
    const char *groups_claim;
} mcp_oauth_options;

typedef struct mcp_options {
    e2b__arena arena;
    mcp_policy policy;
    /* Absolute, and with no links in them. */
    char **roots;
    size_t root_count;
    const char *http_address; /* NULL for stdio. */
    const char *metrics_address;
    const char *links_path;
    const char *public_url; /* With no slash at its end. */
    mcp_oauth_options oauth;
    size_t max_connections;
    size_t max_idle_seconds;
    size_t max_message_size;
    size_t max_calls;
    size_t max_output;
    size_t max_reply_size; /* 0 is the library's default. */
    size_t max_json_depth;
    size_t max_sandboxes;
    size_t max_wait_ms;
    bool wants_help;
    bool wants_version;
    /* What is not a flag: a command and its operands. */
    const char *words[MCP_MOST_WORDS];
    size_t word_count;
    /* The flags that shape the server, as names and values, for `config` to pass on. */
    const char **flags;
    size_t flag_count;
} mcp_options;

extern const char mcp_usage[];

/* Release the options whatever it returns. They borrow from `arguments`, which ends with NULL. */
e2b_status mcp_options_parse(mcp_options *options, char **arguments, e2b_error *error);
void mcp_options_release(mcp_options *options);

/* If the argument at hand is `name=value`, or is `name`, it takes that and any value after it.
 * `*value` is NULL if none follows. */
bool mcp_take_flag(char ***arguments, const char *name, const char **value);
e2b_status mcp_reject_flag(const char *argument, e2b_error *error);
e2b_status mcp_parse_count(const char *text, size_t lowest, size_t highest, size_t *count,
                           e2b_error *error);

#endif
