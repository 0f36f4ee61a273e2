#include "cli/commands/run_place.h"

#include "common/paths.h"

#include <openssl/evp.h>
#include <uv.h>

#include "base/posix.h"

#include <stdlib.h>
#include <string.h>

#define ALPHANUMERIC "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum {
    LONGEST_NAME = 40,
    HASH_BYTES = 5
};

/* NULL, with errno set, if it has none. */
static const char *real_path(cli *self, const char *path) {
    char *resolved = realpath(path, NULL);
    const char *kept = resolved ? cli_format(self, "%s", resolved) : NULL;
    free(resolved);
    return kept;
}

/* `run` names no folder, so one typed in a new terminal would send the user's keys unasked. */
static e2b_status spare_home(cli *self, const char *folder) {
    static const char *const secrets[] = {".ssh", ".e2b", ".aws", ".gnupg"};
    const char *home = getenv(PATH_HOME_VARIABLE);
    home = home ? real_path(self, home) : NULL;
    if (!home || !path_below(folder, home)) {
        return E2B_OK;
    }
    for (size_t i = 0; i < E2B__COUNT(secrets); i++) {
        if (access(cli_format(self, "%s/%s", home, secrets[i]), F_OK) == 0) {
            return E2B__FAIL(&self->error, E2B_ERROR_INVALID_ARGUMENT,
                             "run sends this whole folder, which holds %s/%s; go to your project's "
                             "folder first",
                             home, secrets[i]);
        }
    }
    return E2B_OK;
}

/* As much of the folder's name as a label can hold. */
static const char *plain_name(cli *self, const char *folder) {
    const char *last = strrchr(folder, '/');
    char *name = cli_format(self, "%.*s", LONGEST_NAME, last + strcspn(last, ALPHANUMERIC));
    for (char *letter = name; *(letter += strspn(letter, ALPHANUMERIC "_.-"));) {
        *letter = '-';
    }
    return *name ? name : "project";
}

/* A team shares its labels, and two of its machines may well have the same path. */
static e2b_status add_hash(cli *self, const char *template_name, cli_run_place *place) {
    char host[UV_MAXHOSTNAMESIZE];
    if (uv_os_gethostname(host, &(size_t){sizeof host}) != 0) {
        host[0] = '\0';
    }
    const char *text = cli_format(self, "%s\n%s\n%s", host, template_name, place->folder);
    unsigned char digest[EVP_MAX_MD_SIZE];
    if (!EVP_Digest(text, strlen(text), digest, NULL, EVP_sha256(), NULL)) {
        return E2B__FAIL(&self->error, E2B_ERROR_SYSTEM, "cannot compute a SHA-256");
    }
    place->label = cli_format(self, "%s-", place->name);
    for (size_t i = 0; i < HASH_BYTES; i++) {
        place->label = cli_format(self, "%s%02x", place->label, digest[i]);
    }
    return E2B_OK;
}

e2b_status cli_run_place_find(cli *self, const char *template_name, cli_run_place *place) {
    place->folder = real_path(self, ".");
    if (!place->folder) {
        return E2B__FAIL_ERRNO(&self->error, "find this folder");
    }
    E2B__TRY(spare_home(self, place->folder));
    place->name = plain_name(self, place->folder);
    return add_hash(self, template_name ? template_name : "base", place);
}
