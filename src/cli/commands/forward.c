/* `forward`. */
#include "cli/commands/commands.h"
#include "common/loop/ending.h"
#include "common/system/process.h"

#include <string.h>

/* As in kubectl, an empty local port is any that is free. */
static e2b_status parse_pair(cli *self, const char *text, e2b_port_pair *pair) {
    static const opt_flag local_port = {"LOCAL", .lowest = 0, .highest = UINT16_MAX};
    static const opt_flag remote_port = {"PORT", .lowest = 1, .highest = UINT16_MAX};
    const char *colon = strchr(text, ':');
    const char *before = colon ? cli_format(self, "%.*s", (int)(colon - text), text) : text;
    int32_t local = 0;
    int32_t remote;
    E2B__TRY(
        opt_number(&(opt_given){&remote_port, colon ? colon + 1 : text}, &remote, &self->error));
    E2B__TRY(*before ? opt_number(&(opt_given){&local_port, before}, &local, &self->error)
                     : E2B_OK);
    *pair = (e2b_port_pair){local, remote};
    return E2B_OK;
}

static void on_listening(void *context, e2b_port_pair ports) {
    cli *self = context;
    cli_print_line(cli_format(self, "127.0.0.1:%d -> %d", ports.local, ports.remote));
    (void)fflush(stdout);
}

static void on_failure(void *context, e2b_port_pair ports, const e2b_error *error) {
    (void)context;
    cli_say("e2bc: warning: port %d: %s", ports.remote, error->message);
}

static void on_note(void *context, const char *note) {
    (void)context;
    cli_say("%s", note);
}

e2b_status cli_forward(cli *self) {
    size_t count = self->operand_count - 1;
    e2b_port_pair *pairs = cli_array(self, count, sizeof *pairs);
    for (size_t i = 0; i < count; i++) {
        E2B__TRY(parse_pair(self, self->operands[i + 1], &pairs[i]));
    }
    const e2b_sandbox *sandbox;
    E2B__TRY(cli_connect(self, self->operands[0], &sandbox));
    e2b_forward_options options = {.wake = !cli_value(self, "--no-wake"),
                                   .min_seconds = CLI_USUAL_LIFE_SECONDS,
                                   .on_listening = on_listening,
                                   .on_failure = on_failure,
                                   .on_note = on_note,
                                   .context = self};
    process_allow_many_descriptors();
    /* A script may read the port with `| head -1`. */
    ending_survive_lost_reader(true);
    return e2b_sandbox_forward(sandbox, (e2b_port_pair_list){pairs, count}, &options, &self->error);
}
