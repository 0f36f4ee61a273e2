/* `auth`. */
#include "cli/commands/commands.h"

e2b_status cli_auth_info(cli *self) {
    cli_account account = cli_account_load(self);
    const char *const facts[][2] = {{"User", account.email},
                                    {"Project", account.project_name},
                                    {"Project ID", account.project_id},
                                    {"Key from", account.key_source}};
    if (!account.key) {
        cli_say("There is no key: set E2B_API_KEY to one from the E2B dashboard.");
    }
    for (size_t i = 0; i < E2B__COUNT(facts); i++) {
        if (facts[i][1]) {
            printf("%s: ", facts[i][0]);
            cli_print_line(facts[i][1]);
        }
    }
    return E2B_OK;
}

e2b_status cli_auth_elsewhere(cli *self) {
    return E2B__FAIL(
        &self->error, E2B_ERROR_UNSUPPORTED,
        "%s is left out: e2bc has no browser login, and never writes credentials. Set "
        "E2B_API_KEY to a key from the E2B dashboard, or use the official e2b tool for "
        "this, whose ~/.e2b/config.json we read",
        self->path);
}
