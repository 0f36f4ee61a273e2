/* A caller's descriptors, which may block and are not ours to change. */
#ifndef E2B_LOOP_DESCRIPTOR_H
#define E2B_LOOP_DESCRIPTOR_H

#include <e2b/error.h>
#include <e2b/values.h>

/* One that is broken, or not open that way, counts as ready: the read or write then tells what
 * happened. */
bool e2b__descriptor_is_ready(int fd, bool is_for_reading);
/* Reads what is there now. With `*would_block` false, a `*size` of 0 is the end. */
e2b_status e2b__descriptor_read(int fd, char *buffer, size_t capacity, size_t *size,
                                bool *would_block, e2b_error *error);
/* Writes as much as it takes now, and leaves the rest in `bytes`. A reader that has gone is an
 * error, and no signal. */
e2b_status e2b__descriptor_write(int fd, e2b_bytes *bytes, e2b_error *error);

#endif
