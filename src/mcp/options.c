#include "mcp/options.h"

#include "base/fail.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char mcp_usage[] =
    "Usage: e2b-mcp [OPTION]...                   serve E2B's sandboxes as MCP tools, on stdio\n"
    "       e2b-mcp [OPTION]... --http [HOST:]PORT  serve them at /mcp, on loopback\n"
    "       e2b-mcp [OPTION]... call TOOL [JSON]  run one tool; JSON may be - for standard input\n"
    "       e2b-mcp [OPTION]... config CLIENT     print the entry for claude-code, "
    "claude-desktop,\n"
    "                                             cursor, vscode, codex, gemini or mcporter\n"
    "       e2b-mcp [OPTION]... skill             print an Agent Skill (SKILL.md)\n"
    "\n"
    "  --mode MODE             which calls run (default: cautious)\n"
    "                            read      only reads\n"
    "                            strict    reads; writes need approval\n"
    "                            cautious  reads and writes; destructive calls need approval\n"
    "                            open      everything\n"
    "  --allow TOOL,...        approve these in advance; it lifts no refusal\n"
    "  --deny TOOL,...         refuse these, and their equivalents, in any mode\n"
    "  --toolsets NAME,...     agent (the default), all, lifecycle, or groups such as volumes\n"
    "  --root DIR              let upload and download use this directory; repeat it for more\n"
    "  --max-sandboxes N       running sandboxes that create_sandbox may make unasked (default: "
    "10)\n"
    "  --max-wait-ms N         longest wait in exec, job_output and run_code (default: 50000)\n"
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

#define REJECT(error, ...) E2B_FAIL(error, E2B_ERROR_CONFIGURATION, __VA_ARGS__)

typedef struct flag {
    const char *name;
    e2b_status (*set_policy)(mcp_policy *policy, const char *value, e2b_error *error);
    e2b_status (*set)(mcp_options *options, const char **value, e2b_error *error);
    size_t *limit;
    size_t lowest;
    size_t highest;
} flag;

static e2b_status set_limit(const flag *option, const char *value, e2b_error *error) {
    e2b_integer number;
    if (!e2b_integer_parse(value, &number) || number.negative ||
        number.magnitude < option->lowest || number.magnitude > option->highest) {
        return REJECT(error, "\"%s\" is not a number from %zu to %zu", value, option->lowest,
                      option->highest);
    }
    *option->limit = (size_t)number.magnitude;
    return E2B_OK;
}

/* It leaves the absolute path in `value`, since a client starts the server somewhere else. */
static e2b_status add_root(mcp_options *options, const char **value, e2b_error *error) {
    char *root = realpath(*value, NULL);
    struct stat found;
    if (!root || stat(root, &found) != 0 || !S_ISDIR(found.st_mode)) {
        free(root);
        return REJECT(error, "\"%s\" is not a directory", *value);
    }
    *value = options->roots[options->root_count++] = root;
    return E2B_OK;
}

static e2b_status set_http(mcp_options *options, const char **value, e2b_error *error) {
    (void)error;
    options->http_address = *value;
    return E2B_OK;
}

static e2b_status apply(mcp_options *options, const flag *option, const char *value,
                        e2b_error *error) {
    e2b_status status = !value          ? REJECT(error, "it needs a value")
                        : option->limit ? set_limit(option, value, error)
                        : option->set   ? option->set(options, &value, error)
                                        : option->set_policy(&options->policy, value, error);
    if (status != E2B_OK) {
        e2b_error_prefix(error, option->name);
    }
    options->flags[options->flag_count++] = option->name;
    options->flags[options->flag_count++] = value;
    return status;
}

/* Takes `--name=value`, or `--name` and the argument after it. */
static e2b_status take_valued(mcp_options *options, char ***arguments, e2b_error *error) {
    const flag flags[] = {
        {"--mode", .set_policy = mcp_policy_set_mode},
        {"--allow", .set_policy = mcp_policy_allow},
        {"--deny", .set_policy = mcp_policy_deny},
        {"--toolsets", .set_policy = mcp_policy_add_toolsets},
        {"--root", .set = add_root},
        {"--http", .set = set_http},
        {"--max-sandboxes", .limit = &options->max_sandboxes, 0, INT32_MAX},
        {"--max-wait-ms", .limit = &options->max_wait_ms, 1, INT32_MAX},
        {"--max-calls", .limit = &options->max_calls, 1, INT32_MAX},
        {"--max-message-size", .limit = &options->max_message_size, 1, INT32_MAX},
        {"--max-output", .limit = &options->max_output, 1, INT32_MAX},
        {"--max-reply-size", .limit = &options->max_reply_size, 1, INT32_MAX},
        {"--max-json-depth", .limit = &options->max_json_depth, 1, E2B_HIGHEST_JSON_DEPTH},
    };
    const char *argument = **arguments;
    size_t size = strcspn(argument, "=");
    for (size_t i = 0; i < E2B_COUNT(flags); i++) {
        if (strlen(flags[i].name) == size && strncmp(argument, flags[i].name, size) == 0) {
            return apply(options, &flags[i], argument[size] ? argument + size + 1 : *++*arguments,
                         error);
        }
    }
    /* Only the name: a misplaced key must not reach a log. */
    return REJECT(error, "unknown option %.*s", (int)size, argument);
}

static e2b_status take_argument(mcp_options *options, char ***arguments, e2b_error *error) {
    const char *argument = **arguments;
    if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
        options->wants_help = true;
    } else if (strcmp(argument, "--version") == 0 || strcmp(argument, "-V") == 0) {
        options->wants_version = true;
    } else if (argument[0] == '-' && argument[1]) {
        return take_valued(options, arguments, error);
    } else if (options->word_count == MCP_MOST_WORDS) {
        return REJECT(error, "there are too many arguments; put a tool's JSON in quotes");
    } else {
        options->words[options->word_count++] = argument;
    }
    return E2B_OK;
}

e2b_status mcp_options_parse(mcp_options *options, char **arguments, e2b_error *error) {
    size_t count = 0;
    while (arguments[count]) {
        count++;
    }
    *options = (mcp_options){.roots = calloc(count + 1, sizeof *options->roots),
                             .flags = calloc(count + 1, 2 * sizeof *options->flags),
                             .max_message_size = 16 << 20,
                             .max_calls = 256,
                             .max_output = 1 << 20,
                             .max_json_depth = E2B_DEFAULT_JSON_DEPTH,
                             .max_sandboxes = 10,
                             .max_wait_ms = 50000};
    E2B_TRY(options->roots && options->flags ? mcp_policy_init(&options->policy, error)
                                             : E2B_FAIL_MEMORY(error));
    for (; *arguments; arguments++) {
        E2B_TRY(take_argument(options, &arguments, error));
    }
    mcp_policy_settle(&options->policy, options->root_count > 0);
    return E2B_OK;
}

void mcp_options_release(mcp_options *options) {
    mcp_policy_release(&options->policy);
    for (size_t i = 0; i < options->root_count; i++) {
        free(options->roots[i]);
    }
    free(options->roots);
    free(options->flags);
}
