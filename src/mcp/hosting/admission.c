#include "mcp/hosting/admission.h"

#include "mcp/hosting/consult.h"
#include "mcp/hosting/oauth/token.h"
#include "mcp/hosting/sign_in/grants.h"
#include "mcp/state/record.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <time.h>

/* Room beside a link's calls for the answers and cancellations that end them. */
enum {
    SPARE_REQUESTS = 64
};

static void write_resource_path(e2b__buffer *out, const char *link_name) {
    bool is_named = link_name && mcp_is_link_name(link_name);
    e2b__buffer_format(out, "/mcp%s%s", is_named ? "/" : "", is_named ? link_name : "");
}

/* Where clients sign in, or NULL. */
static const char *issuer_of(const mcp_options *options) {
    return options->signs_in ? options->public_url : options->oauth.issuer;
}

/* Our own tokens have no scopes: the link says what they may do. */
static const char *advertised_scopes(const mcp_options *options) {
    const mcp_oauth_options *oauth = &options->oauth;
    return options->signs_in          ? NULL
           : oauth->advertised_scopes ? oauth->advertised_scopes
                                      : oauth->scopes;
}

/* `code` is one of RFC 6750's errors, or NULL if no token came. */
static void challenge(mcp_http_request *request, unsigned status, const char *code,
                      const char *reason) {
    const mcp_options *options = request->site->options;
    e2b__buffer text = {0};
    if (issuer_of(options)) {
        e2b__buffer_format(&text, "resource_metadata=\"%s" MCP_METADATA_PATH, options->public_url);
        write_resource_path(&text, request->link_name);
        e2b__buffer_add_char(&text, '"');
    } else {
        e2b__buffer_add_text(&text, "realm=\"e2b-mcp\"");
    }
    if (advertised_scopes(options)) {
        e2b__buffer_format(&text, ", scope=\"%s\"", advertised_scopes(options));
    }
    if (code) {
        e2b__buffer_format(&text, ", error=\"%s\", error_description=\"%s\"", code, reason);
    }
    mcp_http_add_header(request, MHD_HTTP_HEADER_WWW_AUTHENTICATE, "Bearer %s",
                        e2b__buffer_text(&text));
    mcp_http_refuse(request, status, "%s", reason);
    e2b__buffer_release(&text);
}

void mcp_http_put_off(mcp_http_request *request, int64_t seconds, const char *reason) {
    request->tenant->counters.rate_limited++;
    mcp_http_add_header(request, MHD_HTTP_HEADER_RETRY_AFTER, "%" PRId64, seconds);
    mcp_http_refuse(request, MHD_HTTP_TOO_MANY_REQUESTS, "%s; try again in %" PRId64 " s", reason,
                    seconds);
}

bool mcp_http_charge(mcp_http_request *request, size_t count) {
    size_t owed = count > request->charged ? count - request->charged : 0;
    int64_t seconds = mcp_tenant_charge(request->tenant, owed);
    request->charged += owed;
    if (seconds > 0) {
        mcp_http_put_off(request, seconds, "the link is over its rate of requests");
    }
    return seconds == 0;
}

bool mcp_http_charge_in_full(mcp_http_request *request, size_t count) {
    int64_t seconds = 0;
    if (!mcp_http_charge(request, count) || !mcp_consult_rate(request, count, &seconds)) {
        return false;
    }
    if (seconds > 0) {
        mcp_http_put_off(request, seconds, "the link is over its rate of requests");
    }
    return seconds == 0;
}

static void let_in(mcp_http_request *request, mcp_tenant *tenant, const char *subject) {
    e2b__buffer_add_text(&request->caller, subject ? subject : "");
    request->tenant = tenant;
    request->removals = tenant->removals;
    request->own_session.server = &tenant->server;
    request->own_session.caller = subject ? request->caller.data : NULL;
    tenant->holders++;
    if (request->caller.failed) {
        mcp_http_refuse(request, MHD_HTTP_INTERNAL_SERVER_ERROR, "out of memory");
    } else if (tenant->link &&
               tenant->holders > request->site->options->max_calls + SPARE_REQUESTS) {
        request->is_one_too_many = true;
        mcp_http_put_off(request, 1, "the link has too many requests open");
    }
}

