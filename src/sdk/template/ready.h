/* The usual checks of readiness, as the lines that E2B's own SDKs write for them. */
#ifndef E2B_SDK_TEMPLATE_READY_H
#define E2B_SDK_TEMPLATE_READY_H

#include "base/buffer.h"

#include <e2b/template.h>

/* Adds the line for the shell to an empty buffer, if there is anything to wait for. */
e2b_status e2b__ready_write(e2b__buffer *line, const e2b_template *definition, e2b_error *error);

#endif
