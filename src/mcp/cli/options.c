#include "mcp/cli/options.h"

#include "common/options/parse.h"
#include "mcp/cli/commands.h"
#include "mcp/transport/authority.h"

static e2b_status check_for_links(const opt_line *line, e2b_error *error) {
    static const char *const for_one_user[] = {"--mode", "--allow", "--deny", "--toolsets",
                                               "--root"};
    for (size_t i = 0; i < E2B__COUNT(for_one_user); i++) {
        if (opt_find(line, for_one_user[i])) {
            return OPT_MISUSE(
                error,
                "%s cannot go with --links: each link has its own mode and lists, and "
                "none has local files",
                for_one_user[i]);
        }
    }
    return E2B_OK;
}

static e2b_status check_for_pages(const mcp_options *options, e2b_error *error) {
    if (options->oauth.client_id && !mcp_has_pages(options)) {
        return OPT_MISUSE(error, "--oauth-client-id needs --sign-in or --approvals");
    }
    if (options->signs_in && options->oauth.issuer && !options->oauth.client_id) {
        return OPT_MISUSE(error, "--sign-in with --oauth-issuer needs --oauth-client-id");
    }
    return mcp_has_pages(options) && options->public_url && !mcp_is_secure_url(options->public_url)
               ? OPT_MISUSE(error, "the pages need a --public-url that is https://, or loopback")
               : E2B_OK;
}

e2b_status mcp_options_parse(mcp_options *options, char **arguments, e2b_error *error) {
    *options =
        (mcp_options){.oauth = {.groups_claim = "groups", .login_scopes = "openid profile email"}};
    opt_line *line = &options->line;
    E2B__TRY(opt_parse(line, &mcp_program, arguments, &options->arena, error));
    options->roots = e2b__arena_array(&options->arena, line->given_count, sizeof *options->roots);
    E2B__TRY(options->roots ? mcp_policy_init(&options->policy, error) : E2B__FAIL_MEMORY(error));
    E2B__TRY(opt_read(line, options, error));
    mcp_policy_settle(&options->policy, options->root_count > 0);
    E2B__TRY(check_for_pages(options, error));
    return options->links_path ? check_for_links(line, error) : E2B_OK;
}

void mcp_options_release(mcp_options *options) {
    mcp_policy_release(&options->policy);
    e2b__arena_release(&options->arena);
}
