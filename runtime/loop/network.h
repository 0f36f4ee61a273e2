/* Sockets, on every system. One of Windows' fits an int too, but is no descriptor. Each failure
 * sets errno. */
#ifndef E2B_LOOP_NETWORK_H
#define E2B_LOOP_NETWORK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#define SHUT_WR SD_SEND
#define SHUT_RDWR SD_BOTH
#define E2B__SOLE_LISTENER SO_EXCLUSIVEADDRUSE
#else
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
/* The option with which a port can be had again at once, and is shared with nobody. */
#define E2B__SOLE_LISTENER SO_REUSEADDR
#endif

/* Around the use of any of the rest. Pairs of them may overlap. */
bool e2b__network_start(void);
void e2b__network_stop(void);
/* Whether one of the system's own socket calls gave 0. If not, errno tells why. */
bool e2b__network_check(int outcome);

/* No program that we start inherits these. The first two give -1 on failure. */
int e2b__network_open(int family, int type, int protocol);
/* Like its listener, the connection never blocks. */
int e2b__network_accept(int listener);
/* What is sent on the second arrives on the first. Only the first never blocks. */
bool e2b__network_pair(int ends[2]);
bool e2b__network_never_block(int fd);
/* -1 is ignored, and errno is kept. */
void e2b__network_close(int fd);

/* It raises no signal. */
ssize_t e2b__network_send(int fd, const void *data, size_t size);
ssize_t e2b__network_receive(int fd, void *buffer, size_t capacity);
int e2b__network_poll(struct pollfd *watched, size_t count, int wait_ms);

/* These are for a forked child. The second closes `fresh`, which may be -1. */
int64_t e2b__process_id(void);
bool e2b__network_replace(int fd, int fresh);

#endif
