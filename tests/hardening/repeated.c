/* Usage: e2b-story-repeated THREADS TIMES. Plays the story, and prints each outcome. */
#include "story.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

static void *play(void *times) {
    for (long left = *(const long *)times; left > 0; left--) {
        e2b_error error;
        puts(e2b_status_name(story_play(&error)));
    }
    return NULL;
}

int main(int argc, char **argv) {
    pthread_t threads[16];
    size_t count = argc == 3 ? strtoul(argv[1], NULL, 10) : 0;
    if (count == 0 || count > sizeof threads / sizeof *threads) {
        return EXIT_FAILURE;
    }
    long times = strtol(argv[2], NULL, 10);
    for (size_t i = 0; i < count; i++) {
        if (pthread_create(&threads[i], NULL, play, &times) != 0) {
            abort();
        }
    }
    for (size_t i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
    }
    return EXIT_SUCCESS;
}
