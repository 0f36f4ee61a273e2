#include "base/address.h"

#include "base/ascii.h"
#include "base/fail.h"

#include <curl/curl.h>

#include <string.h>

bool e2b__is_domain(const char *text) {
    size_t name = strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.");
    size_t digits = text[name] == ':' ? strspn(text + name + 1, "0123456789") : 0;
    return name > 0 && !text[digits > 0 ? name + 1 + digits : name];
}

static bool is_base_url(const char *text, CURLU *url) {
    bool is_http =
        e2b__caseless_begins_with(text, "http://") || e2b__caseless_begins_with(text, "https://");
    const char *rest = is_http ? strchr(text, '/') : NULL;
    return rest && rest[2] != '/' && !strpbrk(rest, "@?#") &&
           curl_url_set(url, CURLUPART_URL, text, 0) == CURLUE_OK;
}

e2b_status e2b__base_url_check(const char *text, const char *name, e2b_error *error) {
    CURLU *url = curl_url();
    if (!url) {
        return E2B__FAIL_MEMORY(error);
    }
    bool valid = is_base_url(text, url);
    curl_url_cleanup(url);
    return valid ? E2B_OK
                 : E2B__FAIL(error, E2B_ERROR_CONFIGURATION,
                             "%s must be an http:// or https:// URL with no user name or query",
                             name);
}
