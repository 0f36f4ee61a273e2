#include "sdk/workspace/base.h"

#include "sdk/files/staging.h"

#include <openssl/evp.h>

#include <inttypes.h>
#include <stdio.h>

enum {
    EXIT_NO_BASE = 3
};

void e2b__hasher_add(e2b__hasher *hasher, e2b_bytes bytes) {
    hasher->failed = hasher->failed || !EVP_DigestUpdate(hasher->digest, bytes.data, bytes.size);
}

void e2b__hasher_start(e2b__hasher *hasher, const char *kind, uint64_t size) {
    char length[sizeof " 18446744073709551615"];
    hasher->digest = hasher->digest ? hasher->digest : EVP_MD_CTX_new();
    hasher->failed = !hasher->digest || !EVP_DigestInit_ex(hasher->digest, EVP_sha1(), NULL);
    snprintf(length, sizeof length, " %" PRIu64, size);
    e2b__hasher_add(hasher, (e2b_bytes){kind, strlen(kind)});
    e2b__hasher_add(hasher, (e2b_bytes){length, strlen(length) + 1});
}

e2b_status e2b__hasher_finish(e2b__hasher *hasher, char id[E2B__ID_SIZE], e2b_error *error) {
    static const char DIGITS[] = "0123456789abcdef";
    unsigned char sum[E2B__ID_SIZE / 2];
    if (hasher->failed || !EVP_DigestFinal_ex(hasher->digest, sum, NULL)) {
        return E2B__FAIL(error, E2B_ERROR_SYSTEM, "cannot compute SHA-1");
    }
    for (size_t i = 0; i < sizeof sum; i++) {
        id[2 * i] = DIGITS[sum[i] / 16];
        id[2 * i + 1] = DIGITS[sum[i] % 16];
    }
    id[E2B__ID_SIZE - 1] = '\0';
    return E2B_OK;
}

void e2b__hasher_release(e2b__hasher *hasher) {
    EVP_MD_CTX_free(hasher->digest);
    hasher->digest = NULL;
}

e2b_status e2b__base_hash(const char *kind, e2b_bytes bytes, char id[E2B__ID_SIZE],
                          e2b_error *error) {
    e2b__hasher hasher = {0};
    e2b__hasher_start(&hasher, kind, bytes.size);
    e2b__hasher_add(&hasher, bytes);
    e2b_status status = e2b__hasher_finish(&hasher, id, error);
    e2b__hasher_release(&hasher);
    return status;
}

e2b_status e2b__base_source(const char *top, char source[E2B__ID_SIZE], e2b_error *error) {
    return e2b__base_hash("source", (e2b_bytes){top, strlen(top)}, source, error);
}

bool e2b__base_path_is_inside(const char *path) {
    for (const char *name = path;; name++) {
        size_t size = strcspn(name, "/");
        if (size <= 2 && strspn(name, ".") == size) {
            return false;
        }
        name += size;
        if (!*name) {
            return true;
        }
    }
}

e2b__base_place e2b__base_place_of(const char *remote) {
    if (remote[0] == '~' && (remote[1] == '/' || remote[1] == '\0')) {
        return (e2b__base_place){"~", remote + 1};
    }
    return (e2b__base_place){remote[0] == '/' ? "/" : "~", remote};
}

e2b_status e2b__base_judge(const e2b_command_result *result, const char *remote, e2b_error *error) {
    if (result->exit_code == EXIT_NO_BASE) {
        return E2B__FAIL(error, E2B_ERROR_NOT_FOUND,
                         "%s is not in a workspace: no folder has been uploaded there", remote);
    }
    return e2b__copy_judge(result, error);
}
