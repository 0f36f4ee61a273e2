/* E2B's steps have no heredocs, so each becomes a line for the shell. */
#ifndef E2B_SDK_TEMPLATE_DOCKERFILE_HEREDOCS_H
#define E2B_SDK_TEMPLATE_DOCKERFILE_HEREDOCS_H

#include "sdk/template/dockerfile/lines.h"

const char *e2b__heredoc_run(e2b__dockerfile *file, const char *line, const e2b__heredoc *heredocs);
const char *e2b__heredoc_copy(e2b__dockerfile *file, const e2b__heredoc *heredoc,
                              const e2b_template_step *copy);

#endif
