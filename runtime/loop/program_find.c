/* For realpath. */
#define _XOPEN_SOURCE 700 /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "loop/program.h"

#include "base/environment.h"
#include "base/local_path.h"
#include "base/posix.h"

#include <errno.h>

static bool is_program(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) && access(path, X_OK) == 0;
}

/* On Windows it is never a batch file, whose arguments a shell would read. */
bool e2b__program_find(const char *name, bool (*accepts)(void *context, const char *directory),
                       void *context, e2b__buffer *path) {
    e2b__arena arena = {0};
    const char *rest = e2b__environment(&arena, "PATH");
    rest = rest ? rest : "/usr/local/bin:/usr/bin:/bin";
    bool is_found = false;
    while (!is_found && *rest) {
        size_t size = strcspn(rest, E2B__IS_WINDOWS ? ";\"" : ":");
        e2b__buffer_truncate(path, 0);
        e2b__buffer_add(path, rest, size);
        bool counts = !path->failed && e2b__local_is_absolute(e2b__buffer_text(path));
        char *directory = counts ? realpath(path->data, NULL) : NULL;
        path->failed |= counts && !directory && errno == ENOMEM;
        e2b__buffer_format(path, "/%s%s", name, E2B__IS_WINDOWS ? ".exe" : "");
        is_found =
            directory && !path->failed && is_program(path->data) && accepts(context, directory);
        free(directory);
        rest += size + (rest[size] != '\0');
    }
    e2b__arena_release(&arena);
    return is_found;
}
