/* Every command. Parsing, help, the man pages and completion all come from here. */
#include "cli/commands/commands.h"

#include "cli/commands/api_help.h"
#include "common/options/help.h"

#define AT_LEAST(least) .lowest = (least), .highest = INT32_MAX

/* The members of flags that several commands have. */
#define FORMAT(letter) "--format", letter, "pretty|json", .help = "how to print it"
#define FOLLOW "--follow", 'f', .help = "go on until the sandbox stops"
#define LIMIT                                                                         \
    "--limit", 'l', "N", .help = "show this many at most, or 0 for all", AT_LEAST(0), \
                         .preset = CLI_DEFAULT_LIMIT
#define STATE \
    "--state", 's', "running|paused", .help = "either, or both with a comma: running by default"
#define METADATA                                                                            \
    "--metadata", 'm', "KEY=VALUE,...", .help = "only sandboxes with all of this metadata", \
                                        .repeats = true
#define USER "--user", 'u', "USER", .help = "as this user in the sandbox"
#define JOB_USER "--user", 'u', "USER", .help = "among this user's jobs, such as root's"
#define CWD "--cwd", 'c', "DIR", .help = "start in this directory"
#define ENV "--env", 'e', "KEY=VALUE", .help = "set a variable; repeat it for more", .repeats = true
#define EXCLUDE                  \
    "--exclude", 'x', "PATTERN", \
        .help = "also leave this out, as in .gitignore; repeat it for more", .repeats = true
#define YES "--yes", 'y', .help = "do not ask first"
#define PROJECT "--project", 't', "ID", .help = "the project, if it is not the key's own"
#define TEAM "--team", 0, "ID", .help = NULL
/* The official tool accepts it, and ignores it. We say so. */
#define CONFIG "--config", 0, "FILE", .help = NULL

static const opt_flag CHOOSING_FLAGS[] = {
    {"--select", 's', .help = "choose from a list"}, {YES}, {PROJECT}, {TEAM}, {CONFIG}, {0},
};

static const opt_flag CREATE_FLAGS[] = {
    {"--detach", 'd', .help = "only print its id, and leave it running"},
    {"--label", 'l', "LABEL",
     .help = "a name for it, which makes it pause when its time is up; one in use is reused"},
    {"--metadata", 'm', "KEY=VALUE,...", .help = "tags to find it by", .repeats = true},
    {"--timeout", 0, "SECONDS",
     .help = "how long it lives once you have left, 30 or more: 300 by default if detached",
     AT_LEAST(CLI_SHORTEST_LIFE_SECONDS)},
    {"--lifecycle.ontimeout", 0, "kill|pause", .help = "what happens when its time is up"},
    {"--lifecycle.autoresume", .help = "let traffic wake it; needs --lifecycle.ontimeout pause"},
    {USER},
    {CWD},
    {ENV},
    {CONFIG},
    {0},
};

static const opt_command SNAPSHOT[] = {
    {"create", "cr", "Save a sandbox's state as a template", "SANDBOX", "my-label --name base-v2",
     OPT_FLAGS({"--name", 'n', "NAME", .help = "a name for it"}), .run = cli_snapshot_create},
    {"list", "ls", "List snapshots, or those of one sandbox", "[SANDBOX]", "--format json",
     OPT_FLAGS({"--name", 'n', "NAME", .help = "only those with this name"}, {LIMIT},
               {FORMAT('f')}),
     .run = cli_snapshot_list},
    {"delete", "dl", "Delete snapshots", "SNAPSHOT...", "my-team/base-v2:default",
     .run = cli_snapshot_delete},
    {0},
};

