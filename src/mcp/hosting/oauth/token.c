#include "mcp/hosting/oauth/token.h"

#include "base/fail.h"
#include "base/utf8.h"
#include "mcp/hosting/people.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define REFUSE(error, text) E2B__FAIL(error, E2B_ERROR_AUTHENTICATION, text)

enum {
    /* A new token must not fail because the provider's clock is ahead. Expiry gets no grace. */
    CLOCK_SKEW_SECONDS = 60
};

static bool is_one_of(const cJSON *node, e2b_string_list wanted) {
    for (size_t i = 0; cJSON_IsString(node) && i < wanted.count; i++) {
        if (strcmp(node->valuestring, wanted.items[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* A claim may be one string, or an array of them. */
static bool holds_any(const cJSON *claim, e2b_string_list wanted) {
    for (const cJSON *item = cJSON_IsArray(claim) ? claim->child : NULL; item; item = item->next) {
        if (is_one_of(item, wanted)) {
            return true;
        }
    }
    return is_one_of(claim, wanted);
}

/* A date may have a fraction. */
static double date_or(const cJSON *claim, double otherwise) {
    return cJSON_IsRaw(claim) ? strtod(claim->valuestring, NULL) : otherwise;
}

static e2b_status check_claims(const cJSON *claims, const char *issuer, e2b_string_list audiences,
                               e2b_error *error) {
    double now = (double)time(NULL);
    if (!is_one_of(e2b__json_member(claims, "iss"), (e2b_string_list){&issuer, 1})) {
        return REFUSE(error, "the token is from another issuer");
    }
    if (!holds_any(e2b__json_member(claims, "aud"), audiences)) {
        return REFUSE(error, "the token is for another audience");
    }
    if (date_or(e2b__json_member(claims, "exp"), 0) <= now) {
        return REFUSE(error, "the token has expired, or has no expiry");
    }
    if (date_or(e2b__json_member(claims, "nbf"), 0) > now + CLOCK_SKEW_SECONDS) {
        return REFUSE(error, "the token is not valid yet");
    }
    const char *subject = e2b__json_member_text(claims, "sub");
    if (!e2b__text_is_set(subject)) {
        return REFUSE(error, "the token has no subject");
    }
    return strncmp(subject, MCP_INVITED, strlen(MCP_INVITED)) == 0
               ? REFUSE(error, "the token's subject has a form that is kept for invitations")
               : E2B_OK;
}

/* The claims come first, so that a stray token costs no signature check and no look-up. */
static e2b_status check(const mcp_provider *provider, cjose_jws_t *token, e2b_string_list audiences,
                        cJSON **claims, e2b_error *error) {
    uint8_t *text;
    size_t size;
    if (!token || !cjose_jws_get_plaintext(token, &text, &size, NULL) ||
        e2b__json_parse((const char *)text, size, E2B__DEFAULT_JSON_DEPTH, claims, NULL) !=
            E2B_OK) {
        return REFUSE(error, "the token is neither a link's nor a signed JWT");
    }
    E2B__TRY(check_claims(*claims, provider->options->issuer, audiences, error));
    switch (mcp_key_set_check(provider->keys, token)) {
    case MCP_SIGNATURE_GOOD:
        return E2B_OK;
    case MCP_SIGNATURE_UNKNOWN:
        return E2B__FAIL(error, E2B_ERROR_NOT_FOUND, "no key of the issuer signed the token");
    default:
        return REFUSE(error, "the token's signature or algorithm is not accepted");
    }
}

e2b_status mcp_token_check(const mcp_provider *provider, const char *token,
                           e2b_string_list audiences, cJSON **claims, e2b_error *error) {
    cjose_err ignored;
    cjose_jws_t *parsed = cjose_jws_import(token, strlen(token), &ignored);
    *claims = NULL;
    e2b_status status = check(provider, parsed, audiences, claims, error);
    cjose_jws_release(parsed);
    if (status != E2B_OK) {
        cJSON_Delete(*claims);
        *claims = NULL;
    }
    return status;
}

static e2b_bytes next_word(const char **text) {
    const char *start = *text + strspn(*text, " ");
    *text = start + strcspn(start, " ");
    return (e2b_bytes){start, (size_t)(*text - start)};
}

/* Providers give scopes as one string with spaces between, or as an array. */
static bool grants(const cJSON *claim, e2b_bytes scope) {
    for (const cJSON *item = cJSON_IsArray(claim) ? claim->child : NULL; item; item = item->next) {
        if (grants(item, scope)) {
            return true;
        }
    }
    const char *rest = cJSON_IsString(claim) ? claim->valuestring : "";
    for (e2b_bytes word; (word = next_word(&rest)).size > 0;) {
        if (word.size == scope.size && memcmp(word.data, scope.data, scope.size) == 0) {
            return true;
        }
    }
    return false;
}

bool mcp_claims_have_scopes(const cJSON *claims, const mcp_oauth_options *options) {
    const char *rest = options->scopes ? options->scopes : "";
    for (e2b_bytes scope; (scope = next_word(&rest)).size > 0;) {
        if (!grants(e2b__json_member(claims, "scope"), scope) &&
            !grants(e2b__json_member(claims, "scp"), scope)) {
            return false;
        }
    }
    return true;
}

/* A dot leads into an object, as in realm_access.roles, unless it is part of a name, as in a URL.
 */
static const cJSON *find_claim(const cJSON *object, const char *path) {
    const cJSON *found = e2b__json_member(object, path);
    for (const cJSON *each = cJSON_IsObject(object) ? object->child : NULL; each && !found;
         each = each->next) {
        size_t size = strlen(each->string);
        if (strncmp(path, each->string, size) == 0 && path[size] == '.') {
            found = find_claim(each, path + size + 1);
        }
    }
    return found;
}

bool mcp_claims_have_group(const cJSON *claims, const mcp_oauth_options *options,
                           const char *group) {
    return holds_any(find_claim(claims, options->groups_claim), (e2b_string_list){&group, 1});
}

bool mcp_claims_admit_to(const cJSON *claims, const mcp_oauth_options *options,
                         const mcp_link *link) {
    const cJSON *subject = e2b__json_member(claims, "sub");
    return !is_one_of(subject, link->excluded) &&
           (is_one_of(subject, link->subjects) || is_one_of(subject, link->owners) ||
            holds_any(find_claim(claims, options->groups_claim), link->groups));
}
