/* Setting a run of libcurl's options. */
#ifndef E2B_HTTP_OPTION_H
#define E2B_HTTP_OPTION_H

#include <curl/curl.h>

/* Sets an option, or returns its CURLcode from the current function. */
#define E2B__TRY_SET(easy, option, value)                       \
    do {                                                        \
        CURLcode code_ = curl_easy_setopt(easy, option, value); \
        if (code_ != CURLE_OK) {                                \
            return code_;                                       \
        }                                                       \
    } while (0)

#endif