static const opt_command SANDBOX[] = {
    {"list", "ls", "List sandboxes", NULL, "--state running,paused --format json",
     OPT_FLAGS({STATE}, {METADATA},
               {"--template", 't', "TEMPLATE", .help = "only those from this template"},
               {"--started-after", 0, "TIME",
                .help = "only those started since, as in 2026-01-31T12:00:00Z"},
               {"--order", 'o', "asc|desc",
                .help = "by start time: the newest are shown, oldest first, by default"},
               {LIMIT}, {FORMAT('f')}),
     .run = cli_sandbox_list},
    {"info", "in", "Describe a sandbox, without waking it", "SANDBOX", "my-label --format json",
     OPT_FLAGS({FORMAT('f')}), .run = cli_sandbox_info},
    {"create", "cr", "Start a sandbox and open a terminal in it; it ends when you leave",
     "[TEMPLATE]", "base --detach --timeout 600", CREATE_FLAGS, .run = cli_sandbox_create},
    {"spawn", "sp", NULL, "[TEMPLATE]", NULL, CREATE_FLAGS, .run = cli_sandbox_create},
    {"connect", "cn", "Open a terminal in a sandbox, and leave it running afterwards", "SANDBOX",
     "my-label --user root", OPT_FLAGS({USER}, {CWD}, {ENV}), .run = cli_sandbox_connect},
    {"exec", "ex", "Run a command with our input and output, and exit as it does",
     "SANDBOX COMMAND...", "--cwd /tmp my-label -- ls -la",
     OPT_FLAGS(
         {"--background", 'b', .help = "print its pid on standard error, and leave it running"},
         {"--interactive", 'i', .help = "also pass on what you type"},
         {"--tty", 't', .help = "run it on a terminal; -it is for a prompt or an editor"},
         {"--timeout", 0, "SECONDS", .help = "kill it after this long, and exit with 124",
          AT_LEAST(1)},
         {USER}, {CWD}, {ENV}),
     .run = cli_sandbox_exec, .passes_rest_on = true},
    {"fork", NULL, "Start copies of a sandbox as it is now, and print their ids", "SANDBOX",
     "my-label --count 2",
     OPT_FLAGS({"--label", 'l', "LABEL", .help = "a name for the copy"},
               {"--count", 'n', "N", .help = "how many: 1 by default", .lowest = 1, .highest = 100},
               {"--timeout", 0, "SECONDS", .help = "how long each lives: 300 by default",
                AT_LEAST(CLI_SHORTEST_LIFE_SECONDS)}),
     .run = cli_sandbox_fork},
    {"url", NULL, "Print the public URL of a port", "SANDBOX PORT", "my-label 3000",
     .run = cli_sandbox_url},
    {"kill", "kl", "Destroy sandboxes", "[SANDBOX...]", "--all --metadata team=docs",
     OPT_FLAGS({"--all", 'a', .help = "every sandbox that matches, with no question"}, {STATE},
               {METADATA}),
     .run = cli_sandbox_kill},
    {"pause", "ps", "Save and stop a sandbox, which stops billing", "SANDBOX", "my-label",
     .run = cli_sandbox_pause},
    {"resume", "rs", "Resume a sandbox for 300 seconds, or for as long as its label was given",
     "SANDBOX", "my-label", .run = cli_sandbox_resume},
    {"logs", "lg", "Show E2B's log of a sandbox", "SANDBOX", "my-label --follow --level warn",
     OPT_FLAGS({"--level", 0, CLI_LOG_LEVELS, .help = "the lowest level to show: info by default"},
               {FOLLOW}, {FORMAT(0)},
               {"--loggers", 0, "PREFIX,...", .help = "only loggers whose names begin so"}),
     .run = cli_sandbox_logs},
    {"metrics", "mt", "Show a sandbox's use of CPU, memory and disk", "SANDBOX",
     "my-label --follow", OPT_FLAGS({FOLLOW}, {FORMAT(0)}), .run = cli_sandbox_metrics},
    {"snapshot", "snap", "Work with snapshots", .example = "create my-label", .children = SNAPSHOT},
    {0},
};

