#include "common/system/process.h"

#include "base/utf8.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

bool process_prepare(void) {
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDONLY) < 0) {
            return false;
        }
    }
    (void)setvbuf(stderr, NULL, _IOLBF, 0);
    return true;
}

/* macOS calls its hard limit infinite, and then refuses more than this. */
void process_allow_many_descriptors(void) {
    static const rlim_t most_on_macos = 10240;
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0 &&
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max}) != 0 &&
        files.rlim_cur < most_on_macos) {
        (void)setrlimit(RLIMIT_NOFILE, &(struct rlimit){most_on_macos, files.rlim_max});
    }
}

void process_forget_variable(const char *name) {
    (void)unsetenv(name);
}

browser_command process_usual_browser(void) {
#ifdef __APPLE__
    return (browser_command){.program = "/usr/bin/open"};
#else
    bool has_screen =
        e2b__text_is_set(getenv("DISPLAY")) || e2b__text_is_set(getenv("WAYLAND_DISPLAY"));
    return (browser_command){.program = has_screen ? "xdg-open" : NULL};
#endif
}
