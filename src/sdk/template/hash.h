/* The hash by which E2B knows a copy step's files. It is the one that E2B's own SDKs make, so that
 * a build through either finds the other's files and layers in the cache. */
#ifndef E2B_SDK_TEMPLATE_HASH_H
#define E2B_SDK_TEMPLATE_HASH_H

#include "sdk/task/task.h"
#include "sdk/template/files.h"

/* Something to wait for, which borrows the files and fills in their hash. */
e2b_status e2b__template_files_hash(e2b__task *parent, e2b__template_files *files);

#endif
