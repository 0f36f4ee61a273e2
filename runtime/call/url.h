/* Where a request goes. */
#ifndef E2B_CALL_URL_H
#define E2B_CALL_URL_H

#include "call/operation.h"
#include "http/settings.h"

/* Adds the URL of a valid request. Whatever its values hold, they cannot change the route. */
e2b_status e2b__url_write(e2b__buffer *out, const e2b__settings *settings,
                          const e2b__operation *operation, const void *request, e2b_error *error);

/* Adds the API's URL, or with `volume` that of a volume's files. */
e2b_status e2b__url_write_api_base(e2b__buffer *out, const e2b__settings *settings,
                                   const e2b_volume_access *volume, e2b_error *error);

/* The size of a URL's scheme, host and port. */
size_t e2b__url_origin_size(const char *url);
/* Into an empty buffer: the address that serves every sandbox. False if there is none, or if
 * the API is another's, whose sandboxes may be anywhere. */
bool e2b__url_write_shared_base(e2b__buffer *out, const e2b__settings *settings);

#endif
