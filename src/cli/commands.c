/* Every command. Parsing, help, the man pages and completion all come from here. */
#include "cli/commands/commands.h"

#define FLAGS(...) .flags = ((const cli_flag[]){__VA_ARGS__, {0}})

/* The members of flags that several commands have. */
#define FORMAT(letter) "--format", letter, "pretty|json", "how to print it"
#define FOLLOW "--follow", 'f', NULL, "go on until the sandbox stops"
#define LIMIT "--limit", 'l', "N", "show this many at most: 1000 by default, or 0 for all"
#define STATE "--state", 's', "running|paused", "either, or both with a comma: running by default"
#define METADATA "--metadata", 'm', "KEY=VALUE,...", "only sandboxes with all of this metadata"
#define USER "--user", 'u', "USER", "as this user in the sandbox"
#define CWD "--cwd", 'c', "DIR", "start in this directory"
#define ENV "--env", 'e', "KEY=VALUE", "set a variable; repeat it for more"
#define PROJECT "--project", 't', "ID", "the project, if it is not the key's own"
#define TEAM "--team", 0, "ID", NULL
/* The official tool accepts it, and ignores it. */
#define CONFIG "--config", 0, "FILE", NULL

static const cli_flag CHOOSING_FLAGS[] = {
    {"--select", 's', NULL, "choose from a list"},
    {"--yes", 'y', NULL, "do not ask first"},
    {PROJECT},
    {TEAM},
    {CONFIG},
    {0},
};

static const cli_flag CREATE_FLAGS[] = {
    {"--detach", 'd', NULL, "only print its id, and leave it running"},
    {"--timeout", 0, "SECONDS",
     "how long it lives once you have left, 30 or more: 300 by default if detached"},
    {"--lifecycle.ontimeout", 0, "pause|kill", "what happens when its time is up"},
    {"--lifecycle.autoresume", 0, NULL, "let traffic wake it; needs --lifecycle.ontimeout pause"},
    {USER},
    {CWD},
    {ENV},
    {CONFIG},
    {0},
};

static const cli_command SNAPSHOT[] = {
    {"create", "cr", "Save a sandbox's state as a template", "SANDBOX", "my-label --name base-v2",
     FLAGS({"--name", 'n', "NAME", "a name for it"}), .run = cli_snapshot_create},
    {"list", "ls", "List snapshots, or those of one sandbox", "[SANDBOX]", "--format json",
     FLAGS({"--name", 'n', "NAME", "only those with this name"}, {LIMIT}, {FORMAT('f')}),
     .run = cli_snapshot_list},
    {"delete", "dl", "Delete snapshots", "SNAPSHOT...", "my-team/base-v2:default",
     .run = cli_snapshot_delete},
    {0},
};

static const cli_command SANDBOX[] = {
    {"list", "ls", "List sandboxes", NULL, "--state running,paused --format json",
     FLAGS({STATE}, {METADATA}, {"--template", 't', "TEMPLATE", "only those from this template"},
           {"--started-after", 0, "TIME", "only those started since, as in 2026-01-31T12:00:00Z"},
           {"--order", 'o', "asc|desc",
            "by start time: the newest are shown, oldest first, by default"},
           {LIMIT}, {FORMAT('f')}),
     .run = cli_sandbox_list},
    {"info", "in", "Describe a sandbox, without waking it", "SANDBOX", "my-label --format json",
     FLAGS({FORMAT('f')}), .run = cli_sandbox_info},
    {"create", "cr", "Start a sandbox and open a terminal in it; it ends when you leave",
     "[TEMPLATE]", "base --detach --timeout 600", CREATE_FLAGS, .run = cli_sandbox_create},
    {"spawn", "sp", NULL, "[TEMPLATE]", NULL, CREATE_FLAGS, .run = cli_sandbox_create},
    {"connect", "cn", "Open a terminal in a sandbox, and leave it running afterwards", "SANDBOX",
     "my-label --user root", FLAGS({USER}, {CWD}, {ENV}), .run = cli_sandbox_connect},
    {"exec", "ex", "Run a command with our input and output, and exit as it does",
     "SANDBOX COMMAND...", "--cwd /tmp my-label -- ls -la",
     FLAGS({"--background", 'b', NULL, "print its pid on standard error, and leave it running"},
           {USER}, {CWD}, {ENV}),
     .run = cli_sandbox_exec, .passes_rest_on = true},
    {"kill", "kl", "Destroy sandboxes", "[SANDBOX...]", "--all --metadata team=docs",
     FLAGS({"--all", 'a', NULL, "every sandbox that matches, with no question"}, {STATE},
           {METADATA}),
     .run = cli_sandbox_kill},
    {"pause", "ps", "Save and stop a sandbox, which stops billing", "SANDBOX", "my-label",
     .run = cli_sandbox_pause},
    {"resume", "rs", "Resume a sandbox for 300 seconds", "SANDBOX", "my-label",
     .run = cli_sandbox_resume},
    {"logs", "lg", "Show E2B's log of a sandbox", "SANDBOX", "my-label --follow --level warn",
     FLAGS({"--level", 0, "debug|info|warn|error", "the lowest level to show: info by default"},
           {FOLLOW}, {FORMAT(0)},
           {"--loggers", 0, "PREFIX,...", "only loggers whose names begin so"}),
     .run = cli_sandbox_logs},
    {"metrics", "mt", "Show a sandbox's use of CPU, memory and disk", "SANDBOX",
     "my-label --follow", FLAGS({FOLLOW}, {FORMAT(0)}), .run = cli_sandbox_metrics},
    {"snapshot", "snap", "Work with snapshots", .example = "create my-label", .children = SNAPSHOT},
    {0},
};

