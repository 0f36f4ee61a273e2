/* e2b-mcp with no command. */
#include "mcp/cli/commands.h"

#include "mcp/transport/http.h"
#include "mcp/transport/stdio.h"

#include <signal.h>

e2b_status mcp_command_serve(cli *self) {
    const mcp_options *options = &self->options;
    (void)signal(SIGPIPE, SIG_IGN);
    return (options->http_address ? mcp_serve_http : mcp_serve_stdio)(options, &self->error);
}
