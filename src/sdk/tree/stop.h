/* Ending the script of a download that is no longer wanted, which hanging up does not do. */
#ifndef E2B_SDK_TREE_STOP_H
#define E2B_SDK_TREE_STOP_H

#include "sdk/task/task.h"

/* The variable by which the script is found, since its pid may never have reached us. */
#define E2B__DOWNLOAD_MARK "E2B_DOWNLOAD"

/* Kills the process in which that has this value, if there is one. */
e2b_status e2b__download_stop(const e2b_sandbox *sandbox, const char *mark, e2b__listener listener,
                              e2b_error *error);

#endif
