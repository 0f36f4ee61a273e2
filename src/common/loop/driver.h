/* Driving a client from the loop. Nothing else in the programs knows how a client is waited for. */
#ifndef E2B_COMMON_LOOP_DRIVER_H
#define E2B_COMMON_LOOP_DRIVER_H

#include "common/loop/loop.h"

#include <e2b/client.h>

typedef struct client_driver client_driver;

/* The client's callbacks then run at the end of the loop's turns. */
e2b_status driver_start(event_loop *loop, e2b_client *client, client_driver **driver,
                        e2b_error *error);
/* Does now what is due, such as sending a call just started, which spares a turn. NULL is ignored.
 */
void driver_catch_up(client_driver *driver);
/* Call it before the client is freed or the loop closed. NULL is ignored. */
void driver_stop(client_driver *driver);

#endif
