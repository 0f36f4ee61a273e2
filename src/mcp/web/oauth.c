/* The endpoints that an MCP client calls as it signs in: RFC 8414, 7591, 6749 and 7009. Every
 * client is a public one, and proves itself with PKCE. */
#include "mcp/hosting/sign_in/clients.h"
#include "mcp/hosting/sign_in/grants.h"
#include "mcp/secret.h"
#include "mcp/web/page.h"

#include <time.h>

#define ENDPOINT (MCP_PAGE_IS_PUBLIC | MCP_PAGE_IS_ENDPOINT | MCP_PAGE_NEEDS_SIGN_IN)
#define GRANT_TYPES "[\"authorization_code\",\"refresh_token\"]"

enum {
    SHORTEST_VERIFIER = 43
};

typedef struct exchange {
    mcp_grant_id id;
    const char *secret; /* The code or the refresh token. */
    bool is_code;
    const cJSON *grant;
} exchange;

static e2b_status fail(e2b__task *task, const char *code, const char *description) {
    e2b__error_set(&task->error, E2B_ERROR_INVALID_ARGUMENT, NULL, "%s", description);
    e2b__copy_printable(task->error.code, sizeof task->error.code, code);
    return E2B_ERROR_INVALID_ARGUMENT;
}

static void put_url(e2b__task *task, const char *name, const mcp_page_route *route) {
    mcp_page *page = mcp_page_of(task);
    e2b__json_put_string(&page->out, name,
                         e2b__task_format(task, "%s%s", page->site->web->url, route->path));
}

static e2b_status describe(e2b__task *task) {
    mcp_page *page = mcp_page_of(task);
    e2b__buffer *out = &page->out;
    e2b__json_open(out, '{');
    e2b__json_put_string(out, "issuer", page->site->web->url);
    put_url(task, "authorization_endpoint", &mcp_consent_page);
    put_url(task, "token_endpoint", &mcp_oauth_token_endpoint);
    put_url(task, "registration_endpoint", &mcp_oauth_register_endpoint);
    put_url(task, "revocation_endpoint", &mcp_oauth_revoke_endpoint);
    e2b__json_put_raw(out, "response_types_supported", "[\"code\"]");
    e2b__json_put_raw(out, "grant_types_supported", GRANT_TYPES);
    e2b__json_put_raw(out, "code_challenge_methods_supported", "[\"S256\"]");
    e2b__json_put_raw(out, "token_endpoint_auth_methods_supported", "[\"none\"]");
    e2b__json_put_raw(out, "revocation_endpoint_auth_methods_supported", "[\"none\"]");
    e2b__json_put_bool(out, "client_id_metadata_document_supported", true);
    e2b__json_put_bool(out, "authorization_response_iss_parameter_supported", true);
    e2b__json_close(out, '}');
    return E2B_OK;
}

static e2b_status register_client(e2b__task *task) {
    mcp_page *page = mcp_page_of(task);
    const cJSON *metadata = mcp_record_read(task, page->body);
    const char *fault = metadata ? mcp_fault_in_client(metadata) : "the body must be a JSON object";
    if (fault) {
        return fail(task,
                    strstr(fault, "redirect") ? "invalid_redirect_uri" : "invalid_client_metadata",
                    fault);
    }
    e2b__buffer id = {0};
    mcp_write_client_id(&id, metadata);
    e2b__buffer *out = &page->out;
    e2b__json_open(out, '{');
    mcp_record_put(out, MCP_PAIRS({"client_id", e2b__task_take(task, &id)},
                                  {"client_name", e2b__json_member_text(metadata, "client_name")},
                                  {"token_endpoint_auth_method", "none"}));
    e2b__json_key(out, "redirect_uris");
    e2b__json_tree(out, e2b__json_member(metadata, "redirect_uris"));
    e2b__json_put_raw(out, "grant_types", GRANT_TYPES);
    e2b__json_put_raw(out, "response_types", "[\"code\"]");
    e2b__json_close(out, '}');
    page->status = MHD_HTTP_CREATED;
    return E2B_OK;
}

static e2b_status fail_as_spent(e2b__task *task) {
    return fail(task, "invalid_grant", "it is unknown, used, expired or revoked");
}

static e2b_status read_exchange(e2b__task *task, exchange *self) {
    const mcp_page *page = mcp_page_of(task);
    const char *type = mcp_page_field(page, "grant_type");
    self->is_code = strcmp(type, "authorization_code") == 0;
    if (!self->is_code && strcmp(type, "refresh_token") != 0) {
        return fail(task, "unsupported_grant_type",
                    "grant_type must be authorization_code or refresh_token");
    }
    self->secret = mcp_page_field(page, self->is_code ? "code" : "refresh_token");
    return mcp_grant_id_of(self->secret, self->is_code ? MCP_CODE_PREFIX : MCP_REFRESH_PREFIX,
                           &self->id)
               ? E2B_OK
               : fail_as_spent(task);
}

static bool proves_code(e2b__task *task, const cJSON *grant) {
    const mcp_page *page = mcp_page_of(task);
    const char *verifier = mcp_page_field(page, "code_verifier");
    const char *address = mcp_page_field(page, "redirect_uri");
    return strlen(verifier) >= SHORTEST_VERIFIER &&
           mcp_is_same_secret(mcp_challenge_for(task, verifier),
                              mcp_record_text(grant, "challenge")) &&
           (!*address || strcmp(address, mcp_record_text(grant, "redirect")) == 0);
}

