/* The command line of `e2b-mcp links`. */
#ifndef E2B_MCP_CLI_LINKS_OPTIONS_H
#define E2B_MCP_CLI_LINKS_OPTIONS_H

#include "base/arena.h"
#include "mcp/hosting/links/link.h"

typedef struct mcp_links_options {
    e2b__arena arena;
    const char *command;
    const char *path;
    /* The name, and the settings that were given. One to be cleared is "", or has no items though
     * `items` is set. `rate` is -1 if none was given. */
    mcp_link given;
    bool has_settings;
    bool wants_new_key;
    bool wants_new_token;
    bool wants_json;
    bool wants_help;
} mcp_links_options;

extern const char mcp_links_usage[];

/* Release the arena whatever it returns. */
e2b_status mcp_links_options_parse(mcp_links_options *options, char **arguments, e2b_error *error);
/* Gives a link the settings that were given. It borrows them. */
void mcp_links_options_apply(const mcp_links_options *options, mcp_link *link);

#endif
