/* Bytes that follow from their position, so that a large file needs no memory to make or check. */
#ifndef E2B_TESTS_PATTERN_H
#define E2B_TESTS_PATTERN_H

#include "scene.h"

typedef struct pattern {
    ending end;
    size_t size;
    size_t position;
    e2b_flow answer; /* Given with every piece. */
    int pieces;
    bool differs;
} pattern;

/* A source's `read` and a sink's `write`. */
e2b_flow pattern_read(void *context, char *buffer, size_t capacity, size_t *size);
e2b_flow pattern_write(void *context, const char *data, size_t size);

/* Both use the one file that pattern_check_file reads. */
e2b_files_upload_request upload_from(const scene *test, e2b_source source);
e2b_files_download_request download_to(const scene *test, e2b_sink sink);
void pattern_check_file(const scene *test, size_t size);

#endif
