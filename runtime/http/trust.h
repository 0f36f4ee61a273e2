/* The certificates that a libcurl handle trusts. */
#ifndef E2B_HTTP_TRUST_H
#define E2B_HTTP_TRUST_H

#include <curl/curl.h>

/* Trusts `file` and `directory`, either of which may be NULL, for hosts and for a proxy. With
 * neither, it trusts what the system does. */
CURLcode e2b__trust(CURL *easy, const char *file, const char *directory);

#endif
