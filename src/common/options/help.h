/* What is written from a program's table: help, man pages and completion. */
#ifndef E2B_COMMON_OPTIONS_HELP_H
#define E2B_COMMON_OPTIONS_HELP_H

#include "common/options/line.h"

void opt_write_help(e2b__buffer *out, const opt_place *place);
/* A paragraph that begins at `margin`, where its later lines do too. */
void opt_write_wrapped(e2b__buffer *out, const char *text, size_t margin);

/* The members of the two commands that every program has. */
opt_writer opt_completion, opt_man;
#define OPT_COMPLETION(program)                                                     \
    "completion", NULL, "Print the completion script for a shell", "bash|zsh",      \
        "bash > ~/.local/share/bash-completion/completions/" program, OPT_NO_FLAGS, \
        .write = opt_completion
#define OPT_MAN                                                                                 \
    "man", NULL, "Print the man page, or write one for each command into a directory", "[DIR]", \
        "| man -l -", OPT_NO_FLAGS, .write = opt_man

/* The phrases that help and man pages have in common, such as "-u, --user USER" and
 * "e2bc cp [OPTION]... FROM TO". */
void opt_write_flag_usage(e2b__buffer *out, const opt_flag *flag);
void opt_write_flag_help(e2b__buffer *out, const opt_flag *flag);
void opt_write_usage(e2b__buffer *out, const opt_place *place);
void opt_write_example(e2b__buffer *out, const opt_place *place);

#endif
