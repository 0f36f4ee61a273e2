#include "mcp/hosting/oauth/provider.h"

#include "base/fail.h"
#include "mcp/log.h"
#include "mcp/transport/authority.h"

#include <string.h>

enum {
    REFRESH_MS = 5 * 60 * 1000,
    RETRY_MS = 10000,
    /* Anyone can send a token with an unknown key, and must not make us flood the provider. */
    SHORTEST_GAP_MS = 2000
};

static mcp_provider *provider_of(mcp_fetch *fetch) {
    return E2B__CONTAINER_OF(fetch, mcp_provider, fetch);
}

static void end_look_up(mcp_provider *provider, const e2b_error *error) {
    if (error->kind != E2B_OK && provider->fault.kind == E2B_OK) {
        mcp_log("cannot get the identity provider's keys: %s", error->message);
    } else if (error->kind == E2B_OK && provider->fault.kind != E2B_OK) {
        mcp_log("the identity provider's keys can be had again");
    }
    provider->fault = *error;
    provider->known_as_of = provider->last_begun;
}

static void on_keys(mcp_fetch *fetch, const cJSON *document, const e2b_error *failure) {
    mcp_provider *provider = provider_of(fetch);
    e2b_error error = *failure;
    mcp_key_set *keys;
    if (document && mcp_key_set_read(document, &keys, &error) == E2B_OK) {
        mcp_key_set_free(provider->keys);
        provider->keys = keys;
    }
    end_look_up(provider, &error);
}

static e2b_status check_metadata(const mcp_provider *provider, const char *issuer,
                                 const char *keys_url, e2b_error *error) {
    if (!issuer || strcmp(issuer, provider->options->issuer) != 0) {
        return E2B__FAIL(error, E2B_ERROR_CONFIGURATION,
                         "it calls itself \"%s\", which --oauth-issuer must be exactly",
                         issuer ? issuer : "");
    }
    return keys_url && mcp_is_secure_url(keys_url)
               ? E2B_OK
               : E2B__FAIL(error, E2B_ERROR_MALFORMED, "its jwks_uri is missing, or is not https");
}

static void on_metadata(mcp_fetch *fetch, const cJSON *document, const e2b_error *failure) {
    const char *issuer = e2b__json_member_text(document, "issuer");
    const char *keys_url = e2b__json_member_text(document, "jwks_uri");
    e2b_error error = *failure;
    if (document && check_metadata(provider_of(fetch), issuer, keys_url, &error) == E2B_OK) {
        mcp_provider *provider = provider_of(fetch);
        cJSON_Delete(provider->metadata);
        provider->metadata = cJSON_Duplicate(document, true);
        mcp_fetch_start(fetch, provider->options->jwks_url ? provider->options->jwks_url : keys_url,
                        on_keys);
    } else {
        end_look_up(provider_of(fetch), &error);
    }
}

/* OpenID Connect puts the well-known part after the issuer's path, and RFC 8414 before it. */
static void fetch_metadata(mcp_provider *provider, bool is_openid, mcp_fetch_done *done) {
    const char *issuer = provider->options->issuer;
    e2b_bytes authority = mcp_authority_of(issuer);
    const char *path = authority.data + authority.size;
    size_t path_size = strlen(path) - (*path && path[strlen(path) - 1] == '/');
    e2b__buffer url = {0};
    e2b__buffer_add(&url, issuer, (size_t)(path - issuer));
    e2b__buffer_add_text(&url, is_openid ? "" : "/.well-known/oauth-authorization-server");
    e2b__buffer_add(&url, path, path_size);
    e2b__buffer_add_text(&url, is_openid ? "/.well-known/openid-configuration" : "");
    mcp_fetch_start(&provider->fetch, url.failed ? "" : url.data, done);
    e2b__buffer_release(&url);
}

static void on_openid_metadata(mcp_fetch *fetch, const cJSON *document, const e2b_error *failure) {
    if (failure->kind == E2B_ERROR_NOT_FOUND || failure->kind == E2B_ERROR_MALFORMED) {
        fetch_metadata(provider_of(fetch), false, on_metadata);
    } else {
        on_metadata(fetch, document, failure);
    }
}

static void look_up(mcp_provider *provider) {
    provider->last_begun = e2b__now();
    provider->is_wanted = false;
    if (provider->options->jwks_url && !provider->options->client_id) {
        mcp_fetch_start(&provider->fetch, provider->options->jwks_url, on_keys);
    } else {
        fetch_metadata(provider, true, on_openid_metadata);
    }
}

e2b_status mcp_provider_open(mcp_provider *provider, const mcp_oauth_options *options,
                             event_loop *loop, e2b_error *error) {
    if (options->issuer) {
        provider->options = options;
        E2B__TRY(mcp_fetch_open(&provider->fetch, loop, error));
        look_up(provider);
    }
    return E2B_OK;
}

void mcp_provider_close(mcp_provider *provider) {
    if (provider->options) {
        mcp_fetch_close(&provider->fetch);
        mcp_key_set_free(provider->keys);
        cJSON_Delete(provider->metadata);
    }
}

static bool is_idle(const mcp_provider *provider) {
    return provider->options && provider->known_as_of == provider->last_begun;
}

void mcp_provider_hurry(mcp_provider *provider) {
    provider->is_wanted = is_idle(provider);
}

void mcp_provider_tend(mcp_provider *provider) {
    int64_t gap_ms = provider->is_wanted              ? SHORTEST_GAP_MS
                     : provider->fault.kind != E2B_OK ? RETRY_MS
                                                      : REFRESH_MS;
    if (is_idle(provider) && e2b__now() >= e2b__after(provider->last_begun, gap_ms)) {
        look_up(provider);
    }
}
