/* Checking the addresses that people configure. */
#ifndef E2B_BASE_ADDRESS_H
#define E2B_BASE_ADDRESS_H

#include <e2b/error.h>

/* Whether it is a host name, with a port or without. */
bool e2b__is_domain(const char *text);
/* Fails unless a path can be added to the URL. `name` is for the message. */
e2b_status e2b__base_url_check(const char *text, const char *name, e2b_error *error);

#endif
