#include "loop/network.h"

#include "base/windows/wide.h"

#include <errno.h>
#include <limits.h>

static int checked(int outcome) {
    return outcome < 0 ? e2b__set_errno((unsigned long)WSAGetLastError()) : outcome;
}

bool e2b__network_start(void) {
    int code = WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    return code == 0 || e2b__set_errno((unsigned long)code) == 0;
}

void e2b__network_stop(void) {
    WSACleanup();
}

bool e2b__network_check(int outcome) {
    return checked(outcome) == 0;
}

int e2b__network_open(int family, int type, int protocol) {
    return checked((int)WSASocketW(family, type, protocol, NULL, 0,
                                   WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT));
}

int e2b__network_accept(int listener) {
    return checked((int)accept(listener, NULL, NULL));
}

static bool open_on_loopback(int *fd, struct sockaddr_in *address) {
    *address =
        (struct sockaddr_in){.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    *fd = e2b__network_open(AF_INET, SOCK_DGRAM, 0);
    return *fd >= 0 && e2b__network_check(bind(*fd, (void *)address, sizeof *address)) &&
           e2b__network_check(getsockname(*fd, (void *)address, &(int){sizeof *address}));
}

/* Datagrams need no listener, which another program could reach first. */
bool e2b__network_pair(int ends[2]) {
    struct sockaddr_in at[2];
    ends[1] = -1;
    if (open_on_loopback(&ends[0], &at[0]) && open_on_loopback(&ends[1], &at[1]) &&
        e2b__network_check(connect(ends[0], (void *)&at[1], sizeof *at)) &&
        e2b__network_check(connect(ends[1], (void *)&at[0], sizeof *at)) &&
        e2b__network_never_block(ends[0])) {
        return true;
    }
    e2b__network_close(ends[0]);
    e2b__network_close(ends[1]);
    ends[0] = ends[1] = -1;
    return false;
}

bool e2b__network_never_block(int fd) {
    return e2b__network_check(ioctlsocket(fd, FIONBIO, &(u_long){1}));
}

void e2b__network_close(int fd) {
    if (fd >= 0) {
        closesocket(fd);
    }
}

ssize_t e2b__network_send(int fd, const void *data, size_t size) {
    return checked(send(fd, data, size < INT_MAX ? (int)size : INT_MAX, 0));
}

ssize_t e2b__network_receive(int fd, void *buffer, size_t capacity) {
    return checked(recv(fd, buffer, capacity < INT_MAX ? (int)capacity : INT_MAX, 0));
}

int e2b__network_poll(struct pollfd *watched, size_t count, int wait_ms) {
    return checked(WSAPoll(watched, (ULONG)count, wait_ms));
}

int64_t e2b__process_id(void) {
    return GetCurrentProcessId();
}

/* Nothing forks here. */
bool e2b__network_replace(int fd, int fresh) {
    (void)fd;
    e2b__network_close(fresh);
    errno = ENOSYS;
    return false;
}
