/* This process, and what it inherits. */
#ifndef E2B_COMMON_SYSTEM_PROCESS_H
#define E2B_COMMON_SYSTEM_PROCESS_H

#include <stdbool.h>

/* Call it first, and exit if it fails. From then on, the standard streams carry bytes as they are,
 * and arguments, variables and paths are UTF-8. Nothing takes the number of a stream that was
 * closed: such input is empty, and such output still fails. */
bool process_prepare(void);

/* For a server, which the usual limit of 1,024 would hold to a few hundred connections. */
void process_allow_many_descriptors(void);
/* Hides a variable from getenv, and from the programs that we start. */
void process_forget_variable(const char *name);

/* The program that shows a web page, with one argument or none to put before the address. */
typedef struct browser_command {
    char *program; /* NULL where there is no screen to show one on. */
    char *argument;
} browser_command;

browser_command process_usual_browser(void);

#endif
