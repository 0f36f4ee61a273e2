/* Reading a Dockerfile, shared by the dockerfile_*.c files. */
#ifndef E2B_SDK_TEMPLATE_DOCKERFILE_DOCKERFILE_H
#define E2B_SDK_TEMPLATE_DOCKERFILE_DOCKERFILE_H

#include "base/arena.h"
#include "base/fail.h"

#include <e2b/template.h>

/* Errors are given their line at the end, so these name only the cause. */
#define E2B__BAD_SYNTAX(file, ...) E2B__FAIL((file)->error, E2B_ERROR_INVALID_ARGUMENT, __VA_ARGS__)
#define E2B__CANNOT_BUILD(file, ...) E2B__FAIL((file)->error, E2B_ERROR_UNSUPPORTED, __VA_ARGS__)

typedef struct e2b__heredoc {
    struct e2b__heredoc *next;
    const char *marker; /* As it was written, such as <<-"EOF". */
    const char *name;
    bool strips_tabs;
    bool is_quoted;
    const char *body; /* With no tabs at the start of its lines, if it strips them. */
} e2b__heredoc;

typedef struct e2b__instruction {
    const char *keyword; /* NULL at the end of the file. */
    const char *rest;
    e2b__heredoc *heredocs;
} e2b__instruction;

typedef struct e2b__variable {
    const struct e2b__variable *earlier;
    const char *name;
    const char *value;
} e2b__variable;

/* Running out of memory is noted in `out_of_memory`, and gives "" in place of a text. */
typedef struct e2b__dockerfile {
    e2b__arena *arena;
    e2b_error *error;
    bool out_of_memory;

    char *unread;
    size_t lines_read;
    size_t line; /* Where the instruction in hand begins. */
    char escape;
    const e2b__variable *variables;
    size_t expanded_size;

    e2b__buffer steps;
    e2b__buffer warnings;
} e2b__dockerfile;

/* dockerfile_lines.c */
e2b_status e2b__dockerfile_next(e2b__dockerfile *file, e2b__instruction *instruction);

/* dockerfile_words.c. A word is raw until it has been unquoted or expanded. */
const char *e2b__dockerfile_keep(e2b__dockerfile *file, e2b__buffer *text);
const char *e2b__dockerfile_copy(e2b__dockerfile *file, const char *text, size_t size);
/* Takes the next raw word off the text, or gives NULL. */
const char *e2b__dockerfile_word(e2b__dockerfile *file, const char **text);
/* Whether the text is a JSON array of strings, as which it is then stored. */
bool e2b__dockerfile_json(e2b__dockerfile *file, const char *text, e2b_string_list *words);
/* Removes quotes and escapes. `has_literal_dollar`, which may be NULL, is told if one hid a $. */
e2b_status e2b__dockerfile_unquote(e2b__dockerfile *file, const char *raw, const char **word,
                                   bool *has_literal_dollar);
/* Also puts in the variables that the file has set. The others stay as they were written. */
e2b_status e2b__dockerfile_expand(e2b__dockerfile *file, const char *raw, const char **word);
const char *e2b__dockerfile_variable(const e2b__dockerfile *file, const char *name, size_t size);

/* dockerfile_heredocs.c: lines for the shell that do what Docker does with a heredoc. */
const char *e2b__heredoc_run(e2b__dockerfile *file, const char *line, const e2b__heredoc *heredocs);
const char *e2b__heredoc_copy(e2b__dockerfile *file, const e2b__heredoc *heredoc,
                              const e2b_template_step *copy);

/* dockerfile_steps.c */
void e2b__dockerfile_add_step(e2b__dockerfile *file, e2b_template_step step);
void e2b__dockerfile_warn(e2b__dockerfile *file, const char *subject, const char *remark);
const char *e2b__dockerfile_join(e2b__dockerfile *file, e2b_string_list words);
typedef e2b_status e2b__instruction_fn(e2b__dockerfile *file, const e2b__instruction *instruction);
e2b__instruction_fn e2b__dockerfile_take_run, e2b__dockerfile_take_copy, e2b__dockerfile_take_env,
    e2b__dockerfile_take_arg;

#endif
