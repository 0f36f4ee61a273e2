/* A build that has been made and not started. E2B can neither stop nor remove a build, but only
 * delete its template. So a draft can be undone only if its template was made for it. */
#ifndef E2B_SDK_TEMPLATE_DRAFT_H
#define E2B_SDK_TEMPLATE_DRAFT_H

#include "sdk/task/task.h"

#include <e2b/template.h>

/* Something to wait for, which gives an e2b_template_build_info. Cancelled, it discards what it
 * has made. */
e2b_status e2b__draft_create(e2b__task *parent, const e2b_templates_create_request *request);
/* Deletes the draft's template if that came with it, and holds nothing else. */
e2b_status e2b__draft_discard(e2b_client *client, const e2b_template_build_info *draft,
                              e2b__listener listener, e2b_error *error);

#endif
