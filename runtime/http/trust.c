#include "http/trust.h"

#include <stddef.h>
#include <unistd.h>

/* With both a file and a directory, OpenSSL reads the whole file again for each connection, so
 * either replaces both of libcurl's own. A proxy that speaks TLS is usually signed by the same
 * private authority. Not every TLS library has all of these options. */
static CURLcode trust_only(CURL *easy, const char *file, const char *directory) {
    if (file) {
        (void)curl_easy_setopt(easy, CURLOPT_PROXY_CAINFO, file);
    }
    if (directory) {
        (void)curl_easy_setopt(easy, CURLOPT_PROXY_CAPATH, directory);
    }
    CURLcode code = curl_easy_setopt(easy, CURLOPT_CAPATH, directory);
    return directory && code != CURLE_OK ? code : curl_easy_setopt(easy, CURLOPT_CAINFO, file);
}

#if defined(_WIN32)
static CURLcode trust_system(CURL *easy) {
    (void)curl_easy_setopt(easy, CURLOPT_PROXY_SSL_OPTIONS, (long)CURLSSLOPT_NATIVE_CA);
    return curl_easy_setopt(easy, CURLOPT_SSL_OPTIONS, (long)CURLSSLOPT_NATIVE_CA);
}
#elif CURL_AT_LEAST_VERSION(7, 84, 0)
static const char *find_bundle(void) {
    static const char *const paths[] = {
        "/etc/ssl/certs/ca-certificates.crt",                /* Debian, Ubuntu, Arch, NixOS */
        "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem", /* Fedora, RHEL */
        "/etc/pki/tls/certs/ca-bundle.crt",                  /* Amazon Linux, older RHEL */
        "/etc/ssl/ca-bundle.pem",                            /* SUSE */
        "/etc/ssl/cert.pem",                                 /* macOS, Alpine */
    };
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        if (access(paths[i], R_OK) == 0) {
            return paths[i];
        }
    }
    return NULL;
}

/* A system's own libcurl knows where they are. One that was built for any system does not. */
static CURLcode trust_system(CURL *easy) {
    char *file = NULL;
    char *directory = NULL;
    (void)curl_easy_getinfo(easy, CURLINFO_CAINFO, &file);
    (void)curl_easy_getinfo(easy, CURLINFO_CAPATH, &directory);
    if (file || directory) {
        return trust_only(easy, file, file ? NULL : directory);
    }
    const char *bundle = find_bundle();
    if (bundle) {
        return trust_only(easy, bundle, NULL);
    }
    (void)trust_only(easy, NULL, "/etc/ssl/certs");
    return CURLE_OK;
}
#else
static CURLcode trust_system(CURL *easy) {
    (void)easy;
    return CURLE_OK;
}
#endif

CURLcode e2b__trust(CURL *easy, const char *file, const char *directory) {
    return file || directory ? trust_only(easy, file, directory) : trust_system(easy);
}
