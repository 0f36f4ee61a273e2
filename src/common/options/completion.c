/* Completion scripts. Both shells get the same function, which walks the words typed so far down
 * the table and leaves what may come next in `choices` and `flags`. Failing those, it is a file. */
#include "cli/commands/commands.h"

#include "tools/tool.h"

#include <string.h>

static const char BASH_ENDING[] =
    "_e2bc() {\n"
    "    local choices flags\n"
    "    _e2bc_choices \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"\n"
    "    [[ ${COMP_WORDS[COMP_CWORD]} == -* ]] && choices=$flags\n"
    "    mapfile -t COMPREPLY < <(compgen -W \"$choices\" -- \"${COMP_WORDS[COMP_CWORD]}\")\n"
    "}\n"
    "complete -o default -F _e2bc e2bc\n";

static const char ZSH_ENDING[] =
    "_e2bc() {\n"
    "    local choices flags\n"
    "    _e2bc_choices \"${(@)words[2,CURRENT-1]}\"\n"
    "    [[ $PREFIX == -* ]] && choices=$flags\n"
    "    compadd -- ${=choices} || _files\n"
    "}\n"
    "if [[ $funcstack[1] == _e2bc ]]; then _e2bc; else compdef _e2bc e2bc; fi\n";

static void print_steps(cli *self, const char *path, const cli_command *command) {
    for (const cli_command *child = command->children; child && child->name; child++) {
        const char *inner = cli_format(self, "%s/%s", path, child->name);
        printf("        %s", inner);
        if (child->alias) {
            printf(" | %s/%s", path, child->alias);
        }
        printf(") at=%s ;;\n", inner);
        print_steps(self, inner, child);
    }
}

static bool is_choice(const char *value) {
    return value && strchr(value, '|') && value[0] >= 'a' && value[0] <= 'z';
}

static void print_words(cli *self, const char *choices) {
    for (char **word = cli_split(self, choices, "|"); *word; word++) {
        printf("%s ", *word);
    }
}

static void print_values(cli *self, const char *path, const cli_flag *flag) {
    printf("    %s:%s", path, flag->name);
    if (flag->letter) {
        printf(" | %s:-%c", path, flag->letter);
    }
    printf(") choices='");
    print_words(self, is_choice(flag->value) ? flag->value : "");
    puts("' ;;");
}

static void print_choices(cli *self, const char *path, const cli_command *command) {
    for (const cli_flag *flag = command->flags; flag && flag->name; flag++) {
        if (flag->value) {
            print_values(self, path, flag);
        }
    }
    printf("    %s:*) choices='", path);
    for (const cli_command *child = command->children; child && child->name; child++) {
        print_words(self, child->summary ? child->name : "");
    }
    print_words(self, is_choice(command->operands) ? command->operands : "");
    for (size_t i = 0; command->run == cli_api && i < e2b__tool_count; i++) {
        print_words(self, e2b__tools[i].operation->id);
    }
    printf("' flags='");
    for (const cli_flag *flag = command->flags; flag && flag->name; flag++) {
        print_words(self, flag->help ? flag->name : "");
    }
    puts("--help' ;;");
    for (const cli_command *child = command->children; child && child->name; child++) {
        print_choices(self, cli_format(self, "%s/%s", path, child->name), child);
    }
}

e2b_status cli_completion(cli *self) {
    bool is_zsh = strcmp(self->operands[0], "zsh") == 0;
    if (!is_zsh && strcmp(self->operands[0], "bash") != 0) {
        return CLI_MISUSE(self, "the shell must be bash or zsh, not %s", self->operands[0]);
    }
    (void)fputs(is_zsh ? "#compdef e2bc\n" : "", stdout);
    puts("_e2bc_choices() {\n"
         "    local at=e2bc word=\n"
         "    for word in \"$@\"; do\n"
         "        case $at/$word in");
    print_steps(self, cli_root.name, &cli_root);
    puts("        esac\n    done\n    case $at:$word in");
    print_choices(self, cli_root.name, &cli_root);
    printf("    esac\n}\n%s", is_zsh ? ZSH_ENDING : BASH_ENDING);
    return E2B_OK;
}
