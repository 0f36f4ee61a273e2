/* What each entry in the table of commands runs. */
#ifndef E2B_CLI_COMMANDS_COMMANDS_H
#define E2B_CLI_COMMANDS_COMMANDS_H

#include "cli/account.h"
#include "cli/attach.h"
#include "cli/labels.h"
#include "cli/print.h"
#include "tables.h"

/* From the lowest up. */
#define CLI_LOG_LEVELS "debug|info|warn|error"

enum {
    CLI_SHORTEST_LIFE_SECONDS = 30
};

cli_handler cli_sandbox_list, cli_sandbox_info, cli_sandbox_create, cli_sandbox_connect,
    cli_sandbox_exec, cli_sandbox_kill, cli_sandbox_pause, cli_sandbox_resume, cli_sandbox_logs,
    cli_sandbox_metrics, cli_sandbox_fork, cli_sandbox_url;
cli_handler cli_snapshot_create, cli_snapshot_list, cli_snapshot_delete;
cli_handler cli_template_list, cli_template_create, cli_template_delete, cli_template_publish,
    cli_template_unpublish, cli_template_scaffold;
cli_handler cli_volume_create, cli_volume_list, cli_volume_delete, cli_volume_file_list,
    cli_volume_file_read, cli_volume_file_write, cli_volume_file_make_dir, cli_volume_file_remove;
cli_handler cli_secret_create, cli_secret_update, cli_secret_list, cli_secret_info,
    cli_secret_delete;
cli_handler cli_job_list, cli_job_logs, cli_job_kill;
cli_handler cli_auth_info, cli_auth_elsewhere;
cli_handler cli_workspace_push, cli_workspace_diff, cli_workspace_pull, cli_run;
cli_handler cli_copy, cli_forward, cli_api, cli_doctor;

/* Reads --state and --metadata. */
e2b_status cli_sandbox_filter(cli *self, e2b_sandboxes_list_request *filter);
/* `instead` is what a script should do. */
e2b_status cli_need_terminal(cli *self, const char *instead);
/* Attaches an interactive shell in the sandbox that was last found. */
e2b_status cli_open_shell(cli *self, cli_attachment *shell);

#endif
