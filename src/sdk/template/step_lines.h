/* The lines for the shell that steps stand for. For ordinary names they are the ones that E2B's own
 * SDKs write, so that builds share a cache. */
#ifndef E2B_SDK_TEMPLATE_STEP_LINES_H
#define E2B_SDK_TEMPLATE_STEP_LINES_H

#include "base/buffer.h"

#include <e2b/template.h>

/* It appears once a dev container has started. */
#define E2B__DEV_CONTAINER_UP "/devcontainer.up"

/* For a step that has been checked. Returns who runs it by default, or NULL for the build's user.
 */
typedef const char *e2b__step_line_fn(e2b__buffer *line, const e2b_template_step *step);

e2b__step_line_fn e2b__write_apt_install, e2b__write_pip_install, e2b__write_npm_install,
    e2b__write_bun_install, e2b__write_git_clone, e2b__write_make_dir, e2b__write_remove,
    e2b__write_rename, e2b__write_symlink, e2b__write_mcp_servers, e2b__write_dev_container_build;

void e2b__write_dev_container_start(e2b__buffer *line, const char *directory);

#endif
