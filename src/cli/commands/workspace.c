/* `push`, `diff` and `pull`. */
#include "cli/commands/commands.h"

#include "cli/progress.h"
#include "cli/push.h"
#include "common/loop/streams.h"

#include "base/bytes.h"
#include "base/posix.h"

#include <string.h>

enum {
    LARGEST_DIFF_MIB = 512
};

static e2b_status check_folder(cli *self, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return E2B__FAIL_ERRNO(&self->error, cli_format(self, "open the folder %s", path));
    }
    return S_ISDIR(status.st_mode)
               ? E2B_OK
               : CLI_MISUSE(self, "%s is not a folder; e2bc cp copies a file", path);
}

static e2b_status read_remote(cli *self, const char *operand, cli_location *remote) {
    *remote = cli_parse_remote(self, operand);
    return remote->sandbox ? E2B_OK : CLI_MISUSE(self, "%s is not SANDBOX:PATH", operand);
}

static e2b_status reach(cli *self, cli_location remote, const e2b_sandbox **sandbox,
                        const char **path) {
    E2B__TRY(cli_connect(self, remote.sandbox, sandbox));
    *path = cli_remote_path(self, remote.path);
    return E2B_OK;
}

e2b_status cli_workspace_push(cli *self) {
    cli_push push = cli_push_plan(self, cli_local_path(self, self->operands[0]));
    cli_location remote;
    e2b_workspace_push_result *result;
    E2B__TRY(read_remote(self, self->operands[1], &remote));
    E2B__TRY(check_folder(self, push.local));
    E2B__TRY(reach(self, remote, &push.sandbox, &push.remote));
    if (cli_value(self, "--watch")) {
        return cli_push_watch(self, &push);
    }
    E2B__TRY(cli_push_send(self, &push, &result));
    cli_keep(self, result);
    cli_push_summarize(result);
    cli_push_warn(result);
    return E2B_OK;
}

/* Within a hunk, a line that begins with --- is one that was removed, and no header. */
static const char *style_of(e2b_bytes line, bool *is_in_hunk) {
    *is_in_hunk =
        e2b__bytes_begin_with(line, "@@") || (*is_in_hunk && !e2b__bytes_begin_with(line, "diff "));
    return !*is_in_hunk                        ? CLI_BOLD
           : e2b__bytes_begin_with(line, "@@") ? CLI_CYAN
           : e2b__bytes_begin_with(line, "+")  ? CLI_GREEN
           : e2b__bytes_begin_with(line, "-")  ? CLI_RED
                                               : NULL;
}

static void show_diff(e2b_bytes text) {
    bool is_in_hunk = false;
    for (size_t at = 0; at < text.size;) {
        const char *start = text.data + at;
        const char *end = memchr(start, '\n', text.size - at);
        e2b_bytes line = {start, end ? (size_t)(end - start) : text.size - at};
        cli_print_code(style_of(line, &is_in_hunk), line);
        at += line.size + 1;
    }
}

static void explain_diff(const e2b_workspace_diff_result *diff) {
    size_t count = diff->files.count;
    if (count == 0 && diff->unreadable.count == 0) {
        cli_say("Nothing has changed in the sandbox.");
    } else if (count > 0 && diff->text.size == 0) {
        cli_say("Only permissions that a diff cannot show have changed, on %zu file%s.", count,
                count == 1 ? "" : "s");
    }
    cli_name_paths("these could not be read; try --user root, with an absolute PATH",
                   diff->unreadable);
}

e2b_status cli_workspace_diff(cli *self) {
    e2b_workspace_diff_options options = {.user = cli_value(self, "--user"),
                                          .max_size = (size_t)LARGEST_DIFF_MIB << 20};
    cli_location remote;
    const e2b_sandbox *sandbox;
    e2b_workspace_diff_result *diff;
    E2B__TRY(read_remote(self, self->operands[0], &remote));
    E2B__TRY(reach(self, remote, &sandbox, &remote.path));
    E2B__TRY(e2b_workspace_diff(sandbox, remote.path, &options, &diff, &self->error));
    cli_keep(self, diff);
    /* A part of it would still apply, and its user would take that for the whole. */
    if (diff->is_cut) {
        return E2B__FAIL(
            &self->error, E2B_ERROR_LIMIT,
            "the diff of these %zu files is over the limit of %d MiB; name a subfolder",
            diff->files.count, LARGEST_DIFF_MIB);
    }
    explain_diff(diff);
    if (stream_is_terminal(STREAM_OUTPUT)) {
        show_diff(diff->text);
    } else if (diff->text.size > 0) {
        (void)fwrite(diff->text.data, 1, diff->text.size, stdout);
    }
    return E2B_OK;
}

static void list_path(const char *style, const char *what, const char *path) {
    cli_print_styled(stdout, style, what);
    printf("%*s", (int)(sizeof "conflict" - strlen(what)), "");
    cli_print_line(path);
}

static void show_pull(const e2b_workspace_pull_result *pulled) {
    static const char *const words[][2] = {[E2B_WORKSPACE_ADDED] = {CLI_GREEN, "added"},
                                           [E2B_WORKSPACE_CHANGED] = {CLI_CYAN, "changed"},
                                           [E2B_WORKSPACE_DELETED] = {CLI_YELLOW, "deleted"}};
    for (size_t i = 0; i < pulled->applied.count; i++) {
        const e2b_workspace_change *change = &pulled->applied.items[i];
        list_path(words[change->status][0], words[change->status][1], change->path);
    }
    for (size_t i = 0; i < pulled->conflicts.count; i++) {
        list_path(CLI_RED, "conflict", pulled->conflicts.items[i]);
    }
    if (pulled->applied.count == 0 && pulled->conflicts.count == 0) {
        cli_say("There is nothing to pull.");
    }
    cli_note(pulled->note);
    if (pulled->conflicts.count > 0) {
        cli_say("e2bc: your file stays as it was in each conflict. Work in the sandbox's side, "
                "which e2bc diff shows, and then push.");
    }
}

e2b_status cli_workspace_pull(cli *self) {
    cli_progress bar = {0};
    e2b_workspace_pull_options options = {.user = cli_value(self, "--user"),
                                          .on_progress =
                                              cli_can_draw(stderr) ? cli_progress_draw : NULL,
                                          .context = &bar};
    cli_location remote;
    const e2b_sandbox *sandbox;
    e2b_workspace_pull_result *pulled;
    E2B__TRY(read_remote(self, self->operands[0], &remote));
    E2B__TRY(reach(self, remote, &sandbox, &remote.path));
    e2b_status status =
        e2b_workspace_pull(sandbox, remote.path, cli_local_path(self, self->operands[1]), &options,
                           &pulled, &self->error);
    cli_progress_erase(&bar);
    E2B__TRY(status);
    cli_keep(self, pulled);
    show_pull(pulled);
    self->exit_code = pulled->conflicts.count > 0;
    return E2B_OK;
}
