/* e2b-mcp with no command. */
#include "mcp/cli/commands.h"

#include "common/loop/ending.h"
#include "mcp/transport/http.h"
#include "mcp/transport/stdio.h"

e2b_status mcp_command_serve(cli *self) {
    const mcp_options *options = &self->options;
    ending_survive_lost_reader(true);
    return (options->http_address ? mcp_serve_http : mcp_serve_stdio)(options, &self->error);
}