static bool is_asked_for(const mcp_http_request *request, const mcp_tenant *tenant) {
    return !request->link_name || strcmp(request->link_name, tenant->link->name) == 0;
}

/* The same words whether the link exists or not. */
static void refuse_link(mcp_http_request *request) {
    mcp_http_refuse(request, MHD_HTTP_FORBIDDEN, "you have been given no %s on this server",
                    request->link_name ? "link by that name" : "link");
}

static void choose_link(mcp_http_request *request, const cJSON *claims) {
    mcp_tenant *chosen = NULL;
    e2b__buffer names = {0};
    size_t count = 0;
    E2B__FOR_EACH(mcp_tenant, tenant, &request->site->tenants.ring, node) {
        if (is_asked_for(request, tenant) &&
            mcp_claims_admit_to(claims, &request->site->options->oauth, tenant->link)) {
            e2b__buffer_format(&names, "%s%s", count++ > 0 ? ", " : "", tenant->link->name);
            chosen = tenant;
        }
    }
    if (count == 0) {
        refuse_link(request);
    } else if (count == 1) {
        let_in(request, chosen, e2b__json_member_text(claims, "sub"));
    } else {
        mcp_http_refuse(request, MHD_HTTP_BAD_REQUEST, "name one of your links, as %s: %s",
                        request->is_rest ? "?link=LINK" : "/mcp/LINK", e2b__buffer_text(&names));
    }
    e2b__buffer_release(&names);
}

/* A token for /mcp is good for any of its holder's links, and one for /mcp/LINK for that alone. */
static e2b_status check_token(const mcp_http_request *request, const char *token, cJSON **claims,
                              e2b_error *error) {
    const mcp_options *options = request->site->options;
    e2b__buffer urls[2] = {0};
    const char *audiences[E2B__COUNT(urls)];
    size_t count = 0;
    for (size_t i = 0; i < E2B__COUNT(urls); i++) {
        e2b__buffer_add_text(&urls[i], options->public_url);
        write_resource_path(&urls[i], i == 0 ? NULL : request->link_name);
        audiences[count] = options->oauth.audience ? options->oauth.audience : urls[i].data;
        count += !urls[i].failed;
    }
    e2b_status status = mcp_token_check(&request->site->provider, token,
                                        (e2b_string_list){audiences, count}, claims, error);
    e2b__buffer_release(&urls[0]);
    e2b__buffer_release(&urls[1]);
    return status;
}

static bool admit_signed_in(mcp_http_request *request, const char *token) {
    mcp_provider *provider = &request->site->provider;
    cJSON *claims;
    e2b_error error;
    e2b_status status = check_token(request, token, &claims, &error);
    if (status == E2B_ERROR_NOT_FOUND && provider->known_as_of < request->began) {
        mcp_provider_hurry(provider);
        return false;
    }
    if (status == E2B_ERROR_NOT_FOUND && provider->fault.kind != E2B_OK) {
        mcp_http_add_header(request, MHD_HTTP_HEADER_RETRY_AFTER, "5");
        mcp_http_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE,
                        "the token cannot be checked, since the identity provider does not answer");
    } else if (status != E2B_OK) {
        challenge(request, MHD_HTTP_UNAUTHORIZED, "invalid_token", error.message);
    } else if (!mcp_claims_have_scopes(claims, provider->options)) {
        challenge(request, MHD_HTTP_FORBIDDEN, "insufficient_scope", "the token lacks a scope");
    } else {
        choose_link(request, claims);
    }
    cJSON_Delete(claims);
    return true;
}

static bool admit_by_grant(mcp_http_request *request, const char *id, const char *token) {
    const cJSON *grant;
    e2b_error error;
    if (!mcp_consult_grant(request, id, &grant, &error)) {
        return false;
    }
    bool is_good = mcp_grant_knows(grant, "access", token) &&
                   time(NULL) < mcp_record_int(grant, "accessExpiresAt");
    mcp_tenant *tenant = is_good ? mcp_grant_tenant(grant, &request->site->tenants) : NULL;
    if (error.kind != E2B_OK) {
        mcp_http_add_header(request, MHD_HTTP_HEADER_RETRY_AFTER, "5");
        mcp_http_refuse(request, MHD_HTTP_SERVICE_UNAVAILABLE, "the token cannot be checked: %s",
                        error.message);
    } else if (!tenant) {
        challenge(request, MHD_HTTP_UNAUTHORIZED, "invalid_token",
                  "the token is unknown, expired or revoked");
    } else if (is_asked_for(request, tenant)) {
        const cJSON *person = e2b__json_member(grant, "person");
        request->channel.caller_name = e2b__json_member_text(person, "name");
        let_in(request, tenant, mcp_record_text(person, "subject"));
    } else {
        refuse_link(request);
    }
    return true;
}

