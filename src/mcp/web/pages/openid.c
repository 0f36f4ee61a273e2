/* Signing in with the team's OpenID provider.
 *
 * The state, the nonce and PKCE's verifier all derive from one secret in a cookie. So the answer is
 * good only in the browser that asked, on any replica, and a stranger's attempt stores nothing. */
#include "mcp/hosting/oauth/token.h"
#include "mcp/hosting/sign_in/download.h"
#include "mcp/secret.h"
#include "mcp/transport/authority.h"
#include "mcp/web/session.h"

#include <stdlib.h>

enum {
    LOGIN_SECONDS = 600,
    KEYS_CHECK_MS = 100,
    KEYS_PATIENCE_MS = 8000
};

typedef struct callback {
    const char *id_token;
    e2b__instant began;
    const char *person;
} callback;

/* The cookie is the secret, and then the address to go on to, escaped. */
static const char *derived(e2b__task *task, const char *purpose) {
    const char *cookie = mcp_page_of(task)->login_cookie;
    return mcp_hash(task, e2b__task_format(task, "%s:%s", purpose, cookie));
}

static const char *callback_url(e2b__task *task) {
    return e2b__task_format(task, "%s%s", mcp_page_of(task)->site->web->url,
                            mcp_openid_callback_page.path);
}

static e2b_status find_endpoint(e2b__task *task, const char *name, const char **url) {
    mcp_provider *provider = &mcp_page_of(task)->site->provider;
    *url = mcp_record_text(provider->metadata, name);
    if (!provider->metadata) {
        mcp_provider_hurry(provider);
        return E2B__FAIL(&task->error, E2B_ERROR_UNAVAILABLE,
                         "the identity provider has not answered yet. Try again in a moment");
    }
    return mcp_is_secure_url(*url)
               ? E2B_OK
               : E2B__FAIL(&task->error, E2B_ERROR_MALFORMED,
                           "the identity provider's %s is missing, or is not https", name);
}

static const char *escaped(e2b__task *task, const char *text) {
    e2b__buffer out = {0};
    mcp_form_escape(&out, text);
    return e2b__task_take(task, &out);
}

static e2b_status start(e2b__task *task) {
    mcp_page *page = mcp_page_of(task);
    const mcp_oauth_options *options = &page->site->options->oauth;
    const char *endpoint;
    E2B__TRY(find_endpoint(task, "authorization_endpoint", &endpoint));
    page->login_cookie = e2b__task_format(task, "%s%s", mcp_random(task),
                                          escaped(task, mcp_page_field(page, "next")));
    /* A strict one would not come back with the provider's answer. */
    mcp_page_set_cookie(page, MCP_LOGIN_COOKIE, page->login_cookie, "Lax", LOGIN_SECONDS);
    const char *values[] = {callback_url(task), derived(task, "state"), derived(task, "nonce"),
                            mcp_challenge_for(task, derived(task, "verifier"))};
    return mcp_page_redirect(
        task,
        mcp_address(task, endpoint,
                    MCP_PAIRS({"response_type", "code"}, {"client_id", options->client_id},
                              {"scope", options->login_scopes}, {"redirect_uri", values[0]},
                              {"state", values[1]}, {"nonce", values[2]},
                              {"code_challenge", values[3]}, {"code_challenge_method", "S256"})));
}

static e2b_status check_answer(e2b__task *task) {
    const mcp_page *page = mcp_page_of(task);
    const char *issuer = mcp_page_field(page, "iss");
    if (!page->login_cookie || strlen(page->login_cookie) < MCP_RANDOM_SIZE ||
        !mcp_is_same_secret(mcp_page_field(page, "state"), derived(task, "state")) ||
        (*issuer && strcmp(issuer, page->site->options->oauth.issuer) != 0)) {
        return MCP_PAGE_REFUSE(task,
                               "this sign-in was not begun in this browser, or took too long");
    }
    mcp_page_set_cookie(page, MCP_LOGIN_COOKIE, "", "Lax", 0);
    return *mcp_page_field(page, "code")
               ? E2B_OK
               : MCP_PAGE_REFUSE(task, "the identity provider did not sign you in: %s",
                                 mcp_page_field(page, "error"));
}

