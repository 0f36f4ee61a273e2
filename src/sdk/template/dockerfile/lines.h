/* From lines to instructions: directives, comments, continuations and heredocs. */
#ifndef E2B_SDK_TEMPLATE_DOCKERFILE_LINES_H
#define E2B_SDK_TEMPLATE_DOCKERFILE_LINES_H

#include "sdk/template/dockerfile/reader.h"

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

e2b_status e2b__dockerfile_next(e2b__dockerfile *file, e2b__instruction *instruction);

#endif
