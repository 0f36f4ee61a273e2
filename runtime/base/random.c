/* The kernel is asked directly: OpenSSL's generator takes milliseconds to start. */
/* For getentropy. */
#define _DEFAULT_SOURCE /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "base/random.h"

#include "base/fail.h"
#include "base/posix.h"

#include <inttypes.h>

e2b_status e2b__random_bytes(void *out, size_t size, e2b_error *error) {
    return getentropy(out, size) == 0 ? E2B_OK : E2B__FAIL_ERRNO(error, "get random bytes");
}

e2b_status e2b__random_token(e2b__buffer *out, e2b_error *error) {
    uint64_t bits[2];
    E2B__TRY(e2b__random_bytes(bits, sizeof bits, error));
    e2b__buffer_format(out, "%016" PRIx64 "%016" PRIx64, bits[0], bits[1]);
    return out->failed ? E2B__FAIL_MEMORY(error) : E2B_OK;
}

uint32_t e2b__random_up_to(uint32_t highest) {
    uint64_t bits;
    return getentropy(&bits, sizeof bits) == 0 ? (uint32_t)(bits % (highest + UINT64_C(1)))
                                               : highest;
}