static e2b_status redeem_code(e2b__task *task) {
    mcp_page *page = mcp_page_of(task);
    const char *id = page->site->options->oauth.client_id;
    const char *secret = getenv("E2B_MCP_OAUTH_CLIENT_SECRET");
    mcp_download wanted = {0};
    E2B__TRY(find_endpoint(task, "token_endpoint", &wanted.url));
    if (secret && *secret) {
        wanted.user = escaped(task, id);
        wanted.password = escaped(task, secret);
    }
    e2b__buffer form = {0};
    mcp_form_write(&form, MCP_PAIRS({"grant_type", "authorization_code"},
                                    {"code", mcp_page_field(page, "code")},
                                    {"redirect_uri", callback_url(task)},
                                    {"code_verifier", derived(task, "verifier")},
                                    {"client_id", wanted.user ? NULL : id}));
    wanted.form = e2b__task_take(task, &form);
    return mcp_await_download(task, &page->site->loop, &wanted);
}

static e2b_status take_id_token(e2b__task *task, callback *self) {
    const cJSON *tokens = mcp_record_read(task, ((const mcp_download *)task->reply)->body);
    self->id_token = e2b__json_member_text(tokens, "id_token");
    self->began = e2b__now();
    return self->id_token ? E2B_OK
                          : MCP_PAGE_REFUSE(task, "the identity provider gave no ID token: %s",
                                            mcp_record_text(tokens, "error"));
}

static e2b_status take_claims(e2b__task *task, callback *self, const cJSON *claims) {
    mcp_site *site = mcp_page_of(task)->site;
    const char *party = e2b__json_member_text(claims, "azp");
    if (!mcp_is_same_secret(mcp_record_text(claims, "nonce"), derived(task, "nonce")) ||
        (party && strcmp(party, site->options->oauth.client_id) != 0)) {
        return MCP_PAGE_REFUSE(task, "the ID token is for another sign-in");
    }
    mcp_tenants_refresh(&site->tenants);
    self->person = mcp_person_of_claims(task, &site->tenants, claims);
    const cJSON *person = mcp_record_read(task, self->person);
    E2B__FOR_EACH(mcp_tenant, tenant, &site->tenants.ring, node) {
        if (mcp_role_of(person, tenant) != MCP_STRANGER) {
            return E2B_OK;
        }
    }
    return MCP_PAGE_REFUSE(
        task, "you have been given no link on this server. Ask its operator to add the subject %s",
        mcp_record_text(claims, "sub"));
}

/* It leaves `person` NULL if the provider's keys have to be looked up first. */
static e2b_status check_id_token(e2b__task *task, callback *self) {
    mcp_provider *provider = &mcp_page_of(task)->site->provider;
    cJSON *claims;
    e2b_status status =
        mcp_token_check(provider, self->id_token,
                        (e2b_string_list){&provider->options->client_id, 1}, &claims, &task->error);
    if (status == E2B_ERROR_NOT_FOUND && provider->known_as_of < self->began &&
        e2b__now() < e2b__after(self->began, KEYS_PATIENCE_MS)) {
        mcp_provider_hurry(provider);
        return E2B_OK;
    }
    status = status == E2B_OK ? take_claims(task, self, claims)
                              : MCP_PAGE_REFUSE(task, "%s", task->error.message);
    cJSON_Delete(claims);
    return status;
}

static const char *next_address(e2b__task *task) {
    const char *text =
        e2b__task_format(task, "next=%s", mcp_page_of(task)->login_cookie + MCP_RANDOM_SIZE);
    e2b_string_map fields;
    return mcp_form_read(task->arena, text, &fields, NULL) == E2B_OK && fields.count > 0
               ? fields.items[0].value
               : "";
}

static e2b_status come_back(e2b__task *task) {
    callback *self = mcp_page_of(task)->state;
    E2B__BEGIN(task);
    E2B__TRY(check_answer(task));
    E2B__AWAIT(task, redeem_code(task));
    E2B__TRY(take_id_token(task, self));
    E2B__TRY(check_id_token(task, self));
    while (!self->person) {
        E2B__AWAIT(task, e2b__task_sleep(task, KEYS_CHECK_MS));
        E2B__TRY(check_id_token(task, self));
    }
    E2B__AWAIT(task, mcp_await_new_session(task, self->person));
    return mcp_enter_session(task, next_address(task));
    E2B__END(task);
}

const mcp_page_route mcp_openid_start_page = {
    "/sign-in/openid", "Sign in", MCP_PAGE_IS_PUBLIC | MCP_PAGE_NEEDS_OPENID, .get = start};
const mcp_page_route mcp_openid_callback_page = {"/sign-in/callback", "Sign in",
                                                 MCP_PAGE_IS_PUBLIC | MCP_PAGE_NEEDS_OPENID,
                                                 come_back, .state_size = sizeof(callback)};
