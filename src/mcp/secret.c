#include "mcp/secret.h"

#include "base/random.h"
#include "codec/scalar_text.h"

#include <openssl/crypto.h>
#include <openssl/sha.h>

#include <string.h>

const char *mcp_random(e2b__task *task) {
    e2b__buffer text = {0};
    text.failed = e2b__random_token(&text, NULL) != E2B_OK;
    return e2b__task_take(task, &text);
}

/* A token has 256 random bits, so it needs no salt and no slow hash. */
void mcp_hash_write(e2b__buffer *out, const char *text) {
    unsigned char hash[SHA256_DIGEST_LENGTH];
    if (!SHA256((const unsigned char *)text, strlen(text), hash)) {
        out->failed = true;
        return;
    }
    for (size_t i = 0; i < sizeof hash; i++) {
        e2b__buffer_add_char(out, "0123456789abcdef"[hash[i] >> 4]);
        e2b__buffer_add_char(out, "0123456789abcdef"[hash[i] & 0xF]);
    }
}

const char *mcp_hash(e2b__task *task, const char *text) {
    e2b__buffer hash = {0};
    mcp_hash_write(&hash, text);
    return e2b__task_take(task, &hash);
}

void mcp_base64url_write(e2b__buffer *out, const char *data, size_t size) {
    size_t start = out->size;
    e2b__base64_write(out, data, size);
    while (out->size > start && out->data[out->size - 1] == '=') {
        e2b__buffer_truncate(out, out->size - 1);
    }
    for (size_t i = start; i < out->size; i++) {
        char *at = &out->data[i];
        *at = (char)(*at == '+' ? '-' : *at == '/' ? '_' : *at);
    }
}

const char *mcp_challenge_for(e2b__task *task, const char *verifier) {
    unsigned char hash[SHA256_DIGEST_LENGTH] = {0};
    e2b__buffer text = {.failed = !SHA256((const unsigned char *)verifier, strlen(verifier), hash)};
    mcp_base64url_write(&text, (const char *)hash, sizeof hash);
    return e2b__task_take(task, &text);
}

bool mcp_is_same_secret(const char *left, const char *right) {
    return left && right && *left && strlen(left) == strlen(right) &&
           CRYPTO_memcmp(left, right, strlen(left)) == 0;
}