static const opt_command TEMPLATE[] = {
    {"list", "ls", "List templates", NULL, "--format json",
     OPT_FLAGS({PROJECT}, {TEAM}, {FORMAT('f')}), .run = cli_template_list},
    {"create", "ct", "Build a template from a Dockerfile, showing its log", "NAME",
     "my-app --cmd 'npm start' --ready-cmd 'test -e ready'",
     OPT_FLAGS(
         {"--path", 'p', "DIR", .help = "where the files are: here by default"},
         {"--dockerfile", 'd', "FILE",
          .help = "within that: e2b.Dockerfile by default, then Dockerfile"},
         {"--cmd", 'c', "COMMAND", .help = "what to start in each sandbox; needs --ready-cmd"},
         {"--ready-cmd", 0, "COMMAND", .help = "what succeeds once that is ready"},
         {"--cpu-count", 0, "N", .help = "2 by default", AT_LEAST(1)},
         {"--memory-mb", 0, "N", .help = "an even number: 1024 by default", AT_LEAST(1)},
         {"--min-free-disk-mb", 0, "N", .help = "grow the disk until this much is free",
          AT_LEAST(0)},
         {"--no-cache", .help = "run every step again"},
         {"--dry-run", .help = "check it and print its JSON; this needs no key and sends nothing"}),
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

static const opt_command VOLUME_FILE[] = {
    {"list", "ls", "List a directory, by default the top", "VOLUME [PATH]", "data /in --depth 2",
     OPT_FLAGS({"--depth", 'd', "N", .help = "how many levels: 1 by default", AT_LEAST(1)},
               {FORMAT('f')}),
     .run = cli_volume_file_list},
    {"read", NULL, "Copy a file to standard output", "VOLUME PATH", "data /in/a.csv",
     .run = cli_volume_file_read},
    {"write", NULL, "Create or replace a file, from standard input", "VOLUME PATH",
     "data /in/a.csv", .run = cli_volume_file_write},
    {"mkdir", NULL, "Make a directory, and its missing parents", "VOLUME PATH", "data /out",
     .run = cli_volume_file_make_dir},
    {"remove", "rm", "Remove a file, or a directory with its contents", "VOLUME PATH", "data /out",
     .run = cli_volume_file_remove},
    {0},
};

static const opt_command VOLUME[] = {
    {"list", "ls", "List volumes", NULL, "--format json", OPT_FLAGS({FORMAT('f')}),
     .run = cli_volume_list},
    {"create", "cr", "Make an empty volume, and print its id", "NAME", "data",
     .run = cli_volume_create},
    {"delete", "dl", "Destroy volumes with their files", "VOLUME...", "data --yes",
     OPT_FLAGS({YES}), .run = cli_volume_delete},
    {"file", NULL, "Work with a volume's files, with no sandbox", .example = "list data",
     .children = VOLUME_FILE},
    {0},
};

static const opt_flag SECRET_FLAGS[] = {
    {"--metadata", 'm', "KEY=VALUE,...", .help = "tags for it, which are not secret",
     .repeats = true},
    {"--keep-newline", .help = "do not drop the line end that the input ends with"},
    {0},
};

#define TAKES_SECRET_VALUE                                                                        \
    .hides_operands = true, .if_too_many = "the value is read from standard input",               \
    .details = "At a terminal the value is one line, which is not shown. Otherwise it is all of " \
               "standard input, less a byte order mark and one LF or CRLF at its end."

static const opt_command SECRET[] = {
    {"list", "ls", "List secrets", NULL, "--format json", OPT_FLAGS({FORMAT('f')}),
     .run = cli_secret_list},
    {"info", "in", "Describe a secret, whose value cannot be read back", "SECRET",
     "api-key --format json", OPT_FLAGS({FORMAT('f')}), .run = cli_secret_info},
    {"create", "cr", "Store the value on standard input, and print its id", "NAME", "api-key",
     SECRET_FLAGS, .run = cli_secret_create, TAKES_SECRET_VALUE},
    {"update", "up", "Give a secret the value on standard input", "SECRET", "api-key", SECRET_FLAGS,
     .run = cli_secret_update, TAKES_SECRET_VALUE},
    {"delete", "dl", "Destroy secrets with all their versions", "SECRET...", "api-key --yes",
     OPT_FLAGS({YES}), .run = cli_secret_delete},
    {0},
};

static const opt_command JOB[] = {
    {"list", "ls", "List a user's jobs, oldest first", "SANDBOX", "my-label --user root",
     OPT_FLAGS({JOB_USER}, {FORMAT('f')}), .run = cli_job_list},
    {"logs", "lg", "Print all that a job has written, by default the latest job", "SANDBOX [JOB]",
     "my-label --follow",
     OPT_FLAGS({"--follow", 'f',
                .help = "go on until it ends, and exit as it does; Ctrl-C leaves it running"},
               {JOB_USER}),
     .run = cli_job_logs},
    {"kill", "kl", "Kill a job and what it started", "SANDBOX JOB", "my-label \"$job\"",
     OPT_FLAGS({JOB_USER}), .run = cli_job_kill},
    {0},
};

static const opt_command AUTH[] = {
    {"info", NULL, "Show whose key is in use", NULL, "", .run = cli_auth_info},
    {"login", .run = cli_auth_elsewhere, .takes_anything = true},
    {"logout", .run = cli_auth_elsewhere, .takes_anything = true},
    {"configure", .run = cli_auth_elsewhere, .takes_anything = true},
    {0},
};

static const opt_command TOP[] = {
    {"sandbox", "sbx", "Work with sandboxes. SANDBOX is an id or a label",
     .example = "create base --detach", .children = SANDBOX},
    {"job", NULL, "Look in on the commands that an agent has run",
     .example = "logs my-label --follow", .children = JOB},
    {"template", "tpl", "Work with templates", .example = "create my-app", .children = TEMPLATE},
    {"volume", "vol", "Work with volumes. VOLUME is an id or a name", .example = "create data",
     .children = VOLUME},
    {"secret", NULL, "Work with secrets. SECRET is an id or a name", .example = "create api-key",
     .children = SECRET},
    {"auth", NULL, "Look at your credentials", .example = "info", .children = AUTH},
    {"run", NULL, "Run a command on a copy of this folder in a sandbox, and exit as it does",
     "COMMAND...", "-- make test",
     OPT_FLAGS({"--template", 't', "TEMPLATE", .help = "base by default; each has its own sandbox"},
               {"--keep", 'k', .help = "do not pause the sandbox afterwards"}, {EXCLUDE}, {USER},
               {ENV}),
     .run = cli_run, .passes_rest_on = true,
     .details = "The sandbox is labelled after this folder, and is used again by the next run, "
                "which sends only what has changed. Its own changes to your files are overwritten "
                "then, so pull them first."},
    {"push", NULL, "Send the files of a folder that git would, as far as they differ",
     "DIR SANDBOX:PATH", "--watch ./app my-label:app",
     OPT_FLAGS({"--watch", 'w', .help = "go on, sending each change as it is saved"}, {EXCLUDE},
               {USER}),
     .run = cli_workspace_push},
    {"diff", NULL, "Show what has changed in a folder that was pushed", "SANDBOX:PATH",
     "my-label:app", OPT_FLAGS({USER}), .run = cli_workspace_diff},
    {"pull", NULL, "Bring those changes back, merging them with yours", "SANDBOX:PATH DIR",
     "my-label:app ./app", OPT_FLAGS({USER}), .run = cli_workspace_pull,
     .details = "A file whose changes do not merge stays as it is, and the exit status is 1."},
    {"cp", NULL, "Copy a file or a tree in or out. One side is SANDBOX:PATH", "FROM TO",
     "--ignore '**/node_modules' ./app my-label:app",
     OPT_FLAGS({USER}, {"--recursive", 'r', .help = NULL},
               {"--ignore", 'i', "PATTERN",
                .help = "leave this out, as in .dockerignore; repeat it for more", .repeats = true},
               {"--ignore-file", 0, "NAME",
                .help = "going in, also what this file at the top of the tree names"}),
     .run = cli_copy},
    {"forward", NULL, "Reach a sandbox's TCP ports on local loopback, with no public URL",
     "SANDBOX [LOCAL:]PORT...", "my-label 5432 8080:80",
     OPT_FLAGS({"--no-wake", .help = "if it is paused meanwhile, refuse connections"}),
     .run = cli_forward,
     .details = "LOCAL is PORT by default, and 0 takes any that is free. Each pair is printed once "
                "it works. The sandbox is kept running until Ctrl-C."},
    {"api", NULL, "List E2B's operations, call one, or with --help describe one",
     "[OPERATION] [JSON|KEY=VALUE...]", "sandboxes.setTimeout sandboxID=my-label timeout=600",
     OPT_FLAGS({"--all", 'a', .help = "follow pages, and print one on each line"}), .run = cli_api,
     .write_choices = cli_api_write_ids},
    {"doctor", NULL, "Show the settings, and check the key and the host", NULL, "--sandbox",
     OPT_FLAGS({"--sandbox", .help = "also start a sandbox for a few seconds, which is billed"}),
     .run = cli_doctor},
    {OPT_COMPLETION("e2bc")},
    {OPT_MAN},
    {0},
};

static const opt_term VARIABLES[] = {
    {"E2B_PROJECT_ID", "the project whose templates are listed"},
    {"NO_COLOR", "turns colour off"},
    {0},
};

static const opt_term FILES[] = {
    {"~/.e2b/config.json",
     "The official tool's login. Its key is used if E2B_API_KEY is not set. It is never written."},
    {0},
};

const opt_program cli_program = {
    .root = {"e2bc", NULL, "E2B's cloud sandboxes from the command line", NULL,
             "sandbox exec \"$(e2bc sandbox create --detach)\" uname -a",
             OPT_FLAGS({"--version", 'V', .help = "print the version"}), .children = TOP},
    .grammar = OPT_NESTED,
    .variables = VARIABLES,
    .files = FILES,
    .exit_status =
        "0 on success and 1 on failure. e2bc run and e2bc sandbox exec exit as their command does.",
};
