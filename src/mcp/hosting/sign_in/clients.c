#include "mcp/hosting/sign_in/clients.h"

#include "base/address.h"
#include "base/utf8.h"
#include "mcp/hosting/sign_in/download.h"
#include "mcp/state/record.h"
#include "mcp/transport/authority.h"

#include <strings.h>

#define REJECT(task, ...) E2B__FAIL(&(task)->error, E2B_ERROR_INVALID_ARGUMENT, __VA_ARGS__)

enum {
    MOST_CLIENTS = 8192,
    MOST_REDIRECTS = 8,
    LONGEST_ADDRESS = 512,
    LONGEST_NAME = 200
};

mcp_table mcp_registered_clients(mcp_store *store) {
    return (mcp_table){store, "clients", MOST_CLIENTS};
}

bool mcp_is_document_id(const char *client_id) {
    return mcp_authority_of(client_id).data != NULL;
}

/* With a user or a backslash in it, a browser could read another host from it than we do. */
static bool is_plain_address(const char *address) {
    for (const char *at = address; *at; at++) {
        if (*at <= ' ' || *at > '~' || strchr("#\\\"<>", *at)) {
            return false;
        }
    }
    e2b_bytes authority = mcp_authority_of(address);
    return strlen(address) <= LONGEST_ADDRESS &&
           (!authority.data ||
            (authority.size > 0 && !memchr(authority.data, '@', authority.size)));
}

static bool has_scheme_of_an_app(const char *address) {
    static const char *const others[] = {"http", "https", "javascript", "vbscript", "data", "blob",
                                         "file", "about", "ftp",        "ws",       "wss"};
    size_t size = strspn(address, "abcdefghijklmnopqrstuvwxyz0123456789+-.");
    for (size_t i = 0; i < E2B__COUNT(others); i++) {
        if (size == strlen(others[i]) && strncmp(address, others[i], size) == 0) {
            return false;
        }
    }
    return *address >= 'a' && *address <= 'z' && strncmp(address + size, ":/", strlen(":/")) == 0;
}

const char *mcp_fault_in_client(const cJSON *metadata) {
    const cJSON *addresses = e2b__json_member(metadata, "redirect_uris");
    if (!cJSON_IsArray(addresses) || !addresses->child ||
        cJSON_GetArraySize(addresses) > MOST_REDIRECTS) {
        return "redirect_uris must list from 1 to 8 addresses";
    }
    for (const cJSON *each = addresses->child; each; each = each->next) {
        const char *address = cJSON_IsString(each) ? each->valuestring : "";
        if (!is_plain_address(address) ||
            !(mcp_is_private_url(address) || has_scheme_of_an_app(address))) {
            return "a redirect address must be https, loopback or an app's own, in at most 512 "
                   "characters, with no user or fragment";
        }
    }
    return strlen(mcp_record_text(metadata, "client_name")) > LONGEST_NAME
               ? "client_name must be at most 200 bytes"
               : NULL;
}

static bool differs_only_in_loopback_port(const char *known, const char *given) {
    e2b_bytes ours = mcp_authority_of(known);
    e2b_bytes theirs = mcp_authority_of(given);
    size_t host_size = mcp_host_of(ours).size;
    return mcp_is_loopback(ours) && mcp_is_loopback(theirs) &&
           host_size == mcp_host_of(theirs).size &&
           strncmp(known, given, (size_t)(ours.data - known) + host_size) == 0 &&
           strcmp(ours.data + ours.size, theirs.data + theirs.size) == 0;
}

bool mcp_client_has_redirect(const cJSON *metadata, const char *address) {
    for (const cJSON *each = e2b__json_member(metadata, "redirect_uris")->child; each;
         each = each->next) {
        if (strcmp(each->valuestring, address) == 0 ||
            differs_only_in_loopback_port(each->valuestring, address)) {
            return true;
        }
    }
    return false;
}

static bool has_listed_origin(const opt_line *line, const char *url) {
    for (const opt_given *given = NULL; (given = opt_next(line, "--client-origin", given));) {
        size_t size = strlen(given->value);
        if (strncasecmp(url, given->value, size) == 0 && url[size] == '/') {
            return true;
        }
    }
    return false;
}

e2b_status mcp_await_client(e2b__task *task, mcp_site *site, const char *client_id) {
    if (!mcp_is_document_id(client_id)) {
        return mcp_store_get(task, mcp_registered_clients(site->store), client_id);
    }
    bool is_listed = has_listed_origin(&site->options->line, client_id);
    e2b_bytes authority = mcp_authority_of(client_id);
    const char *path = authority.data + authority.size;
    if (!is_plain_address(client_id) || *path != '/' || !path[1] || strstr(path, "/../") ||
        (!is_listed && strncmp(client_id, "https://", strlen("https://")) != 0)) {
        return REJECT(task, "a client_id that is a URL must be https, with a path and no user");
    }
    return mcp_await_download(task, &site->loop,
                              &(mcp_download){.url = client_id, .is_public_only = !is_listed});
}

e2b_status mcp_take_client(e2b__task *task, const char *client_id, const cJSON **metadata) {
    if (!mcp_is_document_id(client_id)) {
        *metadata = mcp_record_read(task, mcp_stored(task)->value);
        if (!*metadata) {
            return REJECT(task, "this client is not registered, or no longer is. Remove the server "
                                "from the client, and add it again");
        }
    } else {
        const mcp_download *document = task->reply;
        *metadata = document->status == 200 ? mcp_record_read(task, document->body) : NULL;
        if (strcmp(mcp_record_text(*metadata, "client_id"), client_id) != 0) {
            return REJECT(task, "%s is not a client's document with that client_id", client_id);
        }
    }
    const char *fault = mcp_fault_in_client(*metadata);
    return fault ? REJECT(task, "the client's metadata is wrong: %s", fault) : E2B_OK;
}
