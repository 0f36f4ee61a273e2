/* What is inside an e2b_volume_handle. */
#ifndef E2B_SDK_STORAGE_VOLUME_HANDLE_H
#define E2B_SDK_STORAGE_VOLUME_HANDLE_H

#include <e2b/volume.h>

struct e2b_volume_handle {
    e2b_client *client;
    const char *id;
    const char *name;
    /* The latest answer, for its token. It is an owner, which a renewal replaces. */
    e2b_api_volume_and_token *found;
    /* Its user and each call in flight. Each lets go with e2b_free. */
    size_t holders;
};

#endif
