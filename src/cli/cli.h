/* One run of e2bc: what was asked, and what its commands share. */
#ifndef E2B_CLI_CLI_H
#define E2B_CLI_CLI_H

#include "base/arena.h"
#include "base/fail.h"
#include "codec/json_model.h"
#include "codec/json_write.h"
#include "common/options/line.h"

#include <e2b/e2b.h>

enum {
    CLI_DEFAULT_LIMIT = 1000
};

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
    opt_line line;
    /* The parts of it that most commands need. */
    const char *path;      /* Such as "e2bc sandbox list". */
    const char **operands; /* It ends with NULL. */
    size_t operand_count;

    cli_account account;
    e2b_client *client;
    /* The sandbox that was last found by its name, or NULL. */
    const e2b_lookup_result *found;
    e2b_error error;
    /* For a command that ends with something other than 0, and has no error to tell. */
    int exit_code;
};

extern const opt_program cli_program;

#define CLI_MISUSE(self, ...) OPT_MISUSE(&(self)->error, __VA_ARGS__)

/* The last value of a flag, "" for one that takes none, or NULL if it was not given. */
const char *cli_value(const cli *self, const char *name);
/* These check it against the table, and leave their output alone if it was not given. */
e2b_status cli_number(cli *self, const char *name, e2b_optional_int32 *number);
e2b_status cli_choice(cli *self, const char *name, int *index);
/* KEY=VALUE pairs, from each use of the flag, which may be a list with commas between. */
e2b_status cli_pairs(cli *self, const char *name, bool is_list, e2b_string_map *pairs);
/* The value of each use of the flag. */
e2b_string_list cli_values(cli *self, const char *name);
e2b_status cli_wants_json(cli *self, bool *wants_json);
/* Reads --limit: CLI_DEFAULT_LIMIT if it was not given, and SIZE_MAX for 0. */
e2b_status cli_limit(cli *self, size_t *limit);
/* Warns if the flag was given. It is for a line that scripts may rely on, and so is not refused. */
void cli_warn_ignored(const cli *self, const char *name, const char *reason);
/* Does that for what no command reads: a hidden --config, and values that a later one replaces. */
void cli_warn_unread(const cli *self);

/* Memory that lasts to the end. If there is none to be had, the program says so and exits. */
cli *cli_new(void);
void *cli_array(cli *self, size_t count, size_t size);
char *cli_take(cli *self, e2b__buffer *text);
E2B__PRINTF(2, 3) char *cli_format(cli *self, const char *format, ...);
/* A path on this machine, with `/` between its names. NULL stays NULL. */
const char *cli_local_path(cli *self, const char *text);
void cli_keep(cli *self, void *result);
/* The pieces of `text` between any of `separators`. It ends with NULL. */
char **cli_split(cli *self, const char *text, const char *separators);

#endif
