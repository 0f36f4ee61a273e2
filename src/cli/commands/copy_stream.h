/* `cp` for what is read or written through, and never replaced. */
#ifndef E2B_CLI_COMMANDS_COPY_STREAM_H
#define E2B_CLI_COMMANDS_COPY_STREAM_H

#include "cli/cli.h"

/* Whether a local path is "-", a pipe, a device, or a name of a descriptor such as /dev/stdout. */
bool cli_is_stream(const char *path);

e2b_status cli_copy_to_stream(cli *self, const e2b_sandbox *sandbox, const char *remote,
                              const char *local);
/* The remote file is replaced only once the stream has ended. */
e2b_status cli_copy_from_stream(cli *self, const e2b_sandbox *sandbox, const char *local,
                                const char *remote);

#endif
