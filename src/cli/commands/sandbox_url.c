/* `sandbox url`. */
#include "cli/commands/commands.h"

e2b_status cli_sandbox_url(cli *self) {
    static const opt_flag port_operand = {"PORT", .lowest = 1, .highest = UINT16_MAX};
    int32_t port;
    const e2b_sandbox *sandbox;
    char *url;
    E2B__TRY(opt_number(&(opt_given){&port_operand, self->operands[1]}, &port, &self->error));
    E2B__TRY(cli_find(self, self->operands[0], &sandbox));
    E2B__TRY(e2b_sandbox_url(sandbox, port, &url, &self->error));
    cli_keep(self, url);
    cli_print_line(url);
    if (self->found->is_private) {
        cli_note("Public traffic is off, so the URL needs a traffic token.");
    }
    if (self->found->seconds_left == 0) {
        cli_note("The sandbox is paused.");
    }
    return E2B_OK;
}
