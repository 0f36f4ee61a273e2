#include "cli/ask.h"

#include "cli/account.h"
#include "cli/print.h"
#include "common/loop/streams.h"

#include <strings.h>

e2b_status cli_ask(cli *self, const char *question, const char *instead, char ***words) {
    if (!stream_is_terminal(STREAM_INPUT)) {
        return CLI_MISUSE(self, "there is no terminal to ask on, so give %s", instead);
    }
    cli_print_safely(stderr, question);
    (void)fflush(stderr);
    e2b__buffer line = {0};
    for (int next; (next = getchar()) != EOF && next != '\n';) {
        e2b__buffer_add_char(&line, (char)next);
    }
    *words = cli_split(self, cli_take(self, &line), " ,\t\r");
    return E2B_OK;
}

e2b_status cli_confirm(cli *self, const char *verb, e2b_string_list names, bool *agrees) {
    char **words;
    *agrees = cli_value(self, "--yes");
    if (!*agrees) {
        E2B__TRY(cli_ask(self, cli_format(self, "%s %s? [y/N] ", verb, cli_join(self, names)),
                         "--yes", &words));
        *agrees = words[0] && (strcasecmp(words[0], "y") == 0 || strcasecmp(words[0], "yes") == 0);
    }
    return E2B_OK;
}

e2b_status cli_delete_each(cli *self, e2b_status (*delete_one)(e2b_client *client, const char *name,
                                                               e2b_error *error)) {
    bool agrees;
    E2B__TRY(cli_need_client(self));
    E2B__TRY(cli_confirm(self, "Delete", (e2b_string_list){self->operands, self->operand_count},
                         &agrees));
    if (!agrees) {
        cli_say("Nothing was changed.");
    }
    for (const char *const *name = self->operands; agrees && *name; name++) {
        E2B__TRY(delete_one(self->client, *name, &self->error));
        cli_say("Deleted %s.", *name);
    }
    return E2B_OK;
}
