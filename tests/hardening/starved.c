/* Plays the story with its first allocation failing, then its second, and so on, and prints each
 * outcome. The linker sends ours here, and hooks send cJSON's and libcurl's. */
#include "story.h"

#include <cjson/cJSON.h>
#include <curl/curl.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names. */
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
void *__wrap_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
char *__wrap_strdup(const char *text);
void __wrap_free(void *block);

static long until_failure = -1;
static long live_blocks;

void *__wrap_realloc(void *block, size_t size) {
    void *moved = until_failure-- == 0 ? NULL : __real_realloc(block, size > 0 ? size : 1);
    live_blocks += moved && !block;
    return moved;
}

void *__wrap_malloc(size_t size) {
    return __wrap_realloc(NULL, size);
}

void *__wrap_calloc(size_t count, size_t size) {
    void *block = __wrap_malloc(count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

char *__wrap_strdup(const char *text) {
    char *copy = __wrap_malloc(strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

void __wrap_free(void *block) {
    live_blocks -= block != NULL;
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */

int main(void) {
    cJSON_InitHooks(&(cJSON_Hooks){__wrap_malloc, __wrap_free});
    curl_global_init_mem(CURL_GLOBAL_DEFAULT, __wrap_malloc, __wrap_free, __wrap_realloc,
                         __wrap_strdup, __wrap_calloc);
    long spared = 0;
    do {
        long before = live_blocks;
        e2b_error error;
        until_failure = spared++;
        e2b_status status = story_play(&error);
        printf("%s %ld %s\n", e2b_status_name(status), live_blocks - before, error.message);
        fflush(stdout);
    } while (until_failure < 0);
    until_failure = -1;
    curl_global_cleanup();
    return EXIT_SUCCESS;
}
