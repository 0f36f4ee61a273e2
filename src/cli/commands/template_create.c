/* `template create`, and the official tool's template commands that we leave out. */
#include "cli/commands/commands.h"

#include "common/paths.h"

#include "base/posix.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST_NAME = 128
};

/* Tools write several lines at once, and tabs, which would otherwise be shown as escapes. */
static void show_log(void *context, const e2b_api_build_log_entry *entry) {
    cli *self = context;
    char time[CLI_TIME_SIZE];
    cli_local_time(time, entry->timestamp);
    const char *time_of_day = strchr(time, ' ');
    for (char **line = cli_split(self, entry->message, "\r\n"); *line; line++) {
        for (char *tab = *line; (tab = strchr(tab, '\t'));) {
            *tab = ' ';
        }
        cli_print_styled(stderr, CLI_DIM, time_of_day ? time_of_day + 1 : "");
        cli_say(" %s", *line);
    }
}

static e2b_status read_name(cli *self, char **name) {
    *name = cli_format(self, "%s", self->operands[0]);
    for (char *letter = *name; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    size_t size = strspn(*name, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return size > 0 && size <= LONGEST_NAME && !(*name)[size]
               ? E2B_OK
               : CLI_MISUSE(self, "NAME must be 1 to %d letters, digits, - and _", LONGEST_NAME);
}

static e2b_status read_options(cli *self, e2b_template_options *options) {
    const char *path = cli_local_path(self, cli_value(self, "--path"));
    *options = (e2b_template_options){.directory = path ? path : ".",
                                      .cpu_count = E2B_SOME(2),
                                      .memory_mb = E2B_SOME(1024),
                                      .skip_cache = cli_value(self, "--no-cache"),
                                      .on_log = show_log,
                                      .context = self};
    E2B__TRY(cli_number(self, "--cpu-count", &options->cpu_count));
    E2B__TRY(cli_number(self, "--memory-mb", &options->memory_mb));
    E2B__TRY(cli_number(self, "--min-free-disk-mb", &options->min_free_disk_mb));
    if (options->memory_mb.value % 2 != 0) {
        return CLI_MISUSE(self, "--memory-mb must be even");
    }
    return !cli_value(self, "--cmd") || cli_value(self, "--ready-cmd")
               ? E2B_OK
               : CLI_MISUSE(self, "--cmd needs --ready-cmd");
}

static const char *dockerfile_in(cli *self, const char *directory) {
    const char *given = cli_local_path(self, cli_value(self, "--dockerfile"));
    if (given) {
        return path_is_anchored(given) ? given : cli_format(self, "%s/%s", directory, given);
    }
    const char *own = cli_format(self, "%s/e2b.Dockerfile", directory);
    return access(own, F_OK) == 0 ? own : cli_format(self, "%s/Dockerfile", directory);
}

/* The client has no account, so no login is read. */
static e2b_status print_definition(cli *self, const e2b_template *definition,
                                   const e2b_template_options *options) {
    char *text;
    e2b__buffer json = {0};
    E2B__TRY(cli_client_new(self, &(cli_account){0}, NULL, &self->client));
    E2B__TRY(e2b_template_to_json(self->client, definition, options, &text, &self->error));
    e2b__buffer_add_text(&json, text);
    e2b_free(text);
    return cli_print_json(self, &json, true);
}

e2b_status cli_template_create(cli *self) {
    char *name;
    e2b_template_options options;
    e2b_template *definition;
    e2b_template_build_info *build;
    E2B__TRY(read_name(self, &name));
    E2B__TRY(read_options(self, &options));
    E2B__TRY(e2b_template_read_dockerfile(dockerfile_in(self, options.directory), &definition,
                                          &self->error));
    cli_keep(self, definition);
    for (size_t i = 0; i < definition->warnings.count; i++) {
        cli_say("e2bc: warning: %s", definition->warnings.items[i]);
    }
    if (cli_value(self, "--cmd")) {
        definition->start_command = cli_value(self, "--cmd");
    }
    if (cli_value(self, "--ready-cmd")) {
        definition->ready = (e2b_template_ready){.command = cli_value(self, "--ready-cmd")};
    }
    if (cli_value(self, "--dry-run")) {
        return print_definition(self, definition, &options);
    }
    E2B__TRY(cli_need_client(self));
    E2B__TRY(e2b_template_build(self->client, name, definition, &options, &build, &self->error));
    cli_keep(self, build);
    cli_say("Built %s. Start a sandbox from it with: e2bc sandbox create %s", name, name);
    cli_print_line(build->template_id);
    return E2B_OK;
}

e2b_status cli_template_scaffold(cli *self) {
    return E2B__FAIL(&self->error, E2B_ERROR_UNSUPPORTED,
                     "%s is left out: it is for the official SDKs' projects. Build straight from a "
                     "Dockerfile with e2bc template create NAME",
                     self->path);
}
