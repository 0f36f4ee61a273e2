#include "mcp/hosting/oauth/keys.h"

#include "base/arena.h"
#include "base/fail.h"
#include "codec/json_write.h"
#include "codec/schema.h"

#include <openssl/err.h>

#include <string.h>

enum {
    FEWEST_RSA_BITS = 2048
};

typedef struct key {
    cjose_jwk_t *jwk;
    const char *algorithm; /* "" if the provider does not tie it to one. */
} key;

struct mcp_key_set {
    key *items;
    size_t count;
};

static bool is_strong(const cjose_jwk_t *jwk) {
    cjose_jwk_kty_t type = cjose_jwk_get_kty(jwk, NULL);
    return type == CJOSE_JWK_KTY_EC ||
           (type == CJOSE_JWK_KTY_RSA && cjose_jwk_get_keysize(jwk, NULL) >= FEWEST_RSA_BITS);
}

static void add_key(mcp_key_set *keys, const cJSON *entry) {
    const char *use = e2b__json_member_text(entry, "use");
    const char *algorithm = e2b__json_member_text(entry, "alg");
    e2b__buffer text = {0};
    e2b__json_tree(&text, entry);
    cjose_err ignored;
    key found = {text.failed ? NULL : cjose_jwk_import(text.data, text.size, &ignored),
                 e2b__arena_text(e2b__owner_arena(keys), algorithm ? algorithm : "")};
    if (found.jwk && found.algorithm && is_strong(found.jwk) && (!use || strcmp(use, "sig") == 0)) {
        keys->items[keys->count++] = found;
    } else if (found.jwk) {
        cjose_jwk_release(found.jwk);
    }
    e2b__buffer_release(&text);
}

e2b_status mcp_key_set_read(const cJSON *document, mcp_key_set **keys, e2b_error *error) {
    const cJSON *entries = e2b__json_member(document, "keys");
    mcp_key_set *made = e2b__owner_new(sizeof *made);
    if (!made || !(made->items = e2b__arena_array(
                       e2b__owner_arena(made), (size_t)cJSON_GetArraySize(entries), sizeof(key)))) {
        e2b_free(made);
        return E2B__FAIL_MEMORY(error);
    }
    const cJSON *entry;
    cJSON_ArrayForEach(entry, entries) {
        add_key(made, entry);
    }
    ERR_clear_error();
    if (made->count == 0) {
        e2b_free(made);
        return E2B__FAIL(error, E2B_ERROR_MALFORMED,
                         "it has no EC key, or RSA key of %d bits, for signing", FEWEST_RSA_BITS);
    }
    *keys = made;
    return E2B_OK;
}

void mcp_key_set_free(mcp_key_set *keys) {
    for (size_t i = 0; keys && i < keys->count; i++) {
        cjose_jwk_release(keys->items[i].jwk);
    }
    e2b_free(keys);
}

/* Neither "none" nor a shared secret, for which a public key could be made to stand. */
static bool is_accepted(const char *algorithm) {
    static const char *const names[] = {"RS256", "RS384", "RS512", "PS256", "PS384",
                                        "PS512", "ES256", "ES384", "ES512"};
    for (size_t i = 0; algorithm && i < E2B__COUNT(names); i++) {
        if (strcmp(algorithm, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

static bool vouches_for(const key *signer, cjose_jws_t *token, const char *algorithm) {
    cjose_jwk_kty_t type = *algorithm == 'E' ? CJOSE_JWK_KTY_EC : CJOSE_JWK_KTY_RSA;
    cjose_err ignored;
    bool is_good = cjose_jwk_get_kty(signer->jwk, NULL) == type &&
                   (!*signer->algorithm || strcmp(signer->algorithm, algorithm) == 0) &&
                   cjose_jws_verify(token, signer->jwk, &ignored);
    /* libcurl's TLS would take what is left there for a failure of its own. */
    ERR_clear_error();
    return is_good;
}

/* We know no extension, so one that is marked as critical must be refused. */
static bool has_critical_extension(cjose_header_t *header) {
    cjose_err ignored;
    char *list = cjose_header_get_raw(header, "crit", &ignored);
    bool has_one = list != NULL;
    cjose_get_dealloc()(list);
    return has_one;
}

mcp_signature mcp_key_set_check(const mcp_key_set *keys, cjose_jws_t *token) {
    cjose_header_t *header = cjose_jws_get_protected(token);
    const char *algorithm = cjose_header_get(header, CJOSE_HDR_ALG, NULL);
    const char *id = cjose_header_get(header, CJOSE_HDR_KID, NULL);
    if (!is_accepted(algorithm) || has_critical_extension(header)) {
        return MCP_SIGNATURE_BAD;
    }
    mcp_signature verdict = MCP_SIGNATURE_UNKNOWN;
    for (size_t i = 0; keys && i < keys->count; i++) {
        const char *key_id = cjose_jwk_get_kid(keys->items[i].jwk, NULL);
        bool is_named = id && key_id && strcmp(id, key_id) == 0;
        if ((is_named || !id || !key_id) && vouches_for(&keys->items[i], token, algorithm)) {
            return MCP_SIGNATURE_GOOD;
        }
        verdict = is_named ? MCP_SIGNATURE_BAD : verdict;
    }
    return verdict;
}
