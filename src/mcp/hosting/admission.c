#include "mcp/hosting/admission.h"

#include "mcp/hosting/oauth/token.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

/* Room beside a link's calls for the answers and cancellations that end them. */
enum {
    SPARE_REQUESTS = 64
};

static void write_resource_path(e2b__buffer *out, const char *link_name) {
    bool is_named = link_name && mcp_is_link_name(link_name);
    e2b__buffer_format(out, "/mcp%s%s", is_named ? "/" : "", is_named ? link_name : "");
}

/* `code` is one of RFC 6750's errors, or NULL if no token came. */
static void challenge(mcp_visit *visit, unsigned status, const char *code, const char *reason) {
    const mcp_options *options = visit->site->options;
    e2b__buffer text = {0};
    if (options->oauth.issuer) {
        e2b__buffer_format(&text, "resource_metadata=\"%s" MCP_METADATA_PATH, options->public_url);
        write_resource_path(&text, visit->link_name);
        e2b__buffer_add_char(&text, '"');
    } else {
        e2b__buffer_add_text(&text, "realm=\"e2b-mcp\"");
    }
    if (options->oauth.scopes) {
        e2b__buffer_format(&text, ", scope=\"%s\"", options->oauth.scopes);
    }
    if (code) {
        e2b__buffer_format(&text, ", error=\"%s\", error_description=\"%s\"", code, reason);
    }
    mcp_visit_add_header(visit, MHD_HTTP_HEADER_WWW_AUTHENTICATE, "Bearer %s",
                         e2b__buffer_text(&text));
    mcp_visit_refuse(visit, status, "%s", reason);
    e2b__buffer_release(&text);
}

void mcp_visit_put_off(mcp_visit *visit, int64_t seconds, const char *reason) {
    visit->tenant->tally.rate_limited++;
    mcp_visit_add_header(visit, MHD_HTTP_HEADER_RETRY_AFTER, "%" PRId64, seconds);
    mcp_visit_refuse(visit, MHD_HTTP_TOO_MANY_REQUESTS, "%s; try again in %" PRId64 " s", reason,
                     seconds);
}

bool mcp_visit_charge(mcp_visit *visit, size_t count) {
    size_t owed = count > visit->charged ? count - visit->charged : 0;
    int64_t seconds = mcp_tenant_charge(visit->tenant, owed);
    visit->charged += owed;
    if (seconds > 0) {
        mcp_visit_put_off(visit, seconds, "the link is over its rate of requests");
    }
    return seconds == 0;
}

static void let_in(mcp_visit *visit, mcp_tenant *tenant, const char *subject) {
    e2b__buffer_add_text(&visit->caller, subject ? subject : "");
    visit->tenant = tenant;
    visit->own_session.server = &tenant->server;
    visit->own_session.caller = subject ? visit->caller.data : NULL;
    tenant->holders++;
    if (visit->caller.failed) {
        mcp_visit_refuse(visit, MHD_HTTP_INTERNAL_SERVER_ERROR, "out of memory");
    } else if (tenant->link && tenant->holders > visit->site->options->max_calls + SPARE_REQUESTS) {
        visit->is_one_too_many = true;
        mcp_visit_put_off(visit, 1, "the link has too many requests open");
    }
}

static bool is_asked_for(const mcp_visit *visit, const mcp_tenant *tenant) {
    return !visit->link_name || strcmp(visit->link_name, tenant->link->name) == 0;
}

/* The same words whether the link exists or not. */
static void refuse_link(mcp_visit *visit) {
    mcp_visit_refuse(visit, MHD_HTTP_FORBIDDEN, "you have been given no %s on this server",
                     visit->link_name ? "link by that name" : "link");
}

static void choose_link(mcp_visit *visit, const cJSON *claims) {
    mcp_tenant *chosen = NULL;
    e2b__buffer names = {0};
    size_t count = 0;
    E2B__FOR_EACH(mcp_tenant, tenant, &visit->site->roster.tenants, ring) {
        if (is_asked_for(visit, tenant) &&
            mcp_claims_admit_to(claims, &visit->site->options->oauth, tenant->link)) {
            e2b__buffer_format(&names, "%s%s", count++ > 0 ? ", " : "", tenant->link->name);
            chosen = tenant;
        }
    }
    if (count == 0) {
        refuse_link(visit);
    } else if (count == 1) {
        let_in(visit, chosen, e2b__json_member_text(claims, "sub"));
    } else {
        mcp_visit_refuse(visit, MHD_HTTP_BAD_REQUEST, "name one of your links, as %s: %s",
                         visit->is_rest ? "?link=LINK" : "/mcp/LINK", e2b__buffer_text(&names));
    }
    e2b__buffer_release(&names);
}

