#include "mcp/secret.h"

#include "base/random.h"
#include "codec/scalar_text.h"
#include "mcp/hosting/links/link.h"

#include <openssl/crypto.h>
#include <openssl/sha.h>

const char *mcp_random(e2b__task *task) {
    e2b__buffer text = {0};
    text.failed = e2b__random_token(&text, NULL) != E2B_OK;
    return e2b__task_take(task, &text);
}

const char *mcp_hash(e2b__task *task, const char *text) {
    e2b__buffer hash = {0};
    mcp_token_hash(&hash, text);
    return e2b__task_take(task, &hash);
}

const char *mcp_challenge_for(e2b__task *task, const char *verifier) {
    unsigned char hash[SHA256_DIGEST_LENGTH] = {0};
    e2b__buffer text = {.failed = !SHA256((const unsigned char *)verifier, strlen(verifier), hash)};
    e2b__base64_write(&text, (const char *)hash, sizeof hash);
    e2b__buffer_truncate(&text, strcspn(e2b__buffer_text(&text), "="));
    for (char *at = text.data; at && (at = strpbrk(at, "+/"));) {
        *at = *at == '+' ? '-' : '_';
    }
    return e2b__task_take(task, &text);
}

bool mcp_is_same_secret(const char *left, const char *right) {
    return left && right && *left && strlen(left) == strlen(right) &&
           CRYPTO_memcmp(left, right, strlen(left)) == 0;
}
