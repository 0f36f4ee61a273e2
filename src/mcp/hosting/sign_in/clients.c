#include "mcp/hosting/sign_in/clients.h"

#include "base/address.h"
#include "base/utf8.h"
#include "codec/scalar_text.h"
#include "mcp/hosting/sign_in/download.h"
#include "mcp/secret.h"
#include "mcp/state/record.h"
#include "mcp/transport/authority.h"

#include <strings.h>

#define REJECT(task, ...) E2B__FAIL(&(task)->error, E2B_ERROR_INVALID_ARGUMENT, __VA_ARGS__)
#define ID_PREFIX "client-"

enum {
    DIGEST_SIZE = 32,
    MOST_REDIRECTS = 8,
    LONGEST_ADDRESS = 512,
    LONGEST_NAME = 200
};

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

static bool is_fit_redirect(const char *address) {
    return is_plain_address(address) &&
           (mcp_is_secure_url(address) || has_scheme_of_an_app(address));
}

const char *mcp_fault_in_client(const cJSON *metadata) {
    const cJSON *addresses = e2b__json_member(metadata, "redirect_uris");
    if (!cJSON_IsArray(addresses) || !addresses->child ||
        cJSON_GetArraySize(addresses) > MOST_REDIRECTS) {
        return "redirect_uris must list from 1 to 8 addresses";
    }
    for (const cJSON *each = addresses->child; each; each = each->next) {
        if (!cJSON_IsString(each) || !is_fit_redirect(each->valuestring)) {
            return "a redirect address must be https, loopback or an app's own, in at most 512 "
                   "characters, with no user or fragment";
        }
    }
    return strlen(mcp_record_text(metadata, "client_name")) > LONGEST_NAME
               ? "client_name must be at most 200 bytes"
               : NULL;
}

/* A loopback address loses its port first. */
static void write_digest(e2b__buffer *out, const char *address) {
    e2b_bytes authority = mcp_authority_of(address);
    e2b__buffer text = {0};
    if (mcp_is_loopback(authority)) {
        e2b__buffer_add(&text, address,
                        (size_t)(authority.data - address) + mcp_host_of(authority).size);
        address = authority.data + authority.size;
    }
    e2b__buffer_add_text(&text, address);
    size_t start = out->size;
    mcp_hash_write(out, e2b__buffer_text(&text));
    out->failed = out->failed || text.failed;
    if (!out->failed) {
        e2b__buffer_truncate(out, start + DIGEST_SIZE);
    }
    e2b__buffer_release(&text);
}

void mcp_write_client_id(e2b__buffer *out, const cJSON *metadata) {
    const char *name = mcp_record_text(metadata, "client_name");
    e2b__buffer_add_text(out, ID_PREFIX);
    for (const cJSON *each = e2b__json_member(metadata, "redirect_uris")->child; each;
         each = each->next) {
        write_digest(out, each->valuestring);
    }
    e2b__buffer_add_char(out, '.');
    mcp_base64url_write(out, name, strlen(name));
}

bool mcp_client_has_redirect(const char *client_id, const char *address) {
    e2b__buffer digest = {0};
    write_digest(&digest, address);
    bool is_found = false;
    for (size_t at = strlen(ID_PREFIX), end = strcspn(client_id, ".");
         !digest.failed && at + DIGEST_SIZE <= end; at += DIGEST_SIZE) {
        is_found = is_found || memcmp(client_id + at, digest.data, DIGEST_SIZE) == 0;
    }
    e2b__buffer_release(&digest);
    return is_found && is_fit_redirect(address);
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

e2b_status mcp_await_client_document(e2b__task *task, mcp_site *site, const char *client_id) {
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

/* It puts the id that the document would be registered under in place of its URL. */
static e2b_status take_document(e2b__task *task, const char **client_id) {
    const mcp_download *document = task->reply;
    const cJSON *metadata = document->status == 200 ? mcp_record_read(task, document->body) : NULL;
    if (strcmp(mcp_record_text(metadata, "client_id"), *client_id) != 0) {
        return REJECT(task, "%s is not a client's document with that client_id", *client_id);
    }
    const char *fault = mcp_fault_in_client(metadata);
    if (fault) {
        return REJECT(task, "the client's metadata is wrong: %s", fault);
    }
    e2b__buffer id = {0};
    mcp_write_client_id(&id, metadata);
    *client_id = e2b__task_take(task, &id);
    return E2B_OK;
}

static e2b_status read_name(e2b__task *task, const char *client_id, const char **name) {
    const char *dot = strchr(client_id, '.');
    char *text = e2b__arena_array(task->arena, strlen(client_id) + 1, 1);
    size_t size;
    if (!text) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    if (strncmp(client_id, ID_PREFIX, strlen(ID_PREFIX)) != 0 || !dot ||
        !e2b__base64_parse(dot + 1, text, &size) || size > LONGEST_NAME) {
        return REJECT(task, "this client_id did not come from registering here. Remove the server "
                            "from the client, and add it again");
    }
    text[size] = '\0';
    *name = text;
    return E2B_OK;
}

e2b_status mcp_check_client(e2b__task *task, const char *client_id, const char *address,
                            const char **name) {
    if (mcp_is_document_id(client_id)) {
        E2B__TRY(take_document(task, &client_id));
    }
    E2B__TRY(read_name(task, client_id, name));
    return mcp_client_has_redirect(client_id, address)
               ? E2B_OK
               : REJECT(task, "the redirect_uri is not one of the client's");
}
