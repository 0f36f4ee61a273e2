/* One run of e2bc: what was asked, and what its commands share. */
#ifndef E2B_CLI_CLI_H
#define E2B_CLI_CLI_H

#include "base/arena.h"
#include "base/fail.h"
#include "codec/json_model.h"
#include "codec/json_write.h"

#include <e2b/e2b.h>

typedef struct cli cli;
typedef e2b_status cli_handler(cli *self);

typedef struct cli_flag {
    const char *name;
    char letter;
    const char *value; /* What to call its value, or NULL if it takes none. */
    const char *help;  /* NULL hides it. */
} cli_flag;

/* A command, or with `children` a group of them. Lists end with an entry whose name is NULL. */
typedef struct cli_command {
    const char *name;
    const char *alias;
    const char *summary; /* NULL hides it. */
    /* As in its usage: [NAME] is optional, and NAME... repeats. */
    const char *operands;
    const char *example;
    const cli_flag *flags;
    cli_handler *run;
    const struct cli_command *children;
    /* What follows its first operand is another program's command line, flags and all. */
    bool passes_rest_on;
    /* It only says what to do instead, so nothing after it is a mistake. */
    bool takes_anything;
} cli_command;

typedef struct cli_given {
    const cli_flag *flag;
    const char *value;
} cli_given;

/* What is not known is NULL. */
typedef struct cli_account {
    const char *key;
    const char *key_source;
    const char *email;
    const char *project_name;
    const char *project_id;
    const char *project_source;
} cli_account;

/* It is an owner: all that a command gets lasts until the program ends. */
struct cli {
    const cli_command *command;
    const char *path; /* Such as "e2bc sandbox list". */
    cli_given *given;
    size_t given_count;
    const char **operands; /* It ends with NULL. */
    size_t operand_count;
    bool wants_help;

    cli_account account;
    e2b_client *client;
    e2b_error error;
    /* For a command that ends with something other than 0, and has no error to tell. */
    int exit_code;
    /* If not 0, we end by this signal, which was put off in order to clean up. */
    int ending_signal;
};

extern const cli_command cli_root;

/* A mistake in the command line, after which the way to --help is shown. */
#define CLI_MISUSE(self, ...) E2B__FAIL(&(self)->error, E2B_ERROR_MISUSE, __VA_ARGS__)

/* `arguments` ends with NULL. */
e2b_status cli_parse(cli *self, char **arguments);

/* The last value of a flag, "" for one that takes none, or NULL if it was not given. */
const char *cli_value(const cli *self, const char *name);
/* These leave their output alone if the flag was not given. */
e2b_status cli_number(cli *self, const char *name, int32_t lowest, e2b_optional_int32 *number);
/* `choices` has a | between each. Case is ignored. */
e2b_status cli_choice(cli *self, const char *name, const char *choices, int *index);
/* KEY=VALUE pairs, from each use of the flag, which may be a list with commas between. */
e2b_status cli_pairs(cli *self, const char *name, bool is_list, e2b_string_map *pairs);
e2b_status cli_wants_json(cli *self, bool *wants_json);
/* Reads --limit: 1,000 by default, and SIZE_MAX for 0. */
e2b_status cli_limit(cli *self, size_t *limit);

/* Memory that lasts to the end. If there is none to be had, the program says so and exits. */
cli *cli_new(void);
void *cli_array(cli *self, size_t count, size_t size);
char *cli_take(cli *self, e2b__buffer *text);
__attribute__((format(printf, 2, 3))) char *cli_format(cli *self, const char *format, ...);
void cli_keep(cli *self, void *result);
/* The pieces of `text` between any of `separators`. It ends with NULL. */
char **cli_split(cli *self, const char *text, const char *separators);

#endif
