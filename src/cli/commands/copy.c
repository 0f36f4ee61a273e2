/* `cp`. As with cp(1), a target that is a directory is copied into, and `DIR/.` is its contents. */
#include "cli/commands/commands.h"

#include "base/local_path.h"
#include "cli/commands/copy_stream.h"
#include "cli/progress.h"

#include "base/posix.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static e2b_status is_directory(cli *self, const e2b_sandbox *sandbox, cli_location at,
                               bool *answer) {
    if (!at.sandbox) {
        struct stat local;
        *answer = !cli_is_stream(at.path) && stat(at.path, &local) == 0 && S_ISDIR(local.st_mode);
        return E2B_OK;
    }
    e2b_file_options options = {.user = cli_value(self, "--user")};
    e2b_filesystem_entry_info *remote;
    e2b_status status = e2b_file_get_info(sandbox, at.path, &options, &remote, &self->error);
    *answer = remote && remote->type == E2B_FILESYSTEM_FILE_TYPE_DIRECTORY;
    e2b_free(remote);
    return status == E2B_ERROR_NOT_FOUND ? E2B_OK : status;
}

static e2b_status go_inside(cli *self, cli_location from, cli_location *to) {
    const char *name = ".";
    for (char **step = cli_split(self, from.path, "/"); *step; step++) {
        name = *step;
    }
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || strcmp(name, "~") == 0) {
        return E2B_OK;
    }
    if (from.sandbox && !e2b__local_name_is_fit(name, strlen(name))) {
        return E2B__FAIL(&self->error, E2B_ERROR_CONFLICT,
                         "no file here can have the name %s, so TO must name one", name);
    }
    to->path = cli_format(self, "%s/%s", to->path, name);
    return E2B_OK;
}

static e2b_tree_options read_options(cli *self, cli_progress *bar) {
    e2b_tree_options options = {.user = cli_value(self, "--user"),
                                .ignore = cli_values(self, "--ignore"),
                                .ignore_file = cli_value(self, "--ignore-file"),
                                .on_progress = cli_can_draw(stderr) ? cli_progress_draw : NULL,
                                .context = bar,
                                .keep_modes = true};
    return options;
}

static e2b_status copy_tree(cli *self, const e2b_sandbox *sandbox, cli_location from,
                            cli_location to) {
    cli_progress bar = {0};
    e2b_tree_options options = read_options(self, &bar);
    e2b_tree_totals *totals;
    e2b_status status = (from.sandbox ? e2b_tree_download : e2b_tree_upload)(
        sandbox, from.path, to.path, &options, &totals, &self->error);
    cli_progress_erase(&bar);
    if (totals && options.on_progress) {
        cli_say("Copied %" PRIu64 " bytes in %" PRIu64 " file%s.", totals->bytes, totals->files,
                totals->files == 1 ? "" : "s");
    }
    if (totals && totals->skipped.count > 0) {
        cli_say("e2bc: these were not copied, since no file here can have such a name:");
        for (size_t i = 0; i < totals->skipped.count; i++) {
            cli_say("  %s", totals->skipped.items[i]);
        }
        self->exit_code = EXIT_FAILURE;
    }
    e2b_free(totals);
    return status;
}

/* On Windows, a:b is a drive's path, unless nothing else could be the sandbox. */
static e2b_status read_operands(cli *self, cli_location *from, cli_location *to) {
    *from = cli_parse_location(self, self->operands[0]);
    *to = cli_parse_location(self, self->operands[1]);
    if (from->sandbox || to->sandbox) {
        return E2B_OK;
    }
    *from = cli_parse_remote(self, self->operands[0]);
    *to = cli_parse_remote(self, self->operands[1]);
    return from->sandbox && to->sandbox
               ? CLI_MISUSE(self,
                            "%s: and %s: could each be a drive or a label, so write the "
                            "local path with \\",
                            from->sandbox, to->sandbox)
               : E2B_OK;
}

e2b_status cli_copy(cli *self) {
    cli_location from;
    cli_location to;
    E2B__TRY(read_operands(self, &from, &to));
    if (!from.sandbox == !to.sandbox || !*from.path || !*to.path) {
        return CLI_MISUSE(self,
                          "one of FROM and TO must be SANDBOX:PATH, and the other a local path");
    }
    if (from.sandbox && cli_value(self, "--ignore-file")) {
        return CLI_MISUSE(self, "--ignore-file is for copying in; going out, use --ignore");
    }
    const e2b_sandbox *sandbox;
    bool goes_inside;
    E2B__TRY(cli_connect(self, from.sandbox ? from.sandbox : to.sandbox, &sandbox));
    to.path = to.sandbox ? cli_remote_path(self, to.path) : to.path;
    E2B__TRY(is_directory(self, sandbox, to, &goes_inside));
    if (goes_inside || to.path[strlen(to.path) - 1] == '/') {
        if (to.sandbox && strcmp(from.path, "-") == 0) {
            return CLI_MISUSE(self, "standard input has no name, so TO must name a file");
        }
        E2B__TRY(go_inside(self, from, &to));
    }
    from.path = from.sandbox ? cli_remote_path(self, from.path) : from.path;
    if (cli_is_stream(from.sandbox ? to.path : from.path)) {
        cli_warn_ignored(self, "--ignore", "a stream is one file");
        cli_warn_ignored(self, "--ignore-file", "a stream is one file");
    }
    if (from.sandbox && cli_is_stream(to.path)) {
        return cli_copy_to_stream(self, sandbox, from.path, to.path);
    }
    if (to.sandbox && cli_is_stream(from.path)) {
        return cli_copy_from_stream(self, sandbox, from.path, to.path);
    }
    return copy_tree(self, sandbox, from, to);
}
