/* e2b-mcp's command line. */
#ifndef E2B_MCP_OPTIONS_H
#define E2B_MCP_OPTIONS_H

#include "mcp/policy.h"

typedef struct mcp_options {
    mcp_policy policy;
    size_t max_message_size;
    size_t max_calls;
    size_t max_output;
    size_t max_reply_size; /* 0 is the library's default. */
    size_t max_json_depth;
    bool wants_help;
    bool wants_version;
} mcp_options;

extern const char mcp_usage[];

/* Release the options whatever it returns. */
e2b_status mcp_options_parse(mcp_options *options, char **arguments, e2b_error *error);
void mcp_options_release(mcp_options *options);

#endif
