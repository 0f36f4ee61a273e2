#include "mcp/cli/readers.h"

#include "base/address.h"
#include "mcp/cli/options.h"
#include "mcp/home.h"
#include "mcp/transport/authority.h"

#include "base/posix.h"

#include <stdlib.h>

static e2b_status set_policy(mcp_options *options, mcp_policy_setter *set, const opt_given *given,
                             e2b_error *error) {
    return e2b__error_in(given->flag->name, set(&options->policy, given->value, error), error);
}

e2b_status mcp_read_mode(void *target, opt_given *given, e2b_error *error) {
    return set_policy(target, mcp_policy_set_mode, given, error);
}

e2b_status mcp_read_allow(void *target, opt_given *given, e2b_error *error) {
    return set_policy(target, mcp_policy_allow, given, error);
}

e2b_status mcp_read_deny(void *target, opt_given *given, e2b_error *error) {
    return set_policy(target, mcp_policy_deny, given, error);
}

e2b_status mcp_read_toolsets(void *target, opt_given *given, e2b_error *error) {
    return set_policy(target, mcp_policy_add_toolsets, given, error);
}

/* It leaves the absolute path as the value, since a client starts the server somewhere else. */
e2b_status mcp_read_root(void *target, opt_given *given, e2b_error *error) {
    mcp_options *options = target;
    const char *path = mcp_expand_home(&options->arena, given->value);
    if (!path) {
        return E2B__FAIL_MEMORY(error);
    }
    char *root = realpath(path, NULL);
    struct stat found;
    if (!root || stat(root, &found) != 0 || !S_ISDIR(found.st_mode)) {
        free(root);
        return OPT_MISUSE(error, "%s: \"%s\" is not a directory", given->flag->name, given->value);
    }
    given->value = options->roots[options->root_count++] = e2b__arena_text(&options->arena, root);
    free(root);
    return given->value ? E2B_OK : E2B__FAIL_MEMORY(error);
}

/* As with a link's other settings, '' brings back the default. */
e2b_status mcp_read_rate(void *target, opt_given *given, e2b_error *error) {
    mcp_options *options = target;
    options->link_rate = given->flag->preset;
    return *given->value ? opt_number(given, &options->link_rate, error) : E2B_OK;
}

/* It leaves the URL with no slash at its end. */
e2b_status mcp_read_origin(void *target, opt_given *given, e2b_error *error) {
    mcp_options *options = target;
    e2b_bytes authority = mcp_authority_of(given->value);
    const char *path = authority.data ? authority.data + authority.size : given->value;
    char *origin = e2b__arena_copy(&options->arena, given->value, (size_t)(path - given->value));
    if (!origin) {
        return E2B__FAIL_MEMORY(error);
    }
    given->value = origin;
    bool is_origin = authority.data && (!*path || strcmp(path, "/") == 0) &&
                     (mcp_is_loopback(authority) || e2b__is_domain(mcp_authority_of(origin).data));
    return is_origin ? opt_read_text(target, given, error)
                     : OPT_MISUSE(error, "%s must be like https://mcp.example.com, with no path",
                                  given->flag->name);
}

e2b_status mcp_read_secure_url(void *target, opt_given *given, e2b_error *error) {
    return mcp_is_secure_url(given->value)
               ? opt_read_text(target, given, error)
               : OPT_MISUSE(error, "%s must be an https:// URL, or loopback", given->flag->name);
}

e2b_status mcp_read_issuer(void *target, opt_given *given, e2b_error *error) {
    E2B__TRY(e2b__base_url_check(given->value, given->flag->name, error));
    return mcp_read_secure_url(target, given, error);
}

/* They are repeated inside a header's quotes. */
e2b_status mcp_read_scopes(void *target, opt_given *given, e2b_error *error) {
    for (const char *at = given->value; *at; at++) {
        if (*at < ' ' || *at > '~' || *at == '"' || *at == '\\') {
            return OPT_MISUSE(error, "%s takes ASCII, with no quotes or backslashes",
                              given->flag->name);
        }
    }
    return opt_read_text(target, given, error);
}

e2b_status mcp_read_client(void *target, opt_given *given, e2b_error *error) {
    int index;
    ((mcp_options *)target)->is_for_gemini = true;
    return opt_choice(given, &index, error);
}

e2b_status mcp_read_approvals(void *target, opt_given *given, e2b_error *error) {
    int index;
    ((mcp_options *)target)->waits_for_approval = true;
    return opt_choice(given, &index, error);
}

e2b_status mcp_read_sign_in(void *target, opt_given *given, e2b_error *error) {
    (void)given, (void)error;
    ((mcp_options *)target)->signs_in = true;
    return E2B_OK;
}

/* A token would be sent to it, and must not be in it. An origin alone stands for its /mcp. */
e2b_status mcp_read_hosted_url(void *target, opt_given *given, e2b_error *error) {
    mcp_options *options = target;
    const char *url = given->value;
    e2b_bytes authority = mcp_authority_of(url);
    if (authority.size == 0 || !mcp_is_secure_url(url)) {
        return OPT_MISUSE(error, "%s must be an https:// URL, or loopback", given->flag->name);
    }
    if (memchr(authority.data, '@', authority.size) || strpbrk(url, "?#")) {
        return OPT_MISUSE(error,
                          "%s takes no user, query or fragment: a token goes in E2B_MCP_TOKEN",
                          given->flag->name);
    }
    E2B__TRY(e2b__base_url_check(url, given->flag->name, error));
    const char *path = authority.data + authority.size;
    e2b__buffer whole = {0};
    e2b__buffer_add(&whole, url, (size_t)(path - url));
    e2b__buffer_add_text(&whole, *path && strcmp(path, "/") != 0 ? path : "/mcp");
    options->hosted_url = e2b__arena_take(&options->arena, &whole);
    return options->hosted_url ? E2B_OK : E2B__FAIL_MEMORY(error);
}
