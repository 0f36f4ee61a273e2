/* What loop.c needs of loop_epoll.c or loop_poll.c, which also define the rest of loop.h. */
#ifndef E2B_LOOP_POLLER_H
#define E2B_LOOP_POLLER_H

#include "loop/loop.h"

/* Sets `poll_fd` and `wake_fd`, which the loop closes even if this fails. It sets errno then. */
bool e2b__poller_open(e2b__loop *loop);
/* Forgets the alarms and the watches. */
void e2b__poller_close(e2b__loop *loop);
/* In a forked child: puts fresh descriptors under those two numbers, or sets errno. */
bool e2b__poller_renew(e2b__loop *loop);
/* In a forked child: lets go of what it would share with the parent's waits. */
void e2b__poller_disown(e2b__loop *loop);

#endif
