/* The files of one copy step. */
#ifndef E2B_SDK_TEMPLATE_FILES_H
#define E2B_SDK_TEMPLATE_FILES_H

#include "sdk/tree/manifest.h"

enum {
    E2B__FILES_HASH_LENGTH = 64
};

typedef struct e2b__template_files {
    struct e2b__template_files *next;
    const char *source;
    const char *destination;
    e2b__manifest manifest;
    /* The step points here. It is empty until the files have been hashed. */
    char hash[E2B__FILES_HASH_LENGTH + 1];
} e2b__template_files;

#endif
