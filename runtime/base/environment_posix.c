#include "base/environment.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <unistd.h>

/* A shared library on macOS cannot link to the variable. */
#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#else
extern char **environ;
#endif

const char *e2b__environment(e2b__arena *arena, const char *name) {
    (void)arena;
    return getenv(name);
}

const char *const *e2b__environment_list(e2b__arena *arena) {
    static const char *const none[] = {NULL};
    (void)arena;
    return environ ? (const char *const *)environ : none;
}

const char *e2b__home(e2b__arena *arena) {
    return e2b__environment(arena, "HOME");
}

/* /tmp is often in memory, which a large archive would fill. */
const char *e2b__temporary_directory(e2b__arena *arena) {
    const char *chosen = e2b__environment(arena, "TMPDIR");
    return e2b__text_is_set(chosen) ? chosen : access("/var/tmp", W_OK) == 0 ? "/var/tmp" : "/tmp";
}
