#include "mcp/hosting/links/seal.h"

#include "base/fail.h"
#include "base/local_file.h"
#include "base/saved_text.h"
#include "base/utf8.h"
#include "codec/scalar_text.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/rand.h>

#include "base/posix.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define KEY_VARIABLE "E2B_MCP_MASTER_KEY"
#define FILE_VARIABLE "E2B_MCP_MASTER_KEY_FILE"

enum {
    NONCE_SIZE = 12,
    TAG_SIZE = 16
};

static bool parse_digits(mcp_master_key *key, const char *digits) {
    size_t count = 2 * sizeof key->bytes;
    if (strspn(digits, "0123456789abcdefABCDEF") != count || digits[count]) {
        return false;
    }
    return OPENSSL_hexstr2buf_ex(key->bytes, sizeof key->bytes, NULL, digits, '\0') == 1;
}

e2b_status mcp_master_key_parse(mcp_master_key *key, e2b_bytes saved, const char *source,
                                e2b_error *error) {
    e2b__arena arena = {0};
    char *text;
    e2b_status status = e2b__saved_text_decode(saved, &arena, &text, error);
    bool is_key = false;
    if (status == E2B_OK) {
        size_t size = strlen(text);
        char *rest = text;
        char *line = e2b__saved_text_next_line(&rest);
        is_key =
            line && !rest[strspn(rest, " \t\n")] && parse_digits(key, e2b__saved_text_trim(line));
        OPENSSL_cleanse(text, size);
    }
    e2b__arena_release(&arena);
    return is_key || status == E2B_ERROR_NO_MEMORY
               ? status
               : E2B__FAIL(error, E2B_ERROR_CONFIGURATION,
                           "%s must hold 64 hex digits, as `openssl rand -hex 32` prints", source);
}

static e2b_status load_file(mcp_master_key *key, const char *path, e2b_error *error) {
    e2b__buffer saved = {0};
    e2b_status status = e2b__local_read(AT_FDCWD, path, &saved, error);
    if (status == E2B_OK) {
        status = mcp_master_key_parse(key, (e2b_bytes){e2b__buffer_text(&saved), saved.size},
                                      "the file in " FILE_VARIABLE, error);
    } else if (strspn(path, "0123456789abcdefABCDEF") == 2 * sizeof key->bytes) {
        /* The message must not repeat it. */
        status = E2B__FAIL(error, E2B_ERROR_CONFIGURATION,
                           FILE_VARIABLE " takes a file's name; a key goes in " KEY_VARIABLE);
    } else {
        e2b__error_prefix(error, FILE_VARIABLE);
    }
    OPENSSL_cleanse(saved.data, saved.size);
    e2b__buffer_release(&saved);
    return status;
}

e2b_status mcp_master_key_load(mcp_master_key *key, e2b_error *error) {
    const char *digits = getenv(KEY_VARIABLE);
    const char *path = getenv(FILE_VARIABLE);
    if (e2b__text_is_set(digits) == e2b__text_is_set(path)) {
        return E2B__FAIL(error, E2B_ERROR_CONFIGURATION,
                         "links need a master key: set either " KEY_VARIABLE " to 64 hex digits, "
                         "or " FILE_VARIABLE " to a file that holds them%s",
                         e2b__text_is_set(path) ? ", not both" : "");
    }
    return e2b__text_is_set(path) ? load_file(key, path, error)
                                  : mcp_master_key_parse(key, (e2b_bytes){digits, strlen(digits)},
                                                         KEY_VARIABLE, error);
}

void mcp_master_key_forget(mcp_master_key *key) {
    OPENSSL_cleanse(key, sizeof *key);
}

/* Works in place on a nonce, `size` bytes of text, and a tag. */
static bool transform(unsigned char *nonce, size_t size, const mcp_master_key *key,
                      const char *context, bool seals) {
    unsigned char *text = nonce + NONCE_SIZE;
    unsigned char *tag = text + size;
    int count;
    EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
    bool works =
        cipher && size <= INT_MAX && strlen(context) <= INT_MAX &&
        EVP_CipherInit_ex(cipher, EVP_aes_256_gcm(), NULL, key->bytes, nonce, seals) &&
        EVP_CipherUpdate(cipher, NULL, &count, (const void *)context, (int)strlen(context)) &&
        EVP_CipherUpdate(cipher, text, &count, text, (int)size) &&
        (seals || EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_AEAD_SET_TAG, TAG_SIZE, tag) > 0) &&
        EVP_CipherFinal_ex(cipher, tag, &count) &&
        (!seals || EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_AEAD_GET_TAG, TAG_SIZE, tag) > 0);
    EVP_CIPHER_CTX_free(cipher);
    return works;
}

void mcp_seal(e2b__buffer *out, const mcp_master_key *key, const char *secret,
              const char *context) {
    e2b__buffer box = {0};
    e2b__buffer_extend(&box, NONCE_SIZE);
    e2b__buffer_add_text(&box, secret);
    e2b__buffer_extend(&box, TAG_SIZE);
    unsigned char *nonce = (unsigned char *)box.data;
    if (!box.failed && RAND_bytes(nonce, NONCE_SIZE) == 1 &&
        transform(nonce, strlen(secret), key, context, true)) {
        e2b__base64_write(out, box.data, box.size);
    } else {
        out->failed = true;
    }
    e2b__buffer_release(&box);
}

e2b_status mcp_unseal(const char **secret, e2b__arena *arena, const mcp_master_key *key,
                      const char *sealed, const char *context, e2b_error *error) {
    char *box = e2b__arena_alloc(arena, strlen(sealed) + 1);
    if (!box) {
        return E2B__FAIL_MEMORY(error);
    }
    size_t size;
    if (!e2b__base64_parse(sealed, box, &size) || size < NONCE_SIZE + TAG_SIZE ||
        !transform((unsigned char *)box, size - NONCE_SIZE - TAG_SIZE, key, context, false)) {
        return E2B__FAIL(error, E2B_ERROR_AUTHENTICATION, "its seal is broken");
    }
    box[size - TAG_SIZE] = '\0';
    *secret = box + NONCE_SIZE;
    return E2B_OK;
}
