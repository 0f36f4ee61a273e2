/* The sockets that a loop holds. */
#include "loop/loop.h"

#include "loop/network.h"

#include <errno.h>

int e2b__loop_hold_socket(e2b__loop *loop, int fd) {
    if (fd < 0) {
        return -1;
    }
    while (loop->sockets.size <= (size_t)fd && !loop->sockets.failed) {
        e2b__buffer_add_char(&loop->sockets, false);
    }
    if (loop->sockets.failed) {
        loop->sockets.failed = false; /* What it holds is intact, and the next may be luckier. */
        e2b__network_close(fd);
        errno = ENOMEM;
        return -1;
    }
    loop->sockets.data[fd] = true;
    return fd;
}

void e2b__loop_drop_sockets(e2b__loop *loop) {
    for (size_t fd = 0; fd < loop->sockets.size; fd++) {
        if (loop->sockets.data[fd]) {
            e2b__network_close((int)fd);
        }
    }
    e2b__buffer_release(&loop->sockets);
}

/* The numbers stay open, on a socket that leads nowhere, since libcurl will still write to them. */
bool e2b__loop_cut_off_sockets(e2b__loop *loop) {
    bool is_cut_off = true;
    for (size_t fd = 0; is_cut_off && fd < loop->sockets.size; fd++) {
        is_cut_off = !loop->sockets.data[fd] ||
                     e2b__network_replace((int)fd, e2b__network_open(AF_UNIX, SOCK_STREAM, 0));
    }
    return is_cut_off;
}
