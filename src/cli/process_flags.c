/* What a command line says about the process to start. */
#include "cli/attach.h"

#include "base/shell_word.h"

e2b_status cli_process_options(cli *self, e2b_command_options *options) {
    *options =
        (e2b_command_options){.user = cli_value(self, "--user"), .cwd = cli_value(self, "--cwd")};
    return cli_pairs(self, "--env", false, &options->envs);
}

const char *cli_command_line(cli *self, const char *const *words) {
    if (!words[1]) {
        return words[0];
    }
    e2b__buffer line = {0};
    for (; *words; words++) {
        e2b__buffer_add_text(&line, line.size > 0 ? " " : "");
        e2b__shell_word_write(&line, *words);
    }
    return cli_take(self, &line);
}
