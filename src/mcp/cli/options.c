#include "mcp/cli/options.h"

#include "base/address.h"
#include "base/fail.h"
#include "mcp/transport/authority.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define REJECT(error, ...) E2B__FAIL(error, E2B_ERROR_CONFIGURATION, __VA_ARGS__)

typedef struct flag {
    const char *name;
    /* One of these three says where its value goes. */
    e2b_status (*set_policy)(mcp_policy *policy, const char *value, e2b_error *error);
    const char **text;
    size_t *limit;
    size_t lowest;
    size_t highest;
    /* Checks a value first, and may put another in its place. */
    e2b_status (*check)(mcp_options *options, const char **value, e2b_error *error);
} flag;

bool mcp_take_flag(char ***arguments, const char *name, const char **value) {
    const char *argument = **arguments;
    size_t size = strlen(name);
    if (strncmp(argument, name, size) != 0 || (argument[size] && argument[size] != '=')) {
        return false;
    }
    *value = argument[size] ? argument + size + 1 : (*arguments)[1] ? *++*arguments : NULL;
    return true;
}

e2b_status mcp_parse_count(const char *text, size_t lowest, size_t highest, size_t *count,
                           e2b_error *error) {
    e2b__integer number;
    if (!e2b__integer_parse(text, &number) || number.negative || number.magnitude < lowest ||
        number.magnitude > highest) {
        return REJECT(error, "\"%s\" is not a number from %zu to %zu", text, lowest, highest);
    }
    *count = (size_t)number.magnitude;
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
    *value = options->roots[options->root_count++] = e2b__arena_text(&options->arena, root);
    free(root);
    return *value ? E2B_OK : E2B__FAIL_MEMORY(error);
}

static e2b_status check_private_url(mcp_options *options, const char **value, e2b_error *error) {
    (void)options;
    return mcp_is_private_url(*value) ? E2B_OK
                                      : REJECT(error, "it must be an https:// URL, or loopback");
}

static e2b_status check_issuer(mcp_options *options, const char **value, e2b_error *error) {
    E2B__TRY(e2b__base_url_check(*value, "it", error));
    return check_private_url(options, value, error);
}

/* It leaves the URL with no slash at its end. */
static e2b_status check_origin(mcp_options *options, const char **value, e2b_error *error) {
    e2b_bytes authority = mcp_authority_of(*value);
    const char *path = authority.data ? authority.data + authority.size : *value;
    char *origin = e2b__arena_copy(&options->arena, *value, (size_t)(path - *value));
    if (!origin) {
        return E2B__FAIL_MEMORY(error);
    }
    *value = origin;
    bool is_origin = authority.data && (!*path || strcmp(path, "/") == 0) &&
                     (mcp_is_loopback(authority) || e2b__is_domain(mcp_authority_of(origin).data));
    return is_origin ? E2B_OK
                     : REJECT(error, "it must be like https://mcp.example.com, with no path");
}

/* They are repeated inside a header's quotes. */
static e2b_status check_scopes(mcp_options *options, const char **value, e2b_error *error) {
    (void)options;
    for (const char *at = *value; *at; at++) {
        if (*at < ' ' || *at > '~' || *at == '"' || *at == '\\') {
            return REJECT(error, "scopes are ASCII, with no quotes or backslashes");
        }
    }
    return E2B_OK;
}

static e2b_status set(mcp_options *options, const flag *option, const char *value,
                      e2b_error *error) {
    if (!value || (!*value && !option->set_policy)) {
        return REJECT(error, "it needs a value");
    }
    if (option->check) {
        E2B__TRY(option->check(options, &value, error));
    }
    options->flags[options->flag_count++] = option->name;
    options->flags[options->flag_count++] = value;
    if (option->text) {
        *option->text = value;
    }
    return option->limit
               ? mcp_parse_count(value, option->lowest, option->highest, option->limit, error)
           : option->set_policy ? option->set_policy(&options->policy, value, error)
                                : E2B_OK;
}

