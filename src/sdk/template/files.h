/* The files of one copy step. */
#ifndef E2B_SDK_TEMPLATE_FILES_H
#define E2B_SDK_TEMPLATE_FILES_H

#include "sdk/tree/manifest.h"

enum {
    E2B__FILES_HASH_LENGTH = 64
};

typedef struct e2b__template_files {
    struct e2b__template_files *next;
    size_t step; /* From 0. */
    const char *source;
    const char *pattern; /* The source, compiled. */
    const char *destination;
    /* It is empty until the files have been listed. */
    e2b__manifest manifest;
    /* The step points here. It is empty until the files have been hashed. */
    char hash[E2B__FILES_HASH_LENGTH + 1];
} e2b__template_files;

#endif
