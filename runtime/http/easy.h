/* One transfer as a libcurl easy handle: its options, and the meaning of its failures. */
#ifndef E2B_HTTP_EASY_H
#define E2B_HTTP_EASY_H

#include "http/transport.h"

bool e2b__transfer_is_tls(const e2b__transfer *transfer);
bool e2b__transfer_offers_http2(const e2b__transfer *transfer);

/* Returns the first failure. */
CURLcode e2b__easy_configure(e2b__transfer *transfer, const e2b__settings *settings);
e2b_status e2b__easy_explain(e2b__transfer *transfer, CURLcode code, e2b_error *error);

#endif
