/* Checking what has been written to a buffer. */
#ifndef E2B_TESTS_WRITTEN_H
#define E2B_TESTS_WRITTEN_H

#include "base/buffer.h"
#include "harness.h"

/* Releases the buffer too, which leaves it ready for the next case. */
#define CHECK_WRITTEN(buffer, expected) \
    (CHECK_TEXT(e2b__buffer_text(buffer), expected), e2b__buffer_release(buffer))

#endif
