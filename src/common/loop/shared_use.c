#include "common/loop/shared_use.h"

#include "base/cache_file.h"
#include "base/local_file.h"
#include "common/loop/ending.h"

#include "base/posix.h"

#include <errno.h>

int shared_use_begin(const char *kind, const char *name) {
    int use = e2b__cache_file_open(kind, name, true);
    while (use >= 0 && flock(use, LOCK_SH) != 0) {
        if (errno != EINTR || ending_signal() != 0) {
            e2b__local_close(&use);
        }
    }
    if (use >= 0) {
        /* Or it would be cleared away as unused. */
        (void)futimens(use, NULL);
    }
    return use;
}

/* Each lets go before it asks, so of several that end together, one is the last. */
bool shared_use_is_last(int use) {
    return flock(use, LOCK_UN) == 0 && flock(use, LOCK_EX | LOCK_NB) == 0;
}
