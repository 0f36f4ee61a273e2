/* Putting off a signal that would end the program, until it has cleaned up.
 *
 * These are not libuv's signal handles, which are heard only while the loop turns. An ending has to
 * reach a blocking call and a stalled write too. */
#ifndef E2B_COMMON_LOOP_ENDING_H
#define E2B_COMMON_LOOP_ENDING_H

#include <e2b/client.h>

#include <uv.h>

/* Which signal, after the first, ends the program at once. */
typedef enum ending_haste {
    ENDING_ANY_SECOND,
    /* For a server: a SIGTERM that is sent to a group also comes through its launcher. */
    ENDING_SECOND_CTRL_C
} ending_haste;

/* From now on, the first of SIGINT, SIGTERM, SIGHUP and SIGQUIT is only noted. One that we were
 * started to ignore, as under nohup, stays ignored. */
void ending_catch(ending_haste haste);
/* With a client, the signal also interrupts its blocking call, and disconnects standard input and
 * output so that nothing waits on them. NULL is for code that watches ending_signal itself. */
void ending_interrupts(e2b_client *client);
/* For the loop. */
void ending_wakes(uv_async_t *waker);

/* While it is on, a write with no reader fails. Otherwise it ends the program, except on
 * Windows. */
void ending_survive_lost_reader(bool is_on);
/* Notes the signal that such a write would have raised. */
void ending_note_lost_reader(void);

/* While it is on, the next SIGINT ends nothing. It only wakes the loop, for the program to pass it
 * on. One that has not been taken when this is turned off is noted after all. */
void ending_spare_ctrl_c(bool is_on);
bool ending_take_ctrl_c(void);
/* Notes it after all, as when it has ended what it was passed on to. */
void ending_note_ctrl_c(void);

/* The signal that was noted, or 0. */
int ending_signal(void);
/* Stops catching, and ends the program by the signal, if there was one. An exit code would not do:
 * a shell stops its loop at Ctrl-C only if the signal ended its child. */
void ending_finish(void);

#endif
