/* A request's headers, in the form that libcurl takes but in an arena. */
#ifndef E2B_HTTP_HEADERS_H
#define E2B_HTTP_HEADERS_H

#include "base/arena.h"

#include <e2b/error.h>

#include <curl/curl.h>

/* Zero it and set `arena`. */
typedef struct e2b__headers {
    e2b__arena *arena;
    struct curl_slist *first;
    struct curl_slist *last;
} e2b__headers;

/* Both are false for NULL. */
bool e2b__is_header_name(const char *text);
bool e2b__is_header_value(const char *text);

/* Both refuse a name or value that could start another header. A NULL value keeps libcurl from
 * sending a header of its own by that name. */
e2b_status e2b__headers_add(e2b__headers *headers, const char *name, const char *value,
                            e2b_error *error);
e2b_status e2b__headers_replace(e2b__headers *headers, const char *name, const char *value,
                                e2b_error *error);

bool e2b__headers_have(const e2b__headers *headers, const char *name);

#endif