static const char *bearer_token(const mcp_http_request *request) {
    static const char scheme[] = "Bearer ";
    const char *value = mcp_http_header(request, MHD_HTTP_HEADER_AUTHORIZATION);
    const char *rest =
        value && strncasecmp(value, scheme, strlen(scheme)) == 0 ? value + strlen(scheme) : NULL;
    return rest ? rest + strspn(rest, " ") : NULL;
}

bool mcp_http_admit(mcp_http_request *request) {
    mcp_site *site = request->site;
    if (!site->options->links_path) {
        if (request->link_name) {
            mcp_http_refuse(request, MHD_HTTP_NOT_FOUND,
                            "this server has no links; MCP is at /mcp");
        } else {
            let_in(request, E2B__CONTAINER_OF(site->tenants.ring.next, mcp_tenant, node), NULL);
        }
        return true;
    }
    mcp_tenants_refresh(&site->tenants);
    const char *token = bearer_token(request);
    mcp_tenant *tenant = token ? mcp_tenants_find_token(&site->tenants, token) : NULL;
    mcp_grant_id id;
    if (!token) {
        challenge(request, MHD_HTTP_UNAUTHORIZED, NULL, "send a token as Authorization: Bearer");
    } else if (site->options->signs_in && mcp_grant_id_of(token, MCP_ACCESS_PREFIX, &id)) {
        return admit_by_grant(request, id.text, token);
    } else if (!tenant && site->options->oauth.issuer && strchr(token, '.')) {
        return admit_signed_in(request, token);
    } else if (!tenant) {
        challenge(request, MHD_HTTP_UNAUTHORIZED, "invalid_token",
                  "the token is unknown or revoked");
    } else if (is_asked_for(request, tenant)) {
        let_in(request, tenant, NULL);
    } else {
        refuse_link(request);
    }
    return true;
}

bool mcp_http_is_still_admitted(const mcp_http_request *request) {
    mcp_tenants_refresh(&request->site->tenants);
    return !request->tenant->is_retired &&
           (!request->own_session.caller || request->removals == request->tenant->removals);
}

static void write_scopes(e2b__buffer *out, const char *scopes) {
    e2b__json_put_open(out, "scopes_supported", '[');
    for (const char *at = scopes; *(at += strspn(at, " ")); at += strcspn(at, " ")) {
        e2b__json_string_sized(out, at, strcspn(at, " "));
    }
    e2b__json_close(out, ']');
}

/* It answers for any name, so that it tells nobody which links there are. */
void mcp_take_metadata_request(mcp_http_request *request) {
    const mcp_options *options = request->site->options;
    const char *path = request->path_end ? request->path_end : "mcp";
    const char *name = strncmp(path, "mcp/", strlen("mcp/")) == 0 ? path + strlen("mcp/") : NULL;
    if (!issuer_of(options) || !(name ? mcp_is_link_name(name) : strcmp(path, "mcp") == 0)) {
        mcp_http_refuse(request, MHD_HTTP_NOT_FOUND, "there is no sign-in for that resource");
        return;
    }
    e2b__buffer *out = &request->output;
    e2b__buffer_format(out, "{\"resource\":\"%s/%s\"", options->public_url, path);
    e2b__json_put_string(out, "resource_name", "E2B sandboxes");
    e2b__json_put_open(out, "authorization_servers", '[');
    e2b__json_string(out, issuer_of(options));
    e2b__json_close(out, ']');
    e2b__json_put_raw(out, "bearer_methods_supported", "[\"header\"]");
    if (advertised_scopes(options)) {
        write_scopes(out, advertised_scopes(options));
    }
    e2b__json_close(out, '}');
}
