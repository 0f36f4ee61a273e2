/* Stands in for libFuzzer: plays each file that is named, in memory of exactly its size. */
#include "fuzz.h"

#include "base/local_file.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        fprintf(stderr, "Running: %s\n", argv[i]);
        e2b__buffer saved = {0};
        e2b_error error;
        REQUIRE(e2b__local_read(AT_FDCWD, argv[i], &saved, &error) == E2B_OK);
        uint8_t *input = malloc(saved.size > 0 ? saved.size : 1);
        REQUIRE(input);
        memcpy(input, e2b__buffer_text(&saved), saved.size);
        LLVMFuzzerTestOneInput(input, saved.size);
        free(input);
        e2b__buffer_release(&saved);
    }
    return EXIT_SUCCESS;
}
