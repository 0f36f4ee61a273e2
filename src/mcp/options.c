#include "mcp/options.h"

#include "base/fail.h"

#include <string.h>

const char mcp_usage[] =
    "Usage: e2b-mcp [OPTION]...\n"
    "Serves E2B's sandboxes as MCP tools, on standard input and output.\n"
    "\n"
    "  --mode MODE             which calls run (default: cautious)\n"
    "                            read      only reads\n"
    "                            strict    reads; writes need approval\n"
    "                            cautious  reads and writes; destructive calls need approval\n"
    "                            open      everything\n"
    "  --allow TOOL,...        approve these in advance; it lifts no refusal\n"
    "  --deny TOOL,...         refuse these in any mode\n"
    "  --toolsets NAME,...     offer only these groups, such as sandboxes,process (default: all)\n"
    "  --max-calls N           calls in flight (default: 256)\n"
    "  --max-message-size N    bytes in one MCP message (default: 16777216)\n"
    "  --max-output N          bytes of a file or a stream in one result (default: 1048576)\n"
    "  --max-reply-size N      bytes in one reply from E2B (default: 67108864)\n"
    "  --max-json-depth N      levels of nesting in JSON (default: 128)\n"
    "  -h, --help              print this\n"
    "  -V, --version           print the version\n"
    "\n"
    "The key comes from E2B_API_KEY. E2B_DOMAIN, or E2B_API_URL and E2B_SANDBOX_URL, point the\n"
    "server at another host. With no account, try: e2b-mock run -- e2b-mcp\n";

typedef struct flag {
    const char *name;
    e2b_status (*set_policy)(mcp_policy *policy, const char *value, e2b_error *error);
    size_t *limit;
    size_t highest;
} flag;

static e2b_status set_limit(const flag *option, const char *value, e2b_error *error) {
    e2b_integer number;
    if (!e2b_integer_parse(value, &number) || number.negative || number.magnitude == 0 ||
        number.magnitude > option->highest) {
        return E2B_FAIL(error, E2B_ERROR_CONFIGURATION, "\"%s\" is not a number from 1 to %zu",
                        value, option->highest);
    }
    *option->limit = (size_t)number.magnitude;
    return E2B_OK;
}

static e2b_status apply(mcp_options *options, const flag *option, const char *value,
                        e2b_error *error) {
    e2b_status status = !value ? E2B_FAIL(error, E2B_ERROR_CONFIGURATION, "it needs a value")
                        : option->limit ? set_limit(option, value, error)
                                        : option->set_policy(&options->policy, value, error);
    if (status != E2B_OK) {
        e2b_error_prefix(error, option->name);
    }
    return status;
}

/* Takes `--name=value`, or `--name` and the argument after it. */
static e2b_status take_valued(mcp_options *options, char ***arguments, e2b_error *error) {
    const flag flags[] = {
        {"--mode", .set_policy = mcp_policy_set_mode},
        {"--allow", .set_policy = mcp_policy_allow},
        {"--deny", .set_policy = mcp_policy_deny},
        {"--toolsets", .set_policy = mcp_policy_add_toolsets},
        {"--max-calls", .limit = &options->max_calls, INT32_MAX},
        {"--max-message-size", .limit = &options->max_message_size, INT32_MAX},
        {"--max-output", .limit = &options->max_output, INT32_MAX},
        {"--max-reply-size", .limit = &options->max_reply_size, INT32_MAX},
        {"--max-json-depth", .limit = &options->max_json_depth, E2B_HIGHEST_JSON_DEPTH},
    };
    const char *argument = **arguments;
    size_t size = strcspn(argument, "=");
    if (*argument != '-') {
        return E2B_FAIL(error, E2B_ERROR_CONFIGURATION,
                        "it takes only options, which begin with --");
    }
    for (size_t i = 0; i < E2B_COUNT(flags); i++) {
        if (strlen(flags[i].name) == size && strncmp(argument, flags[i].name, size) == 0) {
            return apply(options, &flags[i], argument[size] ? argument + size + 1 : *++*arguments,
                         error);
        }
    }
    /* Only the name, and no bare word above: a misplaced key must not reach a log. */
    return E2B_FAIL(error, E2B_ERROR_CONFIGURATION, "unknown option %.*s", (int)size, argument);
}

e2b_status mcp_options_parse(mcp_options *options, char **arguments, e2b_error *error) {
    *options = (mcp_options){.max_message_size = 16 << 20,
                             .max_calls = 256,
                             .max_output = 1 << 20,
                             .max_json_depth = E2B_DEFAULT_JSON_DEPTH};
    E2B_TRY(mcp_policy_init(&options->policy, error));
    for (; *arguments; arguments++) {
        if (strcmp(*arguments, "--help") == 0 || strcmp(*arguments, "-h") == 0) {
            options->wants_help = true;
        } else if (strcmp(*arguments, "--version") == 0 || strcmp(*arguments, "-V") == 0) {
            options->wants_version = true;
        } else {
            E2B_TRY(take_valued(options, &arguments, error));
        }
    }
    return E2B_OK;
}

void mcp_options_release(mcp_options *options) {
    mcp_policy_release(&options->policy);
}