/* A token for /mcp is good for any of its holder's links, and one for /mcp/LINK for that alone. */
static e2b_status check_token(const mcp_visit *visit, const char *token, cJSON **claims,
                              e2b_error *error) {
    const mcp_options *options = visit->site->options;
    e2b__buffer urls[2] = {0};
    const char *audiences[E2B__COUNT(urls)];
    size_t count = 0;
    for (size_t i = 0; i < E2B__COUNT(urls); i++) {
        e2b__buffer_add_text(&urls[i], options->public_url);
        write_resource_path(&urls[i], i == 0 ? NULL : visit->link_name);
        audiences[count] = options->oauth.audience ? options->oauth.audience : urls[i].data;
        count += !urls[i].failed;
    }
    e2b_status status = mcp_token_check(&visit->site->provider, token,
                                        (e2b_string_list){audiences, count}, claims, error);
    e2b__buffer_release(&urls[0]);
    e2b__buffer_release(&urls[1]);
    return status;
}

static bool admit_signed_in(mcp_visit *visit, const char *token) {
    mcp_provider *provider = &visit->site->provider;
    cJSON *claims;
    e2b_error error;
    e2b_status status = check_token(visit, token, &claims, &error);
    if (status == E2B_ERROR_NOT_FOUND && provider->known_as_of < visit->began) {
        mcp_provider_hurry(provider);
        return false;
    }
    if (status == E2B_ERROR_NOT_FOUND && provider->fault.kind != E2B_OK) {
        mcp_visit_add_header(visit, MHD_HTTP_HEADER_RETRY_AFTER, "5");
        mcp_visit_refuse(
            visit, MHD_HTTP_SERVICE_UNAVAILABLE,
            "the token cannot be checked, since the identity provider does not answer");
    } else if (status != E2B_OK) {
        challenge(visit, MHD_HTTP_UNAUTHORIZED, "invalid_token", error.message);
    } else if (!mcp_claims_have_scopes(claims, provider->options)) {
        challenge(visit, MHD_HTTP_FORBIDDEN, "insufficient_scope", "the token lacks a scope");
    } else {
        choose_link(visit, claims);
    }
    cJSON_Delete(claims);
    return true;
}

static const char *bearer_token(const mcp_visit *visit) {
    static const char scheme[] = "Bearer ";
    const char *value = mcp_visit_header(visit, MHD_HTTP_HEADER_AUTHORIZATION);
    const char *rest =
        value && strncasecmp(value, scheme, strlen(scheme)) == 0 ? value + strlen(scheme) : NULL;
    return rest ? rest + strspn(rest, " ") : NULL;
}

bool mcp_visit_admit(mcp_visit *visit) {
    mcp_site *site = visit->site;
    if (!site->options->links_path) {
        if (visit->link_name) {
            mcp_visit_refuse(visit, MHD_HTTP_NOT_FOUND, "this server has no links; MCP is at /mcp");
        } else {
            let_in(visit, E2B__CONTAINER_OF(site->roster.tenants.next, mcp_tenant, ring), NULL);
        }
        return true;
    }
    mcp_roster_refresh(&site->roster);
    const char *token = bearer_token(visit);
    mcp_tenant *tenant = token ? mcp_roster_find_token(&site->roster, token) : NULL;
    if (!token) {
        challenge(visit, MHD_HTTP_UNAUTHORIZED, NULL, "send a token as Authorization: Bearer");
    } else if (!tenant && site->options->oauth.issuer && strchr(token, '.')) {
        return admit_signed_in(visit, token);
    } else if (!tenant) {
        challenge(visit, MHD_HTTP_UNAUTHORIZED, "invalid_token", "the token is unknown or revoked");
    } else if (is_asked_for(visit, tenant)) {
        let_in(visit, tenant, NULL);
    } else {
        refuse_link(visit);
    }
    return true;
}

static void write_scopes(e2b__buffer *out, const char *scopes) {
    e2b__json_put_open(out, "scopes_supported", '[');
    for (const char *at = scopes; *(at += strspn(at, " ")); at += strcspn(at, " ")) {
        e2b__json_string_sized(out, at, strcspn(at, " "));
    }
    e2b__json_close(out, ']');
}

/* It answers for any name, so that it tells nobody which links there are. */
void mcp_take_metadata_request(mcp_visit *visit) {
    const mcp_options *options = visit->site->options;
    const char *path = visit->path_end ? visit->path_end : "mcp";
    const char *name = strncmp(path, "mcp/", strlen("mcp/")) == 0 ? path + strlen("mcp/") : NULL;
    if (!options->oauth.issuer || !(name ? mcp_is_link_name(name) : strcmp(path, "mcp") == 0)) {
        mcp_visit_refuse(visit, MHD_HTTP_NOT_FOUND, "there is no sign-in for that resource");
        return;
    }
    e2b__buffer *out = &visit->output;
    e2b__buffer_format(out, "{\"resource\":\"%s/%s\"", options->public_url, path);
    e2b__json_put_string(out, "resource_name", "E2B sandboxes");
    e2b__json_put_open(out, "authorization_servers", '[');
    e2b__json_string(out, options->oauth.issuer);
    e2b__json_close(out, ']');
    e2b__json_put_raw(out, "bearer_methods_supported", "[\"header\"]");
    if (options->oauth.scopes) {
        write_scopes(out, options->oauth.scopes);
    }
    e2b__json_close(out, '}');
}
