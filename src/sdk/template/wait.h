/* Following a build to its end, and its log to its last line. */
#ifndef E2B_SDK_TEMPLATE_WAIT_H
#define E2B_SDK_TEMPLATE_WAIT_H

#include "sdk/template/recipe.h"

/* The `code` of the error for a build that has ended badly. */
#define E2B__BUILD_FAILED "build_failed"

/* The recipe is borrowed, and may be NULL. */
e2b_status e2b__template_follow(e2b_client *client, const e2b_template_build_info *build,
                                const e2b__recipe *recipe, const e2b_template_options *options,
                                e2b__listener listener, e2b_error *error);

#endif
