/* Work on a volume that has to be found first. */
#ifndef E2B_SDK_STORAGE_VOLUME_H
#define E2B_SDK_STORAGE_VOLUME_H

#include "sdk/task/task.h"

#include <e2b/volume.h>

/* e2b_volume_get_info, for any listener. */
e2b_status e2b__volume_find(e2b_client *client, const char *volume, e2b__listener listener,
                            e2b_error *error);

#endif