static const cli_command TEMPLATE[] = {
    {"list", "ls", "List templates", NULL, "--format json", FLAGS({PROJECT}, {TEAM}, {FORMAT('f')}),
     .run = cli_template_list},
    {"create", "ct", "Build a template from a Dockerfile, showing its log", "NAME",
     "my-app --cmd 'npm start' --ready-cmd 'test -e ready'",
     FLAGS({"--path", 'p', "DIR", "where the files are: here by default"},
           {"--dockerfile", 'd', "FILE", "within that: e2b.Dockerfile by default, then Dockerfile"},
           {"--cmd", 'c', "COMMAND", "what to start in each sandbox; needs --ready-cmd"},
           {"--ready-cmd", 0, "COMMAND", "what succeeds once that is ready"},
           {"--cpu-count", 0, "N", "2 by default"},
           {"--memory-mb", 0, "N", "an even number: 1024 by default"},
           {"--min-free-disk-mb", 0, "N", "grow the disk until this much is free"},
           {"--no-cache", 0, NULL, "run every step again"}),
     .run = cli_template_create},
    {"delete", "dl", "Delete a template", "[TEMPLATE]", "my-app --yes", CHOOSING_FLAGS,
     .run = cli_template_delete},
    {"publish", "pb", "Let anyone use a template", "[TEMPLATE]", "my-app --yes", CHOOSING_FLAGS,
     .run = cli_template_publish},
    {"unpublish", "upb", "Keep a template to your project", "[TEMPLATE]", "my-app --yes",
     CHOOSING_FLAGS, .run = cli_template_unpublish},
    {"init", "it", .run = cli_template_scaffold, .takes_anything = true},
    {"migrate", .run = cli_template_scaffold, .takes_anything = true},
    {"build", "bd", .run = cli_template_scaffold, .takes_anything = true},
    {0},
};

static const cli_command AUTH[] = {
    {"info", NULL, "Show whose key is in use", NULL, "", .run = cli_auth_info},
    {"login", .run = cli_auth_elsewhere, .takes_anything = true},
    {"logout", .run = cli_auth_elsewhere, .takes_anything = true},
    {"configure", .run = cli_auth_elsewhere, .takes_anything = true},
    {0},
};

static const cli_command TOP[] = {
    {"sandbox", "sbx", "Work with sandboxes. SANDBOX is an id, or a label from e2b-mcp",
     .example = "create base --detach", .children = SANDBOX},
    {"template", "tpl", "Work with templates", .example = "create my-app", .children = TEMPLATE},
    {"auth", NULL, "Look at your credentials", .example = "info", .children = AUTH},
    {"cp", NULL, "Copy a file or a tree in or out. One side is SANDBOX:PATH", "FROM TO",
     "--ignore '**/node_modules' ./app my-label:app",
     FLAGS({USER}, {"--recursive", 'r', NULL, NULL},
           {"--ignore", 'i', "PATTERN", "leave this out, as in .dockerignore; repeat it for more"},
           {"--ignore-file", 0, "NAME",
            "going in, also what this file at the top of the tree names"}),
     .run = cli_copy},
    {"api", NULL, "List E2B's operations, call one, or with --help describe one",
     "[OPERATION] [JSON|KEY=VALUE...]", "sandboxes.setTimeout sandboxID=my-label timeout=600",
     FLAGS({"--all", 'a', NULL, "follow pages, and print one on each line"}), .run = cli_api},
    {"doctor", NULL, "Show the settings, and check the key and the host", NULL, "--sandbox",
     FLAGS({"--sandbox", 0, NULL, "also start a sandbox for a few seconds, which is billed"}),
     .run = cli_doctor},
    {"completion", NULL, "Print the completion script for a shell", "bash|zsh",
     "bash > ~/.local/share/bash-completion/completions/e2bc", .run = cli_completion},
    {"man", NULL, "Print the man page, or write one for each group into a directory", "[DIR]",
     "| man -l -", .run = cli_man},
    {0},
};

const cli_command cli_root = {"e2bc",
                              NULL,
                              "E2B's cloud sandboxes from the command line",
                              NULL,
                              "sandbox exec \"$(e2bc sandbox create --detach)\" uname -a",
                              FLAGS({"--version", 'V', NULL, "print the version"}),
                              .children = TOP};