/* Whether its sender has the grant's secrets, be they spent or not. */
static bool is_genuine(e2b__task *task, const exchange *self) {
    const char *client = mcp_page_field(mcp_page_of(task), "client_id");
    if (strcmp(client, mcp_record_text(self->grant, "client")) != 0) {
        return false;
    }
    return self->is_code
               ? mcp_grant_knows(self->grant, "code", self->secret) &&
                     proves_code(task, self->grant)
               : mcp_grant_knows(self->grant, "family", mcp_grant_family_of(task, self->secret));
}

static bool is_live(const exchange *self, mcp_site *site) {
    bool is_unspent = self->is_code ? !e2b__json_member(self->grant, "refresh")
                                    : mcp_grant_knows(self->grant, "refresh", self->secret);
    mcp_tenants_refresh(&site->tenants);
    return is_unspent && time(NULL) < mcp_record_int(self->grant, "expiresAt") &&
           mcp_grant_tenant(self->grant, &site->tenants);
}

static void write_tokens(e2b__buffer *out, const char *access, const char *refresh) {
    e2b__json_open(out, '{');
    mcp_record_put(out, MCP_PAIRS({"access_token", access}, {"token_type", "Bearer"},
                                  {"refresh_token", refresh}));
    e2b__json_put_int(out, "expires_in", MCP_ACCESS_SECONDS);
    e2b__json_close(out, '}');
}

static e2b_status issue_tokens(e2b__task *task, const exchange *self) {
    static const char *const kept[] = {"person",    "link", "client",   "redirect",
                                       "challenge", "code", "expiresAt"};
    mcp_page *page = mcp_page_of(task);
    const char *access = mcp_grant_token(task, MCP_ACCESS_PREFIX, self->id.text);
    const char *family = self->is_code ? mcp_random(task) : mcp_grant_family_of(task, self->secret);
    const char *refresh = mcp_grant_token(task, MCP_REFRESH_PREFIX,
                                          e2b__task_format(task, "%s%s", self->id.text, family));
    write_tokens(&page->out, access, refresh);
    e2b__buffer next = {0};
    e2b__json_open(&next, '{');
    for (size_t i = 0; i < E2B__COUNT(kept); i++) {
        const cJSON *member = e2b__json_member(self->grant, kept[i]);
        if (member) {
            e2b__json_key(&next, kept[i]);
            e2b__json_tree(&next, member);
        }
    }
    mcp_record_put(&next, MCP_PAIRS({"access", mcp_hash(task, access)},
                                    {"refresh", mcp_hash(task, refresh)},
                                    {"family", mcp_hash(task, family)}));
    e2b__json_put_int(&next, "accessExpiresAt", time(NULL) + MCP_ACCESS_SECONDS);
    e2b__json_close(&next, '}');
    return mcp_store_swap(task, mcp_grants(page->site->store), self->id.text,
                          mcp_stored(task)->value, e2b__task_take(task, &next),
                          (mcp_record_int(self->grant, "expiresAt") - time(NULL)) * 1000);
}

static e2b_status exchange_token(e2b__task *task) {
    mcp_site *site = mcp_page_of(task)->site;
    exchange *self = mcp_page_of(task)->state;
    E2B__BEGIN(task);
    E2B__TRY(read_exchange(task, self));
    E2B__AWAIT(task, mcp_store_get(task, mcp_grants(site->store), self->id.text));
    self->grant = mcp_record_read(task, mcp_stored(task)->value);
    if (!is_genuine(task, self)) {
        return fail_as_spent(task);
    }
    if (is_live(self, site)) {
        E2B__AWAIT(task, issue_tokens(task, self));
        if (mcp_stored(task)->is_swapped) {
            return E2B_OK;
        }
    }
    /* What comes twice may have been stolen, and there is no telling by whom. */
    E2B__AWAIT(task, mcp_store_take(task, mcp_grants(site->store), self->id.text));
    return fail_as_spent(task);
    E2B__END(task);
}

static bool is_token_of(e2b__task *task, const cJSON *grant, const char *token) {
    return mcp_grant_knows(grant, "access", token) ||
           mcp_grant_knows(grant, "family", mcp_grant_family_of(task, token));
}

/* The answer is the same for a token that is unknown. */
static e2b_status revoke_token(e2b__task *task) {
    mcp_page *page = mcp_page_of(task);
    const char *token = mcp_page_field(page, "token");
    mcp_grant_id *id = page->state;
    E2B__BEGIN(task);
    e2b__buffer_add_text(&page->out, "{}");
    if (!mcp_grant_id_of(token, MCP_ACCESS_PREFIX, id) &&
        !mcp_grant_id_of(token, MCP_REFRESH_PREFIX, id)) {
        return E2B_OK;
    }
    E2B__AWAIT(task, mcp_store_get(task, mcp_grants(page->site->store), id->text));
    if (is_token_of(task, mcp_record_read(task, mcp_stored(task)->value), token)) {
        E2B__AWAIT(task, mcp_store_take(task, mcp_grants(page->site->store), id->text));
    }
    E2B__END(task);
}

const mcp_page_route mcp_oauth_metadata_endpoint = {"/.well-known/oauth-authorization-server",
                                                    .traits = ENDPOINT, .get = describe};
const mcp_page_route mcp_oauth_register_endpoint = {"/oauth/register", .traits = ENDPOINT,
                                                    .post = register_client};
const mcp_page_route mcp_oauth_token_endpoint = {
    "/oauth/token", .traits = ENDPOINT, .post = exchange_token, .state_size = sizeof(exchange)};
const mcp_page_route mcp_oauth_revoke_endpoint = {
    "/oauth/revoke", .traits = ENDPOINT, .post = revoke_token, .state_size = sizeof(mcp_grant_id)};
