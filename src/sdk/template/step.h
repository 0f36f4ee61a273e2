/* Checking a definition, and the lines for the shell that its steps stand for. */
#ifndef E2B_SDK_TEMPLATE_STEP_H
#define E2B_SDK_TEMPLATE_STEP_H

#include "base/arena.h"

#include <e2b/template.h>

/* Checks all but its steps and its `ready`. */
e2b_status e2b__template_check(const e2b_template *definition, e2b_error *error);

/* Checks one of its steps, and stores the same as a `run`, `copy`, `envs`, `workdir` or `user`. A
 * line that is written for it goes in the arena, and all else is borrowed. */
e2b_status e2b__step_simplify(const e2b_template *definition, size_t index, e2b__arena *arena,
                              e2b_template_step *simple, e2b_error *error);

#endif
