#include "sdk/template/step_lines.h"

#include "base/shell_word.h"
#include "base/utf8.h"

#include <inttypes.h>

static void add_flag(e2b__buffer *line, bool is_wanted, const char *flag) {
    if (is_wanted) {
        e2b__buffer_format(line, " %s", flag);
    }
}

static void add_word(e2b__buffer *line, const char *word) {
    e2b__buffer_add_char(line, ' ');
    e2b__shell_word_write(line, word);
}

static bool has_dash(e2b_string_list words) {
    for (size_t i = 0; i < words.count; i++) {
        if (*words.items[i] == '-') {
            return true;
        }
    }
    return false;
}

/* No flag may follow them. */
static void add_operands(e2b__buffer *line, e2b_string_list words) {
    add_flag(line, has_dash(words), "--");
    for (size_t i = 0; i < words.count; i++) {
        add_word(line, words.items[i]);
    }
}

/* For a path where -- cannot stand. */
static void add_path(e2b__buffer *line, const char *path) {
    e2b__buffer_add_text(line, *path == '-' ? " ./" : " ");
    e2b__shell_word_write(line, path);
}

const char *e2b__write_apt_install(e2b__buffer *line, const e2b_template_step *step) {
    e2b__buffer_add_text(line, "apt-get update && DEBIAN_FRONTEND=noninteractive "
                               "DEBCONF_NOWARNINGS=yes apt-get install -y");
    add_flag(line, step->no_recommends, "--no-install-recommends");
    add_flag(line, step->fix_missing, "--fix-missing");
    add_operands(line, step->apt_install);
    return "root";
}

const char *e2b__write_pip_install(e2b__buffer *line, const e2b_template_step *step) {
    e2b__buffer_add_text(line, "pip install");
    add_flag(line, step->for_user, "--user");
    add_operands(line, step->pip_install.count > 0 ? step->pip_install
                                                   : (e2b_string_list)E2B_STRINGS("."));
    return step->for_user ? NULL : "root";
}

const char *e2b__write_npm_install(e2b__buffer *line, const e2b_template_step *step) {
    e2b__buffer_add_text(line, "npm install");
    add_flag(line, step->global, "-g");
    add_flag(line, step->dev, "--save-dev");
    add_operands(line, step->npm_install);
    return step->global ? "root" : NULL;
}

const char *e2b__write_bun_install(e2b__buffer *line, const e2b_template_step *step) {
    e2b__buffer_add_text(line, "bun install");
    add_flag(line, step->global, "-g");
    add_flag(line, step->dev, "--dev");
    add_operands(line, step->bun_install);
    return step->global ? "root" : NULL;
}

const char *e2b__write_git_clone(e2b__buffer *line, const e2b_template_step *step) {
    const char *both[] = {step->git_clone, step->to};
    e2b_string_list operands = {both, e2b__text_is_set(step->to) ? 2 : 1};
    e2b__buffer_add_text(line, "git clone");
    if (!has_dash(operands)) {
        add_word(line, step->git_clone);
        operands = (e2b_string_list){&step->to, operands.count - 1};
    }
    if (e2b__text_is_set(step->branch)) {
        e2b__buffer_add_text(line, " --branch");
        add_word(line, step->branch);
        e2b__buffer_add_text(line, " --single-branch");
    }
    if (step->depth > 0) {
        e2b__buffer_format(line, " --depth %" PRIu32, step->depth);
    }
    add_operands(line, operands);
    return NULL;
}

const char *e2b__write_make_dir(e2b__buffer *line, const e2b_template_step *step) {
    e2b__buffer_add_text(line, "mkdir -p");
    if (step->mode.present || step->mode.value > 0) {
        e2b__buffer_format(line, " -m %04" PRIo32, step->mode.value);
    }
    add_operands(line, step->make_dir);
    return NULL;
}

const char *e2b__write_remove(e2b__buffer *line, const e2b_template_step *step) {
    e2b__buffer_add_text(line, "rm");
    add_flag(line, step->recursive, "-r");
    add_flag(line, step->force, "-f");
    add_operands(line, step->remove);
    return NULL;
}

const char *e2b__write_rename(e2b__buffer *line, const e2b_template_step *step) {
    e2b__buffer_add_text(line, "mv");
    add_path(line, step->rename);
    add_path(line, step->to);
    add_flag(line, step->force, "-f");
    return NULL;
}

const char *e2b__write_symlink(e2b__buffer *line, const e2b_template_step *step) {
    e2b__buffer_add_text(line, "ln -s");
    /* Without -n, a link to a directory would stay, and the new one be made inside it. */
    add_flag(line, step->force, "-f -n");
    add_operands(line, (e2b_string_list)E2B_STRINGS(step->symlink, step->to));
    return NULL;
}

const char *e2b__write_mcp_servers(e2b__buffer *line, const e2b_template_step *step) {
    e2b__buffer_add_text(line, "mcp-gateway pull");
    add_operands(line, step->mcp_servers);
    return "root";
}

const char *e2b__write_dev_container_build(e2b__buffer *line, const e2b_template_step *step) {
    e2b__buffer_add_text(line, "devcontainer build --workspace-folder");
    add_path(line, step->dev_container_build);
    return "root";
}

void e2b__write_dev_container_start(e2b__buffer *line, const char *directory) {
    e2b__buffer_add_text(line, "sudo devcontainer up --workspace-folder");
    add_path(line, directory);
    e2b__buffer_add_text(line, " && sudo /prepare-exec.sh");
    add_path(line, directory);
    e2b__buffer_add_text(line, " | sudo tee /devcontainer.sh > /dev/null && sudo chmod +x "
                               "/devcontainer.sh && sudo touch " E2B__DEV_CONTAINER_UP);
}
