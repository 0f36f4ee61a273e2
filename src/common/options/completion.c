/* Completion scripts. Both shells get the same function, which walks the words typed so far down
 * the table and leaves what may come next in `choices` and `flags`. Failing those, it is a file. */
#include "common/options/help.h"

/* In these, it stands for the program's name. */
#define NAME "\1"

/* Bash makes three words of --flag=value, so a value may follow an equals sign. */
static const char BEFORE_STEPS[] = "_" NAME "_choices() {\n"
                                   "    local at=" NAME " word wants_value= has_operand=\n"
                                   "    for word in \"$@\"; do\n"
                                   "        if [[ -n $wants_value ]]; then\n"
                                   "            [[ $word == '=' ]] || wants_value=\n"
                                   "            continue\n"
                                   "        fi\n"
                                   "        case $at:$word in\n";

static const char BEFORE_CHOICES[] = "        *) [[ $word == -* ]] || has_operand=1 ;;\n"
                                     "        esac\n"
                                     "    done\n"
                                     "    [[ -z $wants_value ]] || return 0\n"
                                     "    case $at in\n";

static const char AFTER_CHOICES[] = "    esac\n"
                                    "    [[ -z $has_operand ]] || choices=\n"
                                    "}\n";

static const char BASH_ENDING[] =
    "_" NAME "() {\n"
    "    local choices= flags= word=${COMP_WORDS[COMP_CWORD]#=}\n"
    "    _" NAME "_choices \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"\n"
    "    [[ $word == -* ]] && choices=$flags\n"
    "    mapfile -t COMPREPLY < <(compgen -W \"$choices\" -- \"$word\")\n"
    "}\n"
    "complete -o default -F _" NAME " " NAME "\n";

static const char ZSH_ENDING[] =
    "_" NAME "() {\n"
    "    local choices= flags=\n"
    "    compset -P 1 '--*='\n"
    "    _" NAME "_choices \"${(@)words[2,CURRENT-1]}\" ${IPREFIX%=}\n"
    "    [[ $PREFIX == -* ]] && choices=$flags\n"
    "    compadd -- ${=choices} || _files\n"
    "}\n"
    "if [[ $funcstack[1] == _" NAME " ]]; then _" NAME "; else compdef _" NAME " " NAME "; fi\n";

static void write_script(e2b__buffer *out, const opt_place *root, const char *text) {
    for (; *text; text++) {
        e2b__buffer_add_text(out, *text == NAME[0] ? root->command->name : (char[]){*text, '\0'});
    }
}

/* If `value` lists choices, adds each with a space after it. */
static void write_listed(e2b__buffer *out, const char *value) {
    if (!value || !strchr(value, '|') || value[0] < 'a' || value[0] > 'z') {
        return;
    }
    for (; *value; value++) {
        e2b__buffer_add(out, *value == '|' ? " " : value, 1);
    }
    e2b__buffer_add_char(out, ' ');
}

/* Begins the case for a word that is typed at this place. `other` is another for it, or NULL. */
static void write_case(e2b__buffer *out, const opt_place *place, const char *word,
                       const char *other) {
    e2b__buffer_add_text(out, "        ");
    opt_write_path(out, place, '/');
    e2b__buffer_format(out, ":%s", word);
    if (other) {
        e2b__buffer_add_text(out, " | ");
        opt_write_path(out, place, '/');
        e2b__buffer_format(out, ":%s", other);
    }
    e2b__buffer_add_text(out, ") ");
}

static void write_steps(e2b__buffer *out, const opt_place *place) {
    for (const opt_flag *flag = place->flags; flag->name; flag++) {
        if (flag->value) {
            write_case(out, place, flag->name,
                       flag->letter ? (char[]){'-', flag->letter, '\0'} : NULL);
            e2b__buffer_add_text(out, "wants_value=1 choices='");
            write_listed(out, flag->value);
            e2b__buffer_add_text(out, "' ;;\n");
        }
    }
    for (const opt_command *child = place->command->children; child && child->name; child++) {
        opt_place inner = opt_enter(place, child);
        write_case(out, place, child->name, child->alias);
        e2b__buffer_format(out, "at=$at/%s ;;\n", child->name);
        write_steps(out, &inner);
    }
}

static void write_choices(e2b__buffer *out, const opt_place *place) {
    const opt_command *command = place->command;
    e2b__buffer_add_text(out, "    ");
    opt_write_path(out, place, '/');
    e2b__buffer_add_text(out, ") choices='");
    for (const opt_command *child = command->children; child && child->name; child++) {
        if (child->summary) {
            e2b__buffer_format(out, "%s ", child->name);
        }
    }
    write_listed(out, command->operands);
    if (command->write_choices) {
        command->write_choices(out);
    }
    e2b__buffer_add_text(out, "' flags='");
    for (const opt_flag *flag = place->flags; flag->name; flag++) {
        if (opt_shows(place, flag)) {
            e2b__buffer_format(out, "%s ", flag->name);
        }
    }
    e2b__buffer_add_text(out, "--help' ;;\n");
    for (const opt_command *child = command->children; child && child->name; child++) {
        opt_place inner = opt_enter(place, child);
        write_choices(out, &inner);
    }
}

e2b_status opt_completion(const opt_line *line, e2b__buffer *out, e2b_error *error) {
    opt_place root = opt_root(line->place.program);
    bool is_zsh = strcmp(line->operands[0], "zsh") == 0;
    if (!is_zsh && strcmp(line->operands[0], "bash") != 0) {
        return OPT_MISUSE(error, "the shell must be bash or zsh");
    }
    write_script(out, &root, is_zsh ? "#compdef " NAME "\n" : "");
    write_script(out, &root, BEFORE_STEPS);
    write_steps(out, &root);
    write_script(out, &root, BEFORE_CHOICES);
    write_choices(out, &root);
    write_script(out, &root, AFTER_CHOICES);
    write_script(out, &root, is_zsh ? ZSH_ENDING : BASH_ENDING);
    return E2B_OK;
}
