/* A program's commands and flags. Parsing, help, man pages and completion all come from them.
 * Each list here ends with an entry whose name is NULL. */
#ifndef E2B_COMMON_OPTIONS_TABLE_H
#define E2B_COMMON_OPTIONS_TABLE_H

#include "base/buffer.h"

#include <e2b/error.h>

/* One run of a program, which each defines for itself. */
typedef struct cli cli;
typedef struct opt_given opt_given;
typedef struct opt_line opt_line;

typedef e2b_status cli_handler(cli *self);
/* Answers a command line from the table alone. */
typedef e2b_status opt_writer(const opt_line *line, e2b__buffer *out, e2b_error *error);
/* Checks one use of a flag, and stores it in `target`. It may replace the value. */
typedef e2b_status opt_reader(void *target, opt_given *given, e2b_error *error);

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the order is that of a table's row. */
typedef struct opt_flag {
    const char *name;
    char letter;
    /* What to call its value, or NULL if it takes none. Choices are in lower case, as in a|b. */
    const char *value;
    const char *help; /* NULL hides it. */
    /* For a number: its bounds, and its default if that is not 0. */
    int32_t lowest;
    int32_t highest;
    int32_t preset;
    bool is_required;
    bool repeats; /* Each use counts, and not only the last. */
    /* The commands that take it, as in add|set, if not all that share its list do. */
    const char *only_for;
    const char *heading; /* In help, it begins a section by this name. */
    /* For opt_read: how to store it and where, and a flag without which it would do nothing. */
    opt_reader *read;
    size_t offset;
    const char *needs;
} opt_flag;

/* A command, a group of them, or both. */
typedef struct opt_command {
    const char *name;
    const char *alias;
    const char *summary; /* NULL hides it. */
    /* As in its usage: [NAME] is optional, NAME... repeats, and a|b are choices. */
    const char *operands;
    const char *example;
    const opt_flag *flags;
    cli_handler *run;
    opt_writer *write; /* In place of `run`. */
    const struct opt_command *children;
    const char *details;     /* A paragraph for its help and its man page. */
    const char *if_too_many; /* Advice for a line with too many operands. */
    /* Adds the words that complete its first operand, each with a space after it. */
    void (*write_choices)(e2b__buffer *out);
    /* What follows its first operand is another program's command line, flags and all. */
    bool passes_rest_on;
    /* It only says what to do instead, so nothing after it is a mistake. */
    bool takes_anything;
    /* An operand too many may be a secret, so the error does not repeat it. */
    bool hides_operands;
} opt_command;

typedef enum opt_grammar {
    /* A flag follows the command that has it. Letters may share a dash, `--` ends the flags, and
     * `help` is --help. */
    OPT_NESTED,
    /* A command with no list of flags shares its group's, which go before or after its name. One
     * with a list comes before any flag. With --help or --version, the other words do not count. */
    OPT_FLAT
} opt_grammar;

typedef struct opt_term {
    const char *name;
    const char *help;
} opt_term;

typedef struct opt_program {
    opt_command root;
    opt_grammar grammar;
    /* Errors repeat no operand, since it may be a misplaced key on its way to a log. */
    bool hides_operands;
    const opt_term *variables; /* Beside the shared ones. */
    const opt_term *files;     /* It may be NULL. */
    const char *exit_status;
} opt_program;

#define OPT_FLAGS(...) .flags = ((const opt_flag[]){__VA_ARGS__, {0}})
#define OPT_NO_FLAGS .flags = ((const opt_flag[]){{0}})

/* The variables that both programs read. */
extern const opt_term opt_shared_variables[];

/* A command, and the way to it. */
typedef struct opt_place {
    const opt_program *program;
    const struct opt_place *parent; /* NULL at the root. */
    const opt_command *command;
    const opt_flag *flags; /* Its own, or those that it shares. Never NULL. */
} opt_place;

opt_place opt_root(const opt_program *program);
opt_place opt_enter(const opt_place *group, const opt_command *child);
/* Such as "e2bc sandbox list", with `separator` for the spaces. */
void opt_write_path(e2b__buffer *out, const opt_place *place, char separator);

/* For a flag in the place's list. A mere group takes whatever its commands do. */
bool opt_takes(const opt_place *place, const opt_flag *flag);
/* Whether it takes it, and does not hide it. */
bool opt_shows(const opt_place *place, const opt_flag *flag);
/* Where `word` is in a list such as a|b, whatever its case, or -1. */
int opt_index(const char *list, const char *word);

#endif