static e2b_status take_valued(mcp_options *options, char ***arguments, e2b_error *error) {
    const flag flags[] = {
        {"--mode", .set_policy = mcp_policy_set_mode},
        {"--allow", .set_policy = mcp_policy_allow},
        {"--deny", .set_policy = mcp_policy_deny},
        {"--toolsets", .set_policy = mcp_policy_add_toolsets},
        {"--root", .check = add_root},
        {"--http", .text = &options->http_address},
        {"--links", .text = &options->links_path},
        {"--metrics", .text = &options->metrics_address},
        {"--public-url", .text = &options->public_url, .check = check_origin},
        {"--oauth-issuer", .text = &options->oauth.issuer, .check = check_issuer},
        {"--oauth-jwks-url", .text = &options->oauth.jwks_url, .check = check_private_url},
        {"--oauth-audience", .text = &options->oauth.audience},
        {"--oauth-scope", .text = &options->oauth.scopes, .check = check_scopes},
        {"--oauth-groups-claim", .text = &options->oauth.groups_claim},
        {"--max-connections", .limit = &options->max_connections, 1, INT32_MAX},
        {"--max-idle-seconds", .limit = &options->max_idle_seconds, 1, 86400},
        {"--max-sandboxes", .limit = &options->max_sandboxes, 0, INT32_MAX},
        {"--max-wait-ms", .limit = &options->max_wait_ms, 1, INT32_MAX},
        {"--max-calls", .limit = &options->max_calls, 1, INT32_MAX},
        {"--max-message-size", .limit = &options->max_message_size, 1, INT32_MAX},
        {"--max-output", .limit = &options->max_output, 1, INT32_MAX},
        {"--max-reply-size", .limit = &options->max_reply_size, 1, INT32_MAX},
        {"--max-json-depth", .limit = &options->max_json_depth, 1, E2B__HIGHEST_JSON_DEPTH},
    };
    for (size_t i = 0; i < E2B__COUNT(flags); i++) {
        const char *value;
        if (mcp_take_flag(arguments, flags[i].name, &value)) {
            return e2b__error_in(flags[i].name, set(options, &flags[i], value, error), error);
        }
    }
    return mcp_reject_flag(**arguments, error);
}

/* Only the name: a misplaced key must not reach a log. */
e2b_status mcp_reject_flag(const char *argument, e2b_error *error) {
    return REJECT(error, "unknown option %.*s", (int)strcspn(argument, "="), argument);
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

static bool has_flag(const mcp_options *options, const char *name) {
    for (size_t i = 0; i < options->flag_count; i += 2) {
        if (strcmp(options->flags[i], name) == 0) {
            return true;
        }
    }
    return false;
}

/* A flag that would do nothing is an error, since its user would count on it. */
static e2b_status check_company(const mcp_options *options, e2b_error *error) {
    static const char *const needs[][2] = {
        {"--links", "--http"},
        {"--metrics", "--http"},
        {"--max-connections", "--http"},
        {"--max-idle-seconds", "--http"},
        {"--public-url", "--links"},
        {"--oauth-issuer", "--public-url"},
        {"--oauth-jwks-url", "--oauth-issuer"},
        {"--oauth-audience", "--oauth-issuer"},
        {"--oauth-scope", "--oauth-issuer"},
        {"--oauth-groups-claim", "--oauth-issuer"},
    };
    static const char *const for_one_user[] = {"--mode", "--allow", "--deny", "--toolsets",
                                               "--root"};
    for (size_t i = 0; i < E2B__COUNT(needs); i++) {
        if (has_flag(options, needs[i][0]) && !has_flag(options, needs[i][1])) {
            return REJECT(error, "%s needs %s", needs[i][0], needs[i][1]);
        }
    }
    for (size_t i = 0; options->links_path && i < E2B__COUNT(for_one_user); i++) {
        if (has_flag(options, for_one_user[i])) {
            return REJECT(error,
                          "%s cannot go with --links: each link has its own mode and lists, and "
                          "none has local files",
                          for_one_user[i]);
        }
    }
    return E2B_OK;
}

e2b_status mcp_options_parse(mcp_options *options, char **arguments, e2b_error *error) {
    size_t count = 0;
    while (arguments[count]) {
        count++;
    }
    *options = (mcp_options){.oauth.groups_claim = "groups",
                             .max_connections = 4096,
                             .max_idle_seconds = 120,
                             .max_message_size = 16 << 20,
                             .max_calls = 256,
                             .max_output = 1 << 20,
                             .max_json_depth = E2B__DEFAULT_JSON_DEPTH,
                             .max_sandboxes = 10,
                             .max_wait_ms = 50000};
    options->roots = e2b__arena_array(&options->arena, count, sizeof *options->roots);
    options->flags = e2b__arena_array(&options->arena, count, 2 * sizeof *options->flags);
    E2B__TRY(options->roots && options->flags ? mcp_policy_init(&options->policy, error)
                                              : E2B__FAIL_MEMORY(error));
    for (; *arguments; arguments++) {
        E2B__TRY(take_argument(options, &arguments, error));
    }
    mcp_policy_settle(&options->policy, options->root_count > 0);
    return check_company(options, error);
}

void mcp_options_release(mcp_options *options) {
    mcp_policy_release(&options->policy);
    e2b__arena_release(&options->arena);
}
