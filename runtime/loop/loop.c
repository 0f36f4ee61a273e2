/* What is the same for both loops. */
#include "loop/loop.h"

#include "loop/network.h"

int e2b__loop_open_socket(e2b__loop *loop, int family, int type, int protocol) {
    return e2b__loop_hold_socket(loop, e2b__network_open(family, type, protocol));
}

void e2b__loop_close_socket(e2b__loop *loop, int fd) {
    shutdown(fd, SHUT_RDWR);
    e2b__loop_drop_socket(loop, fd);
}

void e2b__loop_drop_socket(e2b__loop *loop, int fd) {
    if ((size_t)fd < loop->sockets.size) {
        loop->sockets.data[fd] = false;
    }
    e2b__loop_watch(loop, fd, 0);
    e2b__network_close(fd);
}

bool e2b__loop_is_inherited(const e2b__loop *loop) {
    return loop->process != e2b__process_id();
}
